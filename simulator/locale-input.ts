import { LANGUAGE_OF } from '../lambda/languages/locales';
import type { LanguageCode, Locale } from '../lambda/languages/locales';
import { INPUT as GERMAN_INPUT } from './languages/de';
import { INPUT } from './languages/en';
import { INPUT as SPANISH_INPUT } from './languages/es';
import { INPUT as FRENCH_INPUT } from './languages/fr';
import { createInput } from './languages/input';
import type { InputLanguage, LocaleInput } from './languages/input';

const LANGUAGES: Readonly<Record<LanguageCode, InputLanguage>> = {
  en: INPUT,
  de: GERMAN_INPUT,
  es: SPANISH_INPUT,
  fr: FRENCH_INPUT,
};

export function inputFor(locale: Locale): LocaleInput {
  return createInput(locale, LANGUAGES[LANGUAGE_OF[locale]]);
}
