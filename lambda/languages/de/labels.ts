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
};

const COUNTED: Partial<Record<Icon, { one: string; many: string }>> = {
  arrow: ARROW,
  torch: TORCH,
  star: STAR,
  ...names.gems,
};

const WUMPUS_ENDINGS: Readonly<Record<NonNullable<WumpusPanel['outcome']>, string>> = {
  won: 'Erlegt!',
  eaten: 'Gefressen!',
  fell: 'Abgestürzt!',
  'shot-self': 'Eigentor!',
  'out-of-arrows': 'Köcher leer',
};

const LABYRINTH_ENDINGS: Readonly<Record<NonNullable<LabyrinthPanel['outcome']>, string>> = {
  won: 'Entkommen!',
  eaten: 'Gefressen!',
  fell: 'Abgestürzt!',
  slain: 'Besiegt!',
};

const EXPEDITION_ENDINGS: Readonly<Record<NonNullable<ExpeditionPanel['outcome']>, string>> = {
  cleared: 'Geschafft!',
  eaten: 'Gefressen!',
  fell: 'Abgestürzt!',
  'out-of-arrows': 'Köcher leer',
};

const PLACES: Readonly<Record<LabyrinthCell['kind'], string>> = {
  cave: 'Höhle',
  tunnel: 'Gang',
  unknown: 'Unbekannter Ort',
  edge: 'Weg über den Rand zum Ort',
};

const placeName = (kind: string, landmark: Landmark | null): string =>
  landmark === null ? kind : capital(names.landmarks[landmark]);

function describe(cell: Cell): string {
  const name =
    cell.kind === 'numbered'
      ? `Höhle ${cell.id}`
      : `${placeName(PLACES[cell.kind], cell.landmark)} in Reihe ${cell.row}, Spalte ${cell.col}`;
  const status = { here: 'du bist hier', visited: 'besucht', seen: 'unerforscht' }[cell.status];
  const marks = cell.marks.filter((mark) => mark !== 'player').map((mark) => ` ${ICONS[mark]}.`);
  const ways = cell.exits.map((exit) => (typeof exit === 'number' ? exit : names.directions[exit]));
  const exits = ways.length > 0 ? ` Bekannte Wege: ${ways.join(', ')}.` : '';
  return `${name}, ${status}.${marks.join('')}${exits}`;
}

export const labels: Labels = {
  title: ({ game }) => names.games[game],
  icons: ICONS,
  landmarks: named(LANDMARK_NOUNS),
  several: (icon, count) =>
    `${count} ${(count === 1 ? COUNTED[icon]?.one : COUNTED[icon]?.many) ?? ICONS[icon]}`,
  headline(panel) {
    switch (panel.game) {
      case 'wumpus':
        return panel.outcome === null ? `Höhle ${panel.cave}` : WUMPUS_ENDINGS[panel.outcome];
      case 'expedition':
        return panel.outcome === null ? `Höhle ${panel.cave}` : EXPEDITION_ENDINGS[panel.outcome];
      case 'labyrinth':
        if (panel.outcome !== null) return LABYRINTH_ENDINGS[panel.outcome];
        if (panel.beholderHealth !== null) return 'Kampf!';
        return placeName(names.places[panel.place], panel.landmark);
    }
  },
  whereabouts(panel) {
    switch (panel.game) {
      case 'wumpus':
        return names.systems[panel.system];
      case 'expedition':
        return `Ebene ${panel.depth}, ${names.depth(panel.depth)}`;
      case 'labyrinth':
        return `Reihe ${panel.row}, Spalte ${panel.col}`;
    }
  },
  key: { safe: 'zeigt sichere Höhlen', suspect: 'zeigt riskante Höhlen' },
  nothingHere: 'Alles ruhig',
  health: (health) => `Leben ${health}`,
  beholderHealth: (health) => `Betrachter: Leben ${health}`,
  par: (explored, par) => `Erkundet ${explored}, Vorgabe ${par}`,
  score: (score) => `Schatzwert ${score}`,
  answers: {
    yes: 'Ja',
    no: 'Nein',
    cancel: 'Abbrechen',
    aim: 'Schießen',
    throw: 'Werfen',
    arrow: 'Ersatzpfeil',
    stone: 'Stein',
    rope: 'Seil',
    torch: 'Fackel',
  },
  press: (press) =>
    press.kind === 'move'
      ? `Geh in Höhle ${press.cave}`
      : `Geh nach ${names.directions[press.direction]}`,
  cell: describe,
};
