import { exitsOf, tunnelsOf } from '../../caves';
import type { Warning } from '../../caves';
import type { WumpusEvent, Known } from '../state';
import { tableOf } from '../systems';
import { certainAdvice } from './coach';
import { oddsAt, oddsOf, wumpusCaves } from './odds';
import { cluesOf } from './reasons';

/** Whether the clues left an arrow on this path no way to miss, however it might stray. */
export function cannotMiss(known: Known, path: readonly number[]): boolean {
  const hits = (wumpus: number, from: number, leg: number): boolean => {
    const wanted = path[leg];
    if (wanted === undefined) return false;
    const tunnels = tunnelsOf(tableOf(known), from);
    return (tunnels.includes(wanted) ? [wanted] : tunnels).every(
      (to) => to === wumpus || (to !== known.cave && hits(wumpus, to, leg + 1)),
    );
  };
  return wumpusCaves(oddsOf(known)).every((wumpus) => hits(wumpus, known.cave, 0));
}

/** The warning that a hazard gave, and the caves next to it where the player had it. */
export interface Clue {
  readonly warning: Warning;
  readonly witnesses: readonly number[];
}

/** What the player could have known before a fatal turn. `clue` is null if the turn was a shot. */
export type Hindsight =
  /** The clues had placed the hazard in `cave`. */
  | { readonly kind: 'placed'; readonly clue: Clue; readonly cave: number }
  /** One arrow could have passed through all the `targets`, the only places he could be. */
  | { readonly kind: 'sure-shot'; readonly clue: Clue | null; readonly targets: readonly number[] }
  | { readonly kind: 'safe-cave'; readonly clue: Clue | null; readonly cave: number }
  /** Nothing certain was left to do. */
  | { readonly kind: 'forced'; readonly clue: Clue | null }
  | { readonly kind: 'own-arrow' };

const HAZARDS = { smell: 'wumpus', draft: 'pit', bats: 'bats' } as const;

/** The hazard that the player walked into. Whatever came of a ride is put down to the bats. */
function hazardMet(events: readonly WumpusEvent[]): { warning: Warning; cave: number } | null {
  for (const event of events) {
    if (event.kind === 'bumped' && event.stayed) return { warning: 'smell', cave: event.cave };
    if (event.kind === 'fell') return { warning: 'draft', cave: event.cave };
    if (event.kind === 'carried') return { warning: 'bats', cave: event.from };
  }
  return null;
}

/** It uses only what the player had heard, so it gives away nothing that would spoil a replay. */
export function hindsightOf(before: Known, events: readonly WumpusEvent[]): Hindsight {
  if (events.some(({ kind }) => kind === 'shot-self')) return { kind: 'own-arrow' };
  const odds = oddsOf(before);
  const met = hazardMet(events);
  const clue = met && {
    warning: met.warning,
    witnesses: cluesOf(before, met.warning).given.filter((from) =>
      exitsOf(tableOf(before), from).includes(met.cave),
    ),
  };
  if (met && clue && oddsAt(odds, met.cave)[HAZARDS[met.warning]] === 1) {
    return { kind: 'placed', clue, cave: met.cave };
  }
  const advice = certainAdvice(before, odds);
  if (advice === null) return { kind: 'forced', clue };
  return advice.kind === 'shoot' || advice.reason.kind === 'get-in-range'
    ? { kind: 'sure-shot', clue, targets: wumpusCaves(odds) }
    : { kind: 'safe-cave', clue, cave: advice.reason.cave };
}
