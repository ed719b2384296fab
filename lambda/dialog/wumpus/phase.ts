import { exitsOf } from '../../games/caves';
import { tableOf } from '../../games/wumpus/systems';
import { line } from '../../languages/catalogue';
import type { HuntGame, State } from '../state';
import { yesOrNo } from '../turn';
import type { Question, Scene } from '../turn';

export interface HuntScene extends Scene {
  readonly game: HuntGame;
}

export type HuntPhase =
  | { readonly name: 'exploring' }
  | { readonly name: 'counting' }
  | { readonly name: 'aiming'; readonly count: number; readonly path: readonly number[] }
  | { readonly name: 'confirming'; readonly path: readonly number[] }
  /** Over, with the hazards still secret in case of a replay. */
  | { readonly name: 'lost' }
  | { readonly name: 'finished' };

/** Derived and not stored, so that edited attributes can't hold a phase that doesn't fit. */
export function phaseOf({ known, aim, revealed }: HuntGame): HuntPhase {
  if (known.outcome !== null) {
    return { name: revealed || known.outcome === 'won' ? 'finished' : 'lost' };
  }
  if (aim === null) return { name: 'exploring' };
  const { count, path } = aim;
  if (count === null) return { name: 'counting' };
  return path.length < count ? { name: 'aiming', count, path } : { name: 'confirming', path };
}

export function exitsHere({ known }: HuntGame): readonly number[] {
  return exitsOf(tableOf(known), known.cave);
}

export function withHunt(state: State, game: HuntGame): State {
  return { ...state, playing: 'wumpus', wumpus: game };
}

export function huntQuestion(game: HuntGame): Question {
  const phase = phaseOf(game);
  const exits = exitsHere(game);
  const example = exits[0] ?? game.known.cave;
  const tunnels = line('exits', exits, false);
  switch (phase.name) {
    case 'exploring':
      return {
        ask: line('askWhereTo'),
        reminder: [tunnels, line('moveOrShootOptions')],
        example: line('exampleMove', example),
        help: line('helpExploring', exits, example),
      };
    case 'counting':
      return {
        ask: line('askHowMany'),
        reminder: [tunnels, line('exampleCount')],
        example: line('exampleCount'),
        help: line('helpCounting'),
      };
    case 'aiming':
      return {
        ask: phase.count === 1 ? line('askTarget') : line('askPathCave', phase.path.length),
        reminder: [
          phase.path.length === 0 ? tunnels : line('pathSoFar', phase.path),
          line('exampleTarget'),
        ],
        example: line('exampleTarget'),
        help: line('helpAiming'),
      };
    case 'confirming':
      return yesOrNo(line('askShoot', phase.path), line('helpConfirming'));
    case 'lost':
      return yesOrNo(line('askSameCaves'), line('helpLost'));
    case 'finished':
      return yesOrNo(line('askNewHunt'), line('helpFinished'));
  }
}
