import type { WumpusView } from '../../../lambda/dialog/wumpus/state';
import { ALL_CAVES } from '../../../lambda/games/wumpus/systems';
import type { PageWords } from '../../words';
import { placeOf } from '../../../lambda/screen/cave-positions';
import { caveControls } from './caves';
import { toggles } from './common';
import { NO_CONTROLS, sends } from './control';
import type { Control, Controls, Situation, Target } from './control';

const newHunt = ({ actions }: PageWords): Control =>
  sends(actions.newHunt, 'AMAZON.StartOverIntent');

const sameCaves = ({ actions }: PageWords): Control => ({
  ...sends(actions.sameCaves, 'ReplayIntent'),
  key: 'R',
});

export const wumpusMenu = (words: PageWords): Control[] => [newHunt(words), sameCaves(words)];

export const copyResult = ({ actions }: PageWords, text: string): Control => ({
  name: actions.copyResult,
  effect: { kind: 'copy', text },
  isFree: true,
});

function endingControls({ snapshot: { result }, words }: Situation, view: WumpusView): Controls {
  const { actions } = words;
  const last = result === null ? sends(actions.daily, 'DailyIntent') : copyResult(words, result);
  const reveal = sends(actions.reveal, 'RevealIntent');
  return { ...NO_CONTROLS, tools: [...wumpusMenu(words), view.revealed ? null : reveal, last] };
}

/** An arrow can be sent into a cave that isn't on the map yet. */
function sketchesOf({ picture, words }: Situation, { known }: WumpusView): Target[] {
  return ALL_CAVES.filter((cave) => !picture.cells.some(({ id }) => id === cave)).map((cave) => ({
    ...sends(words.actions.aimAt(cave), 'AimIntent', { caveOne: cave }),
    ...placeOf(known.system, cave),
    sketch: String(cave),
    isFar: true,
  }));
}

export function wumpusControls(situation: Situation, view: WumpusView): Controls {
  if (view.known.outcome !== null) return endingControls(situation, view);
  const marks = { ...toggles(situation, 'marks'), key: 'B' };
  const controls = caveControls(situation, { cave: view.known.cave, aim: view.aim }, marks);
  return {
    ...controls,
    targets: [...controls.targets, ...(view.aim ? sketchesOf(situation, view) : [])],
    keys: [...controls.keys, sameCaves(situation.words)],
  };
}
