import type { Choice } from './choices';
import { CONTEST_TOPICS } from './contest/messages';
import { EXPEDITION_TOPICS } from './expedition/messages';
import { inGame } from './games';
import type { OtherTopic } from './help-messages';
import { UNCLEAR } from './input';
import type { Slots } from './input';
import { LABYRINTH_TOPICS } from './labyrinth/messages';
import { line } from './lines';
import type { Line } from './lines';
import { gameOf, isDealt } from './menu';
import { tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { GAME_NAMES, PLAYABLE } from './state';
import type { GameName } from './state';
import { WUMPUS_TOPICS } from './wumpus/messages';

const TOPICS: Readonly<Record<GameName, readonly Choice<'TOPIC'>[]>> = {
  wumpus: WUMPUS_TOPICS,
  labyrinth: LABYRINTH_TOPICS,
  expedition: EXPEDITION_TOPICS,
  contest: CONTEST_TOPICS,
};

/** The game being played explains a topic if it can, and otherwise the first game that can. */
function explanation(playing: GameName, topic: Choice<'TOPIC'> | null): Line {
  if (topic === null) return line(`${playing}.rules`, 'overview');
  const game = [playing, ...GAME_NAMES].find((name) => TOPICS[name].includes(topic));
  return game ? { id: `${game}.rules`, facts: [topic] } : line('help.rules', topic as OtherTopic);
}

/** Describing a game offers it, so that "let's do that" means the one described. */
export function tellRules(scene: Scene, { topic }: Slots<'RulesIntent'>): Reply {
  const { state, talk } = scene;
  const asked = topic === UNCLEAR ? null : topic;
  const here = inGame(state, state.playing, (dialog, game) => dialog.rulesHere?.(game, asked));
  const reply = tell(state, explanation(state.playing, asked), ...(here ?? []));
  const playable = PLAYABLE.find((each) => each === asked);
  const isFree = talk.offer === null || ['play', 'which-game'].includes(talk.offer.kind);
  const isBeingPlayed = playable && state.playing === gameOf(playable) && isDealt(state, playable);
  return playable && isFree && !isBeingPlayed
    ? { ...reply, offer: { kind: 'play', topic: playable } }
    : reply;
}
