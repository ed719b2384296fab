import { LANGUAGE_OF } from '../lambda/languages/locales';
import type { LanguageCode, Locale } from '../lambda/languages/locales';
import { INPUT } from './languages/en';
import { createInput } from './languages/input';
import type { InputLanguage, LocaleInput } from './languages/input';

const LANGUAGES: Readonly<Record<LanguageCode, InputLanguage>> = {
  en: INPUT,
};

export function inputFor(locale: Locale): LocaleInput {
  return createInput(locale, LANGUAGES[LANGUAGE_OF[locale]]);
}
