import { caveAnswers } from '../caves/answers';
import type { CaveIntent } from '../caves/answers';
import type { GameIntent } from '../game-dialog';
import type { Said } from '../input';
import { line } from '../lines';
import { gameIsOver, leave, onlyOnExpedition, slip, tell, whileAlive } from '../reply';
import type { Answers, Reply } from '../reply';
import { inCaves } from './commands';
import { reveal } from './ending';
import { giveHint } from './hints';
import { dealHunt, describeHunt, proposeHunt } from './new-game';
import { goToPlace, recall, tellAboutCave, tellMoreNotes, tellNotes } from './notes';
import { phaseOf } from './phase';
import type { WumpusScene } from './phase';

const arrowsLeft = ({ state, game }: WumpusScene): Reply =>
  tell(state, line('arrowsLeft', game.known.arrows));

function afterTheEnd(scene: WumpusScene, { intent }: Said<CaveIntent>): Reply {
  const { state, game } = scene;
  const isLost = phaseOf(game).name === 'lost';
  switch (intent) {
    case 'AMAZON.YesIntent':
    case 'AgainIntent':
    case 'StrikeAgainIntent':
      return dealHunt(scene, isLost ? 'same' : state.player.system);
    case 'AMAZON.NoIntent':
    case 'AMAZON.CancelIntent':
      return isLost ? reveal(scene) : leave(scene);
    case 'DeclineIntent':
    case 'DoneIntent':
      return slip(state, line('sayYesOrNo'));
    default:
      return gameIsOver(scene);
  }
}

export const WUMPUS_ANSWERS: Answers<GameIntent, WumpusScene> = {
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
  RevealIntent: (scene) =>
    scene.game.known.outcome === null ? tell(scene.state, line('noSpoilers')) : reveal(scene),
  RecallIntent: (scene, { cave }) => recall(scene, cave),
  GoToIntent: whileAlive(goToPlace),
  GearIntent: onlyOnExpedition,
  StoneIntent: onlyOnExpedition,
  MoreNotesIntent: whileAlive(tellMoreNotes),
  'AMAZON.StartOverIntent': (scene) => proposeHunt(scene, scene.state.player.system),
};
