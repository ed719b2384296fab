import type { Directive } from 'ask-sdk-model';
import type { Offer, View } from '../../dialog/state';
import type { Labels } from '../../languages/labels';
import { pictureOf } from '../../screen';
import { CELL_SIZE, widthOf } from '../../screen/picture';
import type { Cell, Marker, Panel, Picture, Point, Press } from '../../screen/picture';
import { terrainOf } from '../../screen/terrain';
import { cameraOn } from './camera';
import type { Camera } from './camera';
import type { Display } from './device';
import { documentOf } from './document';
import { withRiddle } from './expedition-panel';
import { headlinePiece, panelPieces } from './panel';
import type { Piece } from './pieces';
import { stageFor } from './stage';
import type { Stage } from './stage';
import { buttonsFor, CHOICES, facesOf, inTray, platesOf, withTray, withUndo } from './tray';

export interface ScreenContent {
  readonly view: View;
  readonly notebook: boolean;
  /** Comes back with every touch on this picture. */
  readonly token: string;
  /** Plain text. */
  readonly question: string;
  readonly isYesOrNo?: boolean;
  readonly offer?: Offer | null;
  readonly canTakeBack?: boolean;
  readonly labels: Labels;
}

const LONGEST_QUESTION = 120;
const NOTEBOOK_MARKS = ['safe', 'suspect'] as const;

/** What to give up to fit. */
interface Simplification {
  /** A dungeon's locations beyond so many a side. */
  readonly side?: number;
  /** The translucent scenery. */
  readonly plain?: boolean;
  /** All of the panel but its headline, and the touches on far caves. */
  readonly bare?: boolean;
  /** Every mark on the map but the player. The speech still gives the warnings. */
  readonly unmarked?: boolean;
  /** The caves' names, and the player's figure, for which a torch stands in. */
  readonly nameless?: boolean;
  /** Every tunnel but those that lead from here. */
  readonly nearOnly?: boolean;
}

const BARE: readonly Simplification[] = [
  { side: 3, plain: true, bare: true },
  { side: 3, plain: true, bare: true, unmarked: true },
];

const NAMELESS = { ...BARE.at(-1), nameless: true };
const IN_CAVES = [{}, { plain: true }, ...BARE, NAMELESS, { ...NAMELESS, nearOnly: true }];

/** Tried in order, until one fits. */
const SIMPLIFICATIONS: Readonly<Record<View['game'], readonly Simplification[]>> = {
  wumpus: IN_CAVES,
  expedition: IN_CAVES,
  contest: IN_CAVES,
  labyrinth: [{}, { side: 5 }, { side: 5, plain: true }, { side: 3, plain: true }, ...BARE],
};

function mapPieces(stage: Stage, picture: Picture, camera: Camera, plain: boolean): Piece[] {
  const shapes = terrainOf(picture).filter(({ opacity }) => !plain || opacity === undefined);
  const { zoom } = camera;
  const isOnStage = ({ x, y }: Point): boolean =>
    x > 0 && y > 0 && x < stage.width && y < stage.height;
  const icons = picture.markers.map((marker) => onScreen(camera, marker)).filter(isOnStage);
  const captions = picture.captions.map((caption) => onScreen(camera, caption)).filter(isOnStage);
  return [
    { kind: 'shapes', shapes, camera },
    ...icons.map((icon): Piece => ({ ...icon, kind: 'icon', size: icon.size * zoom })),
    ...captions.map((caption): Piece => {
      const { x, y, text, colour } = caption;
      const [size, width] = [caption.size * zoom, widthOf(caption) * zoom];
      const box = { x: x - width / 2, y: y - size, width, height: 2 * size };
      return { kind: 'text', ...box, text, size, colour, align: 'center' };
    }),
  ];
}

function onScreen<Thing extends Point>({ x, y, zoom }: Camera, thing: Thing): Thing {
  return { ...thing, x: x + zoom * thing.x, y: y + zoom * thing.y };
}

/** Whether a far cave can be touched too, to walk there or to aim at it. */
const REACHES_FAR: Readonly<Record<Panel['game'], boolean>> = {
  wumpus: false,
  labyrinth: false,
  expedition: true,
  contest: false,
};

function pressOf(cell: Cell, panel: Panel): Press | null {
  const reachesFar = REACHES_FAR[panel.game] && panel.outcome === null && cell.status !== 'here';
  return cell.press ?? (reachesFar ? { kind: 'move', cave: cell.id } : null);
}

