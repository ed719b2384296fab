import { line } from '../../languages/catalogue';
import { pathOf, UNCLEAR } from '../input';
import type { Heard } from '../input';
import type { GameIntent } from '../common';
import { gameIsOver, leave, slip, tell, whileAlive } from '../turn';
import type { Answers, Turn } from '../turn';
import {
  countOrPath,
  fire,
  lowerBow,
  nameCaves,
  NO_PATH,
  raiseBow,
  shootAt,
} from '../caves/aiming';
import { giveHint, tellAboutCave, tellMoreNotes, tellNotes } from './hints';
import { dealHunt, describeHunt, proposeHunt } from './new-game';
import { goBack, move, moveInsteadOfShooting } from '../caves/moving';
import { reveal } from './narrate';
import { exitsHere, phaseOf } from './phase';
import type { HuntScene } from './phase';

const notAnAnswer = ({ state }: HuntScene): Turn => slip(state, line('nothingToAnswer'));
const onlyInLabyrinth = ({ state }: HuntScene): Turn => slip(state, line('onlyInLabyrinth'));
const arrowsLeft = ({ state, game }: HuntScene): Turn =>
  tell(state, line('arrowsLeft', game.known.arrows));
const numbersOnly = ({ state, game }: HuntScene): Turn =>
  slip(state, line('numbersNotDirections'), line('exits', exitsHere(game), false));

/** With the bow raised, "to five" names a target. Walking there instead could be fatal. */
function onMove(scene: HuntScene, heard: Heard): Turn {
  const phase = phaseOf(scene.game);
  switch (phase.name) {
    case 'exploring':
      return move(scene, heard);
    case 'counting':
      return nameCaves(scene, NO_PATH, heard);
    case 'aiming':
      return nameCaves(scene, phase, heard);
    case 'confirming':
      return moveInsteadOfShooting(scene, heard);
    case 'lost':
    case 'finished':
      return gameIsOver(scene);
  }
}

function onNumbers(scene: HuntScene, heard: Heard): Turn {
  const phase = phaseOf(scene.game);
  switch (phase.name) {
    case 'exploring':
      return move(scene, heard);
    case 'counting':
      return countOrPath(scene, heard);
    case 'aiming':
      return shootAt(scene, phase, heard);
    case 'confirming':
      return nameCaves(scene, NO_PATH, heard);
    case 'lost':
    case 'finished':
      return gameIsOver(scene);
  }
}

function onShoot(scene: HuntScene, heard: Heard): Turn {
  const phase = phaseOf(scene.game);
  switch (phase.name) {
    case 'exploring':
    case 'counting':
      return heard.length === 0 ? raiseBow(scene) : shootAt(scene, NO_PATH, heard);
    case 'aiming':
      if (heard.length === 0) return raiseBow(scene);
      // "Shoot five" is the next cave, but a whole path starts again.
      return shootAt(scene, heard.length > 1 ? NO_PATH : phase, heard);
    case 'confirming':
      if (heard.length === 0) return slip(scene.state, line('sayYesToFire'));
      return shootAt(scene, NO_PATH, heard);
    case 'lost':
    case 'finished':
      return gameIsOver(scene);
  }
}

function onYesOrNo(scene: HuntScene, yes: boolean): Turn {
  const phase = phaseOf(scene.game);
  switch (phase.name) {
    case 'exploring':
    case 'counting':
    case 'aiming':
      return notAnAnswer(scene);
    case 'confirming':
      return yes ? fire(scene, phase.path) : lowerBow(scene);
    case 'lost':
      return yes ? dealHunt(scene, 'same') : reveal(scene.state, scene.game);
    case 'finished':
      return yes ? dealHunt(scene, scene.state.player.system) : leave(scene);
  }
}

const isAiming = ({ game }: HuntScene): boolean => game.aim !== null && game.known.outcome === null;

export const HUNT_ANSWERS: Answers<GameIntent, HuntScene> = {
  MoveIntent: (scene, { cave }) => onMove(scene, cave),
  NumberIntent: (scene, slots) => onNumbers(scene, pathOf(slots)),
  ShootIntent: (scene, slots) => onShoot(scene, pathOf(slots)),
  BackIntent: whileAlive((scene) => (isAiming(scene) ? lowerBow(scene) : goBack(scene))),
  LookIntent: whileAlive((scene) => describeHunt(scene, scene.game)),
  ArrowsIntent: arrowsLeft,
  PlayerIntent: arrowsLeft,
  RulesIntent: ({ state }, { topic }) =>
    tell(state, line('huntRules', topic === UNCLEAR ? null : topic)),
  HintIntent: whileAlive(giveHint),
  NotesIntent: whileAlive(tellNotes),
  CaveIntent: whileAlive((scene, { cave }) => tellAboutCave(scene, cave)),
  ReplayIntent: (scene) => proposeHunt(scene, 'same'),
  RevealIntent: ({ state, game }) =>
    game.known.outcome === null ? tell(state, line('noSpoilers')) : reveal(state, game),
  DirectionIntent: whileAlive(numbersOnly),
  ShootDirectionIntent: whileAlive(numbersOnly),
  FollowIntent: whileAlive(numbersOnly),
  PickUpIntent: onlyInLabyrinth,
  FightIntent: onlyInLabyrinth,
  FleeIntent: onlyInLabyrinth,
  'AMAZON.MoreIntent': whileAlive(tellMoreNotes),
  'AMAZON.StartOverIntent': (scene) => proposeHunt(scene, scene.state.player.system),
  'AMAZON.YesIntent': (scene) => onYesOrNo(scene, true),
  'AMAZON.NoIntent': (scene) => onYesOrNo(scene, false),
  'AMAZON.CancelIntent': (scene) => (isAiming(scene) ? lowerBow(scene) : leave(scene)),
};
