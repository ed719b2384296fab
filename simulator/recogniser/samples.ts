import type { v1 } from 'ask-smapi-model';
import type { LanguagePack } from './pack';
import { isNumber, NUMBER_SLOT, tokensOf } from './words';
import type { Reader, Words } from './words';

export type LanguageModel = v1.skill.interactionModel.LanguageModel;

export interface Sample {
  readonly intent: string;
  readonly words: Words;
  /** The names of its slots, in the order spoken. */
  readonly slots: readonly string[];
}

export interface Match {
  readonly sample: Sample;
  /** What was said in each of the sample's slots. */
  readonly values: readonly string[];
}

/** One name or synonym of a custom slot type's value. */
export interface Wording {
  readonly text: string;
  readonly words: Words;
}

export interface Grammar {
  readonly samples: readonly Sample[];
  /** By the `{TYPE}` that stands for the slot in a sample's words. */
  readonly wordings: ReadonlyMap<string, readonly Wording[]>;
}

/** The model's samples, then the pack's phrases for the built-in intents that the model lists. */
export function readGrammar(model: LanguageModel, pack: LanguagePack, reader: Reader): Grammar {
  const known = new Map<string, Words>();
  const samples = (model.intents ?? []).flatMap(({ name = '', slots = [], samples = [] }) =>
    [...samples, ...(pack.builtIns[name] ?? [])].map((text): Sample => {
      const names: string[] = [];
      const tokens: string[] = [];
      for (const word of text.split(' ')) {
        if (word.startsWith('{')) {
          const slot = slots.find((each) => each.name === word.slice(1, -1));
          if (!slot?.name) throw new Error(`"${text}" names a slot that ${name} lacks.`);
          names.push(slot.name);
          tokens.push(`{${slot.type}}`);
        } else {
          if (!known.has(word)) known.set(word, tokensOf(word));
          tokens.push(...(known.get(word) ?? []));
        }
      }
      return { intent: name, words: reader.spell(tokens), slots: names };
    }),
  );
  const wordings = (model.types ?? []).map(({ name, values = [] }): [string, Wording[]] => [
    `{${name}}`,
    values
      .flatMap(({ name }) => [name?.value ?? '', ...(name?.synonyms ?? [])])
      .map((text) => ({ text, words: reader.read(text) })),
  ]);
  return { samples, wordings: new Map(wordings) };
}

/** The same grammar, with every sample and wording reduced to its outline. */
export function outlineGrammar({ samples, wordings }: Grammar, reader: Reader): Grammar {
  const outlined = <Item extends { words: Words }>(items: readonly Item[]): Item[] =>
    items
      .map((item) => ({ ...item, words: reader.outline(item.words) }))
      .filter(({ words }) => words.length > 0);
  return {
    samples: outlined(samples),
    wordings: new Map([...wordings].map(([type, each]) => [type, outlined(each)])),
  };
}

export function startsAt(words: Words, at: number, phrase: Words): boolean {
  return phrase.every((word, index) => word === words[at + index]);
}

/** Gives every sample that accounts for all of the words. */
export type Matcher = (words: Words, lastIsNumber?: boolean) => Match[];

export function createMatcher({ samples, wordings }: Grammar): Matcher {
  const byFirstWord = new Map<string | undefined, Sample[]>();
  for (const sample of samples) {
    const first = sample.words[0]?.startsWith('{') ? undefined : sample.words[0];
    if (!byFirstWord.has(first)) byFirstWord.set(first, []);
    byFirstWord.get(first)?.push(sample);
  }

  return (words, lastIsNumber = false) => {
    /** The slots' values, if the rest of the pattern is the rest of the words. */
    function fit(pattern: Words, from: number, at: number): string[] | null {
      const wanted = pattern[from];
      const word = words[at];
      if (wanted === undefined || word === undefined) return wanted === word ? [] : null;
      if (wanted === word) return fit(pattern, from + 1, at + 1);
      const fillsNumber =
        wanted === NUMBER_SLOT && (isNumber(word) || (lastIsNumber && at === words.length - 1));
      const options = fillsNumber ? [{ text: word, words: [word] }] : wordings.get(wanted);
      for (const option of options ?? []) {
        const rest =
          startsAt(words, at, option.words) && fit(pattern, from + 1, at + option.words.length);
        if (rest) return [option.text, ...rest];
      }
      return null;
    }

    const matches: Match[] = [];
    for (const first of words.length > 0 ? [words[0], undefined] : []) {
      for (const sample of byFirstWord.get(first) ?? []) {
        const values = sample.words.length <= words.length && fit(sample.words, 0, 0);
        if (values) matches.push({ sample, values });
      }
    }
    return matches;
  };
}
