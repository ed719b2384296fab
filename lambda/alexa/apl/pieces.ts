import type { Colour, Icon, Shape } from '../../screen/artwork';
import type { Point } from '../../screen/picture';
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

export interface ButtonPiece extends Box {
  readonly kind: 'button';
  /** The arguments of the touch event. */
  readonly sends: readonly [kind: string, value: string | number];
  readonly label: string;
}

export interface ShapesPiece {
  readonly kind: 'shapes';
  readonly shapes: readonly Shape[];
  readonly camera?: Camera;
}

/** One thing on the stage. An icon is placed by its centre. */
export type Piece = IconPiece | TextPiece | ButtonPiece | ShapesPiece;
