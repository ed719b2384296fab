/**
 * A number from 0 to 63 for each location, as one character. It is this terse because the whole
 * dungeon travels in every response, which Alexa limits to 24 kB.
 */
export type Layer = string;

const ZERO = '0'.charCodeAt(0);
/** The characters from '0' on, less the backslash, which JSON would double. */
const BACKSLASH = '\\'.charCodeAt(0);

const codeOf = (value: number): number => ZERO + value + (ZERO + value < BACKSLASH ? 0 : 1);

export function valueAt(layer: Layer, index: number): number {
  const code = layer.charCodeAt(index);
  return code - ZERO - (code < BACKSLASH ? 0 : 1);
}

export const layerOf = (values: readonly number[]): Layer =>
  String.fromCharCode(...values.map(codeOf));

export const withValue = (layer: Layer, index: number, value: number): Layer =>
  layer.slice(0, index) + layerOf([value]) + layer.slice(index + 1);

export const mapLayer = (layer: Layer, change: (value: number, index: number) => number): Layer =>
  layerOf(Array.from(layer, (_, index) => change(valueAt(layer, index), index)));
