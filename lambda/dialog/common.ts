import { line } from '../languages/catalogue';
import { describeGame } from './active-game';
import { enterLabyrinth, proposeDungeon, tellSettings } from './labyrinth/new-game';
import { chooseHunt, describeHunt, openHunt } from './wumpus/new-game';
import { UNCLEAR } from './input';
import type { Said, Slots } from './input';
import { questionOf } from './offers';
import { tellRecord } from './record';
import { prepend, leave, slip, tell, when, withPlayer } from './turn';
import type { Answers, Scene, Turn } from './turn';
import type { IntentName } from './intents';

/** These leave whatever was asked standing, so "yes" afterwards still answers it. */
function aside({ talk }: Scene, turn: Turn): Turn {
  return talk.offer ? { ...turn, offer: talk.offer } : turn;
}

function holdOn(scene: Scene): Turn {
  const { state, talk, saving } = scene;
  const resume = when(saving && !talk.waited, line('reopenToResume'));
  const silence = line('thinkingTime', state.player.sounds);
  return aside(scene, tell(state, line('takeYourTime'), ...resume, silence));
}

function enterHunt(scene: Scene, { system }: Slots<'HuntIntent'>): Turn {
  if (system === null) return openHunt(scene, false);
  if (system === UNCLEAR) return slip(scene.state, line('unknownSystem'), line('systems'));
  const known = scene.state.wumpus?.known;
  const underWay = known?.outcome === null && known.system === system;
  return prepend(
    [line('systemTrait', system)],
    underWay ? openHunt(scene, false) : chooseHunt(scene, system),
  );
}

function enterDaily(scene: Scene): Turn {
  const game = scene.state.wumpus;
  return game?.daily === scene.today && game.known.outcome === null
    ? prepend([line('todaysCave')], describeHunt(scene, game))
    : chooseHunt(scene, 'daily');
}

export type CommonIntent =
  | 'WaitIntent'
  | 'StatsIntent'
  | 'SoundsOnIntent'
  | 'SoundsOffIntent'
  | 'EraseIntent'
  | 'HuntIntent'
  | 'DailyIntent'
  | 'CaveSystemsIntent'
  | 'LabyrinthIntent'
  | 'NewDungeonIntent'
  | 'SettingsIntent'
  | `AMAZON.${'Help' | 'Repeat' | 'Stop' | 'Fallback' | 'NavigateHome'}Intent`;

/** The intents that each game answers in its own way. */
export type GameIntent = Exclude<IntentName, CommonIntent>;

/** The intents that mean the same in both games. */
export const COMMON_ANSWERS: Answers<CommonIntent, Scene> = {
  WaitIntent: holdOn,
  StatsIntent: tellRecord,
  SoundsOnIntent: ({ state }) => tell(withPlayer(state, { sounds: true }), line('soundsOn')),
  SoundsOffIntent: ({ state }) => tell(withPlayer(state, { sounds: false }), line('soundsOff')),
  EraseIntent: ({ state }) => ({ ...tell(state), offer: { kind: 'erase' } }),
  HuntIntent: enterHunt,
  DailyIntent: enterDaily,
  CaveSystemsIntent: ({ state }) => tell(state, line('systems')),
  LabyrinthIntent: enterLabyrinth,
  NewDungeonIntent: (scene) => proposeDungeon(scene, 'new'),
  SettingsIntent: tellSettings,
  'AMAZON.HelpIntent': (scene) =>
    aside(scene, tell(scene.state, questionOf(scene.state, scene.talk.offer).help)),
  // The border repeats the very words when it has them; this is for when it hasn't.
  'AMAZON.RepeatIntent': (scene) => aside(scene, describeGame(scene)),
  'AMAZON.FallbackIntent': (scene) =>
    aside(scene, slip(scene.state, line('notUnderstood', scene.talk.slips))),
  'AMAZON.StopIntent': leave,
  'AMAZON.NavigateHomeIntent': leave,
};

export function isCommon(said: Said): said is Said<CommonIntent> {
  return Object.hasOwn(COMMON_ANSWERS, said.intent);
}
