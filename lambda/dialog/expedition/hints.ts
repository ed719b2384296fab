import { advise, cluesBehind } from '../../games/expedition/coach/advice';
import type { Advice } from '../../games/expedition/coach/advice';
import { findingsOf } from '../../games/expedition/coach/clues';
import { assess } from '../../games/expedition/coach/reasons';
import { foundIn, neighbours, noteOn } from '../../games/expedition/coach/recall';
import { gearOnOffer } from '../../games/expedition/gear';
import { isClean } from '../../games/expedition/stars';
import { countOf } from '../../games/levels/hazards';
import type { Gear, Known } from '../../games/expedition/state';
import { thingAt } from '../../games/expedition/things';
import type { Heard } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import { routedAim, walkOffer } from './commands';
import { riddleOf } from './open-clues';
import { changed } from './phase';
import type { ExpeditionScene } from './phase';
import { aboutCave, recallOf } from './recall';
import type { ExpeditionGame } from './state';

/** Being told what follows from the clues costs the depth's unaided star, and says so. */
function aid(scene: ExpeditionScene, change: Partial<ExpeditionGame>, ...lines: Line[]): Reply {
  const { known } = scene.game;
  const { state } = changed(scene, { ...change, known: { ...known, aided: true } });
  return tell(state, ...when(isClean(known), line('expedition.costsAStar')), ...lines);
}

/** The first hint: which clues to put side by side, and what they were. */
function pointAt(known: Known, advice: Advice): Line[] {
  const { purpose, reasons } = advice;
  const clues = cluesBehind(known, advice);
  const counted = reasons.find(({ kind }) => kind === 'counted' || kind === 'common');
  const couldShoot = known.seeking && purpose !== 'shoot' && findingsOf(known).smell.placed !== 0;
  return [
    ...when(couldShoot, line('expedition.rescueFirst', thingAt(known.depth))),
    line('expedition.pointer', purpose, clues.length < 2),
    ...(counted
      ? [line('expedition.countThem', counted.hazard, countOf(known.counts, counted.hazard))]
      : []),
    ...clues.map((cave) => line('expedition.looseEnd', noteOn(known, cave))),
    ...riddleOf(known),
  ];
}

const explained = ({ purpose, cave, reasons }: Advice): Line[] => [
  ...reasons.map((reason) => line('expedition.because', reason)),
  line('expedition.advised', purpose, cave),
];

export const adviceAt = ({ known }: ExpeditionGame): Line[] => explained(advise(known));

function hintInCaves(scene: ExpeditionScene): Reply {
  const { known, nudged } = scene.game;
  const advice = advise(known);
  const lowered = { aim: null, throwing: false, nudged: true };
  if (!nudged) {
    return aid(
      scene,
      lowered,
      ...pointAt(known, advice),
      ...when(!known.aided, line('expedition.hintAgain')),
    );
  }
  const { purpose, route } = advice;
  const why = [...when(purpose === 'shoot', ...riddleOf(known)), ...explained(advice)];
  if (purpose === 'shoot') return aid(scene, { ...lowered, aim: routedAim(known, route) }, ...why);
  return { ...aid(scene, lowered, ...why), offer: walkOffer(route) };
}

/** The piece that forgives the most. */
const BEST_GEAR: readonly Gear[] = ['torch', 'rope', 'arrow', 'stone'];

export function giveHint(scene: ExpeditionScene): Reply {
  const { state, game } = scene;
  if (game.known.outcome === null) return hintInCaves(scene);
  if (game.known.outcome !== 'cleared') return tell(state, line('expedition.nothingToHint'));
  const offer = gearOnOffer(game.known);
  const gear = BEST_GEAR.find((each) => offer.includes(each)) ?? offer[0];
  return {
    ...tell(state, line('expedition.gearUse', gear)),
    offer: { game: 'expedition', kind: 'take-gear', gear },
  };
}

function verdictOn(known: Known, cave: number): Line[] {
  const assessment = assess(known, cave);
  const why = assessment.reasons.map((reason) => line('expedition.because', reason));
  return [...why, line('expedition.caveVerdict', assessment)];
}

/** The player has agreed to the cost. */
export function judgeCave(scene: ExpeditionScene, cave: number): Reply {
  const { known } = scene.game;
  const { state } = changed(scene, { known: { ...known, aided: true } });
  return tell(state, ...verdictOn(known, cave));
}

/** "Is twelve safe". Memory answers for free, and the rest is asked about while a star is at stake. */
export function askAboutCave(scene: ExpeditionScene, heard: Heard): Reply {
  const { state, game } = scene;
  const { known } = game;
  return aboutCave(scene, heard, (cave) => {
    if (known.visited.includes(cave)) return tell(state, line('expedition.beenThere', cave));
    const recalled = tell(state, ...recallOf(known, cave));
    if (foundIn(known, cave) !== null || neighbours(known, cave).length === 0) return recalled;
    if (!isClean(known) || known.probed.includes(cave))
      return tell(state, ...verdictOn(known, cave));
    return { ...recalled, offer: { game: 'expedition', kind: 'judge', cave } };
  });
}
