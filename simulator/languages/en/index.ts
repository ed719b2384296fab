import { ENGLISH } from '../../../interaction-models/en';
import type { InputLanguage } from '../input';
import { PACK } from './pack';
import { TYPING } from './typing';

export const INPUT: InputLanguage = { patterns: ENGLISH, pack: PACK, typing: TYPING };
