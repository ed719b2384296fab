import type { Landmark } from '../../games/landmarks';
import type { Icon } from '../../screen/artwork';
import type { LabyrinthCell, Search } from '../../screen/picture';
import { labelsFrom, thingLabels } from '../labels';
import { capital } from '../text';
import { names } from './names';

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
  'thing-heard': 'Stolen thing nearby',
  hard: 'The hard descent',
  miss: 'A miss',
  ...thingLabels(names),
  ...names.hunters,
};

const SEARCHES: Readonly<Record<Search['status'], string>> = {
  sought: 'still missing',
  heard: 'heard here',
  rescued: 'rescued!',
  left: 'left behind',
};

const COUNTED: Partial<Record<Icon, { one: string; many: string }>> = {
  arrow: { one: 'arrow', many: 'arrows' },
  torch: { one: 'torch', many: 'torches' },
  star: { one: 'star', many: 'stars' },
  spoon: { one: 'spoon', many: 'spoons' },
  ...names.gems,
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

export const labels = labelsFrom({
  games: names.games,
  icons: ICONS,
  landmarks: LANDMARKS,
  several: (icon, count) =>
    `${count} ${COUNTED[icon]?.[count === 1 ? 'one' : 'many'] ?? ICONS[icon]}`,
  key: { safe: 'marks safe caves', suspect: 'marks risky caves' },
  nothingHere: 'All is quiet',
  health: (health) => `Health ${health}`,
  beholderHealth: (health) => `Beholder: health ${health}`,
  search: ({ thing, status }) => `${ICONS[thing]}: ${SEARCHES[status]}`,
  secondStar: (isClean) => (isClean ? 'No help, no guess' : 'Second star lost'),
  claims: (isOdd, above) => `His cave is ${isOdd ? 'odd' : 'even'} or above ${above}, but not both`,
  calls: (above, below) =>
    `His cave is ${[above && `above ${above}`, below && `below ${below}`].filter(Boolean).join(' and ')}`,
  replaces: (left) => `drops ${left === 'arrow' ? 'arrow' : names.gear[left]}`,
  score: (score) => `Treasure worth ${score}`,
  answers: {
    yes: 'Yes',
    no: 'No',
    cancel: 'Cancel',
    undo: 'Undo',
    explore: 'Explore',
    keep: 'Keep pack',
    aim: 'Shoot',
    pass: 'Pass',
    throw: 'Throw',
    arrow: 'Spare arrow',
    stone: 'Stone',
    rope: 'Rope',
    torch: 'Torch',
  },
  moveTo: (cave) => `Move to cave ${cave}`,
  go: (direction) => `Go ${names.directions[direction]}`,

  cave: (cave) => `Cave ${cave}`,
  place: (kind, landmark) => placeName(`A ${names.places[kind]}`, landmark),
  combat: 'Combat!',
  endings: {
    wumpus: {
      won: 'You got him!',
      eaten: 'Eaten!',
      fell: 'You fell!',
      'shot-self': 'Shot yourself!',
      'out-of-arrows': 'Out of arrows',
    },
    labyrinth: {
      won: 'You made it!',
      eaten: 'Eaten!',
      fell: 'You fell!',
      slain: 'Slain!',
    },
    expedition: {
      cleared: 'Cleared!',
      eaten: 'Eaten!',
      fell: 'You fell!',
      'out-of-arrows': 'Out of arrows',
    },
  },
  system: (system) => `The ${names.systems[system]}`,
  depth: (depth) => `Depth ${depth}, ${names.depth(depth)}`,
  gridPlace: (row, col) => `Row ${row}, column ${col}`,

  round: (round, rounds) => `Round ${round} of ${rounds}`,
  turnOf: (hunter) => `${names.hunters[hunter]}'s turn`,
  winner: (hunter) => `${names.hunters[hunter]} wins!`,
  theEnd: 'The End',
  tie: "It's a tie!",
  helped: 'with help',

  gridCell: ({ kind, landmark, row, col }) =>
    `${placeName(PLACES[kind], landmark)} at row ${row}, column ${col}`,
  statuses: { here: 'you are here', visited: 'visited', seen: 'unexplored' },
  directions: names.directions,
  knownExits: (exits) => `Known exits: ${exits}.`,
});
