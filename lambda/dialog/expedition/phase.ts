import { cavesOf } from '../../games/caves';
import { LAST_DEPTH, planOf, startingPoints } from '../../games/expedition/depths';
import { displacedBy, gearOnOffer } from '../../games/expedition/gear';
import { revealedIn } from '../../games/levels/hazards';
import { exitsOn, tableOf } from '../../games/levels/map';
import type { Known } from '../../games/expedition/state';
import { thingAt } from '../../games/expedition/things';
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

export const mustFindOwnPath = ({ hard, depth }: Known): boolean => hard && planOf(depth).watchful;

/** Whether the next hit would end the depth with the stolen thing still in it. */
export const wouldLeaveThing = ({ seeking, escapes, counts }: Known): boolean =>
  seeking && escapes + counts.wumpuses === 1;

/** The piece that a full pack would give up. */
export function fullPack(known: Known): Line[] {
  const carried = gearOnOffer(known).filter((gear) => gear !== 'torch');
  const left = displacedBy(known, carried[0] ?? 'torch');
  return left ? [line('expedition.packIsFull', carried, left)] : [];
}

function askShot({ known, aim }: ExpeditionGame): Line {
  const path = (aim?.routed ? aim.path.slice(-1) : aim?.path) ?? [];
  return wouldLeaveThing(known)
    ? line('expedition.askShootAndLeave', path, thingAt(known.depth))
    : line('caves.askShoot', path);
}

const COUNTED_TOPICS: readonly Choice<'TOPIC'>[] = ['wumpus', 'pits', 'bats'];

/** What is special about the depth being played, for the rules. */
export function rulesHere({ known }: ExpeditionGame, topic: Choice<'TOPIC'> | null): Line[] {
  const name = line('expedition.depthName', known.depth);
  if (topic === null) return [name, ...ruleOf(known.depth)];
  const isCounted = COUNTED_TOPICS.includes(topic) && known.outcome === null;
  return when(isCounted, name, line('expedition.hazardsHere', known.counts, known.arrows));
}

/** In brief, what sets a depth apart. */
export function twistsOf(depth: number): Line[] {
  const { waterfalls, watchful, chasm, escapes } = planOf(depth);
  return [
    ...when(waterfalls > 0, line('expedition.waterfallsTwist', waterfalls)),
    ...when(watchful, line('expedition.watchfulTwist')),
    ...when(chasm, line('expedition.chasmTwist')),
    ...when(escapes > 0, line('expedition.escapesTwist', escapes + 1)),
  ];
}

export function ruleOf(depth: number): Line[] {
  return depth > LAST_DEPTH ? twistsOf(depth) : [line('expedition.depthRule', depth)];
}

export function expeditionQuestion(game: ExpeditionGame, state: State): Question {
  const { known } = game;
  const position = positionOf(game);
  const { name } = phaseOf(game);
  switch (name) {
    case 'throwing':
      return {
        ask: line('expedition.askStoneCave'),
        reminder: [exitsLine(position)],
        example: line('caves.exampleTarget', false),
        help: [line('expedition.helpThrowing')],
      };
    case 'choosing': {
      const offer = gearOnOffer(known);
      const example = line('expedition.exampleGear', offer[0]);
      const help = [line('expedition.helpChoosing', offer), ...fullPack(known)];
      return { ask: line('expedition.askGear', offer), reminder: [example], example, help };
    }
    case 'fallen':
      return yesOrNo(line('expedition.askRetry', known.depth), line('expedition.helpFallen'));
    case 'finished':
      return yesOrNo(
        line('expedition.askSetOut', campOf(state)),
        line('expedition.helpExpeditionOver'),
      );
    case 'exploring':
    case 'counting':
    case 'aiming':
    case 'confirming': {
      const help = [
        line('expedition.thisIsDepth', known.depth),
        ...ruleOf(known.depth),
        line('expedition.helpExpedition', known.exits[0] ?? known.cave),
      ];
      const question = caveQuestion(position, help);
      if (name === 'confirming') return { ...question, ask: askShot(game) };
      const isTerse = name === 'exploring' && state.player.brief;
      return isTerse ? { ...question, ask: line('expedition.askNext') } : question;
    }
  }
}

export function expeditionView(
  game: ExpeditionGame,
  { record }: State,
  notebook = false,
): ExpeditionView {
  const { aim, secret } = game;
  const known = notebook && game.known.outcome ? revealedIn(game.known, secret) : game.known;
  return { game: 'expedition', phase: phaseOf(game).name, known, aim, scores: record.expedition };
}
