import { answerInGame } from './active-game';
import type { Answers } from './answers';
import type { CommonIntent } from './game-dialog';
import { dialogOf } from './games';
import { line } from './lines';
import { NORMAL_RATE } from './player';
import { tell, when } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { isUnderWay, withPlayer } from './state';

/** The speaking rates on offer, in percent. */
const RATES = [70, 85, NORMAL_RATE, 115, 130, 150];

function tellSettings(scene: Scene): Reply {
  const { playing, player } = scene.state;
  const reply = dialogOf(playing).tellSettings(scene);
  const rate = player.rate === NORMAL_RATE ? null : player.rate;
  const voice = line('voiceSettings', player.brief, rate, player.sounds);
  return {
    ...reply,
    lines: [...reply.lines, voice, ...when(!player.readBacks, line('readBacksAreOff'))],
  };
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

const chooseReadBacks = ({ state }: Scene, readBacks: boolean): Reply =>
  tell(withPlayer(state, { readBacks }), line('help.readBacksChosen', readBacks));

export const SETTING_ANSWERS = {
  SettingsIntent: tellSettings,
  SoundsOnIntent: ({ state }) => tell(withPlayer(state, { sounds: true }), line('soundsOn')),
  SoundsOffIntent: ({ state }) => tell(withPlayer(state, { sounds: false }), line('soundsOff')),
  BriefIntent: ({ state }) => tell(withPlayer(state, { brief: true }), line('briefOn')),
  DetailIntent: onDetail,
  FasterIntent: (scene) => changeRate(scene, true),
  SlowerIntent: (scene) => changeRate(scene, false),
  NormalSpeedIntent: ({ state }) =>
    tell(withPlayer(state, { rate: NORMAL_RATE }), line('normalRate')),
  ReadBacksOnIntent: (scene) => chooseReadBacks(scene, true),
  ReadBacksOffIntent: (scene) => chooseReadBacks(scene, false),
  HarderIntent: (scene) => dialogOf(scene.state.playing).shiftDifficulty(scene, true),
  EasierIntent: (scene) => dialogOf(scene.state.playing).shiftDifficulty(scene, false),
} satisfies Partial<Answers<CommonIntent, Scene>>;
