import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Gear } from '../../../games/expedition/state';
import { names } from '../names';
import { and, each } from '../words';

/** The signal words. Said alone, "corriente" is "vulgar" in Mexico. */
export const SIGNALS: Readonly<Record<Warning, string>> = {
  smell: 'olor',
  draft: 'aire',
  bats: 'murciélagos',
};

export const HAZARDS: Readonly<Record<Warning, string>> = {
  smell: 'un Wumpus',
  draft: 'un pozo',
  bats: 'murciélagos',
};

/** Every piece of gear is feminine. */
export const theGear = (gear: Gear): string => `la ${names.gear[gear]}`;

/** "Con murciélagos" would say that they roost there. */
export const SENSED_AS: Readonly<Record<Warning, string>> = {
  ...SIGNALS,
  draft: 'corriente',
  bats: 'ruido de murciélagos',
};

/** As verbs, since "con corriente" would be electrified. */
const NOTICED: Readonly<Record<Warning, string>> = {
  smell: 'olía',
  draft: 'había corriente',
  bats: 'oíste murciélagos',
};

const signals = ({ warnings }: CaveNote): string =>
  `donde ${and(warnings.map((kind) => NOTICED[kind]))}`;

const UNSNIFFED = 'sin olfatear desde que lo heriste';

/** What was sensed in a cave, to follow its number: "sin avisos", "donde olía y había corriente". */
export function sensedIn(note: CaveNote): string {
  if (note.waterfall) return 'con cascada';
  const sensed = note.warnings.length === 0 ? 'sin avisos' : signals(note);
  return note.stale ? `${sensed}, pero ${UNSNIFFED}` : sensed;
}

/** A cave and what was sensed there: "la 3, sin avisos", "la 4, donde olía". */
export function clueIn(note: CaveNote): string {
  const isStaleQuiet = note.stale && !note.waterfall && note.warnings.length === 0;
  return `la ${note.cave}, ${isStaleQuiet ? UNSNIFFED : sensedIn({ ...note, stale: false })}`;
}

/** Several caves, with those that gave the same warnings together: "la 4 y la 9, donde olía". */
export function cluesIn(notes: readonly CaveNote[]): string {
  const [first] = notes;
  const areAlike =
    first?.warnings.length && notes.every((note) => signals(note) === signals(first));
  if (areAlike) return `${and(each(notes.map(({ cave }) => cave)))}, ${signals(first)}`;
  return notes.map(clueIn).join(', y ');
}

export const GEAR_USES: Readonly<Record<Gear, string>> = {
  arrow: 'Una flecha extra te perdona un fallo.',
  stone: 'Una piedra, lanzada a una cueva vecina, te dice qué hay.',
  rope: 'Una cuerda te salva de un pozo.',
  torch: 'Una antorcha es una vida más.',
};
