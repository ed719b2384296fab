import type { Warning } from '../../games/caves';
import type { Purpose } from '../../games/expedition/coach/advice';
import type { Assessment, Reason } from '../../games/expedition/coach/reasons';
import type { CaveNote, SharedExits } from '../../games/expedition/coach/recall';
import type { NamedCave } from '../../games/expedition/depths';
import type { Rank } from '../../games/expedition/stars';
import type { CavesByWarning, Counts, Gear, Refuge } from '../../games/expedition/state';
import type { Landmark } from '../../games/landmarks';

/** What a star is earned for. */
export type Merit = 'kill' | 'unaided' | 'par';

/** What this game's rules explain. */
// prettier-ignore
export const EXPEDITION_TOPICS = [
  'expedition', 'torches', 'gear', 'stars', 'waterfalls', 'moving', 'shooting',
  'missing', 'wumpus', 'pits', 'bats', 'notebook', 'daily', 'record',
] as const;
export type ExpeditionTopic = (typeof EXPEDITION_TOPICS)[number] | 'overview';

export interface ExpeditionMessages {
  premise: [torches: number];
  depthName: [depth: number];
  /** The depth's own idea, in full. Past the ending there is none, and its twists say it all. */
  depthRule: [depth: number];
  waterfallsTwist: [caves: number];
  watchfulTwist: [];
  chasmTwist: [];
  escapesTwist: [hits: number];
  landmarkColour: [named: NamedCave];
  chalkedNote: [depth: number];
  oldOneWounded: [escapesLeft: number];
  ending: [];
  theEnd: [];
  endingAgain: [];
  moreBelow: [];

  setOutAgain: [torches: number];
  setOutFromCamp: [torches: number];
  noSuchCamp: [camps: readonly number[]];
  backToExpedition: [depth: number, torches: number, welcome: boolean];
  campMade: [];
  hazardsHere: [counts: Counts, arrows: number];
  parIs: [par: number];
  newCaves: [];

  expeditionCave: [cave: number, landmark: Landmark | null];
  sensed: [warning: Warning];
  quietHere: [];
  waterfallHere: [];
  aheadAndBehind: [note: CaveNote];
  caveInBrief: [note: CaveNote];
  askNext: [];
  alsoBorders: [shared: SharedExits];
  foundThere: [cave: number, hazard: Warning];
  knownEmpty: [caves: readonly number[]];
  wayThere: [cave: number, from: CaveNote];
  noWayThere: [];
  placeNotFound: [];
  whichPlace: [];

  onlyKnownTunnels: [];
  arrowWouldReturn: [];
  doorwayWatched: [here: number, target: number | null];
  wastedShot: [];
  arrowMissed: [];
  heComesForYou: [caves: readonly number[]];
  wumpusDown: [cave: number, variety: number];
  wumpusesLeft: [left: number];
  wumpusWounded: [cave: number];
  wumpusFled: [refuge: Refuge];
  ropeHolds: [cave: number];
  batsCarry: [roost: number, taken: Gear | null];
  batsFerry: [];
  stoneLands: [cave: number, struck: Warning | null];
  askStoneCave: [];
  helpThrowing: [];
  noStone: [];
  stoneNotNeeded: [cave: number];
  stonePocketed: [];

  starsExplained: [stars: number, merits: readonly Merit[], explored: number, par: number];
  starsOverPar: [stars: number, aided: boolean, explored: number, par: number];
  starsWithinPar: [stars: number, aided: boolean];
  newRank: [rank: Rank];
  gearUse: [gear: Gear];
  packIsFull: [];
  askGear: [offer: readonly Gear[]];
  exampleGear: [gear: Gear];
  helpChoosing: [offer: readonly Gear[]];
  notOnOffer: [];
  askTakeGear: [gear: Gear | null];
  gearTaken: [taken: Gear, left: Gear | null];
  howToThrow: [];
  depthIsCleared: [depth: number];
  askGoDeeper: [];

  torchOut: [left: number];
  lastTorchOut: [];
  expeditionOver: [depth: number, stars: number];
  askRetry: [depth: number];
  helpFallen: [];
  askSetOut: [depth: number];
  askAbandonExpedition: [depth: number];
  helpExpeditionOver: [];
  depthIsLost: [];
  depthHeld: [hazards: CavesByWarning];

  /** `carried` leaves out spare arrows and torches, which are counted with the rest. */
  supplies: [
    torches: number,
    arrows: number,
    carried: readonly { readonly gear: Gear; readonly held: number }[],
  ];
  depthProgress: [depth: number, explored: number, par: number];
  expeditionRecord: [deepest: number, stars: number, rank: Rank];
  starsToNextRank: [stars: number, rank: Rank];
  depthSetsDifficulty: [harder: boolean];
  thisIsDepth: [depth: number];
  helpExpedition: [example: number];

  rules: [topic: ExpeditionTopic];

  tutorQuiet: [];
  tutorSmell: [suspects: readonly number[]];
  tutorElsewhere: [];
  tutorShoot: [cave: number];
  recallIsFree: [];

  stillLeadsOn: [note: CaveNote];
  askForNotes: [];
  stillUnexplored: [];
  looseEnd: [note: CaveNote];
  nothingUnexplored: [];
  caveRecalled: [note: CaveNote];
  notYetEntered: [cave: number, beside: readonly CaveNote[]];
  neverSensed: [warning: Warning];
  cavesExplored: [caves: readonly number[], named: readonly NamedCave[]];
  beenThere: [cave: number];

  askJudge: [];
  costsAStar: [];
  helpedByTakeBack: [];
  howToRide: [];
  pointer: [purpose: Purpose, isPlain: boolean];
  countThem: [hazard: Warning, count: number];
  hintAgain: [];
  because: [reason: Reason];
  caveVerdict: [assessment: Assessment];
  advised: [purpose: Purpose, cave: number];
  /** The cave was safe or, if not, it was where he had to be. */
  saferWay: [cave: number, wasSafe: boolean];
  nothingToHint: [];
}
