import { dungeon } from './labyrinth';
import { guide } from './labyrinth-coach';
import { hunt } from './wumpus';
import { notebook } from './wumpus-coach';
import { record } from './record';
import { rules } from './rules';
import { common } from './common';

export const english = {
  ...common,
  ...rules,
  ...record,
  ...hunt,
  ...notebook,
  ...dungeon,
  ...guide,
};
