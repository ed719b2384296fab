import { CAVE_COUNT } from '../systems';

/** A number for each cave, indexed by the cave itself. Entry 0 is always zero. */
export type Weights = readonly number[];

export function noWeights(): number[] {
  return new Array<number>(CAVE_COUNT + 1).fill(0);
}

export function weightAt(weights: Weights, cave: number): number {
  return weights[cave] ?? 0;
}

export function addWeight(weights: number[], cave: number, more: number): void {
  weights[cave] = weightAt(weights, cave) + more;
}

export function weightIn(weights: Weights, caves: readonly number[]): number {
  return caves.reduce((sum, cave) => sum + weightAt(weights, cave), 0);
}

export function totalOf(weights: Weights): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}
