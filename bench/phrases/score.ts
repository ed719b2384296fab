import type { Intent } from 'ask-sdk-model';
import { INTENTS } from '../../lambda/dialog/intents';

type Values = Readonly<Record<string, string>>;

export interface Phrase {
  readonly utterance: string;
  /** Any one of these is right. */
  readonly intents: readonly string[];
  readonly values: Values;
}

/** `wrong` is a move or a shot that the player did not ask for; `missed` is any other failure. */
export type Verdict = 'understood' | 'missed' | 'wrong';

/** These act with no slot filled. "Yes" is here because it confirms a move or a shot. */
const ALWAYS_ACTS = ['BackIntent', 'FollowIntent', 'FightIntent', 'FleeIntent', 'AMAZON.YesIntent'];
const ACTS_ON_VALUES = [
  'MoveIntent',
  'ShootIntent',
  'NumberIntent',
  'DirectionIntent',
  'ShootDirectionIntent',
];

/** Reads lines of utterance, intent (`A|B` for either) and `slot=value` pairs, split by tabs. */
export function parsePhrases(table: string): Phrase[] {
  return table.split(/\r?\n/).flatMap((line, index) => {
    if (line.trim() === '' || line.startsWith('#')) return [];
    const [utterance = '', names = '', slots = ''] = line.split('\t');
    const intents = names.trim().split('|');
    const unknown = intents.find((name) => !Object.hasOwn(INTENTS, name));
    if (unknown !== undefined)
      throw new Error(`Line ${index + 1}: no intent is named "${unknown}".`);
    const pairs = (slots.match(/\S+/g) ?? []).map((pair) => {
      const [, name, value] = /^(\w+)=(.+)$/.exec(pair) ?? [];
      if (!name || !value) throw new Error(`Line ${index + 1}: "${pair}" is not name=value.`);
      return [name, value] as const;
    });
    return [{ utterance, intents, values: Object.fromEntries(pairs) }];
  });
}

/** The filled slots, with choices as their ids. */
export function valuesOf({ slots = {} }: Intent): Values {
  return Object.fromEntries(
    Object.values(slots).flatMap(({ name, value, resolutions }) => {
      const id = resolutions?.resolutionsPerAuthority?.[0]?.values[0]?.value.id;
      return value === undefined ? [] : [[name, id ?? value]];
    }),
  );
}

/** Leaves out what the player took back, and gives the first cave one name in every intent. */
function meaning(values: Values): string {
  return Object.entries(values)
    .filter(([name]) => name !== 'discarded')
    .map(([name, value]) => `${name === 'cave' ? 'caveOne' : name}=${value}`)
    .sort()
    .join(' ');
}

export function judge({ intents, values }: Phrase, intent: Intent): Verdict {
  const heard = meaning(valuesOf(intent));
  const agrees = heard === meaning(values) || intent.slots === undefined;
  if (intents.includes(intent.name) && agrees) return 'understood';
  // A bare number makes the very move that was meant.
  if (intent.name === 'NumberIntent' && intents.includes('MoveIntent') && agrees) return 'missed';
  const acts =
    ALWAYS_ACTS.includes(intent.name) || (ACTS_ON_VALUES.includes(intent.name) && heard !== '');
  return acts ? 'wrong' : 'missed';
}
