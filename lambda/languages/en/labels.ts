import type { CaveSystem } from '../../games/wumpus/systems';
import type { Icon } from '../../screen/artwork';
import type { Cell, DungeonCell, DungeonPanel, HuntPanel } from '../../screen/picture';
import type { Labels } from '../labels';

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
  safe: 'Safe',
  suspect: 'Suspect',
};

const COUNTED: Partial<Record<Icon, readonly [one: string, many: string]>> = {
  arrow: ['arrow', 'arrows'],
  ruby: ['ruby', 'rubies'],
  sapphire: ['sapphire', 'sapphires'],
  diamond: ['diamond', 'diamonds'],
};

const SYSTEMS: Readonly<Record<CaveSystem, string>> = {
  dodecahedron: 'The dodecahedron',
  mobius: 'The Möbius strip',
  beads: 'The string of beads',
  torus: 'The torus',
  dendrite: 'The dendrite',
  lattice: 'The one-way lattice',
};

const HUNT_ENDINGS: Readonly<Record<NonNullable<HuntPanel['outcome']>, string>> = {
  won: 'You got him!',
  eaten: 'Eaten!',
  fell: 'You fell!',
  'shot-self': 'Shot yourself!',
  'out-of-arrows': 'Out of arrows',
};

const DUNGEON_ENDINGS: Readonly<Record<NonNullable<DungeonPanel['outcome']>, string>> = {
  won: 'You made it!',
  eaten: 'Eaten!',
  fell: 'You fell!',
  slain: 'Slain!',
};

const PLACES: Readonly<Record<DungeonCell['kind'], string>> = {
  cave: 'Cave',
  tunnel: 'Tunnel',
  unknown: 'Somewhere',
  edge: 'Passage round the edge to the place',
};

function describe(cell: Cell): string {
  const name =
    cell.kind === 'numbered'
      ? `Cave ${cell.id}`
      : `${PLACES[cell.kind]} at row ${cell.row}, column ${cell.col}`;
  const status = { here: 'you are here', visited: 'visited', seen: 'unexplored' }[cell.status];
  const marks = cell.marks.filter((mark) => mark !== 'player').map((mark) => ` ${ICONS[mark]}.`);
  const exits = cell.exits.length > 0 ? ` Known exits: ${cell.exits.join(', ')}.` : '';
  return `${name}, ${status}.${marks.join('')}${exits}`;
}

export const ENGLISH_LABELS: Labels = {
  games: { wumpus: 'Hunt the Wumpus', labyrinth: 'Eternal Labyrinth' },
  icons: ICONS,
  several: (icon, count) => `${count} ${COUNTED[icon]?.[count === 1 ? 0 : 1] ?? ICONS[icon]}`,
  headline(panel) {
    if (panel.game === 'wumpus') {
      return panel.outcome === null ? `Cave ${panel.cave}` : HUNT_ENDINGS[panel.outcome];
    }
    if (panel.outcome !== null) return DUNGEON_ENDINGS[panel.outcome];
    return panel.beholderHealth === null ? `A ${panel.place}` : 'Combat!';
  },
  whereabouts: (panel) =>
    panel.game === 'wumpus' ? SYSTEMS[panel.system] : `Row ${panel.row}, column ${panel.col}`,
  key: { safe: 'marks safe caves', suspect: 'marks risky caves' },
  nothingHere: 'All is quiet',
  health: (health) => `Health ${health}`,
  beholderHealth: (health) => `Beholder: health ${health}`,
  score: (score) => `Treasure worth ${score}`,
  press: (press) =>
    press.kind === 'move' ? `Move to cave ${press.cave}` : `Go ${press.direction}`,
  cell: describe,
};
