import type { IntentName } from '../lambda/dialog/intents';

/** What a player can lose if an intent arrives that they didn't mean. */
export type Cost =
  | 'nothing'
  /** A move, a shot or a pick, or raising the bow for one. */
  | 'turn'
  /** It settles the question that stands. */
  | 'answer'
  /** A win without hints. */
  | 'hint'
  /** Nothing in a hunt, and in the expedition the star for finding him unaided. */
  | 'star'
  /** It leaves or spoils the game being played, or changes the rules of the next. */
  | 'game'
  | 'session'
  | 'saved-data';

/** Only an intent that costs nothing may be guessed at, or reached by a typed question. */
export const COSTS: Readonly<Record<IntentName, Cost>> = {
  MoveIntent: 'turn',
  ShootIntent: 'turn',
  AimIntent: 'turn',
  NumberIntent: 'turn',
  DoneIntent: 'nothing',
  PickOneIntent: 'nothing',
  BackIntent: 'turn',
  GoToIntent: 'turn',
  DeclineIntent: 'nothing',
  RemarkIntent: 'nothing',
  BanterIntent: 'nothing',
  AgainIntent: 'answer',

  LookIntent: 'nothing',
  ArrowsIntent: 'nothing',
  RulesIntent: 'nothing',
  WaitIntent: 'nothing',
  HintIntent: 'hint',
  NotesIntent: 'nothing',
  MoreNotesIntent: 'nothing',
  CaveIntent: 'star',
  TunnelsIntent: 'nothing',
  RecallIntent: 'nothing',
  StatsIntent: 'nothing',
  ReplayIntent: 'game',
  RevealIntent: 'game',
  DailyIntent: 'game',
  CaveSystemsIntent: 'nothing',
  HuntIntent: 'game',
  EraseIntent: 'saved-data',

  SettingsIntent: 'nothing',
  SoundsOnIntent: 'nothing',
  SoundsOffIntent: 'nothing',
  BriefIntent: 'nothing',
  DetailIntent: 'nothing',
  FasterIntent: 'nothing',
  SlowerIntent: 'nothing',
  NormalSpeedIntent: 'nothing',
  HarderIntent: 'game',
  EasierIntent: 'game',
  ClassicRulesIntent: 'game',
  QuietStartIntent: 'game',

  ExpeditionIntent: 'game',
  GearIntent: 'turn',
  StoneIntent: 'turn',

  LabyrinthIntent: 'game',
  DungeonSettingsIntent: 'nothing',
  ChangeDungeonIntent: 'game',
  NewDungeonIntent: 'game',
  DirectionIntent: 'turn',
  RouteIntent: 'turn',
  StraightOnIntent: 'turn',
  ExploreIntent: 'turn',
  ShootDirectionIntent: 'turn',
  StrikeAgainIntent: 'turn',
  FollowIntent: 'turn',
  PickUpIntent: 'turn',
  AutoPickUpOnIntent: 'nothing',
  AutoPickUpOffIntent: 'nothing',
  FightIntent: 'turn',
  FleeIntent: 'turn',
  PlayerIntent: 'nothing',

  'AMAZON.HelpIntent': 'nothing',
  'AMAZON.RepeatIntent': 'nothing',
  'AMAZON.MoreIntent': 'nothing',
  'AMAZON.PauseIntent': 'nothing',
  'AMAZON.ResumeIntent': 'nothing',
  'AMAZON.StartOverIntent': 'game',
  'AMAZON.YesIntent': 'answer',
  'AMAZON.NoIntent': 'answer',
  'AMAZON.StopIntent': 'session',
  'AMAZON.CancelIntent': 'session',
  'AMAZON.FallbackIntent': 'nothing',
  'AMAZON.NavigateHomeIntent': 'session',
};

export function isFree(intent: string): boolean {
  return Object.hasOwn(COSTS, intent) && COSTS[intent as IntentName] === 'nothing';
}

/** What the local recogniser is told of the intents. */
export const ROLES = { isFree, remark: 'RemarkIntent' satisfies IntentName };
