import type { RequestEnvelope } from 'ask-sdk-model';
import { viewOf } from '../../lambda/dialog/view';
import { loadPageLanguage } from '../../lambda/languages/page';
import { migrate } from '../../lambda/storage/migrate';
import { parseState } from '../../lambda/storage/schema';
import type { Store } from '../../lambda/storage/store';
import type { Device, Exchange } from '../device';
import { readable } from '../readable';
import type { Action, Snapshot, Transport } from './protocol';
import { Refusal, STALE } from './refusal';
import { standingOf } from './standing';

export const TURNS_KEPT = 200;

/** A local store holds one player's record, whoever an envelope names. */
export const ANY_PLAYER = {} as RequestEnvelope;

export interface ConversationOptions {
  readonly device: Device;
  readonly locale: string;
  /** The store that the device's skill saves to, if it has one. */
  readonly store?: Store;
}

type Saved = Record<string, unknown> | null;

function perform(device: Device, action: Action): Promise<Exchange> {
  switch (action.kind) {
    case 'launch':
      return device.launch();
    case 'say':
      return device.say(action.text);
    case 'type':
      return device.type(action.text);
    case 'send':
      return device.send(action.intent, action.slots);
  }
}

/** A launch would deal a new game over this one, and so lose its replay and its reveal. */
function offersReplay(saved: Saved): boolean {
  const state = saved && parseState(migrate(saved)).state;
  const phase = state && viewOf(state)?.phase;
  return phase === 'lost' || phase === 'dead';
}

/** One conversation with the skill, which takes calls one at a time and in order. */
export function createConversation({ device, locale, store }: ConversationOptions): Transport {
  const exchanges = new Map<number, Exchange>();
  let latest: Snapshot | null = null;
  /** The save as this conversation left it. */
  let left: Saved = null;
  let lastId = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = queue.then(task);
    queue = result.catch(() => undefined);
    return result;
  }

  /** Null if it can't be read, which the skill itself tells the player. */
  const readSave = async (): Promise<Saved> =>
    (await store?.getAttributes(ANY_PLAYER).catch(() => null)) ?? null;

  function forget(): void {
    latest = null;
    exchanges.clear();
  }

  async function record({ kind, text }: Action, exchange: Exchange): Promise<Snapshot> {
    const standing = standingOf(exchange.response, await loadPageLanguage(locale));
    const speech = exchange.response.response.outputSpeech;
    const id = ++lastId;
    // Only erasing leaves no game at all. Its own request still holds what was erased.
    if (standing.view === null && standing.question === null) forget();
    else exchanges.set(id, exchange);
    exchanges.delete(id - TURNS_KEPT);
    left = await readSave();
    latest = {
      ...standing,
      revision: `${id}-${Math.random().toString(36).slice(2)}`,
      locale,
      turns: [...(latest?.turns ?? []), { id, kind, text, reply: readable(speech) }].slice(
        -TURNS_KEPT,
      ),
      ssml: speech?.type === 'SSML' ? speech.ssml : '',
      saves: left !== null,
    };
    return latest;
  }

  /** Starts again from the save. The old transcript goes, as it tells of another game. */
  async function open(saved: Saved): Promise<Snapshot> {
    const { page } = await loadPageLanguage(locale);
    await device.hangUp('USER_INITIATED');
    const exchange = await (offersReplay(saved)
      ? device.send('AMAZON.ResumeIntent')
      : device.launch());
    forget();
    return record({ kind: 'launch', text: page.actions.open }, exchange);
  }

  async function look(seen?: string): Promise<Snapshot | null> {
    // A poll doesn't read the save: opening the skill could overtake a game in the terminal.
    if (latest && seen !== undefined) return seen === latest.revision ? null : latest;
    const saved = await readSave();
    const isChanged = saved !== null && JSON.stringify(saved) !== JSON.stringify(left);
    return latest && !isChanged ? latest : open(saved);
  }

  return {
    look: (seen) => inTurn(() => look(seen)),
    play: ({ seen, action }) =>
      inTurn(async () => {
        if (seen !== latest?.revision) throw new Refusal(STALE, 'The game had moved on.');
        return record(action, await perform(device, action));
      }),
    envelopes: (id) => Promise.resolve(exchanges.get(id) ?? null),
  };
}
