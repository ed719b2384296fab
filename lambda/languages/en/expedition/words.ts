import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Gear } from '../../../games/expedition/state';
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

/** "The bats in 4" would say that they roost there. */
const sensation = (kind: Warning): string => (kind === 'bats' ? 'sound of bats' : SIGNALS[kind]);

const signals = ({ warnings }: CaveNote): string => warnings.map(sensation).join(' and the ');

/** What was sensed in a cave, to follow its number: "was quiet", "had a smell and a draft". */
export function sensedIn(note: CaveNote): string {
  if (note.waterfall) return 'has a waterfall';
  const heard = note.warnings.map((kind) => `a ${sensation(kind)}`);
  const sensed = heard.length === 0 ? 'was quiet' : `had ${and(heard)}`;
  return note.stale ? `${sensed}, but needs sniffing again` : sensed;
}

/** A cave by what was sensed there: "quiet cave 3", "the draft in 4". */
export function clueIn(note: CaveNote): string {
  if (note.waterfall) return `the waterfall in ${note.cave}`;
  if (note.warnings.length > 0) return `the ${signals(note)} in ${note.cave}`;
  return note.stale ? `once quiet cave ${note.cave}` : `quiet cave ${note.cave}`;
}

/** Several caves, with those that gave the same warnings together: "the smell in 4 and 9". */
export function cluesIn(notes: readonly CaveNote[]): string {
  const [first] = notes;
  const areAlike =
    first?.warnings.length && notes.every((note) => signals(note) === signals(first));
  if (areAlike) return `the ${signals(first)} in ${and(notes.map(({ cave }) => cave))}`;
  return notes.map(clueIn).join(', and ');
}

export const GEAR_USES: Readonly<Record<Gear, string>> = {
  arrow: 'A spare arrow forgives one miss.',
  stone: "A stone, thrown next door, tells you what's there.",
  rope: 'A rope saves you from one pit.',
  torch: 'A torch is one more life.',
};
