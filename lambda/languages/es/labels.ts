import type { Landmark } from '../../games/landmarks';
import type { Icon } from '../../screen/artwork';
import type { LabyrinthCell, Search } from '../../screen/picture';
import { labelsFrom, thingLabels } from '../labels';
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
  draft: 'Corriente de aire',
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
  'thing-heard': 'Algo robado cerca',
  hard: 'El descenso difícil',
  miss: 'Un tiro fallado',
  ...thingLabels(names),
  ...names.hunters,
};

const SEARCHES: Readonly<Record<Search['status'], string>> = {
  sought: 'aún falta',
  heard: 'se oye aquí',
  rescued: '¡a salvo!',
  left: 'se queda atrás',
};

const COUNTED: Partial<Record<Icon, { one: string; many: string }>> = {
  arrow: NOUNS.arrow,
  torch: NOUNS.torch,
  star: NOUNS.star,
  spoon: { one: 'cuchara', many: 'cucharas' },
  ...names.gems,
};

const LOSSES = { eaten: '¡Te comió!', fell: '¡Al pozo!', 'out-of-arrows': 'Sin flechas' };

const PLACES: Readonly<Record<LabyrinthCell['kind'], string>> = {
  cave: 'Cueva',
  tunnel: 'Túnel',
  unknown: 'Un lugar',
  edge: 'Paso por el borde hacia el lugar',
};

const LANDMARKS = Object.fromEntries(
  Object.entries(names.landmarks).map(([landmark, name]) => [
    landmark,
    name.replace(/^(el|la) /, ''),
  ]),
) as Record<Landmark, string>;

const placeName = (kind: string, landmark: Landmark | null): string =>
  capital(landmark === null ? kind : names.landmarks[landmark]);

export const labels = labelsFrom({
  games: names.games,
  icons: ICONS,
  landmarks: LANDMARKS,
  several(icon, count) {
    const noun = COUNTED[icon];
    return `${count} ${(count === 1 ? noun?.one : noun?.many) ?? ICONS[icon]}`;
  },
  key: { safe: 'cuevas seguras', suspect: 'cuevas de riesgo' },
  nothingHere: 'Todo tranquilo',
  health: (health) => `Vida ${health}`,
  beholderHealth: (health) => `Contemplador: vida ${health}`,
  search: ({ thing, status }) => `${ICONS[thing]}: ${SEARCHES[status]}`,
  secondStar: (isClean) => (isClean ? 'Sin ayuda ni azar' : 'Sin segunda estrella'),
  claims: (isOdd, above) =>
    `Su cueva es ${isOdd ? 'impar' : 'par'} o mayor que ${above}, pero no ambas cosas`,
  calls: (above, below) =>
    `Su cueva es ${[above && `mayor que ${above}`, below && `menor que ${below}`].filter(Boolean).join(' y ')}`,
  replaces: (left) => `dejas la ${left === 'arrow' ? NOUNS.arrow.one : names.gear[left]}`,
  score: (score) => `Botín: ${score}`,
  answers: {
    yes: 'Sí',
    no: 'No',
    cancel: 'Cancelar',
    undo: 'Deshacer',
    explore: 'Explorar',
    keep: 'No cambiar',
    aim: 'Disparar',
    pass: 'Pasar',
    throw: 'Lanzar',
    arrow: 'Flecha extra',
    stone: 'Piedra',
    rope: 'Cuerda',
    torch: 'Antorcha',
  },
  moveTo: (cave) => `Ir a la cueva ${cave}`,
  go: (direction) => `Ir al ${names.directions[direction]}`,

  cave: (cave) => `Cueva ${cave}`,
  place: (kind, landmark) => placeName(names.places[kind], landmark),
  combat: '¡Combate!',
  endings: {
    wumpus: { ...LOSSES, won: '¡Lo cazaste!', 'shot-self': '¡Tu propia flecha!' },
    labyrinth: { ...LOSSES, won: '¡Lo lograste!', slain: '¡Te venció!' },
    expedition: { ...LOSSES, cleared: '¡Superado!' },
  },
  system: (system) => capital(theSystem(system)),
  depth: (depth) => `Nivel ${depth}, ${names.depth(depth)}`,
  gridPlace: (row, col) => `Fila ${row}, columna ${col}`,

  round: (round, rounds) => `Ronda ${round} de ${rounds}`,
  turnOf: (hunter) => `Turno de ${names.hunters[hunter]}`,
  winner: (hunter) => `¡Gana ${names.hunters[hunter]}!`,
  theEnd: 'Fin',
  tie: '¡Empate!',
  helped: 'con ayuda',

  gridCell: ({ kind, landmark, row, col }) =>
    `${placeName(PLACES[kind], landmark)} en la fila ${row}, columna ${col}`,
  statuses: { here: 'estás aquí', visited: 'ya estuviste', seen: 'sin explorar' },
  directions: names.directions,
  knownExits: (exits) => `Salidas conocidas: ${exits}.`,
});
