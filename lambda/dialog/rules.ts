import type { Choice } from './choices';
import type { OtherTopic } from './common-messages';
import { EXPEDITION_TOPICS } from './expedition/messages';
import { inGame } from './games';
import { UNCLEAR } from './input';
import type { Slots } from './input';
import { LABYRINTH_TOPICS } from './labyrinth/messages';
import { line } from './lines';
import type { Line } from './lines';
import { tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { GAME_NAMES } from './state';
import type { GameName } from './state';
import { WUMPUS_TOPICS } from './wumpus/messages';

const TOPICS: Readonly<Record<GameName, readonly Choice<'TOPIC'>[]>> = {
  wumpus: WUMPUS_TOPICS,
  labyrinth: LABYRINTH_TOPICS,
  expedition: EXPEDITION_TOPICS,
};

/** The game being played explains a topic if it can, and otherwise the first game that can. */
function explanation(playing: GameName, topic: Choice<'TOPIC'> | null): Line {
  if (topic === null) return line(`${playing}.rules`, 'overview');
  const game = [playing, ...GAME_NAMES].find((name) => TOPICS[name].includes(topic));
  return game ? { id: `${game}.rules`, facts: [topic] } : line('rules', topic as OtherTopic);
}

export function tellRules({ state }: Scene, { topic }: Slots<'RulesIntent'>): Reply {
  const asked = topic === UNCLEAR ? null : topic;
  const here = inGame(state, state.playing, (dialog, game) => dialog.rulesHere?.(game, asked));
  return tell(state, explanation(state.playing, asked), ...(here ?? []));
}
