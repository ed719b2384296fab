import { cavePhaseOf } from '../../../lambda/dialog/caves/aim';
import type { Aim } from '../../../lambda/dialog/caves/aim';
import { LONGEST_PATH } from '../../../lambda/games/caves';
import type { Cell, Picture } from '../../../lambda/screen/picture';
import { bow, toolsWith } from './common';
import { refused, sends } from './control';
import type { Control, Controls, Situation, Target } from './control';

const EXIT_BUTTONS = [0, 1, 2];
const COUNTS = Array.from({ length: LONGEST_PATH }, (_, at) => at + 1);

interface Position {
  readonly cave: number;
  readonly aim: Aim | null;
}

export function knownExits({ cells }: Picture, from: number): readonly number[] {
  const cell = cells.find(({ id }) => id === from);
  return cell?.kind === 'numbered' ? cell.exits : [];
}

/** The skill finds the way to a far cave, and asks first if it hasn't been explored. */
export function farWalks(
  { picture, words }: Situation,
  from: number,
  cells: readonly Cell[],
): Target[] {
  const near = [from, ...knownExits(picture, from)];
  return cells
    .filter(({ id }) => !near.includes(id))
    .map(({ id: cave, x, y }) => ({
      ...sends(words.actions.moveTo(cave), 'MoveIntent', { cave }),
      x,
      y,
      isFar: true,
    }));
}

/** Puts what a hint would cost, if anything, on its button. */
export function withHintCost(controls: Controls, note: string | false): Controls {
  const priced = (tool: Control | null): Control | null =>
    note && tool?.key === 'H' ? { ...tool, note } : tool;
  return { ...controls, tools: controls.tools.map(priced) };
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

  const through = (count: number): Control => ({
    ...sends(actions.through(count), 'CountIntent', { count }),
    label: String(count),
  });
  const raise: Control = { ...sends(actions.aim, 'AimIntent'), key: 'S', isFree: true };
  const remove: Control = {
    ...sends(actions.remove, 'BackIntent'),
    key: 'Backspace',
    repeats: true,
  };
  const fire: Control = { ...sends(actions.fire, 'ShootIntent'), key: 'F', look: 'primary' };
  return {
    answers: cavePhaseOf(aim).name === 'counting' ? COUNTS.map(through) : [],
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
