import type { Hunter } from './state';

export interface Standing {
  readonly hunter: Hunter;
  readonly stars: number;
  readonly contests: number;
}

/** Choosing a hunter, and comparing them. */
export interface HouseholdMessages {
  playingAs: [hunter: Hunter];
  hunterChosen: [hunter: Hunter, isNew: boolean];
  aboutHunters: [];
  noNames: [];
  askWho: [];
  exampleHunter: [];
  cannotSwitch: [];

  /** Best first. Each has a star or a contest to their name. */
  standings: [rows: readonly Standing[]];

  erasesEveryHunter: [];
  askAfresh: [hunter: Hunter];
  onlyYourOwn: [named: Hunter];
  startedAfresh: [hunter: Hunter];

  askHowMany: [];
  examplePlayers: [];
  twoToFour: [];
}
