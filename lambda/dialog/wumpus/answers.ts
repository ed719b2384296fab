import { caveAnswers } from '../caves/answers';
import type { CaveIntent } from '../caves/answers';
import type { GameIntent } from '../game-dialog';
import type { Said } from '../input';
import { line } from '../lines';
import { gameIsOver, leave, tell, whileAlive } from '../turn';
import type { Answers, Turn } from '../turn';
import { inCaves } from './commands';
import { giveHint, tellAboutCave, tellMoreNotes, tellNotes } from './hints';
import { reveal } from './narrate';
import { dealHunt, describeHunt, proposeHunt } from './new-game';
import { phaseOf } from './phase';
import type { HuntScene } from './phase';

const arrowsLeft = ({ state, game }: HuntScene): Turn =>
  tell(state, line('arrowsLeft', game.known.arrows));

function afterTheEnd(scene: HuntScene, { intent }: Said<CaveIntent>): Turn {
  const { state, game } = scene;
  const isLost = phaseOf(game).name === 'lost';
  switch (intent) {
    case 'AMAZON.YesIntent':
      return dealHunt(scene, isLost ? 'same' : state.player.system);
    case 'AMAZON.NoIntent':
      return isLost ? reveal(state, game) : leave(scene);
    case 'AMAZON.CancelIntent':
      return leave(scene);
    default:
      return gameIsOver(scene);
  }
}

export const HUNT_ANSWERS: Answers<GameIntent, HuntScene> = {
  ...caveAnswers(
    (scene) => (scene.game.known.outcome === null ? inCaves(scene) : null),
    afterTheEnd,
  ),
  LookIntent: whileAlive(describeHunt),
  ArrowsIntent: arrowsLeft,
  PlayerIntent: arrowsLeft,
  HintIntent: whileAlive(giveHint),
  NotesIntent: whileAlive(tellNotes),
  CaveIntent: whileAlive((scene, { cave }) => tellAboutCave(scene, cave)),
  ReplayIntent: (scene) => proposeHunt(scene, 'same'),
  RevealIntent: ({ state, game }) =>
    game.known.outcome === null ? tell(state, line('noSpoilers')) : reveal(state, game),
  'AMAZON.MoreIntent': whileAlive(tellMoreNotes),
  'AMAZON.StartOverIntent': (scene) => proposeHunt(scene, scene.state.player.system),
};
