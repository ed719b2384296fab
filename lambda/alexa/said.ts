import { CHOICES } from '../dialog/choices';
import { UNCLEAR } from '../dialog/input';
import type { Heard, Input, Said } from '../dialog/input';
import { isIntent, rowOf } from '../dialog/intents';
import type { IntentName, SlotType } from '../dialog/intents';
import type { Hunter } from '../dialog/state';
import type { Wordings } from '../languages/choices';
import type { Language } from '../languages/language';
import type { Button } from '../screen/picture';
import * as v from 'valibot';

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
    // No Echo sends this. The local device sets it for a button or a key.
    exact: loose(v.boolean()),
    token: text,
    arguments: loose(v.array(text)),
  }),
);

function valuesOf(slot: Slot): string[] {
  const single = slot?.value ?? slot?.slotValue?.value;
  if (single !== undefined) return [single];
  return slot?.slotValue?.values?.map(({ value }) => value ?? '?') ?? [];
}

/** The ids that a slot may mean: Alexa's own resolutions, or else those that its words name. */
function choicesIn(slot: Slot, wordings: Readonly<Record<string, Wordings>>): string[] {
  const spoken = valuesOf(slot).map((value) => value.trim().toLowerCase());
  const named = Object.entries(wordings)
    .filter(([id, words]) => [id, ...words].some((each) => spoken.includes(each.toLowerCase())))
    .map(([id]) => id);
  const resolutions = slot?.resolutions?.resolutionsPerAuthority.flatMap(
    ({ values }) => values?.map(({ value }) => value.id) ?? [],
  );
  const resolved = Object.keys(wordings).filter((id) => resolutions?.includes(id));
  // Alexa also lists near matches, so among several the very words decide.
  return resolved.length === 1 || named.length === 0 ? resolved : named;
}

interface SlotReading {
  readonly value: Heard | string | null;
  readonly repaired?: boolean;
  /** Words that are none of a custom slot's values. */
  readonly unknown?: boolean;
}

function readSlot(language: Language, slot: Slot, type: SlotType): SlotReading {
  const values = valuesOf(slot).filter((value) => value.trim() !== '');
  if (type === 'AMAZON.NUMBER') {
    const heard = values.flatMap(language.readNumbers);
    if (!heard.includes(UNCLEAR)) return { value: heard };
    return { value: values.flatMap(language.repairNumbers), repaired: true };
  }
  const [choice, ...others] = choicesIn(slot, language.choices[type]);
  if (choice !== undefined) return { value: others.length === 0 ? choice : UNCLEAR };
  return values.length > 0 ? { value: UNCLEAR, unknown: true } : { value: null };
}

function saidOf(language: Language, intent: IntentName, slots: Record<string, unknown> = {}): Said {
  const row = rowOf(intent);
  const readings = Object.entries(row.slots).map(([name, type]) => ({
    name,
    ...readSlot(language, v.parse(slotSchema, slots[name]), type),
  }));
  if (row.needsSlot && readings.some(({ unknown }) => unknown)) {
    return { intent: 'AMAZON.FallbackIntent', slots: {} };
  }
  // Built slot by slot from the table that Said is derived from.
  return {
    intent,
    slots: Object.fromEntries(readings.map(({ name, value }) => [name, value])),
    repaired: readings.some(({ repaired }) => repaired),
  } as Said;
}

const BUTTON_INTENTS: Readonly<Record<Button | Hunter, IntentName>> = {
  yes: 'AMAZON.YesIntent',
  no: 'AMAZON.NoIntent',
  cancel: 'DeclineIntent',
  pass: 'DeclineIntent',
  undo: 'UndoIntent',
  keep: 'AMAZON.NoIntent',
  explore: 'ExploreIntent',
  aim: 'AimIntent',
  throw: 'StoneIntent',
  arrow: 'GearIntent',
  stone: 'GearIntent',
  rope: 'GearIntent',
  torch: 'GearIntent',
  fox: 'HunterIntent',
  owl: 'HunterIntent',
  badger: 'HunterIntent',
  hare: 'HunterIntent',
};

/** A touch's last argument is a cave, a direction or an answer, and is checked as speech is. */
function touched(language: Language, args: readonly (string | undefined)[] = []): Said {
  const value = args.at(-1);
  if (args[0] === 'choose') return saidOf(language, 'NumberIntent', { caveOne: { value } });
  const [, intent] = Object.entries(BUTTON_INTENTS).find(([answer]) => answer === value) ?? [];
  if (intent) return saidOf(language, intent, { gear: { value }, hunter: { value } });
  return CHOICES.DIRECTION.some((direction) => direction === value)
    ? saidOf(language, 'DirectionIntent', { direction: { value } })
    : saidOf(language, 'MoveIntent', { cave: { value } });
}

/** What the player said or touched, or null for any other request. */
export function spokenOrTouched(unparsed: unknown, language: Language): Input | null {
  const request = v.parse(requestSchema, unparsed);
  switch (request?.type) {
    case 'IntentRequest': {
      const name = request.intent?.name ?? '';
      const intent = isIntent(name) ? name : 'AMAZON.FallbackIntent';
      const said = saidOf(language, intent, request.intent?.slots);
      return { kind: 'speech', said, exact: request.exact };
    }
    case 'Alexa.Presentation.APL.UserEvent':
      return {
        kind: 'touch',
        said: touched(language, request.arguments),
        screenToken: request.token ?? '',
      };
    default:
      return null;
  }
}
