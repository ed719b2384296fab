import type { DailyResult } from '../../../dialog/wumpus/messages';
import { count } from '../words';

const ENDINGS: Record<DailyResult['how'], string> = {
  clean: 'a clean kill',
  lucky: 'a lucky shot',
  eaten: 'eaten',
  fell: 'down a pit',
  'shot-self': 'hit by your own arrow',
  'out-of-arrows': 'out of arrows',
};

export const howItEnded = ({ how, turns, hinted }: Omit<DailyResult, 'number'>): string =>
  `${ENDINGS[how]} in ${count(turns, 'move')}${hinted ? ' with hints' : ''}`;
