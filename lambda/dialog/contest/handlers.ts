import { roundsOf } from '../../games/contest/state';
import type { GameHandlers, Restored } from '../game-dialog';
import { pathOf } from '../input';
import { isSameJson } from '../json';
import { line } from '../lines';
import { yesOrNo } from '../question';
import { slip, when } from '../reply';
import { CONTEST_ANSWERS } from './answers';
import { adviceOn, scoreboard } from './describe';
import { move, refusalOf } from './moves';
import { play } from './narrate';
import { startMatch } from './new-game';
import { contestQuestion, hunterAt, isInCaves } from './phase';
import type { ContestGame } from './state';

/** The turn and the gems come back. A hazard that was met, or a miss, can't be unheard. */
function takeBack(before: ContestGame, after: ContestGame): Restored<ContestGame> {
  if (before.secret.map !== after.secret.map || !isInCaves(after.known)) return { game: before };
  const { found, missed } = after.known;
  const isMishap = !isSameJson([found, missed], [before.known.found, before.known.missed]);
  const known = { ...before.known, found, missed, peeked: before.known.peeked || isMishap };
  return {
    game: { ...before, explained: after.explained, known },
    lines: when(isMishap, line('contest.peeked')),
  };
}

export const handlers: GameHandlers<'contest'> = {
  answers: CONTEST_ANSWERS,
  takeBack,
  // Nothing in a contest is fatal, and the party remembers what it has met.
  deadly: { messages: () => ({}), stamp: () => 0 },
  adviceAt: ({ known }) => adviceOn(known),
  recap: ({ game: { known } }) => [
    line('help.contestGoal', known.round, roundsOf(known)),
    scoreboard(known),
  ],
  scoreboard: ({ known }) => [scoreboard(known)],
  offerQuestion(game, offer) {
    const { known } = game;
    const hunter = hunterAt(known.turn);
    if (offer.kind === 'new-match') return yesOrNo(line('contest.askNewMatch', offer.players));
    if (!isInCaves(known)) return null;
    return offer.kind === 'contest-move'
      ? yesOrNo(line('contest.askMove', hunter, offer.move.kind === 'shoot', offer.move.cave))
      : {
          ...contestQuestion({ ...game, known: { ...known, asking: 'shot' } }),
          ask: line('contest.askTarget', hunter),
        };
  },
  accept(scene, offer) {
    const { known } = scene.game;
    if (offer.kind === 'new-match') return startMatch(scene, offer.players);
    if (offer.kind === 'contest-target') return slip(scene.state, line('missedNumber'));
    const isAllowed = isInCaves(known) && refusalOf(known, offer.move) === null;
    return isAllowed ? play(scene, offer.move) : slip(scene.state, line('noLongerPossible'));
  },
  answerOffer(scene, offer, said) {
    if (offer.kind !== 'contest-target' || !isInCaves(scene.game.known)) return null;
    if (said.intent === 'MoveIntent') return move(scene, 'shoot', said.slots.cave, false);
    return said.intent === 'NumberIntent' ? move(scene, 'shoot', pathOf(said.slots)) : null;
  },
};
