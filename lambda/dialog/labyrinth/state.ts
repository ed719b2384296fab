import type { PlaceName } from '../../games/labyrinth/coach/places';
import type { Direction } from '../../games/labyrinth/grid';
import type { Revealed } from '../../games/labyrinth/reveal';
import type { Known, Labyrinth, Settings } from '../../games/labyrinth/state';

export const LABYRINTH_LESSONS = [
  'labyrinth',
  // No longer taught, but saves have it.
  'tunnel',
  'items',
  'strong-smell',
  'faint-smell',
  'beholder',
  'explore',
  'landmark',
  'again',
  // The first pick-up is only noted, so that the second can mention the setting.
  'picked-up',
  'auto-pick-up',
] as const;

/** This game's part of `player`. */
export interface LabyrinthSettings {
  /** Whether things are taken on arrival. */
  readonly autoPickUp: boolean;
  /** What the next dungeon is made from. */
  readonly dungeon: Settings | null;
}

export const LABYRINTH_SETTINGS: LabyrinthSettings = { autoPickUp: false, dungeon: null };

export interface LabyrinthAim {
  readonly direction: Direction | null;
  readonly distance: number | null;
}

export interface LabyrinthGame extends Labyrinth {
  readonly aim: LabyrinthAim | null;
  readonly scored: boolean;
  /** Whether a take-back has saved something, so that the haul can't be a best. */
  readonly helped: boolean;
  readonly replayDeclined: boolean;
}

export type LabyrinthOffer = { readonly game: 'labyrinth' } & (
  | { readonly kind: 'deal-dungeon'; readonly deal: 'same' | 'new' }
  | { readonly kind: 'dungeon-hint' }
  /** These two are read back, as the words for them could have meant something else. */
  | { readonly kind: 'dungeon-shot'; readonly direction: Direction; readonly distance: number }
  | { readonly kind: 'dungeon-steps'; readonly steps: readonly Direction[] }
  | { readonly kind: 'deadly-step'; readonly direction: Direction }
  /** Past a thief, or with the Beholder near: to a place, or to explore if that is null. */
  | { readonly kind: 'walk-on'; readonly place: PlaceName | null }
);

export type LabyrinthPhase =
  | { readonly name: 'exploring' }
  | { readonly name: 'pointing'; readonly distance: number | null }
  | { readonly name: 'ranging'; readonly direction: Direction }
  | { readonly name: 'combat' }
  /** Over, with a replay on offer. */
  | { readonly name: 'dead' }
  | { readonly name: 'finished' };

export interface LabyrinthView extends Pick<LabyrinthGame, 'aim' | 'scored'> {
  readonly game: 'labyrinth';
  readonly phase: LabyrinthPhase['name'];
  readonly known: Known;
  /** The whole dungeon, once it can't spoil a replay that is on offer. */
  readonly revealed: Revealed | null;
}
