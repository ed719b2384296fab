import type { GameName, Hunter } from '../../lambda/dialog/state';
import type { Gear } from '../../lambda/games/expedition/state';
import type { PlaceName } from '../../lambda/games/labyrinth/coach/places';
import type { Direction } from '../../lambda/games/labyrinth/grid';
import type { NumericSetting, PresetName, Settings } from '../../lambda/games/labyrinth/settings';
import type { PickUp } from '../../lambda/games/labyrinth/state';
import type { CaveSystem } from '../../lambda/games/wumpus/systems';
import { labels } from '../../lambda/languages/fr/labels';
import { theWay, toward } from '../../lambda/languages/fr/labyrinth/words';
import { names } from '../../lambda/languages/fr/names';
import { caveCount, plural, to } from '../../lambda/languages/fr/words';
import { capital } from '../../lambda/languages/text';

type Named<Id extends string, Name = string> = Readonly<Record<Id, Name>>;
/** Keys are in square brackets. */
type KeyList = readonly (readonly [keys: string, meaning: string])[];

const counted = (amount: number, noun: string): string => `${amount} ${plural(amount, noun)}`;

const ITEMS: Named<PickUp> = {
  treasure: 'Ramasser le trésor',
  arrows: 'Ramasser les flèches',
  everything: 'Tout ramasser',
};
const PLACES: Named<PlaceName> = {
  ...names.landmarks,
  start: 'le départ',
  smell: "l'odeur",
  draft: "le courant d'air",
  'way-out': 'la sortie',
};
const SIZES: Named<PresetName> = { small: 'Petit', medium: 'Moyen', large: 'Grand' };
const isPercentage = (name: NumericSetting): boolean => name === 'treasure' || name === 'arrows';

const CAVE_KEYS: KeyList = [
  ['[1]…[20] [Entrée]', 'Aller dans cette grotte, ou la viser'],
  ['[S]', 'Viser'],
  ['[F]', 'Tirer'],
  ['[H]', 'Conseil'],
  ['[Retour]', 'Retirer la dernière grotte'],
];

const GAME_KEYS: Named<GameName, KeyList> = {
  contest: [
    ['[1]…[16] [Entrée]', 'Aller dans cette grotte, ou y tirer'],
    ['[S]', 'Viser'],
    ['[P]', 'Passer'],
    ['[H]', "Activer ou couper l'aide"],
  ],
  wumpus: [
    ...CAVE_KEYS,
    ['[B]', 'Afficher ou masquer les repères'],
    ['[R]', 'Rejouer les mêmes grottes'],
  ],
  expedition: [
    ...CAVE_KEYS,
    ['[X]', 'Explorer les tunnels calmes'],
    ['[B]', 'Lancer une pierre'],
    ['[1] [2]', "Choisir l'équipement"],
    ['[N]', 'Garder le sac plein tel quel'],
  ],
  labyrinth: [
    ['[←] [↑] [↓] [→]', 'Avancer, orienter le tir ou fuir'],
    ['[Maj] + direction', 'Suivre le passage'],
    ['[X]', 'Explorer'],
    ['[P] puis [T]', ITEMS.treasure],
    ['[P] puis [W]', ITEMS.arrows],
    ['[P] puis [E]', ITEMS.everything],
    ['[S] puis direction', 'Viser'],
    ['[1]…[5] [Entrée]', 'Tirer à cette distance'],
    ['[A]', 'Refaire le même tir'],
    ['[F]', 'Attaquer'],
    ['[H]', 'Conseil'],
    ['[R]', 'Rejouer le même donjon'],
  ],
};

const COMMON_KEYS: KeyList = [
  ['[Y] [N]', 'Oui, non'],
  ['[Ctrl] + [Z]', 'Rembobiner le dernier coup, même mortel'],
  ['[K]', 'Mes notes'],
  ['[D]', 'Inventaire'],
  ['[/]', 'Écrire'],
  ['[Échap]', 'Annuler, ou quitter la saisie'],
  ['[M]', 'Menu'],
  ['[Q]', 'Quitter'],
];

const TYPING_EXAMPLES: Named<GameName> = {
  wumpus: 'aide',
  expedition: 'mes notes',
  labyrinth: 'au nord',
  contest: 'je passe',
};

