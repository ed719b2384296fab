import type { Said, Slots } from './input';
import { rowOf } from './intents';
import type { IntentName } from './intents';
import { line } from './lines';
import { slip } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';

/** A table with an answer for each intent: adding one without an answer doesn't compile. */
export type Answers<Name extends IntentName, Context> = {
  readonly [Each in Name]: (scene: Context, slots: Slots<Each>) => Reply;
};

export function answer<Name extends IntentName, Context>(
  answers: Answers<Name, Context>,
  scene: Context,
  said: { readonly intent: Name; readonly slots: Slots<Name> },
): Reply {
  return answers[said.intent](scene, said.slots);
}

export function answerIfListed<Name extends IntentName, Context>(
  answers: Partial<Answers<Name, Context>>,
  scene: Context,
  said: { readonly intent: Name; readonly slots: Slots<Name> },
): Reply | undefined {
  return answers[said.intent]?.(scene, said.slots);
}

/** A table in which one function answers all of these intents. */
export function answerAll<Name extends IntentName, Context>(
  intents: readonly Name[],
  replyTo: (scene: Context, said: Said<Name>) => Reply,
): Answers<Name, Context> {
  const entries = intents.map((intent) => [
    intent,
    (scene: Context, slots: unknown) => replyTo(scene, { intent, slots } as Said<Name>),
  ]);
  return Object.fromEntries(entries) as Answers<Name, Context>;
}

/** The reply to an intent that belongs to another game. It names that game. */
export function refuse({ state }: Scene, intent: IntentName): Reply {
  const game = rowOf(intent).games.find((each) => each !== 'caves') ?? 'wumpus';
  return slip(state, line('onlyIn', game));
}
