import { answerAll } from '../answers';
import { answerInCaves, CAVE_INTENTS } from '../caves/answers';
import type { CaveIntent } from '../caves/answers';
import type { GameAnswers } from '../game-dialog';
import type { Said } from '../input';
import { line } from '../lines';
import { gameIsOver, leave, prepend, slip, tell, whileAlive } from '../reply';
import type { Reply } from '../reply';
import { inCaves } from './commands';
import { describeHunt } from './describe';
import { reveal } from './ending';
import { giveHint } from './hints';
import { dealHunt, proposeHunt } from './new-game';
import { goToPlace, recall, tellAboutCave, tellMoreNotes, tellNotes } from './notes';
import { phaseOf } from './phase';
import type { WumpusScene } from './phase';

const arrowsLeft = ({ state, game }: WumpusScene): Reply =>
  tell(state, line('arrowsLeft', game.known.arrows));

function afterTheEnd(scene: WumpusScene, { intent }: Said<CaveIntent>, isLost: boolean): Reply {
  const { state } = scene;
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

function answerByPhase(scene: WumpusScene, said: Said<CaveIntent>): Reply {
  switch (phaseOf(scene.game).name) {
    case 'exploring':
    case 'counting':
    case 'aiming':
    case 'confirming':
      return answerInCaves(inCaves(scene), said);
    case 'lost':
      return afterTheEnd(scene, said, true);
    case 'finished':
      return afterTheEnd(scene, said, false);
  }
}

export const WUMPUS_ANSWERS: GameAnswers<'wumpus'> = {
  ...answerAll(CAVE_INTENTS, answerByPhase),
  LookIntent: whileAlive(describeHunt),
  ArrowsIntent: arrowsLeft,
  PlayerIntent: arrowsLeft,
  HintIntent: whileAlive(giveHint),
  NotesIntent: whileAlive(tellNotes),
  CaveIntent: whileAlive((scene, { cave }) => tellAboutCave(scene, cave)),
  ReplayIntent: (scene) => proposeHunt(scene, 'same'),
  RevealIntent: (scene) =>
    scene.game.known.outcome === null ? tell(scene.state, line('caves.noSpoilers')) : reveal(scene),
  RecallIntent: (scene, { cave }) => recall(scene, cave),
  RideBatsIntent: whileAlive((scene) =>
    prepend([line('wumpus.rules', 'bats')], tellNotes(scene, { sought: 'bats' })),
  ),
  GoToIntent: whileAlive(goToPlace),
  MoreNotesIntent: whileAlive(tellMoreNotes),
  'AMAZON.StartOverIntent': (scene) => proposeHunt(scene, scene.state.player.system),
};
