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
  const ways = line('dungeonExits', exits, false);
  switch (phase.name) {
    case 'exploring':
      return {
        ask: line('askWhichWay'),
        reminder: [ways, line('dungeonOptions')],
        example: line('exampleDirection', exit),
        help: line('helpDungeon', exits, exit),
      };
    case 'pointing':
      return {
        ask: line('askShootWhichWay'),
        reminder: [line('aimExits', exits), line('exampleAimDirection', exit)],
        example: line('exampleAimDirection', exit),
        help: line('helpAimDirection'),
      };
    case 'ranging':
      return {
        ask: line('askHowFar', phase.direction),
        reminder: [line('exampleCount')],
        example: line('exampleCount'),
        help: line('helpAimDistance'),
      };
    case 'combat':
      return {
        ask: line('askFightOrFlee'),
        reminder: [ways, line('exampleCombat', exit)],
        example: line('exampleCombat', exit),
        help: line('helpCombat'),
      };
    case 'dead':
      return yesOrNo(line('askSameDungeon'), line('helpDungeonOver'));
    case 'finished':
      return yesOrNo(line('askNewDungeon'), line('helpDungeonOver'));
  }
}

export function labyrinthView(game: LabyrinthGame): LabyrinthView {
  const { known, aim, scored } = game;
  const phase = phaseOf(game).name;
  const revealed = phase === 'finished' ? reveal(game) : null;
  return { game: 'labyrinth', phase, known, aim, scored, revealed };
}
