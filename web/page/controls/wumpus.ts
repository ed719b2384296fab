import type { WumpusView } from '../../../lambda/dialog/wumpus/state';
import { ALL_CAVES } from '../../../lambda/games/wumpus/systems';
import type { PageWords } from '../../words';
import { placeOf } from '../../../lambda/screen/cave-positions';
import { caveControls, farWalks, withHintCost } from './caves';
import { toggles } from './common';
import { NO_CONTROLS, sends } from './control';
import type { Control, Controls, Situation, Sketch, Target } from './control';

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

/** The notes, a hint and hindsight may name any cave, and an arrow can be sent into any. */
function sketchesOf({ picture, snapshot }: Situation, { known, aim }: WumpusView): Sketch[] {
  if (!(aim ?? known.outcome) && !snapshot.notebook && snapshot.offer?.kind !== 'walk') return [];
  const undrawn = ALL_CAVES.filter((cave) => !picture.cells.some(({ id }) => id === cave));
  return undrawn.map((cave) => ({ cave, ...placeOf(known.system, cave) }));
}

export function wumpusControls(situation: Situation, view: WumpusView): Controls {
  const { words, picture } = situation;
  const { known, aim, scored, hinted } = view;
  const sketches = sketchesOf(situation, view);
  if (known.outcome !== null) return { ...endingControls(situation, view), sketches };
  const marks = { ...toggles(situation, 'marks'), key: 'B' };
  const controls = caveControls(situation, { cave: known.cave, aim }, marks);
  const far = aim
    ? sketches.map(({ cave, x, y }): Target => ({
        ...sends(words.actions.aimAt(cave), 'AimIntent', { caveOne: cave }),
        x,
        y,
        isFar: true,
      }))
    : farWalks(
        situation,
        known.cave,
        picture.cells.filter(({ status }) => status === 'visited'),
      );
  return {
    ...withHintCost(controls, scored && !hinted && words.short.hintedWin),
    targets: [...controls.targets, ...far],
    sketches,
    keys: [...controls.keys, sameCaves(words)],
  };
}
