import type { Gear } from '../../games/expedition/state';
import type { Thing } from '../../games/expedition/things';
import type { Gem } from '../../games/labyrinth/state';
import type { Landmark } from '../../games/landmarks';
import type { CaveSystem } from '../../games/wumpus/systems';
import { feminine, inThe, masculine, neuter, the } from './words';
import type { Noun } from './words';

export const ARROW = masculine('Pfeil', 'Pfeile', 'Pfeilen');
export const BEHOLDER = masculine('Betrachter', 'Betrachter', 'Betrachtern');
export const CAVE = feminine('Höhle', 'Höhlen');
export const COLUMN = feminine('Spalte', 'Spalten');
export const CONTEST_WIN = masculine(
  'Sieg im Wettstreit',
  'Siege im Wettstreit',
  'Siegen im Wettstreit',
);
export const DAY = masculine('Tag', 'Tage', 'Tagen');
export const DUNGEON = neuter('Verlies', 'Verliese');
export const GEM = masculine('Edelstein', 'Edelsteine', 'Edelsteinen');
export const HEALTH = masculine('Lebenspunkt', 'Lebenspunkte', 'Lebenspunkten');
export const OTYUGH = masculine('Otyugh', 'Otyughs');
export const PIT = feminine('Grube', 'Gruben');
export const POINT = masculine('Punkt', 'Punkte', 'Punkten');
export const ROOST = neuter('Fledermausnest', 'Fledermausnester', 'Fledermausnestern');
export const ROW = feminine('Reihe', 'Reihen');
export const SHORTCUT = feminine('Abkürzung', 'Abkürzungen');
export const SPOON = masculine('Löffel', 'Löffel', 'Löffeln');
export const STAR = masculine('Stern', 'Sterne', 'Sternen');
export const START = masculine('Start');
export const STEP = masculine('Schritt', 'Schritte', 'Schritten');
export const THIEF = masculine('Dieb', 'Diebe', 'Dieben');
export const TORCH = feminine('Fackel', 'Fackeln');
export const TURN = masculine('Zug', 'Züge', 'Zügen');
export const WUMPUS = masculine('Wumpus', 'Wumpusse', 'Wumpussen');

export const GEM_NOUNS: Readonly<Record<Gem, Noun>> = {
  ruby: masculine('Rubin', 'Rubine', 'Rubinen'),
  sapphire: masculine('Saphir', 'Saphire', 'Saphiren'),
  diamond: masculine('Diamant', 'Diamanten', 'Diamanten', 'Diamanten'),
};

export const GEAR_NOUNS: Readonly<Record<Gear, Noun>> = {
  arrow: masculine('Ersatzpfeil', 'Ersatzpfeile', 'Ersatzpfeilen'),
  stone: masculine('Stein', 'Steine', 'Steinen'),
  rope: neuter('Seil', 'Seile', 'Seilen'),
  torch: TORCH,
};

export const THING_NOUNS: Readonly<Record<Thing, Noun>> = {
  clock: feminine('Uhr'),
  piano: neuter('Klavier'),
  rooster: masculine('Hahn'),
  sheep: neuter('Schaf'),
  bicycle: neuter('Fahrrad'),
  dog: masculine('Hund'),
  drum: feminine('Trommel'),
  horse: neuter('Pferd'),
  turkey: masculine('Truthahn'),
  cat: feminine('Katze'),
  spoon: SPOON,
};

export const SYSTEM_NOUNS: Readonly<Record<CaveSystem, Noun>> = {
  dodecahedron: neuter('Dodekaeder'),
  mobius: neuter('Möbiusband'),
  beads: feminine('Perlenkette'),
  torus: masculine('Torus'),
  dendrite: masculine('Dendrit', 'Dendriten', 'Dendriten', 'Dendriten'),
  lattice: neuter('Einbahngitter'),
};

export const LANDMARK_NOUNS: Readonly<Record<Landmark, Noun>> = {
  well: masculine('Brunnen'),
  chapel: feminine('Kapelle'),
  forge: feminine('Schmiede'),
  library: feminine('Bibliothek'),
  garden: masculine('Garten'),
  throne: masculine('Thron'),
  kitchen: feminine('Küche'),
  gallery: feminine('Galerie'),
  organ: feminine('Orgel'),
  mirror: masculine('Spiegel'),
  market: masculine('Markt'),
  ballroom: masculine('Ballsaal'),
};

/** One stands in a kitchen, but not in a well. */
const PREPOSITIONS: Partial<Record<Landmark, string>> = {
  well: 'vor',
  throne: 'vor',
  organ: 'vor',
  mirror: 'vor',
  market: 'auf',
};

export function atLandmark(landmark: Landmark): string {
  const [noun, preposition] = [LANDMARK_NOUNS[landmark], PREPOSITIONS[landmark]];
  return preposition ? `${preposition} ${the(noun, 'Dativ')}` : inThe(noun);
}
