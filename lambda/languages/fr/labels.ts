import type { Landmark } from '../../games/landmarks';
import type { Icon } from '../../screen/artwork';
import type { LabyrinthCell, Search } from '../../screen/picture';
import { labelsFrom, thingLabels } from '../labels';
import { capital } from '../text';
import { toward } from './labyrinth/words';
import { names } from './names';
import { plural } from './words';

const ICONS: Readonly<Record<Icon, string>> = {
  player: 'Vous',
  skull: 'Vos restes',
  wumpus: 'Le Wumpus',
  'dead-wumpus': 'Le Wumpus, abattu',
  pit: 'Un gouffre',
  bats: 'Des chauves-souris',
  squeak: 'Chauves-souris proches',
  smell: 'Odeur de Wumpus',
  'strong-smell': 'Odeur forte',
  'faint-smell': 'Odeur légère',
  'old-smell': 'Odeur ancienne',
  draft: "Courant d'air",
  arrow: 'Une flèche',
  ruby: 'Un rubis',
  sapphire: 'Un saphir',
  diamond: 'Un diamant',
  otyugh: 'Un Otyugh',
  'injured-otyugh': 'Un Otyugh blessé',
  'dead-otyugh': 'Un Otyugh mort',
  thief: 'Un voleur',
  beholder: 'Le Tyrannœil',
  growl: 'Tyrannœil proche',
  heart: 'Santé',
  start: 'Le départ',
  goal: 'La sortie',
  waterfall: 'Une cascade',
  torch: 'Une torche',
  'spent-torch': 'Une torche éteinte',
  rope: 'Une corde',
  stone: 'Une pierre',
  star: 'Une étoile',
  'lost-star': 'Une étoile manquée',
  safe: 'Sûre',
  suspect: 'Suspecte',
  'thing-heard': 'Butin volé tout près',
  hard: 'La descente difficile',
  miss: 'Un tir manqué',
  ...thingLabels(names),
  ...names.hunters,
};

const SEARCHES: Readonly<Record<Search['status'], string>> = {
  sought: 'à retrouver',
  heard: 'tout près',
  rescued: "à l'abri !",
  left: 'reste en bas',
};

const COUNTED: Partial<Record<Icon, { one: string; many: string }>> = {
  arrow: { one: 'flèche', many: 'flèches' },
  torch: { one: 'torche', many: 'torches' },
  star: { one: 'étoile', many: 'étoiles' },
  spoon: { one: 'cuillère', many: 'cuillères' },
  ...names.gems,
};

const DEFEATS = { eaten: 'Miam !', fell: 'Chute fatale !', 'out-of-arrows': 'Carquois vide' };

const PLACES: Readonly<Record<LabyrinthCell['kind'], string>> = {
  cave: 'Grotte',
  tunnel: 'Tunnel',
  unknown: 'Lieu inconnu',
  edge: "Passage vers l'autre bord",
};

const LANDMARKS = {
  ...Object.fromEntries(
    Object.entries(names.landmarks).map(([landmark, name]) => [
      landmark,
      name.replace(/^(le |la |l')/, ''),
    ]),
  ),
  ballroom: 'Bal',
} as Record<Landmark, string>;

const placeName = (kind: string, landmark: Landmark | null): string =>
  landmark === null ? kind : capital(names.landmarks[landmark]);

export const labels = labelsFrom({
  games: names.games,
  icons: ICONS,
  landmarks: LANDMARKS,
  several(icon, count) {
    const noun = COUNTED[icon];
    return `${count} ${noun ? plural(count, noun.one, noun.many) : ICONS[icon]}`;
  },
  key: { safe: 'grottes sûres', suspect: 'grottes risquées' },
  nothingHere: 'Tout est calme',
  health: (health) => `Santé ${health}`,
  beholderHealth: (health) => `Tyrannœil : santé ${health}`,
  search: ({ thing, status }) => `${ICONS[thing]} : ${SEARCHES[status]}`,
  secondStar: (isClean) => (isClean ? 'Sans aide ni hasard' : 'Deuxième étoile perdue'),
  claims: (isOdd, above) =>
    `Sa grotte est ${isOdd ? 'impaire' : 'paire'} ou au-dessus de ${above}, mais pas les deux`,
  calls: (above, below) =>
    `Sa grotte est ${[above && `au-dessus de ${above}`, below && `en dessous de ${below}`].filter(Boolean).join(' et ')}`,
  replaces: (left) => `contre la ${left === 'arrow' ? 'flèche' : names.gear[left]}`,
  score: (score) => `Butin : ${score}`,
  answers: {
    yes: 'Oui',
    no: 'Non',
    cancel: 'Annuler',
    undo: 'Rembobiner',
    explore: 'Explorer',
    keep: 'Tout garder',
    aim: 'Tirer',
    pass: 'Passer',
    throw: 'Lancer',
    arrow: 'Flèche',
    stone: 'Pierre',
    rope: 'Corde',
    torch: 'Torche',
  },
  moveTo: (cave) => `Aller dans la grotte ${cave}`,
  go: (direction) => `Aller ${toward(direction)}`,

  cave: (cave) => `Grotte ${cave}`,
  place: (kind, landmark) => placeName(PLACES[kind], landmark),
  combat: 'Combat !',
  endings: {
    wumpus: { ...DEFEATS, won: "Vous l'avez eu !", 'shot-self': 'Dans le dos !' },
    labyrinth: { ...DEFEATS, won: "À l'air libre !", slain: 'Combat perdu !' },
    expedition: { ...DEFEATS, cleared: 'Niveau réussi !' },
  },
  system: (system) => `Le ${names.systems[system]}`,
  depth: (depth) => `Niveau ${depth}, ${names.depth(depth)}`,
  gridPlace: (row, col) => `Ligne ${row}, colonne ${col}`,

  round: (round, rounds) => `Manche ${round} sur ${rounds}`,
  turnOf: (hunter) => `À ${names.hunters[hunter]}`,
  winner: (hunter) => `${names.hunters[hunter]} gagne !`,
  theEnd: 'Fin',
  tie: 'Égalité !',
  helped: 'avec aide',

  gridCell: ({ kind, landmark, row, col }) =>
    `${placeName(PLACES[kind], landmark)}, ligne ${row}, colonne ${col}`,
  statuses: { here: 'vous êtes ici', visited: 'lieu visité', seen: 'à explorer' },
  directions: names.directions,
  knownExits: (exits) => `Issues connues : ${exits}.`,
});
