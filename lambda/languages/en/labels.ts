import type { Landmark } from '../../games/landmarks';
import type { Icon } from '../../screen/artwork';
import type {
  Cell,
  LabyrinthCell,
  LabyrinthPanel,
  ExpeditionPanel,
  WumpusPanel,
} from '../../screen/picture';
import type { Labels } from '../labels';
import { names } from './names';
import { capital } from './words';

const ICONS: Readonly<Record<Icon, string>> = {
  player: 'You',
  skull: 'Your remains',
  wumpus: 'The Wumpus',
  'dead-wumpus': 'The Wumpus, slain',
  pit: 'A pit',
  bats: 'Bats',
  squeak: 'Bats nearby',
  smell: 'A Wumpus smell',
  'strong-smell': 'A strong smell',
  'faint-smell': 'A faint smell',
  'old-smell': 'An old smell',
  draft: 'A draft',
  arrow: 'An arrow',
  ruby: 'A ruby',
  sapphire: 'A sapphire',
  diamond: 'A diamond',
  otyugh: 'An Otyugh',
  'injured-otyugh': 'An injured Otyugh',
  'dead-otyugh': 'A dead Otyugh',
  thief: 'A thief',
  beholder: 'The Beholder',
  growl: 'Beholder nearby',
  heart: 'Health',
  start: 'The start',
  goal: 'The goal',
  waterfall: 'A waterfall',
  torch: 'A torch',
  'spent-torch': 'A spent torch',
  rope: 'A rope',
  stone: 'A stone',
  star: 'A star',
  'lost-star': 'A star not earned',
  safe: 'Safe',
  suspect: 'Suspect',
};

const COUNTED: Partial<Record<Icon, { one: string; many: string }>> = {
  arrow: { one: 'arrow', many: 'arrows' },
  torch: { one: 'torch', many: 'torches' },
  star: { one: 'star', many: 'stars' },
  ...names.gems,
};

const WUMPUS_ENDINGS: Readonly<Record<NonNullable<WumpusPanel['outcome']>, string>> = {
  won: 'You got him!',
  eaten: 'Eaten!',
  fell: 'You fell!',
  'shot-self': 'Shot yourself!',
  'out-of-arrows': 'Out of arrows',
};

const LABYRINTH_ENDINGS: Readonly<Record<NonNullable<LabyrinthPanel['outcome']>, string>> = {
  won: 'You made it!',
  eaten: 'Eaten!',
  fell: 'You fell!',
  slain: 'Slain!',
};

const EXPEDITION_ENDINGS: Readonly<Record<NonNullable<ExpeditionPanel['outcome']>, string>> = {
  cleared: 'Cleared!',
  eaten: 'Eaten!',
  fell: 'You fell!',
  'out-of-arrows': 'Out of arrows',
};

const PLACES: Readonly<Record<LabyrinthCell['kind'], string>> = {
  cave: 'Cave',
  tunnel: 'Tunnel',
  unknown: 'Somewhere',
  edge: 'Passage round the edge to the place',
};

const LANDMARKS = Object.fromEntries(
  Object.entries(names.landmarks).map(([landmark, name]) => [landmark, name.replace(/^the /, '')]),
) as Record<Landmark, string>;

const placeName = (kind: string, landmark: Landmark | null): string =>
  landmark === null ? kind : capital(names.landmarks[landmark]);

function describe(cell: Cell): string {
  const name =
    cell.kind === 'numbered'
      ? `Cave ${cell.id}`
      : `${placeName(PLACES[cell.kind], cell.landmark)} at row ${cell.row}, column ${cell.col}`;
  const status = { here: 'you are here', visited: 'visited', seen: 'unexplored' }[cell.status];
  const marks = cell.marks.filter((mark) => mark !== 'player').map((mark) => ` ${ICONS[mark]}.`);
  const ways = cell.exits.map((exit) => (typeof exit === 'number' ? exit : names.directions[exit]));
  const exits = ways.length > 0 ? ` Known exits: ${ways.join(', ')}.` : '';
  return `${name}, ${status}.${marks.join('')}${exits}`;
}

export const labels: Labels = {
  title: ({ game }) => names.games[game],
  icons: ICONS,
  landmarks: LANDMARKS,
  several: (icon, count) =>
    `${count} ${COUNTED[icon]?.[count === 1 ? 'one' : 'many'] ?? ICONS[icon]}`,
  headline(panel) {
    switch (panel.game) {
      case 'wumpus':
        return panel.outcome === null ? `Cave ${panel.cave}` : WUMPUS_ENDINGS[panel.outcome];
      case 'expedition':
        return panel.outcome === null ? `Cave ${panel.cave}` : EXPEDITION_ENDINGS[panel.outcome];
      case 'labyrinth':
        if (panel.outcome !== null) return LABYRINTH_ENDINGS[panel.outcome];
        if (panel.beholderHealth !== null) return 'Combat!';
        return placeName(`A ${names.places[panel.place]}`, panel.landmark);
    }
  },
  whereabouts(panel) {
    switch (panel.game) {
      case 'wumpus':
        return `The ${names.systems[panel.system]}`;
      case 'expedition':
        return `Depth ${panel.depth}, ${names.depth(panel.depth)}`;
      case 'labyrinth':
        return `Row ${panel.row}, column ${panel.col}`;
    }
  },
  key: { safe: 'marks safe caves', suspect: 'marks risky caves' },
  nothingHere: 'All is quiet',
  health: (health) => `Health ${health}`,
  beholderHealth: (health) => `Beholder: health ${health}`,
  par: (explored, par) => `Explored ${explored}, par ${par}`,
  score: (score) => `Treasure worth ${score}`,
  answers: {
    yes: 'Yes',
    no: 'No',
    cancel: 'Cancel',
    aim: 'Shoot',
    throw: 'Throw',
    arrow: 'Spare arrow',
    stone: 'Stone',
    rope: 'Rope',
    torch: 'Torch',
  },
  press: (press) =>
    press.kind === 'move'
      ? `Move to cave ${press.cave}`
      : `Go ${names.directions[press.direction]}`,
  cell: describe,
};
