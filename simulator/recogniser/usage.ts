import { groupBy } from './grammar';

/** How the model's intents use a word or a pair of words. */
export interface Usage {
  /** How many intents share it, where one that seldom uses it counts for little. */
  readonly spread: number;
  /** How often each intent uses it, beside 1 for the intent that does so most. */
  readonly fondness: ReadonlyMap<string, number>;
}

/** Takes each intent with the terms of each of its samples. */
export function measureUsage(
  intents: readonly (readonly [string, readonly ReadonlySet<string>[]])[],
): Map<string, Usage> {
  const uses = intents.flatMap(([intent, samples]) =>
    [
      ...groupBy(
        samples.flatMap((terms) => [...terms]),
        (term) => term,
      ),
    ].map(([term, { length }]) => ({ term, intent, share: length / samples.length })),
  );
  return new Map(
    [...groupBy(uses, ({ term }) => term)].map(([term, own]) => {
      const most = Math.max(...own.map(({ share }) => share));
      const fondness = new Map(own.map(({ intent, share }) => [intent, share / most]));
      const spread = [...fondness.values()].reduce((sum, each) => sum + Math.sqrt(each), 0);
      return [term, { spread, fondness }];
    }),
  );
}
