import { WARNINGS } from '../../caves';
import type { Warning } from '../../caves';
import { cavesIn, exitsOfAll, has, only } from '../../deduction/cave-set';
import { deduce } from '../../deduction/deduce';
import { exitsOn, tableOf } from '../../levels/map';
import { ruledOutByRiddle } from '../riddles';
import { countOf } from '../../levels/hazards';
import type { Known } from '../state';
import { thingAt } from '../things';
import type { Thing } from '../things';
import { cluesOf, findingsOf, thingFindings } from './clues';
import { neighbours, noteOn, quietNeighbour } from './recall';

/** Why a cave is clear of a hazard, holds it, or is in doubt. `at` is where the clues were sensed. */
export type Reason = {
  readonly hazard: Warning;
  readonly cave: number;
  readonly at: readonly number[];
} & (
  | { readonly kind: 'shown-clear' | 'shown' | 'quiet' | 'all-quiet' | 'common' | 'riddle' }
  /** The cave had to hold the stolen thing, which no hazard shares a cave with. */
  | { readonly kind: 'thing'; readonly thing: Thing }
  /** The hazards of this kind are in `placed`, and the last, if any, in one of `confined`. */
  | { readonly kind: 'counted'; readonly placed: number[]; readonly confined: number[] }
  /** `at` is the warning, then the cave that cleared `other`, if one did. */
  | { readonly kind: 'only-suspect'; readonly other: number | null }
  | { readonly kind: 'suspect'; readonly suspects: readonly number[] }
  | { readonly kind: 'waterfall' | 'unsensed' }
);

/** Null unless the thing's own sound places it in `cave`. */
function thingThere(known: Known, hazard: Warning, cave: number): Reason | null {
  if (!has(thingFindings(known).placed, cave) || known.probed.includes(cave)) return null;
  return { hazard, cave, at: known.thingHeardIn, kind: 'thing', thing: thingAt(known.depth) };
}

export function reasonAbout(known: Known, hazard: Warning, cave: number): Reason {
  const table = tableOf(known);
  const clues = cluesOf(known, hazard);
  const { clear, placed } = deduce(table, clues);
  const quietBeside = (of: number): number | undefined =>
    neighbours(known, of).find((from) => has(clues.quiet, from));
  const beside = neighbours(known, cave);
  const warned = beside.filter((from) => has(clues.warned, from));
  const about = { hazard, cave, at: [] };
  if (has(clues.found, cave)) return { ...about, kind: 'shown' };
  const quiet = quietBeside(cave);
  if (quiet !== undefined) return { ...about, kind: 'quiet', at: [quiet] };
  const thing = thingThere(known, hazard, cave);
  if (thing) return thing;
  if (hazard === 'smell' && has(ruledOutByRiddle(known), cave)) return { ...about, kind: 'riddle' };
  if (has(clues.empty, cave)) return { ...about, kind: 'shown-clear' };
  if (has(clear, cave)) {
    const confined = cavesIn(exitsOfAll(table, clues.warned) & ~clear & ~placed);
    const at = cavesIn(clues.warned);
    return { ...about, kind: 'counted', at, placed: cavesIn(placed), confined };
  }
  const rivals = (from: number): number[] =>
    cavesIn(exitsOfAll(table, only(from)) & ~only(cave) & ~clues.empty);
  if (has(placed, cave)) {
    const lone = warned.find((from) => rivals(from).every((rival) => quietBeside(rival)));
    if (lone === undefined) return { ...about, kind: 'common', at: warned };
    const [other = null] = rivals(lone);
    const at = other === null ? [lone] : [lone, quietBeside(other) ?? lone];
    return { ...about, kind: 'only-suspect', at, other };
  }
  const [first] = warned;
  if (first !== undefined) {
    const suspects = exitsOn(known.map, first).filter((exit) => !has(clear, exit));
    return { ...about, kind: 'suspect', at: [first], suspects };
  }
  const waterfalls = beside.filter((from) => known.waterfalls.includes(from));
  return { ...about, kind: waterfalls.length > 0 ? 'waterfall' : 'unsensed', at: waterfalls };
}

export interface Assessment {
  readonly cave: number;
  readonly verdict: 'safe' | 'doubtful' | Warning;
  readonly reasons: readonly Reason[];
}

/** One quiet neighbour says it all. Otherwise each warning that pointed this way is answered. */
function whySafe(known: Known, cave: number): Reason[] {
  const notes = neighbours(known, cave).map((from) => noteOn(known, from));
  const thing = thingThere(known, 'smell', cave);
  if (thing) return [thing];
  const quiet = quietNeighbour(known, cave);
  if (quiet) return [{ kind: 'all-quiet', hazard: 'smell', cave, at: [quiet.cave] }];
  if (known.probed.includes(cave)) return [{ kind: 'shown-clear', hazard: 'smell', cave, at: [] }];
  const present = WARNINGS.filter((kind) => countOf(known.counts, kind) > 0);
  const feared = present.filter((kind) => notes.some(({ warnings }) => warnings.includes(kind)));
  return (feared.length > 0 ? feared : present).map((kind) => reasonAbout(known, kind, cave));
}

/** All that follows from the clues about a cave that hasn't been stood in. */
export function assess(known: Known, cave: number): Assessment {
  const findings = findingsOf(known);
  const held = WARNINGS.find((kind) => has(findings[kind].placed, cave));
  if (held) return { cave, verdict: held, reasons: [reasonAbout(known, held, cave)] };
  const doubt = WARNINGS.find((kind) => !has(findings[kind].clear, cave));
  if (doubt) return { cave, verdict: 'doubtful', reasons: [reasonAbout(known, doubt, cave)] };
  return { cave, verdict: 'safe', reasons: whySafe(known, cave) };
}
