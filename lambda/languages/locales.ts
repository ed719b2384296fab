/** Every locale that the skill is published in, and the language that it speaks there. */
export const LANGUAGE_OF = {
  'en-US': 'en',
  'en-GB': 'en',
  'en-CA': 'en',
  'en-AU': 'en',
  'en-IN': 'en',
  'de-DE': 'de',
  'es-ES': 'es',
  'es-MX': 'es',
  'es-US': 'es',
  'fr-FR': 'fr',
  'fr-CA': 'fr',
} as const;

export type Locale = keyof typeof LANGUAGE_OF;
export type LanguageCode = (typeof LANGUAGE_OF)[Locale];

export const LOCALES = Object.keys(LANGUAGE_OF) as readonly Locale[];

/** The first locale of each language. */
export const ONE_LOCALE_EACH = LOCALES.filter(
  (locale) => LOCALES.find((other) => LANGUAGE_OF[other] === LANGUAGE_OF[locale]) === locale,
);

export function isLocale(value: unknown): value is Locale {
  return LOCALES.some((locale) => locale === value);
}
