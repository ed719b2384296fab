import { exitsOf, WARNINGS } from '../../caves';
import type { Warning } from '../../caves';
import { FRESH_NAP } from '../memory';
import type { Known } from '../state';
import { tableOf } from '../systems';
import type { ShotReason, WalkReason } from './advice';

/** The caves where a warning is known to be given now, and those where it is known not to be. */
export function cluesOf(
  known: Known,
  warning: Warning,
): Record<'given' | 'absent', readonly number[]> {
  const nap = known.naps.at(-1) ?? FRESH_NAP;
  if (warning === 'smell') return { given: nap.smelled, absent: nap.unsmelled };
  const given = warning === 'draft' ? known.drafts : known.squeaks;
  return { given, absent: known.visited.filter((cave) => !given.includes(cave)) };
}

/** The simplest true account of why to enter `cave`, which is certainly safe. */
export function whyExplore(known: Known, cave: number): WalkReason {
  if (known.visited.includes(cave)) return { kind: 'sniff-again', cave };
  // The present cave comes first: its warnings are the freshest in the player's mind.
  const neighbours = [known.cave, ...known.visited].filter((from) =>
    exitsOf(tableOf(known), from).includes(cave),
  );
  const quiet = neighbours.find((from) =>
    WARNINGS.every((warning) => cluesOf(known, warning).absent.includes(from)),
  );
  if (quiet !== undefined) return { kind: 'no-warnings', cave, witness: quiet };
  for (const warning of WARNINGS) {
    const { given, absent } = cluesOf(known, warning);
    const witness = neighbours.find((from) => absent.includes(from));
    if (witness !== undefined && neighbours.some((from) => given.includes(from))) {
      return { kind: 'warning-absent', cave, witness, warning };
    }
  }
  return { kind: 'ruled-out', cave };
}

/** The simplest true account of why an arrow through all the `targets` must hit. */
export function whyCertain(known: Known, targets: readonly number[]): ShotReason {
  const [cave] = targets;
  if (cave === undefined || targets.length > 1) return { kind: 'covers-all', targets };
  const exits = (from: number): readonly number[] => exitsOf(tableOf(known), from);
  const smelled = cluesOf(known, 'smell').given;
  for (const first of smelled) {
    for (const second of smelled.filter((other) => other > first)) {
      const shared = exits(first).filter((exit) => exits(second).includes(exit));
      if (shared.length === 1 && shared[0] === cave) {
        return { kind: 'smells-meet', cave, witnesses: [first, second] };
      }
    }
  }
  return { kind: 'only-place', cave };
}
