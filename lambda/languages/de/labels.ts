import type { Landmark } from '../../games/landmarks';
import type { Icon } from '../../screen/artwork';
import type { LabyrinthCell, Search } from '../../screen/picture';
import { labelsFrom, thingLabels } from '../labels';
import { capital } from '../text';
import { named, names } from './names';
import { ARROW, LANDMARK_NOUNS, STAR, TORCH } from './nouns';

const ICONS: Readonly<Record<Icon, string>> = {
  player: 'Du',
  skull: 'Deine Überreste',
  wumpus: 'Der Wumpus',
  'dead-wumpus': 'Der Wumpus, erlegt',
  pit: 'Eine Grube',
  bats: 'Fledermäuse',
  squeak: 'Fledermäuse nebenan',
  smell: 'Geruch nach Wumpus',
  'strong-smell': 'Starker Geruch',
  'faint-smell': 'Schwacher Geruch',
  'old-smell': 'Alter Geruch',
  draft: 'Ein Luftzug',
  arrow: 'Ein Pfeil',
  ruby: 'Ein Rubin',
  sapphire: 'Ein Saphir',
  diamond: 'Ein Diamant',
  otyugh: 'Ein Otyugh',
  'injured-otyugh': 'Ein verwundeter Otyugh',
  'dead-otyugh': 'Ein toter Otyugh',
  thief: 'Ein Dieb',
  beholder: 'Der Betrachter',
  growl: 'Betrachter nebenan',
  heart: 'Leben',
  start: 'Der Start',
  goal: 'Der Ausgang',
  waterfall: 'Ein Wasserfall',
  torch: 'Eine Fackel',
  'spent-torch': 'Eine erloschene Fackel',
  rope: 'Ein Seil',
  stone: 'Ein Stein',
  star: 'Ein Stern',
  'lost-star': 'Ein verpasster Stern',
  safe: 'Sicher',
  suspect: 'Verdächtig',
  'thing-heard': 'Diebesgut nebenan',
  hard: 'Der schwere Abstieg',
  miss: 'Ein Fehlschuss',
  ...thingLabels(names),
  ...names.hunters,
};

const SEARCHES: Readonly<Record<Search['status'], string>> = {
  sought: 'fehlt noch',
  heard: 'zu hören',
  rescued: 'gerettet!',
  left: 'bleibt zurück',
};

const COUNTED: Partial<Record<Icon, { one: string; many: string }>> = {
  arrow: ARROW,
  torch: TORCH,
  star: STAR,
  spoon: { one: 'Löffel', many: 'Löffel' },
  ...names.gems,
};

const PLACES: Readonly<Record<LabyrinthCell['kind'], string>> = {
  cave: 'Höhle',
  tunnel: 'Gang',
  unknown: 'Unbekannter Ort',
  edge: 'Weg über den Rand zum Ort',
};

const placeName = (kind: string, landmark: Landmark | null): string =>
  landmark === null ? kind : capital(names.landmarks[landmark]);

export const labels = labelsFrom({
  games: names.games,
  icons: ICONS,
  landmarks: named(LANDMARK_NOUNS),
  several: (icon, count) =>
    `${count} ${(count === 1 ? COUNTED[icon]?.one : COUNTED[icon]?.many) ?? ICONS[icon]}`,
  key: { safe: 'zeigt sichere Höhlen', suspect: 'zeigt riskante Höhlen' },
  nothingHere: 'Alles ruhig',
  health: (health) => `Leben ${health}`,
  beholderHealth: (health) => `Betrachter: Leben ${health}`,
  search: ({ thing, status }) => `${ICONS[thing]}: ${SEARCHES[status]}`,
  secondStar: (isClean) => (isClean ? 'Ohne Hilfe und Raten' : 'Zweiter Stern verloren'),
  claims: (isOdd, above) =>
    `Seine Höhle: entweder ${isOdd ? 'ungerade' : 'gerade'} oder über ${above}, nicht beides`,
  calls: (above, below) =>
    `Seine Höhle liegt ${[above && `über ${above}`, below && `unter ${below}`].filter(Boolean).join(' und ')}`,
  replaces: (left) => `statt ${left === 'arrow' ? ARROW.one : names.gear[left]}`,
  score: (score) => `Schatzwert ${score}`,
  answers: {
    yes: 'Ja',
    no: 'Nein',
    cancel: 'Abbrechen',
    undo: 'Rückgängig',
    explore: 'Erkunden',
    keep: 'Behalten',
    aim: 'Schießen',
    pass: 'Passen',
    throw: 'Werfen',
    arrow: 'Ersatzpfeil',
    stone: 'Stein',
    rope: 'Seil',
    torch: 'Fackel',
  },
  moveTo: (cave) => `Geh in Höhle ${cave}`,
  go: (direction) => `Geh nach ${names.directions[direction]}`,

  cave: (cave) => `Höhle ${cave}`,
  place: (kind, landmark) => placeName(names.places[kind], landmark),
  combat: 'Kampf!',
  endings: {
    wumpus: {
      won: 'Erlegt!',
      eaten: 'Gefressen!',
      fell: 'Abgestürzt!',
      'shot-self': 'Eigentor!',
      'out-of-arrows': 'Köcher leer',
    },
    labyrinth: {
      won: 'Entkommen!',
      eaten: 'Gefressen!',
      fell: 'Abgestürzt!',
      slain: 'Verloren!',
    },
    expedition: {
      cleared: 'Geschafft!',
      eaten: 'Gefressen!',
      fell: 'Abgestürzt!',
      'out-of-arrows': 'Köcher leer',
    },
  },
  system: (system) => names.systems[system],
  depth: (depth) => `Ebene ${depth}, ${names.depth(depth)}`,
  gridPlace: (row, col) => `Reihe ${row}, Spalte ${col}`,

  round: (round, rounds) => `Runde ${round} von ${rounds}`,
  turnOf: (hunter) => `${names.hunters[hunter]} ist dran`,
  winner: (hunter) => `${names.hunters[hunter]} gewinnt!`,
  theEnd: 'Ende',
  tie: 'Unentschieden!',
  helped: 'mit Hilfe',

  gridCell: ({ kind, landmark, row, col }) =>
    `${placeName(PLACES[kind], landmark)} in Reihe ${row}, Spalte ${col}`,
  statuses: { here: 'du bist hier', visited: 'besucht', seen: 'unerforscht' },
  directions: names.directions,
  knownExits: (exits) => `Bekannte Wege: ${exits}.`,
});
