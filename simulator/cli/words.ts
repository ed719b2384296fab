import { LANGUAGE_OF } from '../../lambda/languages/locales';
import type { LanguageCode, Locale } from '../../lambda/languages/locales';
import { TERMINAL } from '../languages/en/terminal';
import type { TerminalWords } from '../languages/terminal-words';

const WORDS: Readonly<Record<LanguageCode, TerminalWords>> = { en: TERMINAL };

export function terminalWords(locale: Locale): TerminalWords {
  return WORDS[LANGUAGE_OF[locale]];
}
