import { describeGame } from './active-game';
import type { CommonIntent } from './game-dialog';
import { GAMES } from './games';
import { UNCLEAR } from './input';
import type { Said } from './input';
import { line } from './lines';
import { questionOf } from './offers';
import { tellRecord } from './record';
import { leave, slip, tell, when, withPlayer } from './turn';
import type { Answers, Scene, Turn } from './turn';

/** Leaves whatever was asked standing, so "yes" afterwards still answers it. */
function aside({ talk }: Scene, turn: Turn): Turn {
  return talk.offer ? { ...turn, offer: talk.offer } : turn;
}

const inPassing = (scene: Scene, turn: Turn): Turn => ({ ...aside(scene, turn), passing: true });

function holdOn(scene: Scene): Turn {
  const { state, talk, saving } = scene;
  const resume = when(saving && !talk.waited, line('reopenToResume'));
  const silence = line('thinkingTime', state.player.sounds);
  return inPassing(scene, tell(state, line('takeYourTime'), ...resume, silence));
}

export const COMMON_ANSWERS: Answers<CommonIntent, Scene> = {
  WaitIntent: holdOn,
  RulesIntent: ({ state }, { topic }) =>
    tell(state, line('rules', state.playing, topic === UNCLEAR ? null : topic)),
  StatsIntent: tellRecord,
  SoundsOnIntent: ({ state }) => tell(withPlayer(state, { sounds: true }), line('soundsOn')),
  SoundsOffIntent: ({ state }) => tell(withPlayer(state, { sounds: false }), line('soundsOff')),
  EraseIntent: ({ state }) => ({ ...tell(state), offer: { kind: 'erase' } }),
  HuntIntent: (scene, slots) => GAMES.wumpus().enterHunt(scene, slots),
  DailyIntent: (scene) => GAMES.wumpus().enterDaily(scene),
  CaveSystemsIntent: ({ state }) => tell(state, line('systems')),
  LabyrinthIntent: (scene, slots) => GAMES.labyrinth().enterLabyrinth(scene, slots),
  NewDungeonIntent: (scene) => GAMES.labyrinth().proposeDungeon(scene, 'new'),
  SettingsIntent: (scene) => GAMES.labyrinth().tellSettings(scene),
  'AMAZON.HelpIntent': (scene) =>
    aside(scene, tell(scene.state, questionOf(scene.state, scene.talk.offer).help)),
  // This is heard only when there are no last words to repeat.
  'AMAZON.RepeatIntent': (scene) => inPassing(scene, describeGame(scene)),
  'AMAZON.FallbackIntent': (scene) =>
    inPassing(scene, slip(scene.state, line('notUnderstood', scene.talk.slips))),
  'AMAZON.StopIntent': leave,
  'AMAZON.NavigateHomeIntent': leave,
};

export function isCommon(said: Said): said is Said<CommonIntent> {
  return Object.hasOwn(COMMON_ANSWERS, said.intent);
}
