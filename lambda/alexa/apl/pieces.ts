import type { Colour, Icon, Shape } from '../../screen/artwork';
import type { Point, Press } from '../../screen/picture';
import type { Camera } from './camera';
import type { Box } from './stage';

export interface IconPiece extends Point {
  readonly kind: 'icon';
  readonly icon: Icon;
  readonly size: number;
}

export interface TextPiece extends Box {
  readonly kind: 'text';
  readonly text: string;
  readonly size: number;
  readonly colour: Colour;
  readonly align: 'left' | 'center';
}

export interface ButtonPiece extends Point {
  readonly kind: 'button';
  readonly size: number;
  readonly press: Press;
  readonly label: string;
}

export interface ShapesPiece {
  readonly kind: 'shapes';
  readonly shapes: readonly Shape[];
  readonly camera?: Camera;
}

/** One thing on the stage. Icons and buttons are placed by their centres. */
export type Piece = IconPiece | TextPiece | ButtonPiece | ShapesPiece;
