import { cavesOf } from '../caves';
import type { CaveTable } from '../caves';
import { exitsOfAll, has, only } from '../deduction/cave-set';
import type { Level } from '../deduction/fairness';
import { createDice, digest } from '../random';
import type { Dice } from '../random';
import type { Plan } from './plan';
import { CHASM_X, makeMap, MAP_HEIGHT, MAP_WIDTH } from './map';
import type { Place } from './map';
import type { Secret } from './hazards';
import { draw } from './drawing';
import type { Frame } from './drawing';
import { makeNetwork } from './network';
import type { Network } from './network';
import { isWorthPlaying } from './quality';
import { hideThing } from './thing';

export interface Deal {
  readonly start: number;
  readonly secret: Secret;
}

const DEALS_A_MAP = 40;
const MOST_MAPS = 300;
/** Every plan deals a level from this seed, which a test holds to, so dealing always ends. */
export const RESERVE_SEED = 0;

const MARGIN = 4;
const WHOLE: Frame = {
  left: MARGIN,
  top: MARGIN,
  right: MAP_WIDTH - MARGIN,
  bottom: MAP_HEIGHT - MARGIN,
};
const CHASM_BANK = 5;
const NEAR_CAVES = 8;

interface Side extends Network {
  readonly frame: Frame;
}

function makeSides({ caves, chasm }: Plan, dice: Dice): Side[] {
  if (!chasm) return [{ ...makeNetwork(caves, dice), frame: WHOLE }];
  return [
    { ...makeNetwork(NEAR_CAVES, dice), frame: { ...WHOLE, right: CHASM_X - CHASM_BANK } },
    { ...makeNetwork(caves - NEAR_CAVES, dice), frame: { ...WHOLE, left: CHASM_X + CHASM_BANK } },
  ];
}

/** A start, and the caves that a hazard may take without being sensed from it, shuffled. */
function quietStart(table: CaveTable, caves: number[], dice: Dice): [number, number[]] {
  const start = dice.pick(caves);
  const near = only(start) | exitsOfAll(table, only(start));
  return [start, dice.shuffle(caves.filter((cave) => !has(near, cave)))];
}

/**
 * One level, or one for each side of a chasm: the bats and a pit on this side, the rest beyond. A
 * hard one has every pit beyond, since it is counting them that gives a way on.
 */
function scatter(table: CaveTable, plan: Plan, dice: Dice): Level[] {
  const caves = cavesOf(table);
  const near = plan.chasm ? quietStart(table, caves.slice(0, NEAR_CAVES), dice) : null;
  const [start, free] = quietStart(table, near ? caves.slice(NEAR_CAVES) : caves, dice);
  const firstFree = near?.[1] ?? free;
  const firstPits = plan.hard ? 0 : Math.min(1, plan.pits);
  const hazards = {
    smell: free.splice(0, plan.wumpuses),
    bats: firstFree.splice(0, plan.bats),
    draft: [...firstFree.splice(0, firstPits), ...free.splice(0, plan.pits - firstPits)],
  };
  const taken = [start, near?.[0], ...hazards.smell, ...hazards.draft, ...hazards.bats];
  const deaf =
    plan.waterfalls === 0
      ? []
      : dice.shuffle(caves.filter((cave) => !taken.includes(cave))).slice(0, plan.waterfalls);
  const level = { table, start, hazards, deaf };
  return near ? [{ ...level, start: near[0], goal: 'bats' }, level] : [level];
}

/** Numbers the caves at random, so that a number says nothing of where a cave lies. */
function renumbered(stages: readonly Level[], places: Place[], plan: Plan, dice: Dice): Deal {
  const [{ table, start, hazards, deaf = [] }, beyond] = stages as [Level, Level?];
  const order = dice.shuffle(cavesOf(table));
  const numberOf = (cave: number): number => order.indexOf(cave) + 1;
  const map = makeMap(
    order.map((cave) => (table[cave - 1] ?? []).map(numberOf)),
    order.map((cave) => places[cave - 1] as Place),
  );
  // With one hazard there is nothing to prove. Its own dice leave the next depth's luck as it was.
  const thing = hideThing(stages.at(-1) as Level, createDice(digest(map)), plan.pits === 0);
  const secret = {
    wumpuses: hazards.smell.map(numberOf),
    pits: hazards.draft.map(numberOf),
    bats: hazards.bats.map(numberOf),
    waterfalls: deaf.map(numberOf),
    thing: numberOf(thing),
    landing: beyond ? numberOf(beyond.start) : null,
    map,
    luck: dice.luck(),
  };
  return { start: numberOf(start), secret };
}

function dealOnNewMap(plan: Plan, dice: Dice): Deal | null {
  const sides = makeSides(plan, dice);
  const table = sides.flatMap((side, at) =>
    side.table.map((exits) => exits.map((cave) => cave + at * NEAR_CAVES)),
  );
  for (let tries = 0; tries < DEALS_A_MAP; tries++) {
    const stages = scatter(table, plan, dice);
    if (!isWorthPlaying(stages, plan, dice)) continue;
    // Drawing is the slow part, so it waits for a deal worth keeping.
    const places = sides.flatMap((side) => draw(side, side.frame) ?? []);
    return places.length === table.length ? renumbered(stages, places, plan, dice) : null;
  }
  return null;
}

export function tryToDeal(plan: Plan, seed: number): Deal | null {
  const dice = createDice(seed);
  for (let maps = 0; maps < MOST_MAPS; maps++) {
    const dealt = dealOnNewMap(plan, dice);
    if (dealt !== null) return dealt;
  }
  return null;
}

/** Deals at random, and rejects whatever is unfair, dull or hard to draw. */
export function deal(plan: Plan, seed: number): Deal {
  const dealt = tryToDeal(plan, seed) ?? tryToDeal(plan, RESERVE_SEED);
  if (dealt === null) throw new RangeError('No fair level fits this plan');
  return dealt;
}
