import { isVisited } from '../games/labyrinth/chart';
import { isAlive } from '../games/labyrinth/dungeon';
import { colOf, crossesEdge, rowOf } from '../games/labyrinth/grid';
import type { Revealed, RevealedCell } from '../games/labyrinth/reveal';
import type { Known } from '../games/labyrinth/state';
import type { Colour, Icon, Shape } from './artwork';
import type { Marker, Picture, Point } from './picture';

/** The drawing's longer side, whatever the dungeon's size. */
const SIDE = 540;
/** Past so many, things are drawn as coloured squares, which take far fewer bytes than icons. */
const MOST_ICONS = 40;
const SMALLEST_ICON = 30;
/** A screen that is short of bytes leaves out whatever is translucent, and keeps the passages. */
const DETAIL = 0.95;

interface Thing {
  readonly icon: Icon;
  readonly colour: Colour;
  readonly isIn: (cell: RevealedCell) => boolean;
}

/** A location shows the first of these that it holds. */
const THINGS: readonly Thing[] = [
  { icon: 'pit', colour: 'sky', isIn: ({ pit }) => pit },
  { icon: 'otyugh', colour: 'moss', isIn: ({ otyugh }) => isAlive(otyugh) },
  { icon: 'beholder', colour: 'violet', isIn: ({ beholder }) => beholder },
  { icon: 'thief', colour: 'ash', isIn: ({ thief }) => thief },
  ...(['diamond', 'sapphire', 'ruby'] as const).map((gem): Thing => ({
    icon: gem,
    colour: 'blood',
    isIn: ({ treasure }) => treasure.includes(gem),
  })),
];

/** A straight line from `start`, so many units east or south. */
interface Stroke {
  readonly start: Point;
  length: number;
}

/** Each stroke starts from the end of the last, so that its numbers are short. */
function pathOf(strokes: readonly Stroke[], heading: 'h' | 'v'): string {
  let pen = { x: 0, y: 0 };
  const parts = strokes.map(({ start: { x, y }, length }, at) => {
    const part = at === 0 ? `M${x} ${y}` : `m${x - pen.x} ${y - pen.y}`;
    pen = heading === 'h' ? { x: x + length, y } : { x, y: y + length };
    return `${part}${heading}${length}`;
  });
  return parts.join('').replaceAll(' -', '-');
}

/** The whole of a revealed dungeon in a few long paths, for a screen too small for its caves. */
export function overviewOf(known: Known, { cells, end }: Revealed): Omit<Picture, 'panel'> {
  const { settings } = known;
  const { rows, cols } = settings;
  const pitch = 2 * Math.floor(SIDE / 2 / Math.max(rows, cols));
  const half = Math.round(pitch / 6);
  const centreOf = (index: number): Point => ({
    x: pitch * (colOf(settings, index) + 0.5),
    y: pitch * (rowOf(settings, index) + 0.5),
  });
  const byRow = cells.map((_, index) => index);
  const byColumn = byRow.map((at) => (at % rows) * cols + Math.floor(at / rows));

  // Passages in a line are one stroke. One that wraps runs on to the drawing's edge.
  const passages = (back: 'west' | 'north', on: 'east' | 'south', order: number[]): Stroke[] => {
    const strokes: Stroke[] = [];
    for (const index of order) {
      const [opensBack, opensOn] = [back, on].map((way) => cells[index]?.exits.includes(way));
      const wrapsBack = opensBack && crossesEdge(settings, index, back);
      if (wrapsBack || (opensOn && !opensBack)) {
        const { x, y } = centreOf(index);
        const lead = wrapsBack ? pitch / 2 : half;
        const start = back === 'west' ? { x: x - lead, y } : { x, y: y - lead };
        strokes.push({ start, length: lead + half });
      }
      const stroke = strokes.at(-1);
      if (stroke && opensOn) stroke.length += crossesEdge(settings, index, on) ? pitch / 2 : pitch;
    }
    return strokes;
  };
  const squares = (indexes: readonly number[], colour: Colour, reach: number): Shape => {
    const strokes = indexes.map(centreOf).map(({ x, y }) => ({
      start: { x: x - reach, y },
      length: 2 * reach,
    }));
    return { path: pathOf(strokes, 'h'), colour, stroke: 2 * reach, opacity: DETAIL };
  };
  const runsOf = (indexes: readonly number[]): Stroke[] =>
    indexes.reduce<Stroke[]>((strokes, index, at) => {
      const last = strokes.at(-1);
      const { x, y } = centreOf(index);
      if (last?.start.y === y && indexes[at - 1] === index - 1) last.length += pitch;
      else strokes.push({ start: { x: x - pitch / 2, y }, length: pitch });
      return strokes;
    }, []);

  const held = cells.map((cell, index) =>
    index === end ? undefined : THINGS.find(({ isIn }) => isIn(cell)),
  );
  const hasRoom = held.filter(Boolean).length <= MOST_ICONS;
  const size = Math.max(SMALLEST_ICON, 0.8 * pitch);
  const marker = (icon: Icon, index: number): Marker => ({ icon, size, ...centreOf(index) });
  const colours = hasRoom ? [] : [...new Set(THINGS.map(({ colour }) => colour))];
  const visited = byRow.filter((index) => isVisited(known, index));
  const overview: Shape[] = [
    { path: pathOf(runsOf(visited), 'h'), colour: 'rock', stroke: pitch, opacity: DETAIL },
    {
      path:
        pathOf(passages('west', 'east', byRow), 'h') +
        pathOf(passages('north', 'south', byColumn), 'v'),
      colour: 'ledge',
      stroke: 2 * half,
    },
    ...colours.map((colour) => {
      const indexes = byRow.filter((index) => held[index]?.colour === colour);
      return squares(indexes, colour, Math.min(2 * half, Math.floor(pitch / 4)));
    }),
  ];
  return {
    width: pitch * cols,
    height: pitch * rows,
    player: centreOf(known.position),
    overview: overview.filter(({ path }) => path !== ''),
    cells: [],
    links: [],
    trails: [],
    markers: [
      ...(hasRoom
        ? held.flatMap((thing, index) => (thing ? [marker(thing.icon, index)] : []))
        : []),
      marker('start', known.start),
      marker('goal', end),
      ...(known.outcome === 'won' ? [] : [marker('skull', known.position)]),
    ],
    captions: [],
  };
}
