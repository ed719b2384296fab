import type { DungeonView } from '../dialog/labyrinth/state';
import { chartedExits, here, placeAt } from '../games/labyrinth/chart';
import type { Place } from '../games/labyrinth/chart';
import {
  bitOf,
  colOf,
  crossesEdge,
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  rowOf,
} from '../games/labyrinth/grid';
import type { Direction } from '../games/labyrinth/grid';
import { scoreOf } from '../games/labyrinth/state';
import type { Known } from '../games/labyrinth/state';
import type { Icon } from './artwork';
import { curveBetween, towards } from './geometry';
import { iconsWhere, markersOf } from './markers';
import type { DungeonCell, DungeonPanel, Link, Picture, Point, Trail, Window } from './picture';

/** From one location to the next. */
const PITCH = 100;
/** From the outermost locations to the picture's edge, with room for passages that wrap. */
const MARGIN = 90;
/** How far a passage runs when its other end isn't drawn, and where its mouth is pressed. */
const STUB = 66;
const MOUTH = 78;

const bearingTo = (direction: Direction): number => 90 * DIRECTIONS.indexOf(direction);

/** The part of the dungeon that is drawn. */
interface Frame extends Window {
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
  return {
    rows,
    cols,
    indexes: Array.from(
      { length: rows * cols },
      (_, at) => (top + Math.floor(at / cols)) * settings.cols + left + (at % cols),
    ),
    centreOf: (index) => ({
      x: MARGIN + PITCH * (colOf(settings, index) - left),
      y: MARGIN + PITCH * (rowOf(settings, index) - top),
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

function marksOf(known: Known, place: Place): Icon[] {
  const { index, otyugh, smell, stale } = place;
  const isHere = index === known.position;
  const isAlive = known.outcome === null || known.outcome === 'won';
  return [
    ...iconsWhere({
      pit: place.pit,
      otyugh: otyugh === 'healthy',
      'injured-otyugh': otyugh === 'injured',
      'dead-otyugh': otyugh === 'dead',
      thief: place.thief,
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

const openExits = (known: Known): readonly Direction[] =>
  known.outcome === null ? here(known).exits : [];

function cellOf(known: Known, index: number, centre: Point): DungeonCell {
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
  };
}

/** A neighbour across the edge may be out of sight, so the passage's mouth can be pressed too. */
function edgeCells(known: Known, player: Point): DungeonCell[] {
  const { settings, position } = known;
  return openExits(known)
    .filter((way) => crossesEdge(settings, position, way))
    .map((way) => ({
      ...cellOf(known, neighbour(settings, position, way), towards(player, bearingTo(way), MOUTH)),
      kind: 'edge',
      id: -1 - DIRECTIONS.indexOf(way),
      marks: [],
    }));
}

function linksOf(known: Known, cells: readonly DungeonCell[]): Link[] {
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
function trailsOf({ known, aim }: DungeonView, player: Point): Trail[] {
  const shot = known.lastShot?.from === known.position ? known.lastShot : null;
  const direction = (aim ?? shot)?.direction ?? null;
  if (direction === null) return [];
  const length = crossesEdge(known.settings, known.position, direction) ? MARGIN : PITCH;
  const end = towards(player, bearingTo(direction), length);
  return [{ kind: aim === null ? 'flight' : 'aim', ...curveBetween(player, end) }];
}

const NOT_LISTED: readonly Icon[] = ['player', 'skull', 'arrow'];

function panelOf(known: Known): DungeonPanel {
  const { settings, position, health, arrows, treasure, outcome } = known;
  const place = here(known);
  return {
    game: 'labyrinth',
    place: place.kind,
    row: rowOf(settings, position) + 1,
    col: colOf(settings, position) + 1,
    health,
    arrows,
    treasure,
    score: scoreOf(treasure),
    here: [
      ...marksOf(known, place).filter((mark) => !NOT_LISTED.includes(mark)),
      ...Array<Icon>(place.arrows).fill('arrow'),
    ],
    beholderHealth: known.combat?.beholderHealth ?? null,
    outcome,
  };
}

export function dungeonPicture(view: DungeonView, window: Window = view.known.settings): Picture {
  const { known } = view;
  const { rows, cols, indexes, centreOf } = frameOf(known, window);
  const player = centreOf(known.position);
  const cells = indexes
    .filter((index) => seenExits(known, index).length > 0)
    .map((index) => cellOf(known, index, centreOf(index)));
  const links = linksOf(known, cells);
  return {
    width: 2 * MARGIN + PITCH * (cols - 1),
    height: 2 * MARGIN + PITCH * (rows - 1),
    player,
    cells: [...cells, ...edgeCells(known, player)],
    links,
    trails: trailsOf(view, player),
    markers: markersOf(cells, links),
    captions: [],
    panel: panelOf(known),
  };
}
