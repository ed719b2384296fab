import { openGame } from './active-game';
import { dialogOf } from './games';
import type { Input, Said } from './input';
import type { IntentName } from './intents';
import { line } from './lines';
import { GAME_NAMES, isUnderWay } from './state';
import type { State } from './state';
import { leave, prepend, taught } from './turn';
import type { Scene, Turn } from './turn';

/** What an intent does when it opens the skill, as in "ask hunt the wumpus how to play". */
type FirstTurn =
  /** It answers a question that hasn't been asked, so it only opens the game. */
  | 'opens'
  | 'leaves'
  /** It chooses a game, or needs none. */
  | 'stands-alone'
  /** It is answered, and then the player hears where they are. */
  | 'answers-first'
  /** It makes sense only once the player has heard where they are. */
  | 'answers-after'
  /** It takes a turn, so it applies only to a position that the player has heard before. */
  | 'acts'
  | 'looks'
  | 'starts-over'
  /** The one thing that a finished game is still good for. */
  | 'replays';

const FIRST_TURNS: Record<IntentName, FirstTurn> = {
  MoveIntent: 'acts',
  ShootIntent: 'acts',
  NumberIntent: 'acts',
  BackIntent: 'acts',
  DirectionIntent: 'acts',
  ShootDirectionIntent: 'acts',
  FollowIntent: 'acts',
  PickUpIntent: 'acts',
  FightIntent: 'acts',
  FleeIntent: 'acts',
  LookIntent: 'looks',
  ArrowsIntent: 'answers-first',
  PlayerIntent: 'answers-first',
  RulesIntent: 'answers-first',
  StatsIntent: 'answers-first',
  RevealIntent: 'answers-first',
  CaveSystemsIntent: 'answers-first',
  SettingsIntent: 'answers-first',
  SoundsOnIntent: 'answers-first',
  SoundsOffIntent: 'answers-first',
  WaitIntent: 'answers-after',
  HintIntent: 'answers-after',
  NotesIntent: 'answers-after',
  CaveIntent: 'answers-after',
  DailyIntent: 'stands-alone',
  HuntIntent: 'stands-alone',
  LabyrinthIntent: 'stands-alone',
  NewDungeonIntent: 'stands-alone',
  EraseIntent: 'stands-alone',
  ReplayIntent: 'replays',
  'AMAZON.StartOverIntent': 'starts-over',
  'AMAZON.HelpIntent': 'answers-first',
  'AMAZON.RepeatIntent': 'opens',
  'AMAZON.MoreIntent': 'opens',
  'AMAZON.YesIntent': 'opens',
  'AMAZON.NoIntent': 'opens',
  'AMAZON.FallbackIntent': 'opens',
  'AMAZON.StopIntent': 'leaves',
  'AMAZON.CancelIntent': 'leaves',
  'AMAZON.NavigateHomeIntent': 'leaves',
};

export function isFarewell(input: Input): boolean {
  return input.kind === 'speech' && FIRST_TURNS[input.said.intent] === 'leaves';
}

function explainsTheGame(said: Said): boolean {
  if (said.intent === 'RulesIntent') return said.slots.topic === null;
  return said.intent === 'AMAZON.HelpIntent';
}

/** A finished game is never resumed, nor spoken of again. */
function withoutFinished(state: State): State {
  const finished = GAME_NAMES.filter((name) => !isUnderWay(state, name));
  return finished.reduce((rest, name) => ({ ...rest, [name]: null }), state);
}

/** The first turn of a session. `play` answers an intent as it would be answered mid-game. */
export function firstTurn(
  arrived: Scene,
  said: Said | null,
  play: (scene: Scene, said: Said) => Turn,
): Turn {
  const scene = { ...arrived, state: withoutFinished(arrived.state) };
  const saved = scene.state[scene.state.playing];
  if (said === null) return openGame(scene, true);
  const kind = FIRST_TURNS[said.intent];
  switch (kind) {
    case 'opens':
      return openGame(scene, true);
    case 'leaves':
      return leave(arrived);
    case 'stands-alone':
      return play(scene, said);
    case 'looks':
      return openGame(scene, false);
    case 'starts-over':
      return saved ? play(scene, said) : openGame(scene, false);
    case 'replays':
      return arrived.state[arrived.state.playing] ? play(arrived, said) : openGame(scene, false);
    case 'acts':
      if (saved?.aim === null) return play(scene, said);
      return prepend([line('hearFirst')], openGame(scene, false));
    case 'answers-first':
    case 'answers-after': {
      // The rules and the help say how to play, so the opening needn't say it again.
      const state = explainsTheGame(said)
        ? taught(scene.state, dialogOf(scene.state.playing).lesson)
        : scene.state;
      const opening = openGame({ ...scene, state }, false);
      const answer = play({ ...scene, state: opening.state }, said);
      return kind === 'answers-after'
        ? prepend(opening.lines, answer)
        : { ...answer, lines: [...answer.lines, ...opening.lines] };
    }
  }
}
