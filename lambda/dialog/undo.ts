import { ownPartOf } from './household';
import { changesBetween, withValueAt } from './json';
import type { Path } from './json';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { hasDied, isLost } from './state';
import type { State, Undo } from './state';

/** What the skill has said and found out, which a take-back doesn't unsay. */
const BOOKKEEPING = [
  'turns',
  'lessons',
  'tips',
  'told',
  'zone',
  'movedEast',
  'movedWest',
  'dailyMentioned',
  'endedStreak',
];

/** Anything longer is part of a large dungeon, and would leave a response no room for its screen. */
const MOST_PLAIN_TEXT = 2000;

export const compression = (): typeof import('./compression') =>
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The dialog can't wait for an import().
  require('./compression') as typeof import('./compression');

type Change = readonly [Path, unknown];

function packed(changes: readonly Change[]): Pick<Undo, 'paths' | 'values'> {
  const text = JSON.stringify(changes.map(([, value]) => value));
  const values = text.length > MOST_PLAIN_TEXT ? compression().compressed(text) : text;
  return { paths: changes.map(([path]) => path), values };
}

/** A death stays within reach for one more turn, and again once that turn is taken back. */
function deathBefore(last: Undo | null, { state, tookBack }: Reply): Undo['death'] {
  if (last === null) return null;
  const { death, ...undo } = last;
  if (tookBack) return isLost(state) ? death : null;
  return { death: undo, 'take-back': death, turn: null }[undo.kind];
}

/** How to take the reply's turn back, or null if it changed nothing. */
export function undoOf(
  { state: before, talk }: Scene,
  reply: Reply,
  intent: Undo['intent'],
): Undo | null {
  const { state: after, offer, tookBack } = reply;
  if (after.hunter !== before.hunter) {
    // The store has the last hunter too, but may be out of reach by the time they are wanted.
    const own = Object.entries({ hunter: before.hunter, ...ownPartOf(before) });
    const changes = own.map(([part, value]): Change => [[part], value]);
    return { intent, ...packed(changes), scoring: null, offer: null, kind: 'turn', death: null };
  }
  const { results = [], ...state } = after;
  const changes = changesBetween(state, { ...before, record: state.record }).filter(
    ([[part, field]]) => part !== 'player' || !BOOKKEEPING.includes(String(field)),
  );
  if (changes.length + results.length === 0) return null;
  const scoring = results.length > 0 ? { results: results.length, record: before.record } : null;
  return {
    intent,
    ...packed(changes),
    scoring,
    offer: offer ?? null,
    kind: tookBack ? 'take-back' : hasDied(before, after) ? 'death' : 'turn',
    death: scoring === null ? deathBefore(talk.undo, reply) : null,
  };
}

/** The state with the old values put back, unchecked. Null if they can't be read. */
export function withOldValues(state: State, { paths, values }: Omit<Undo, 'death'>): unknown {
  try {
    const text = values.startsWith('[') ? values : compression().expanded(values);
    const old = JSON.parse(text) as unknown[];
    return paths.reduce<unknown>((rest, path, at) => withValueAt(rest, path, old[at]), state);
  } catch {
    return null;
  }
}
