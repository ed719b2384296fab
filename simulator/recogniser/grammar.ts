import type { v1 } from 'ask-smapi-model';
import { builtInPhrases, isHarmless } from './built-ins';
import { isQuestion } from './english';
import { isNumber } from './numbers';
import { isSlot, NUMBER_SLOT, toWords } from './words';

export type LanguageModel = v1.skill.interactionModel.LanguageModel;

/** An intent is an enquiry when at least this share of its samples are questions. */
const ENQUIRY_SHARE = 0.15;

/** More ways than this to read an utterance mean that it is little but slot values. */
const MAX_READINGS = 12;

export interface Sample {
  readonly intent: string;
  /** Each slot appears as its type in braces. */
  readonly words: readonly string[];
  /** The slots' names, in the order spoken. */
  readonly slots: readonly string[];
}

/** An utterance with some of its words taken as slot values. */
export interface Reading {
  readonly words: readonly string[];
  readonly values: readonly string[];
}

export interface Match {
  readonly sample: Sample;
  readonly values: readonly string[];
}

interface Wording {
  readonly slot: string;
  readonly words: readonly string[];
  readonly text: string;
}

/** The model, arranged for looking things up. */
export interface Grammar {
  readonly samples: readonly Sample[];
  readonly bySentence: ReadonlyMap<string, Sample>;
  /** The custom slot types' values and synonyms, by first word. */
  readonly wordings: ReadonlyMap<string, readonly Wording[]>;
  /** Every run of slot types with which some sample begins. */
  readonly slotRuns: ReadonlySet<string>;
  /** The intents for which a wrong guess costs nothing: enquiries, and the harmless built-ins. */
  readonly guessable: ReadonlySet<string>;
  /** Every word of every sample. */
  readonly known: ReadonlySet<string>;
  /** Pairs of words in which a number is no slot's value, as in "one moment". */
  readonly idioms: ReadonlySet<string>;
}

export function groupBy<Item>(
  items: Iterable<Item>,
  key: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

export function firstOf<Item>(
  items: Iterable<Item>,
  find: (item: Item) => Match | undefined,
): Match | undefined {
  for (const item of items) {
    const match = find(item);
    if (match) return match;
  }
  return undefined;
}

export function slotRun(words: readonly string[]): string {
  return words.filter(isSlot).join('');
}

function parseSample(intent: v1.skill.interactionModel.Intent, text: string): Sample {
  const slots: string[] = [];
  const words = toWords(text).map((word) => {
    if (!isSlot(word)) return word;
    const slot = intent.slots?.find(({ name = '' }) => `{${name.toLowerCase()}}` === word);
    if (!slot?.name)
      throw new Error(`The sample "${text}" names a slot that ${intent.name} lacks.`);
    slots.push(slot.name);
    return `{${slot.type}}`;
  });
  return { intent: intent.name ?? '', words, slots };
}

function guessableIntents(samples: Iterable<Sample>): Set<string> {
  const isEnquiry = (own: readonly Sample[]): boolean =>
    own.filter(({ words }) => isQuestion(words)).length >= own.length * ENQUIRY_SHARE;
  return new Set(
    [...groupBy(samples, ({ intent }) => intent)]
      .filter(([intent, own]) => isHarmless(intent) || isEnquiry(own))
      .map(([intent]) => intent),
  );
}

export function compile({ intents = [], types = [] }: LanguageModel): Grammar {
  const bySentence = new Map<string, Sample>();
  // The model's own samples come last, to take over any phrase that a built-in intent has too.
  for (const sample of [
    ...intents.flatMap((intent) =>
      builtInPhrases(intent.name ?? '').map((text) => parseSample(intent, text)),
    ),
    ...intents.flatMap((intent) => (intent.samples ?? []).map((text) => parseSample(intent, text))),
  ]) {
    bySentence.set(sample.words.join(' '), sample);
  }

  const slotRuns = new Set<string>();
  const idioms = new Set<string>();
  for (const { words } of bySentence.values()) {
    words.forEach((word, index) => {
      if (isSlot(word)) slotRuns.add(slotRun(words.slice(0, index + 1)));
      if (isNumber(word)) idioms.add(idiomAt(words, index));
    });
  }

  const wordings = types.flatMap(({ name: type, values = [] }) =>
    values
      .flatMap(({ name }) => [name?.value ?? '', ...(name?.synonyms ?? [])])
      .map((text) => ({ slot: `{${type}}`, words: toWords(text), text })),
  );
  return {
    samples: [...bySentence.values()],
    bySentence,
    wordings: groupBy(wordings, ({ words }) => words[0] ?? ''),
    slotRuns,
    guessable: guessableIntents(bySentence.values()),
    known: new Set([...bySentence.values(), ...wordings].flatMap(({ words }) => words)),
    idioms,
  };
}

function idiomAt(words: readonly string[], index: number): string {
  return words.slice(index + 1 < words.length ? index : index - 1, index + 2).join(' ');
}

/** Every way to take words as slot values that some sample might fit, the most literal first. */
export function readings(grammar: Grammar, words: readonly string[]): Reading[] {
  const found: Reading[] = [];
  const extend = (index: number, reading: Reading): void => {
    const word = words[index];
    if (found.length === MAX_READINGS) return;
    if (word === undefined) {
      found.push(reading);
      return;
    }
    if (!isNumber(word) || grammar.idioms.has(idiomAt(words, index))) {
      extend(index + 1, { ...reading, words: [...reading.words, word] });
    }
    const number = isNumber(word) ? [{ slot: NUMBER_SLOT, words: [word], text: word }] : [];
    for (const wording of [...(grammar.wordings.get(word) ?? []), ...number]) {
      const fits = wording.words.every((part, offset) => words[index + offset] === part);
      if (!fits || !grammar.slotRuns.has(slotRun(reading.words) + wording.slot)) continue;
      extend(index + wording.words.length, {
        words: [...reading.words, wording.slot],
        values: [...reading.values, wording.text],
      });
    }
  };
  extend(0, { words: [], values: [] });
  return found;
}
