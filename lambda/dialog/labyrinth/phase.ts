import { here } from '../../games/labyrinth/chart';
import { reveal } from '../../games/labyrinth/reveal';
import type { GameScene } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import type { State } from '../state';
import type { LabyrinthGame, LabyrinthPhase, LabyrinthView } from './state';

export type LabyrinthScene = GameScene<'labyrinth'>;

export function phaseOf({ known, aim, replayDeclined }: LabyrinthGame): LabyrinthPhase {
  if (known.outcome !== null) {
    return { name: replayDeclined || known.outcome === 'won' ? 'finished' : 'dead' };
  }
  if (known.combat !== null) return { name: 'combat' };
  if (aim === null) return { name: 'exploring' };
  const { direction, distance } = aim;
  return direction === null ? { name: 'pointing', distance } : { name: 'ranging', direction };
}

export function withLabyrinth(state: State, game: LabyrinthGame): State {
  return { ...state, playing: 'labyrinth', labyrinth: game };
}

export function labyrinthQuestion(game: LabyrinthGame): Question {
  const phase = phaseOf(game);
  const { exits } = here(game.known);
  const [exit = 'north'] = exits;
  const ways = line('labyrinth.exits', exits, false);
  switch (phase.name) {
    case 'exploring':
      return {
        ask: line('labyrinth.askWhichWay'),
        reminder: [ways, line('labyrinth.dungeonOptions')],
        example: line('labyrinth.exampleDirection', exit),
        help: [line('labyrinth.helpDungeon', exits, exit)],
      };
    case 'pointing':
      return {
        ask: line('labyrinth.askShootWhichWay'),
        reminder: [line('labyrinth.aimExits', exits), line('labyrinth.exampleAimDirection', exit)],
        example: line('labyrinth.exampleAimDirection', exit),
        help: [line('labyrinth.helpAimDirection')],
      };
    case 'ranging':
      return {
        ask: line('labyrinth.askHowFar', phase.direction),
        reminder: [line('exampleCount')],
        example: line('exampleCount'),
        help: [line('labyrinth.helpAimDistance')],
      };
    case 'combat':
      return {
        ask: line('labyrinth.askFightOrFlee'),
        reminder: [ways, line('labyrinth.exampleCombat', exit)],
        example: line('labyrinth.exampleCombat', exit),
        help: [line('labyrinth.helpCombat')],
      };
    case 'dead':
      return yesOrNo(line('labyrinth.askSameDungeon'), line('labyrinth.helpDungeonOver'));
    case 'finished':
      return yesOrNo(line('labyrinth.askNewDungeon'), line('labyrinth.helpDungeonOver'));
  }
}

export function labyrinthView(game: LabyrinthGame): LabyrinthView {
  const { known, aim, scored } = game;
  const phase = phaseOf(game).name;
  const revealed = phase === 'finished' ? reveal(game) : null;
  return { game: 'labyrinth', phase, known, aim, scored, revealed };
}
