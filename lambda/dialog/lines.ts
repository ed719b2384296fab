import type { CaveMessages } from './caves/messages';
import type { Choice } from './choices';
import type { CommonMessages } from './common-messages';
import type {
  ExpeditionCoachMessages,
  ExpeditionMessages,
  ExpeditionStoryMessages,
} from './expedition/messages';
import type { LabyrinthCoachMessages, LabyrinthMessages } from './labyrinth/messages';
import type { RecordMessages } from './record-messages';
import type { SavingMessages } from './saving-messages';
import type { SettingsMessages } from './settings-messages';
import type { GameName } from './state';
import type { WumpusCoachMessages, WumpusMessages } from './wumpus/messages';

export interface RulesMessages {
  rules: [game: GameName, topic: Choice<'TOPIC'> | null];
}

/** Everything that the dialog can say: each message's id, and the facts that it is given. */
export interface Messages
  extends
    CommonMessages,
    SavingMessages,
    SettingsMessages,
    RulesMessages,
    RecordMessages,
    CaveMessages,
    WumpusMessages,
    WumpusCoachMessages,
    ExpeditionMessages,
    ExpeditionCoachMessages,
    ExpeditionStoryMessages,
    LabyrinthMessages,
    LabyrinthCoachMessages {}

/** Something to say, not yet worded. */
export interface Line {
  readonly id: keyof Messages;
  readonly facts: readonly unknown[];
}

export function line<Id extends keyof Messages>(id: Id, ...facts: Messages[Id]): Line {
  return { id, facts };
}
