import { answer, answerIfListed, refuse } from './answers';
import type { Answers } from './answers';
import type { EntryIntent, EntryScene, GameIntent } from './game-dialog';
import { dialogOf, inGame } from './games';
import type { Said } from './input';
import { INTENTS } from './intents';
import { line } from './lines';
import type { Line } from './lines';
import { yesOrNo } from './question';
import type { Question } from './question';
import { prepend, tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { isCommonOffer, isUnderWay } from './state';
import type { CommonOffer, Offer, State } from './state';

/** Resumes the game being played, or deals one. `welcome` adds a greeting. */
export function openGame(scene: Scene, welcome: boolean): Reply {
  return dialogOf(scene.state.playing).open(scene, welcome);
}

/** Where the player is, or nothing if the game is over. */
export function describeGame(scene: Scene): Reply {
  const { state } = scene;
  const reply = isUnderWay(state, state.playing)
    ? inGame(state, state.playing, ({ describe }, game) => describe({ ...scene, game }))
    : null;
  return reply ?? tell(state);
}

/** Drops the offer, and says where that leaves the player. */
export function decline(scene: Scene, offer: Offer): Reply {
  return prepend([line(offer.kind === 'erase' ? 'nothingErased' : 'carryOn')], describeGame(scene));
}

export function gameQuestion(state: State): Question {
  const asked = inGame(state, state.playing, ({ question }, game) => question(game, state));
  return asked ?? yesOrNo(line('askTryAgain'));
}

export function answerInGame(scene: Scene, said: Said<GameIntent>): Reply {
  const { state } = scene;
  const reply = inGame(
    state,
    state.playing,
    ({ handlers }, game) =>
      answerIfListed(handlers().answers, { ...scene, game }, said) ?? refuse(scene, said.intent),
  );
  return reply ?? openGame(scene, true);
}

/** Hands the intent to the game that it belongs to, which needn't be the one being played. */
export function enterGame(scene: Scene, said: Said<EntryIntent>): Reply {
  const [name] = INTENTS[said.intent].games;
  const entry: EntryScene = {
    ...scene,
    isPlaying: name === scene.state.playing,
    describePlaying: (state) => describeGame({ ...scene, state }),
  };
  // GameDialog holds each game to the intents whose rows name it.
  return answer(dialogOf(name).entries as Answers<EntryIntent, EntryScene>, entry, said);
}

const openQuestion = (ask: Line, example: Line): Question => ({
  ask,
  reminder: [example],
  example,
  help: [example],
});

function askCommonOffer({ hunter }: State, offer: CommonOffer): Question {
  switch (offer.kind) {
    case 'erase':
      return yesOrNo(line('askErase'));
    case 'afresh':
      return yesOrNo(line('household.askAfresh', hunter));
    case 'who':
      return openQuestion(line('household.askWho'), line('household.exampleHunter'));
    case 'how-many':
      return openQuestion(line('household.askHowMany'), line('household.examplePlayers'));
    case 'which-game':
      return openQuestion(line('help.askWhichGame'), line('help.exampleGame'));
    case 'play':
      return yesOrNo(line('help.askPlay', offer.topic));
    case 'lose-again':
      return yesOrNo(line('help.askLoseAgain'));
    case 'take-back-death':
      return yesOrNo(line('help.askTakeBackDeath'));
  }
}

/** The question that stands: the offer's if there is one, and otherwise the game's. */
export function questionOf(state: State, offer: Offer | null): Question {
  if (offer === null) return gameQuestion(state);
  if (isCommonOffer(offer)) return askCommonOffer(state, offer);
  const asked = inGame(state, offer.game, ({ handlers }, game) =>
    handlers().offerQuestion(game, offer),
  );
  return asked ?? gameQuestion(state);
}
