import type { DailyResult } from '../../../dialog/wumpus/messages';
import { count } from '../words';

const ENDINGS: Record<DailyResult['how'], string> = {
  clean: 'tir parfait',
  lucky: 'coup de chance',
  eaten: 'repas du Wumpus',
  fell: 'chute dans un gouffre',
  'shot-self': 'flèche dans le dos',
  'out-of-arrows': 'carquois vide',
};

export const howItEnded = ({ how, turns, hinted }: Omit<DailyResult, 'number'>): string =>
  `${ENDINGS[how]} en ${count(turns, 'coup')}${hinted ? ' avec conseils' : ''}`;
