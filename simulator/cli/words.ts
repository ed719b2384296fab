import { LANGUAGE_OF } from '../../lambda/languages/locales';
import type { LanguageCode, Locale } from '../../lambda/languages/locales';
import { TERMINAL as GERMAN_TERMINAL } from '../languages/de/terminal';
import { TERMINAL } from '../languages/en/terminal';
import { TERMINAL as SPANISH_TERMINAL } from '../languages/es/terminal';
import { TERMINAL as FRENCH_TERMINAL } from '../languages/fr/terminal';
import type { TerminalWords } from '../languages/terminal-words';

const WORDS: Readonly<Record<LanguageCode, TerminalWords>> = {
  en: TERMINAL,
  de: GERMAN_TERMINAL,
  es: SPANISH_TERMINAL,
  fr: FRENCH_TERMINAL,
};

export function terminalWords(locale: Locale): TerminalWords {
  return WORDS[LANGUAGE_OF[locale]];
}
