import type { v1 } from 'ask-smapi-model';
import { LANGUAGE_OF } from '../lambda/languages/locales';
import type { LanguageCode } from '../lambda/languages/locales';
import { GERMAN } from './de';
import { ENGLISH } from './en';
import { SPANISH } from './es';
import { FRENCH } from './fr';
import type { Utterances } from './utterances';
import type { Locale } from './locales';
import { modelOf } from './model-of';

const UTTERANCES: Readonly<Record<LanguageCode, Utterances>> = {
  en: ENGLISH,
  de: GERMAN,
  es: SPANISH,
  fr: FRENCH,
};

export function buildModel(locale: Locale): v1.skill.interactionModel.InteractionModelData {
  return modelOf(UTTERANCES[LANGUAGE_OF[locale]], locale);
}

/** The model as it stands in the skill package. */
export function modelText(locale: Locale): string {
  return `${JSON.stringify(buildModel(locale), null, 2)}\n`;
}
