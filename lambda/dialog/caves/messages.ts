import type { Warning } from '../../games/caves';

/** What is said in any game of numbered caves. */
export interface CaveMessages {
  inCave: [cave: number, brief: boolean];
  landed: [cave: number];
  warning: [warning: Warning, explain: boolean];
  exits: [exits: readonly number[], brief: boolean];
  askWhereTo: [];
  askWhichCave: [];
  askHowMany: [most: number];
  askTarget: [];
  askPathCave: [index: number];
  askShoot: [path: readonly number[]];
  askWalk: [route: readonly number[]];
  moveOrShootOptions: [];
  exampleMove: [exit: number];
  exampleTarget: [];

  oneCaveAtATime: [];
  noSuchCave: [highest: number];
  noTunnel: [cave: number];
  alreadyHere: [cave: number];
  nowhereBack: [];
  noWayBack: [cave: number];
  numbersNotDirections: [];
  onlyInLabyrinth: [];
  route: [route: readonly number[], to: number];
  walked: [];
  stoppedShort: [];

  tooCrooked: [];
  pathTooLong: [most: number];
  pathSoFar: [path: readonly number[]];
  willStray: [cave: number];
  comesHome: [];
  aimedAtSelf: [cave: number];
  walkNotShoot: [cave: number];
  helpCounting: [];
  helpAiming: [];
  helpConfirming: [];
}
