import { LONGEST_PATH } from '../../games/caves';
import { answerIfListed, refuse } from '../answers';
import type { Answers } from '../answers';
import type { GameIntent } from '../game-dialog';
import { pathOf, soleNumber } from '../input';
import type { Heard, Said } from '../input';
import { INTENT_NAMES, rowOf } from '../intents';
import type { IntentsOf, IntentsWith } from '../intents';
import { line } from '../lines';
import { inPassing, leave, notUnderstood, sayAgain, slip, when } from '../reply';
import type { Reply } from '../reply';
import { cavePhaseOf, NO_PATH } from './aim';
import {
  aimAt,
  countOrPath,
  dropLastCave,
  endPath,
  lowerBow,
  nameCaves,
  raiseBow,
  shootAt,
  shootHim,
} from './aiming';
import { offerWalk } from './deadly';
import { readCave } from './hearing';
import { shootBoth } from './known-shots';
import { tellTunnels } from './map-questions';
import { goBack, move, moveInsteadOfShooting, askAboutGuess } from './moving';
import { pickExit } from './picking';
import { exitsHere, exitsLine } from './scene';
import type { CaveScene } from './scene';

const numbersOnly = (scene: CaveScene): Reply =>
  slip(scene.state, line('caves.numbersNotDirections'), exitsLine(scene));

/** With the bow raised, "to five" names a target. Walking there instead could be fatal. */
function onMove(scene: CaveScene, heard: Heard): Reply {
  const phase = cavePhaseOf(scene.aim);
  switch (phase.name) {
    case 'exploring':
      return move(scene, heard);
    case 'counting':
      return nameCaves(scene, NO_PATH, heard);
    case 'aiming':
      return nameCaves(scene, phase, heard);
    case 'confirming':
      return moveInsteadOfShooting(scene, heard);
  }
}

function onNumbers(scene: CaveScene, heard: Heard): Reply {
  const phase = cavePhaseOf(scene.aim);
  switch (phase.name) {
    case 'exploring':
      return move(scene, heard);
    case 'counting':
      return countOrPath(scene, heard);
    case 'aiming':
      return shootAt(scene, scene.aim ?? phase, heard);
    case 'confirming': {
      // A cave that no shot could start with can only be the next on the path.
      const exits = exitsHere(scene);
      const cave = readCave(soleNumber(heard) ?? 0, scene);
      const goesOn = cave !== null && !exits.includes(cave) && exits.includes(phase.path[0] ?? 0);
      return goesOn ? aimAt(scene, heard) : nameCaves(scene, NO_PATH, heard);
    }
  }
}

function onCount(scene: CaveScene, heard: Heard): Reply {
  const count = soleNumber(heard) ?? 0;
  const isAsked = cavePhaseOf(scene.aim).name === 'counting';
  if (isAsked && count >= 1 && count <= LONGEST_PATH) return countOrPath(scene, heard);
  return scene.aim ? notUnderstood(scene) : move(scene, []);
}

function onShoot(scene: CaveScene, heard: Heard): Reply {
  const phase = cavePhaseOf(scene.aim);
  switch (phase.name) {
    case 'exploring':
    case 'counting':
      return heard.length === 0 ? raiseBow(scene) : shootAt(scene, NO_PATH, heard);
    case 'aiming': {
      if (heard.length === 0) return endPath(scene, phase);
      // "Shoot five" is the next cave, but a whole path starts again, as does "five, shoot five".
      const repeatsTheCount = phase.path.length === 0 && soleNumber(heard) === phase.count;
      return shootAt(scene, heard.length > 1 || repeatsTheCount ? NO_PATH : phase, heard);
    }
    case 'confirming':
      return heard.length === 0 ? fire(scene, phase.path) : shootAt(scene, NO_PATH, heard);
  }
}

function fire(scene: CaveScene, path: readonly number[]): Reply {
  const refusal = scene.pathRefusal(path, true);
  return refusal ? slip(scene.state, refusal) : scene.fire(path);
}

