import type { LabyrinthView } from '../dialog/labyrinth/state';
import { chartedExits, here, placeAt } from '../games/labyrinth/chart';
import type { Place } from '../games/labyrinth/chart';
import type { Cell } from '../games/labyrinth/dungeon';
import {
  areaOf,
  bitOf,
  colOf,
  crossesEdge,
  DIRECTIONS,
  isTunnel,
  neighbour,
  OPPOSITE,
  rowOf,
} from '../games/labyrinth/grid';
import type { Direction } from '../games/labyrinth/grid';
import { landmarkAt } from '../games/labyrinth/landmarks';
import type { Revealed } from '../games/labyrinth/reveal';
import { BEHOLDER_HEALTH, healthOf, PLAYER_HEALTH, scoreOf } from '../games/labyrinth/state';
import type { Known } from '../games/labyrinth/state';
import type { Icon } from './artwork';
import { curveBetween, towards } from './geometry';
import { overviewOf } from './labyrinth-overview';
import { captionsOf } from './landmark-names';
import { iconsWhere, markersOf } from './markers';
import { CELL_SIZE } from './picture';
import type {
  LabyrinthCell,
  LabyrinthPanel,
  Link,
  Picture,
  PictureOptions,
  Point,
  Trail,
  Window,
} from './picture';

/** From one location to the next. */
const PITCH = 100;
/** From the outermost locations to the picture's edge. A passage that wraps is pressed there. */
const MARGIN = 90;
const WRAPPING_MARGIN = PITCH + CELL_SIZE / 2;
/** How far a passage runs when its other end isn't drawn. */
const STUB = 66;

const bearingTo = (direction: Direction): number => 90 * DIRECTIONS.indexOf(direction);

/** The part of the dungeon that is drawn. */
interface Frame extends Window {
  readonly margin: number;
  readonly indexes: readonly number[];
  readonly centreOf: (index: number) => Point;
}

function frameOf({ settings, position }: Known, window: Window): Frame {
  const rows = Math.min(window.rows, settings.rows);
  const cols = Math.min(window.cols, settings.cols);
  const first = (middle: number, shown: number, all: number): number =>
    Math.max(0, Math.min(middle - Math.floor(shown / 2), all - shown));
  const top = first(rowOf(settings, position), rows, settings.rows);
  const left = first(colOf(settings, position), cols, settings.cols);
  const margin = settings.wrapping ? WRAPPING_MARGIN : MARGIN;
  return {
    rows,
    cols,
    margin,
    indexes: Array.from(
      { length: rows * cols },
      (_, at) => (top + Math.floor(at / cols)) * settings.cols + left + (at % cols),
    ),
    centreOf: (index) => ({
      x: margin + PITCH * (colOf(settings, index) - left),
      y: margin + PITCH * (rowOf(settings, index) - top),
    }),
  };
}

/** The ways out that the player has seen from either end. */
const seenExits = (known: Known, index: number): Direction[] =>
  DIRECTIONS.filter(
    (way) =>
      (chartedExits(known, index) & bitOf(way)) !== 0 ||
      (chartedExits(known, neighbour(known.settings, index, way)) & bitOf(OPPOSITE[way])) !== 0,
  );

const dangerMarks = ({ pit, otyugh, thief }: Cell): Partial<Record<Icon, boolean>> => ({
  pit,
  otyugh: otyugh === 'healthy',
  'injured-otyugh': otyugh === 'injured',
  'dead-otyugh': otyugh === 'dead',
  thief,
});

function marksOf(known: Known, place: Place): Icon[] {
  const { index, smell, stale } = place;
  const isHere = index === known.position;
  const isAlive = known.outcome === null || known.outcome === 'won';
  return [
    ...iconsWhere({
      ...dangerMarks(place),
      beholder: isHere && (known.combat !== null || known.outcome === 'slain'),
      player: isHere && isAlive,
      skull: isHere && !isAlive,
      'strong-smell': !stale && smell === 'strong',
      'faint-smell': !stale && smell === 'faint',
      'old-smell': stale,
      draft: place.draft,
      growl: isHere && known.warnings.includes('beholder'),
      start: index === known.start,
      goal: index === known.end,
      arrow: place.arrows > 0,
    }),
    ...place.treasure,
  ];
}

/** Smells and drafts would only clutter a map that shows their causes. */
function revealedMarks(known: Known, { cells, end }: Revealed, index: number): Icon[] {
  const cell = cells[index];
  if (cell === undefined) return [];
  const isHere = index === known.position;
  return [
    ...iconsWhere({
      ...dangerMarks(cell),
      beholder: cell.beholder,
      player: isHere && known.outcome === 'won',
      skull: isHere && known.outcome !== 'won',
      start: index === known.start,
      goal: index === end,
      arrow: cell.arrows > 0,
    }),
    ...cell.treasure,
  ];
}

const openExits = (known: Known): readonly Direction[] =>
  known.outcome === null ? here(known).exits : [];

