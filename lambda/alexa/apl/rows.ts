import type { Colour, Icon } from '../../screen/artwork';
import type { Piece, TextPiece } from './pieces';
import type { Box } from './stage';

export const ROW = 46;
export const ICON = 36;

export function textAt(
  { x, y, width }: Box,
  text: string,
  size: number,
  colour: Colour,
): TextPiece {
  return {
    kind: 'text',
    x,
    y,
    width,
    height: Math.max(ROW, 1.4 * size),
    text,
    size,
    colour,
    align: 'left',
  };
}

export const below = (box: Box, drop: number): Box => ({
  ...box,
  y: box.y + drop,
  height: box.height - drop,
});

export function row(
  box: Box,
  icon: Icon,
  text: string,
  size = 26,
  colour: Colour = 'bone',
): Piece[] {
  const indent = ICON + 9;
  return [
    { kind: 'icon', icon, x: box.x + ICON / 2, y: box.y + ROW / 2, size: ICON },
    textAt({ ...box, x: box.x + indent, width: box.width - indent }, text, size, colour),
  ];
}
