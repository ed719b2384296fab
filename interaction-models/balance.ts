import { digest } from '../lambda/games/random';
import { expand } from './expand';
import { ROLES } from './roles';

/** Amazon names an excess of samples as a source of errors. */
export const MOST_SAMPLES = 7000;
/** A sample of so few words is a plain form of its request, and is always kept. */
const PLAIN_WORDS = 2;

type IsSuggested = (sample: string) => boolean;

const wordsOf = (sample: string): string[] => sample.split(' ');
const slotsOf = (sample: string): string[] => sample.match(/{\w+}/g) ?? [];

/** An order that looks random, and in which a new sample doesn't move the others. */
function scrambled(samples: readonly string[]): string[] {
  return samples
    .map((sample) => ({ sample, place: digest(sample) }))
    .sort((a, b) => a.place - b.place)
    .map(({ sample }) => sample);
}

const shortestFirst = (samples: readonly string[]): string[] =>
  scrambled(samples).sort((a, b) => wordsOf(a).length - wordsOf(b).length);

/** The samples without which an intent would lose some of its variety. */
function essentials(intent: string, patterns: string[][], isSuggested: IsSuggested): string[] {
  const samples = shortestFirst(patterns.flat());
  // "Don't go to five" is one word from an order, and only a sample as near keeps it from being one.
  const isNearMiss = (sample: string): boolean => intent === ROLES.remark && sample.includes('{');
  const kept = new Set([
    ...patterns.flatMap((pattern) => shortestFirst(pattern).slice(0, 1)),
    ...samples.filter(
      (sample) =>
        wordsOf(sample).length <= PLAIN_WORDS || isNearMiss(sample) || isSuggested(sample),
    ),
  ]);

  function keepNew(partsOf: (sample: string) => string[], least: number): void {
    const seen = new Set([...kept].flatMap(partsOf));
    for (const sample of samples) {
      const unseen = partsOf(sample).filter((part) => !seen.has(part));
      if (unseen.length < least) continue;
      kept.add(sample);
      for (const part of unseen) seen.add(part);
    }
  }

  keepNew((sample) => [slotsOf(sample).sort().join()], 1);
  // Taking words two at a time first needs fewer samples.
  keepNew(wordsOf, 2);
  keepNew(wordsOf, 1);
  return [...kept];
}

/**
 * Which of the patterns' samples to ship: each intent's essentials, and then an even share of the
 * rest, up to the limit. No sample belongs to two intents, so one set serves for all.
 */
export function balancedSamples(
  patterns: Readonly<Record<string, readonly string[]>>,
  isSuggested: IsSuggested,
  limit = MOST_SAMPLES,
): ReadonlySet<string> {
  const intents = Object.entries(patterns).map(([name, each]) => [name, each.map(expand)] as const);
  const kept = new Set(intents.flatMap(([name, each]) => essentials(name, each, isSuggested)));
  if (kept.size > limit) {
    throw new Error(`The patterns need ${kept.size} samples, and only ${limit} can be shipped.`);
  }
  for (const sample of scrambled(intents.flatMap(([, each]) => each.flat()))) {
    if (kept.size < limit) kept.add(sample);
  }
  return kept;
}
