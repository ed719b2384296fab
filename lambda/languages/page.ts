import type { page as englishPage } from './en/page';
import { loadLanguage } from './index';
import type { Language } from './language';
import { isLocale, LANGUAGE_OF } from './locales';
import type { LanguageCode } from './locales';

/** English sets the shape: another language with a word missing doesn't compile. */
export type PageWords = typeof englishPage;

/** A language with the browser page's own words. The Lambda never imports this file. */
export interface PageLanguage extends Language {
  readonly page: PageWords;
}

const LOADERS: Readonly<Record<LanguageCode, () => Promise<PageWords>>> = {
  en: async () => (await import('./en/page')).page,
  de: async () => (await import('./de/page')).page,
  es: async () => (await import('./es/page')).page,
  fr: async () => (await import('./fr/page')).page,
};

export async function loadPageLanguage(locale: string): Promise<PageLanguage> {
  const page = await LOADERS[isLocale(locale) ? LANGUAGE_OF[locale] : 'en']();
  return { ...(await loadLanguage(locale)), page };
}
