import type { v1 } from 'ask-smapi-model';
import { INTENT_NAMES, type IntentName, rowOf } from '../lambda/dialog/intents';
import type { Wordings } from '../lambda/languages/choices';
import { expand } from './expand';
import type { Locale } from './locales';
import type { Utterances } from './utterances';

type Unpadded = Omit<Utterances, 'padding'>;

/** Amazon is known to allow the setting only in English and German. */
const SETS_FALLBACK_SENSITIVITY = /^(en|de)-/;
/** An intent that a locale lacks would fail its build. Elsewhere MoreNotesIntent has its words. */
const HAS_MORE_INTENT = /^(en-|fr-CA)/;

function intent(name: IntentName, utterances: Unpadded): v1.skill.interactionModel.Intent {
  const slots = Object.entries(rowOf(name).slots).map(([name, type]) => ({ name, type }));
  const samples = [...new Set(utterances.samples[name].flatMap(expand))];
  return { name, ...(slots.length > 0 && { slots }), samples };
}

function slotType(
  name: string,
  choices: Readonly<Record<string, Wordings>>,
): v1.skill.interactionModel.SlotType {
  const values = Object.entries(choices).map(([id, [value, ...synonyms]]) => ({
    id,
    name: { value, synonyms },
  }));
  return { name, values };
}

/** This file imports no language, so that the static site can load just one. */
export function modelOf(
  utterances: Unpadded,
  locale: Locale,
): v1.skill.interactionModel.InteractionModelData {
  return {
    interactionModel: {
      languageModel: {
        invocationName: utterances.invocationName,
        // Asking again costs the player nothing; a wrong guess may cost a life.
        ...(SETS_FALLBACK_SENSITIVITY.test(locale) && {
          modelConfiguration: { fallbackIntentSensitivity: { level: 'MEDIUM' } },
        }),
        intents: INTENT_NAMES.filter(
          (name) => name !== 'AMAZON.MoreIntent' || HAS_MORE_INTENT.test(locale),
        ).map((name) => intent(name, utterances)),
        types: Object.entries(utterances.choices).map(([name, choices]) => slotType(name, choices)),
      },
    },
  };
}
