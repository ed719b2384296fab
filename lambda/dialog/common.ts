import { answerInGame, describeGame, enterGame, questionOf } from './active-game';
import { answerAll } from './answers';
import type { Answers } from './answers';
import type { CommonIntent, EntryIntent } from './game-dialog';
import { inGame } from './games';
import { HUNTER_ANSWERS } from './hunters';
import { bare, soleNumber, UNCLEAR } from './input';
import type { Heard, Slots } from './input';
import { INTENT_NAMES, INTENTS } from './intents';
import { isSameJson } from './json';
import { line } from './lines';
import type { Line } from './lines';
import { tellMenu } from './menu';
import { tellRecord } from './record';
import { inPassing, leave, notUnderstood, tell, when } from './reply';
import type { Reply } from './reply';
import { tellRules } from './rules';
import type { Scene } from './scene';
import { SETTING_ANSWERS } from './settings';
import { IS_SHARED, isUnderWay } from './state';
import { takeBack } from './take-back';
import { tellWhy } from './why';
import { tellResult, tellStandings, tellStreak } from './wumpus/standings';

function holdOn({ state, talk, saving }: Scene): Reply {
  const resume = when(saving && !talk.waited, line('reopenToResume'));
  const drips = [6, 7, 6].map((seconds) => line('wordless.drip', seconds));
  const silence = state.player.sounds ? drips : [line('thinkingTime')];
  return inPassing(state, line('takeYourTime'), ...resume, ...silence);
}

/** Whoever wonders about a cave is told how to ask about it. Null if they named none. */
function aboutCave({ state, talk }: Scene, heard: Heard): Line | null {
  const cave = soleNumber(heard);
  const isWalking =
    talk.offer === null &&
    inGame(state, state.playing, (dialog, game) => dialog.isWalkingCaves?.(game));
  const isNamed = cave !== null && Number.isSafeInteger(cave) && cave > 0;
  return isWalking && isNamed ? line('remarkOnCave', cave) : null;
}

function onRemark(scene: Scene, { cave }: Slots<'RemarkIntent'>): Reply {
  const { state } = scene;
  const quip = isUnderWay(state, state.playing) ? 'remark' : 'remarkAtTheEnd';
  return inPassing(state, aboutCave(scene, cave) ?? line(quip, state.player.turns));
}

function onQuestion(scene: Scene, { cave }: Slots<'QuestionIntent'>): Reply {
  const { state } = scene;
  const isLive = state[state.playing]?.known.outcome === null;
  const likely = inGame(state, state.playing, ({ handlers }, game) =>
    handlers().likelyAnswer?.(game),
  );
  return inPassing(
    state,
    ...(likely ?? [aboutCave(scene, cave) ?? line('help.cannotTell', isLive)]),
  );
}

function tellRecap(scene: Scene): Reply {
  const { state } = scene;
  const recap = inGame(state, state.playing, ({ handlers }, game) =>
    handlers().recap({ ...scene, game }),
  );
  if (recap === null) return tell(state);
  const here = describeGame(scene);
  const isOver = !isUnderWay(state, state.playing);
  const rest = here.lines.filter((said) => !recap.some((each) => isSameJson(each, said)));
  return tell(here.state, ...recap, ...rest, ...when(isOver, line('gameIsOver')));
}

const sayYes = (scene: Scene): Reply => answerInGame(scene, bare('AMAZON.YesIntent'));

/** Once a game has ended, its question offers the next. */
function onPlay(scene: Scene): Reply {
  const { state } = scene;
  const isAtAnEnd = state[state.playing]?.known.outcome !== null;
  const isBetweenRounds = IS_SHARED[state.playing] && questionOf(state, null).isYesOrNo;
  return isAtAnEnd || isBetweenRounds ? sayYes(scene) : describeGame(scene);
}

const ENTRY_INTENTS = INTENT_NAMES.filter(
  (name): name is EntryIntent => 'fromAnyGame' in INTENTS[name],
);

/** The answers that don't depend on which game is being played. */
export const COMMON_ANSWERS: Answers<CommonIntent | EntryIntent, Scene> = {
  ...answerAll(ENTRY_INTENTS, enterGame),
  ...SETTING_ANSWERS,
  ...HUNTER_ANSWERS,
  WaitIntent: holdOn,
  RemarkIntent: onRemark,
  BanterIntent: (scene, { banter }) =>
    banter === null || banter === UNCLEAR
      ? notUnderstood(scene)
      : inPassing(scene.state, line('banter', banter)),
  UndoIntent: takeBack,
  OkayIntent: sayYes,
  PlayIntent: onPlay,
  WhyIntent: tellWhy,
  QuestionIntent: onQuestion,
  RulesIntent: tellRules,
  RecapIntent: tellRecap,
  StatsIntent: tellRecord,
  StreakIntent: tellStreak,
  ResultIntent: tellResult,
  StandingsIntent: tellStandings,
  MenuIntent: tellMenu,

  'AMAZON.HelpIntent': ({ state, talk }) =>
    tell(state, ...questionOf(state, talk.offer).help, line('help.howToTakeBack')),
  // This is heard only when there are no last words to repeat.
  'AMAZON.RepeatIntent': (scene) => ({ ...describeGame(scene), passing: true }),
  'AMAZON.MoreIntent': (scene) => answerInGame(scene, { intent: 'MoreNotesIntent', slots: {} }),
  'AMAZON.PauseIntent': holdOn,
  'AMAZON.ResumeIntent': describeGame,
  'AMAZON.FallbackIntent': notUnderstood,
  'AMAZON.StopIntent': leave,
  'AMAZON.NavigateHomeIntent': leave,
};
