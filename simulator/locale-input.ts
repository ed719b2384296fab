import { ROLES } from '../interaction-models/costs';
import { buildModel } from '../interaction-models/model';
import { LANGUAGE_OF } from '../lambda/languages/locales';
import type { LanguageCode, Locale } from '../lambda/languages/locales';
import type { Typing } from './device';
import { PACK } from './languages/en/pack';
import { TYPING } from './languages/en/typing';
import { createRecogniser } from './recogniser';
import type { Recogniser } from './recogniser';
import type { LanguagePack } from './recogniser/pack';
import { createTyping } from './typing';
import type { TypingWords } from './typing';

/** The options of a device that understand what is said and typed in one locale. */
export interface LocaleInput {
  readonly locale: Locale;
  readonly recogniser: Recogniser;
  readonly typing: Typing;
}

const LANGUAGES: Readonly<Record<LanguageCode, { pack: LanguagePack; typing: TypingWords }>> = {
  en: { pack: PACK, typing: TYPING },
};

const recognisers = new Map<LanguageCode, Recogniser>();

/** The model is built from its patterns, which are a tenth of the size of the generated files. */
export function inputFor(locale: Locale): LocaleInput {
  const code = LANGUAGE_OF[locale];
  const { pack, typing } = LANGUAGES[code];
  const recogniser = recognisers.get(code) ?? createRecogniser(buildModel(locale), pack, ROLES);
  recognisers.set(code, recogniser);
  return { locale, recogniser, typing: createTyping(typing, recogniser) };
}