function onDecline(scene: CaveScene, instead: Heard): Reply {
  const cave = soleNumber(instead) ?? 0;
  if (exitsHere(scene).includes(cave)) {
    return offerWalk(scene.aimed(null), [cave], ...when(scene.aim !== null, line('bowLowered')));
  }
  return scene.aim ? lowerBow(scene) : inPassing(scene.state, line('allRight'));
}

function onDone(scene: CaveScene): Reply {
  if (scene.aim === null) return slip(scene.state, line('howToLeave'));
  if (cavePhaseOf(scene.aim).name !== 'confirming') return endPath(scene, scene.aim);
  return slip(scene.state, line('sayYesToFire'));
}

/** "Keep going" chooses nothing here, where every step is the player's own decision. */
const chooseATunnel = (scene: CaveScene): Reply =>
  slip(
    scene.state,
    ...(scene.aim ? [line('stillAiming')] : [line('caves.chooseATunnel'), exitsLine(scene)]),
  );

function onYesOrNo(scene: CaveScene, yes: boolean): Reply {
  const phase = cavePhaseOf(scene.aim);
  if (phase.name !== 'confirming') return slip(scene.state, line('nothingToAnswer'));
  return yes ? fire(scene, phase.path) : lowerBow(scene);
}

/** The labyrinth's own actions are among them, since what to say of one depends on the phase. */
export type CaveIntent =
  IntentsOf<'caves'> | (GameIntent & IntentsWith<{ games: readonly ['labyrinth'] }>);

const CAVE_ANSWERS: Answers<IntentsOf<'caves'>, CaveScene> &
  Partial<Answers<CaveIntent, CaveScene>> = {
  MoveIntent: (scene, { cave }) => onMove(scene, cave),
  NumberIntent: (scene, slots) => onNumbers(scene, pathOf(slots)),
  ShootIntent: (scene, slots) => onShoot(scene, pathOf(slots)),
  ShootHimIntent: (scene) => (scene.aim?.path.length ? onShoot(scene, []) : shootHim(scene)),
  ShootBothIntent: (scene) => shootBoth(scene),
  GuessIntent: (scene, { cave, target }) =>
    scene.aim
      ? aimAt(scene, [...cave, ...target])
      : askAboutGuess(scene, [...cave, ...target], target.length > 0),
  CountIntent: (scene, { count }) => onCount(scene, count),
  AimIntent: (scene, slots) => aimAt(scene, pathOf(slots)),
  DoneIntent: onDone,
  DeclineIntent: (scene, { cave }) => onDecline(scene, cave),
  PickOneIntent: (scene, { position }) => pickExit(scene, position),
  BackIntent: (scene) => (scene.aim ? dropLastCave(scene, scene.aim) : goBack(scene)),
  TunnelsIntent: (scene, { cave, other, place }) =>
    tellTunnels(scene, place === 'start' ? [scene.start] : cave, other),
  AgainIntent: sayAgain,
  // After a shot he may be elsewhere, so the player aims afresh.
  StrikeAgainIntent: (scene) => aimAt(scene, []),
  ExploreIntent: chooseATunnel,
  RouteIntent: numbersOnly,
  StraightOnIntent: numbersOnly,
  DirectionIntent: numbersOnly,
  ShootDirectionIntent: numbersOnly,
  FollowIntent: numbersOnly,
  'AMAZON.YesIntent': (scene) => onYesOrNo(scene, true),
  'AMAZON.NoIntent': (scene) => onYesOrNo(scene, false),
  'AMAZON.CancelIntent': (scene) => (scene.aim ? lowerBow(scene) : leave(scene)),
};

export const CAVE_INTENTS = INTENT_NAMES.filter((name): name is CaveIntent => {
  const { games, fromAnyGame } = rowOf(name);
  return games.includes('caves') || (games.join() === 'labyrinth' && !fromAnyGame);
});

/** For a player who is walking the caves, or aiming in them. */
export function answerInCaves(scene: CaveScene, said: Said<CaveIntent>): Reply {
  return (
    answerIfListed<CaveIntent, CaveScene>(CAVE_ANSWERS, scene, said) ?? refuse(scene, said.intent)
  );
}
