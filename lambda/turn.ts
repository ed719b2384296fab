import type { RequestEnvelope, Response, ui } from 'ask-sdk-model';
import type { Calendar } from './alexa/calendar';
import { NOTICES } from './alexa/notices';
import { lastSaidIn, withRepeat } from './alexa/repeat';
import { render } from './alexa/response';
import { isFarewell } from './dialog/first-turn';
import type { Input } from './dialog/input';
import { respond } from './dialog/respond';
import type { Turn } from './dialog/respond';
import type { Scene } from './dialog/scene';
import { word } from './languages/catalogue';
import type { Language } from './languages/language';
import { isSameJson } from './storage/json';
import type { SyncState } from './storage/link';
import { MOST_ATTEMPTS, postpone, refresh, save } from './storage/save';
import type { Change, Delivery } from './storage/save';
import { attributesOf } from './storage/session';
import { afterFailedErasure, afterRefresh, backToSaved, startOf } from './storage/start';
import type { Start } from './storage/start';
import type { Json } from './storage/store';
import type { TimedStore } from './storage/timed-store';

export interface RequestContext {
  readonly envelope: RequestEnvelope;
  readonly delivery: Delivery;
  readonly language: Language;
  /** Null when no store is configured. */
  readonly store: TimedStore | null;
  /** Gives the request's nth seed, the same however often the turn is answered. */
  readonly seedAt: (index: number) => number;
  readonly seeded: boolean;
  readonly calendar: Calendar;
}

export interface Answer {
  readonly response: Response;
  readonly attributes: Json;
}

/** An answer that is worded and drawn, so that little is left to go wrong once it is saved. */
interface Draft {
  readonly change: Change;
  readonly withLink: (link: SyncState | null) => Answer;
}

type Standing = Pick<Scene, 'saving' | 'storeUnavailable'>;

const NO_STORE: Standing = { saving: false, storeUnavailable: false };
const OUT_OF_REACH: Standing = { saving: false, storeUnavailable: true };

/**
 * One turn: load, respond, render, save. The reply is made as if the store will agree, and is made
 * again if it doesn't, so that nothing untrue is said.
 */
export async function takeTurn(context: RequestContext, input: Input): Promise<Answer> {
  const { envelope, delivery, store } = context;
  let start = startOf(envelope.session?.attributes, input, delivery);
  if (store === null) {
    return (await draft(context, start, await replyTo(context, start, NO_STORE))).withLink(null);
  }

  // A session that is up to date needn't read first, since its write fails if it is wrong.
  if (!start.arriving) {
    const reply = await replyTo(context, start);
    if (reply.erases) return erase(context, store, start, reply);
    if (isUpToDate(start.link) && !isSameJson(reply.state, start.state)) {
      const { change, withLink } = await draft(context, start, reply);
      const saved = await save(store, { link: start.link, stored: start.state }, change, delivery);
      if (saved === 'unreachable') return answerUnsaved(context, start);
      if (saved !== 'conflict') return withLink(saved);
    }
  }

  for (let attempt = 1; attempt <= MOST_ATTEMPTS && start.link.mode !== 'off'; attempt++) {
    const refreshed = await refresh(store, start, delivery);
    if (refreshed === 'unreachable') break;
    start = afterRefresh(start, refreshed);
    if (start.link.mode === 'off') break;
    let reply = await replyTo(context, start);
    const resumed = backToSaved(start, reply.state, refreshed.stored);
    if (resumed) [start, reply] = [resumed, await replyTo(context, resumed)];

    const { change, withLink } = await draft(context, start, reply);
    if (refreshed.change === 'already-played') return withLink(start.link);
    if (leavesErased(start, reply)) return withLink({ ...start.link, turns: start.link.turns + 1 });
    const saved = await save(store, { ...refreshed, link: start.link }, change, delivery);
    if (saved === 'unreachable') break;
    if (saved !== 'conflict') return withLink(saved);
  }
  return answerUnsaved(context, start);
}

function isUpToDate({ mode, revision, unsaved, apart }: SyncState): boolean {
  return mode === 'linked' && revision !== null && unsaved === null && apart.length === 0;
}

/** After an erasure, nothing is stored until the player changes something. */
function leavesErased({ link, arriving, state }: Start, reply: Turn): boolean {
  return link.mode === 'erased' && (arriving || isSameJson(reply.state, state));
}

async function answerUnsaved(context: RequestContext, start: Start): Promise<Answer> {
  const reply = await replyTo(context, start, OUT_OF_REACH);
  const { link, notices } = postpone(start, reply, isFarewell(start.input));
  const told = { ...start, notices: [...start.notices, ...notices] };
  return (await draft(context, told, reply)).withLink(link);
}

async function erase(
  context: RequestContext,
  store: TimedStore,
  start: Start,
  reply: Turn,
): Promise<Answer> {
  const { withLink } = await draft(context, start, reply);
  const outcome = await store.erase({ at: context.delivery.time, disabled: false });
  return outcome === 'erased' ? withLink(null) : answerUnsaved(context, afterFailedErasure(start));
}

function standingOf({ link, state }: Start): Standing {
  const saving = link.mode === 'linked' && !link.apart.includes(state.playing);
  return { saving, storeUnavailable: false };
}

async function replyTo(
  { language, seedAt, seeded, calendar }: RequestContext,
  start: Start,
  standing = standingOf(start),
): Promise<Turn> {
  let seedsTaken = 0;
  const scene: Scene = {
    ...(await calendar(start)),
    ...standing,
    talk: start.talk,
    newSeed: () => seedAt(seedsTaken++),
    seeded,
    mishearings: language.mishearings,
  };
  return respond(scene, start.input, start.arriving);
}

async function draft(context: RequestContext, start: Start, reply: Turn): Promise<Draft> {
  const { envelope, language } = context;
  const { state, talk, results, passing, question } = reply;
  const { statement, responseWith, withVisuals } = await render(envelope.context, language, reply);
  const lastSaid = start.arriving ? null : lastSaidIn(envelope.session?.attributes);
  const notices = word(
    start.notices.map((notice) => NOTICES[notice]),
    language.messages,
  );
  const isReplayed = start.given !== null;
  const { speech, said } = withRepeat(isReplayed ? null : lastSaid, {
    input: start.input,
    notices,
    statement,
    passing,
  });
  const worded = responseWith(speech);
  const ssml = start.given ?? (worded.outputSpeech as ui.SsmlOutputSpeech).ssml;
  return {
    change: { state, results, reply: question && { ssml, offer: talk.offer } },
    withLink(link) {
      const attributes = { ...attributesOf({ state, talk, link }), said };
      const spoken: Response = { ...worded, outputSpeech: { type: 'SSML', ssml } };
      return { response: withVisuals(spoken, attributes), attributes };
    },
  };
}
