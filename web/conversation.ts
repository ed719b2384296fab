import type { Hunter } from '../lambda/dialog/state';
import { viewOf } from '../lambda/dialog/view';
import type { Locale } from '../lambda/languages/locales';
import { loadPageLanguage } from './words';
import { isSameJson } from '../lambda/dialog/json';
import type { Store } from '../lambda/storage/store';
import { interpret } from '../lambda/storage/stored';
import type { Device, Exchange } from '../simulator/device';
import { loadInput } from '../simulator/load-input';
import { readable } from '../simulator/readable';
import { buttonInput } from './button-input';
import type { Action, Play, Snapshot, Transport } from './protocol';
import { NO_LANGUAGE, Refusal, STALE } from './refusal';
import { statusOf } from './status';

export const TURNS_KEPT = 200;

/** A local store holds one player's record, whatever the id. */
const ANY_PLAYER = 'local';

export interface ConversationOptions {
  readonly device: Device;
  /** The locale to open in, whatever the browser's. */
  readonly locale?: Locale;
  /** Who to open as, the first time. */
  readonly hunter?: Hunter;
  /** The store that the device's skill saves to, if it has one. */
  readonly store?: Store;
}

type Saved = Record<string, unknown> | null;

/** A launch would deal a new game over this one, and so lose its replay and its reveal. */
function offersReplay(saved: Saved): boolean {
  const stored = interpret(saved ?? {});
  const phase = stored.kind === 'record' && viewOf(stored.state)?.phase;
  return phase === 'lost' || phase === 'dead';
}

const isHelp = ({ request: { request } }: Exchange): boolean =>
  request.type === 'IntentRequest' && request.intent.name === 'AMAZON.HelpIntent';

/** A story is parted where the voice changes, and at a pause of 0.6 seconds or more. */
const paragraphsOf = (ssml: string): string[] =>
  ssml
    .split(/<\/?voice[^>]*>|<break time="(?:0\.[6-9]|[1-9])[\d.]*s"\/>/)
    .map((part) => readable({ type: 'SSML', ssml: part }))
    .filter((text) => text !== '');

function refuseLanguage(): never {
  throw new Refusal(NO_LANGUAGE, "The language's files couldn't be fetched.");
}

/** One conversation with the skill, which takes calls one at a time and in order. */
export function createConversation(options: ConversationOptions): Transport {
  const { device, store } = options;
  let locale: Locale = 'en-US';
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
    (await store?.read(ANY_PLAYER, new AbortController().signal).catch(() => null)) ?? null;

  async function switchTo(wanted: Locale): Promise<void> {
    await loadPageLanguage(wanted).catch(refuseLanguage);
    device.setInput(await buttonInput(wanted));
    locale = wanted;
  }

  async function perform(action: Action): Promise<Exchange> {
    switch (action.kind) {
      case 'launch':
        return device.launch();
      case 'say':
      case 'type':
        device.setInput(await loadInput(locale).catch(refuseLanguage));
        return device[action.kind](action.text);
      case 'send':
        return device.press(action.intent, action.slots);
      case 'switch-locale':
        await switchTo(action.locale);
        return device.send('AMAZON.ResumeIntent');
    }
  }

  function forget(): void {
    latest = null;
    exchanges.clear();
  }

  async function record({ kind, text }: Action, exchange: Exchange): Promise<Snapshot> {
    const language = await loadPageLanguage(locale);
    const status = statusOf(exchange, language);
    const speech = exchange.response.response.outputSpeech;
    const ssml = speech?.type === 'SSML' ? speech.ssml : '';
    // The skill's help tells what to say, and knows nothing of a mouse.
    const byMouse =
      isHelp(exchange) && status.view ? [language.page.howToPlay[status.view.game]] : [];
    const reply = [...byMouse, ...paragraphsOf(ssml)].join('\n');
    const id = ++lastId;
    // Only erasing leaves no game at all. Its own request still holds what was erased.
    if (status.view === null && status.question === null) forget();
    else exchanges.set(id, exchange);
    exchanges.delete(id - TURNS_KEPT);
    left = await readSave();
    latest = {
      ...status,
      revision: `${id}-${Math.random().toString(36).slice(2)}`,
      locale,
      turns: [...(latest?.turns ?? []), { id, kind, text, reply }].slice(-TURNS_KEPT),
      ssml,
      saves: left !== null,
    };
    return latest;
  }

  /** Starts again from the save. The old transcript goes, as it tells of another game. */
  async function open(saved: Saved): Promise<Snapshot> {
    const { page } = await loadPageLanguage(locale);
    await device.hangUp('USER_INITIATED');
    const hunter = lastId === 0 ? options.hunter : undefined;
    const exchange = await (hunter
      ? device.send('HunterIntent', { hunter })
      : offersReplay(saved)
        ? device.send('AMAZON.ResumeIntent')
        : device.launch());
    forget();
    return record({ kind: 'launch', text: page.actions.open }, exchange);
  }

  /** Opens the skill again if a terminal or another tab has changed the save. */
  async function catchUp(): Promise<Snapshot> {
    const saved = await readSave();
    return latest && (saved === null || isSameJson(saved, left)) ? latest : open(saved);
  }

  async function look(seen?: string, wanted: Locale = 'en-US'): Promise<Snapshot | null> {
    if (lastId === 0) await switchTo(options.locale ?? wanted);
    // A poll doesn't read the save: opening the skill could overtake a game in the terminal.
    if (latest && seen !== undefined) return seen === latest.revision ? null : latest;
    return catchUp();
  }

  async function play({ seen, action }: Play): Promise<Snapshot> {
    const isLatest = seen === latest?.revision && seen === (await catchUp()).revision;
    if (!isLatest) throw new Refusal(STALE, 'The game had moved on.');
    return record(action, await perform(action));
  }

  return {
    look: (seen, wanted) => inTurn(() => look(seen, wanted)),
    play: (chosen) => inTurn(() => play(chosen)),
    envelopes: (id) => Promise.resolve(exchanges.get(id) ?? null),
  };
}
