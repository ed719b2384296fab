import { WARNINGS } from '../../games/caves';
import { advise } from '../../games/contest/advice';
import { foundIn, offQuietCaves, unexploredFrom, warningsIn } from '../../games/contest/clues';
import type { Known } from '../../games/contest/state';
import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';
import { HUNTERS } from '../state';

/** Each warning's suspects. Where it was heard doesn't matter, as any cave can be named from anywhere. */
function warningLines(known: Known, onlySmells: boolean): Line[] {
  const alike = new Map<string, Map<string, number[]>>();
  for (const cave of known.visited) {
    const warnings = warningsIn(known, cave).filter((kind) => !onlySmells || kind === 'smell');
    const suspects = unexploredFrom(known, cave);
    if (warnings.length === 0 || suspects.every((each) => foundIn(known, each))) continue;
    const key = warnings.join();
    alike.set(key, (alike.get(key) ?? new Map<string, number[]>()).set(suspects.join(), suspects));
  }
  return [...alike].map(([key, suspects]) =>
    line(
      'contest.clues',
      WARNINGS.filter((kind) => key.includes(kind)),
      [...suspects.values()],
    ),
  );
}

/** All that a hunter needs for this turn. Before a shot, that is only what bears on the Wumpus. */
export function openClues(known: Known): Line[] {
  const [his] = known.found.smell;
  if (his !== undefined) return [line('contest.found', his, 'smell')];
  const isShot = known.asking === 'shot';
  const quiet = offQuietCaves(known);
  const suspects = known.warned.smell.flatMap((cave) => unexploredFrom(known, cave));
  const unsmelled = known.visited
    .filter((cave) => isShot && !known.warned.smell.includes(cave))
    .flatMap((cave) => unexploredFrom(known, cave));
  const notHis = [...new Set([...known.missed, ...unsmelled])].filter((cave) =>
    suspects.includes(cave),
  );
  return [
    ...warningLines(known, isShot),
    ...when(notHis.length > 0, line('contest.notHis', notHis)),
    ...WARNINGS.flatMap((kind) =>
      known.found[kind]
        .filter((cave) => !isShot || suspects.includes(cave))
        .map((cave) => line('contest.found', cave, kind)),
    ),
    ...when(!isShot && quiet.length > 0, line('contest.quietTunnels', quiet)),
  ];
}

export function adviceOn(known: Known): Line[] {
  const advice = advise(known);
  return advice ? [line('contest.advice', advice)] : [];
}

export function scoreboard({ gems }: Known): Line {
  const scores = HUNTERS.slice(0, gems.length).map((hunter, seat) => ({
    hunter,
    gems: gems[seat] ?? 0,
  }));
  return line(
    'contest.scores',
    scores.sort((a, b) => b.gems - a.gems),
  );
}

/** What is said before the question: the clues and any help, or between rounds the scores. */
export function situation(known: Known): Line[] {
  if (known.asking !== 'step' && known.asking !== 'shot') return [scoreboard(known)];
  return [...openClues(known), ...when(known.helped.includes(known.turn), ...adviceOn(known))];
}
