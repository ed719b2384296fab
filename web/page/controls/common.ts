import type { PageWords } from '../../words';
import { sends } from './control';
import type { Control, MapOption, Situation } from './control';

export const cancel = ({ actions }: PageWords): Control => ({
  ...sends(actions.cancel, 'DeclineIntent'),
  key: 'Escape',
  isFree: true,
});

/** Raises the bow, or lowers it. */
export const bow = (words: PageWords, isAiming: boolean, raise: Control): Control =>
  isAiming ? cancel(words) : raise;

export function toggles({ words, options }: Situation, option: MapOption): Control {
  return {
    name: words.actions[option],
    label: words.short[option],
    effect: { kind: 'toggle', option },
    isOn: options[option],
    isFree: true,
    repeats: true,
  };
}

/** The top row is partly the game's own. The bottom row is the same in every game. */
export function toolsWith(
  situation: Situation,
  first: Control,
  third: Control,
  second?: Control,
): Control[] {
  const { actions, short } = situation.words;
  const help: Control = { ...sends(actions.help, 'AMAZON.HelpIntent'), isFree: true };
  return [
    first,
    second ?? (situation.isLarge ? toggles(situation, 'whole') : help),
    third,
    { ...sends(actions.hint, 'HintIntent'), key: 'H' },
    { ...sends(actions.notes, 'NotesIntent'), key: 'K', isFree: true },
    { ...sends(actions.more, 'MoreNotesIntent'), label: short.more, isFree: true },
  ];
}
