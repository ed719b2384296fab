import { caveAnswers } from '../caves/answers';
import type { CaveIntent } from '../caves/answers';
import type { GameIntent } from '../game-dialog';
import type { Said } from '../input';
import { line } from '../lines';
import {
  gameIsOver,
  leave,
  notUnderstood,
  onlyOnExpedition,
  slip,
  tell,
  whileAlive,
} from '../turn';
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
    case 'AgainIntent':
    case 'StrikeAgainIntent':
      return dealHunt(scene, isLost ? 'same' : state.player.system);
    case 'AMAZON.NoIntent':
    case 'AMAZON.CancelIntent':
      return isLost ? reveal(state, game) : leave(scene);
    case 'DeclineIntent':
    case 'DoneIntent':
      return slip(state, line('sayYesOrNo'));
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
  RecallIntent: notUnderstood,
  GoToIntent: notUnderstood,
  GearIntent: onlyOnExpedition,
  StoneIntent: onlyOnExpedition,
  MoreNotesIntent: whileAlive(tellMoreNotes),
  'AMAZON.StartOverIntent': (scene) => proposeHunt(scene, scene.state.player.system),
};