export const page = {
  tabs: { wumpus: 'Chasse', expedition: 'Expédition', labyrinth: 'Labyrinthe', contest: 'Tournoi' },
  howToPlay: {
    wumpus:
      "Choisissez une grotte éclairée pour y aller. Une odeur annonce le Wumpus juste à côté, et un courant d'air, un gouffre. Sa grotte trouvée, choisissez Viser, puis Tirer.",
    expedition:
      'Dix niveaux, sans jamais deviner. Sans alerte, toutes les grottes voisines sont sûres. Devant une odeur, reculez, retrouvez-la par un autre côté, puis visez et tirez.',
    labyrinth:
      "Cherchez la sortie avec les touches de direction, ou Explorer. Une odeur annonce un Otyugh, et un courant d'air, un gouffre. Il faut deux flèches par Otyugh.",
    contest:
      'Chacun son tour, choisissez une grotte éclairée. Sûre, elle rapporte des gemmes. Un danger ou un tir manqué en coûte. Toucher le Wumpus finit la manche.',
  },

  actions: {
    open: 'Ouvrir le jeu',
    reopen: 'Rouvrir le jeu',
    yes: 'Oui',
    no: 'Non',
    quit: 'Quitter',
    help: 'Aide',
    hint: 'Conseil',
    notes: 'Notes',
    more: 'Suite des notes',
    marks: 'Repères du carnet',
    whole: 'Toute la carte',
    aim: 'Viser',
    undo: 'Rembobiner',
    remove: 'Retirer',
    fire: 'Tirer',
    cancel: 'Annuler',
    explore: 'Explorer',
    fight: 'Attaquer',
    shootAgain: 'Tirer encore',
    followTunnel: 'Suivre le tunnel',
    describePlayer: 'Inventaire',
    record: 'Mon palmarès',
    rules: 'Les règles',
    daily: 'Grotte du jour',
    newHunt: 'Nouvelle chasse',
    sameCaves: 'Les mêmes grottes',
    reveal: 'Voir la solution',
    newExpedition: 'Nouvelle expédition',
    stone: 'Lancer une pierre',
    village: 'Le village',
    neither: 'Aucun',
    keepPack: labels.answers.keep,
    pass: labels.answers.pass,
    newMatch: 'Nouvelle partie',
    switchHunter: 'Changer de chasseur',
    standings: 'Qui gagne ?',
    newDungeon: 'Nouveau donjon',
    sameDungeon: 'Le même donjon',
    everyoneElse: 'Classement du jour',
    recap: "Où j'en suis",
    copyResult: 'Copier le résultat',
    erase: 'Effacer mes données',
    faster: 'Parler plus vite',
    slower: 'Parler moins vite',
    play: (game: GameName): string => names.games[game],
    huntIn: (system: CaveSystem): string => capital(names.systems[system]),
    moveTo: (cave: number): string => `Aller dans la grotte ${cave}`,
    aimAt: (cave: number): string => `Viser la grotte ${cave}`,
    shootInto: (cave: number): string => `Tirer dans la grotte ${cave}`,
    playAs: (hunter: Hunter): string => names.hunters[hunter],
    players: (players: number): string => `${players} joueurs`,
    helpOn: (hunter: Hunter): string => `Aider ${names.hunters[hunter]}`,
    helpOff: (hunter: Hunter): string => `Ne plus aider ${names.hunters[hunter]}`,
    throwInto: (cave: number): string => `Lancer la pierre dans la grotte ${cave}`,
    take: (gear: Gear): string => `Prendre la ${names.gear[gear]}`,
    setOut: (depth: number): string => `Partir du camp du niveau ${depth}`,
    go: (direction: Direction): string => `Aller ${toward(direction)}`,
    flee: (direction: Direction): string => `Fuir vers ${theWay(direction)}`,
    follow: (direction: Direction): string => `Suivre le passage vers ${theWay(direction)}`,
    aimTowards: (direction: Direction): string => `Viser ${toward(direction)}`,
    fireTowards: (direction: Direction): string => `Tirer ${toward(direction)}`,
    through: (caves: number): string => `Nombre de grottes : ${caves}`,
    fireAt: (distance: number): string => `Tirer à ${caveCount(distance)}`,
    goTo: (place: PlaceName): string => `Aller ${to(PLACES[place])}`,
    pickUp: (item: PickUp): string => ITEMS[item],
    makeDungeon: ({ rows, cols }: Settings): string => `Nouveau donjon, ${rows} sur ${cols}`,
    switched: (setting: string, on: boolean): string => `${setting} : ${on ? 'oui' : 'non'}`,
  },

  short: {
    hintedWin: 'compte à part',
    hintedDepth: '−1 ★',
    helped: 'Aider',
    more: 'Suite',
    marks: 'Repères',
    whole: 'Carte entière',
    follow: 'Suivre',
    pickUp: 'Prendre',
    gear: (gear: Gear): string => labels.answers[gear],
    replaces: (left: Gear): string => labels.replaces(left),
  },

  prompts: {
    closed: 'Le jeu est fermé.',
    typedCave: (digits: string): string => `Grotte ${digits} ? Appuyez sur Entrée.`,
    typedDistance: (digits: string): string => `Distance ${digits} ? Appuyez sur Entrée.`,
    pickUpWhat: 'Ramasser quoi ? T pour le trésor, W pour les flèches, E pour tout.',
    copied: 'Le résultat est copié.',
    notCopied: 'Le navigateur a refusé la copie. Sélectionnez le résultat, et copiez-le vous-même.',
  },

  refusals: {
    tooSoon: "Vous avez appuyé avant cette réponse : le coup n'a pas été joué.",
    closed: "Le jeu est fermé. Rouvrez-le d'abord.",
    over: "Rien à jouer pour l'instant. Répondez d'abord à la question.",
    unusedKey: "Cette touche ne sert à rien pour l'instant.",
    needsShift: (key: string): string =>
      `Vous perdriez votre partie. Pour confirmer, appuyez sur Maj et ${key}.`,
    alreadyPlaying: 'Vous y jouez déjà.',
    aimFirst: "Visez d'abord une grotte.",
    answerFirst: "Répondez d'abord à la question.",
    stepFirst: "On ne peut passer qu'après avoir avancé.",
    nothingToUndo: "Il n'y a rien à rembobiner.",
    nothingToRemove: "Il n'y a aucune grotte à retirer du trajet.",
    noStone: "Vous n'avez pas de pierre. On en trouve parfois à la fin d'un niveau.",
    notInTunnel: "Il n'y a pas de tunnel à suivre ici.",
    tooLong: (most: number): string => `Pas plus de ${most} caractères.`,
    stale: "La partie avait avancé, peut-être dans un autre onglet : le coup n'a pas été joué.",
    noLanguage: 'Impossible de charger cette langue. Rechargez la page une fois en ligne.',
    failed: (cause: string): string => `Le coup n'a pas été joué. ${cause}`,
  },

  troubles: {
    serverGone: 'Le serveur ne répond plus. Relancez « wumpus web », et la page se reconnectera.',
    storageFull:
      "Le stockage du navigateur est plein : la partie n'est pas sauvegardée. Libérez de la place, puis continuez.",
    storageSilent:
      "Le stockage du navigateur ne répond pas : la partie n'est pas sauvegardée. Rechargez la page.",
    storageBlocked:
      "Le navigateur interdit tout stockage : la partie n'est pas sauvegardée. Autorisez les données de site pour la garder.",
  },

  voice: {
    speak: 'Lire les réponses',
    microphone: 'Micro',
    listening: "À l'écoute…",
    privacy: 'Quand le micro est ouvert, votre navigateur peut envoyer le son à son éditeur.',
    cannotSpeak: 'Ce navigateur ne peut pas lire les réponses à voix haute.',
    cannotListen: 'Ce navigateur ne peut pas écouter : écrivez ou cliquez.',
    faults: {
      failed:
        "Le navigateur n'a pas pu lire la réponse, et la voix est coupée. Réactivez-la pour réessayer.",
      stalled:
        'La voix du navigateur ne répond plus, et elle est coupée. Réactivez-la pour réessayer.',
      'not-allowed': "Le navigateur n'a pas accès au micro. Autorisez-le, puis réessayez.",
      'no-microphone': 'Aucun micro trouvé. Branchez-en un, puis réessayez.',
      network: "Le navigateur n'a pas pu joindre son service vocal. Écrivez ou cliquez.",
      stopped: "Le navigateur n'écoute plus. Rouvrez le micro pour réessayer.",
      silence: "Après un long silence, le micro s'est coupé.",
      closed: 'Le jeu est fermé, et le micro est coupé. Rouvrez le jeu, puis le micro.',
    },
  },

  regions: {
    games: 'Jeux',
    map: 'Carte',
    here: 'Ici',
    player: 'Personnage',
    controls: 'Commandes',
    transcript: 'Dialogue',
    howToPlay: 'Comment jouer',
    details: 'À propos de cette partie',
    descent: 'La descente',
    scores: 'Scores',
  },
  you: 'Vous',
  village: (home: number): string =>
    `Le village, avec ${home} de ses dix biens retrouvés, et le Vieux Wumpus endormi dessous`,
  practice: 'Entraînement',
  camp: 'camp',
  depthName: (depth: number): string => capital(names.depth(depth)),
  gems: (gems: number): string => `${gems} ${gems < 2 ? 'gemme' : 'gemmes'}`,
  daily: (number: number, par: number | null): string =>
    `Wumpus, jour ${number}${par === null ? '' : `, objectif ${par}`}`,
  say: 'Dire',
  sayBox: 'Écrivez ce que vous diriez',
  sayExample: (game: GameName): string => `Essayez « ${TYPING_EXAMPLES[game]} »`,

  dungeonSummary: (settings: Settings): string[] => [
    `${settings.rows} × ${settings.cols}`,
    settings.wrapping ? 'bords reliés' : 'bords fermés',
    counted(settings.interconnectivity, 'raccourci'),
    counted(settings.otyughs, 'Otyugh'),
    counted(settings.pits, 'gouffre'),
    counted(settings.thieves, 'voleur'),
    counted(settings.beholders, 'Tyrannœil'),
    `trésors ${settings.treasure} %`,
    `flèches ${settings.arrows} %`,
  ],

  menu: {
    title: 'Menu',
    close: 'Fermer',
    preferences: 'Préférences',
    language: 'Langue',
    switchLanguage: 'Changer',
    sounds: 'Sons',
    brief: 'Réponses brèves',
    readBacks: 'Confirmer les longues marches et les tirs lointains',
    classic: 'Règles de 1973',
    autoPickUp: 'Tout ramasser en passant',
    hard: labels.icons.hard,
    systems: 'Chasser dans un autre réseau',
    dungeon: 'Le prochain donjon',
    presets: 'Modèles',
    sizes: SIZES,
    field: (name: NumericSetting): string =>
      isPercentage(name) ? `${names.settings[name]} %` : names.settings[name],
    wrapping: 'Bords reliés',
    makeDungeon: 'Créer ce donjon',
    data: 'Vos données',
  },

  saveFile: {
    export: 'Exporter la sauvegarde',
    import: 'Importer une sauvegarde',
    askReplace: (file: string): string =>
      `Remplacer vos parties et votre palmarès par ceux du fichier ${file} ?`,
    damaged: (file: string, fault: string): string =>
      `${file} n'est pas une sauvegarde valide, et rien n'a changé : ${fault}.`,
    brokenAt: (line: string, column: string): string =>
      `erreur à la ligne ${line}, colonne ${column}`,
    tooLarge: (most: number): string => `il dépasse ${most} octets`,
    notASave: 'il ne contient aucune partie',
    misspelt: (wrong: string, right: string): string => `${wrong} devrait être ${right}`,
    wrongPart: (part: string): string => `${part} est absent ou incorrect`,
    newer: (file: string): string =>
      `${file} vient d'une version plus récente du jeu : rien n'a changé.`,
    replace: 'Remplacer',
    keep: 'Garder les miens',
    nothingToExport: "Rien n'a encore été sauvegardé.",
    noStorage: "Le stockage du navigateur est inutilisable : rien n'a changé.",
  },

  guide: {
    keys: 'Touches',
    keyList: (game: GameName): KeyList => [...GAME_KEYS[game], ...COMMON_KEYS],
    keyCaps: {
      Escape: 'Échap',
      Backspace: 'Retour',
      Enter: 'Entrée',
      Shift: 'Maj',
      Control: 'Ctrl',
    },
    useKeys: 'Utiliser ces touches',
    legend: 'Sur la carte',
  },

  inspector: {
    title: 'Requête et réponse en JSON',
    spoilers: '(dévoile la solution)',
    turn: 'Tour',
    request: 'Requête',
    response: 'Réponse',
    gone: "Le JSON de ce tour n'est plus conservé.",
  },
};
