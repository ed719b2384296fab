import type { CaveMessages } from './caves/messages';
import type { CommonMessages } from './common-messages';
import type { ContestMessages } from './contest/messages';
import type { ExpeditionMessages } from './expedition/messages';
import type { HelpMessages } from './help-messages';
import type { HouseholdMessages } from './household-messages';
import type { LabyrinthMessages } from './labyrinth/messages';
import type { SavingMessages } from './saving-messages';
import type { StandingsMessages, WumpusCoachMessages, WumpusMessages } from './wumpus/messages';

/** The messages that a language words. It loads each namespace when a line first needs it. */
export interface Namespaces {
  common: CommonMessages;
  saving: SavingMessages;
  help: HelpMessages;
  caves: CaveMessages;
  wumpus: WumpusMessages;
  wumpusCoach: WumpusCoachMessages;
  standings: StandingsMessages;
  labyrinth: LabyrinthMessages;
  expedition: ExpeditionMessages;
  household: HouseholdMessages;
  contest: ContestMessages;
}

/** Messages that have a sound and no words. */
export interface WordlessMessages {
  arrow: [];
  walk: [];
  triumph: [];
  drip: [secondsAfter: number];
}

type Prefixed<Prefix extends string, Part> = {
  [Name in keyof Part & string as `${Prefix}.${Name}`]: Part[Name];
};

/**
 * Everything that the dialog can say: each message's id, and the facts that it is given. An id
 * begins with its namespace, unless that is `common`, so no two messages can share one.
 */
export interface Messages
  extends
    CommonMessages,
    Prefixed<'wordless', WordlessMessages>,
    Prefixed<'saving', SavingMessages>,
    Prefixed<'help', HelpMessages>,
    Prefixed<'caves', CaveMessages>,
    Prefixed<'wumpus', WumpusMessages>,
    Prefixed<'wumpusCoach', WumpusCoachMessages>,
    Prefixed<'standings', StandingsMessages>,
    Prefixed<'labyrinth', LabyrinthMessages>,
    Prefixed<'expedition', ExpeditionMessages>,
    Prefixed<'household', HouseholdMessages>,
    Prefixed<'contest', ContestMessages> {}

/** Something to say, not yet worded. */
export interface Line {
  readonly id: keyof Messages;
  readonly facts: readonly unknown[];
}

export function line<Id extends keyof Messages>(id: Id, ...facts: Messages[Id]): Line {
  return { id, facts };
}
