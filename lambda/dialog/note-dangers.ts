import { inGame } from './games';
import { isSameJson } from './json';
import type { Reply } from './reply';
import { withPlayer } from './state';
import type { State } from './state';
import { withTold } from './told';

/** Notes the dangers that the reply names, as they stand in the live game of `before`. */
export function withDangersNoted(before: State, reply: Reply): Reply {
  const { state, lines } = reply;
  if (before.playing !== state.playing || before[before.playing]?.known.outcome !== null)
    return reply;
  const { told: old } = state.player;
  const told = inGame(before, before.playing, ({ handlers }, game) =>
    withTold(old, handlers().deadly, game, lines),
  );
  return told && !isSameJson(told, old) ? { ...reply, state: withPlayer(state, { told }) } : reply;
}
