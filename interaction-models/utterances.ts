import type { IntentName } from '../lambda/dialog/intents';
import type { ChoiceWordings } from '../lambda/languages/choices';

/** What people say round a request. In each pattern, `_` is the sample. */
export interface Padding {
  /** Hesitations and courtesies, which suit any sample. */
  readonly any: string;
  /** "Can you" and its like, which suit only the samples that `verbs` matches. */
  readonly leads: string;
  readonly verbs: RegExp;
}

/** Everything that a player can say in one language. */
export interface Utterances {
  readonly invocationName: string;
  /** Patterns in the syntax of `expand`. A built-in intent's add to what Amazon already knows. */
  readonly samples: Readonly<Record<IntentName, readonly string[]>>;
  readonly choices: ChoiceWordings;
  readonly padding: Padding;
}
