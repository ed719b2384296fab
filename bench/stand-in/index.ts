import { join, resolve } from 'node:path';
import type { IntentName } from '../../lambda/dialog/intents';
import { LANGUAGE_OF, ONE_LOCALE_EACH } from '../../lambda/languages/locales';
import type { LanguageCode } from '../../lambda/languages/locales';
import type { Figure } from '../figure';
import { linesOf } from '../phrases/tables';
import { train } from './classifier';
import { readRelease } from './release';
import type { Labels, Release } from './release';

/** With three, a model differs from itself by up to 0.7 points. */
const SEEDS = Number(process.env.SEEDS ?? 8);
/** A folder with en.txt and the like, which have a request on each line that isn't for the game. */
const CHATTER = process.env.CHATTER;
/** Another checkout, such as the last release's, to score beside this one. */
const OTHER_RELEASE = process.env.OTHER_RELEASE && resolve(process.env.OTHER_RELEASE);
/** With other seeds, and this checkout as the other release, the differences are luck alone. */
const OTHER_FIRST_SEED = Number(process.env.OTHER_FIRST_SEED ?? 0);

// prettier-ignore
const HARMLESS: readonly IntentName[] = [
  'RemarkIntent', 'AMAZON.FallbackIntent', 'BanterIntent', 'DeclineIntent', 'GuessIntent',
  'QuestionIntent', 'CaveIntent', 'WaitIntent',
];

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
  readonly labels: (release: Release, code: LanguageCode) => Labels;
  readonly counts: 'right' | 'costly';
}

/** For each utterance, the share of the trainings in which it counts. */
function tally(
  trained: readonly Classify[],
  labels: Labels,
  counts: Measure['counts'],
  isCostly: Release['isCostly'],
): number[] {
  return [...labels].map(([utterance, meant]) => {
    const counted = trained.filter((classify) => {
      const heard = classify(utterance);
      const isRight = meant.some((each) => each === heard || each === SERVES_AS[heard]);
      return counts === 'right' ? isRight : !isRight && isCostly(heard);
    });
    return counted.length / trained.length;
  });
}

const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

const percent = (shares: readonly number[]): string =>
  `${((100 * sum(shares)) / shares.length).toFixed(1)}%`;

const samplesIn = ({ model }: Release): string => {
  const sizes = (model.intents ?? []).map(({ samples = [] }) => samples.length);
  return `${sum(sizes)}, at most ${Math.max(...sizes)} an intent`;
};

const trainings = ({ model, pack }: Release, first: number): Classify[] =>
  Array.from({ length: SEEDS }, (_, at) => train(model, pack, first + at));

const sharedWith = (labels: Labels, others: Labels): Labels =>
  new Map([...labels].filter(([utterance]) => others.has(utterance)));

/** A dash is for words that must not act. */
function unseenPhrases(code: LanguageCode): Labels {
  const rows = linesOf(join(__dirname, 'phrases', `${code}.tsv`)).slice(1);
  return new Map(
    rows.map((row) => {
      const [utterance = '', meant = ''] = row.split('\t');
      return [utterance, meant === '-' ? HARMLESS : meant.split('|')];
    }),
  );
}

const chatter = (folder: string, code: LanguageCode): Labels =>
  new Map(linesOf(join(folder, `${code}.txt`)).map((line) => [line, []]));

const MEASURES: readonly Measure[] = [
  {
    name: 'Unseen phrases given the right intent',
    labels: (_, code) => unseenPhrases(code),
    counts: 'right',
  },
  {
    name: 'Unseen phrases made costly',
    labels: (_, code) => unseenPhrases(code),
    counts: 'costly',
  },
  { name: 'Phrases given the right intent', labels: ({ heldOut }) => heldOut, counts: 'right' },
  { name: 'Phrases made costly', labels: ({ heldOut }) => heldOut, counts: 'costly' },
  { name: 'Traps made costly', labels: ({ traps }) => traps, counts: 'costly' },
  ...(CHATTER
    ? [
        {
          name: 'Unrelated requests that act',
          labels: (_, code) => chatter(CHATTER, code),
          counts: 'costly',
        } satisfies Measure,
      ]
    : []),
];

/** For one measure, each utterance's share here, and in the other release if there is one. */
interface Scored {
  readonly now: readonly number[];
  readonly then: readonly number[];
}

/**
 * Both models meet the utterances that both releases list, each with its own labels. An intent
 * costs what it did in the other release, if it was there, so that only the models differ.
 */
function score(ours: Release, other: Release | null, code: LanguageCode): Scored[] {
  const trained = trainings(ours, 0);
  const otherTrained = other ? trainings(other, OTHER_FIRST_SEED) : [];
  const isCostly = (intent: string): boolean =>
    (other?.model.intents?.some(({ name }) => name === intent) ? other : ours).isCostly(intent);
  return MEASURES.map(({ labels, counts }) => {
    const [here, there] = [labels(ours, code), labels(other ?? ours, code)];
    return {
      now: tally(trained, sharedWith(here, there), counts, isCostly),
      then: other ? tally(otherTrained, sharedWith(there, here), counts, isCostly) : [],
    };
  });
}

const describe = ({ now, then }: Scored): string =>
  `${percent(now)} of ${now.length}${then.length > 0 ? `, and the other release ${percent(then)}` : ''}`;

/** Scores a recogniser that guesses, trained on each language's model in the skill package. */
export function measure(): Promise<Figure[]> {
  const languages = ONE_LOCALE_EACH.map((locale) => {
    const code = LANGUAGE_OF[locale];
    const ours = readRelease(join(__dirname, '../..'), locale);
    const other = OTHER_RELEASE ? readRelease(OTHER_RELEASE, locale) : null;
    return { code, samples: samplesIn(ours), scores: score(ours, other, code) };
  });
  const figures = MEASURES.flatMap(({ name, counts }, at): Figure[] => {
    const each = languages.map(({ code, scores }) => ({ code, ...(scores[at] as Scored) }));
    const all = { now: each.flatMap(({ now }) => now), then: each.flatMap(({ then }) => then) };
    const rise = sum(all.now) - sum(all.then);
    const target = { text: 'no worse', met: (counts === 'right' ? -rise : rise) < ROUNDING };
    return [
      { name, value: describe(all), ...(OTHER_RELEASE && { target }) },
      ...each.map((scored) => ({ name: `  ${scored.code}`, value: describe(scored) })),
    ];
  });
  const sizes = languages.map(({ code, samples }) => ({
    name: `Samples (${code})`,
    value: samples,
  }));
  return Promise.resolve([...sizes, ...figures]);
}
