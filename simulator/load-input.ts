import { LANGUAGE_OF } from '../lambda/languages/locales';
import type { LanguageCode, Locale } from '../lambda/languages/locales';
import type { InputLanguage, LocaleInput } from './languages/input';

const LOADERS: Readonly<Record<LanguageCode, () => Promise<{ INPUT: InputLanguage }>>> = {
  en: () => import('./languages/en'),
  de: () => import('./languages/de'),
  es: () => import('./languages/es'),
  fr: () => import('./languages/fr'),
};

/** As `inputFor`, but loading one language only, so that the static site fetches no other. */
export async function loadInput(locale: Locale): Promise<LocaleInput> {
  const loading = [import('./languages/input'), LOADERS[LANGUAGE_OF[locale]]()] as const;
  const [{ createInput }, { INPUT }] = await Promise.all(loading);
  return createInput(locale, INPUT);
}
