import { isLocale, LANGUAGE_OF, ONE_LOCALE_EACH } from '../../lambda/languages/locales';

/* eslint-disable @typescript-eslint/no-require-imports -- Each language's folder is found by its code. */

export const codeOf = (locale) => (isLocale(locale) ? LANGUAGE_OF[locale] : 'en');

/** One locale for each language, as [code, locale]. */
export const LANGUAGES = ONE_LOCALE_EACH.map((locale) => [codeOf(locale), locale]);

export const TRANSLATIONS = LANGUAGES.filter(([code]) => code !== 'en');

export const profileOf = (locale) => require(`./${codeOf(locale)}/profile`).profile;
export const packOf = (locale) => require(`../../simulator/languages/${codeOf(locale)}/pack`).PACK;

export function languageOf(locale) {
  const [language] = Object.values(require(`../../lambda/languages/${codeOf(locale)}`));
  return language;
}

export const phrasesIn = (text, locale) =>
  [...text.matchAll(profileOf(locale).quotation)].map(([, phrase]) => phrase.trim());
