import { digest } from '../lambda/games/random';
import { expand } from './expand';
import { createPadder } from './padding';
import { ROLES } from './roles';
import type { Utterances } from './utterances';

/** Amazon names an excess of samples as a source of errors. */
export const MOST_SAMPLES = 7000;
/** Of the remarks that name a cave or a direction. With them all, plain orders are heard as remarks. */
const REFUSALS_PERCENT = 45;

type IsSuggested = (sample: string) => boolean;

const wordsOf = (sample: string): string[] => sample.split(' ');
const slotsOf = (sample: string): string[] => sample.match(/{\w+}/g) ?? [];
const hasSlot = (sample: string): boolean => sample.includes('{');

/** An order that looks random, and in which a new sample doesn't move the others. */
function scrambled(samples: readonly string[]): string[] {
  return samples
    .map((sample) => ({ sample, place: digest(sample) }))
    .sort((a, b) => a.place - b.place)
    .map(({ sample }) => sample);
}

const shortestFirst = (samples: readonly string[]): string[] =>
  scrambled(samples).sort((a, b) => wordsOf(a).length - wordsOf(b).length);

const pairsOf = (sample: string): string[] => {
  const words = wordsOf(sample.replace(/{(cave\w*|discarded)}/g, '{number}'));
  return ['^', ...words].map((word, at) => `${word} ${words[at] ?? '$'}`);
};

/** Each sample that would bring at least so many parts that its intent's kept samples lack. */
function bringingNew(
  samples: readonly string[],
  kept: ReadonlySet<string>,
  partsOf: (sample: string) => string[],
  least: number,
): string[] {
  const seen = new Set(samples.filter((sample) => kept.has(sample)).flatMap(partsOf));
  return samples.filter((sample) => {
    const unseen = partsOf(sample).filter((part) => !seen.has(part));
    if (unseen.length >= least) for (const part of unseen) seen.add(part);
    return unseen.length >= least;
  });
}

/** Each intent's essentials, and then what adds most to them, up to the limit. */
function chosenSamples(
  intents: readonly string[][],
  remarks: string[],
  plain: ReadonlySet<string>,
  limit: number,
): ReadonlySet<string> {
  // "Don't go to five" is one word from an order, and only a sample as near keeps it from being one.
  const refusals = remarks.filter((each) => hasSlot(each) && digest(each) % 100 < REFUSALS_PERCENT);
  const kept = new Set([...plain, ...refusals]);
  const keepNew = (among: readonly string[][], partsOf: typeof wordsOf, least: number): void => {
    for (const sample of among.flatMap((each) => bringingNew(each, kept, partsOf, least))) {
      kept.add(sample);
    }
  };

  keepNew(intents, (sample) => [slotsOf(sample).sort().join()], 1);
  // Taking several new parts at a time first needs fewer samples.
  for (const least of [4, 3, 2, 1]) keepNew(intents, wordsOf, least);
  if (kept.size > limit) {
    throw new Error(`The patterns need ${kept.size} samples, and only ${limit} can be shipped.`);
  }
  for (const least of [2, 1]) keepNew([remarks], pairsOf, least);
  keepNew(
    intents.map((each) => each.filter(hasSlot)),
    pairsOf,
    2,
  );
  for (const least of [3, 2]) keepNew(intents, pairsOf, least);
  return new Set([...new Set([...kept, ...scrambled(intents.flat())])].slice(0, limit));
}

/** The samples to ship for each intent. No sample belongs to two, so one set serves for all. */
export function balancedSamples(
  patterns: Readonly<Record<string, readonly string[]>>,
  isSuggested: IsSuggested,
  { padding, choices }: Pick<Utterances, 'padding' | 'choices'>,
  limit = MOST_SAMPLES,
): ReadonlyMap<string, string[]> {
  const expanded = Object.values(patterns).map((each) => each.map(expand));
  const intents = expanded.map((each) => shortestFirst([...new Set(each.flat())]));
  const written = new Set(intents.flat());
  const plain = new Set([
    // A pattern's first wording is its most usual.
    ...expanded.flat().flatMap((pattern) => pattern.slice(0, 1)),
    ...[...written].filter((sample) => wordsOf(sample).length === 1 || isSuggested(sample)),
  ]);
  const names = Object.keys(patterns);
  const directions = Object.values(choices.DIRECTION).map(([name]) => name);
  const padders = names.map((name) => createPadder(padding, name, written, directions));
  const copies = padders.map((padder, at) => padder.copiesOf(intents[at] ?? []));
  const remarks = intents[names.indexOf(ROLES.remark)] ?? [];
  const chosen = chosenSamples(intents, remarks, plain, limit - copies.flat().length);
  return new Map(
    names.map((name, at) => {
      const samples = (intents[at] ?? [])
        .filter((sample) => chosen.has(sample))
        .map((sample) => (plain.has(sample) ? sample : (padders[at]?.sometimes(sample) ?? sample)));
      return [name, [...new Set([...samples, ...(copies[at] ?? [])])].sort()];
    }),
  );
}
