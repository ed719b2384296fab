import { LANDMARKS } from '../games/landmarks';
import { CAVE_SYSTEMS } from '../games/wumpus/systems';

/** The ids of each custom slot type's values. A language's model supplies the words for them. */
export const CHOICES = {
  // prettier-ignore
  TOPIC: [
    'moving', 'shooting', 'missing', 'wumpus', 'pits', 'bats', 'warnings', 'smell', 'draft',
    'notebook', 'record', 'daily', 'credits', 'otyughs', 'treasure', 'thieves', 'beholder',
    'expedition', 'torches', 'gear', 'stars', 'waterfalls',
  ],
  CAVE_SYSTEM: CAVE_SYSTEMS,
  DIRECTION: ['north', 'east', 'south', 'west'],
  ITEM: ['treasure', 'arrows', 'everything'],
  SIZE: ['small', 'medium', 'large'],
  SWITCH: ['on', 'off'],
  /** One of the things just listed: an exit, or a piece of gear on offer. */
  POSITION: ['first', 'second', 'middle', 'third', 'last', 'untried'],
  SOUGHT: ['wumpus', 'pits', 'bats', 'otyughs', 'treasure', 'way-out', 'unexplored'],
  BANTER: ['greeting', 'magic-word', 'mercy', 'song', 'fear', 'looks'],
  GEAR: ['arrow', 'stone', 'rope', 'torch'],
  PLACE: ['start', 'smell', 'draft', 'way-out', ...LANDMARKS],
  DUNGEON_CHANGE: [
    'bigger',
    'smaller',
    'more-monsters',
    'fewer-monsters',
    'more-pits',
    'fewer-pits',
    'more-treasure',
  ],
} as const;

export type ChoiceType = keyof typeof CHOICES;
export type Choice<Type extends ChoiceType> = (typeof CHOICES)[Type][number];
export type SlotType = ChoiceType | 'AMAZON.NUMBER';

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

/** Every intent and its slots. The models and the dialog are both typed from this table. */
export const INTENTS = {
  MoveIntent: { cave: NUMBER, discarded: NUMBER },
  ShootIntent: PATH,
  /** "Aim at four": adds to the arrow's path, and never fires. */
  AimIntent: PATH,
  NumberIntent: PATH,
  /** "That's it", "done": the path is complete. */
  DoneIntent: {},
  /** "The first one", "the one I haven't tried". */
  PickOneIntent: { position: 'POSITION' },
  BackIntent: {},
  /** "Take me to the Well", "go back to the start". */
  GoToIntent: { place: 'PLACE' },
  /** "Don't shoot", "never mind": turns down whatever was asked, and never leaves. */
  DeclineIntent: {},
  /** A refusal to move, a supposition, a complaint or a hesitation. It changes nothing. */
  RemarkIntent: { cave: NUMBER, discarded: NUMBER, direction: 'DIRECTION' },
  BanterIntent: { banter: 'BANTER' },
  /** A bare "again", which may ask for the same words, the same deal or the same shot. */
  AgainIntent: {},

  LookIntent: {},
  ArrowsIntent: {},
  RulesIntent: { topic: 'TOPIC' },
  WaitIntent: {},
  HintIntent: {},
  NotesIntent: { sought: 'SOUGHT' },
  /** "More". A screen may keep AMAZON.MoreIntent for scrolling. */
  MoreNotesIntent: {},
  /** "Is twelve safe". */
  CaveIntent: { cave: NUMBER },
  /** "What's next to two", "does two connect to ten". */
  TunnelsIntent: { cave: NUMBER, other: NUMBER },
  /** "What did I hear in five". */
  RecallIntent: { cave: NUMBER },
  StatsIntent: {},
  ReplayIntent: {},
  RevealIntent: {},
  DailyIntent: {},
  CaveSystemsIntent: {},
  HuntIntent: { system: 'CAVE_SYSTEM' },
  EraseIntent: {},

  SettingsIntent: {},
  SoundsOnIntent: {},
  SoundsOffIntent: {},
  BriefIntent: {},
  /** "Tell me more": full descriptions or, straight after the notebook, the rest of it. */
  DetailIntent: {},
  FasterIntent: {},
  SlowerIntent: {},
  NormalSpeedIntent: {},
  HarderIntent: {},
  EasierIntent: {},
  ClassicRulesIntent: {},
  QuietStartIntent: {},

  /** `depth` names the top or a camp to set out from. */
  ExpeditionIntent: { depth: NUMBER },
  /** "The rope", "I'll take the torch". */
  GearIntent: { gear: 'GEAR' },
  /** "Throw the stone into five". */
  StoneIntent: { cave: NUMBER },

  LabyrinthIntent: {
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
  /** "Dungeon settings", asked from any game. */
  DungeonSettingsIntent: {},
  ChangeDungeonIntent: { change: 'DUNGEON_CHANGE' },
  NewDungeonIntent: {},
  /** `distance` is for "west one cave", which answers both of a shot's questions. */
  DirectionIntent: { direction: 'DIRECTION', distance: NUMBER },
  /** "North, north, east". */
  RouteIntent: {
    stepOne: 'DIRECTION',
    stepTwo: 'DIRECTION',
    stepThree: 'DIRECTION',
    stepFour: 'DIRECTION',
    stepFive: 'DIRECTION',
  },
  StraightOnIntent: {},
  ExploreIntent: {},
  ShootDirectionIntent: { direction: 'DIRECTION', distance: NUMBER },
  /** "One more", "finish it off": the last shot or blow again. */
  StrikeAgainIntent: {},
  FollowIntent: { direction: 'DIRECTION' },
  PickUpIntent: { item: 'ITEM' },
  /** "Pick things up as I go". */
  AutoPickUpOnIntent: {},
  AutoPickUpOffIntent: {},
  FightIntent: {},
  FleeIntent: { direction: 'DIRECTION' },
  /** "Describe me", "what am I carrying", "how many torches". */
  PlayerIntent: {},

  'AMAZON.HelpIntent': {},
  'AMAZON.RepeatIntent': {},
  'AMAZON.MoreIntent': {},
  'AMAZON.PauseIntent': {},
  'AMAZON.ResumeIntent': {},
  'AMAZON.StartOverIntent': {},
  'AMAZON.YesIntent': {},
  'AMAZON.NoIntent': {},
  'AMAZON.StopIntent': {},
  'AMAZON.CancelIntent': {},
  'AMAZON.FallbackIntent': {},
  'AMAZON.NavigateHomeIntent': {},
} as const satisfies Record<string, Record<string, SlotType>>;

export type IntentName = keyof typeof INTENTS;
