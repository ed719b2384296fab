import type { GameName, Hunter } from '../../lambda/dialog/state';
import type { Gear } from '../../lambda/games/expedition/state';
import type { PlaceName } from '../../lambda/games/labyrinth/coach/places';
import type { Direction } from '../../lambda/games/labyrinth/grid';
import type { NumericSetting, PresetName, Settings } from '../../lambda/games/labyrinth/settings';
import type { PickUp } from '../../lambda/games/labyrinth/state';
import type { CaveSystem } from '../../lambda/games/wumpus/systems';
import { labels } from '../../lambda/languages/en/labels';
import { names } from '../../lambda/languages/en/names';
import { count } from '../../lambda/languages/en/words';
import { capital } from '../../lambda/languages/text';

type Named<Id extends string, Name = string> = Readonly<Record<Id, Name>>;
/** Keys are in square brackets. */
type KeyList = readonly (readonly [keys: string, meaning: string])[];

const way = (direction: Direction): string => names.directions[direction];

const TABS: Named<GameName> = {
  wumpus: 'Hunt',
  expedition: 'Expedition',
  labyrinth: 'Labyrinth',
  contest: 'Contest',
};

const HOW_TO_PLAY: Named<GameName> = {
  wumpus:
    'Choose a lit cave to walk there. A smell means the Wumpus is next door, and a draft means a pit. When you know his cave, Aim at it and Fire.',
  expedition:
    'No depth needs a guess. No warning here means safe caves next door. Back away from a smell, find it from another side, then Aim and Fire.',
  labyrinth:
    'Walk with the arrows, or Explore, to find the way out. A smell means an Otyugh, and a draft a pit. Aim at an Otyugh: it takes two hits.',
  contest:
    'Take turns to choose any lit cave. A safe one wins gems, and more if it took thought. A hazard or a miss loses them. Hit the Wumpus to end the round.',
};

const ITEMS: Named<PickUp> = { treasure: 'treasure', arrows: 'arrows', everything: 'everything' };
const PLACES: Named<PlaceName> = {
  ...names.landmarks,
  start: 'the start',
  smell: 'the smell',
  draft: 'the draft',
  'way-out': 'the way out',
};
const SIZES: Named<PresetName> = { small: 'Small', medium: 'Medium', large: 'Large' };
const PERCENTAGES: readonly NumericSetting[] = ['treasure', 'arrows'];

const CAVE_KEYS: KeyList = [
  ['[1]…[20] [Enter]', 'Move to that cave, or aim at it'],
  ['[S]', 'Aim an arrow'],
  ['[F]', 'Fire'],
  ['[H]', 'Hint'],
  ['[Backspace]', "Remove the path's last cave"],
];

const GAME_KEYS: Named<GameName, KeyList> = {
  contest: [
    ['[1]…[16] [Enter]', 'Step into that cave, or shoot into it'],
    ['[S]', 'Aim an arrow'],
    ['[P]', 'Pass'],
    ['[H]', 'Help on or off'],
  ],
  wumpus: [...CAVE_KEYS, ['[B]', 'Notebook marks on or off'], ['[R]', 'The same caves again']],
  expedition: [
    ...CAVE_KEYS,
    ['[X]', 'Explore the quiet tunnels'],
    ['[B]', 'Throw a stone'],
    ['[1] [2]', 'Choose gear'],
    ['[N]', 'Keep a full pack as it is'],
  ],
  labyrinth: [
    ['[←] [↑] [↓] [→]', 'Move, turn the aim, or flee'],
    ['[Shift] + arrow', 'Follow the passage'],
    ['[X]', 'Explore'],
    ['[P] then [T]', 'Pick up treasure'],
    ['[P] then [W]', 'Pick up arrows'],
    ['[P] then [E]', 'Pick up everything'],
    ['[S] then arrow', 'Aim an arrow'],
    ['[1]…[5] [Enter]', 'Fire that far'],
    ['[A]', 'The same shot again'],
    ['[F]', 'Fight'],
    ['[H]', 'Hint'],
    ['[R]', 'The same dungeon again'],
  ],
};

