import { hasOthers } from '../dialog/household';
import { isSameJson } from '../dialog/json';
import type { Turn } from '../dialog/respond';
import type { Notice } from '../dialog/saving-messages';
import { digest } from '../games/random';
import type { Connection, StorageRequest } from './connection';
import { MOST_WRITERS } from './history';
import type { LastReply, Writer } from './history';
import { appended, EMPTY_JOURNAL } from './journal';
import { digestsOf } from './link';
import type { StoreLink } from './link';
import type { WorkingCopy } from './working-copy';

/** Writes the turn's state, unless the store has it already. Gives the link for the next turn. */
export async function save(
  connection: Connection,
  copy: WorkingCopy,
  { state, others, results }: Pick<Turn, 'state' | 'others' | 'results'>,
  last: LastReply | null,
  { fingerprint, time }: StorageRequest,
): Promise<StoreLink | 'conflict' | 'unreachable'> {
  const { link } = copy;
  if (copy.isDuplicate) return link;
  const turns = link.turns + 1;
  // After an erasure, nothing is stored until the player changes something.
  const isPlayersChange = (): boolean =>
    copy.continuity === 'unbroken' && !isSameJson(state, copy.state);
  if (link.mode === 'erased' && !isPlayersChange()) return { ...link, turns };

  const counts = { turns, results: link.results + results.length };
  const saved: StoreLink = { ...link, ...counts, mode: 'linked', unsaved: null, warned: false };
  // Results that cancel out are still written, or an old request, sent again, could count some of them.
  if (isSameJson(state, copy.stored) && !link.unsaved?.journal.order.length) return saved;

  if (others === null) return 'conflict';

  const writer: Writer = [link.session, turns, counts.results];
  const earlier = link.writers.filter(([session]) => session !== link.session);
  const written = {
    revision: `${link.session}-${digest(`${fingerprint} ${link.revision}`).toString(36)}`,
    created: link.revision === null ? time : link.created,
    writers: [writer, ...earlier].slice(0, MOST_WRITERS),
  };
  const outcome = await connection.write(
    { state, others },
    { ...written, replaces: link.revision, last },
  );
  return outcome === 'written' ? { ...saved, ...written, shared: hasOthers(others) } : outcome;
}

/** Keeps a turn that couldn't be saved in the link, and says what the player should be told. */
export function postpone(
  { state, link }: WorkingCopy,
  turn: Turn,
): { link: StoreLink; notice: Notice | null } {
  const turns = link.turns + 1;
  if (link.mode === 'off' || (link.unsaved === null && isSameJson(state, turn.state))) {
    return { link: { ...link, turns }, notice: null };
  }
  const { journal, base } = link.unsaved ?? { journal: EMPTY_JOURNAL, base: digestsOf(state) };
  const longer = appended(journal, turn.results);
  const results = link.results + (longer ? turn.results.length : 0);
  const mode = link.mode === 'erased' ? 'linked' : link.mode;
  // A take-back brings the last hunter back as the store has them.
  const seen = turn.state.hunter === state.hunter ? base : digestsOf(turn.state);
  const unsaved = { journal: longer ?? journal, base: seen };
  return {
    link: { ...link, mode, turns, results, unsaved, warned: true },
    notice: noticeOfOutage(link, turn, longer === null),
  };
}

function noticeOfOutage(link: StoreLink, turn: Turn, isJournalFull: boolean): Notice | null {
  const endsSession = turn.question === null;
  if (endsSession) return link.turns === 0 ? null : 'leavingUnsaved';
  if (isJournalFull) return 'tooManyWaiting';
  if (link.warned) return null;
  return link.mode === 'blind' ? 'cannotLoad' : 'notSaving';
}
