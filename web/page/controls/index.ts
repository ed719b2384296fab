import { isGrave } from '../../../lambda/dialog/grave';
import type { View } from '../../../lambda/dialog/state';
import type { PageWords } from '../../words';
import type { Snapshot } from '../../protocol';
import { UNDO_KEY } from '../input/keys';
import { cancel } from './common';
import { contestControls, contestMenu } from './contest';
import { NO_CONTROLS, refused, sends } from './control';
import type { Control, Controls, Situation } from './control';
import { expeditionControls, expeditionMenu } from './expedition';
import { choiceControls } from './choices';
import { labyrinthControls, labyrinthMenu } from './labyrinth';
import { wumpusControls, wumpusMenu } from './wumpus';

function gameControls(situation: Situation, view: View): Controls {
  switch (view.game) {
    case 'wumpus':
      return wumpusControls(situation, view);
    case 'expedition':
      return expeditionControls(situation, view);
    case 'labyrinth':
      return labyrinthControls(situation, view);
    case 'contest':
      return contestControls(situation, view);
  }
}

/** What the menu offers in this game alone. */
export function gameMenu(words: PageWords, view: View): Control[] {
  switch (view.game) {
    case 'wumpus':
      return wumpusMenu(words);
    case 'expedition':
      return expeditionMenu(words, view);
    case 'labyrinth':
      return labyrinthMenu(words, view);
    case 'contest':
      return contestMenu(words, view);
  }
}

/** The control, then any that explains its key. A key that would lose a game needs Shift. */
function keyed(words: PageWords, control: Control, key: string, loses: boolean): Control[] {
  if (!loses) return [{ ...control, key }];
  const reminder = refused({ ...control, key, isFree: true }, words.refusals.needsShift(key));
  return [{ ...control, key: `Shift+${key}` }, reminder];
}

function withCommonControls(controls: Controls, snapshot: Snapshot, words: PageWords): Controls {
  const { question, offer, view, saves } = snapshot;
  const { actions } = words;
  const discards = offer !== null && isGrave(offer);
  const yes: Control = { ...sends(actions.yes, 'AMAZON.YesIntent'), look: 'primary' };
  const no: Control = { ...sends(actions.no, 'AMAZON.NoIntent'), key: 'N' };
  const yesKeys = question?.isYesOrNo ? keyed(words, yes, 'Y', discards) : [];
  const quit = sends(actions.quit, 'AMAZON.StopIntent');
  return {
    ...controls,
    answers: question?.isYesOrNo ? [...yesKeys.slice(0, 1), no] : controls.answers,
    keys: [
      ...yesKeys,
      ...controls.keys,
      ...(offer ? [cancel(words)] : []),
      ...keyed(
        words,
        quit,
        'Q',
        !saves && view !== null && !['finished', 'lost', 'dead'].includes(view.phase),
      ),
      { ...sends(actions.describePlayer, 'PlayerIntent'), key: 'D', isFree: true },
    ],
  };
}

function closed({ moves, tools }: Controls, { actions, refusals }: PageWords): Controls {
  const { reopen: name } = actions;
  const dim = (control: Control | null): Control | null =>
    control && refused(control, refusals.closed);
  return {
    ...NO_CONTROLS,
    answers: [{ name, effect: { kind: 'launch', text: name }, key: 'Enter', look: 'primary' }],
    moves: moves.map(dim),
    tools: tools.map(dim),
  };
}

function takeBackControl({ canTakeBack, question }: Snapshot, words: PageWords): Control {
  const { actions, refusals } = words;
  const undo: Control = { ...sends(actions.undo, 'UndoIntent'), key: UNDO_KEY, symbol: 'undo' };
  if (canTakeBack) return undo;
  return refused(undo, question ? refusals.nothingToUndo : refusals.closed);
}

export function chooseControls(
  situation: Omit<Situation, 'picture'>,
  picture: Situation['picture'] | null,
): Controls {
  const { snapshot, words } = situation;
  const { view, question } = snapshot;
  const controls =
    choiceControls(snapshot.offer, words) ??
    (view && picture ? gameControls({ ...situation, picture }, view) : NO_CONTROLS);
  return {
    ...(question ? withCommonControls(controls, snapshot, words) : closed(controls, words)),
    takeBack: takeBackControl(snapshot, words),
  };
}
