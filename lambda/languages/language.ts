import type { Heard, Mishearings } from '../dialog/input';
import type { Catalogue } from './catalogue';
import type { Labels } from './labels';
import type { Names } from './names';

/** All that the skill says, shows and hears in one language. */
export interface Language {
  readonly messages: Catalogue;
  readonly names: Names;
  readonly labels: Labels;
  /** The numbers in a slot's value, which may hold digits or words. */
  readonly readNumbers: (value: string) => Heard;
  readonly mishearings: Mishearings;
}
