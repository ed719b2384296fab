import { modelOf } from '../../interaction-models/model-of';
import { ROLES } from '../../interaction-models/roles';
import type { Utterances } from '../../interaction-models/utterances';
import type { Locale } from '../../lambda/languages/locales';
import type { Typing } from '../device';
import { createRecogniser } from '../recogniser';
import type { Recogniser } from '../recogniser';
import type { LanguagePack } from '../recogniser/pack';
import { createTyping } from '../typing';
import type { TypingWords } from '../typing';

/** All that the local Alexa needs to understand one language. */
export interface InputLanguage {
  readonly patterns: Utterances;
  readonly pack: LanguagePack;
  readonly typing: TypingWords;
}

/** The options of a device that understand what is said and typed in one locale. */
export interface LocaleInput {
  readonly locale: Locale;
  readonly recogniser: Recogniser;
  readonly typing: Typing;
}

const recognisers = new Map<InputLanguage, Recogniser>();

/** The model is built from the patterns, so it has the samples that aren't shipped to Amazon too. */
export function createInput(locale: Locale, language: InputLanguage): LocaleInput {
  const { patterns, pack, typing } = language;
  const recogniser =
    recognisers.get(language) ?? createRecogniser(modelOf(patterns, locale), pack, ROLES);
  recognisers.set(language, recogniser);
  return { locale, recogniser, typing: createTyping(typing, recogniser) };
}
