import type { Heard, Mishearings } from '../dialog/input';
import type { Catalogues } from './catalogue';
import type { ChoiceWordings } from './choices';
import type { Labels } from './labels';
import type { Names } from './names';
import type { Pronunciations, Voice } from './speech';

/** All that the skill says, shows and hears in one language. */
export interface Language {
  readonly messages: Catalogues;
  readonly names: Names;
  readonly labels: Labels;
  readonly pronunciations: Pronunciations;
  readonly oldOnesVoice: Voice;
  /** The numbers in a slot's value, which may hold digits or words. */
  readonly readNumbers: (value: string) => Heard;
  /** A second try, for a value with sound-alikes, ordinals or joining words in it. */
  readonly repairNumbers: (value: string) => Heard;
  readonly choices: ChoiceWordings;
  readonly mishearings: Mishearings;
}
