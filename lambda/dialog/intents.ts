import type { ChoiceType } from './choices';
import { GAME_NAMES } from './state';
import type { GameName } from './state';

export type SlotType = ChoiceType | 'AMAZON.NUMBER';

/** What a player can lose if an intent arrives that they didn't mean. */
type Cost =
  | 'nothing'
  /** A move, a shot or a pick, or raising the bow for one. */
  | 'turn'
  /** It settles the question that stands. */
  | 'answer'
  /** A win without hints. */
  | 'hint'
  /** Nothing in a hunt, and in the expedition the star for finding him unaided. */
  | 'star'
  /** A way of speaking or asking that the player had chosen. */
  | 'setting'
  /** It leaves or spoils the game being played, or changes the rules of the next. */
  | 'game'
  | 'session'
  | 'saved-data';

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

export interface IntentRow {
  readonly slots: Readonly<Record<string, SlotType>>;
  /** Set if it means nothing when Alexa has put stray words in a slot. */
  readonly needsSlot?: true;
  /**
   * The games that answer it, where `caves` is the answer that games of numbered caves share. Any
   * other game refuses it. With none, common.ts answers it.
   */
  readonly games: readonly (GameName | 'caves')[];
  /** Set if its one game answers it even while another is being played. */
  readonly fromAnyGame?: true;
  readonly cost: Cost;
  readonly firstTurn: FirstTurn;
  /** Whether a yes or no question that stood is asked again after it. */
  readonly keepsQuestion: boolean;
}

const COMMON = [] as const;
const EACH_GAME = GAME_NAMES;
const CAVES_AND_LABYRINTH = ['caves', 'labyrinth'] as const;

// The usual kinds of row. A row starts from the nearest, and says how it differs.
const FREE = { slots: {}, cost: 'nothing', firstTurn: 'opens', keepsQuestion: false } as const;
const ASIDE = { ...FREE, firstTurn: 'answers-first', keepsQuestion: true } as const;
const SETTING = { ...ASIDE, cost: 'setting' } as const;
const ACTION = { ...FREE, cost: 'turn', firstTurn: 'acts' } as const;
const NEW_GAME = { ...FREE, cost: 'game', firstTurn: 'stands-alone' } as const;
const FAREWELL = { ...FREE, cost: 'session', firstTurn: 'leaves' } as const;

const NUMBER = 'AMAZON.NUMBER';

/** `discarded` takes the number that a player corrects: the four in "four, no wait, fourteen". */
const PATH = {
  caveOne: NUMBER,
  caveTwo: NUMBER,
  caveThree: NUMBER,
  caveFour: NUMBER,
  caveFive: NUMBER,
  discarded: NUMBER,
} as const;

