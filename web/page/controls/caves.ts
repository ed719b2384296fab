import type { Aim } from '../../../lambda/dialog/caves/aim';
import type { Picture } from '../../../lambda/screen/picture';
import { bow, toolsWith } from './common';
import { refused, sends } from './control';
import type { Control, Controls, Situation } from './control';

const EXIT_BUTTONS = [0, 1, 2];

interface Position {
  readonly cave: number;
  readonly aim: Aim | null;
}

export function knownExits({ cells }: Picture, from: number): readonly number[] {
  const cell = cells.find(({ id }) => id === from);
  return cell?.kind === 'numbered' ? cell.exits : [];
}

/**
 * The controls of a game of numbered caves. `tool` is the one button that is the game's own, and
 * `chooseOtherwise` is for when a cave is neither walked to nor aimed at.
 */
export function caveControls(
  situation: Situation,
  { cave, aim }: Position,
  tool: Control,
  chooseOtherwise?: (cave: number) => Control,
): Controls {
  const { picture, words } = situation;
  const { actions, prompts, refusals } = words;
  const path = aim?.path ?? [];
  const tip = path.at(-1) ?? cave;
  const exits = knownExits(picture, tip);
  const moveOrAim = (to: number): Control =>
    aim === null
      ? sends(actions.moveTo(to), 'MoveIntent', { cave: to })
      : sends(actions.aimAt(to), 'AimIntent', { caveOne: to });
  const choose = chooseOtherwise ?? moveOrAim;
  const exitButton = (to: number | undefined): Control | null =>
    // The way that the arrow came is not suggested, though the map still takes it.
    to === undefined || (path.length > 0 && to === (path.at(-2) ?? cave))
      ? null
      : {
          ...choose(to),
          label: String(to),
          look: aim === null && !chooseOtherwise ? 'primary' : undefined,
        };

  const raise: Control = { ...sends(actions.aim, 'AimIntent'), key: 'S', isFree: true };
  const remove: Control = {
    ...sends(actions.remove, 'BackIntent'),
    key: 'Backspace',
    repeats: true,
  };
  const fire: Control = { ...sends(actions.fire, 'ShootIntent'), key: 'F', look: 'primary' };
  return {
    answers: [],
    moves: [
      ...EXIT_BUTTONS.map((at) => exitButton(exits[at])),
      path.length > 0 ? { ...remove, isFree: true } : refused(remove, refusals.nothingToRemove),
      null,
      path.length > 0 ? fire : refused(fire, refusals.aimFirst),
    ],
    tools: toolsWith(situation, bow(words, aim !== null, raise), tool),
    targets: picture.cells
      .filter(({ id }) => exits.includes(id) || (aim !== null && id !== tip))
      .map(({ id, x, y }) => ({ ...choose(id), x, y, isFar: !exits.includes(id) })),
    keys: [raise],
    numbers: {
      digits: 2,
      prompt: prompts.typedCave,
      take: choose,
      settledBy: aim === null ? undefined : fire.key,
    },
  };
}
