import type { CaveSystem } from '../../games/wumpus/systems';
import type { Names } from '../names';

const DEPTHS = [
  'el Zaguán',
  'la Bodega',
  'el Desván',
  'la Contaduría',
  'las Cascadas',
  'la Garita',
  'los Mellizos',
  'el Abismo',
  'el Escondrijo',
  'la Alcoba',
];

export const names: Names = {
  games: {
    wumpus: 'Cacería del Wumpus',
    labyrinth: 'Laberinto Eterno',
    expedition: 'La Expedición',
    contest: 'El Torneo',
  },
  // "Búho" would sound like "uno".
  hunters: { fox: 'Zorro', owl: 'Lechuza', badger: 'Tejón', hare: 'Liebre' },
  systems: {
    dodecahedron: 'dodecaedro',
    mobius: 'cinta de Moebius',
    beads: 'collar de cuentas',
    torus: 'toroide',
    dendrite: 'dendrita',
    lattice: 'red de sentido único',
  },
  settings: {
    rows: 'Filas',
    cols: 'Columnas',
    interconnectivity: 'Atajos',
    otyughs: 'Otyughs',
    pits: 'Pozos',
    thieves: 'Ladrones',
    beholders: 'Contempladores',
    treasure: 'Tesoro',
    arrows: 'Flechas',
  },
  directions: { north: 'norte', east: 'este', south: 'sur', west: 'oeste' },
  places: { cave: 'cueva', tunnel: 'túnel' },
  gems: {
    ruby: { one: 'rubí', many: 'rubíes' },
    sapphire: { one: 'zafiro', many: 'zafiros' },
    diamond: { one: 'diamante', many: 'diamantes' },
  },
  landmarks: {
    // A well is a "pozo", and so is a pit.
    well: 'la Fuente',
    chapel: 'la Capilla',
    forge: 'la Fragua',
    library: 'la Biblioteca',
    garden: 'el Jardín',
    throne: 'el Trono',
    kitchen: 'la Cocina',
    gallery: 'la Galería',
    organ: 'el Órgano',
    mirror: 'el Espejo',
    market: 'el Mercado',
    ballroom: 'el Salón',
  },
  gear: { arrow: 'flecha extra', stone: 'piedra', rope: 'cuerda', torch: 'antorcha' },
  things: {
    clock: 'reloj',
    piano: 'piano',
    rooster: 'gallo',
    sheep: 'oveja',
    bicycle: 'bicicleta',
    dog: 'perro',
    drum: 'tambor',
    horse: 'caballo',
    turkey: 'pavo',
    cat: 'gato',
    spoon: 'cuchara',
  },
  // Each suits a player of any gender.
  ranks: {
    novice: 'Principiante',
    torchbearer: 'Aprendiz',
    caver: 'Topo',
    tracker: 'Sabueso',
    pathfinder: 'Guía',
    master: 'Oído Maestro',
    legend: 'Leyenda del Abismo',
  },
  depth: (depth) => DEPTHS[depth - 1] ?? 'las Profundidades',
};

const FEMININE_SYSTEMS: Partial<Record<CaveSystem, true>> = {
  mobius: true,
  dendrite: true,
  lattice: true,
};

export const theSystem = (system: CaveSystem): string =>
  `${FEMININE_SYSTEMS[system] ? 'la' : 'el'} ${names.systems[system]}`;
