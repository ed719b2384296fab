import { dailyStreakOf, mayMentionDaily } from './daily';
import { expeditionRecord } from './expedition/record';
import { line } from './lines';
import type { Line } from './lines';
import { TIPS } from './player';
import type { Tip } from './player';
import { tell, when } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { hasFinishedAHunt } from './scores';
import type { Scores } from './scores';
import { withPlayer } from './state';
import type { GameName } from './state';

/** The one thing, if any, worth announcing about a change in the record. */
export function milestone(before: Scores, now: Scores, storeUnavailable: boolean): Line[] {
  if (storeUnavailable) return [];
  if (now.dailyFinished !== before.dailyFinished) return [line('dailyStreak', now.dailyStreak)];
  if (before.quickestWin !== null && now.quickestWin !== null) {
    if (now.quickestWin < before.quickestWin) return [line('quickestYet', now.quickestWin)];
  }
  if (before.dungeonsWon > 0 && now.bestHaul > before.bestHaul) return [line('bestHaulYet')];
  return when(now.streak > Math.max(1, before.streak), line('winsInARow', now.streak));
}

export function tellRecord(scene: Scene): Reply {
  const { state, storeUnavailable } = scene;
  if (storeUnavailable) return tell(state, line('recordOutOfReach'));
  const { record } = state;
  const { wins, hintedWins, losses, quickestWin, cleanKills } = record;
  const played = hasFinishedAHunt(record);
  const days = dailyStreakOf(scene);
  const hunts = played
    ? [
        line('wins', wins, hintedWins),
        ...when(cleanKills > 0, line('cleanKills', cleanKills)),
        line('losses', losses),
      ]
    : [line('noRecord')];
  const others = [
    ...when(wins > 0, line('streaks', record.streak, record.bestStreak)),
    ...(quickestWin === null ? [] : [line('quickestWin', quickestWin)]),
    ...when(days > 0, line('dailyStreak', days)),
  ];
  const dungeons = line('dungeonsWon', record.dungeonsWon, record.bestHaul);
  const descent = expeditionRecord(record.expedition);
  const presentGameFirst: Record<GameName, Line[]> = {
    wumpus: [...hunts, ...others, ...when(record.dungeonsWon > 0, dungeons), ...descent],
    labyrinth: [dungeons, ...when(played, ...hunts, ...others), ...descent],
    expedition: [
      ...descent,
      ...when(played, ...hunts, ...others),
      ...when(record.dungeonsWon > 0, dungeons),
    ],
  };
  return tell(state, ...presentGameFirst[state.playing]);
}

function isWorthOffering(tip: Tip, scene: Scene): boolean {
  const { wumpus, labyrinth, player, record } = scene.state;
  switch (tip) {
    case 'expedition':
      return record.expedition.deepest === 0;
    case 'hint':
      return wumpus?.known.outcome !== 'won' && wumpus?.hinted === false;
    case 'daily':
      return record.dailyBegun === null && mayMentionDaily(scene);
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
export function offerTip(scene: Scene, among: readonly Tip[] = TIPS): Reply {
  const { state, now } = scene;
  const { tips } = state.player;
  const tip = among.find((each) => !tips.includes(each) && isWorthOffering(each, scene));
  if (tip === undefined) return tell(state);
  const told = { tips: [...tips, tip], ...(tip === 'daily' && { dailyMentioned: now }) };
  return tell(withPlayer(state, told), line('tip', tip));
}
