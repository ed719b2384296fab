import { CAVE_SYSTEMS } from '../games/wumpus/systems';

/** The ids of each custom slot type's values. A language's model supplies the words for them. */
export const CHOICES = {
  TOPIC: [
    'moving',
    'shooting',
    'wumpus',
    'pits',
    'bats',
    'warnings',
    'notebook',
    'record',
    'otyughs',
    'treasure',
    'thieves',
    'beholder',
  ],
  CAVE_SYSTEM: CAVE_SYSTEMS,
  DIRECTION: ['north', 'east', 'south', 'west'],
  ITEM: ['treasure', 'arrows', 'everything'],
  SIZE: ['small', 'medium', 'large'],
  SWITCH: ['on', 'off'],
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
  NumberIntent: PATH,
  BackIntent: {},
  LookIntent: {},
  ArrowsIntent: {},
  RulesIntent: { topic: 'TOPIC' },
  WaitIntent: {},
  HintIntent: {},
  NotesIntent: {},
  CaveIntent: { cave: NUMBER },
  StatsIntent: {},
  ReplayIntent: {},
  RevealIntent: {},
  DailyIntent: {},
  CaveSystemsIntent: {},
  HuntIntent: { system: 'CAVE_SYSTEM' },
  SoundsOnIntent: {},
  SoundsOffIntent: {},
  EraseIntent: {},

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
  NewDungeonIntent: {},
  SettingsIntent: {},
  DirectionIntent: { direction: 'DIRECTION' },
  ShootDirectionIntent: { direction: 'DIRECTION', distance: NUMBER },
  FollowIntent: { direction: 'DIRECTION' },
  PickUpIntent: { item: 'ITEM' },
  FightIntent: {},
  FleeIntent: { direction: 'DIRECTION' },
  PlayerIntent: {},

  'AMAZON.HelpIntent': {},
  'AMAZON.RepeatIntent': {},
  'AMAZON.MoreIntent': {},
  'AMAZON.StartOverIntent': {},
  'AMAZON.YesIntent': {},
  'AMAZON.NoIntent': {},
  'AMAZON.StopIntent': {},
  'AMAZON.CancelIntent': {},
  'AMAZON.FallbackIntent': {},
  'AMAZON.NavigateHomeIntent': {},
} as const satisfies Record<string, Record<string, SlotType>>;

export type IntentName = keyof typeof INTENTS;
