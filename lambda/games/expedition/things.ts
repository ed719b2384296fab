/** What is hidden at each of the ten depths, from the top. */
// prettier-ignore
export const VILLAGE_THINGS = [
  'clock', 'piano', 'rooster', 'sheep', 'bicycle', 'dog', 'drum', 'horse', 'turkey', 'cat',
] as const;
export type VillageThing = (typeof VILLAGE_THINGS)[number];
export type Thing = VillageThing | 'spoon';

export const SPOONS_IN_A_SET = 10;

export const thingAt = (depth: number): Thing => VILLAGE_THINGS[depth - 1] ?? 'spoon';
