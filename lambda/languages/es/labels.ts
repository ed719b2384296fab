import type { Landmark } from '../../games/landmarks';
import type { Icon } from '../../screen/artwork';
import type {
  Cell,
  ExpeditionPanel,
  LabyrinthCell,
  LabyrinthPanel,
  WumpusPanel,
} from '../../screen/picture';
import type { Labels } from '../labels';
import { capital } from '../text';
import { names, theSystem } from './names';
import { NOUNS } from './words';

const ICONS: Readonly<Record<Icon, string>> = {
  player: 'Tú',
  skull: 'Tus restos',
  wumpus: 'El Wumpus',
  'dead-wumpus': 'El Wumpus, cazado',
  pit: 'Un pozo',
  bats: 'Murciélagos',
  squeak: 'Murciélagos cerca',
  smell: 'Olor a Wumpus',
  'strong-smell': 'Olor fuerte',
  'faint-smell': 'Olor leve',
  'old-smell': 'Olor antiguo',
  draft: 'Corriente',
  arrow: 'Una flecha',
  ruby: 'Un rubí',
  sapphire: 'Un zafiro',
  diamond: 'Un diamante',
  otyugh: 'Un Otyugh',
  'injured-otyugh': 'Un Otyugh herido',
  'dead-otyugh': 'Un Otyugh muerto',
  thief: 'Un ladrón',
  beholder: 'El Contemplador',
  growl: 'Contemplador cerca',
  heart: 'Vida',
  start: 'El inicio',
  goal: 'La salida',
  waterfall: 'Una cascada',
  torch: 'Una antorcha',
  'spent-torch': 'Una antorcha gastada',
  rope: 'Una cuerda',
  stone: 'Una piedra',
  star: 'Una estrella',
  'lost-star': 'Una estrella sin ganar',
  safe: 'Segura',
  suspect: 'Sospechosa',
};

const COUNTED: Partial<Record<Icon, { one: string; many: string }>> = {
  arrow: NOUNS.arrow,
  torch: NOUNS.torch,
  star: NOUNS.star,
  ...names.gems,
};

const LOSSES = { eaten: '¡Te comió!', fell: '¡Al pozo!', 'out-of-arrows': 'Sin flechas' };

const WUMPUS_ENDINGS: Readonly<Record<NonNullable<WumpusPanel['outcome']>, string>> = {
  ...LOSSES,
  won: '¡Lo cazaste!',
  'shot-self': '¡Te diste!',
};

const LABYRINTH_ENDINGS: Readonly<Record<NonNullable<LabyrinthPanel['outcome']>, string>> = {
  ...LOSSES,
  won: '¡Lo lograste!',
  slain: '¡Te venció!',
};

const EXPEDITION_ENDINGS: Readonly<Record<NonNullable<ExpeditionPanel['outcome']>, string>> = {
  ...LOSSES,
  cleared: '¡Superado!',
};

const PLACES: Readonly<Record<LabyrinthCell['kind'], string>> = {
  cave: 'Cueva',
  tunnel: 'Túnel',
  unknown: 'Un lugar',
  edge: 'Paso por el borde hacia el lugar',
};

const STATUSES: Readonly<Record<Cell['status'], string>> = {
  here: 'estás aquí',
  visited: 'ya estuviste',
  seen: 'sin explorar',
};

const LANDMARKS = Object.fromEntries(
  Object.entries(names.landmarks).map(([landmark, name]) => [
    landmark,
    name.replace(/^(el|la) /, ''),
  ]),
) as Record<Landmark, string>;

const placeName = (kind: string, landmark: Landmark | null): string =>
  capital(landmark === null ? kind : names.landmarks[landmark]);

function describe(cell: Cell): string {
  const name =
    cell.kind === 'numbered'
      ? `Cueva ${cell.id}`
      : `${placeName(PLACES[cell.kind], cell.landmark)} en la fila ${cell.row}, columna ${cell.col}`;
  const marks = cell.marks.filter((mark) => mark !== 'player').map((mark) => ` ${ICONS[mark]}.`);
  const ways = cell.exits.map((exit) => (typeof exit === 'number' ? exit : names.directions[exit]));
  const exits = ways.length > 0 ? ` Salidas conocidas: ${ways.join(', ')}.` : '';
  return `${name}, ${STATUSES[cell.status]}.${marks.join('')}${exits}`;
}

export const labels: Labels = {
  title: ({ game }) => names.games[game],
  icons: ICONS,
  landmarks: LANDMARKS,
  several(icon, count) {
    const noun = COUNTED[icon];
    return `${count} ${(count === 1 ? noun?.one : noun?.many) ?? ICONS[icon]}`;
  },
  headline(panel) {
    switch (panel.game) {
      case 'wumpus':
        return panel.outcome === null ? `Cueva ${panel.cave}` : WUMPUS_ENDINGS[panel.outcome];
      case 'expedition':
        return panel.outcome === null ? `Cueva ${panel.cave}` : EXPEDITION_ENDINGS[panel.outcome];
      case 'labyrinth':
        if (panel.outcome !== null) return LABYRINTH_ENDINGS[panel.outcome];
        if (panel.beholderHealth !== null) return '¡Combate!';
        return placeName(names.places[panel.place], panel.landmark);
    }
  },
  whereabouts(panel) {
    switch (panel.game) {
      case 'wumpus':
        return capital(theSystem(panel.system));
      case 'expedition':
        return `Nivel ${panel.depth}, ${names.depth(panel.depth)}`;
      case 'labyrinth':
        return `Fila ${panel.row}, columna ${panel.col}`;
    }
  },
  key: { safe: 'cuevas seguras', suspect: 'cuevas de riesgo' },
  nothingHere: 'Todo tranquilo',
  health: (health) => `Vida ${health}`,
  beholderHealth: (health) => `Contemplador: vida ${health}`,
  par: (explored, par) => `Exploradas ${explored}, objetivo ${par}`,
  score: (score) => `Botín: ${score}`,
  answers: {
    yes: 'Sí',
    no: 'No',
    cancel: 'Cancelar',
    aim: 'Disparar',
    throw: 'Lanzar',
    arrow: 'Flecha extra',
    stone: 'Piedra',
    rope: 'Cuerda',
    torch: 'Antorcha',
  },
  press: (press) =>
    press.kind === 'move'
      ? `Ir a la cueva ${press.cave}`
      : `Ir al ${names.directions[press.direction]}`,
  cell: describe,
};
