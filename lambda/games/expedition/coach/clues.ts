import type { Warning } from '../../caves';
import { setOf } from '../../deduction/cave-set';
import { deduce } from '../../deduction/deduce';
import type { Clues, Findings, FindingsByKind } from '../../deduction/deduce';
import { tableOf } from '../../levels/map';
import { ruledOutByRiddle } from '../riddles';
import { countOf } from '../../levels/hazards';
import type { Known } from '../state';

/** The stolen thing is heard as a hazard is, so the same deductions place it. */
export function thingClues(known: Known): Clues {
  const warned = setOf(known.thingHeardIn);
  return {
    count: Number(known.seeking),
    warned,
    quiet: setOf(known.visited) & ~setOf(known.waterfalls) & ~warned,
    empty: setOf([...known.visited, ...known.probed]),
    found: setOf(known.thingShown === null ? [] : [known.thingShown]),
  };
}

export const thingFindings = (known: Known): Findings => deduce(tableOf(known), thingClues(known));

export function cluesOf(known: Known, kind: Warning): Clues {
  const isSmell = kind === 'smell';
  const unsensed = setOf([...known.waterfalls, ...(isSmell ? known.stale : [])]);
  const warned = setOf(known.warned[kind]);
  const notHis = isSmell ? setOf(known.missed) | ruledOutByRiddle(known) : 0;
  return {
    count: countOf(known.counts, kind),
    warned,
    quiet: setOf(known.visited) & ~unsensed & ~warned,
    empty: setOf([...known.visited, ...known.probed]) | notHis | thingFindings(known).placed,
    found: setOf(known.found[kind]),
  };
}

export function findingsOf(known: Known): FindingsByKind {
  const about = (kind: Warning): Findings => deduce(tableOf(known), cluesOf(known, kind));
  return { smell: about('smell'), draft: about('draft'), bats: about('bats') };
}
