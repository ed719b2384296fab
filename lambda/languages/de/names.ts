import type { Names } from '../names';
import { GEAR_NOUNS, GEM_NOUNS, LANDMARK_NOUNS, SYSTEM_NOUNS, THING_NOUNS } from './nouns';
import { the } from './words';
import type { Noun } from './words';

const DEPTHS = [
  'die Türschwelle',
  'der Kohlenkeller',
  'das Gebälk',
  'die Rechenstube',
  'die Wasserfälle',
  'der Ausguck',
  'die Zwillinge',
  'die Schlucht',
  'die Rumpelkammer',
  'das Schlafgemach',
];

export function named<Id extends string>(
  nouns: Readonly<Record<Id, Noun>>,
  nameOf = (noun: Noun): string => noun.one,
): Record<Id, string> {
  const entries = Object.entries<Noun>(nouns).map(([id, noun]) => [id, nameOf(noun)]);
  return Object.fromEntries(entries) as Record<Id, string>;
}

export const names: Names = {
  games: {
    wumpus: 'Wumpus-Jagd',
    labyrinth: 'Ewiges Labyrinth',
    expedition: 'Die Expedition',
    contest: 'Der Wettstreit',
  },
  // "Dachs" would sound like "Fuchs" and "sechs", and "Eule" like "Höhle".
  hunters: { fox: 'Fuchs', owl: 'Kauz', badger: 'Grimbart', hare: 'Hase' },
  systems: named(SYSTEM_NOUNS),
  settings: {
    rows: 'Reihen',
    cols: 'Spalten',
    interconnectivity: 'Abkürzungen',
    otyughs: 'Otyughs',
    pits: 'Gruben',
    thieves: 'Diebe',
    beholders: 'Betrachter',
    treasure: 'Schätze',
    arrows: 'Pfeile',
  },
  directions: { north: 'Norden', east: 'Osten', south: 'Süden', west: 'Westen' },
  places: { cave: 'Höhle', tunnel: 'Gang' },
  gems: GEM_NOUNS,
  landmarks: named(LANDMARK_NOUNS, (noun) => the(noun, 'Nominativ')),
  gear: named(GEAR_NOUNS),
  things: named(THING_NOUNS),
  ranks: {
    novice: 'Grünschnabel',
    torchbearer: 'Fackellicht',
    caver: 'Grottenolm',
    tracker: 'Spürnase',
    pathfinder: 'Höhlenfuchs',
    master: 'Goldenes Ohr',
    legend: 'Legende der Tiefe',
  },
  depth: (depth) => DEPTHS[depth - 1] ?? 'die Unterwelt',
};
