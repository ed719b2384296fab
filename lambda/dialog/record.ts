import { line } from './lines';
import type { Line } from './lines';
import { TIPS } from './player';
import type { Tip } from './player';
import type { Scores } from './scores';
import type { GameName, State } from './state';
import { tell, when, withPlayer } from './turn';
import type { Scene, Turn } from './turn';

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
  const presentGameFirst: Record<GameName, Line[]> = {
    wumpus: [...hunts, ...others, ...when(record.dungeonsWon > 0, dungeons)],
    labyrinth: [dungeons, ...when(played, ...hunts, ...others)],
  };
  return tell(state, ...presentGameFirst[state.playing]);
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
