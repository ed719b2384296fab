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
    [...samples, ...(pack.builtIns[name] ?? []), ...(pack.oaths?.[name] ?? [])].map(
      (text): Sample => {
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
      },
    ),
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

interface Branch {
  /** By the next word, or the next slot's `{TYPE}`. Made when first needed. */
  next?: Map<string | undefined, Branch>;
  readonly samples: Sample[];
}

/** Sorts a branch's samples by their word at this depth. Those that end here go under undefined. */
function branchesOf(branch: Branch, depth: number): Map<string | undefined, Branch> {
  if (branch.next) return branch.next;
  const next = new Map<string | undefined, Branch>();
  for (const sample of branch.samples) {
    const word = sample.words[depth];
    if (!next.get(word)?.samples.push(sample)) next.set(word, { samples: [sample] });
  }
  return (branch.next = next);
}

export function createMatcher({ samples, wordings }: Grammar): Matcher {
  const root: Branch = { samples: [...samples] };

  return (words, lastIsNumber = false) => {
    const matches: Match[] = [];
    function walk(branch: Branch | undefined, depth: number, at: number, values: string[]): void {
      if (!branch) return;
      const next = branchesOf(branch, depth);
      const word = words[at];
      if (word === undefined) {
        for (const sample of next.get(undefined)?.samples ?? []) matches.push({ sample, values });
        return;
      }
      walk(next.get(word), depth + 1, at + 1, values);
      if (isNumber(word) || (lastIsNumber && at === words.length - 1)) {
        walk(next.get(NUMBER_SLOT), depth + 1, at + 1, [...values, word]);
      }
      for (const [type, options] of wordings) {
        for (const option of next.has(type) ? options : []) {
          if (!startsAt(words, at, option.words)) continue;
          walk(next.get(type), depth + 1, at + option.words.length, [...values, option.text]);
        }
      }
    }
    walk(root, 0, 0, []);
    return matches;
  };
}
