import { scoreOf } from '../games/labyrinth/state';
import type { Outcome } from '../games/wumpus/state';
import { line } from '../languages/catalogue';
import type { Line } from '../languages/catalogue';
import { TIPS } from './state';
import type { DungeonGame, HuntGame, Scores, State, Tip } from './state';
import { tell, when, withPlayer } from './turn';
import type { Scene, Turn } from './turn';

function withOutcome(record: Scores, game: HuntGame, outcome: Outcome): Scores {
  if (outcome !== 'won') {
    const losses = { ...record.losses, [outcome]: record.losses[outcome] + 1 };
    return { ...record, losses, streak: 0 };
  }
  if (game.hinted) return { ...record, hintedWins: record.hintedWins + 1 };
  return {
    ...record,
    wins: record.wins + 1,
    streak: record.streak + 1,
    bestStreak: Math.max(record.bestStreak, record.streak + 1),
    quickestWin: Math.min(record.quickestWin ?? Infinity, game.known.turns),
  };
}

/** Today's scored try is used up by anything that tells of the deal: a turn, a hint or a replay. */
export function usingUpDaily(record: Scores, { daily }: HuntGame): Scores {
  if (daily === null) return record;
  return { ...record, dailyBegun: Math.max(daily, record.dailyBegun ?? daily) };
}

export function afterHuntTurn(record: Scores, game: HuntGame): Scores {
  if (!game.scored) return record;
  const { daily, known } = game;
  const begun = usingUpDaily(record, game);
  if (known.outcome === null) return begun;
  const scored = withOutcome(begun, game, known.outcome);
  if (daily === null) return scored;
  const dailyStreak = record.dailyFinished === daily - 1 ? record.dailyStreak + 1 : 1;
  return { ...scored, dailyFinished: daily, dailyStreak };
}

export function afterDungeonTurn(record: Scores, { scored, known }: DungeonGame): Scores {
  if (!scored || known.outcome !== 'won') return record;
  const bestHaul = Math.max(record.bestHaul, scoreOf(known.treasure));
  return { ...record, dungeonsWon: record.dungeonsWon + 1, bestHaul };
}

/** The one thing, if any, worth announcing about a change in the record. */
export function milestone(before: Scores, now: Scores): Line[] {
  if (now.dailyFinished !== before.dailyFinished) return [line('dailyStreak', now.dailyStreak)];
  if (before.quickestWin !== null && now.quickestWin !== null) {
    if (now.quickestWin < before.quickestWin) return [line('quickestYet', now.quickestWin)];
  }
  if (before.dungeonsWon > 0 && now.bestHaul > before.bestHaul) return [line('bestHaulYet')];
  return when(now.streak > Math.max(1, before.streak), line('winsInARow', now.streak));
}

export function tellRecord({ state, today, storeUnavailable }: Scene): Turn {
  if (storeUnavailable) return tell(state, line('recordOutOfReach'));
  const { record } = state;
  const { wins, hintedWins, losses, quickestWin, dailyFinished } = record;
  const played = wins + hintedWins > 0 || Object.values(losses).some((lost) => lost > 0);
  const hunts = played
    ? [line('wins', wins, hintedWins), line('losses', losses)]
    : [line('noRecord')];
  const others = [
    ...when(wins > 0, line('streaks', record.streak, record.bestStreak, quickestWin ?? 0)),
    ...when((dailyFinished ?? -Infinity) >= today - 1, line('dailyStreak', record.dailyStreak)),
  ];
  const dungeons = line('dungeonsWon', record.dungeonsWon, record.bestHaul);
  return state.playing === 'labyrinth'
    ? tell(state, dungeons, ...when(played, ...hunts, ...others))
    : tell(state, ...hunts, ...others, ...when(record.dungeonsWon > 0, dungeons));
}

function isWorthOffering(tip: Tip, { wumpus, labyrinth, player, record }: State): boolean {
  switch (tip) {
    case 'hint':
      return wumpus?.known.outcome !== 'won' && wumpus?.hinted === false;
    case 'daily':
      return record.dailyBegun === null;
    case 'labyrinth':
      return labyrinth === null && player.dungeon === null;
    case 'systems':
      return player.system === 'dodecahedron';
    case 'notes':
    case 'record':
      return true;
  }
}

/** Mentions one thing that the player hasn't been told of and doesn't seem to have found. */
export function offerTip(state: State): Turn {
  const { tips } = state.player;
  const tip = TIPS.find((each) => !tips.includes(each) && isWorthOffering(each, state));
  if (tip === undefined) return tell(state);
  return tell(withPlayer(state, { tips: [...tips, tip] }), line('tip', tip));
}