const COMMON_KEYS: KeyList = [
  ['[Y] [N]', 'Yes, no'],
  ['[Ctrl] + [Z]', 'Undo the last turn, even a death'],
  ['[K]', 'Notes: what do I know?'],
  ['[D]', 'Describe the player'],
  ['[/]', 'Type'],
  ['[Esc]', 'Cancel, or stop typing'],
  ['[M]', 'Menu'],
  ['[Q]', 'Quit'],
];

const TYPING_EXAMPLES: Named<GameName> = {
  wumpus: 'help',
  expedition: 'notes',
  labyrinth: 'go north',
  contest: 'pass',
};

/** Every word of the browser page that is neither a reply nor a label shared with the Echo Show. */
export const page = {
  tabs: TABS,
  howToPlay: HOW_TO_PLAY,

  /** What a control does, for a screen reader and the transcript. */
  actions: {
    open: 'Open the skill',
    reopen: 'Open the skill again',
    yes: 'Yes',
    no: 'No',
    quit: 'Quit',
    help: 'Help',
    hint: 'Hint',
    notes: 'Notes',
    more: 'More notes',
    marks: 'Notebook marks',
    whole: 'Whole map',
    aim: 'Aim',
    undo: 'Undo',
    remove: 'Back',
    fire: 'Fire',
    cancel: 'Cancel',
    explore: 'Explore',
    fight: 'Fight',
    shootAgain: 'Shoot again',
    followTunnel: 'Follow the tunnel',
    describePlayer: 'Describe the player',
    record: 'My record',
    rules: 'The rules',
    daily: "Today's cave",
    newHunt: 'New hunt',
    sameCaves: 'Same caves again',
    reveal: 'Where was everything?',
    newExpedition: 'New expedition',
    stone: 'Throw a stone',
    village: 'The village',
    neither: 'Neither',
    keepPack: labels.answers.keep,
    pass: labels.answers.pass,
    newMatch: 'New match',
    switchHunter: 'Switch hunter',
    standings: "Who's winning",
    newDungeon: 'New dungeon',
    sameDungeon: 'Same dungeon again',
    everyoneElse: 'How did everyone do?',
    recap: "What's going on?",
    copyResult: 'Copy result',
    erase: 'Erase my data',
    faster: 'Talk faster',
    slower: 'Talk slower',
    play: (game: GameName): string => names.games[game],
    huntIn: (system: CaveSystem): string => capital(names.systems[system]),
    moveTo: (cave: number): string => `Move to cave ${cave}`,
    aimAt: (cave: number): string => `Aim at cave ${cave}`,
    shootInto: (cave: number): string => `Shoot into cave ${cave}`,
    playAs: (hunter: Hunter): string => names.hunters[hunter],
    players: (players: number): string => `${players} players`,
    helpOn: (hunter: Hunter): string => `Give ${names.hunters[hunter]} help`,
    helpOff: (hunter: Hunter): string => `No more help for ${names.hunters[hunter]}`,
    throwInto: (cave: number): string => `Throw the stone into cave ${cave}`,
    take: (gear: Gear): string => `Take the ${names.gear[gear]}`,
    setOut: (depth: number): string => `From the camp at depth ${depth}`,
    go: (direction: Direction): string => `Go ${way(direction)}`,
    flee: (direction: Direction): string => `Flee ${way(direction)}`,
    follow: (direction: Direction): string => `Follow the passage ${way(direction)}`,
    aimTowards: (direction: Direction): string => `Aim ${way(direction)}`,
    fireTowards: (direction: Direction): string => `Fire ${way(direction)}`,
    through: (caves: number): string => `Through ${count(caves, 'cave')}`,
    fireAt: (distance: number): string => `Fire ${count(distance, 'cave')} away`,
    goTo: (place: PlaceName): string => `Go to ${PLACES[place]}`,
    pickUp: (item: PickUp): string => `Pick up ${ITEMS[item]}`,
    makeDungeon: ({ rows, cols }: Settings): string => `New dungeon, ${rows} by ${cols}`,
    switched: (setting: string, on: boolean): string => `${setting}: ${on ? 'on' : 'off'}`,
  },

  /** For buttons with room for about seven letters. */
  short: {
    hintedWin: 'counts apart',
    hintedDepth: '−1 ★',
    helped: 'Help',
    more: 'More',
    marks: 'Marks',
    whole: 'Whole map',
    follow: 'Follow',
    pickUp: 'Pick up',
    gear: (gear: Gear): string => capital(names.gear[gear]),
    replaces: (left: Gear): string => labels.replaces(left),
  },

  prompts: {
    closed: 'The skill has closed.',
    typedCave: (digits: string): string => `Cave ${digits}? Press Enter.`,
    typedDistance: (digits: string): string => `A distance of ${digits}? Press Enter.`,
    pickUpWhat: 'Pick up what? T for treasure, W for arrows, E for everything.',
    copied: 'The result is copied.',
    notCopied: "The browser wouldn't copy it. Select the result, and copy it yourself.",
  },

  /** Why a key or a click did nothing. */
  refusals: {
    tooSoon: "That was pressed before this reply came, so it wasn't played.",
    closed: 'The skill has closed. Open it again first.',
    over: 'There is no play just now. Answer the question first.',
    unusedKey: 'That key does nothing just now.',
    needsShift: (key: string): string => `That would lose your game, so press Shift and ${key}.`,
    alreadyPlaying: "You're playing that now.",
    aimFirst: 'Aim at a cave first.',
    answerFirst: 'Answer the question first.',
    stepFirst: 'You can pass only after a step.',
    nothingToRemove: 'The path has no cave to remove.',
    nothingToUndo: "There's nothing to take back.",
    noStone: 'You have no stone. One may be offered when you clear a depth.',
    notInTunnel: 'There is no tunnel to follow here.',
    tooLong: (most: number): string => `Say ${most} characters at most.`,
    stale: "The game had moved on, perhaps in another tab, so that wasn't played.",
    noLanguage: "That language couldn't be fetched. Reload the page when you are online.",
    failed: (cause: string): string => `That wasn't played. ${cause}`,
  },

  troubles: {
    serverGone: 'The server has gone. Run "wumpus web" again, and this page will reconnect.',
    storageFull:
      "This browser's storage is full, so your game isn't being saved. Free some space, and play on.",
    storageSilent:
      "This browser's storage isn't answering, so your game isn't being saved. Reload the page to try again.",
    storageBlocked:
      "This browser won't let the page store anything, so your game isn't being saved. Allow site data to keep it.",
  },

  voice: {
    speak: 'Speak replies',
    microphone: 'Microphone',
    listening: 'Listening…',
    privacy: 'With the microphone on, your browser may send the audio to its maker.',
    cannotSpeak: "This browser can't speak replies.",
    cannotListen: "This browser can't listen, so type or click instead.",
    faults: {
      failed: "The browser couldn't speak that, so speech is off. Turn it on to try again.",
      stalled: "The browser's voice stopped answering, so speech is off. Turn it on to try again.",
      'not-allowed': "The browser wasn't allowed to use the microphone. Allow it, and try again.",
      'no-microphone': 'No microphone was found. Connect one, and try again.',
      network: "The browser couldn't reach its speech service. Type or click instead.",
      stopped: 'The browser stopped listening. Turn the microphone on to try again.',
      silence: 'Nothing was heard for a while, so the microphone is off.',
      closed: 'The skill has closed, so the microphone is off. Open the skill, then turn it on.',
    },
  },

  regions: {
    games: 'Games',
    map: 'Map',
    here: 'Here',
    player: 'Player',
    controls: 'Controls',
    transcript: 'Transcript',
    howToPlay: 'How to play',
    details: 'About this game',
    descent: 'The descent',
    scores: 'Scores',
  },
  you: 'You',
  village: (home: number): string =>
    `The village, with ${home} of its ten things home, and the Old Wumpus asleep below it`,
  practice: 'Practice',
  camp: 'camp',
  depthName: (depth: number): string => capital(names.depth(depth)),
  gems: (gems: number): string => count(gems, 'gem'),
  daily: (number: number, par: number | null): string =>
    `Wumpus day ${number}${par === null ? '' : `, par ${par}`}`,
  say: 'Say',
  sayBox: "Type what you'd say",
  sayExample: (game: GameName): string => `Try “${TYPING_EXAMPLES[game]}”`,

  dungeonSummary: (settings: Settings): string[] => [
    `${settings.rows} × ${settings.cols}`,
    settings.wrapping ? 'wrapping' : 'no wrapping',
    `${names.settings.interconnectivity.toLowerCase()} ${settings.interconnectivity}`,
    count(settings.otyughs, 'Otyugh'),
    count(settings.pits, 'pit'),
    count(settings.thieves, 'thief', 'thieves'),
    count(settings.beholders, 'Beholder'),
    ...PERCENTAGES.map((name) => `${names.settings[name].toLowerCase()} ${settings[name]}%`),
  ],

  menu: {
    title: 'Menu',
    close: 'Close',
    preferences: 'Preferences',
    language: 'Language',
    switchLanguage: 'Switch',
    sounds: 'Sounds',
    brief: 'Brief replies',
    readBacks: 'Read-backs of long walks and shots',
    classic: 'Classic 1973 deals',
    autoPickUp: 'Pick things up as I go',
    hard: labels.icons.hard,
    systems: 'Hunt in another cave system',
    dungeon: 'The next dungeon',
    presets: 'Presets',
    sizes: SIZES,
    field: (name: NumericSetting): string =>
      PERCENTAGES.includes(name) ? `${names.settings[name]} %` : names.settings[name],
    wrapping: 'Wrapping',
    makeDungeon: 'Make this dungeon',
    data: 'Your data',
  },

  saveFile: {
    export: 'Export save',
    import: 'Import save',
    askReplace: (file: string): string => `Replace your games and record with those in ${file}?`,
    damaged: (file: string, fault: string): string =>
      `${file} isn't a sound save file, so nothing was changed: ${fault}.`,
    brokenAt: (line: string, column: string): string =>
      `it is broken at line ${line}, column ${column}`,
    tooLarge: (most: number): string => `it is over ${most} bytes`,
    notASave: 'it holds no saved games',
    misspelt: (wrong: string, right: string): string => `${wrong} should be ${right}`,
    wrongPart: (part: string): string => `${part} is missing or wrong`,
    newer: (file: string): string =>
      `${file} is from a newer version of the game, so nothing was changed.`,
    replace: 'Replace',
    keep: 'Keep mine',
    nothingToExport: 'Nothing has been saved yet.',
    noStorage: "The browser's storage can't be used, so nothing was changed.",
  },

  guide: {
    keys: 'Keys',
    keyList: (game: GameName): KeyList => [...GAME_KEYS[game], ...COMMON_KEYS],
    keyCaps: { Escape: 'Esc', Backspace: 'Bksp', Enter: 'Enter', Shift: 'Shift', Control: 'Ctrl' },
    useKeys: 'Use these keys',
    legend: 'On the map',
  },

  inspector: {
    title: 'Request and response JSON',
    spoilers: '(holds spoilers)',
    turn: 'Turn',
    request: 'Request',
    response: 'Response',
    gone: "That turn's JSON is no longer kept.",
  },
};
