import { here } from '../../games/labyrinth/chart';
import { reveal } from '../../games/labyrinth/reveal';
import type { GameScene } from '../game-dialog';
import { line } from '../lines';
import type { State } from '../state';
import { yesOrNo } from '../turn';
import type { Question } from '../turn';
import type { DungeonGame, DungeonPhase, DungeonView } from './state';

export type DungeonScene = GameScene<'labyrinth'>;

export function phaseOf({ known, aim, replayDeclined }: DungeonGame): DungeonPhase {
  if (known.outcome !== null) {
    return { name: replayDeclined || known.outcome === 'won' ? 'finished' : 'dead' };
  }
  if (known.combat !== null) return { name: 'combat' };
  if (aim === null) return { name: 'exploring' };
  const { direction, distance } = aim;
  return direction === null ? { name: 'pointing', distance } : { name: 'ranging', direction };
}

export function withDungeon(state: State, game: DungeonGame): State {
  return { ...state, playing: 'labyrinth', labyrinth: game };
}

export function dungeonQuestion(game: DungeonGame): Question {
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

export function dungeonView(game: DungeonGame): DungeonView {
  const { known, aim, scored } = game;
  const phase = phaseOf(game).name;
  const revealed = phase === 'finished' ? reveal(game) : null;
  return { game: 'labyrinth', phase, known, aim, scored, revealed };
}
