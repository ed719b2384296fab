import type { Warning } from '../../games/caves';
import type { Danger } from '../player';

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
  askWalkAnyway: [];
  moveOrShootOptions: [];
  exampleMove: [exit: number];
  exampleTarget: [canEnd: boolean];

  oneCaveAtATime: [];
  noSuchCave: [highest: number];
  noTunnel: [cave: number];
  alreadyHere: [cave: number];
  nowhereBack: [];
  noWayBack: [cave: number];
  numbersNotDirections: [];
  route: [route: readonly number[], to: number];
  stoppedShort: [];

  chooseATunnel: [];
  untriedExits: [exits: readonly number[]];
  tunnelsFrom: [cave: number, exits: readonly number[]];
  /** For a cave that the player hasn't stood in. */
  tunnelsInto: [cave: number, from: readonly number[]];
  tunnelBetween: [from: number, to: number, exists: boolean];
  tunnelUnknown: [one: number, other: number];

  howToShootNextDoor: [exit: number];
  countOrCave: [count: number];
  noCaveNamed: [];
  takenBack: [cave: number];
  tooCrooked: [];
  pathTooLong: [most: number];
  pathSoFar: [path: readonly number[]];
  willStray: [cave: number];
  willStrayLater: [from: number, to: number];
  comesHome: [];
  aimedAtSelf: [cave: number];
  walkNotShoot: [cave: number];
  toldDeadly: [cave: number, danger: Danger];
  /** For a guess about an exit, beside a warning. */
  moveOrAsk: [cave: number];
  whichTwo: [];
  noPathThroughBoth: [one: number, other: number];
  helpCounting: [];
  helpAiming: [];
  helpConfirming: [];

  bumpedAndEaten: [cave: number, variety: number];
  fell: [cave: number, variety: number];
  noSpoilers: [];
}
