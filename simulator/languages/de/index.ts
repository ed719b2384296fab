import { GERMAN } from '../../../interaction-models/de';
import type { InputLanguage } from '../input';
import { PACK } from './pack';
import { TYPING } from './typing';

export const INPUT: InputLanguage = { patterns: GERMAN, pack: PACK, typing: TYPING };
