import type { page as englishPage } from './en';
import { loadLanguage } from '../../lambda/languages';
import type { Language } from '../../lambda/languages/language';
import { isLocale, LANGUAGE_OF } from '../../lambda/languages/locales';
import type { LanguageCode } from '../../lambda/languages/locales';

/** English sets the shape: another language with a word missing doesn't compile. */
export type PageWords = typeof englishPage;

/** A language with the browser page's own words. The Lambda never imports this file. */
export interface PageLanguage extends Language {
  readonly page: PageWords;
}

const LOADERS: Readonly<Record<LanguageCode, () => Promise<PageWords>>> = {
  en: async () => (await import('./en')).page,
  de: async () => (await import('./de')).page,
  es: async () => (await import('./es')).page,
  fr: async () => (await import('./fr')).page,
};

export async function loadPageLanguage(locale: string): Promise<PageLanguage> {
  const page = await LOADERS[isLocale(locale) ? LANGUAGE_OF[locale] : 'en']();
  return { ...(await loadLanguage(locale)), page };
}
