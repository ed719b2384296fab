import { answerInGame, describeGame } from './active-game';
import type { CommonIntent } from './game-dialog';
import { GAMES, inGame } from './games';
import { soleNumber, UNCLEAR } from './input';
import type { Said, Slots } from './input';
import { line } from './lines';
import { questionOf } from './offers';
import { tellRecord } from './record';
import { inPassing, leave, notUnderstood, tell, when } from './reply';
import type { Answers, Reply } from './reply';
import type { Scene } from './scene';
import { SETTING_ANSWERS } from './settings';
import { isUnderWay } from './state';
import { viewOf } from './view';

function holdOn({ state, talk, saving }: Scene): Reply {
  const resume = when(saving && !talk.waited, line('reopenToResume'));
  const silence = line('thinkingTime', state.player.sounds);
  return inPassing(state, line('takeYourTime'), ...resume, silence);
}

/** Whoever thinks aloud about a cave is told how to ask about it. */
function onRemark({ state, talk }: Scene, { cave }: Slots<'RemarkIntent'>): Reply {
  const view = viewOf(state);
  const value = soleNumber(cave);
  const isWalking = talk.offer === null && view?.phase === 'exploring' && 'cave' in view.known;
  if (isWalking && value !== null && Number.isSafeInteger(value) && value > 0) {
    return inPassing(state, line('remarkOnCave', value));
  }
  const isOver = !isUnderWay(state, state.playing);
  return inPassing(state, line(isOver ? 'remarkAtTheEnd' : 'remark', state.player.turns));
}

function tellRules({ state }: Scene, { topic }: Slots<'RulesIntent'>): Reply {
  const asked = topic === UNCLEAR ? null : topic;
  const here = inGame(state, state.playing, (dialog, game) => dialog.rulesHere?.(game, asked));
  return tell(state, line('rules', state.playing, asked), ...(here ?? []));
}

export const COMMON_ANSWERS: Answers<CommonIntent, Scene> = {
  ...SETTING_ANSWERS,
  WaitIntent: holdOn,
  RemarkIntent: onRemark,
  BanterIntent: (scene, { banter }) =>
    banter === null || banter === UNCLEAR
      ? notUnderstood(scene)
      : inPassing(scene.state, line('banter', banter)),
  RulesIntent: tellRules,
  StatsIntent: tellRecord,
  EraseIntent: ({ state }) => ({ ...tell(state), offer: { kind: 'erase' } }),

  HuntIntent: (scene, slots) => GAMES.wumpus().enterWumpus(scene, slots),
  DailyIntent: (scene) => GAMES.wumpus().enterDaily(scene),
  CaveSystemsIntent: ({ state }) => tell(state, line('systems')),

  ExpeditionIntent: (scene, slots) => GAMES.expedition().enterExpedition(scene, slots),

  LabyrinthIntent: (scene, slots) => GAMES.labyrinth().enterLabyrinth(scene, slots),
  NewDungeonIntent: (scene) => GAMES.labyrinth().proposeDungeon(scene, 'new'),
  DungeonSettingsIntent: (scene) => GAMES.labyrinth().tellSettings(scene),
  ChangeDungeonIntent: (scene, slots) => GAMES.labyrinth().changeDungeon(scene, slots),
  AutoPickUpOnIntent: (scene) => GAMES.labyrinth().setAutoPickUp(scene, true),
  AutoPickUpOffIntent: (scene) => GAMES.labyrinth().setAutoPickUp(scene, false),

  'AMAZON.HelpIntent': ({ state, talk }) => tell(state, questionOf(state, talk.offer).help),
  // This is heard only when there are no last words to repeat.
  'AMAZON.RepeatIntent': (scene) => ({ ...describeGame(scene), passing: true }),
  'AMAZON.MoreIntent': (scene) => answerInGame(scene, { intent: 'MoreNotesIntent', slots: {} }),
  'AMAZON.PauseIntent': holdOn,
  'AMAZON.ResumeIntent': describeGame,
  'AMAZON.FallbackIntent': notUnderstood,
  'AMAZON.StopIntent': leave,
  'AMAZON.NavigateHomeIntent': leave,
};

export function isCommon(said: Said): said is Said<CommonIntent> {
  return Object.hasOwn(COMMON_ANSWERS, said.intent);
}
