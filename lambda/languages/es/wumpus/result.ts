import type { DailyResult } from '../../../dialog/wumpus/messages';
import { count, NOUNS } from '../words';

const ENDINGS: Record<DailyResult['how'], string> = {
  clean: 'tiro limpio',
  lucky: 'tiro de suerte',
  eaten: 'cena del Wumpus',
  fell: 'caída a un pozo',
  'shot-self': 'flechazo por la espalda',
  'out-of-arrows': 'sin flechas',
};

export const howItEnded = ({ how, turns, hinted }: Omit<DailyResult, 'number'>): string =>
  `${ENDINGS[how]} en ${count(turns, NOUNS.turn)}${hinted ? ', con pistas' : ''}`;
