import { isIntent, rowOf } from '../lambda/dialog/intents';
import { createDice, digest } from '../lambda/games/random';
import { expand } from './expand';
import { ROLES } from './roles';
import type { Padding } from './utterances';

// With no padding, "um" would be a sign of a remark, and "can you" of a request that isn't for the game.

const PADDED_PERCENT = 30;
/** Most of what is said in play. */
const MAIN_ORDERS = [
  'MoveIntent',
  'ShootIntent',
  'DirectionIntent',
  'RouteIntent',
  'ShootDirectionIntent',
];
/** A number or a direction alone is said most of all, and hundreds of remarks hold the same word. */
const BARE_COPIES = 20;

const isBare = (sample: string): boolean => /^({\w+} ?)+$/.test(sample);

interface Padder {
  /** The sample, or now and then a padded form to ship in its place. */
  readonly sometimes: (sample: string) => string;
  /** Padded forms to ship as well as the samples, which are given shortest first. */
  readonly copiesOf: (samples: readonly string[]) => string[];
}

/** A hesitation must never look like a yes, a farewell or a take-back. */
function mayBePadded(intent: string): boolean {
  if (!isIntent(intent) || ['AMAZON.FallbackIntent', 'UndoIntent'].includes(intent)) return false;
  return !['answer', 'session', 'saved-data'].includes(rowOf(intent).cost);
}

/** A padded form must not be another intent's sample, nor become one: "eh este" is not the east. */
export function createPadder(
  { any, leads, verbs }: Padding,
  intent: string,
  written: ReadonlySet<string>,
  directions: readonly string[],
): Padder {
  const isTaken = (sample: string): boolean =>
    ['{direction}', ...directions].some((word) => written.has(sample.replace('{direction}', word)));
  const forAny = expand(any);
  const forVerbs = [...forAny, ...expand(leads), ...expand(leads)];
  function padded(sample: string, nth: number): string[] {
    const pad = createDice(digest(sample) + nth).pick(verbs.test(sample) ? forVerbs : forAny);
    return [pad.replace('_', sample)].filter((each) => mayBePadded(intent) && !isTaken(each));
  }
  return {
    sometimes: (sample) =>
      digest(`${sample}?`) % 100 < PADDED_PERCENT ? (padded(sample, 0)[0] ?? sample) : sample,
    copiesOf(samples) {
      if (intent === ROLES.remark) return [];
      const withSlots = samples.filter((sample) => sample.includes('{'));
      const orders = MAIN_ORDERS.includes(intent)
        ? withSlots.filter((each) => verbs.test(each))
        : [];
      // So many of the shortest, so many times over.
      const copied = [
        ...[3, 3, 3, 12]
          .flatMap((count) => samples.slice(0, count))
          .filter((each) => each.includes('{')),
        ...Array.from({ length: BARE_COPIES }, () => samples.filter(isBare)).flat(),
        ...[40, 40].flatMap((count) => orders.slice(0, count)),
      ];
      return [...new Set(copied.flatMap((sample, at) => padded(sample, at + 1)))];
    },
  };
}
