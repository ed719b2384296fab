import type { View } from '../../../lambda/dialog/state';
import type { Picture } from '../../../lambda/screen/picture';
import type { Snapshot } from '../protocol';
import * as actions from './actions';
import { sends } from './controls';
import type { Control, Controls, PageActions } from './controls';
import { labyrinthControls } from './labyrinth-controls';
import { sentencesOf } from './sentences';
import { wumpusControls } from './wumpus-controls';

const replayOf = ({ game }: View): typeof actions.SAME_CAVES =>
  game === 'wumpus' ? actions.SAME_CAVES : actions.SAME_DUNGEON;

/** The skill always ends on its question. */
function questionOf({ turns }: Snapshot): string {
  return sentencesOf(turns.at(-1)?.reply ?? '').at(-1) ?? '';
}

function isReadingBack({ game, aim }: View): boolean {
  return game === 'wumpus' && aim !== null && aim.path.length === aim.count;
}

function playingControls(
  snapshot: Snapshot,
  view: View,
  picture: Picture,
  page: PageActions,
): Controls {
  const answers: Control[] = [
    sends(page, actions.YES, { key: 'Y', look: 'primary' }),
    sends(page, actions.NO, { key: 'N' }),
  ];
  const prompt = questionOf(snapshot);
  if (snapshot.offered || isReadingBack(view)) {
    return { prompt, controls: answers, keys: { Escape: sends(page, actions.NO).run } };
  }
  if (view.known.outcome !== null) {
    const fresh = view.game === 'wumpus' ? actions.NEW_HUNT : actions.NEW_DUNGEON;
    const others = [sends(page, fresh), sends(page, replayOf(view), { key: 'R' })];
    return { prompt, controls: [...answers, ...others] };
  }
  return view.game === 'wumpus'
    ? wumpusControls(view, picture, page)
    : labyrinthControls(view, picture, page);
}

export function chooseControls(
  snapshot: Snapshot,
  picture: Picture | null,
  page: PageActions,
): Controls {
  const { open, view } = snapshot;
  if (!open || view === null || picture === null) {
    return {
      prompt: open ? 'No game is in progress.' : 'The skill has closed.',
      controls: [sends(page, actions.REOPEN, { key: 'Enter', look: 'primary' })],
    };
  }
  const available = playingControls(snapshot, view, picture, page);
  const always = {
    R: sends(page, replayOf(view)).run,
    D: sends(page, actions.DESCRIBE_PLAYER).run,
    Q: sends(page, actions.QUIT).run,
  };
  return { ...available, keys: { ...always, ...available.keys } };
}
