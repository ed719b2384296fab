import { randomUUID } from 'node:crypto';
import { viewOf } from '../../lambda/dialog/view';
import { parseSession } from '../../lambda/storage/session';
import type { Device, Exchange } from '../device';
import { readable } from '../readable';
import type { Action, Play, Snapshot } from './protocol';
import { Refusal } from './refusal';

export const TURNS_KEPT = 200;
const OPENING: Action = { kind: 'launch', text: 'Open the skill' };

/** The one conversation that every tab shares. It takes calls one at a time, in order. */
export interface Conversation {
  /** Opens the skill the first time, and costs no turn after that. */
  look(): Promise<Snapshot>;
  play(play: Play): Promise<Snapshot>;
  exchange(id: number): Exchange | undefined;
}

function perform(device: Device, action: Action): Promise<Exchange> {
  switch (action.kind) {
    case 'launch':
      return device.launch();
    case 'say':
      return device.say(action.text);
    case 'send':
      return device.send(action.intent, action.slots);
  }
}

export function createConversation(device: Device, locale: string): Conversation {
  const exchanges = new Map<number, Exchange>();
  let latest: Snapshot | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn(task: () => Promise<Snapshot>): Promise<Snapshot> {
    const result = queue.then(task);
    queue = result.catch(() => undefined);
    return result;
  }

  async function advance(action: Action): Promise<Snapshot> {
    const exchange = await perform(device, action);
    const { response, sessionAttributes } = exchange.response;
    const earlier = latest?.turns ?? [];
    const id = (earlier.at(-1)?.id ?? 0) + 1;
    exchanges.set(id, exchange);
    exchanges.delete(id - TURNS_KEPT);

    const { kind, text } = action;
    const turn = { id, kind, text, reply: readable(response.outputSpeech) };
    const parsed = parseSession(sessionAttributes);
    const session = typeof parsed === 'string' ? null : parsed;
    latest = {
      revision: randomUUID(),
      locale,
      turns: [...earlier, turn].slice(-TURNS_KEPT),
      open: device.attributes() !== null,
      view: session && viewOf(session.state),
      offered: Boolean(session?.talk.offer),
      notebook: session?.talk.notebook ?? false,
      dungeon: session?.state.labyrinth?.known.settings ?? null,
    };
    return latest;
  }

  return {
    look: () => inTurn(async () => latest ?? (await advance(OPENING))),
    play: ({ seen, action }) =>
      inTurn(() => {
        if (seen === latest?.revision) return advance(action);
        throw new Refusal(
          409,
          "The game had moved on, perhaps in another tab, so that wasn't played.",
        );
      }),
    exchange: (id) => exchanges.get(id),
  };
}
