import { advise } from '../../games/labyrinth/coach/coach';
import { risksOf, SAFE } from '../../games/labyrinth/coach/risks';
import { dangerOf } from '../../games/labyrinth/coach/routes';
import { neighbour } from '../../games/labyrinth/grid';
import { pathOf, soleNumber } from '../input';
import type { Heard, Said } from '../input';
import { line } from '../lines';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import { slip, tell } from '../reply';
import type { Reply } from '../reply';
import { act } from './commands';
import type { HeardDirection } from './commands';
import { hintQuestion, takeHint } from './hints';
import { dealDungeon } from './new-game';
import { phaseOf } from './phase';
import type { LabyrinthScene } from './phase';
import { fire } from './shooting';
import type { Target } from './shooting';
import type { LabyrinthGame, LabyrinthOffer } from './state';
import { exploreOn, goTo, takeSteps } from './walking';

export function offerQuestion(game: LabyrinthGame, offer: LabyrinthOffer): Question | null {
  switch (offer.kind) {
    case 'deal-dungeon':
      return yesOrNo(line('labyrinth.askAbandonDungeon'));
    case 'dungeon-hint':
      return hintQuestion(game);
    case 'dungeon-shot':
      return yesOrNo(line('labyrinth.askCommand', { ...offer, kind: 'shoot' }));
    case 'dungeon-steps':
      return yesOrNo(line('labyrinth.askSteps', offer.steps));
    case 'deadly-step':
      return yesOrNo(line('caves.askWalkAnyway'));
    case 'walk-on':
      return yesOrNo(line('labyrinth.askGoOn'), line('labyrinth.helpGoOn'));
  }
}

export function accept(scene: LabyrinthScene, offer: LabyrinthOffer): Reply {
  // Only edited attributes hold an offer to walk in the middle of a fight, or after the end.
  const ifExploring = (walk: () => Reply): Reply =>
    phaseOf(scene.game).name === 'exploring' ? walk() : tell(scene.state, line('noLongerPossible'));
  switch (offer.kind) {
    case 'deal-dungeon':
      return dealDungeon(scene, offer.deal);
    case 'dungeon-hint':
      return takeHint(scene);
    case 'dungeon-shot':
      return fire(scene, offer);
    case 'dungeon-steps':
      return ifExploring(() => takeSteps(scene, offer.steps));
    case 'deadly-step':
      return act(scene, {
        kind: scene.game.known.combat ? 'flee' : 'move',
        direction: offer.direction,
      });
    case 'walk-on':
      return ifExploring(() =>
        offer.place ? goTo(scene, offer.place, true) : exploreOn(scene, true),
      );
  }
}

function offeredShot({ known }: LabyrinthGame, offer: LabyrinthOffer): Target | null {
  if (offer.kind === 'dungeon-shot') return offer;
  const command = offer.kind === 'dungeon-hint' ? advise(known)?.command : undefined;
  return command?.kind === 'shoot' ? command : null;
}

/** Words that order the offered shot fire it. Words that might walk into the Otyugh do nothing. */
function answerShot(scene: LabyrinthScene, shot: Target, said: Said): Reply | null {
  const fireIfSame = (direction: HeardDirection, distance: Heard): Reply | null => {
    const isSameWay = (direction ?? shot.direction) === shot.direction;
    const isAsFar = distance.length === 0 || soleNumber(distance) === shot.distance;
    return isSameWay && isAsFar ? fire(scene, shot) : null;
  };
  const { known } = scene.game;
  const ahead = neighbour(known.settings, known.position, shot.direction);
  const isSafeToWalk = dangerOf(risksOf(known), ahead) === SAFE;
  const notYet = isSafeToWalk ? null : slip(scene.state, line('sayYesToFire'));
  switch (said.intent) {
    case 'ShootIntent':
      return fireIfSame(null, pathOf(said.slots));
    case 'ShootDirectionIntent':
      return fireIfSame(said.slots.direction, said.slots.distance);
    case 'ShootHimIntent':
    case 'StrikeAgainIntent':
    case 'FightIntent':
      return fire(scene, shot);
    case 'DirectionIntent': {
      const { direction, distance } = said.slots;
      if (distance.length > 0) return fireIfSame(direction, distance);
      return direction === shot.direction ? notYet : null;
    }
    case 'FollowIntent':
    case 'StraightOnIntent':
      return notYet;
    default:
      return null;
  }
}

/** "Keep going" at "Go on anyway?" is as clear as "yes". */
function wishesToGoOn(offer: LabyrinthOffer, said: Said): boolean {
  if (offer.kind !== 'walk-on') return false;
  if (said.intent === 'GoToIntent') return offer.place !== null && said.slots.place === offer.place;
  return said.intent === 'ExploreIntent' || said.intent === 'AMAZON.ResumeIntent';
}

/** Words that mean something special while this offer stands. Otherwise null. */
export function answerOffer(
  scene: LabyrinthScene,
  offer: LabyrinthOffer,
  said: Said,
): Reply | null {
  const shot = offeredShot(scene.game, offer);
  if (shot !== null) return answerShot(scene, shot, said);
  return wishesToGoOn(offer, said) ? accept(scene, offer) : null;
}
