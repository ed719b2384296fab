import { WARNINGS } from '../caves';
import type { Warning } from '../caves';
import { cavesIn, has } from '../deduction/cave-set';
import { safeCaves } from '../deduction/deduce';
import { exitsOn } from '../levels/map';
import { findingsOf, heardOf, offQuietCaves } from './clues';
import type { Known } from './state';

/** Why a warning beside a cave doesn't come from it. */
export interface Alibi {
  readonly hazard: Warning;
  /** An explored cave that borders it, and had no such warning. */
  readonly lackingIn: number | null;
  /** With none, where the other clues put that hazard. */
  readonly placedIn: readonly number[];
}

export type Advice =
  | { readonly kind: 'shoot' | 'quiet'; readonly cave: number }
  | { readonly kind: 'clever'; readonly cave: number; readonly alibis: readonly Alibi[] }
  | { readonly kind: 'pass'; readonly suspects: readonly number[] };

function alibisOf(known: Known, cave: number): Alibi[] {
  const beside = known.visited.filter((from) => exitsOn(known.map, from).includes(cave));
  return WARNINGS.filter(
    (kind) =>
      known.found[kind].length === 0 && beside.some((from) => known.warned[kind].includes(from)),
  ).map((hazard) => ({
    hazard,
    lackingIn: beside.find((from) => !known.warned[hazard].includes(from)) ?? null,
    placedIn: heardOf(known).filter((each) => !has(findingsOf(known)[hazard].clear, each)),
  }));
}

/** What a careful player does, from the clues alone. Null only if edited ones leave nothing sure. */
export function advise(known: Known): Advice | null {
  const findings = findingsOf(known);
  const [his] = cavesIn(findings.smell.placed);
  if (his !== undefined) return { kind: 'shoot', cave: his };
  const open = heardOf(known);
  if (known.asking === 'shot')
    return { kind: 'pass', suspects: open.filter((cave) => !has(findings.smell.clear, cave)) };
  const quiet = offQuietCaves(known);
  const cave = open.find((each) => has(safeCaves(findings), each) && !quiet.includes(each));
  if (cave !== undefined) return { kind: 'clever', cave, alibis: alibisOf(known, cave) };
  return quiet[0] === undefined ? null : { kind: 'quiet', cave: quiet[0] };
}
