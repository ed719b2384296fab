import { hasOthers, seenBy } from '../dialog/household';
import { isSameJson, valueAt } from '../dialog/json';
import type { Turn } from '../dialog/respond';
import type { Scene } from '../dialog/scene';
import { connect } from './connection';
import type { StorageRequest } from './connection';
import type { StoreLink } from './link';
import { parsers } from './parsers';
import { postpone, save } from './save';
import type { ScoreChange } from './standings';
import type { Json } from './store';
import { openCopy, refresh, replaced, withNotices } from './working-copy';
import type { WorkingCopy } from './working-copy';

/** How often a request may read the store, when other devices keep saving before it can. */
const MOST_READS = 4;

/** What a turn starts from. */
export type Loaded = Pick<Scene, 'state' | 'others' | 'talk' | 'saving' | 'storeUnavailable'> &
  Pick<WorkingCopy, 'continuity' | 'notices' | 'earlierSsml'>;

function loadedFrom(copy: WorkingCopy, storeUnavailable: boolean): Loaded {
  const { state, talk, link, continuity, notices, earlierSsml } = copy;
  const saving = link.mode === 'linked' && !storeUnavailable;
  const others = storeUnavailable ? null : copy.others;
  return { state, others, talk, saving, storeUnavailable, continuity, notices, earlierSsml };
}

function isUpToDate({ mode, revision, unsaved, shared }: StoreLink): boolean {
  return mode === 'linked' && revision !== null && unsaved === null && !shared;
}

/** What writing the turn does to the stored daily result of the hunter who began it. */
function scoreChange(copy: WorkingCopy, { state, others }: Turn): ScoreChange | undefined {
  const before = copy.stored.record.lastDaily;
  const after = seenBy({ state, others: others ?? {} }, copy.state.hunter).state.record.lastDaily;
  return isSameJson(before, after) ? undefined : [before, after];
}

/**
 * Loads the player's state, gives it to `play`, and saves the turn that comes back. If another
 * device has saved first or the store fails, `play` is called again with what is then true, so it
 * must change nothing. Gives its last result, the session attributes to send back, and any change
 * that this very request wrote to the player's daily result.
 */
export async function transact<Played extends { readonly turn: Turn; readonly ssml: string }>(
  request: StorageRequest,
  play: (loaded: Loaded) => Promise<Played>,
): Promise<[Played, attributes: Json, written?: ScoreChange]> {
  let copy = openCopy(request);
  let latest: { loaded: Loaded; played: Played } | undefined;
  async function playFrom(loaded: Loaded): Promise<Played> {
    if (!latest || !isSameJson(loaded, latest.loaded))
      latest = { loaded, played: await play(loaded) };
    return latest.played;
  }

  function withAttributes(played: Played, link: StoreLink | null): [Played, Json] {
    return [played, { ...played.turn.state, talk: played.turn.talk, link }];
  }

  async function playUnsaved(): Promise<[Played, Json]> {
    const { link, notice } = postpone(copy, (await playFrom(loadedFrom(copy, true))).turn);
    const told = notice ? withNotices(copy, notice) : copy;
    return withAttributes(await playFrom(loadedFrom(told, true)), { ...link, outage: true });
  }

  function withOthers(played: Played, others: unknown): [Played, Json] {
    return [played, { ...withAttributes(played, null)[1], others }];
  }

  async function playWithoutStore(): Promise<[Played, Json]> {
    const kept = valueAt(request.attributes, ['others']);
    const others = typeof kept === 'string' ? parsers().unpackOthers(kept) : {};
    const loaded = { ...loadedFrom(copy, false), saving: false };
    const played = await play({ ...loaded, others });
    const { state, others: left, erases, tookBack } = played.turn;
    if (left === null || !hasOthers(left) || erases) return withAttributes(played, null);
    const isSwitch = left !== others;
    if (
      isSwitch &&
      !tookBack &&
      !parsers().hasRoomToSwitch({ state, others: left }, copy.state.hunter)
    )
      return withOthers(await play({ ...loaded, others: null }), kept);
    return withOthers(played, isSwitch ? parsers().packOthers(left) : kept);
  }

  if (!request.store) return playWithoutStore();
  const connection = connect(request.store, request, copy.link.outage);

  let mustRead = true;
  if (copy.continuity === 'unbroken') {
    const played = await playFrom(loadedFrom(copy, false));
    if (played.turn.erases) {
      const outcome = await connection.erase({ at: request.time, disabled: false });
      if (outcome === 'erased') return withAttributes(played, null);
      copy = replaced(copy, 'eraseFailed');
      return playUnsaved();
    }
    // A change can be written without reading first, since the write fails if the record has moved on.
    mustRead = !isUpToDate(copy.link) || isSameJson(played.turn.state, copy.state);
  }

  for (let reads = 0; reads < MOST_READS && copy.link.mode !== 'off'; mustRead = true) {
    if (mustRead) {
      reads++;
      const refreshed = await refresh(connection, copy, request);
      if (refreshed === 'unreachable') break;
      copy = refreshed;
      if (copy.link.mode === 'off') break;
    }
    const played = await playFrom(loadedFrom(copy, false));
    const { turn, ssml } = played;
    const { offer, undo } = turn.talk;
    const { fingerprint, time } = request;
    const last = turn.question && { request: fingerprint, time, ssml, offer, undo };
    const link = await save(connection, copy, turn, last, request);
    if (link === 'unreachable') break;
    if (link === 'conflict') continue;
    const written = link.revision === copy.link.revision ? undefined : scoreChange(copy, turn);
    return [...withAttributes(played, { ...link, outage: false }), written];
  }
  return playUnsaved();
}

/** A last try at saving what is unsaved, when a session ends with no reply. */
export async function saveAtSessionEnd(request: StorageRequest): Promise<void> {
  const opened = openCopy(request);
  if (!request.store || opened.link.turns === 0 || opened.link.unsaved === null) return;
  const connection = connect(request.store, request);
  for (let reads = 0; reads < MOST_READS; reads++) {
    const copy = await refresh(connection, opened, request);
    if (copy === 'unreachable' || copy.link.mode !== 'linked') return;
    const unchanged = { state: copy.state, others: copy.others, results: [] };
    if ((await save(connection, copy, unchanged, null, request)) !== 'conflict') return;
  }
}

/** Erases the record of a player who has disabled the skill. False if that failed. */
export async function eraseOnDisabling(request: StorageRequest): Promise<boolean> {
  if (!request.store) return true;
  const erasure = { at: request.time, disabled: true };
  return (await connect(request.store, request).erase(erasure)) === 'erased';
}
