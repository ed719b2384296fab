import type { DailyResult } from '../../../dialog/wumpus/messages';
import { TURN } from '../nouns';
import { count } from '../words';

const ENDINGS: Record<DailyResult['how'], string> = {
  clean: 'Meisterschuss',
  lucky: 'Glückstreffer',
  eaten: 'gefressen',
  fell: 'abgestürzt',
  'shot-self': 'vom eigenen Pfeil getroffen',
  'out-of-arrows': 'ohne Pfeile',
};

export const howItEnded = ({ how, turns, hinted }: Omit<DailyResult, 'number'>): string =>
  `${ENDINGS[how]} nach ${count(turns, TURN, 'Dativ')}${hinted ? ' mit Tipps' : ''}`;