function cellOf(known: Known, index: number, centre: Point): LabyrinthCell {
  const { settings, position } = known;
  const place = placeAt(known, index);
  const direction = openExits(known).find((way) => neighbour(settings, position, way) === index);
  return {
    kind: place?.kind ?? 'unknown',
    id: index,
    ...centre,
    row: rowOf(settings, index) + 1,
    col: colOf(settings, index) + 1,
    status: index === position ? 'here' : place === null ? 'seen' : 'visited',
    press: direction === undefined ? null : { kind: 'go', direction },
    marks: place === null ? [] : marksOf(known, place),
    exits: seenExits(known, index),
    landmark: landmarkAt(known, index),
  };
}

function revealedCell(known: Known, revealed: Revealed, cell: LabyrinthCell): LabyrinthCell {
  const exits = revealed.cells[cell.id]?.exits ?? [];
  return {
    ...cell,
    kind: isTunnel(exits) ? 'tunnel' : 'cave',
    marks: revealedMarks(known, revealed, cell.id),
    exits,
    landmark: landmarkAt(revealed, cell.id),
  };
}

/** A neighbour across the edge may be out of sight, so the passage's mouth can be pressed too. */
function edgeCells(known: Known, player: Point): LabyrinthCell[] {
  const { settings, position } = known;
  return openExits(known)
    .filter((way) => crossesEdge(settings, position, way))
    .map((way) => ({
      ...cellOf(known, neighbour(settings, position, way), towards(player, bearingTo(way), PITCH)),
      kind: 'edge',
      id: -1 - DIRECTIONS.indexOf(way),
      marks: [],
      landmark: null,
    }));
}

function linksOf(known: Known, cells: readonly LabyrinthCell[]): Link[] {
  const { settings, position, outcome } = known;
  const drawn = new Set(cells.map(({ id }) => id));
  return cells.flatMap(({ id: from, x, y, exits }) =>
    exits.flatMap((way): Link[] => {
      const to = neighbour(settings, from, way);
      const wraps = crossesEdge(settings, from, way);
      const isWhole = !wraps && drawn.has(to);
      if (isWhole && to < from) return [];
      const end = towards({ x, y }, bearingTo(way), isWhole ? PITCH : STUB);
      const lit = outcome === null && (from === position || to === position);
      return [
        { from, to, kind: wraps ? 'wrapping' : 'two-way', lit, ...curveBetween({ x, y }, end) },
      ];
    }),
  );
}

/** Only the way that an arrow sets off is drawn: the player can't see where it goes. */
function trailsOf({ known, aim }: LabyrinthView, player: Point): Trail[] {
  const shot = known.lastShot?.from === known.position ? known.lastShot : null;
  const direction = (aim ?? shot)?.direction ?? null;
  if (direction === null) return [];
  const length = crossesEdge(known.settings, known.position, direction) ? MARGIN : PITCH;
  const end = towards(player, bearingTo(direction), length);
  return [{ kind: aim === null ? 'flight' : 'aim', ...curveBetween(player, end) }];
}

const NOT_LISTED: readonly Icon[] = ['player', 'skull', 'arrow'];

function panelOf(known: Known): LabyrinthPanel {
  const { settings, position, arrows, treasure, outcome } = known;
  const place = here(known);
  return {
    game: 'labyrinth',
    place: place.kind,
    landmark: landmarkAt(known, position),
    row: rowOf(settings, position) + 1,
    col: colOf(settings, position) + 1,
    health: healthOf(known),
    arrows,
    treasure,
    score: scoreOf(treasure),
    here: [
      ...marksOf(known, place).filter((mark) => !NOT_LISTED.includes(mark)),
      ...Array<Icon>(place.arrows).fill('arrow'),
    ],
    beholderHealth: known.combat?.beholderHealth ?? null,
    fullHealth: { player: PLAYER_HEALTH, beholder: BEHOLDER_HEALTH },
    outcome,
  };
}

export function labyrinthPicture(view: LabyrinthView, options: PictureOptions): Picture {
  const { known, revealed } = view;
  const { settings } = known;
  const { rows, cols, margin, indexes, centreOf } = frameOf(known, options.window ?? settings);
  const panel = panelOf(known);
  if (revealed && indexes.length < areaOf(settings)) {
    return { ...overviewOf(known, revealed), panel };
  }
  const player = centreOf(known.position);
  const cells = indexes
    .filter((index) => revealed || seenExits(known, index).length > 0)
    .map((index) => cellOf(known, index, centreOf(index)))
    .map((cell) => (revealed ? revealedCell(known, revealed, cell) : cell));
  const links = linksOf(known, cells);
  return {
    width: 2 * margin + PITCH * (cols - 1),
    height: 2 * margin + PITCH * (rows - 1),
    player,
    cells: [...cells, ...edgeCells(known, player)],
    links,
    trails: trailsOf(view, player),
    markers: markersOf(cells, links),
    captions: captionsOf(cells, options),
    panel,
  };
}
