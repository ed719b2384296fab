import type { GameName, Hunter } from '../../lambda/dialog/state';
import type { Gear } from '../../lambda/games/expedition/state';
import type { PlaceName } from '../../lambda/games/labyrinth/coach/places';
import type { Direction } from '../../lambda/games/labyrinth/grid';
import type { NumericSetting, Settings } from '../../lambda/games/labyrinth/settings';
import type { PickUp } from '../../lambda/games/labyrinth/state';
import type { CaveSystem } from '../../lambda/games/wumpus/systems';
import { labels } from '../../lambda/languages/de/labels';
import { named, names } from '../../lambda/languages/de/names';
import {
  BEHOLDER,
  CAVE,
  GEAR_NOUNS,
  LANDMARK_NOUNS,
  OTYUGH,
  PIT,
  SHORTCUT,
  THIEF,
} from '../../lambda/languages/de/nouns';
import { count, the, toThe } from '../../lambda/languages/de/words';
import type { Noun } from '../../lambda/languages/de/words';
import { capital } from '../../lambda/languages/text';

type Named<Id extends string, Name = string> = Readonly<Record<Id, Name>>;
/** Keys are in square brackets. */
type KeyList = readonly (readonly [keys: string, meaning: string])[];

const way = (direction: Direction): string => `nach ${names.directions[direction]}`;
const several = (amount: number, noun: Noun): string =>
  `${amount} ${amount === 1 ? noun.one : noun.many}`;

const ITEMS: Named<PickUp> = { treasure: 'Schätze', arrows: 'Pfeile', everything: 'Alles' };
const TO_PLACES: Named<PlaceName> = {
  ...named(LANDMARK_NOUNS, toThe),
  start: 'zum Start',
  smell: 'zum Geruch',
  draft: 'zum Luftzug',
  'way-out': 'zum Ausgang',
};
const isShare = (name: NumericSetting): boolean => name === 'treasure' || name === 'arrows';

const CAVE_KEYS: KeyList = [
  ['[1]…[20] [Enter]', 'In diese Höhle gehen oder auf sie zielen'],
  ['[S]', 'Zielen'],
  ['[F]', 'Schießen'],
  ['[H]', 'Tipp'],
  ['[Rücktaste]', 'Die letzte Höhle zurücknehmen'],
];

const GAME_KEYS: Named<GameName, KeyList> = {
  contest: [
    ['[1]…[16] [Enter]', 'In diese Höhle gehen oder schießen'],
    ['[S]', 'Zielen'],
    ['[P]', 'Passen'],
    ['[H]', 'Hilfe an oder aus'],
  ],
  wumpus: [
    ...CAVE_KEYS,
    ['[B]', 'Markierungen an oder aus'],
    ['[R]', 'Dieselben Höhlen noch einmal'],
  ],
  expedition: [
    ...CAVE_KEYS,
    ['[X]', 'Die ruhigen Gänge erkunden'],
    ['[B]', 'Einen Stein werfen'],
    ['[1] [2]', 'Ausrüstung wählen'],
    ['[N]', 'Volle Ausrüstung behalten'],
  ],
  labyrinth: [
    ['[←] [↑] [↓] [→]', 'Gehen, den Bogen drehen oder fliehen'],
    ['[Umschalt] + Pfeiltaste', 'Dem Gang folgen'],
    ['[X]', 'Erkunden'],
    ['[P], dann [T]', 'Schätze aufheben'],
    ['[P], dann [W]', 'Pfeile aufheben'],
    ['[P], dann [E]', 'Alles aufheben'],
    ['[S], dann Pfeiltaste', 'Zielen'],
    ['[1]…[5] [Enter]', 'So weit schießen'],
    ['[A]', 'Denselben Schuss noch einmal'],
    ['[F]', 'Kämpfen'],
    ['[H]', 'Tipp'],
    ['[R]', 'Dasselbe Verlies noch einmal'],
  ],
};

const COMMON_KEYS: KeyList = [
  ['[Y] [N]', 'Ja, nein'],
  ['[Strg] + [Z]', 'Den letzten Zug rückgängig machen, auch einen tödlichen'],
  ['[K]', 'Notizen: Was weiß ich?'],
  ['[D]', 'Spielfigur beschreiben'],
  ['[/]', 'Text eingeben'],
  ['[Esc]', 'Abbrechen oder die Eingabe verlassen'],
  ['[M]', 'Menü'],
  ['[Q]', 'Beenden'],
];

const TYPING_EXAMPLES: Named<GameName> = {
  wumpus: 'Hilfe',
  expedition: 'Notizen',
  labyrinth: 'Norden',
  contest: 'passen',
};

