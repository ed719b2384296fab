import { FRENCH } from '../../../interaction-models/fr';
import type { InputLanguage } from '../input';
import { PACK } from './pack';
import { TYPING } from './typing';

export const INPUT: InputLanguage = { patterns: FRENCH, pack: PACK, typing: TYPING };
