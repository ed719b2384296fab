import { SPANISH } from '../../../interaction-models/es';
import type { InputLanguage } from '../input';
import { PACK } from './pack';
import { TYPING } from './typing';

export const INPUT: InputLanguage = { patterns: SPANISH, pack: PACK, typing: TYPING };
