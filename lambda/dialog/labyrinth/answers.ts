import { here } from '../../games/labyrinth/chart';
import { healthOf, scoreOf } from '../../games/labyrinth/state';
import { refuse } from '../answers';
import type { GameAnswers } from '../game-dialog';
import { pathOf, UNCLEAR } from '../input';
import type { Heard, Slots } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { gameIsOver, inPassing, leave, notUnderstood, slip, tell, whileAlive } from '../reply';
import type { Reply } from '../reply';
import { act } from './commands';
import type { HeardDirection } from './commands';
import { describeDungeon, exitsLine } from './describe';
import { revealDungeon } from './ending';
import { gemsOf } from './facts';
import { giveHint } from './hints';
import { dealDungeon, proposeDungeon } from './new-game';
import { tellMoreNotes, tellNotes } from './notes';
import { phaseOf } from './phase';
import type { LabyrinthScene } from './phase';
import type { LabyrinthGame } from './state';
import { aim, distanceIn, lowerBow, onAgain, strikeAgain } from './shooting';
import {
  exploreOn,
  follow,
  goBack,
  goTo,
  offerSteps,
  onSteps,
  pickExit,
  straightAhead,
  travel,
} from './walking';

/** For the ways of walking that mean nothing with a bow raised, or in a fight. */
function whileExploring<Given>(
  walk: (scene: LabyrinthScene, slots: Given) => Reply,
): (scene: LabyrinthScene, slots: Given) => Reply {
  return (scene, slots) => {
    switch (phaseOf(scene.game).name) {
      case 'exploring':
        return walk(scene, slots);
      case 'pointing':
      case 'ranging':
        return slip(scene.state, line('stillAiming'));
      case 'combat':
        return slip(scene.state, line('labyrinth.beholderBlocks'));
      case 'dead':
      case 'finished':
        return gameIsOver(scene);
    }
  };
}

/** A direction is a step, an aim or an escape, by what was asked. */
function onDirection(scene: LabyrinthScene, direction: HeardDirection, distance: Heard): Reply {
  switch (phaseOf(scene.game).name) {
    case 'exploring':
      if (distance.length === 0) return travel(scene, 'move', direction);
      return onBareShot(scene, direction, distance);
    case 'pointing':
    case 'ranging':
      return aim(scene, direction ?? UNCLEAR, distance);
    case 'combat':
      return travel(scene, 'flee', direction);
    case 'dead':
    case 'finished':
      return gameIsOver(scene);
  }
}

/** "West one cave", with no bow raised, may be a shot or a walk. It never does either unasked. */
function onBareShot(scene: LabyrinthScene, direction: HeardDirection, distance: Heard): Reply {
  const { known } = scene.game;
  const exit = here(known).exits.find((each) => each === direction);
  if (exit === undefined) return travel(scene, 'move', direction);
  const canFly = known.arrows > 0 && distanceIn(distance) !== null;
  return canFly ? aim(scene, exit, distance, true) : offerSteps(scene, [exit]);
}

function onNumbers(scene: LabyrinthScene, heard: Heard): Reply {
  switch (phaseOf(scene.game).name) {
    case 'pointing':
    case 'ranging':
      return aim(scene, null, heard.length > 0 ? heard : [UNCLEAR]);
    case 'exploring':
    case 'combat': {
      if (heard.length === 0) return travel(scene, 'move', null);
      return slip(scene.state, line('labyrinth.directionsNotNumbers'), exitsLine(scene));
    }
    case 'dead':
    case 'finished':
      return gameIsOver(scene);
  }
}

function onBack(scene: LabyrinthScene): Reply {
  switch (phaseOf(scene.game).name) {
    case 'exploring':
      return goBack(scene, 'move');
    case 'combat':
      return goBack(scene, 'flee');
    case 'pointing':
    case 'ranging':
      return lowerBow(scene);
    case 'dead':
    case 'finished':
      return gameIsOver(scene);
  }
}

function onYesOrNo(scene: LabyrinthScene, yes: boolean): Reply {
  const { state, game } = scene;
  switch (phaseOf(game).name) {
    case 'exploring':
    case 'pointing':
    case 'ranging':
    case 'combat':
      return slip(state, line('nothingToAnswer'));
    case 'dead':
      return yes ? dealDungeon(scene, 'same') : revealDungeon(scene);
    case 'finished':
      return yes ? dealDungeon(scene, 'new') : leave(scene);
  }
}

function onFlee(scene: LabyrinthScene, direction: HeardDirection): Reply {
  const { known } = scene.game;
  if (known.combat === null) return slip(scene.state, line('labyrinth.nothingToFight'));
  const { exits } = here(known);
  return travel(scene, 'flee', direction ?? (exits.length === 1 ? (exits[0] ?? null) : null));
}

const isAiming = ({ game }: LabyrinthScene): boolean =>
  ['pointing', 'ranging'].includes(phaseOf(game).name);

/** "Cancel" turns down whatever was asked, and leaves only when nothing was. */
function onCancel(scene: LabyrinthScene): Reply {
  switch (phaseOf(scene.game).name) {
    case 'pointing':
    case 'ranging':
    case 'combat':
      return onDecline(scene);
    case 'dead':
      return revealDungeon(scene);
    case 'exploring':
    case 'finished':
      return leave(scene);
  }
}

