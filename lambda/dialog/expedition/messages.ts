import type { Warning } from '../../games/caves';
import type { Purpose } from '../../games/expedition/coach/advice';
import type { Assessment, Reason } from '../../games/expedition/coach/reasons';
import type { CaveNote } from '../../games/expedition/coach/recall';
import type { NamedCave } from '../../games/expedition/depths';
import type { Rank } from '../../games/expedition/stars';
import type { CavesByWarning } from '../../games/levels/hazards';
import type { Counts } from '../../games/levels/plan';
import type { Gear, Refuge, Riddle } from '../../games/expedition/state';
import type { Thing, VillageThing } from '../../games/expedition/things';
import type { Landmark } from '../../games/landmarks';

/** What this game's rules explain. */
// prettier-ignore
export const EXPEDITION_TOPICS = [
  'expedition', 'torches', 'gear', 'stars', 'waterfalls', 'moving', 'shooting',
  'missing', 'wumpus', 'pits', 'bats', 'notebook', 'record', 'village', 'hard',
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
  landmarkPassed: [landmark: Landmark];
  landmarkColour: [named: NamedCave];
  chalkedNote: [depth: number];
  oldOneWounded: [escapesLeft: number];
  heckle: [variety: number];
  riddleSet: [riddle: Riddle];
  oldOneCalls: [isHigher: boolean];
  ending: [];
  endingAgain: [];
  /** One of these three follows either ending. */
  villageSilent: [];
  villagePartly: [home: readonly VillageThing[], missing: readonly VillageThing[]];
  villageWhole: [];
  theEnd: [];
  askCountStars: [];
  moreBelow: [];
  tenthSpoon: [];
  storySoFar: [isPastEnding: boolean];

  /** `isAgain` if it was brought home on an earlier expedition. */
  thingIsHere: [thing: Thing, isAgain: boolean];
  /** `isQuiet` if there is no warning beside it. */
  thingHeard: [thing: Thing, isQuiet: boolean];
  thingRescued: [thing: Thing, variety: number];
  thingGoesHome: [thing: VillageThing];
  thingDropped: [thing: Thing];
  thingStillHere: [thing: Thing];
  thingUnheard: [thing: Thing];
  thingIsIn: [thing: Thing, cave: number];
  thingInHand: [thing: Thing];
  noThingHere: [];
  stoneFindsThing: [cave: number, thing: Thing];
  askShootAndLeave: [path: readonly number[], thing: Thing];
  lastThingHome: [];
  village: [home: readonly VillageThing[], missing: readonly VillageThing[]];
  nearestMissing: [thing: VillageThing, depth: number];
  thingsHome: [count: number];
  spoonsHome: [count: number, isFullSet: boolean];

  hardChosen: [hard: boolean, wasHard: boolean];
  hardOnOffer: [];
  hardIsOn: [];
  hardDepth: [];
  hardRecord: [depth: number];
  /** `doors` are the explored caves that border the target. */
  findThePath: [target: number, doors: readonly number[], here: number, exits: readonly number[]];

  setOutAgain: [torches: number];
  setOutFromCamp: [torches: number];
  noSuchCamp: [camps: readonly number[]];
  backToExpedition: [depth: number, torches: number, welcome: boolean];
  campMade: [];
  hazardsHere: [counts: Counts, arrows: number];
  newCaves: [];

  expeditionCave: [cave: number, landmark: Landmark | null];
  sensed: [warning: Warning];
  quietHere: [];
  waterfallHere: [];
  aheadAndBehind: [note: CaveNote, saysBehind: boolean];
  caveInBrief: [note: CaveNote, saysBehind: boolean];
  askNext: [];
  alsoBorders: [exit: number, other: CaveNote];
  foundThere: [cave: number, hazard: Warning];
  knownEmpty: [caves: readonly number[]];
  /** An old clue, with its suspects as `ahead`. `orHere` if the present cave was one too. */
  clueMeant: [note: CaveNote, orHere: boolean];
  noWayThere: [];
  placeNotFound: [];
  whichPlace: [];

  onlyKnownTunnels: [];
  outOfRange: [];
  walkedIntoRange: [cave: number];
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

  starsWon: [stars: number, shortfall: 'help' | 'guess' | null, leftBehind: Thing | null];
  starsExplained: [];
  thatWasAGuess: [];
  newRank: [rank: Rank];
  gearUse: [gear: Gear];
  packIsFull: [taken: readonly Gear[], left: Gear];
  askGear: [offer: readonly Gear[]];
  exampleGear: [gear: Gear];
  helpChoosing: [offer: readonly Gear[]];
  notOnOffer: [];
  askTakeGear: [gear: Gear | null, left: Gear | null];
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
  hitsWereIn: [caves: readonly number[]];
  depthHeld: [hazards: CavesByWarning];

  /** `carried` leaves out spare arrows and torches, which are counted with the rest. */
  supplies: [
    torches: number,
    arrows: number,
    carried: readonly { readonly gear: Gear; readonly held: number }[],
  ];
  expeditionRecord: [deepest: number, stars: number, rank: Rank];
  starsToNextRank: [stars: number, rank: Rank];
  thisIsDepth: [depth: number];
  helpExpedition: [example: number];

  rules: [topic: ExpeditionTopic];

  tutorQuiet: [];
  tutorSmell: [suspects: readonly number[]];
  tutorElsewhere: [];
  tutorShoot: [cave: number, isSeeking: boolean];
  tutorRescue: [hearsThing: boolean];
  howToExplore: [];
  oneClearsTheOther: [];
  oneKindAtATime: [];
  recallIsFree: [];

  quietTunnelsLeft: [];
  noQuietTunnel: [];
  hazardsLeft: [counts: Counts];
  /**
   * The suspects of each cave that sounded as `like` did. `areThereOthers` if the depth has several
   * kinds of hazard, so that a warning that is missing is a clue too.
   */
  openClues: [like: CaveNote, suspects: readonly (readonly number[])[], areThereOthers: boolean];
  riddleRecalled: [riddle: Riddle];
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
  rescueFirst: [thing: Thing];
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
