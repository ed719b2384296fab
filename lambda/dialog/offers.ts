import { line } from '../speech/catalogue';
import { describeGame, gameQuestion } from './active-game';
import { hintQuestion, takeHint } from './dungeon/consulting';
import { dealDungeon } from './dungeon/dealing';
import { fire } from './hunt/aiming';
import { dealHunt } from './hunt/dealing';
import { walkRoute } from './hunt/moving';
import { BLANK_STATE } from './state';
import type { Offer, State } from './state';
import { after, tell, yesOrNo } from './turn';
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

export function accept(scene: Scene, offer: Offer): Turn {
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

export function decline(scene: Scene, offer: Offer): Turn {
  return after([line(offer.kind === 'erase' ? 'nothingErased' : 'carryOn')], describeGame(scene));
}
