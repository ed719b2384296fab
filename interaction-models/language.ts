import type { Choice, ChoiceType, IntentName } from '../lambda/dialog/intents';

/** A slot value's name, then its synonyms. Amazon's schema wants at least one. */
export type Wordings = readonly [name: string, synonym: string, ...others: string[]];

/** Everything that a player can say in one language. */
export interface Language {
  readonly invocationName: string;
  /** Patterns in the syntax of `expand`. A built-in intent's add to what Amazon already knows. */
  readonly samples: Readonly<Record<IntentName, readonly string[]>>;
  readonly choices: { readonly [Type in ChoiceType]: Readonly<Record<Choice<Type>, Wordings>> };
}
