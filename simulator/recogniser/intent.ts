import type { Intent, Slot, slu } from 'ask-sdk-model';
import type { v1 } from 'ask-smapi-model';
import type { LanguageModel } from './samples';

const AUTHORITY = 'amzn1.er-authority.echo-sdk.amzn1.ask.skill.local';

function resolve(
  type: v1.skill.interactionModel.SlotType,
  said: string,
): slu.entityresolution.Resolutions {
  const values = (type.values ?? [])
    .filter(({ id, name }) =>
      [id, name?.value, ...(name?.synonyms ?? [])].some(
        (text) => text?.toLowerCase() === said.toLowerCase(),
      ),
    )
    .map(({ id = '', name }) => ({ value: { name: name?.value ?? '', id } }));
  const authority = `${AUTHORITY}.${type.name}`;
  // Alexa leaves `values` out when nothing matches, though the SDK's type requires it.
  const resolution =
    values.length > 0
      ? { authority, status: { code: 'ER_SUCCESS_MATCH' }, values }
      : { authority, status: { code: 'ER_SUCCESS_NO_MATCH' } };
  return { resolutionsPerAuthority: [resolution as slu.entityresolution.Resolution] };
}

function buildSlot(
  name: string,
  value: string | undefined,
  type?: v1.skill.interactionModel.SlotType,
): Slot {
  if (value === undefined) return { name, confirmationStatus: 'NONE' };
  const heard = { value, ...(type && { resolutions: resolve(type, value) }) };
  return { name, ...heard, confirmationStatus: 'NONE', slotValue: { type: 'Simple', ...heard } };
}

/** An intent in the shape that Alexa delivers. */
export function buildIntent(
  model: LanguageModel,
  name: string,
  values: Readonly<Record<string, string>>,
): Intent {
  const declared = model.intents?.find((intent) => intent.name === name);
  if (!declared) throw new Error(`The interaction model has no intent named "${name}".`);
  const slots = Object.fromEntries(
    (declared.slots ?? []).map(({ name = '', type }) => [
      name,
      buildSlot(
        name,
        values[name],
        model.types?.find((custom) => custom.name === type),
      ),
    ]),
  );
  const stray = Object.keys(values).find((slot) => !Object.hasOwn(slots, slot));
  if (stray !== undefined) throw new Error(`${name} has no slot named "${stray}".`);
  return { name, confirmationStatus: 'NONE', ...(Object.keys(slots).length > 0 && { slots }) };
}
