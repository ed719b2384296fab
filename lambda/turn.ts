import type { RequestEnvelope, Response } from 'ask-sdk-model';
import type { Calendar } from './alexa/calendar';
import { lastSaidIn, withRepeat } from './alexa/repeat';
import { render } from './alexa/response';
import { isFarewell } from './dialog/first-turn';
import type { Input } from './dialog/input';
import { line } from './dialog/lines';
import type { Line } from './dialog/lines';
import { respond } from './dialog/respond';
import type { Reply } from './dialog/respond';
import { BLANK_TALK } from './dialog/state';
import type { Scene } from './dialog/turn';
import { digest } from './games/random';
import { word } from './languages/catalogue';
import type { Language } from './languages/language';
import { save, sessionFrom } from './storage/save';
import type { Loaded, Saved } from './storage/save';
import { attributesOf, parseSession } from './storage/session';
import { linkedTo } from './storage/sync';
import type { Notice } from './storage/sync';
import type { Stored, TimedStore } from './storage/timed-store';

export interface RequestContext {
  readonly envelope: RequestEnvelope;
  readonly language: Language;
  /** Null when no store is configured. */
  readonly store: TimedStore | null;
  readonly newSeed: () => number;
  readonly seeded: boolean;
  readonly calendar: Calendar;
}

/** What to answer, and from where. */
interface Start extends Loaded {
  readonly input: Input;
  /** Whether the player has heard nothing yet of this state. */
  readonly arriving: boolean;
  /** The same for every delivery of one request. It names the revision that the request writes. */
  readonly fingerprint: string;
}

const LAUNCH: Input = { kind: 'launch' };
/** How often a turn may start again because another device has saved first. */
const MOST_ATTEMPTS = 3;

const NOTICES: Readonly<Record<Notice, Line>> = {
  'lost-track': line('lostTrack'),
  'cannot-load': line('cannotLoad'),
  'not-saving': line('notSaving'),
  damaged: line('saveDamaged'),
  newer: line('savedByNewer'),
  behind: line('behind'),
  'erased-elsewhere': line('erasedElsewhere'),
  'erase-failed': line('eraseFailed'),
};

/** One turn: load, respond, render, save. */
export async function takeTurn(
  context: RequestContext,
  input: Input,
): Promise<{ response: Response; attributes: Record<string, unknown> }> {
  const { envelope, language } = context;
  let start = await load(context, input);
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const reply = respond(await sceneOf(context, start), start.input, start.arriving);
    // Before the write, so that a reply which can't be given changes nothing.
    const { statement, responseWith } = await render(envelope.context, language, reply);
    const saved = await keep(context, start, reply);

    if ('instead' in saved) {
      // What was said was meant for a position that is gone, unless it was to leave.
      const isLeaving = reply.question === null && !reply.erases;
      start = { ...start, ...saved.instead, input: isLeaving ? input : LAUNCH, arriving: true };
      continue;
    }
    const notices = [...start.notices, ...saved.notices].map((notice) => NOTICES[notice]);
    const lastSaid = start.arriving ? null : lastSaidIn(envelope.session?.attributes);
    const { speech, said } = withRepeat(lastSaid, {
      input: start.input,
      notices: word(notices, language.messages),
      statement,
      passing: reply.passing,
    });
    const session = { state: reply.state, talk: reply.talk, link: saved.link };
    return { response: responseWith(speech), attributes: { ...attributesOf(session), said } };
  }
  throw new Error(`The saved game changed ${MOST_ATTEMPTS} times during one turn.`);
}

/** From the session if it is sound, and otherwise from the store. */
async function load({ envelope, store }: RequestContext, input: Input): Promise<Start> {
  const session = parseSession(envelope.session?.attributes);
  if (typeof session === 'object') {
    const fingerprint = fingerprintOf(envelope, session.link.revision);
    return { ...session, notices: [], input, arriving: false, fingerprint };
  }
  const fingerprint = fingerprintOf(envelope, null);
  const stored: Stored = (await store?.read()) ?? { kind: 'nothing' };
  const start = { ...sessionFrom(stored), arriving: true, fingerprint };
  if (session === 'damaged') {
    const notices = ['lost-track' as const, ...start.notices];
    return { ...start, notices, input: isFarewell(input) ? input : LAUNCH };
  }
  const redelivered = stored.kind === 'record' && stored.revision === fingerprint;
  return { ...start, input: redelivered ? LAUNCH : input };
}

async function sceneOf(context: RequestContext, start: Start): Promise<Scene> {
  const { language, store, newSeed, seeded, calendar } = context;
  const { talk, link } = start;
  return {
    ...(await calendar(start)),
    talk,
    newSeed,
    seeded,
    mishearings: language.mishearings,
    saving: store !== null && link.mode === 'linked' && link.pending === null,
    storeUnavailable: store !== null && link.mode !== 'linked',
  };
}

/** Saves the reply's state, or erases everything if that is what the reply promises. */
async function keep({ store }: RequestContext, start: Start, reply: Reply): Promise<Saved> {
  if (store === null) return { link: start.link, notices: [] };
  if (!reply.erases) {
    const { fingerprint, input } = start;
    return save(store, {
      from: start,
      to: reply.state,
      fingerprint,
      isTouch: input.kind === 'touch',
    });
  }
  if (await store.erase()) return { link: linkedTo(null), notices: [] };
  return { instead: { ...start, talk: BLANK_TALK, notices: ['erase-failed'] } };
}

function fingerprintOf({ request, session }: RequestEnvelope, follows: string | null): string {
  const parts = [JSON.stringify(request), `${session?.sessionId} ${follows} ${request.requestId}`];
  return parts.map((part) => digest(part).toString(36)).join('-');
}
