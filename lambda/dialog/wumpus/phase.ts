import { tableOf } from '../../games/wumpus/systems';
import { cavePhaseOf } from '../caves/aim';
import { caveQuestion } from '../caves/questions';
import { exitsHere } from '../caves/scene';
import type { CavePosition } from '../caves/scene';
import type { GameScene } from '../game-dialog';
import { line } from '../lines';
import type { State } from '../state';
import { yesOrNo } from '../turn';
import type { Question } from '../turn';
import type { HuntGame, HuntPhase, HuntView } from './state';

export type HuntScene = GameScene<'wumpus'>;

/** Derived and not stored, so that edited attributes can't hold a phase that doesn't fit. */
export function phaseOf({ known, aim, revealed }: HuntGame): HuntPhase {
  if (known.outcome === null) return cavePhaseOf(aim);
  return { name: revealed || known.outcome === 'won' ? 'finished' : 'lost' };
}

export function positionOf({ known, aim }: HuntGame): CavePosition {
  return { table: tableOf(known), cave: known.cave, visited: known.visited, aim };
}

export function withHunt(state: State, game: HuntGame): State {
  return { ...state, playing: 'wumpus', wumpus: game };
}

export function huntQuestion(game: HuntGame): Question {
  const { name } = phaseOf(game);
  if (name === 'lost') return yesOrNo(line('askSameCaves'), line('helpLost'));
  if (name === 'finished') return yesOrNo(line('askNewHunt'), line('helpFinished'));
  const position = positionOf(game);
  const exits = exitsHere(position);
  return caveQuestion(position, line('helpExploring', exits, exits[0] ?? position.cave));
}

export function huntView(game: HuntGame): HuntView {
  const { known, aim, secret, scored, daily, par } = game;
  const shown = game.revealed && known.outcome !== null;
  const revealed = shown ? { wumpus: secret.wumpus, pits: secret.pits, bats: secret.bats } : null;
  return { game: 'wumpus', phase: phaseOf(game).name, known, aim, scored, daily, par, revealed };
}
