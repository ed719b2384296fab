import * as v from 'valibot';
import { makeMap } from '../../../lambda/games/levels/map';
import { step } from '../../../lambda/games/expedition/rules';
import { expeditionSchema } from '../../../lambda/games/expedition/schema';
import { ALL_CAVES, CAVE_TABLES } from '../../../lambda/games/wumpus/systems';
import { placeOf } from '../../../lambda/screen/cave-positions';

const onGrid = ({ x, y }) => ({ x: Math.round(x / 15), y: Math.round(y / 15) });

/** 1 leads to 2, 5 and 8; 2 to 3 and 10; 5 to 4 and 6; 8 to 7 and 9; 4 to 3 and 14; 9 to 10 and 18. */
export const DODECAHEDRON = makeMap(
  CAVE_TABLES.dodecahedron,
  ALL_CAVES.map((cave) => onGrid(placeOf('dodecahedron', cave))),
);

/** The player in cave 1. Unless it says otherwise, there is only a Wumpus, far away. */
export function position(changes = {}) {
  const {
    wumpuses = [20],
    pits = [],
    bats = [],
    falls = [],
    landing = null,
    thing = null,
    ...known
  } = changes;
  const counts = { wumpuses: wumpuses.length, pits: pits.length, bats: bats.length };
  const spare = (known.gear ?? []).filter((piece) => piece === 'arrow').length;
  const arrows = wumpuses.length + (known.escapes ?? 0) + spare;
  return v.parse(expeditionSchema, {
    known: { depth: 2, cave: 1, arrows, torches: 3, counts, ...known },
    secret: { wumpuses, pits, bats, waterfalls: falls, landing, thing, map: DODECAHEDRON },
  });
}

/** Takes each command in turn: a number is a step, and a list is a shot. Gives the last result. */
export function after(expedition, ...commands) {
  let result = { expedition, events: [] };
  for (const command of commands) {
    if ('refusal' in result) throw new Error(`Refused: ${result.refusal}`);
    const shot = Array.isArray(command) ? { kind: 'shoot', path: command } : command;
    result = step(
      result.expedition,
      typeof command === 'number' ? { kind: 'walk', route: [command] } : shot,
    );
  }
  return { ...result, ...result.expedition };
}
