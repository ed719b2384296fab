import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Gear } from '../../../games/expedition/state';
import { names } from '../names';
import { allOf, and, countFeminine } from '../words';

/** The signal words. */
export const SIGNALS: Readonly<Record<Warning, string>> = {
  smell: 'odeur',
  draft: "courant d'air",
  bats: 'chauves-souris',
};

export const THE_SIGNAL: Readonly<Record<Warning, string>> = {
  smell: "l'odeur",
  draft: "le courant d'air",
  bats: 'le bruit de chauves-souris',
};

const A_SIGNAL: Readonly<Record<Warning, string>> = {
  smell: 'une odeur',
  draft: "un courant d'air",
  bats: 'un bruit de chauves-souris',
};

export const HAZARDS: Readonly<Record<Warning, string>> = {
  smell: 'un Wumpus',
  draft: 'un gouffre',
  bats: 'des chauves-souris',
};

export const torches = (amount: number): string => countFeminine(amount, 'torche');
export const starCount = (amount: number): string => countFeminine(amount, 'étoile');

export const theGear = (gear: Gear): string => `la ${names.gear[gear]}`;

const signals = ({ warnings }: CaveNote): string => and(warnings.map((kind) => A_SIGNAL[kind]));

/** What was sensed in a cave, to follow its number: "était calme", "avait une odeur". */
export function sensedIn(note: CaveNote): string {
  if (note.waterfall) return 'a une cascade';
  const sensed = note.warnings.length === 0 ? 'était calme' : `avait ${signals(note)}`;
  return note.stale ? `${sensed}, mais reste à flairer depuis votre tir` : sensed;
}

/** A cave with what was sensed there: "la grotte 3, qui était calme". */
export const clueIn = (note: CaveNote): string => `la grotte ${note.cave}, qui ${sensedIn(note)}`;

/** Several caves, with those that gave the same warnings together. */
export function cluesIn(notes: readonly CaveNote[]): string {
  const [first] = notes;
  const areAlike =
    first?.warnings.length && notes.every((note) => signals(note) === signals(first));
  if (areAlike) return `${allOf(notes.map(({ cave }) => cave))}, où il y avait ${signals(first)}`;
  return notes.map(clueIn).join(', et ');
}

export const GEAR_USES: Readonly<Record<Gear, string>> = {
  arrow: 'Une flèche de rechange pardonne un tir raté.',
  stone: "Une pierre, lancée dans une grotte voisine, révèle ce qui s'y trouve.",
  rope: "Une corde vous sauve d'un gouffre.",
  torch: "Une torche, c'est une vie de plus.",
};
