import type { View } from '../../../lambda/dialog/view';
import type { Picture } from '../../../lambda/screen/picture';
import type { Snapshot } from '../protocol';
import * as actions from './actions';
import { sends } from './deck';
import type { Control, Deck, Hand } from './deck';
import { dungeonDeck } from './dungeon-deck';
import { huntDeck } from './hunt-deck';
import { sentencesOf } from './sentences';

const replayOf = ({ game }: View): typeof actions.SAME_CAVES =>
  game === 'wumpus' ? actions.SAME_CAVES : actions.SAME_DUNGEON;

/** The skill always ends on its question. */
function questionOf({ turns }: Snapshot): string {
  return sentencesOf(turns.at(-1)?.reply ?? '').at(-1) ?? '';
}

function isReadingBack({ game, aim }: View): boolean {
  return game === 'wumpus' && aim !== null && aim.path.length === aim.count;
}

function playingDeck(snapshot: Snapshot, view: View, picture: Picture, hand: Hand): Deck {
  const answers: Control[] = [
    sends(hand, actions.YES, { key: 'Y', look: 'primary' }),
    sends(hand, actions.NO, { key: 'N' }),
  ];
  const prompt = questionOf(snapshot);
  if (snapshot.offered || isReadingBack(view)) {
    return { prompt, controls: answers, keys: { Escape: sends(hand, actions.NO).run } };
  }
  if (view.known.outcome !== null) {
    const fresh = view.game === 'wumpus' ? actions.NEW_HUNT : actions.NEW_DUNGEON;
    const others = [sends(hand, fresh), sends(hand, replayOf(view), { key: 'R' })];
    return { prompt, controls: [...answers, ...others] };
  }
  return view.game === 'wumpus' ? huntDeck(view, picture, hand) : dungeonDeck(view, picture, hand);
}

export function chooseDeck(snapshot: Snapshot, picture: Picture | null, hand: Hand): Deck {
  const { open, view } = snapshot;
  if (!open || view === null || picture === null) {
    return {
      prompt: open ? 'No game is in progress.' : 'The skill has closed.',
      controls: [sends(hand, actions.REOPEN, { key: 'Enter', look: 'primary' })],
    };
  }
  const deck = playingDeck(snapshot, view, picture, hand);
  const always = {
    R: sends(hand, replayOf(view)).run,
    D: sends(hand, actions.DESCRIBE_PLAYER).run,
    Q: sends(hand, actions.QUIT).run,
  };
  return { ...deck, keys: { ...always, ...deck.keys } };
}
