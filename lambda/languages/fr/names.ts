import type { Names } from '../names';

const DEPTHS = [
  'le Paillasson',
  'le Cellier',
  'les Combles',
  'la Cour des comptes',
  'les Grandes Eaux',
  'la Loge du concierge',
  'les Jumeaux',
  "l'Abîme",
  'le Capharnaüm',
  'la Chambre à coucher',
];

export const names: Names = {
  games: {
    wumpus: 'La Chasse au Wumpus',
    labyrinth: 'Le Labyrinthe éternel',
    expedition: "L'Expédition",
    contest: 'Le Tournoi',
  },
  // None elides "de".
  hunters: { fox: 'Renard', owl: 'Hibou', badger: 'Blaireau', hare: 'Lièvre' },
  // All are masculine, and begin with a consonant.
  systems: {
    dodecahedron: 'dodécaèdre',
    mobius: 'ruban de Möbius',
    beads: 'collier de perles',
    torus: 'tore',
    dendrite: 'grand arbre',
    lattice: 'treillis à sens unique',
  },
  settings: {
    rows: 'Lignes',
    cols: 'Colonnes',
    interconnectivity: 'Raccourcis',
    otyughs: 'Otyughs',
    pits: 'Gouffres',
    thieves: 'Voleurs',
    beholders: 'Tyrannœils',
    treasure: 'Trésors',
    arrows: 'Flèches',
  },
  directions: { north: 'nord', east: 'est', south: 'sud', west: 'ouest' },
  places: { cave: 'grotte', tunnel: 'tunnel' },
  gems: {
    ruby: { one: 'rubis', many: 'rubis' },
    sapphire: { one: 'saphir', many: 'saphirs' },
    diamond: { one: 'diamant', many: 'diamants' },
  },
  landmarks: {
    well: 'le Puits',
    chapel: 'la Chapelle',
    forge: 'la Forge',
    library: 'la Bibliothèque',
    garden: 'le Jardin',
    throne: 'le Trône',
    kitchen: 'la Cuisine',
    gallery: 'la Galerie',
    organ: "l'Orgue",
    mirror: 'le Miroir',
    market: 'le Marché',
    ballroom: 'la Salle de bal',
  },
  // All are feminine.
  gear: { arrow: 'flèche de rechange', stone: 'pierre', rope: 'corde', torch: 'torche' },
  // Each begins with a consonant.
  things: {
    clock: 'pendule',
    piano: 'piano',
    rooster: 'coq',
    sheep: 'mouton',
    bicycle: 'vélo',
    dog: 'chien',
    drum: 'tambour',
    horse: 'cheval',
    turkey: 'dinde',
    cat: 'chat',
    spoon: 'cuillère',
  },
  // None tells the player's gender.
  ranks: {
    novice: 'Novice',
    torchbearer: 'Porte-flambeau',
    caver: 'Spéléologue',
    tracker: 'Fine Mouche',
    pathfinder: 'Guide des cavernes',
    master: "Oreille d'or",
    legend: 'Légende des profondeurs',
  },
  depth: (depth) => DEPTHS[depth - 1] ?? 'les Tréfonds',
};
