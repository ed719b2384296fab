import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Gear } from '../../../games/expedition/state';
import type { Thing } from '../../../games/expedition/things';
import { names } from '../names';
import { and, count } from '../words';

/** The signal words. */
export const SIGNALS: Readonly<Record<Warning, string>> = {
  smell: 'smell',
  draft: 'draft',
  bats: 'bats',
};

export const HAZARDS: Readonly<Record<Warning, string>> = {
  smell: 'a Wumpus',
  draft: 'a pit',
  bats: 'bats',
};

export const torches = (amount: number): string => count(amount, 'torch', 'torches');

export const theGear = (gear: Gear): string => `the ${names.gear[gear]}`;

export const theThing = (thing: Thing): string => `the ${names.things[thing]}`;

export const NOISES: Readonly<Record<Thing, string>> = {
  clock: 'ticking',
  piano: 'plinking',
  rooster: 'crowing',
  sheep: 'bleating',
  bicycle: 'ringing',
  dog: 'barking',
  drum: 'drumming',
  horse: 'neighing',
  turkey: 'gobbling',
  cat: 'purring',
  spoon: 'clinking',
};

/** "The bats in 4" would say that they roost there. */
const sensation = (kind: Warning): string => (kind === 'bats' ? 'sound of bats' : SIGNALS[kind]);

/** All that was sensed in a cave: "smell", "ticking". */
export const signalsIn = ({ warnings, thing }: CaveNote): string[] => [
  ...warnings.map(sensation),
  ...(thing ? [NOISES[thing]] : []),
];

const signals = (note: CaveNote): string => signalsIn(note).join(' and the ');

/** The same with articles: "a smell and ticking". */
export const someSignals = ({ warnings, thing }: CaveNote): string =>
  and([...warnings.map((kind) => `a ${sensation(kind)}`), ...(thing ? [NOISES[thing]] : [])]);

/** What was sensed in a cave, to follow its number: "was quiet", "had a smell and a draft". */
export function sensedIn(note: CaveNote): string {
  if (note.waterfall) return 'has a waterfall';
  if (note.faded) {
    const rest = signalsIn(note).length > 0 ? `${someSignals(note)}, and ` : '';
    return `had ${rest}a smell, which ${note.stale ? 'may be out of date' : 'has gone'}`;
  }
  const sensed = signalsIn(note).length === 0 ? 'was quiet' : `had ${someSignals(note)}`;
  return note.stale ? `${sensed}, but needs sniffing again` : sensed;
}

/** A cave by what was sensed there: "quiet cave 3", "the draft in 4". */
export function clueIn(note: CaveNote): string {
  if (note.waterfall) return `the waterfall in ${note.cave}`;
  if (signalsIn(note).length > 0) return `the ${signals(note)} in ${note.cave}`;
  if (!note.stale) return `${note.faded ? 'now quiet' : 'quiet'} cave ${note.cave}`;
  return note.faded ? `the old smell in ${note.cave}` : `once quiet cave ${note.cave}`;
}

/** Several caves, with those that gave the same warnings together: "the smell in 4 and 9". */
export function cluesIn(notes: readonly CaveNote[]): string {
  const [first] = notes;
  const areAlike =
    first && signals(first) !== '' && notes.every((note) => signals(note) === signals(first));
  if (areAlike) return `the ${signals(first)} in ${and(notes.map(({ cave }) => cave))}`;
  return notes.map(clueIn).join(', and ');
}

export const GEAR_USES: Readonly<Record<Gear, string>> = {
  arrow: 'A spare arrow forgives one miss.',
  stone: "A stone, thrown next door, tells you what's there.",
  rope: 'A rope saves you from one pit.',
  torch: 'A torch is one more life.',
};
