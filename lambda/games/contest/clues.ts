import { WARNINGS } from '../caves';
import type { Warning } from '../caves';
import { cavesIn, exitsOfAll, setOf } from '../deduction/cave-set';
import { deduce } from '../deduction/deduce';
import type { Findings, FindingsByKind } from '../deduction/deduce';
import { countOf } from '../levels/hazards';
import { exitsOn, tableOf } from '../levels/map';
import type { Known } from './state';

const besideAny = (known: Known, caves: readonly number[]): number[] =>
  cavesIn(exitsOfAll(tableOf(known), setOf(caves)) & ~setOf(known.visited));

export const warningsIn = ({ warned }: Known, cave: number): Warning[] =>
  WARNINGS.filter((kind) => warned[kind].includes(cave));

export const foundIn = ({ found }: Known, cave: number): Warning | null =>
  WARNINGS.find((kind) => found[kind].includes(cave)) ?? null;

/** The unexplored caves that the party has heard of. */
export const heardOf = (known: Known): number[] => besideAny(known, known.visited);

/** Those of them that a quiet cave borders. */
export const offQuietCaves = (known: Known): number[] =>
  besideAny(
    known,
    known.visited.filter((cave) => warningsIn(known, cave).length === 0),
  );

export const unexploredFrom = (known: Known, cave: number): number[] =>
  exitsOn(known.map, cave).filter((exit) => !known.visited.includes(exit));

export function findingsOf(known: Known): FindingsByKind {
  const met = setOf([...known.visited, ...Object.values(known.found).flat()]);
  const about = (kind: Warning): Findings =>
    deduce(tableOf(known), {
      count: countOf(known.counts, kind),
      warned: setOf(known.warned[kind]),
      quiet: setOf(known.visited) & ~setOf(known.warned[kind]),
      empty: met | setOf(kind === 'smell' ? known.missed : []),
      found: setOf(known.found[kind]),
    });
  return { smell: about('smell'), draft: about('draft'), bats: about('bats') };
}
