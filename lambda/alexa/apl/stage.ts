import type { Shape } from '../../screen/artwork';
import { pathThrough } from '../../screen/geometry';
import type { Window } from '../../screen/picture';
import type { Display } from './device';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How a screen is divided, in units that the device scales to fit. */
export interface Stage {
  readonly shape: 'round' | 'landscape' | 'portrait';
  readonly width: number;
  readonly height: number;
  /** Where the part of the map that matters must fit. */
  readonly map: Box;
  readonly panel: Box;
  readonly question: Box;
  /** The take-back's button, where nothing else is ever touched. */
  readonly undo: Box;
  /** Drawn over the map, and under the panel and the question. */
  readonly backing: readonly Shape[];
  /** The most of a dungeon that stays legible. */
  readonly window: Window;
}

const SHORT_SIDE = 600;
const PANEL_WIDTH = 290;
const QUESTION_HEIGHT = 72;
export const BUTTON_HEIGHT = 60;
/** Televisions may crop their edges. */
const TELEVISION_MARGIN = { x: 54, y: 30 };

const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(value, max));

const JAGS = [0, 7, -4, 5, -6, 2, 8, -3, 4, -5, 3];

/** Points on a rough line of rock: so far along, and so far to one side. */
const jagsAlong = (length: number): [number, number][] =>
  JAGS.map((jag, at) => [Math.round((length * at) / (JAGS.length - 1)), jag]);

function slab(edge: string, closing: string): Shape[] {
  return [
    { path: edge + closing, colour: 'ink' },
    { path: edge, colour: 'ledge', stroke: 3 },
  ];
}

const footOf = (box: Box): Box => ({
  ...box,
  y: box.y + box.height - BUTTON_HEIGHT,
  height: BUTTON_HEIGHT,
});

function round(): Stage {
  return {
    shape: 'round',
    width: SHORT_SIDE,
    height: SHORT_SIDE,
    map: { x: 72, y: 104, width: 456, height: 392 },
    panel: { x: 150, y: 18, width: 300, height: 80 },
    question: { x: 135, y: 506, width: 330, height: 60 },
    undo: { x: 8, y: 268, width: 64, height: 64 },
    backing: [
      ...slab('M0 70Q300 136 600 70', 'V0H0z'),
      ...slab('M0 524Q300 474 600 524', 'V600H0z'),
    ],
    window: { rows: 5, cols: 5 },
  };
}

function landscape({ aspect, isTelevision }: Display): Stage {
  const width = Math.round(SHORT_SIDE * clamp(aspect, 1.5, 2.2));
  const margin = isTelevision ? TELEVISION_MARGIN : { x: 16, y: 8 };
  const divide = width - margin.x - PANEL_WIDTH - 28;
  const floor = SHORT_SIDE - margin.y - QUESTION_HEIGHT;
  const edge = pathThrough(jagsAlong(SHORT_SIDE).map(([y, jag]) => ({ x: divide + jag, y })));
  const column = { x: margin.x, width: divide - margin.x - 12 };
  const panel = {
    x: divide + 28,
    y: margin.y + 16,
    width: PANEL_WIDTH,
    height: SHORT_SIDE - 2 * margin.y - 24,
  };
  return {
    shape: 'landscape',
    width,
    height: SHORT_SIDE,
    map: { ...column, y: margin.y, height: floor - margin.y },
    panel,
    question: { ...column, y: floor, height: QUESTION_HEIGHT },
    undo: footOf(panel),
    backing: slab(edge, `H${width}V0z`),
    window: { rows: 5, cols: 7 },
  };
}

function portrait({ aspect }: Display): Stage {
  const width = 680;
  const height = Math.round(width / clamp(aspect, 0.5, 0.7));
  const divide = height - 350;
  const edge = pathThrough(jagsAlong(width).map(([x, jag]) => ({ x, y: divide + jag })));
  const floor = divide - 12 - QUESTION_HEIGHT;
  const panel = { x: 30, y: divide + 30, width: PANEL_WIDTH, height: 300 };
  return {
    shape: 'portrait',
    width,
    height,
    map: { x: 8, y: 8, width: width - 16, height: floor - 8 },
    panel,
    question: { x: 16, y: floor, width: width - 32, height: QUESTION_HEIGHT },
    undo: footOf({ ...panel, x: width - 30 - PANEL_WIDTH }),
    backing: slab(edge, `V${height}H0z`),
    window: { rows: 7, cols: 5 },
  };
}

export function stageFor(display: Display): Stage {
  if (display.isRound) return round();
  return display.aspect < 1 ? portrait(display) : landscape(display);
}
