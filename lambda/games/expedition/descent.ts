import { DEEPEST, hardPlanOf, planOf } from './depths';
import { withGear } from './gear';
import { deal } from '../levels/deal';
import { blankMap } from '../levels/map';
import { sense } from './memory';
import { NO_CAVES_BY_WARNING } from '../levels/hazards';
import { TORCHES } from './state';
import type { Expedition, Gear, Known } from './state';

type Supplies = Pick<Known, 'torches' | 'gear' | 'stars'>;

function dealDepth(
  depth: number,
  { torches, gear, stars }: Supplies,
  seed: number,
  hard: boolean,
): Expedition {
  const plan = (hard ? hardPlanOf : planOf)(depth);
  const { wumpuses, pits, bats, escapes } = plan;
  const { start, secret } = deal(plan, seed);
  const known: Known = {
    depth,
    cave: start,
    arrows: wumpuses + escapes + gear.filter((piece) => piece === 'arrow').length,
    torches,
    exits: [],
    warnings: [],
    counts: { wumpuses, pits, bats },
    outcome: null,
    map: blankMap(secret.map),
    visited: [],
    previous: null,
    warned: NO_CAVES_BY_WARNING,
    waterfalls: [],
    stale: [],
    faded: [],
    probed: [],
    found: NO_CAVES_BY_WARNING,
    missed: [],
    hits: [],
    flight: [],
    escapes,
    gear,
    riddle: null,
    seeking: true,
    rescued: false,
    hearsThing: false,
    thingHeardIn: [],
    thingShown: null,
    hard,
    guessed: false,
    aided: false,
    stars,
  };
  return sense({ known, secret });
}

export function start(depth: number, seed: number, hard = false): Expedition {
  return dealDepth(depth, { torches: TORCHES, gear: [], stars: 0 }, seed, hard);
}

/** From a cleared depth to the next, with the piece of gear chosen, if any. */
export function descend(
  { known, secret }: Expedition,
  taken: Gear | null,
  hard = false,
): Expedition {
  const supplies = taken === null ? known : withGear(known, taken);
  return dealDepth(Math.min(DEEPEST, known.depth + 1), supplies, secret.luck, hard);
}

/** The same depth with new caves, after a death. */
export function retry({ known, secret }: Expedition, hard = false): Expedition {
  return dealDepth(known.depth, known, secret.luck, hard);
}
