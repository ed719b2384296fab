import type { IntentName } from '../../../lambda/dialog/intents';
import type { Action } from '../protocol';

/** What a button or a key sends, with the words that the transcript shows for it. */
export function intent(
  text: string,
  name: IntentName,
  slots: Readonly<Record<string, string | number>> = {},
): Action {
  const values = Object.entries(slots).map(([slot, value]) => [slot, String(value)] as const);
  return { kind: 'send', text, intent: name, slots: Object.fromEntries(values) };
}

export const REOPEN: Action = { kind: 'launch', text: 'Open the skill again' };
export const YES = intent('Yes', 'AMAZON.YesIntent');
export const NO = intent('No', 'AMAZON.NoIntent');
export const QUIT = intent('Quit', 'AMAZON.StopIntent');
export const HINT = intent('Hint', 'HintIntent');
export const NOTES = intent('What do I know?', 'NotesIntent');
export const LOWER_BOW = intent('Lower the bow', 'AMAZON.CancelIntent');
export const DESCRIBE_PLAYER = intent('Describe the player', 'PlayerIntent');
export const TO_HUNT = intent('Back to the hunt', 'HuntIntent');
export const TO_LABYRINTH = intent('Enter the labyrinth', 'LabyrinthIntent');
export const NEW_HUNT = intent('New hunt', 'AMAZON.StartOverIntent');
export const SAME_CAVES = intent('Same caves again', 'ReplayIntent');
export const NEW_DUNGEON = intent('New dungeon', 'NewDungeonIntent');
export const SAME_DUNGEON = intent('Same dungeon again', 'ReplayIntent');
