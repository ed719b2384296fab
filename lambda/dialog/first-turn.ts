import { openGame } from './active-game';
import { dialogOf } from './games';
import type { Input, Said } from './input';
import type { IntentName } from './intents';
import { taught } from './lessons';
import { line } from './lines';
import { welcome } from './opening';
import { leave, prepend } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { GAME_NAMES, isUnderWay } from './state';
import type { State } from './state';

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
  /** These three are what a finished game is still good for. */
  | 'replays'
  | 'reveals'
  | 'resumes';

const FIRST_TURNS: Record<IntentName, FirstTurn> = {
  AimIntent: 'acts',
  PickOneIntent: 'acts',
  GoToIntent: 'acts',
  StoneIntent: 'acts',
  RouteIntent: 'acts',
  StraightOnIntent: 'acts',
  ExploreIntent: 'acts',
  StrikeAgainIntent: 'acts',
  GearIntent: 'acts',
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
  BanterIntent: 'answers-first',
  DungeonSettingsIntent: 'answers-first',
  BriefIntent: 'answers-first',
  DetailIntent: 'answers-first',
  FasterIntent: 'answers-first',
  SlowerIntent: 'answers-first',
  NormalSpeedIntent: 'answers-first',
  AutoPickUpOnIntent: 'answers-first',
  AutoPickUpOffIntent: 'answers-first',
  ArrowsIntent: 'answers-first',
  PlayerIntent: 'answers-first',
  RulesIntent: 'answers-first',
  StatsIntent: 'answers-first',
  CaveSystemsIntent: 'answers-first',
  SettingsIntent: 'answers-first',
  SoundsOnIntent: 'answers-first',
  SoundsOffIntent: 'answers-first',
  TunnelsIntent: 'answers-after',
  RecallIntent: 'answers-after',
  WaitIntent: 'answers-after',
  HintIntent: 'answers-after',
  NotesIntent: 'answers-after',
  CaveIntent: 'answers-after',
  ExpeditionIntent: 'stands-alone',
  ChangeDungeonIntent: 'stands-alone',
  HarderIntent: 'stands-alone',
  EasierIntent: 'stands-alone',
  ClassicRulesIntent: 'stands-alone',
  QuietStartIntent: 'stands-alone',
  DailyIntent: 'stands-alone',
  HuntIntent: 'stands-alone',
  LabyrinthIntent: 'stands-alone',
  NewDungeonIntent: 'stands-alone',
  EraseIntent: 'stands-alone',
  ReplayIntent: 'replays',
  RevealIntent: 'reveals',
  'AMAZON.ResumeIntent': 'resumes',
  'AMAZON.PauseIntent': 'answers-after',
  'AMAZON.StartOverIntent': 'starts-over',
  'AMAZON.HelpIntent': 'answers-first',
  DoneIntent: 'opens',
  DeclineIntent: 'opens',
  RemarkIntent: 'opens',
  AgainIntent: 'opens',
  MoreNotesIntent: 'opens',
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

/** Unless the player asks for it, a finished game is never spoken of again. */
function withoutFinished(state: State): State {
  const finished = GAME_NAMES.filter((name) => !isUnderWay(state, name));
  return finished.reduce((rest, name) => ({ ...rest, [name]: null }), state);
}

/** The first turn of a session. `play` answers an intent as it would be answered mid-game. */
export function firstTurn(
  arrived: Scene,
  said: Said | null,
  play: (scene: Scene, said: Said) => Reply,
): Reply {
  const scene = { ...arrived, state: withoutFinished(arrived.state) };
  const saved = scene.state[scene.state.playing];
  if (said === null) return welcome(scene, arrived.state);
  const kind = FIRST_TURNS[said.intent];
  const hasEnded = saved === null && arrived.state[arrived.state.playing] !== null;
  if (hasEnded && ['replays', 'reveals', 'resumes'].includes(kind)) return play(arrived, said);
  switch (kind) {
    case 'opens':
    case 'resumes':
      return openGame(scene, true);
    case 'leaves':
      return leave(arrived);
    case 'stands-alone':
      return play(scene, said);
    case 'looks':
      return openGame(scene, false);
    case 'starts-over':
    case 'replays':
      return saved ? play(scene, said) : openGame(scene, false);
    case 'acts':
      if (saved?.aim === null) return play(scene, said);
      return prepend([line('hearFirst')], openGame(scene, false));
    case 'reveals':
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
