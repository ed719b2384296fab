import * as v from 'valibot';
import { UNCLEAR } from '../dialog/input';
import type { Heard, Input, Said } from '../dialog/input';
import { CHOICES, INTENTS } from '../dialog/intents';
import type { ChoiceType, IntentName, SlotType } from '../dialog/intents';
import type { Language } from '../languages/language';

/** Absent or malformed means empty, so no request can fail for its shape. */
function loose<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const text = loose(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));

const authority = v.object({
  values: loose(v.array(v.object({ value: v.object({ id: text }) }))),
});

const slotSchema = loose(
  v.object({
    value: text,
    slotValue: loose(v.object({ value: text, values: loose(v.array(v.object({ value: text }))) })),
    resolutions: loose(v.object({ resolutionsPerAuthority: v.array(authority) })),
  }),
);
type Slot = v.InferOutput<typeof slotSchema>;

const requestSchema = loose(
  v.object({
    type: text,
    intent: loose(v.object({ name: text, slots: loose(v.record(v.string(), v.unknown())) })),
    token: text,
    arguments: loose(v.array(text)),
  }),
);

function valuesOf(slot: Slot): string[] {
  const single = slot?.value ?? slot?.slotValue?.value;
  if (single !== undefined) return [single];
  return slot?.slotValue?.values?.map(({ value }) => value ?? '?') ?? [];
}

function choiceOf(slot: Slot, type: ChoiceType): string | null {
  const spoken = valuesOf(slot)
    .map((value) => value.trim().toLowerCase())
    .filter(Boolean);
  const resolved = slot?.resolutions?.resolutionsPerAuthority.flatMap(
    ({ values }) => values?.map(({ value }) => value.id) ?? [],
  );
  const ids: readonly (string | undefined)[] = CHOICES[type];
  const choice = [...(resolved ?? []), ...spoken].find((id) => ids.includes(id));
  return choice ?? (spoken.length > 0 ? UNCLEAR : null);
}

function saidOf(
  { readNumbers }: Language,
  intent: IntentName,
  slots: Record<string, unknown> = {},
): Said {
  const read = ([name, type]: [string, SlotType]): [string, Heard | string | null] => {
    const slot = v.parse(slotSchema, slots[name]);
    return [
      name,
      type === 'AMAZON.NUMBER' ? valuesOf(slot).flatMap(readNumbers) : choiceOf(slot, type),
    ];
  };
  // Built slot by slot from the table that Said is derived from.
  return { intent, slots: Object.fromEntries(Object.entries(INTENTS[intent]).map(read)) } as Said;
}

function isIntent(name: string): name is IntentName {
  return Object.hasOwn(INTENTS, name);
}

/** A touch's last argument is a cave or a direction, and is checked as speech is. */
function touched(language: Language, value: string | undefined): Said {
  return CHOICES.DIRECTION.some((direction) => direction === value)
    ? saidOf(language, 'DirectionIntent', { direction: { value } })
    : saidOf(language, 'MoveIntent', { cave: { value } });
}

/** What the player did, or null for a request that no player is waiting on. */
export function inputOf(unparsed: unknown, language: Language): Input | null {
  const request = v.parse(requestSchema, unparsed);
  switch (request?.type) {
    case 'LaunchRequest':
      return { kind: 'launch' };
    case 'IntentRequest': {
      const name = request.intent?.name ?? '';
      const intent = isIntent(name) ? name : 'AMAZON.FallbackIntent';
      return { kind: 'speech', said: saidOf(language, intent, request.intent?.slots) };
    }
    case 'Alexa.Presentation.APL.UserEvent':
      return {
        kind: 'touch',
        said: touched(language, request.arguments?.at(-1)),
        screenToken: request.token ?? '',
      };
    default:
      return null;
  }
}
