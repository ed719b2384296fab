import { isDeepStrictEqual } from 'node:util';
import type { Rendered } from './alexa/response';
import { isFarewell } from './dialog/first-turn';
import type { Input } from './dialog/input';
import { respond } from './dialog/respond';
import type { Reply } from './dialog/respond';
import { BLANK_STATE, BLANK_TALK } from './dialog/state';
import type { Scene } from './dialog/turn';
import { line } from './languages/catalogue';
import type { Line } from './languages/catalogue';
import type { TimedStore, Stored } from './storage/timed-store';
import { UNLINKED } from './storage/session';
import type { SyncState, Session } from './storage/session';

export interface RequestContext extends Pick<Scene, 'newSeed' | 'today'> {
  /** Null when no store is configured. */
  readonly timedStore: TimedStore | null;
  /** The same for every delivery of one request. It names the revision that the request writes. */
  readonly fingerprint: string;
  /** Runs before the write, so that a reply which can't be given changes nothing. */
  readonly render: (reply: Reply) => Rendered;
}

export interface Played {
  readonly reply: Rendered;
  readonly link: SyncState;
  /** What to say about saving, before the reply. */
  readonly notices: readonly Line[];
}

interface Start extends Omit<Session, 'said'> {
  readonly notices: readonly Line[];
}

const LAUNCH: Input = { kind: 'launch' };
const OFF: SyncState = { ...UNLINKED, mode: 'off', warned: true };

function linkedTo(revision: string | null): SyncState {
  return { revision, pending: null, mode: 'linked', warned: false };
}

function startFrom(stored: Stored): Start {
  const blank = { state: BLANK_STATE, talk: BLANK_TALK };
  switch (stored.kind) {
    case 'record':
      return { ...blank, state: stored.state, link: linkedTo(stored.revision), notices: [] };
    case 'nothing':
      return { ...blank, link: linkedTo(null), notices: [] };
    case 'set-aside':
      return { ...blank, link: linkedTo(null), notices: [line('saveDamaged')] };
    case 'newer':
      return { ...blank, link: OFF, notices: [line('savedByNewer')] };
    case 'unreachable':
      return { ...blank, link: { ...UNLINKED, warned: true }, notices: [line('cannotLoad')] };
  }
}

function unsaved(played: Played, link: SyncState): Played {
  const notices = link.warned ? played.notices : [...played.notices, line('notSaving')];
  return { ...played, notices, link: { ...link, warned: true } };
}

/** Answers from `start` and saves the result. A write that loses a race goes to `reconcile`. */
async function play(
  visit: RequestContext,
  start: Start,
  input: Input,
  arriving: boolean,
): Promise<Played> {
  const { timedStore, newSeed, today } = visit;
  const { state, talk, link, notices } = start;
  const saving = timedStore !== null && link.mode === 'linked' && link.pending === null;
  const storeUnavailable = timedStore !== null && link.mode !== 'linked';
  const scene = { state, talk, newSeed, today, saving, storeUnavailable };
  const reply = visit.render(respond(scene, input, arriving));
  const played = { reply, link, notices };
  if (timedStore === null) return played;
  if (reply.erases) {
    if (await timedStore.erase()) return { ...played, link: linkedTo(null) };
    const standing = { ...start, talk: BLANK_TALK, notices: [line('eraseFailed')] };
    return play(visit, standing, LAUNCH, true);
  }
  if (link.mode === 'off' || (link.pending === null && isDeepStrictEqual(state, reply.state)))
    return played;
  return save(visit, timedStore, played, input);
}

async function save(
  visit: RequestContext,
  timedStore: TimedStore,
  played: Played,
  input: Input,
): Promise<Played> {
  const { link, reply } = played;
  // Retries keep one name, so that whichever of them landed is known for this session's own.
  const revision = link.pending ?? visit.fingerprint;
  switch (await timedStore.write(reply.state, revision, link.revision)) {
    case 'written':
      return { ...played, link: linkedTo(revision) };
    case 'unreachable':
      return unsaved(played, { ...link, pending: revision });
    case 'conflict':
      return reconcile(visit, timedStore, played, input);
  }
}

async function reconcile(
  visit: RequestContext,
  timedStore: TimedStore,
  played: Played,
  input: Input,
): Promise<Played> {
  const { link, reply } = played;
  const stored = await timedStore.read();
  const saveOver = (revision: string | null, ...notices: Line[]): Promise<Played> =>
    save(
      visit,
      timedStore,
      {
        reply,
        link: { ...linkedTo(revision), warned: link.warned },
        notices: [...played.notices, ...notices],
      },
      input,
    );
  const pickUp = (...notices: Line[]): Promise<Played> =>
    play(visit, { ...startFrom(stored), notices }, reply.question ? LAUNCH : input, true);

  switch (stored.kind) {
    case 'unreachable':
      return unsaved(played, { ...link, pending: link.pending ?? visit.fingerprint });
    case 'newer':
      return { reply, link: OFF, notices: [line('savedByNewer')] };
    case 'set-aside':
      return saveOver(null, line('saveDamaged'));
    case 'nothing':
      return link.revision === null ? saveOver(null) : pickUp(line('erasedElsewhere'));
    case 'record': {
      if (stored.revision === link.pending) return saveOver(stored.revision);
      if (
        stored.revision === visit.fingerprint ||
        (input.kind === 'touch' && link.mode !== 'blind')
      ) {
        // A request delivered twice, or a doubled touch. Only a new deal's seed could differ.
        const same = isDeepStrictEqual(stored.state, reply.state);
        if (same) return { ...played, link: linkedTo(stored.revision) };
        if (input.kind !== 'touch') return pickUp();
      }
      if (link.mode === 'blind') return unsaved(played, { ...OFF, warned: link.warned });
      return pickUp(line('behind'));
    }
  }
}

/** One turn, from the session if it is sound and otherwise from the store. */
export async function takeTurn(
  visit: RequestContext,
  session: Session | 'empty' | 'damaged',
  input: Input,
): Promise<Played> {
  if (typeof session === 'object') return play(visit, { ...session, notices: [] }, input, false);
  const stored: Stored = (await visit.timedStore?.read()) ?? { kind: 'nothing' };
  const start = startFrom(stored);
  if (session === 'damaged') {
    const notices = [line('lostTrack'), ...start.notices];
    // What was said was meant for a position that is gone, unless it was to leave.
    return play(visit, { ...start, notices }, isFarewell(input) ? input : LAUNCH, true);
  }
  const redelivered = stored.kind === 'record' && stored.revision === visit.fingerprint;
  return play(visit, start, redelivered ? LAUNCH : input, true);
}

/** A last try at a write that had failed, when the session ends in silence. */
export async function flush(timedStore: TimedStore, { state, link }: Session): Promise<void> {
  const { pending, revision } = link;
  if (pending === null) return;
  // On a conflict, an earlier try may have landed after all, and is this session's to replace.
  if ((await timedStore.write(state, pending, revision)) === 'conflict') {
    await timedStore.write(state, `${pending}-end`, pending);
  }
}
