import type { v1 } from 'ask-smapi-model';
import { LANGUAGE_OF } from '../lambda/languages/locales';
import type { LanguageCode } from '../lambda/languages/locales';
import { balancedSamples } from './balance';
import { GERMAN } from './de';
import { ENGLISH } from './en';
import { SPANISH } from './es';
import { FRENCH } from './fr';
import type { Utterances } from './utterances';
import type { Locale } from './locales';
import { modelOf } from './model-of';
import { suggestedIn } from './suggested';

export const UTTERANCES: Readonly<Record<LanguageCode, Utterances>> = {
  en: ENGLISH,
  de: GERMAN,
  es: SPANISH,
  fr: FRENCH,
};

/** Every expansion of the patterns, as the local recogniser has them. */
export function buildModel(locale: Locale): v1.skill.interactionModel.InteractionModelData {
  return modelOf(UTTERANCES[LANGUAGE_OF[locale]], locale);
}

const shipped = new Map<LanguageCode, ReadonlyMap<string, string[]>>();

/** The model as it stands in the skill package, with a balanced share of the samples. */
export function modelText(locale: Locale): string {
  const code = LANGUAGE_OF[locale];
  const utterances = UTTERANCES[code];
  const kept =
    shipped.get(code) ??
    balancedSamples(utterances.samples, suggestedIn(code, utterances), utterances);
  shipped.set(code, kept);
  const model = buildModel(locale);
  for (const intent of model.interactionModel?.languageModel?.intents ?? []) {
    intent.samples = kept.get(intent.name ?? '');
  }
  return `${JSON.stringify(model, null, 2)}\n`;
}
