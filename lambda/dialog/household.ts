import { isSameJson } from './json';
import { BLANK_STATE } from './state';
import type { Hunter, State } from './state';

export type OwnState = Pick<
  State,
  'playing' | 'wumpus' | 'labyrinth' | 'expedition' | 'player' | 'record'
>;

/** The hunters who aren't playing. One who has never played is absent. */
export type Others = Readonly<Partial<Record<Hunter, OwnState>>>;

export interface Household {
  readonly state: State;
  readonly others: Others;
}

export function ownPartOf({
  playing,
  wumpus,
  labyrinth,
  expedition,
  player,
  record,
}: OwnState): OwnState {
  return { playing, wumpus, labyrinth, expedition, player, record };
}

export const BLANK_HUNTER = ownPartOf(BLANK_STATE);

export const hasOthers = (others: Others | null): boolean => Object.keys(others ?? {}).length > 0;

/** The same household, with `hunter` playing. */
export function seenBy({ state, others }: Household, hunter: Hunter): Household {
  if (hunter === state.hunter) return { state, others };
  const { [hunter]: own = BLANK_HUNTER, ...rest } = others;
  const left = ownPartOf(state);
  return {
    state: { ...state, ...own, hunter },
    others: isSameJson(left, BLANK_HUNTER) ? rest : { ...rest, [state.hunter]: left },
  };
}

/** Forgets the present hunter if they have taken no turn, as one chosen by a mishearing hasn't. */
export function withoutUnused({ state, others }: Household): Household {
  const isUnused =
    state.hunter !== 'fox' &&
    isSameJson(
      [{ ...state.player, lessons: [], zone: null }, state.record],
      [BLANK_HUNTER.player, BLANK_HUNTER.record],
    );
  return { state: isUnused ? { ...state, ...BLANK_HUNTER } : state, others };
}
