import type { Landmark } from '../../games/landmarks';
import type { Icon } from '../../screen/artwork';
import type {
  Cell,
  ExpeditionPanel,
  LabyrinthCell,
  LabyrinthPanel,
  WumpusPanel,
} from '../../screen/picture';
import type { Labels } from '../labels';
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
};

const COUNTED: Partial<Record<Icon, { one: string; many: string }>> = {
  arrow: { one: 'flèche', many: 'flèches' },
  torch: { one: 'torche', many: 'torches' },
  star: { one: 'étoile', many: 'étoiles' },
  ...names.gems,
};

const DEFEATS = { eaten: 'Miam !', fell: 'Chute fatale !', 'out-of-arrows': 'Carquois vide' };

const WUMPUS_ENDINGS: Readonly<Record<NonNullable<WumpusPanel['outcome']>, string>> = {
  ...DEFEATS,
  won: "Vous l'avez eu !",
  'shot-self': 'Dans le dos !',
};

const LABYRINTH_ENDINGS: Readonly<Record<NonNullable<LabyrinthPanel['outcome']>, string>> = {
  ...DEFEATS,
  won: "À l'air libre !",
  slain: 'Combat perdu !',
};

const EXPEDITION_ENDINGS: Readonly<Record<NonNullable<ExpeditionPanel['outcome']>, string>> = {
  ...DEFEATS,
  cleared: 'Niveau réussi !',
};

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

function describe(cell: Cell): string {
  const name =
    cell.kind === 'numbered'
      ? `Grotte ${cell.id}`
      : `${placeName(PLACES[cell.kind], cell.landmark)}, ligne ${cell.row}, colonne ${cell.col}`;
  const status = { here: 'vous êtes ici', visited: 'lieu visité', seen: 'à explorer' }[cell.status];
  const marks = cell.marks.filter((mark) => mark !== 'player').map((mark) => ` ${ICONS[mark]}.`);
  const ways = cell.exits.map((exit) => (typeof exit === 'number' ? exit : names.directions[exit]));
  const exits = ways.length > 0 ? ` Issues connues : ${ways.join(', ')}.` : '';
  return `${name}, ${status}.${marks.join('')}${exits}`;
}

export const labels: Labels = {
  title: ({ game }) => names.games[game],
  icons: ICONS,
  landmarks: LANDMARKS,
  several(icon, count) {
    const noun = COUNTED[icon];
    return `${count} ${noun ? plural(count, noun.one, noun.many) : ICONS[icon]}`;
  },
  headline(panel) {
    switch (panel.game) {
      case 'wumpus':
        return panel.outcome === null ? `Grotte ${panel.cave}` : WUMPUS_ENDINGS[panel.outcome];
      case 'expedition':
        return panel.outcome === null ? `Grotte ${panel.cave}` : EXPEDITION_ENDINGS[panel.outcome];
      case 'labyrinth':
        if (panel.outcome !== null) return LABYRINTH_ENDINGS[panel.outcome];
        if (panel.beholderHealth !== null) return 'Combat !';
        return placeName(PLACES[panel.place], panel.landmark);
    }
  },
  whereabouts(panel) {
    switch (panel.game) {
      case 'wumpus':
        return `Le ${names.systems[panel.system]}`;
      case 'expedition':
        return `Niveau ${panel.depth}, ${names.depth(panel.depth)}`;
      case 'labyrinth':
        return `Ligne ${panel.row}, colonne ${panel.col}`;
    }
  },
  key: { safe: 'grottes sûres', suspect: 'grottes risquées' },
  nothingHere: 'Tout est calme',
  health: (health) => `Santé ${health}`,
  beholderHealth: (health) => `Tyrannœil : santé ${health}`,
  par: (explored, par) => `Visites ${explored}, objectif ${par}`,
  score: (score) => `Butin : ${score}`,
  answers: {
    yes: 'Oui',
    no: 'Non',
    cancel: 'Annuler',
    aim: 'Tirer',
    throw: 'Lancer',
    arrow: 'Flèche',
    stone: 'Pierre',
    rope: 'Corde',
    torch: 'Torche',
  },
  press: (press) =>
    press.kind === 'move'
      ? `Aller dans la grotte ${press.cave}`
      : `Aller ${toward(press.direction)}`,
  cell: describe,
};
