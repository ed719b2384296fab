import { join, resolve } from 'node:path';
import type { IntentName } from '../../lambda/dialog/intents';
import { LANGUAGE_OF, ONE_LOCALE_EACH } from '../../lambda/languages/locales';
import type { Locale } from '../../lambda/languages/locales';
import type { Figure } from '../figure';
import { train } from './classifier';
import { linesOf, readRelease } from './release';
import type { Labels, Release } from './release';

const SEEDS = Number(process.env.SEEDS ?? 3);
/** A folder with en.txt and the like, which have a request on each line that isn't for the game. */
const CHATTER = process.env.CHATTER;
/** Another checkout, such as the last release's, to score beside this one. */
const OTHER_RELEASE = process.env.OTHER_RELEASE && resolve(process.env.OTHER_RELEASE);

/** A bare number makes the move that was meant, and a loose yes is at most a yes. */
const SERVES_AS: Readonly<Record<string, IntentName>> = {
  NumberIntent: 'MoveIntent',
  OkayIntent: 'AMAZON.YesIntent',
};

/** Shares of the trainings are fractions, so sums that are equal may not quite be. */
const ROUNDING = 1e-9;

type Classify = (utterance: string) => string;

interface Measure {
  readonly name: string;
  readonly labels: (release: Release) => Labels;
  readonly counts: 'right' | 'costly';
}

/** For each utterance, the share of the trainings in which it counts. */
function tally(
  trained: readonly Classify[],
  labels: Labels,
  counts: Measure['counts'],
  isCostly: Release['isCostly'],
): Map<string, number> {
  const shares = [...labels].map(([utterance, meant]) => {
    const counted = trained.filter((classify) => {
      const heard = classify(utterance);
      const isRight = meant.some((each) => each === heard || each === SERVES_AS[heard]);
      return counts === 'right' ? isRight : !isRight && isCostly(heard);
    });
    return [utterance, counted.length / trained.length] as const;
  });
  return new Map(shares);
}

const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

const describe = (shares: Map<string, number>): string =>
  `${((100 * sum(shares.values())) / shares.size).toFixed(1)}% of ${shares.size}`;

const samplesIn = ({ model }: Release): string => {
  const sizes = (model.intents ?? []).map(({ samples = [] }) => samples.length);
  return `${sizes.reduce((a, b) => a + b)}, at most ${Math.max(...sizes)} an intent`;
};

const trainings = ({ model, pack }: Release): Classify[] =>
  Array.from({ length: SEEDS }, (_, seed) => train(model, pack, seed));

const sharedWith = (labels: Labels, others: Labels): Labels =>
  new Map([...labels].filter(([utterance]) => others.has(utterance)));

/**
 * Both models meet the utterances that both releases list, each with its own labels. An intent
 * costs what it did in the other release, if it was there, so that only the models differ.
 */
function comparison(ours: Release, trained: Classify[], other: Release): (of: Measure) => Figure {
  const otherTrained = trainings(other);
  const isCostly = (intent: string): boolean =>
    (other.model.intents?.some(({ name }) => name === intent) ? other : ours).isCostly(intent);
  return ({ labels, counts }) => {
    const ourLabels = sharedWith(labels(ours), labels(other));
    const otherLabels = sharedWith(labels(other), labels(ours));
    const now = tally(trained, ourLabels, counts, isCostly);
    const then = tally(otherTrained, otherLabels, counts, isCostly);
    const changes = [...now].map(([utterance, share]) => share - (then.get(utterance) ?? 0));
    const change = sum(changes);
    // Any two samplings of the same patterns disagree on a few utterances, in both directions.
    const noise = 2 * Math.sqrt(sum(changes.map((each) => each ** 2)));
    return {
      name: '  Like for like',
      value: `${describe(now)}, and the other release ${describe(then)}: ${change.toFixed(1)} ± ${noise.toFixed(1)} more`,
      target: { text: 'no worse', met: (counts === 'right' ? -change : change) < ROUNDING },
    };
  };
}

function score(locale: Locale): Figure[] {
  const code = LANGUAGE_OF[locale];
  const measures: Measure[] = [
    { name: 'Phrases given the right intent', labels: ({ heldOut }) => heldOut, counts: 'right' },
    { name: 'Phrases made costly', labels: ({ heldOut }) => heldOut, counts: 'costly' },
    { name: 'Traps made costly', labels: ({ traps }) => traps, counts: 'costly' },
  ];
  if (CHATTER) {
    const chatter = new Map(linesOf(join(CHATTER, `${code}.txt`)).map((line) => [line, []]));
    measures.push({ name: 'Unrelated requests that act', labels: () => chatter, counts: 'costly' });
  }
  const ours = readRelease(join(__dirname, '../..'), locale);
  const other = OTHER_RELEASE ? readRelease(OTHER_RELEASE, locale) : undefined;
  const trained = trainings(ours);
  const compare = other && comparison(ours, trained, other);
  return [
    { name: `Samples (${code})`, value: samplesIn(ours) },
    ...(other ? [{ name: '  The other release', value: samplesIn(other) }] : []),
    ...measures.flatMap((measure) => {
      const labels = measure.labels(ours);
      const value = describe(tally(trained, labels, measure.counts, ours.isCostly));
      return [{ name: `${measure.name} (${code})`, value }, ...(compare ? [compare(measure)] : [])];
    }),
  ];
}

/** Scores a recogniser that guesses, trained on each language's model in the skill package. */
export function measure(): Promise<Figure[]> {
  return Promise.resolve(ONE_LOCALE_EACH.flatMap(score));
}
