import { nextRound, start } from '../../games/contest/rules';
import { FEWEST_PLAYERS, MOST_PLAYERS, roundsOf } from '../../games/contest/state';
import type { Contest } from '../../games/contest/state';
import { soleNumber } from '../input';
import type { Slots } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { HUNTERS, isUnderWay } from '../state';
import type { State } from '../state';
import { scoreboard, situation } from './describe';
import { hunterAt, isInCaves, withContest } from './phase';
import type { ContestScene } from './phase';
import type { ContestLesson } from './state';

function openRound(
  state: State,
  contest: Contest,
  explained: readonly ContestLesson[],
  ...lines: Line[]
): Reply {
  const { known } = contest;
  return tell(
    withContest(state, { ...contest, aim: null, explained }),
    ...lines,
    line('contest.roundBegins', known.round, roundsOf(known), hunterAt(known.turn)),
    ...situation(known),
  );
}

export function startMatch({ state, newSeed }: Scene, players: number): Reply {
  return openRound(
    state,
    start(players, newSeed()),
    [],
    line('contest.welcome', HUNTERS.slice(0, players)),
  );
}

/** The same players, who know the rules by now, with the same help. */
export function rematch({ state, game: { known, explained }, newSeed }: ContestScene): Reply {
  return openRound(
    state,
    start(known.gems.length, newSeed(), known.helped),
    explained,
    line('contest.rematch'),
  );
}

export const goOn = ({ state, game }: ContestScene): Reply =>
  openRound(state, nextRound(game), game.explained);

const askHowMany = (state: State, ...lines: Line[]): Reply => ({
  ...tell(state, ...lines),
  offer: { kind: 'how-many' },
});

/** With no match to go back to, it leaves the hunter to their own games. */
export function openContest({ state }: Scene, welcome: boolean): Reply {
  const game = state.contest;
  if (game === null) return tell({ ...state, playing: 'wumpus' });
  const { known } = game;
  return tell(
    withContest(state, game),
    ...when(welcome, line('welcomeAgain')),
    ...when(isInCaves(known), line('contest.backToMatch', known.round), scoreboard(known)),
    ...situation(known),
  );
}

/** Begins a match at once, unless that would throw one away. */
export function proposeMatch(scene: Scene, players: number): Reply {
  if (!isUnderWay(scene.state, 'contest')) return startMatch(scene, players);
  return { ...tell(scene.state), offer: { game: 'contest', kind: 'new-match', players } };
}

export function enterContest(scene: Scene, slots: Slots<'ContestIntent'>): Reply {
  const { state } = scene;
  const seated = isUnderWay(state, 'contest') ? state.contest?.known.gems.length : undefined;
  const players = slots.players.length === 0 ? seated : soleNumber(slots.players);
  if (players === undefined) return askHowMany(state);
  if (players === seated) return openContest(scene, false);
  const isPossible =
    players !== null &&
    Number.isInteger(players) &&
    players >= FEWEST_PLAYERS &&
    players <= MOST_PLAYERS;
  return isPossible ? proposeMatch(scene, players) : askHowMany(state, line('household.twoToFour'));
}
