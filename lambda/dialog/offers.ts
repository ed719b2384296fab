import { line } from '../languages/catalogue';
import { answerInGame, describeGame, gameQuestion } from './active-game';
import { hintedShot, hintQuestion, takeHint } from './labyrinth/hints';
import { dealDungeon } from './labyrinth/new-game';
import { fire } from './caves/aiming';
import { dealHunt } from './wumpus/new-game';
import { withHunt } from './wumpus/phase';
import { walkRoute } from './caves/moving';
import type { Said } from './input';
import { BLANK_STATE } from './state';
import type { Offer, State } from './state';
import { prepend, leave, slip, tell, yesOrNo } from './turn';
import type { Question, Scene, Turn } from './turn';

/** The question that stands: the offer's if there is one, and otherwise the game's. */
export function questionOf(state: State, offer: Offer | null): Question {
  switch (offer?.kind) {
    case undefined:
      return gameQuestion(state);
    case 'erase':
      return yesOrNo(line('askErase'));
    case 'deal-hunt':
      return yesOrNo(line('askAbandonHunt'));
    case 'deal-dungeon':
      return yesOrNo(line('askAbandonDungeon'));
    case 'walk':
      return yesOrNo(line('askWalk', offer.route));
    case 'shoot':
      return yesOrNo(line('askShoot', offer.path));
    case 'dungeon-hint':
      return (state.labyrinth && hintQuestion(state.labyrinth)) ?? gameQuestion(state);
  }
}

function accept(scene: Scene, offer: Offer): Turn {
  const { wumpus, labyrinth } = scene.state;
  const gone = tell(scene.state, line('noLongerPossible'));
  switch (offer.kind) {
    case 'erase':
      return { ...tell(BLANK_STATE, line('erased')), ending: 'erase' };
    case 'deal-hunt':
      return dealHunt(scene, offer.deal);
    case 'deal-dungeon':
      return dealDungeon(scene, offer.deal);
    case 'walk':
      return wumpus ? walkRoute({ ...scene, game: wumpus }, offer.route) : gone;
    case 'shoot':
      return wumpus ? fire({ ...scene, game: wumpus }, offer.path) : gone;
    case 'dungeon-hint':
      return labyrinth ? takeHint({ ...scene, game: labyrinth }) : gone;
  }
}

function decline(scene: Scene, offer: Offer): Turn {
  return prepend([line(offer.kind === 'erase' ? 'nothingErased' : 'carryOn')], describeGame(scene));
}

/** Words that would walk or loose an arrow elsewhere are about the shot while one is offered. */
function answerShot(scene: Scene, offer: Offer, said: Said): Turn | null {
  const { wumpus, labyrinth } = scene.state;
  if (offer.kind === 'shoot' && wumpus) {
    const aim = { count: offer.path.length, path: offer.path };
    const aiming = { ...scene, state: withHunt(scene.state, { ...wumpus, aim }) };
    switch (said.intent) {
      case 'MoveIntent':
      case 'NumberIntent':
      case 'ShootIntent':
      case 'AMAZON.CancelIntent':
        return answerInGame(aiming, said);
      default:
        return null;
    }
  }
  const direction = offer.kind === 'dungeon-hint' && labyrinth && hintedShot(labyrinth);
  if (!direction) return null;
  if (said.intent === 'AMAZON.CancelIntent') return decline(scene, offer);
  const echoes = said.intent === 'DirectionIntent' && said.slots.direction === direction;
  const unclear = echoes || said.intent === 'ShootIntent';
  return unclear ? { ...slip(scene.state, line('sayYesToFire')), offer } : null;
}

/** The answer to the standing offer, or null if the player has moved on to something else. */
export function answerOffer(scene: Scene, offer: Offer, said: Said): Turn | null {
  const aboutShot = answerShot(scene, offer, said);
  if (aboutShot !== null) return aboutShot;
  switch (said.intent) {
    case 'AMAZON.YesIntent':
      return accept(scene, offer);
    case 'AMAZON.NoIntent':
      return decline(scene, offer);
    case 'AMAZON.CancelIntent':
      return leave(scene);
    // These help to weigh an offer up, so it is put again afterwards.
    case 'CaveIntent':
    case 'ArrowsIntent':
      return { ...answerInGame(scene, said), offer };
    default:
      return null;
  }
}
