import { pass, step } from '../../games/contest/rules';
import { leadersOf } from '../../games/contest/state';
import type { ContestEvent, Known, Move } from '../../games/contest/state';
import { digest } from '../../games/random';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import { HUNTERS } from '../state';
import { situation } from './describe';
import { hunterAt, isInCaves, withContest } from './phase';
import type { ContestScene } from './phase';
import type { ContestLesson } from './state';

/** It goes by what the party knows, and differs from one move to the next. */
const varietyOf = ({ map, gems, round }: Known): number => digest(`${map} ${gems.join()} ${round}`);

function whatHappened(event: ContestEvent, { cave }: Move, before: Known, after: Known): Line[] {
  const hunter = hunterAt(before.turn);
  const total = after.gems[before.turn] ?? 0;
  const won = total - (before.gems[before.turn] ?? 0);
  const variety = varietyOf(before);
  switch (event.kind) {
    case 'quietStep':
    case 'cleverStep':
      return [line('contest.stepped', cave, after.warnings, won, total)];
    case 'hazard':
      return [
        line('contest.mishap', hunter, cave, event.hazard, variety),
        line('contest.gemsLost', Math.abs(won), total),
      ];
    case 'miss':
      return [
        line('wordless.arrow'),
        line('contest.missed', hunter, cave, variety),
        line('contest.gemsLost', Math.abs(won), total),
      ];
    case 'hit':
      return [line('wordless.arrow'), line('contest.hit', hunter, cave, won, before.round)];
  }
}

/** Only overtaking is news: an early lead changes hands with every step. */
function newLeader(before: Known, after: Known): Line[] {
  const [leader = 0, ...level] = leadersOf(after);
  const isNew = level.length === 0 && !leadersOf(before).includes(leader);
  return when(isNew && isInCaves(after), line('contest.takesLead', hunterAt(leader)));
}

/** Help is offered at a quiet moment, when there is nothing else to learn. */
function lessonsDue(
  event: ContestEvent,
  { warnings, asking }: Known,
  explained: readonly ContestLesson[],
): ContestLesson[] {
  if (event.kind !== 'quietStep' && event.kind !== 'cleverStep') return [];
  const met: ContestLesson[] = [...warnings, asking === 'shot' ? 'shots' : 'steps'];
  const due = met.filter((lesson) => !explained.includes(lesson));
  return due.length > 0 || explained.includes('help') ? due : ['help'];
}

export function play({ state, game }: ContestScene, move: Move): Reply {
  const { contest, event } = step(game, move);
  const { known } = contest;
  const lessons = lessonsDue(event, known, game.explained);
  const played = withContest(state, {
    ...game,
    ...contest,
    explained: [...game.explained, ...lessons],
  });
  const lines = [
    ...whatHappened(event, move, game.known, known),
    ...newLeader(game.known, known),
    ...lessons.map((lesson) => line('contest.lesson', lesson)),
    ...situation(known),
  ];
  if (known.outcome === null) return tell(played, ...lines);
  const [winner = 0, ...tied] = leadersOf(known);
  if (tied.length > 0)
    return tell(played, ...lines, line('contest.tie', [winner, ...tied].map(hunterAt)));
  const contestWins = HUNTERS.map(
    (_, seat) => (state.contestWins[seat] ?? 0) + Number(seat === winner),
  );
  return tell(
    { ...played, contestWins },
    ...lines,
    line('contest.wins', hunterAt(winner), varietyOf(known)),
  );
}

export function passTurn({ state, game }: ContestScene): Reply {
  const passed = { ...game, ...pass(game) };
  return tell(withContest(state, passed), ...situation(passed.known));
}
