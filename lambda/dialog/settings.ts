import { answerInGame, describeGame } from './active-game';
import type { SettingIntent } from './game-dialog';
import { GAMES } from './games';
import { line } from './lines';
import { NORMAL_RATE } from './player';
import { prepend, tell } from './reply';
import type { Answers, Reply } from './reply';
import type { Scene } from './scene';
import { isUnderWay, withPlayer } from './state';
import type { GameName } from './state';

/** The speaking rates on offer, in percent. */
const RATES = [70, 85, NORMAL_RATE, 115, 130, 150];

interface GameSettings {
  readonly tellOwn: (scene: Scene) => Reply;
  readonly shiftDifficulty: (scene: Scene, harder: boolean) => Reply;
  /** Only for the game that the classic rules and quiet starts are about. */
  readonly chooseRules?: (scene: Scene, classic: boolean) => Reply;
}

const GAME_SETTINGS: Record<GameName, GameSettings> = {
  wumpus: {
    tellOwn: (scene) => GAMES.wumpus().tellHuntSettings(scene),
    shiftDifficulty: (scene, harder) => GAMES.wumpus().shiftDifficulty(scene, harder),
    chooseRules: (scene, classic) => GAMES.wumpus().chooseRules(scene, classic),
  },
  labyrinth: {
    tellOwn: (scene) => GAMES.labyrinth().tellSettings(scene),
    shiftDifficulty: (scene, harder) => GAMES.labyrinth().shiftDifficulty(scene, harder),
  },
  expedition: {
    tellOwn: ({ state }) => tell(state),
    shiftDifficulty: ({ state }, harder) => tell(state, line('depthSetsDifficulty', harder)),
  },
};

function tellSettings(scene: Scene): Reply {
  const { playing, player } = scene.state;
  const reply = GAME_SETTINGS[playing].tellOwn(scene);
  const voice = line('voiceSettings', player.brief, player.rate, player.sounds);
  return { ...reply, lines: [...reply.lines, voice] };
}

function chooseRules(scene: Scene, classic: boolean): Reply {
  const own = GAME_SETTINGS[scene.state.playing].chooseRules;
  if (own) return own(scene, classic);
  const here = describeGame({ ...scene, state: withPlayer(scene.state, { classic }) });
  return prepend([line('huntRulesChosen', classic), line('fromNextHunt')], here);
}

function changeRate({ state }: Scene, faster: boolean): Reply {
  const now = state.player.rate;
  const rate = faster
    ? RATES.find((each) => each > now)
    : RATES.filter((each) => each < now).at(-1);
  if (rate === undefined) return tell(state, line('rateAtLimit', faster));
  const news = rate === NORMAL_RATE ? line('normalRate') : line('rateChanged', faster);
  return tell(withPlayer(state, { rate }), news);
}

/** Straight after the notebook, "tell me more" asks for the rest of it. */
function onDetail(scene: Scene): Reply {
  const { state, talk } = scene;
  if (talk.notebook && isUnderWay(state, state.playing)) {
    const rest = answerInGame(scene, { intent: 'MoreNotesIntent', slots: {} });
    // For a player who is being told only the facts, a second "tell me more" must get through.
    return state.player.brief ? { ...rest, notebook: undefined } : rest;
  }
  return tell(withPlayer(state, { brief: false }), line('briefOff', state.player.brief));
}

export const SETTING_ANSWERS: Answers<SettingIntent, Scene> = {
  SettingsIntent: tellSettings,
  SoundsOnIntent: ({ state }) => tell(withPlayer(state, { sounds: true }), line('soundsOn')),
  SoundsOffIntent: ({ state }) => tell(withPlayer(state, { sounds: false }), line('soundsOff')),
  BriefIntent: ({ state }) => tell(withPlayer(state, { brief: true }), line('briefOn')),
  DetailIntent: onDetail,
  FasterIntent: (scene) => changeRate(scene, true),
  SlowerIntent: (scene) => changeRate(scene, false),
  NormalSpeedIntent: ({ state }) =>
    tell(withPlayer(state, { rate: NORMAL_RATE }), line('normalRate')),
  HarderIntent: (scene) => GAME_SETTINGS[scene.state.playing].shiftDifficulty(scene, true),
  EasierIntent: (scene) => GAME_SETTINGS[scene.state.playing].shiftDifficulty(scene, false),
  ClassicRulesIntent: (scene) => chooseRules(scene, true),
  QuietStartIntent: (scene) => chooseRules(scene, false),
};
