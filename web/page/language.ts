import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PageLanguage } from '../words';

export const LanguageContext = createContext<PageLanguage | null>(null);

export function useLanguage(): PageLanguage {
  const language = useContext(LanguageContext);
  if (language === null) throw new Error('The language has not been loaded.');
  return language;
}

/** French sets a space beside these marks, at which no line may end. */
export const unbroken = (text: string): string => text.replace(/ (?=[?!:;»])|(?<=«) /g, '\u00a0');