/** Every word of the browser page that is neither a reply nor a label shared with the Echo Show. */
export const page = {
  tabs: { wumpus: 'Jagd', expedition: 'Expedition', labyrinth: 'Labyrinth', contest: 'Wettstreit' },
  howToPlay: {
    wumpus:
      'Wähle eine helle Höhle, um hinzugehen. Geruch heißt: Nebenan ist der Wumpus. Luftzug heißt: eine Grube. Kennst du seine Höhle, dann „Zielen“ und „Schießen“.',
    expedition:
      'Raten musst du nie. Ohne Warnung ist nebenan alles sicher. Bei Geruch: umkehren, von anderer Seite suchen, „Zielen“, „Schießen“.',
    labyrinth:
      'Such mit den Pfeiltasten oder mit „Erkunden“ den Ausgang. Geruch heißt Otyugh, Luftzug heißt Grube. Einen Otyugh musst du zweimal treffen.',
    contest:
      'Wählt reihum eine helle Höhle. Eine sichere bringt Edelsteine, mit Köpfchen mehr. Gefahren und Fehlschüsse kosten welche. Ein Treffer beendet die Runde.',
  },

  actions: {
    open: 'Spiel öffnen',
    reopen: 'Spiel wieder öffnen',
    yes: 'Ja',
    no: 'Nein',
    quit: 'Beenden',
    help: 'Hilfe',
    hint: 'Tipp',
    notes: 'Notizen',
    more: 'Mehr Notizen',
    marks: 'Markierungen',
    whole: 'Ganze Karte',
    aim: 'Zielen',
    undo: 'Rückgängig',
    remove: 'Zurück',
    fire: 'Schießen',
    cancel: 'Abbruch',
    explore: 'Erkunden',
    fight: 'Kämpfen',
    shootAgain: 'Nochmal schießen',
    followTunnel: 'Dem Gang folgen',
    describePlayer: 'Spielfigur beschreiben',
    record: 'Meine Bilanz',
    rules: 'Regeln',
    daily: 'Höhle des Tages',
    newHunt: 'Neue Jagd',
    sameCaves: 'Dieselben Höhlen',
    reveal: 'Wo war alles?',
    newExpedition: 'Neue Expedition',
    stone: 'Stein werfen',
    village: 'Das Dorf',
    neither: 'Keins',
    keepPack: labels.answers.keep,
    pass: labels.answers.pass,
    newMatch: 'Neue Partie',
    switchHunter: 'Jäger wechseln',
    standings: 'Wer führt?',
    newDungeon: 'Neues Verlies',
    sameDungeon: 'Dasselbe Verlies',
    everyoneElse: 'Wie waren die anderen?',
    recap: 'Wie ist die Lage?',
    copyResult: 'Ergebnis kopieren',
    erase: 'Meine Daten löschen',
    faster: 'Schneller sprechen',
    slower: 'Langsamer sprechen',
    play: (game: GameName): string => names.games[game],
    huntIn: (system: CaveSystem): string => names.systems[system],
    moveTo: (cave: number): string => `In Höhle ${cave} gehen`,
    aimAt: (cave: number): string => `Auf Höhle ${cave} zielen`,
    shootInto: (cave: number): string => `In Höhle ${cave} schießen`,
    playAs: (hunter: Hunter): string => names.hunters[hunter],
    players: (players: number): string => `${players} Spieler`,
    helpOn: (hunter: Hunter): string => `Hilfe für ${names.hunters[hunter]}`,
    helpOff: (hunter: Hunter): string => `Keine Hilfe mehr für ${names.hunters[hunter]}`,
    throwInto: (cave: number): string => `Den Stein in Höhle ${cave} werfen`,
    take: (gear: Gear): string => `${capital(the(GEAR_NOUNS[gear]))} nehmen`,
    setOut: (depth: number): string => `Vom Lager auf Ebene ${depth}`,
    go: (direction: Direction): string => `${capital(way(direction))} gehen`,
    flee: (direction: Direction): string => `${capital(way(direction))} fliehen`,
    follow: (direction: Direction): string => `Dem Gang ${way(direction)} folgen`,
    aimTowards: (direction: Direction): string => `${capital(way(direction))} zielen`,
    fireTowards: (direction: Direction): string => `${capital(way(direction))} schießen`,
    through: (caves: number): string => `Anzahl der Höhlen: ${caves}`,
    fireAt: (distance: number): string => `${capital(count(distance, CAVE))} weit schießen`,
    goTo: (place: PlaceName): string => `${capital(TO_PLACES[place])} gehen`,
    pickUp: (item: PickUp): string => `${ITEMS[item]} aufheben`,
    makeDungeon: ({ rows, cols }: Settings): string => `Neues Verlies, ${rows} mal ${cols}`,
    switched: (setting: string, on: boolean): string => `${setting}: ${on ? 'an' : 'aus'}`,
  },

  short: {
    hintedWin: 'zählt extra',
    hintedDepth: '−1 ★',
    helped: 'Hilfe',
    more: 'Mehr',
    marks: 'Marken',
    whole: 'Karte',
    follow: 'Folgen',
    pickUp: 'Nehmen',
    gear: (gear: Gear): string => names.gear[gear],
    replaces: (left: Gear): string => labels.replaces(left),
  },

  prompts: {
    closed: 'Das Spiel ist geschlossen.',
    typedCave: (digits: string): string => `Höhle ${digits}? Drück Enter.`,
    typedDistance: (digits: string): string => `Entfernung ${digits}? Drück Enter.`,
    pickUpWhat: 'Was aufheben? T für Schätze, W für Pfeile, E für alles.',
    copied: 'Das Ergebnis ist kopiert.',
    notCopied: 'Der Browser hat es nicht kopiert. Markiere das Ergebnis und kopiere es selbst.',
  },

  refusals: {
    tooSoon: 'Das kam vor dieser Antwort und wurde deshalb nicht gespielt.',
    closed: 'Das Spiel ist geschlossen. Öffne es zuerst wieder.',
    over: 'Gerade wird nicht gespielt. Beantworte zuerst die Frage.',
    unusedKey: 'Diese Taste bewirkt gerade nichts.',
    needsShift: (key: string): string =>
      `Damit wäre dein Spiel verloren. Drück dafür die Umschalttaste und ${key}.`,
    alreadyPlaying: 'Das spielst du gerade.',
    aimFirst: 'Ziele zuerst auf eine Höhle.',
    answerFirst: 'Beantworte zuerst die Frage.',
    stepFirst: 'Passen kannst du erst nach einem Schritt.',
    nothingToUndo: 'Es gibt nichts rückgängig zu machen.',
    nothingToRemove: 'Die Flugbahn enthält noch keine Höhle.',
    noStone: 'Du hast keinen Stein. Vielleicht gibt es einen, wenn du eine Ebene schaffst.',
    notInTunnel: 'Hier ist kein Gang, dem du folgen könntest.',
    tooLong: (most: number): string => `Bitte höchstens ${most} Zeichen.`,
    stale:
      'Das Spiel war schon weiter, vielleicht in einem anderen Tab. Das wurde deshalb nicht gespielt.',
    noLanguage: 'Diese Sprache ließ sich nicht laden. Lade die Seite neu, sobald du online bist.',
    failed: (cause: string): string => `Das wurde nicht gespielt. ${cause}`,
  },

  troubles: {
    serverGone:
      'Der Server ist weg. Starte „wumpus web“ neu, dann verbindet sich diese Seite wieder.',
    storageFull:
      'Der Speicher dieses Browsers ist voll, dein Spiel wird nicht gespeichert. Schaff etwas Platz und spiel weiter.',
    storageSilent:
      'Der Speicher dieses Browsers antwortet nicht, darum wird dein Spiel nicht gesichert. Lade die Seite neu.',
    storageBlocked:
      'Dieser Browser lässt die Seite nichts speichern, auch nicht dein Spiel. Erlaube Websitedaten, um es zu behalten.',
  },

  voice: {
    speak: 'Antworten vorlesen',
    microphone: 'Mikrofon',
    listening: 'Ich höre zu …',
    privacy: 'Bei eingeschaltetem Mikrofon kann dein Browser den Ton an seinen Hersteller senden.',
    cannotSpeak: 'Dieser Browser kann nicht vorlesen.',
    cannotListen: 'Dieser Browser kann nicht zuhören. Schreib oder klick stattdessen.',
    faults: {
      failed:
        'Der Browser konnte das nicht vorlesen, das Vorlesen ist jetzt aus. Schalte es wieder ein, um es neu zu versuchen.',
      stalled:
        'Die Stimme des Browsers antwortet nicht, das Vorlesen ist jetzt aus. Schalte es wieder ein, um es neu zu versuchen.',
      'not-allowed':
        'Der Browser darf das Mikrofon nicht benutzen. Erlaube es und versuch es noch einmal.',
      'no-microphone': 'Kein Mikrofon gefunden. Schließ eines an und versuch es noch einmal.',
      network: 'Der Browser erreicht seinen Sprachdienst nicht. Schreib oder klick stattdessen.',
      stopped: 'Der Browser hört nicht mehr zu. Schalte das Mikrofon wieder ein.',
      silence: 'Eine Weile war nichts zu hören, darum ist das Mikrofon aus.',
      closed:
        'Das Spiel ist geschlossen, darum ist das Mikrofon aus. Öffne das Spiel und schalte es dann ein.',
    },
  },

  regions: {
    games: 'Spiele',
    map: 'Karte',
    here: 'Hier',
    player: 'Spielfigur',
    controls: 'Steuerung',
    transcript: 'Verlauf',
    howToPlay: 'So geht es',
    details: 'Über dieses Spiel',
    descent: 'Der Abstieg',
    scores: 'Spielstand',
  },
  you: 'Du',
  village: (home: number): string =>
    `Das Dorf mit ${home} von zehn Dingen daheim, darunter schläft der Alte Wumpus`,
  practice: 'Übung',
  camp: 'Lager',
  depthName: (depth: number): string => capital(names.depth(depth)),
  gems: (gems: number): string => `${gems} ${gems === 1 ? 'Edelstein' : 'Edelsteine'}`,
  daily: (number: number, par: number | null): string =>
    `Wumpus-Tag ${number}${par === null ? '' : `, Vorgabe ${par}`}`,
  say: 'Sagen',
  sayBox: 'Schreib, was du sagen würdest',
  sayExample: (game: GameName): string => `Etwa „${TYPING_EXAMPLES[game]}“`,

  dungeonSummary: (settings: Settings): string[] => [
    `${settings.rows} × ${settings.cols}`,
    settings.wrapping ? 'offene Ränder' : 'feste Ränder',
    several(settings.interconnectivity, SHORTCUT),
    several(settings.otyughs, OTYUGH),
    several(settings.pits, PIT),
    several(settings.thieves, THIEF),
    several(settings.beholders, BEHOLDER),
    `${names.settings.treasure} ${settings.treasure} %`,
    `${names.settings.arrows} ${settings.arrows} %`,
  ],

  menu: {
    title: 'Menü',
    close: 'Schließen',
    preferences: 'Einstellungen',
    language: 'Sprache',
    switchLanguage: 'Wechseln',
    sounds: 'Geräusche',
    brief: 'Kurze Antworten',
    readBacks: 'Rückfragen vor langen Wegen und Schüssen',
    classic: 'Klassische Regeln von 1973',
    autoPickUp: 'Automatisch aufheben',
    hard: labels.icons.hard,
    systems: 'In einem anderen Höhlensystem jagen',
    dungeon: 'Das nächste Verlies',
    presets: 'Vorlagen',
    sizes: { small: 'Klein', medium: 'Mittel', large: 'Groß' },
    field: (name: NumericSetting): string =>
      isShare(name) ? `${names.settings[name]} %` : names.settings[name],
    wrapping: 'Offene Ränder',
    makeDungeon: 'Dieses Verlies bauen',
    data: 'Deine Daten',
  },

  saveFile: {
    export: 'Spielstand exportieren',
    import: 'Spielstand importieren',
    askReplace: (file: string): string =>
      `Deine Spiele und deine Bilanz durch die aus ${file} ersetzen?`,
    damaged: (file: string, fault: string): string =>
      `${file} ist kein gültiger Spielstand, darum wurde nichts geändert: ${fault}.`,
    brokenAt: (line: string, column: string): string => `Fehler in Zeile ${line}, Spalte ${column}`,
    tooLarge: (most: number): string => `Die Datei hat mehr als ${most} Bytes`,
    notASave: 'Die Datei enthält keine Spiele',
    misspelt: (wrong: string, right: string): string => `${wrong} müsste ${right} heißen`,
    wrongPart: (part: string): string => `${part} fehlt oder ist falsch`,
    newer: (file: string): string =>
      `${file} stammt aus einer neueren Version des Spiels, darum wurde nichts geändert.`,
    replace: 'Ersetzen',
    keep: 'Meine behalten',
    nothingToExport: 'Bisher wurde nichts gespeichert.',
    noStorage: 'Der Speicher des Browsers ist nicht nutzbar, darum wurde nichts geändert.',
  },

  guide: {
    keys: 'Tasten',
    keyList: (game: GameName): KeyList => [...GAME_KEYS[game], ...COMMON_KEYS],
    keyCaps: {
      Escape: 'Esc',
      Backspace: 'Rück',
      Enter: 'Enter',
      Shift: 'Umschalt',
      Control: 'Strg',
    },
    useKeys: 'Diese Tasten benutzen',
    legend: 'Auf der Karte',
  },

  inspector: {
    title: 'Anfrage und Antwort als JSON',
    spoilers: '(verrät die Lösung)',
    turn: 'Zug',
    request: 'Anfrage',
    response: 'Antwort',
    gone: 'Das JSON dieses Zuges wird nicht mehr aufbewahrt.',
  },
};
