import { cavesOf } from '../../games/caves';
import { LAST_DEPTH, planOf, startingPoints } from '../../games/expedition/depths';
import { gearOnOffer } from '../../games/expedition/gear';
import { exitsOn, tableOf } from '../../games/expedition/map';
import { cavePhaseOf } from '../caves/aim';
import { caveQuestion } from '../caves/questions';
import { exitsLine } from '../caves/scene';
import type { CavePosition } from '../caves/scene';
import type { Choice } from '../choices';
import type { GameScene } from '../game-dialog';
import { line } from '../lines';
import type { Line } from '../lines';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import { when } from '../reply';
import type { State } from '../state';
import { goesOn } from './state';
import type { ExpeditionGame, ExpeditionPhase, ExpeditionView } from './state';

export type ExpeditionScene = GameScene<'expedition'>;

/** Derived and not stored, so that edited attributes can't hold a phase that doesn't fit. */
export function phaseOf(game: ExpeditionGame): ExpeditionPhase {
  const { known, aim, throwing } = game;
  if (known.outcome === null) return throwing ? { name: 'throwing' } : cavePhaseOf(aim);
  if (known.outcome === 'cleared') return { name: 'choosing' };
  return { name: goesOn(game) ? 'fallen' : 'finished' };
}

export function positionOf({ known, aim }: ExpeditionGame): CavePosition {
  const table = cavesOf(tableOf(known)).map((cave) => exitsOn(known.map, cave));
  return { table, cave: known.cave, visited: known.visited, aim };
}

export function withExpedition(state: State, game: ExpeditionGame): State {
  return { ...state, playing: 'expedition', expedition: game };
}

/** The same scene with the game changed. */
export function changed(scene: ExpeditionScene, change: Partial<ExpeditionGame>): ExpeditionScene {
  const game = { ...scene.game, ...change };
  return { ...scene, game, state: withExpedition(scene.state, game) };
}

/** The deepest camp reached, or else the top. */
export function campOf({ record }: State): number {
  return Math.max(...startingPoints(record.expedition.deepest));
}

const COUNTED_TOPICS: readonly Choice<'TOPIC'>[] = ['wumpus', 'pits', 'bats'];

/** What is special about the depth being played, for the rules. */
export function rulesHere({ known }: ExpeditionGame, topic: Choice<'TOPIC'> | null): Line[] {
  const name = line('depthName', known.depth);
  if (topic === null) return [name, ruleOf(known.depth)];
  const isCounted = COUNTED_TOPICS.includes(topic) && known.outcome === null;
  return when(isCounted, name, line('hazardsHere', known.counts, known.arrows));
}

export function ruleOf(depth: number): Line {
  return depth > LAST_DEPTH ? line('twists', planOf(depth)) : line('depthRule', depth);
}

export function expeditionQuestion(game: ExpeditionGame, state: State): Question {
  const { known } = game;
  const position = positionOf(game);
  const { name } = phaseOf(game);
  switch (name) {
    case 'throwing':
      return {
        ask: line('askStoneCave'),
        reminder: [exitsLine(position)],
        example: line('exampleTarget', false),
        help: line('helpThrowing'),
      };
    case 'choosing': {
      const offer = gearOnOffer(known);
      const example = line('exampleGear', offer[0]);
      const help = line('helpChoosing', offer);
      return { ask: line('askGear', offer), reminder: [example], example, help };
    }
    case 'fallen':
      return yesOrNo(line('askRetry', known.depth), line('helpFallen'));
    case 'finished':
      return yesOrNo(line('askSetOut', campOf(state)), line('helpExpeditionOver'));
    case 'exploring':
    case 'counting':
    case 'aiming':
    case 'confirming': {
      const help = line('helpExpedition', known.depth, known.exits[0] ?? known.cave);
      const question = caveQuestion(position, help);
      const isTerse = name === 'exploring' && state.player.brief;
      return isTerse ? { ...question, ask: line('askNext') } : question;
    }
  }
}

export function expeditionView(game: ExpeditionGame, { record }: State): ExpeditionView {
  const { known, aim } = game;
  return { game: 'expedition', phase: phaseOf(game).name, known, aim, scores: record.expedition };
}
