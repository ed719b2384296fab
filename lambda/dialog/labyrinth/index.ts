import type { GameDialog } from '../game-dialog';
import type { Said } from '../input';
import { line } from '../lines';
import { prepend, slip, yesOrNo } from '../turn';
import type { Turn } from '../turn';
import { DUNGEON_ANSWERS } from './answers';
import { hintedShot, hintQuestion, takeHint } from './hints';
import { dealDungeon, describeDungeon, openDungeon } from './new-game';
import { dungeonQuestion, dungeonView } from './phase';
import type { DungeonScene } from './phase';
import type { DungeonOffer } from './state';

export { enterLabyrinth, proposeDungeon, tellSettings } from './new-game';

/** Words that would walk or loose an arrow elsewhere are about the shot while one is offered. */
function answerOffer(scene: DungeonScene, offer: DungeonOffer, said: Said): Turn | null {
  const direction = offer.kind === 'dungeon-hint' && hintedShot(scene.game);
  if (!direction) return null;
  if (said.intent === 'AMAZON.CancelIntent') {
    return prepend([line('carryOn')], describeDungeon(scene));
  }
  const namesTheWay = said.intent === 'DirectionIntent' && said.slots.direction === direction;
  const unclear = namesTheWay || said.intent === 'ShootIntent';
  return unclear ? { ...slip(scene.state, line('sayYesToFire')), offer } : null;
}

export const dialog: GameDialog<'labyrinth'> = {
  open: openDungeon,
  describe: describeDungeon,
  question: dungeonQuestion,
  answers: DUNGEON_ANSWERS,
  view: dungeonView,
  lesson: 'labyrinth',
  offerQuestion(game, offer) {
    switch (offer.kind) {
      case 'deal-dungeon':
        return yesOrNo(line('askAbandonDungeon'));
      case 'dungeon-hint':
        return hintQuestion(game);
    }
  },
  accept(scene, offer) {
    switch (offer.kind) {
      case 'deal-dungeon':
        return dealDungeon(scene, offer.deal);
      case 'dungeon-hint':
        return takeHint(scene);
    }
  },
  answerOffer,
};
