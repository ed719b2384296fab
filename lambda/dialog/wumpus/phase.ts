import { tableOf } from '../../games/wumpus/systems';
import { cavePhaseOf } from '../caves/aim';
import { caveQuestion } from '../caves/questions';
import { exitsHere } from '../caves/scene';
import type { CavePosition } from '../caves/scene';
import type { GameScene } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import type { State } from '../state';
import type { WumpusGame, WumpusPhase, WumpusView } from './state';

export type WumpusScene = GameScene<'wumpus'>;

/** Derived and not stored, so that edited attributes can't hold a phase that doesn't fit. */
export function phaseOf({ known, aim, revealed }: WumpusGame): WumpusPhase {
  if (known.outcome === null) return cavePhaseOf(aim);
  return { name: revealed || known.outcome === 'won' ? 'finished' : 'lost' };
}

export function positionOf({ known, aim }: WumpusGame): CavePosition {
  return { table: tableOf(known), cave: known.cave, visited: known.visited, aim };
}

export function withWumpus(state: State, game: WumpusGame): State {
  return { ...state, playing: 'wumpus', wumpus: game };
}

export function wumpusQuestion(game: WumpusGame): Question {
  switch (phaseOf(game).name) {
    case 'exploring':
    case 'counting':
    case 'aiming':
    case 'confirming': {
      const position = positionOf(game);
      const exits = exitsHere(position);
      return caveQuestion(position, [
        line('wumpus.helpExploring', exits, exits[0] ?? position.cave),
      ]);
    }
    case 'lost':
      return yesOrNo(line('wumpus.askSameCaves'), line('wumpus.helpLost'));
    case 'finished':
      return yesOrNo(line('wumpus.askNewHunt'), line('wumpus.helpFinished'));
  }
}

export function wumpusView(game: WumpusGame): WumpusView {
  const { known, aim, secret, scored, hinted, daily, par } = game;
  const shown = game.revealed && known.outcome !== null;
  const revealed = shown ? { wumpus: secret.wumpus, pits: secret.pits, bats: secret.bats } : null;
  return {
    game: 'wumpus',
    phase: phaseOf(game).name,
    known,
    aim,
    scored,
    hinted,
    daily,
    par,
    revealed,
  };
}
