import type { Others } from './household';
import { line } from './lines';
import type { Line } from './lines';
import type { Scene } from './scene';
import { isUnderWay } from './state';
import type { Game, Offer, State, Undo } from './state';

/** What happened and what to state about it. The closing question is added afterwards. */
export interface Reply {
  readonly state: State;
  readonly lines: readonly Line[];
  readonly offer?: Offer;
  /** The other hunters, if the turn has changed who is playing. */
  readonly others?: Others;
  /** Other words for the phase's own question. */
  readonly rephrased?: Line;
  readonly card?: { readonly title: Line; readonly text: Line };
  /** The day whose tally it would quote, if that had been read. */
  readonly tallyDay?: number;
  readonly slipped?: true;
  readonly notebook?: true;
  readonly struck?: true;
  /** Its question only checks what was heard, so a player may have turned it off. */
  readonly readBack?: true;
  /** The step that it took back. */
  readonly tookBack?: Pick<Undo, 'intent'>;
  /** It adds nothing, so what was said and shown before it still stands. */
  readonly passing?: true;
  readonly ending?: 'leave' | 'erase';
}

export function tell(state: State, ...lines: Line[]): Reply {
  return { state, lines };
}

/** The player wasn't understood, or asked for the impossible. It costs nothing. */
export function slip(state: State, ...lines: Line[]): Reply {
  return { state, lines, slipped: true };
}

/** Changes nothing, and leaves what was asked and said before it standing. */
export function inPassing(state: State, ...lines: Line[]): Reply {
  return { state, lines, passing: true };
}

export const asReadBack = (reply: Reply): Reply => ({ ...reply, readBack: true });

/** The answer to "again" where it can only mean "repeat". */
export function sayAgain({ state }: Scene): Reply {
  return inPassing(state);
}

export function notUnderstood({ state, talk }: Scene): Reply {
  return { ...slip(state, line('notUnderstood', talk.slips)), passing: true };
}

export function prepend(lines: readonly Line[], reply: Reply): Reply {
  return { ...reply, lines: [...lines, ...reply.lines] };
}

export function when(condition: boolean, ...lines: Line[]): Line[] {
  return condition ? lines : [];
}

export function leave({ state, saving }: Scene): Reply {
  const resumable = saving && isUnderWay(state, state.playing);
  const farewell = resumable ? line('goodbyeSaved') : line('goodbye', state.player.turns);
  return { ...tell(state, farewell), ending: 'leave' };
}

export function gameIsOver({ state }: Scene): Reply {
  return tell(state, line('gameIsOver'));
}

export function whileAlive<InGame extends Scene & { game: Game }, Given>(
  act: (scene: InGame, slots: Given) => Reply,
): (scene: InGame, slots: Given) => Reply {
  return (scene, slots) =>
    scene.game.known.outcome === null ? act(scene, slots) : gameIsOver(scene);
}
