import { enterGame } from './active-game';
import type { Choice } from './choices';
import type { EntryIntent } from './game-dialog';
import { bare, pathOf, soleNumber, UNCLEAR } from './input';
import type { Said } from './input';
import { line } from './lines';
import { slip, tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { isUnderWay, PLAYABLE } from './state';
import type { GameName, Playable, State } from './state';
import { isUntouched } from './wumpus/state';

export const OPENERS = {
  hunt: 'HuntIntent',
  daily: 'DailyIntent',
  expedition: 'ExpeditionIntent',
  labyrinth: 'LabyrinthIntent',
  contest: 'ContestIntent',
} as const satisfies Record<Playable, EntryIntent>;

export const openPlayable = (scene: Scene, playable: Playable): Reply =>
  enterGame(scene, bare(OPENERS[playable]));

/** A hunt and today's cave take turns in one saved game. */
export const gameOf = (playable: Playable): GameName =>
  playable === 'hunt' || playable === 'daily' ? 'wumpus' : playable;

export function isDealt(state: State, playable: Playable): boolean {
  const isDaily = (state.wumpus?.daily ?? null) !== null;
  const isTheOther = playable === (isDaily ? 'hunt' : 'daily');
  return isUnderWay(state, gameOf(playable)) && !isTheOther;
}

export function tellMenu({ state }: Scene): Reply {
  // Opening the skill deals a hunt, which the player didn't choose.
  const begun = state.wumpus && isUntouched(state.wumpus) ? { ...state, wumpus: null } : state;
  const underWay = PLAYABLE.filter((each) => isDealt(begun, each));
  return { ...tell(state, line('help.menu', underWay)), offer: { kind: 'which-game' } };
}

const PLACES: Partial<Record<Choice<'POSITION'>, number>> = {
  first: 1,
  second: 2,
  third: 3,
  middle: 3,
  last: PLAYABLE.length,
};

/** "The second one" or "two", at the menu, where a number is never a move. Null for other words. */
export function answerMenu(scene: Scene, said: Said): Reply | null {
  const pick = (place: number | null | undefined): Reply => {
    const playable = PLAYABLE[(place ?? 0) - 1];
    return playable ? openPlayable(scene, playable) : slip(scene.state, line('help.exampleGame'));
  };
  if (said.intent === 'HintIntent') {
    // "You choose" must not cost the clean win of the game behind the menu.
    const topic = isDealt(scene.state, 'expedition') ? 'daily' : 'expedition';
    return { ...tell(scene.state), offer: { kind: 'play', topic } };
  }
  if (said.intent === 'NumberIntent') return pick(soleNumber(pathOf(said.slots)));
  if (said.intent !== 'PickOneIntent') return null;
  const { position } = said.slots;
  return pick(position && position !== UNCLEAR ? PLACES[position] : null);
}
