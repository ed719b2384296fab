import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Gear } from '../../../games/expedition/state';
import type { Thing } from '../../../games/expedition/things';
import { names } from '../names';
import { A_SIGNAL } from '../signals';
import { allOf, and, countFeminine } from '../words';

export const THE_SIGNAL: Readonly<Record<Warning, string>> = {
  smell: "l'odeur",
  draft: "le courant d'air",
  bats: 'le bruit de chauves-souris',
};

export const HAZARDS: Readonly<Record<Warning, string>> = {
  smell: 'un Wumpus',
  draft: 'un gouffre',
  bats: 'des chauves-souris',
};

export const torches = (amount: number): string => countFeminine(amount, 'torche');
export const starCount = (amount: number): string => countFeminine(amount, 'étoile');

export const theGear = (gear: Gear): string => `la ${names.gear[gear]}`;

const FEMININE: Partial<Record<Thing, true>> = { clock: true, turkey: true, spoon: true };

export const theThing = (thing: Thing): string =>
  `${FEMININE[thing] ? 'la' : 'le'} ${names.things[thing]}`;

export const theirThing = (thing: Thing): string =>
  `${FEMININE[thing] ? 'sa' : 'son'} ${names.things[thing]}`;

/** All are masculine, and none elides its article. The turkey's "glouglou" would suggest water. */
export const NOISES: Readonly<Record<Thing, string>> = {
  clock: 'tic-tac',
  piano: 'pianotage',
  rooster: 'cocorico',
  sheep: 'bêlement',
  bicycle: 'dring-dring',
  dog: 'jappement',
  drum: 'rataplan',
  horse: 'hennissement',
  turkey: 'gloussement',
  cat: 'ronron',
  spoon: 'cliquetis',
};

/** All that was sensed in a cave: "l'odeur", "le tic-tac". */
export const signalsIn = ({ warnings, thing }: CaveNote): string[] => [
  ...warnings.map((kind) => THE_SIGNAL[kind]),
  ...(thing ? [`le ${NOISES[thing]}`] : []),
];

/** The same as news: "une odeur et un tic-tac". */
export const someSignals = ({ warnings, thing }: CaveNote): string =>
  and([...warnings.map((kind) => A_SIGNAL[kind]), ...(thing ? [`un ${NOISES[thing]}`] : [])]);

/** What was sensed in a cave, to follow its number: "était calme", "avait une odeur". */
export function sensedIn(note: CaveNote): string {
  if (note.waterfall) return 'a une cascade';
  const signals = someSignals(note);
  if (note.faded) {
    const rest = signals === '' ? '' : `${signals}, ainsi qu'`;
    return `avait ${rest}une odeur, ${note.stale ? 'peut-être périmée' : 'dissipée depuis'}`;
  }
  const sensed = signals === '' ? 'était calme' : `avait ${signals}`;
  return note.stale ? `${sensed}, mais reste à flairer depuis votre tir` : sensed;
}

/** A cave with what it still tells: "la grotte 3, qui était calme". */
export function clueIn(note: CaveNote): string {
  const hasAired = note.faded && !note.stale && !note.waterfall && someSignals(note) === '';
  return `la grotte ${note.cave}, ${hasAired ? 'redevenue calme' : `qui ${sensedIn(note)}`}`;
}

/** Several caves, with those that gave the same warnings together. */
export function cluesIn(notes: readonly CaveNote[]): string {
  const [first] = notes;
  const areAlike =
    first &&
    someSignals(first) !== '' &&
    notes.every((note) => someSignals(note) === someSignals(first));
  if (areAlike)
    return `${allOf(notes.map(({ cave }) => cave))}, où il y avait ${someSignals(first)}`;
  return notes.map(clueIn).join(', et ');
}

export const GEAR_USES: Readonly<Record<Gear, string>> = {
  arrow: 'Une flèche de rechange pardonne un tir raté.',
  stone: "Une pierre, lancée dans une grotte voisine, révèle ce qui s'y trouve.",
  rope: "Une corde vous sauve d'un gouffre.",
  torch: "Une torche, c'est une vie de plus.",
};
