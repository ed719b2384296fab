import type { ExpeditionView } from '../../../lambda/dialog/expedition/state';
import { startingPoints } from '../../../lambda/games/expedition/depths';
import { displacedBy, gearOnOffer } from '../../../lambda/games/expedition/gear';
import { isClean } from '../../../lambda/games/expedition/stars';
import type { PageWords } from '../../words';
import { caveControls, farWalks, withHintCost } from './caves';
import { bow } from './common';
import { NO_CONTROLS, refused, sends } from './control';
import type { Control, Controls, Situation } from './control';

const BETWEEN_BACK_AND_FIRE = 4;

const waysToSetOut = ({ actions }: PageWords, { scores }: ExpeditionView): Control[] => [
  sends(actions.newExpedition, 'AMAZON.StartOverIntent'),
  ...startingPoints(scores.deepest)
    .slice(1)
    .map((depth) => sends(actions.setOut(depth), 'ExpeditionIntent', { depth })),
];

const village = ({ actions }: PageWords): Control => ({
  ...sends(actions.village, 'VillageIntent'),
  isFree: true,
});

export const expeditionMenu = (words: PageWords, view: ExpeditionView): Control[] => [
  ...waysToSetOut(words, view),
  village(words),
];

/** Between two depths: the gear to choose from, or what is left to do after a death. */
function restingControls({ words, snapshot }: Situation, view: ExpeditionView): Controls {
  const { actions, short } = words;
  const record: Control = { ...sends(actions.record, 'StatsIntent'), isFree: true };
  if (view.phase !== 'choosing') {
    const [anew = null, ...camps] = view.phase === 'finished' ? waysToSetOut(words, view) : [];
    const reveal = sends(actions.reveal, 'RevealIntent');
    return { ...NO_CONTROLS, tools: [anew, camps.at(-1) ?? null, reveal, record] };
  }
  // Taking gear would skip the questions that follow the ending.
  if (snapshot.offer?.kind === 'count-stars' || snapshot.offer?.kind === 'go-on') {
    return { ...NO_CONTROLS, tools: [null, null, village(words), record] };
  }
  const gear = gearOnOffer(view.known).map((piece, at): Control => {
    const left = displacedBy(view.known, piece);
    const note = left ? short.replaces(left) : undefined;
    const name = note ? `${actions.take(piece)} (${note})` : actions.take(piece);
    return {
      ...sends(name, 'GearIntent', { gear: piece }),
      label: short.gear(piece),
      note,
      icon: piece,
      key: String(at + 1),
      look: 'primary',
    };
  });
  const keep: Control = { ...sends(actions.keepPack, 'AMAZON.NoIntent'), key: 'N' };
  const neither: Control = { ...sends(actions.neither, 'DeclineIntent'), isFree: true };
  const hint: Control = { ...sends(actions.hint, 'HintIntent'), key: 'H' };
  // The small print needs a whole row for each piece.
  return gear.some(({ note }) => note)
    ? { ...NO_CONTROLS, answers: [keep], tools: gear, keys: [hint] }
    : { ...NO_CONTROLS, answers: [neither], tools: [...gear, hint, record] };
}

export function expeditionControls(situation: Situation, view: ExpeditionView): Controls {
  const { known, aim, phase } = view;
  if (known.outcome !== null) return restingControls(situation, view);
  const { picture, words } = situation;
  const { actions, short, refusals } = words;
  const stone: Control = {
    ...sends(actions.stone, 'StoneIntent'),
    label: short.gear('stone'),
    key: 'B',
  };
  const tool = known.gear.includes('stone') ? stone : refused(stone, refusals.noStone);
  const position = { cave: known.cave, aim };
  if (phase === 'throwing') {
    const into = (cave: number): Control =>
      sends(actions.throwInto(cave), 'NumberIntent', { caveOne: cave });
    const controls = caveControls(situation, position, tool, into);
    return { ...controls, tools: controls.tools.with(0, bow(words, true, tool)) };
  }
  const cost = isClean(known) && short.hintedDepth;
  const controls = withHintCost(caveControls(situation, position, tool), cost);
  if (aim !== null) return controls;
  const explore: Control = { ...sends(actions.explore, 'ExploreIntent'), key: 'X' };
  return {
    ...controls,
    moves: controls.moves.with(BETWEEN_BACK_AND_FIRE, explore),
    targets: [...farWalks(situation, known.cave, picture.cells), ...controls.targets],
  };
}
