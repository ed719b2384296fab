import { displacedBy, gearOnOffer } from '../../games/expedition/gear';
import type { Gear, Known } from '../../games/expedition/state';
import type { CaveIntent } from '../caves/answers';
import type { Choice } from '../choices';
import { pathOf, soleNumber, UNCLEAR } from '../input';
import type { Said, Slots } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { leave, sayAgain, slip, tell } from '../reply';
import type { Reply } from '../reply';
import { describeExpedition } from './describe';
import { goDown, setOut, tryDepthAgain } from './new-game';
import { campOf, phaseOf } from './phase';
import type { ExpeditionScene } from './phase';

const POSITIONS: Partial<Record<Choice<'POSITION'>, number>> = { first: 1, second: 2, last: 2 };

const isPackKept = (known: Known): boolean =>
  gearOnOffer(known).every((gear) => displacedBy(known, gear) !== null);

/** Any question at the choice of gear is likely to be about the gear. */
export const usesOfGear = (known: Known): Line[] =>
  gearOnOffer(known).map((gear) => line('expedition.gearUse', gear));

export function chooseGear(scene: ExpeditionScene, gear: Slots<'GearIntent'>['gear']): Reply {
  const offer = gearOnOffer(scene.game.known);
  if (gear === null || gear === UNCLEAR)
    return slip(scene.state, line('expedition.exampleGear', offer[0]));
  return offer.includes(gear)
    ? goDown(scene, gear)
    : slip(scene.state, line('expedition.notOnOffer'));
}

export function whileChoosing(scene: ExpeditionScene, said: Said<CaveIntent>): Reply {
  const numbered = (position: number | null | undefined): Gear | null =>
    gearOnOffer(scene.game.known)[(position ?? 0) - 1] ?? null;
  switch (said.intent) {
    case 'NumberIntent':
      return chooseGear(scene, numbered(soleNumber(pathOf(said.slots))));
    case 'PickOneIntent': {
      const { position } = said.slots;
      return chooseGear(
        scene,
        position && position !== UNCLEAR ? numbered(POSITIONS[position]) : null,
      );
    }
    case 'PickUpIntent':
      return chooseGear(scene, said.slots.item === 'arrows' ? 'arrow' : null);
    case 'AMAZON.NoIntent':
    case 'DeclineIntent':
      // To keep a full pack gives nothing up, so it needs no second thought.
      if (said.intent === 'AMAZON.NoIntent' && isPackKept(scene.game.known))
        return goDown(scene, null);
      return { ...tell(scene.state), offer: { game: 'expedition', kind: 'take-gear', gear: null } };
    case 'AMAZON.CancelIntent':
      return leave(scene);
    case 'AgainIntent':
      return sayAgain(scene);
    default:
      return chooseGear(scene, null);
  }
}

/** The same depth again while a torch is left, and otherwise a new expedition. */
export function carryOn(scene: ExpeditionScene): Reply {
  const isFallen = phaseOf(scene.game).name === 'fallen';
  return isFallen ? tryDepthAgain(scene) : setOut(scene, campOf(scene.state));
}

export function afterDeath(scene: ExpeditionScene, { intent }: Said<CaveIntent>): Reply {
  switch (intent) {
    case 'AMAZON.YesIntent':
    case 'AgainIntent':
    case 'StrikeAgainIntent':
    case 'ExploreIntent':
      return carryOn(scene);
    case 'AMAZON.NoIntent':
    case 'AMAZON.CancelIntent':
      return leave(scene);
    case 'DeclineIntent':
    case 'DoneIntent':
      return slip(scene.state, line('sayYesOrNo'));
    default:
      return describeExpedition(scene);
  }
}
