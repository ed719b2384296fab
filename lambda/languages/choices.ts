import type { Choice, ChoiceType } from '../dialog/choices';

/** A slot value's name, then its synonyms. Amazon's schema wants at least one. */
export type Wordings = readonly [name: string, synonym: string, ...others: string[]];

/** The words for each custom slot's values. The interaction model is made from these too. */
export type ChoiceWordings = {
  readonly [Type in ChoiceType]: Readonly<Record<Choice<Type>, Wordings>>;
};
