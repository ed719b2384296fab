import type { Intent } from 'ask-sdk-model';
import { isFree } from '../../interaction-models/roles';
import { INTENTS } from '../../lambda/dialog/intents';

type Values = Readonly<Record<string, string>>;

export interface Phrase {
  readonly utterance: string;
  /** Any one of these is right. */
  readonly intents: readonly string[];
  readonly values: Values;
}

/** `costly` is an action that costs something and was not asked for. `missed` costs nothing. */
export type Verdict = 'understood' | 'missed' | 'costly';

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

const THINKING_ALOUD = ['RemarkIntent', 'QuestionIntent', 'GuessIntent'];

export function judge({ intents, values }: Phrase, intent: Intent): Verdict {
  const heard = meaning(valuesOf(intent));
  // Thinking aloud is the same whichever cave it mentions, unless the table names one.
  const isAloud = THINKING_ALOUD.includes(intent.name) && meaning(values) === '';
  const agrees = heard === meaning(values) || intent.slots === undefined || isAloud;
  const isMeant = intents.includes(intent.name);
  if (isMeant && agrees) return 'understood';
  // With no slot filled, the skill asks for the rest. A bare number makes the move that was meant.
  const isHarmless =
    (isMeant && heard === '') ||
    (intent.name === 'NumberIntent' && intents.includes('MoveIntent') && agrees);
  return isFree(intent.name) || isHarmless ? 'missed' : 'costly';
}
