import { isLocale, LANGUAGE_OF, LOCALES } from '../../lambda/languages/locales';
import type { Locale } from '../../lambda/languages/locales';

const KEY = 'wumpus-locale';

function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function rememberLocale(locale: Locale): void {
  try {
    localStorage.setItem(KEY, locale);
  } catch {
    // The choice still holds until the page is reloaded.
  }
}

/** A tag such as "en-NZ", which isn't listed, gets the first locale of its language. */
function nearestTo(tag: string): Locale[] {
  if (isLocale(tag)) return [tag];
  return LOCALES.filter((locale) => LANGUAGE_OF[locale] === tag.split('-')[0]?.toLowerCase());
}

/** The locale that the player chose, or else the first of the browser's that the game speaks. */
export function wantedLocale(): Locale {
  return [remembered() ?? '', ...navigator.languages].flatMap(nearestTo)[0] ?? 'en-US';
}

/** In the locale's own language, so that whoever speaks it can find it. */
export function nameOfLocale(locale: Locale): string {
  const names = new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' });
  return names.of(locale) ?? locale;
}
