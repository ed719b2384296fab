import { changesBetween } from './json';
import type { Reply } from './reply';
import type { State, Undo } from './state';

/** What the skill has said and found out, which a take-back doesn't unsay. */
const BOOKKEEPING = [
  'turns',
  'lessons',
  'tips',
  'zone',
  'movedEast',
  'dailyMentioned',
  'endedStreak',
];

/** How to take the reply's turn back, or null if it changed nothing. */
export function undoOf(before: State, { state: after, offer, tookBack }: Reply): Undo | null {
  const { results = [], ...state } = after;
  const changes = changesBetween(state, { ...before, record: state.record }).filter(
    ([[part, field]]) => part !== 'player' || !BOOKKEEPING.includes(String(field)),
  );
  if (changes.length + results.length === 0) return null;
  const scoring = results.length > 0 ? { results: results.length, record: before.record } : null;
  return { changes, scoring, offer: offer ?? null, isTakeBack: tookBack === true };
}