function onDecline(scene: LabyrinthScene): Reply {
  return isAiming(scene) ? lowerBow(scene) : inPassing(scene.state, line('allRight'));
}

/** Once the game is over, "again" and "one more" answer the question that stands. */
const orPlayAgain =
  (strike: (scene: LabyrinthScene) => Reply) =>
  (scene: LabyrinthScene): Reply =>
    scene.game.known.outcome === null ? strike(scene) : onYesOrNo(scene, true);

function onNotes(scene: LabyrinthScene, { sought }: Slots<'NotesIntent'>): Reply {
  const phase = phaseOf(scene.game).name;
  if (phase === 'finished') return revealDungeon(scene);
  if (phase === 'dead') return inPassing(scene.state, line('labyrinth.wouldSpoilReplay'));
  return tellNotes(scene, sought === UNCLEAR ? null : sought);
}

export function belongings({ known }: LabyrinthGame): Line {
  const { arrows, treasure } = known;
  const gems = gemsOf((gem) => treasure[gem]);
  return line('labyrinth.describePlayer', healthOf(known), arrows, gems, scoreOf(treasure));
}

const mainNotes = (scene: LabyrinthScene): Reply => onNotes(scene, { sought: null });

export const LABYRINTH_ANSWERS: GameAnswers<'labyrinth'> = {
  DirectionIntent: (scene, { direction, distance }) => onDirection(scene, direction, distance),
  StraightOnIntent: (scene) => onDirection(scene, straightAhead(scene.game.known), []),
  FollowIntent: (scene, { direction }) =>
    scene.game.known.combat === null
      ? whileExploring(follow)(scene, direction)
      : travel(scene, 'flee', direction),
  RouteIntent: whileExploring((scene, { stepOne, stepTwo, stepThree, stepFour, stepFive }) =>
    onSteps(scene, [stepOne, stepTwo, stepThree, stepFour, stepFive]),
  ),
  PickOneIntent: whileExploring((scene, { position }) =>
    position === null || position === UNCLEAR ? notUnderstood(scene) : pickExit(scene, position),
  ),
  ExploreIntent: whileExploring((scene) => exploreOn(scene, false)),
  GoToIntent: whileExploring((scene, { place }) =>
    place === null || place === UNCLEAR ? notUnderstood(scene) : goTo(scene, place, false),
  ),
  MoveIntent: (scene, { cave }) => onNumbers(scene, cave),
  NumberIntent: (scene, slots) => onNumbers(scene, pathOf(slots)),
  CountIntent: (scene, { count }) => onNumbers(scene, count),
  BackIntent: onBack,

  ShootIntent: whileAlive((scene, slots) => aim(scene, null, pathOf(slots))),
  ShootHimIntent: whileAlive((scene) => aim(scene, null, [])),
  ShootBothIntent: whileAlive((scene) => aim(scene, null, [])),
  GuessIntent: (scene, { cave, target }) =>
    isAiming(scene)
      ? aim(scene, null, [...cave, ...target], true)
      : inPassing(scene.state, line('allRight')),
  RideBatsIntent: (scene) => onNotes(scene, { sought: 'bats' }),
  ShootDirectionIntent: whileAlive((scene, { direction, distance }) =>
    aim(scene, direction, distance),
  ),
  AimIntent: whileAlive((scene, slots) => aim(scene, null, pathOf(slots), true)),
  StrikeAgainIntent: orPlayAgain(strikeAgain),
  AgainIntent: orPlayAgain(onAgain),
  PickUpIntent: whileAlive((scene, { item }) =>
    item === UNCLEAR
      ? slip(scene.state, line('labyrinth.nothingToPickUp'))
      : act(scene, { kind: 'pick-up', what: item ?? 'everything' }),
  ),
  FightIntent: whileAlive((scene) => act(scene, { kind: 'fight' })),
  FleeIntent: whileAlive((scene, { direction }) => onFlee(scene, direction)),
  // "I'll take the arrow" chooses gear on an expedition, and here it picks one up.
  GearIntent: (scene, { gear }) =>
    gear === 'arrow'
      ? act(scene, { kind: 'pick-up', what: 'arrows' })
      : refuse(scene, 'GearIntent'),

  LookIntent: whileAlive(describeDungeon),
  ArrowsIntent: ({ state, game }) => tell(state, line('arrowsLeft', game.known.arrows)),
  PlayerIntent: ({ state, game }) => tell(state, belongings(game)),
  HintIntent: whileAlive(giveHint),
  NotesIntent: onNotes,
  CaveIntent: mainNotes,
  TunnelsIntent: mainNotes,
  RecallIntent: mainNotes,
  MoreNotesIntent: whileAlive(tellMoreNotes),
  RevealIntent: revealDungeon,

  ReplayIntent: (scene) => proposeDungeon(scene, 'same'),
  'AMAZON.StartOverIntent': (scene) => proposeDungeon(scene, 'new'),
  'AMAZON.YesIntent': (scene) => onYesOrNo(scene, true),
  'AMAZON.NoIntent': (scene) => onYesOrNo(scene, false),
  'AMAZON.CancelIntent': onCancel,
  DeclineIntent: onDecline,
  DoneIntent: (scene) =>
    inPassing(scene.state, line(isAiming(scene) ? 'stillAiming' : 'nothingToAnswer')),
};
