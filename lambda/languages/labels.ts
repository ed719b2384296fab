import type { GameName, Hunter } from '../dialog/state';
import type { Gear, Riddle } from '../games/expedition/state';
import type { Thing } from '../games/expedition/things';
import type { Direction } from '../games/labyrinth/grid';
import type { Landmark } from '../games/landmarks';
import type { CaveSystem } from '../games/wumpus/systems';
import type { Icon } from '../screen/artwork';
import type {
  Button,
  Cell,
  ContestPanel,
  LabyrinthCell,
  LabyrinthPanel,
  Panel,
  Press,
  Search,
  SoloPanel,
} from '../screen/picture';
import type { Names } from './names';
import { capital } from './text';

type Endings = {
  readonly [Each in SoloPanel as Each['game']]: Readonly<
    Record<NonNullable<Each['outcome']>, string>
  >;
};

/** The words that screens show, as plain text. */
export interface LabelWords {
  readonly games: Readonly<Record<GameName, string>>;
  readonly icons: Readonly<Record<Icon, string>>;
  /** One short word each, to fit under a cave. */
  readonly landmarks: Readonly<Record<Landmark, string>>;
  /** So many of one thing, such as "2 arrows". */
  several(icon: Icon, count: number): string;
  /** What the notebook's marks mean. */
  readonly key: Readonly<Partial<Record<Icon, string>>>;
  readonly nothingHere: string;
  health(health: number): string;
  beholderHealth(health: number): string;
  search(search: Search): string;
  /** Whether the star for no help and no guess is still there. */
  secondStar(isClean: boolean): string;
  /** The Old Wumpus's two claims, of which one is true. */
  claims(isOdd: boolean, above: number): string;
  /** What his calls have said so far. At least one limit is given. */
  calls(above: number | null, below: number | null): string;
  /** Under a piece of gear, in about 15 letters: what a full pack would give up for it. */
  replaces(left: Gear): string;
  score(score: number): string;
  readonly answers: Readonly<Record<Button, string>>;
  moveTo(cave: number): string;
  go(direction: Direction): string;

  cave(cave: number): string;
  place(kind: LabyrinthPanel['place'], landmark: Landmark | null): string;
  readonly combat: string;
  readonly endings: Endings;
  system(system: CaveSystem): string;
  depth(depth: number): string;
  gridPlace(row: number, col: number): string;

  round(round: number, rounds: number): string;
  turnOf(hunter: Hunter): string;
  winner(hunter: Hunter): string;
  readonly tie: string;
  readonly theEnd: string;
  /** Under the name of a hunter who has help. */
  readonly helped: string;

  /** The rest are for a screen reader. */
  gridCell(cell: LabyrinthCell): string;
  readonly statuses: Readonly<Record<Cell['status'], string>>;
  readonly directions: Readonly<Record<Direction, string>>;
  knownExits(exits: string): string;
}

/** The same, with the choice among them that every language makes alike. */
export interface Labels extends LabelWords {
  /** The game's name, or the hard descent's. */
  title(panel: Panel): string;
  /** Where the player is, whose turn it is, or how the game ended. */
  headline(panel: Panel): string;
  /** The cave system, the depth, the round, or the place on the dungeon's grid. */
  whereabouts(panel: Panel): string;
  riddle(riddle: Riddle): string;
  press(press: Press): string;
  /** All that the map shows of a cell, for a screen reader. */
  cell(cell: Cell): string;
}

function contestHeadline(words: LabelWords, { phase, seats }: ContestPanel): string {
  const [first, second] = seats.filter(({ isUp }) => isUp);
  if (!first || second) return words.tie;
  if (phase === 'next-round') return words.endings.wumpus.won;
  return phase === 'finished' ? words.winner(first.hunter) : words.turnOf(first.hunter);
}

function headline(words: LabelWords, panel: Panel): string {
  switch (panel.game) {
    case 'contest':
      return contestHeadline(words, panel);
    case 'wumpus':
      return panel.outcome ? words.endings.wumpus[panel.outcome] : words.cave(panel.cave);
    case 'expedition':
      if (panel.outcome && panel.isTheEnd) return words.theEnd;
      return panel.outcome ? words.endings.expedition[panel.outcome] : words.cave(panel.cave);
    case 'labyrinth':
      if (panel.outcome) return words.endings.labyrinth[panel.outcome];
      return panel.beholderHealth === null
        ? words.place(panel.place, panel.landmark)
        : words.combat;
  }
}

function whereabouts(words: LabelWords, panel: Panel): string {
  switch (panel.game) {
    case 'wumpus':
      return words.system(panel.system);
    case 'expedition':
      return words.depth(panel.depth);
    case 'contest':
      return words.round(panel.round, panel.rounds);
    case 'labyrinth':
      return words.gridPlace(panel.row, panel.col);
  }
}

function describeCell(words: LabelWords, cell: Cell): string {
  const name = cell.kind === 'numbered' ? words.cave(cell.id) : words.gridCell(cell);
  const ways = cell.exits.map((exit) => (typeof exit === 'number' ? exit : words.directions[exit]));
  return [
    `${name}, ${words.statuses[cell.status]}.`,
    ...cell.marks.filter((mark) => mark !== 'player').map((mark) => `${words.icons[mark]}.`),
    ...(ways.length > 0 ? [words.knownExits(ways.join(', '))] : []),
  ].join(' ');
}

function riddleIn(words: LabelWords, riddle: Riddle): string {
  if (riddle.kind === 'claims') return words.claims(riddle.isOdd, riddle.above);
  const { above, below } = riddle;
  return words.calls(above > 0 ? above : null, below);
}

export const thingLabels = ({ things }: Names): Record<Thing, string> =>
  Object.fromEntries(
    Object.entries(things).map(([thing, name]) => [thing, capital(name)]),
  ) as Record<Thing, string>;

function title(words: LabelWords, panel: Panel): string {
  switch (panel.game) {
    case 'wumpus':
    case 'labyrinth':
    case 'contest':
      return words.games[panel.game];
    case 'expedition':
      return panel.hard ? words.icons.hard : words.games.expedition;
  }
}

export function labelsFrom(words: LabelWords): Labels {
  return {
    ...words,
    title: (panel) => title(words, panel),
    headline: (panel) => headline(words, panel),
    whereabouts: (panel) => whereabouts(words, panel),
    riddle: (riddle) => riddleIn(words, riddle),
    press(press) {
      if (press.kind === 'go') return words.go(press.direction);
      return press.kind === 'move' ? words.moveTo(press.cave) : words.cave(press.cave);
    },
    cell: (cell) => describeCell(words, cell),
  };
}