function buttons(picture: Picture, stage: Stage, camera: Camera, labels: Labels): Piece[] {
  const size = CELL_SIZE * camera.zoom;
  return picture.cells.flatMap((cell): Piece[] => {
    const press = pressOf(cell, picture.panel);
    const { x, y } = onScreen(camera, cell);
    const { map } = stage;
    const isOnMap =
      Math.abs(2 * (x - map.x) - map.width) + size < map.width + 8 &&
      Math.abs(2 * (y - map.y) - map.height) + size < map.height + 8;
    if (press === null || (cell.press === null && !isOnMap)) return [];
    const sends = [press.kind, press.kind === 'go' ? press.direction : press.cave] as const;
    const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
    return [{ kind: 'button', ...box, sends, label: labels.press(press) }];
  });
}

function questionPiece({ question: box, shape }: Stage, question: string): Piece {
  const characters = [...question];
  const text =
    characters.length > LONGEST_QUESTION
      ? `${characters.slice(0, LONGEST_QUESTION).join('')}…`
      : question;
  // Two lines of letters that are a little over half as wide as they are tall.
  const fitting = (2 * box.width) / (0.64 * Math.max(1, text.length));
  const size = Math.max(16, Math.min(fitting, shape === 'round' ? 25 : 30));
  return { kind: 'text', ...box, text, size, colour: 'bone', align: 'center' };
}

function riddleOf(panel: Panel, labels: Labels): string | null {
  switch (panel.game) {
    case 'wumpus':
    case 'labyrinth':
    case 'contest':
      return null;
    case 'expedition':
      return panel.riddle && labels.riddle(panel.riddle);
  }
}

function render(
  whole: Stage,
  content: ScreenContent,
  {
    side = Infinity,
    plain = false,
    bare = false,
    unmarked = false,
    nameless = false,
    nearOnly = false,
  }: Simplification,
): Directive {
  const { view, notebook, token, question, isYesOrNo = false, canTakeBack, labels } = content;
  const { rows, cols } = whole.window;
  const window = { rows: Math.min(side, rows), cols: Math.min(side, cols) };
  const drawn = pictureOf(view, {
    notebook,
    window,
    landmarks: nameless ? undefined : labels.landmarks,
  });
  const markers = drawn.markers
    .filter(({ icon }) => !unmarked || icon === 'player')
    .map((marker): Marker => (nameless ? { ...marker, icon: 'torch' } : marker));
  const picture = { ...drawn, markers, links: drawn.links.filter(({ lit }) => lit || !nearOnly) };
  const { panel } = picture;
  const choices = content.offer ? CHOICES[content.offer.kind] : undefined;
  const answers = choices ?? buttonsFor(panel, isYesOrNo);
  const riddle = riddleOf(panel, labels);
  const banner = riddle === null ? { stage: whole, pieces: [] } : withRiddle(whole, riddle);
  const rest = canTakeBack ? withUndo(banner.stage) : banner.stage;
  const { stage, tray } = answers.length > 0 ? withTray(rest) : { stage: rest, tray: null };
  const placed = [
    ...(tray ? inTray(tray, answers) : []),
    ...(canTakeBack ? [{ ...stage.undo, answer: 'undo' } as const] : []),
  ];
  const camera = cameraOn(picture, stage, notebook || panel.outcome !== null);
  const key = NOTEBOOK_MARKS.filter((mark) => picture.markers.some(({ icon }) => icon === mark));
  const exits = picture.cells.filter(({ press }) => press !== null);
  // A cave's number would be taken for the number of players.
  const cells = content.offer?.kind === 'how-many' ? [] : bare ? exits : picture.cells;
  const pieces: Piece[] = [
    ...mapPieces(stage, picture, camera, plain),
    { kind: 'shapes', shapes: [...stage.backing, ...platesOf(placed)] },
    ...(bare ? [headlinePiece(stage, panel, labels)] : panelPieces(stage, panel, key, labels)),
    ...banner.pieces,
    questionPiece(stage, question),
    ...buttons({ ...picture, cells }, stage, camera, labels),
    ...facesOf(placed, panel, labels),
  ];
  return { type: 'Alexa.Presentation.APL.RenderDocument', token, ...documentOf(stage, pieces) };
}

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** The richest picture that takes fewer than `room` bytes, or null if even the simplest doesn't. */
export function screenDirective(
  display: Display,
  content: ScreenContent,
  room: number,
): Directive | null {
  const stage = stageFor(display);
  for (const simplification of SIMPLIFICATIONS[content.view.game]) {
    const directive = render(stage, content, simplification);
    if (room === Infinity || bytesOf(directive) < room) return directive;
  }
  // Losing the screen is better than losing the whole response.
  return null;
}
