import type { Language } from './language';
import { isLocale, LANGUAGE_OF } from './locales';
import type { LanguageCode } from './locales';

/** Each is loaded on first use, so that a language costs the others nothing. */
const LOADERS: Readonly<Record<LanguageCode, () => Promise<Language>>> = {
  en: async () => (await import('./en')).english,
  de: async () => (await import('./de')).german,
  es: async () => (await import('./es')).spanish,
  fr: async () => (await import('./fr')).french,
};

/** A locale that isn't listed gets English. */
export function loadLanguage(locale: unknown): Promise<Language> {
  return LOADERS[isLocale(locale) ? LANGUAGE_OF[locale] : 'en']();
}
