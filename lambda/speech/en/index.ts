import { dungeon } from './dungeon';
import { guide } from './guide';
import { hunt } from './hunt';
import { notebook } from './notebook';
import { record } from './record';
import { rules } from './rules';
import { shell } from './shell';

export const english = {
  ...shell,
  ...rules,
  ...record,
  ...hunt,
  ...notebook,
  ...dungeon,
  ...guide,
};
