import { ICONS, ICON_SIZE, PALETTE } from '../../screen/artwork';
import type { Icon, Shape } from '../../screen/artwork';
import { APL_VERSION } from './device';
import type { Piece, ShapesPiece } from './pieces';
import type { Stage } from './stage';

// A response may be only 24 kB, so each piece travels as a short list: what it is, its left, top
// and size, then what its kind needs. One container makes a component from each list.
const TEXT = -1;
const BUTTON = -2;
const SHAPES = -3;

/** Text components read markup, and any string is searched for bindings and resource names. */
const asPlainText = (text: string): string =>
  text.replace(/[&<>{@]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Stage units as the device's own. */
const scaled = (field: number): string => `\${data[${field}]*unit}`;

function components(): object[] {
  const placed = { position: 'absolute', left: scaled(1), top: scaled(2), width: scaled(3) };
  const graphic = { type: 'VectorGraphic', scale: 'best-fit' };
  const filling = { width: '100%', height: '100%' };
  return [
    {
      when: '${data[0]>=0}',
      ...graphic,
      ...placed,
      height: scaled(3),
      source: 'icon',
      art: '${map.icons[data[0]]}',
    },
    {
      when: `\${data[0]==${TEXT}}`,
      type: 'Text',
      ...placed,
      height: scaled(4),
      text: '${data[5]}',
      fontSize: scaled(6),
      color: '${data[7]}',
      textAlign: '${data[8]}',
      textAlignVertical: 'center',
      fontWeight: '700',
      lineHeight: 1.1,
      maxLines: 2,
    },
    {
      when: `\${data[0]==${BUTTON}}`,
      type: 'TouchWrapper',
      ...placed,
      height: scaled(4),
      accessibilityLabel: '${data[7]}',
      onPress: [{ type: 'SendEvent', arguments: ['${data[5]}', '${data[6]}'] }],
      item: {
        type: 'Frame',
        ...filling,
        inheritParentState: true,
        style: 'ring',
        borderRadius: '${data[4]*unit/2}',
        borderWidth: 4,
      },
    },
    { ...graphic, position: 'absolute', ...filling, source: '${data[1]}' },
  ];
}

const graphicOf = (
  width: number,
  height: number,
  parameters: unknown[],
  items: object[],
): object => ({
  type: 'AVG',
  version: '1.0',
  width,
  height,
  parameters,
  items,
});

function paintOf({ colour, opacity }: Shape): string {
  const alpha =
    opacity === undefined
      ? ''
      : Math.round(255 * opacity)
          .toString(16)
          .padStart(2, '0');
  return PALETTE[colour] + alpha;
}

/** A path that is painted more than once is sent once, as a parameter. */
function shapesGraphic(stage: Stage, { shapes, camera }: ShapesPiece): object {
  const paths = shapes.map(({ path }) => path);
  const shared = [
    ...new Set(paths.filter((path, at) => path.length > 30 && paths.indexOf(path) < at)),
  ];
  const items = shapes.map((shape) => ({
    type: 'path',
    pathData: shared.includes(shape.path) ? `\${p${shared.indexOf(shape.path)}}` : shape.path,
    ...(shape.stroke === undefined
      ? { fill: paintOf(shape) }
      : { stroke: paintOf(shape), strokeWidth: shape.stroke }),
  }));
  const parameters = shared.map((path, at) => ({ name: `p${at}`, default: path }));
  if (camera === undefined) return graphicOf(stage.width, stage.height, parameters, items);
  const { x, y, zoom } = camera;
  const group = { type: 'group', translateX: x, translateY: y, scaleX: zoom, scaleY: zoom, items };
  return graphicOf(stage.width, stage.height, parameters, [group]);
}

/** One graphic draws every icon, from a path, a colour and a stroke width for each layer. */
function iconGraphic(layers: number): object {
  const items = Array.from({ length: layers }, (_, layer) => {
    const [path, colour, stroke] = [0, 1, 2].map((field) => `art[${3 * layer + field}]`);
    return {
      type: 'path',
      pathData: `\${${path}??'M0 0'}`,
      fill: `\${${stroke}==0?${colour}:'#0000'}`,
      stroke: `\${${stroke}?${colour}:'#0000'}`,
      strokeWidth: `\${${stroke}??0}`,
    };
  });
  return graphicOf(ICON_SIZE, ICON_SIZE, ['art'], items);
}

const ART: Partial<Record<Icon, unknown[]>> = {};

const artOf = (icon: Icon): unknown[] =>
  (ART[icon] ??= ICONS[icon].flatMap((shape) => [shape.path, paintOf(shape), shape.stroke ?? 0]));

function listOf(piece: Piece, icons: readonly Icon[], drawings: readonly Piece[]): unknown[] {
  if (piece.kind === 'shapes') return [SHAPES, `g${drawings.indexOf(piece)}`];
  if (piece.kind === 'icon') {
    const { x, y, size, icon } = piece;
    return [icons.indexOf(icon), ...[x - size / 2, y - size / 2, size].map(Math.round)];
  }
  const box = [piece.x, piece.y, piece.width, piece.height].map(Math.round);
  if (piece.kind === 'button') return [BUTTON, ...box, ...piece.sends, piece.label];
  const { text, size, colour, align } = piece;
  return [TEXT, ...box, asPlainText(text), Math.round(size), PALETTE[colour], align];
}

/** The pieces are drawn in order, on a stage that is as large as fits the screen. */
export function documentOf(
  stage: Stage,
  pieces: readonly Piece[],
): { document: Record<string, unknown>; datasources: Record<string, unknown> } {
  const icons = [
    ...new Set(pieces.filter((piece) => piece.kind === 'icon').map(({ icon }) => icon)),
  ];
  const drawings = pieces.filter((piece) => piece.kind === 'shapes');
  const unit = `\${Math.min(viewport.width/${stage.width},viewport.height/${stage.height})}`;
  const board = {
    type: 'Container',
    bind: [{ name: 'unit', value: unit }],
    width: `\${${stage.width}*unit}`,
    height: `\${${stage.height}*unit}`,
    data: '${map.pieces}',
    items: components(),
  };
  const screen = { width: '100vw', height: '100vh' };
  const centred = {
    type: 'Container',
    ...screen,
    alignItems: 'center',
    justifyContent: 'center',
    item: board,
  };
  return {
    document: {
      type: 'APL',
      version: APL_VERSION,
      theme: 'dark',
      styles: {
        ring: {
          values: [
            { borderColor: '#0000' },
            { when: '${state.focused||state.pressed}', borderColor: PALETTE.bone },
          ],
        },
      },
      graphics: {
        icon: iconGraphic(Math.max(1, ...icons.map((icon) => ICONS[icon].length))),
        ...Object.fromEntries(drawings.map((piece, at) => [`g${at}`, shapesGraphic(stage, piece)])),
      },
      mainTemplate: {
        parameters: ['payload'],
        item: {
          type: 'Frame',
          ...screen,
          backgroundColor: PALETTE.night,
          bind: [{ name: 'map', value: '${payload.map}' }],
          item: centred,
        },
      },
    },
    datasources: {
      map: {
        icons: icons.map(artOf),
        pieces: pieces.map((piece) => listOf(piece, icons, drawings)),
      },
    },
  };
}
