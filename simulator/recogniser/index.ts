import type { Intent } from 'ask-sdk-model';
import type { v1 } from 'ask-smapi-model';
import { buildIntent } from './intent';
import { createInvocation } from './invocation';
import type { LanguagePack } from './pack';
import { createUnderstanding } from './understand';
import type { IntentRoles } from './understand';

/** Longer text is more than anyone says in one turn, and falls back unread. */
const MAX_UTTERANCE_LENGTH = 200;

export interface Recogniser {
  /** The intent that Alexa would deliver for the text, or AMAZON.FallbackIntent when unsure. */
  recognise(text: string): Intent;
  /** The same shape, straight from slot values. A custom slot takes an id, a name or a synonym. */
  intent(name: string, values: Readonly<Record<string, string>>): Intent;
  /** What the text asks of the skill by name ('' to open it), or null if it doesn't name it. */
  invocation(text: string): { request: string } | null;
}

/** A stand-in for Alexa's language understanding. It guesses only at the intents that are free. */
export function createRecogniser(
  data: v1.skill.interactionModel.InteractionModelData,
  pack: LanguagePack,
  roles: IntentRoles,
): Recogniser {
  const model = data.interactionModel?.languageModel;
  if (!model?.invocationName) {
    throw new Error('The interaction model has no languageModel with an invocationName.');
  }
  const understand = createUnderstanding(model, pack, roles);
  const requestIn = createInvocation(model.invocationName, pack);
  return {
    recognise(text) {
      const match = text.length > MAX_UTTERANCE_LENGTH ? undefined : understand(text);
      if (!match) return { name: 'AMAZON.FallbackIntent', confirmationStatus: 'NONE' };
      const values = match.sample.slots.map((slot, at) => [slot, match.values[at] ?? ''] as const);
      return buildIntent(model, match.sample.intent, Object.fromEntries(values));
    },
    intent: (name, values) => buildIntent(model, name, values),
    invocation(text) {
      const request = text.length > MAX_UTTERANCE_LENGTH ? null : requestIn(text);
      return request === null ? null : { request };
    },
  };
}
