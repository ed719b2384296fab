import { advise } from '../../games/labyrinth/coach/coach';
import type { Advice } from '../../games/labyrinth/coach/coach';
import { hearsBeholder } from '../../games/labyrinth/state';
import { line } from '../lines';
import type { Line } from '../lines';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import { act } from './commands';
import { wayOf } from './facts';
import { withLabyrinth } from './phase';
import type { LabyrinthScene } from './phase';
import type { LabyrinthGame, LabyrinthOffer } from './state';
import { takeRoute } from './walking';

function reasonFor(advice: Advice, variety: number): Line {
  if ('route' in advice) return line('labyrinth.whyWalk', advice.reason, wayOf(advice), variety);
  switch (advice.reason) {
    case 'fight':
    case 'flee':
    case 'pick-up':
      return line('labyrinth.whyAct', advice.reason, variety);
    default:
      return line('labyrinth.whyShoot', advice.reason, advice.command.direction, variety);
  }
}

export function giveHint({ state, game }: LabyrinthScene): Reply {
  const advice = advise(game.known);
  if (advice === null) return tell(state, line('gameIsOver'));
  const lowered = withLabyrinth(state, { ...game, aim: null });
  const offer: LabyrinthOffer =
    advice.reason === 'doomed'
      ? { game: 'labyrinth', kind: 'deal-dungeon', deal: 'same' }
      : { game: 'labyrinth', kind: 'dungeon-hint' };
  const cautions = [
    ...when('route' in advice && advice.pastThief, line('labyrinth.pastThief')),
    ...when('route' in advice && hearsBeholder(game.known), line('labyrinth.beholderCaveat')),
  ];
  return {
    ...tell(lowered, reasonFor(advice, state.player.turns), ...cautions),
    offer,
  };
}

export function adviceAt({ known }: LabyrinthGame): Line[] {
  const advice = advise(known);
  return advice ? [reasonFor(advice, 0)] : [];
}

// Advice is a function of what is known, so it is worked out again and not carried in the offer.

export function hintQuestion(game: LabyrinthGame): Question | null {
  const advice = advise(game.known);
  if (advice === null) return null;
  const isLongWalk = 'route' in advice && advice.route.length > 1;
  return yesOrNo(
    isLongWalk ? line('labyrinth.askGoThere') : line('labyrinth.askCommand', advice.command),
  );
}

export function takeHint(scene: LabyrinthScene): Reply {
  const advice = advise(scene.game.known);
  if (advice === null) return tell(scene.state, line('noLongerPossible'));
  return 'route' in advice ? takeRoute(scene, advice.route) : act(scene, advice.command);
}
