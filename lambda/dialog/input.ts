import type { Choice, ChoiceType } from './choices';
import { rowOf } from './intents';
import type { IntentName, INTENTS } from './intents';

export const UNCLEAR = 'unclear';

/** A number as Alexa heard it, which may be no cave at all: 0, -3, 3.5, 234. */
export type HeardNumber = number | typeof UNCLEAR;

/** A number slot's contents: usually one, and none if the slot was left empty. */
export type Heard = readonly HeardNumber[];

/** How Alexa is apt to mishear numbers in one language. */
export interface Mishearings {
  /** The runs of numbers that may have been said, given a value of one or two digits. */
  readonly saidFor: (value: number) => number[][];
  /** Digits that a small word in front of a number can turn into. */
  readonly gluedDigits: readonly string[];
}

type SlotTypes<Name extends IntentName> = (typeof INTENTS)[Name]['slots'];
type SlotValue<Type> = Type extends ChoiceType ? Choice<Type> | typeof UNCLEAR | null : Heard;

export type Slots<Name extends IntentName> = {
  readonly [Slot in keyof SlotTypes<Name>]: SlotValue<SlotTypes<Name>[Slot]>;
};

export type Said<Name extends IntentName = IntentName> = {
  [Each in Name]: {
    readonly intent: Each;
    readonly slots: Slots<Each>;
    /** Whether a number had to be mended, as "for" is into 4. */
    readonly repaired?: boolean;
  };
}[Name];

export type Input =
  | { readonly kind: 'launch' }
  /** `exact` is for a button or a key in the page. */
  | { readonly kind: 'speech'; readonly said: Said; readonly exact?: boolean }
  /** `screenToken` names the position that the screen showed when it was touched. */
  | { readonly kind: 'touch'; readonly said: Said; readonly screenToken: string };

/** The numbers of a path in flight order. An empty slot before a full one is a cave unheard. */
export function pathOf(slots: Slots<'ShootIntent'>): Heard {
  const legs = [slots.caveOne, slots.caveTwo, slots.caveThree, slots.caveFour, slots.caveFive];
  const last = legs.map((leg) => leg.length > 0).lastIndexOf(true);
  return legs.slice(0, last + 1).flatMap((leg): Heard => (leg.length > 0 ? leg : [UNCLEAR]));
}

/** The one number in a slot, or null if it holds none, several, or something unclear. */
export function soleNumber(heard: Heard): number | null {
  const [first] = heard;
  return heard.length === 1 && typeof first === 'number' ? first : null;
}

export const isExact = (input: Input): boolean =>
  input.kind === 'touch' || (input.kind === 'speech' && input.exact === true);

/** The intent with every slot empty. */
export function bare<Name extends IntentName>(intent: Name): Said<Name> {
  const slots = Object.entries(rowOf(intent).slots).map(([name, type]) => [
    name,
    type === 'AMAZON.NUMBER' ? [] : null,
  ]);
  return { intent, slots: Object.fromEntries(slots) as Slots<Name> };
}

export const intentOf = (input: Input): IntentName | null =>
  input.kind === 'launch' ? null : input.said.intent;
