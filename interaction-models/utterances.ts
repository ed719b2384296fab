import type { IntentName } from '../lambda/dialog/intents';
import type { ChoiceWordings } from '../lambda/languages/choices';

/** Everything that a player can say in one language. */
export interface Utterances {
  readonly invocationName: string;
  /** Patterns in the syntax of `expand`. A built-in intent's add to what Amazon already knows. */
  readonly samples: Readonly<Record<IntentName, readonly string[]>>;
  readonly choices: ChoiceWordings;
}