/** One row for each intent. The models, the dialog's tables and the tests are derived from it. */
export const INTENTS = {
  MoveIntent: { ...ACTION, games: CAVES_AND_LABYRINTH, slots: { cave: NUMBER, discarded: NUMBER } },
  ShootIntent: { ...ACTION, games: CAVES_AND_LABYRINTH, slots: PATH },
  /** "Shoot him": a target with no cave, so a number after it is no count of caves. */
  ShootHimIntent: { ...ACTION, games: CAVES_AND_LABYRINTH },
  /** "Shoot through both", of two caves that he may be in. */
  ShootBothIntent: { ...ACTION, games: CAVES_AND_LABYRINTH },
  /** "Probably in 14", "uh oh, 14". It only ever asks. `target` is for "he must be in 14". */
  GuessIntent: { ...FREE, games: CAVES_AND_LABYRINTH, slots: { cave: NUMBER, target: NUMBER } },
  RideBatsIntent: { ...FREE, games: EACH_GAME },
  /** "Aim at four": adds to the arrow's path, and never fires. */
  AimIntent: { ...ACTION, games: CAVES_AND_LABYRINTH, slots: PATH },
  NumberIntent: { ...ACTION, games: CAVES_AND_LABYRINTH, slots: PATH },
  /** "Two caves", "una cueva": how far to shoot, and never a cave's number. */
  CountIntent: { ...ACTION, games: CAVES_AND_LABYRINTH, slots: { count: NUMBER } },
  /** "That's it", "done": the path is complete. */
  DoneIntent: { ...FREE, games: CAVES_AND_LABYRINTH },
  /** "The first one", "the one I haven't tried". */
  PickOneIntent: {
    ...ACTION,
    games: CAVES_AND_LABYRINTH,
    cost: 'nothing',
    slots: { position: 'POSITION' },
    needsSlot: true,
  },
  BackIntent: { ...ACTION, games: CAVES_AND_LABYRINTH },
  /** "Take me to the Well", "go back to the start". */
  GoToIntent: { ...ACTION, games: EACH_GAME, slots: { place: 'PLACE' }, needsSlot: true },
  /** "That's not what I said". The slots are for what was: "I said four", "I said shoot four". */
  UndoIntent: {
    ...ACTION,
    games: COMMON,
    firstTurn: 'answers-first',
    slots: {
      cave: NUMBER,
      target: NUMBER,
      aimed: 'DIRECTION',
      direction: 'DIRECTION',
      gear: 'GEAR',
      discarded: NUMBER,
    },
  },
  /** "Don't shoot", "never mind 14": turns down whatever was asked. `cave` is where to go instead. */
  DeclineIntent: {
    ...FREE,
    games: CAVES_AND_LABYRINTH,
    slots: { cave: NUMBER, direction: 'DIRECTION', discarded: NUMBER },
  },
  /** "Okay", "all good": a yes, unless the question is too grave for it. */
  OkayIntent: { ...FREE, games: COMMON, cost: 'answer' },
  /** "Let's begin": a yes where a game is on offer. */
  PlayIntent: { ...FREE, games: COMMON, cost: 'answer' },
  /** A refusal to move, a supposition, a complaint or a hesitation. It changes nothing. */
  RemarkIntent: {
    ...ASIDE,
    games: COMMON,
    firstTurn: 'opens',
    slots: { cave: NUMBER, discarded: NUMBER, direction: 'DIRECTION' },
  },
  BanterIntent: {
    ...ASIDE,
    games: COMMON,
    slots: { banter: 'BANTER' },
    needsSlot: true,
  },
  /** A bare "again", which may ask for the same words, the same deal or the same shot. */
  AgainIntent: { ...FREE, games: CAVES_AND_LABYRINTH, cost: 'answer' },

  LookIntent: { ...FREE, games: EACH_GAME, firstTurn: 'looks' },
  ArrowsIntent: { ...ASIDE, games: EACH_GAME },
  RulesIntent: { ...ASIDE, games: COMMON, slots: { topic: 'TOPIC' } },
  /** "What should I have done". */
  WhyIntent: { ...ASIDE, games: COMMON },
  /** A question about the game that the skill has no answer to. */
  QuestionIntent: { ...ASIDE, games: COMMON, slots: { cave: NUMBER, direction: 'DIRECTION' } },
  WaitIntent: { ...ASIDE, games: COMMON, firstTurn: 'answers-after' },
  HintIntent: { ...ACTION, games: EACH_GAME, cost: 'hint', firstTurn: 'answers-after' },
  NotesIntent: {
    ...FREE,
    games: EACH_GAME,
    firstTurn: 'answers-after',
    slots: { sought: 'SOUGHT' },
    needsSlot: true,
  },
  /** "More". A screen may keep AMAZON.MoreIntent for scrolling. */
  MoreNotesIntent: { ...FREE, games: EACH_GAME },
  /** "Is twelve safe". */
  CaveIntent: {
    ...ASIDE,
    games: EACH_GAME,
    cost: 'star',
    firstTurn: 'answers-after',
    slots: { cave: NUMBER },
  },
  /** "What's next to two", "does two connect to ten", "what was the other one at the start". */
  TunnelsIntent: {
    ...ASIDE,
    games: CAVES_AND_LABYRINTH,
    firstTurn: 'answers-after',
    slots: { cave: NUMBER, other: NUMBER, place: 'PLACE' },
  },
  /** "What did I hear in five". */
  RecallIntent: { ...ASIDE, games: EACH_GAME, firstTurn: 'answers-after', slots: { cave: NUMBER } },
  /** "What's going on": the goal, and how things stand. */
  RecapIntent: { ...ASIDE, games: COMMON, firstTurn: 'stands-alone' },
  StatsIntent: { ...ASIDE, games: COMMON },
  StreakIntent: { ...ASIDE, games: COMMON },
  /** The player's own line for today's cave, and how everyone else did in it. */
  ResultIntent: { ...ASIDE, games: COMMON },
  StandingsIntent: { ...ASIDE, games: COMMON },
  /** "What can I play". */
  MenuIntent: { ...FREE, games: COMMON, firstTurn: 'stands-alone' },
  ReplayIntent: { ...NEW_GAME, games: EACH_GAME, firstTurn: 'replays' },
  RevealIntent: { ...NEW_GAME, games: EACH_GAME, firstTurn: 'reveals' },
  DailyIntent: { ...NEW_GAME, games: ['wumpus'], fromAnyGame: true },
  CaveSystemsIntent: { ...ASIDE, games: ['wumpus'], fromAnyGame: true, keepsQuestion: false },
  HuntIntent: {
    ...NEW_GAME,
    games: ['wumpus'],
    fromAnyGame: true,
    slots: { system: 'CAVE_SYSTEM' },
    needsSlot: true,
  },
  EraseIntent: { ...NEW_GAME, games: COMMON, cost: 'saved-data' },

  /** "I'm Owl", "switch player". */
  HunterIntent: { ...NEW_GAME, games: COMMON, slots: { hunter: 'HUNTER' } },
  /** "My name is…". It has no slot, so that no name reaches the skill. */
  NameIntent: { ...FREE, games: COMMON, firstTurn: 'stands-alone' },
  /** "Who's winning", "what's the score". */
  HouseholdIntent: { ...ASIDE, games: COMMON },
  /** "Start Owl afresh". */
  AfreshIntent: { ...NEW_GAME, games: COMMON, slots: { hunter: 'HUNTER' } },
  ContestIntent: { ...NEW_GAME, games: ['contest'], fromAnyGame: true, slots: { players: NUMBER } },
  /** "Give Owl help", "no more help for Owl". */
  HelpOnIntent: {
    ...SETTING,
    games: ['contest'],
    firstTurn: 'answers-after',
    slots: { hunter: 'HUNTER' },
  },
  HelpOffIntent: {
    ...SETTING,
    games: ['contest'],
    firstTurn: 'answers-after',
    slots: { hunter: 'HUNTER' },
  },

  SettingsIntent: { ...ASIDE, games: COMMON },
  SoundsOnIntent: { ...SETTING, games: COMMON },
  SoundsOffIntent: { ...SETTING, games: COMMON },
  BriefIntent: { ...SETTING, games: COMMON },
  /** "Tell me more": full descriptions or, straight after the notebook, the rest of it. */
  DetailIntent: { ...SETTING, games: COMMON },
  FasterIntent: { ...SETTING, games: COMMON },
  SlowerIntent: { ...SETTING, games: COMMON },
  NormalSpeedIntent: { ...SETTING, games: COMMON },
  ReadBacksOnIntent: { ...SETTING, games: COMMON },
  ReadBacksOffIntent: { ...SETTING, games: COMMON },
  HarderIntent: { ...NEW_GAME, games: COMMON, keepsQuestion: true },
  EasierIntent: { ...NEW_GAME, games: COMMON, keepsQuestion: true },
  ClassicRulesIntent: { ...NEW_GAME, games: ['wumpus'], fromAnyGame: true, keepsQuestion: true },
  QuietStartIntent: { ...NEW_GAME, games: ['wumpus'], fromAnyGame: true, keepsQuestion: true },

  /** `depth` names the top or a camp to set out from. */
  ExpeditionIntent: {
    ...NEW_GAME,
    games: ['expedition'],
    fromAnyGame: true,
    slots: { depth: NUMBER },
  },
  /** "What have I rescued". */
  VillageIntent: { ...ASIDE, games: ['expedition'], fromAnyGame: true },
  /** "Where's the clock", "the sheep must be in five". */
  ThingIntent: {
    ...FREE,
    games: ['expedition'],
    firstTurn: 'answers-after',
    slots: { cave: NUMBER },
  },
  /** "The rope", "I'll take the torch". */
  GearIntent: { ...ACTION, games: ['expedition'], slots: { gear: 'GEAR' }, needsSlot: true },
  /** "Throw the stone into five". */
  StoneIntent: { ...ACTION, games: ['expedition'], slots: { cave: NUMBER } },

  LabyrinthIntent: {
    ...NEW_GAME,
    games: ['labyrinth'],
    fromAnyGame: true,
    slots: {
      size: 'SIZE',
      rows: NUMBER,
      cols: NUMBER,
      interconnectivity: NUMBER,
      otyughs: NUMBER,
      pits: NUMBER,
      thieves: NUMBER,
      beholders: NUMBER,
      treasure: NUMBER,
      arrows: NUMBER,
      wrapping: 'SWITCH',
    },
  },
  /** "Dungeon settings", asked from any game. */
  DungeonSettingsIntent: { ...ASIDE, games: ['labyrinth'], fromAnyGame: true },
  ChangeDungeonIntent: {
    ...NEW_GAME,
    games: ['labyrinth'],
    fromAnyGame: true,
    keepsQuestion: true,
    slots: { change: 'DUNGEON_CHANGE' },
    needsSlot: true,
  },
  NewDungeonIntent: { ...NEW_GAME, games: ['labyrinth'], fromAnyGame: true },
  /** `distance` is for "west one cave", which answers both of a shot's questions. */
  DirectionIntent: {
    ...ACTION,
    games: ['labyrinth'],
    slots: { direction: 'DIRECTION', distance: NUMBER },
    needsSlot: true,
  },
  /** "North, north, east". */
  RouteIntent: {
    ...ACTION,
    games: ['labyrinth'],
    slots: {
      stepOne: 'DIRECTION',
      stepTwo: 'DIRECTION',
      stepThree: 'DIRECTION',
      stepFour: 'DIRECTION',
      stepFive: 'DIRECTION',
    },
  },
  StraightOnIntent: { ...ACTION, games: ['labyrinth'] },
  ExploreIntent: { ...ACTION, games: CAVES_AND_LABYRINTH },
  ShootDirectionIntent: {
    ...ACTION,
    games: ['labyrinth'],
    slots: { direction: 'DIRECTION', distance: NUMBER },
  },
  /** "One more", "finish it off": the last shot or blow again. */
  StrikeAgainIntent: { ...ACTION, games: CAVES_AND_LABYRINTH },
  FollowIntent: { ...ACTION, games: ['labyrinth'], slots: { direction: 'DIRECTION' } },
  PickUpIntent: { ...ACTION, games: ['labyrinth'], slots: { item: 'ITEM' } },
  /** "Pick things up as I go". */
  AutoPickUpOnIntent: { ...SETTING, games: ['labyrinth'], fromAnyGame: true },
  AutoPickUpOffIntent: { ...SETTING, games: ['labyrinth'], fromAnyGame: true },
  FightIntent: { ...ACTION, games: ['labyrinth'] },
  FleeIntent: { ...ACTION, games: ['labyrinth'], slots: { direction: 'DIRECTION' } },
  /** "Describe me", "what am I carrying", "how many torches". */
  PlayerIntent: { ...ASIDE, games: EACH_GAME },

  'AMAZON.HelpIntent': { ...ASIDE, games: COMMON },
  'AMAZON.RepeatIntent': { ...ASIDE, games: COMMON, firstTurn: 'opens' },
  'AMAZON.MoreIntent': { ...FREE, games: COMMON },
  'AMAZON.PauseIntent': { ...ASIDE, games: COMMON, firstTurn: 'answers-after' },
  'AMAZON.ResumeIntent': { ...FREE, games: COMMON, firstTurn: 'resumes' },
  'AMAZON.StartOverIntent': { ...NEW_GAME, games: EACH_GAME, firstTurn: 'starts-over' },
  'AMAZON.YesIntent': { ...FREE, games: CAVES_AND_LABYRINTH, cost: 'answer' },
  'AMAZON.NoIntent': { ...FREE, games: CAVES_AND_LABYRINTH, cost: 'answer' },
  'AMAZON.StopIntent': { ...FAREWELL, games: COMMON },
  'AMAZON.CancelIntent': { ...FAREWELL, games: CAVES_AND_LABYRINTH },
  'AMAZON.FallbackIntent': { ...ASIDE, games: COMMON, firstTurn: 'opens' },
  'AMAZON.NavigateHomeIntent': { ...FAREWELL, games: COMMON },
} as const satisfies Record<string, IntentRow>;

export type IntentName = keyof typeof INTENTS;

export const INTENT_NAMES = Object.keys(INTENTS) as readonly IntentName[];

export const rowOf = (intent: IntentName): IntentRow => INTENTS[intent];

export function isIntent(name: string): name is IntentName {
  return Object.hasOwn(INTENTS, name);
}

/** The intents whose rows have these values. */
export type IntentsWith<Values> = {
  [Name in IntentName]: (typeof INTENTS)[Name] extends Values ? Name : never;
}[IntentName];

/** The intents whose rows list this game. */
export type IntentsOf<Game> = {
  [Name in IntentName]: Game extends (typeof INTENTS)[Name]['games'][number] ? Name : never;
}[IntentName];
