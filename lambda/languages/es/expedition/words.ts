import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Counts } from '../../../games/levels/plan';
import type { Gear } from '../../../games/expedition/state';
import type { Thing } from '../../../games/expedition/things';
import { names } from '../names';
import { and, count, each, NOUNS, to } from '../words';

export const HAZARDS: Readonly<Record<Warning, string>> = {
  smell: 'un Wumpus',
  draft: 'un pozo',
  bats: 'murciélagos',
};

export const hazardsIn = ({ wumpuses, pits, bats }: Counts): string =>
  and([
    count(wumpuses, NOUNS.wumpus),
    ...(pits > 0 ? [count(pits, NOUNS.pit)] : []),
    ...(bats > 0 ? [count(bats, NOUNS.roost)] : []),
  ]);

/** Every piece of gear is feminine. */
export const theGear = (gear: Gear): string => `la ${names.gear[gear]}`;

type SomeThings = Partial<Record<Thing, true>>;
const FEMININE: SomeThings = { sheep: true, bicycle: true, spoon: true };
const ANIMALS: SomeThings = {
  rooster: true,
  sheep: true,
  dog: true,
  horse: true,
  turkey: true,
  cat: true,
};

export const theThing = (thing: Thing): string =>
  `${FEMININE[thing] ? 'la' : 'el'} ${names.things[thing]}`;

/** As a verb's object, where an animal takes "a": "el reloj", "al gallo". */
export const thingAsObject = (thing: Thing): string =>
  ANIMALS[thing] ? to(theThing(thing)) : theThing(thing);

/** Every noise is masculine. The turkey's "gluglú" would sound like water. */
export const NOISES: Readonly<Record<Thing, string>> = {
  clock: 'tictac',
  piano: 'acorde',
  rooster: 'quiquiriquí',
  sheep: 'balido',
  bicycle: 'timbre',
  dog: 'ladrido',
  drum: 'redoble',
  horse: 'relincho',
  turkey: 'graznido',
  cat: 'ronroneo',
  spoon: 'tintineo',
};

/** As verbs, since "con corriente" would be electrified. */
const NOTICED: Readonly<Record<Warning, string>> = {
  smell: 'olía',
  draft: 'había corriente',
  bats: 'oíste murciélagos',
};

export const THE_WARNING: Readonly<Record<Warning, string>> = {
  smell: 'el olor',
  draft: 'la corriente',
  bats: 'el ruido de murciélagos',
};

/** All that was sensed in a cave: "el olor", "el tictac". */
export const signalsIn = ({ warnings, thing }: CaveNote): string[] => [
  ...warnings.map((kind) => THE_WARNING[kind]),
  ...(thing ? [`el ${NOISES[thing]}`] : []),
];

const noticed = ({ warnings, thing }: CaveNote): string[] => [
  ...warnings.map((kind) => NOTICED[kind]),
  ...(thing ? [`sonaba un ${NOISES[thing]}`] : []),
];

const signals = (note: CaveNote): string => `donde ${and(noticed(note))}`;

const UNSNIFFED = 'sin olfatear desde que lo heriste';

/** What was sensed in a cave, to follow its number: "sin avisos", "donde olía y había corriente". */
export function sensedIn(note: CaveNote): string {
  if (note.waterfall) return 'con cascada';
  if (note.faded) {
    const smell = `había un olor que ${note.stale ? 'quizá ya no esté' : 'ya se fue'}`;
    return `donde ${and([...noticed(note), smell])}`;
  }
  const sensed = noticed(note).length === 0 ? 'sin avisos' : signals(note);
  return note.stale ? `${sensed}, pero ${UNSNIFFED}` : sensed;
}

/** A cave and what was sensed there: "la 3, sin avisos", "la 4, donde olía". */
export function clueIn(note: CaveNote): string {
  if (note.waterfall) return `la ${note.cave}, con cascada`;
  if (noticed(note).length > 0) return `la ${note.cave}, ${signals(note)}`;
  if (!note.stale) return `la ${note.cave}, ${note.faded ? 'ya sin avisos' : 'sin avisos'}`;
  return `la ${note.cave}, ${note.faded ? 'donde olía antes' : UNSNIFFED}`;
}

/** Several caves, with those that gave the same warnings together: "la 4 y la 9, donde olía". */
export function cluesIn(notes: readonly CaveNote[]): string {
  const [first] = notes;
  const areAlike =
    first && noticed(first).length > 0 && notes.every((note) => signals(note) === signals(first));
  if (areAlike) return `${and(each(notes.map(({ cave }) => cave)))}, ${signals(first)}`;
  return notes.map(clueIn).join(', y ');
}

export const GEAR_USES: Readonly<Record<Gear, string>> = {
  arrow: 'Una flecha extra te perdona un fallo.',
  stone: 'Una piedra, lanzada a una cueva vecina, te dice qué hay.',
  rope: 'Una cuerda te salva de un pozo.',
  torch: 'Una antorcha es una vida más.',
};
