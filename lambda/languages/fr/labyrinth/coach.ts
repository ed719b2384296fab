import type { LabyrinthMessages, Way } from '../../../dialog/labyrinth/messages';
import type { ShootingReason, WalkingReason } from '../../../games/labyrinth/coach/coach';
import type { Bearing } from '../../../games/labyrinth/coach/places';
import type { Direction } from '../../../games/labyrinth/grid';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital, vary } from '../../text';
import type { Variants } from '../../text';
import { and, caveCount, count, inOrder, of, or, to } from '../words';
import { landmarkName, theWay, things, toward } from './words';

function placed({ from, where }: Bearing): string {
  const name = from === 'start' ? 'le départ' : landmarkName(from);
  if (where === 'at') return to(name);
  return `${where === 'near' ? 'près' : toward(where)} ${of(name)}`;
}

/** "À l'est", "à 2 pas vers l'ouest", or "à l'est du Puits, à 6 pas, en partant vers le nord". */
function where(way: Way): string {
  if (way.kind === 'here') return 'ici même';
  if (way.kind === 'next-door') return toward(way.first);
  const { kind, first, steps, bearing } = way;
  const moves = {
    straight: `pas vers ${theWay(first)}`,
    short: `pas, en allant ${inOrder(steps.map(toward))}`,
    long: `pas, en partant vers ${theWay(first)}`,
  }[kind];
  return `${bearing ? `${placed(bearing)}, ` : ''}à ${steps.length} ${moves}`;
}

const comesFrom = (directions: readonly Direction[], isCertain: boolean): string =>
  `${isCertain ? 'vient' : 'peut venir'} ${or(directions.map((direction) => of(theWay(direction))))}`;

const DANGERS: Readonly<Record<'otyugh' | 'pit', string>> = {
  otyugh: 'un Otyugh',
  pit: 'un gouffre',
};

const NO_SIGN = {
  otyugh: 'Aucune odeur pour vous guider. Continuez à explorer.',
  pit: "Aucun courant d'air jusqu'ici, donc aucun gouffre connu.",
  treasure:
    "Vous n'avez laissé aucun trésor. On en trouve dans les grottes, jamais dans les tunnels.",
} as const;

const WHY_ACT: Readonly<Record<'fight' | 'flee' | 'pick-up', Variants>> = {
  fight: [
    'Fuir coûte aussi une morsure : mieux vaut vous battre.',
    'Il mord même si vous fuyez, alors autant rendre les coups.',
  ],
  flee: ["Vous ne le tuerez pas d'un seul coup : mieux vaut fuir."],
  'pick-up': [
    'Il y a ici de quoi remplir vos poches.',
    'Ce serait dommage de laisser ça par terre.',
  ],
};

const WHY_SHOOT: Readonly<Record<ShootingReason, (way: string) => Variants>> = {
  'finish-off': () => [
    "Cet Otyugh est blessé : une flèche de plus l'achèvera.",
    'Finissez le travail : une flèche suffira.',
  ],
  'certain-otyugh': (way) => [
    `L'odeur ne peut venir que ${of(way)}.`,
    `Vos indices sont formels : il y a un Otyugh ${to(way)}.`,
  ],
  'likely-otyugh': (way) => [
    `L'odeur vient sans doute ${of(way)}.`,
    `Je parierais sur un Otyugh ${to(way)}.`,
  ],
  'possible-otyugh': (way) => [
    `Il y a peut-être un Otyugh ${to(way)}. Posez-lui la question avec une flèche.`,
    `Un Otyugh pourrait se cacher ${to(way)}. Mieux vaut envoyer une flèche en éclaireuse.`,
  ],
};

const WHY_WALK: Readonly<Record<WalkingReason, (place: string) => Variants>> = {
  explore: (place) => [
    `Il y a un endroit sûr à découvrir ${place}.`,
    `D'après vos indices, la voie est libre ${place}.`,
    `Essayez un endroit sûr et inexploré, ${place}.`,
  ],
  approach: (place) => [
    `Il y a un bon poste de tir ${place}.`,
    `Vous pourriez viser un Otyugh. Le bon endroit est ${place}.`,
  ],
  'fetch-arrows': (place) => [`Il vous faut des flèches, et vous en avez laissé ${place}.`],
  'reach-end': (place) => [`Vous avez vu la sortie. Elle est ${place}.`],
  doomed: () => [
    "Tous les chemins mènent à une mort certaine, et il n'y a plus de flèches à trouver.",
  ],
  'risk-pit': (place) => [
    `Plus rien n'est sûr. Le meilleur pari, au risque d'un gouffre, est ${place}.`,
  ],
  'risk-otyugh': (place) => [
    `Plus rien n'est sûr. Le meilleur pari, au risque d'un Otyugh, est ${place}.`,
  ],
};

export const labyrinthCoach = {
  smellFrom: (directions, isCertain): Wording => `L'odeur ${comesFrom(directions, isCertain)}.`,
  draftFrom: (directions, isCertain): Wording =>
    `Le courant d'air ${comesFrom(directions, isCertain)}.`,
  smellStrongest: (place): Wording => `L'odeur la plus forte est ${where(place)}.`,
  nearestUnexplored: (way, suspected): Wording =>
    suspected === null
      ? `L'endroit sûr et inexploré le plus proche est ${where(way)}.`
      : `Le meilleur endroit à découvrir est ${where(way)}. Il peut cacher ${DANGERS[suspected]}.`,
  nothingToExplore: (): Wording => "D'ici, il n'y a plus rien à explorer.",
  beholderCaveat: (): Wording => 'Gare au Tyrannœil : il peut surgir de tous les côtés.',
  progress: (visited, locations, kills): Wording =>
    `Vous avez vu ${count(visited, 'lieu', 'lieux')} sur ${locations}, ${kills === 0 ? "sans tuer d'Otyugh" : `et tué ${count(kills, 'Otyugh')}`}.`,
  itemsLeft: (items, way): Wording =>
    way.kind === 'here'
      ? `Ici, vous pouvez ramasser ${things(items)}.`
      : `Vous avez laissé ${things(items)} ${where(way)}.`,
  knownDanger: (kind, isCertain, way): Wording =>
    `${capital(DANGERS[kind])} se trouve ${isCertain ? '' : 'peut-être '}${where(way)}.`,
  noSignOf: (sought): Wording => NO_SIGN[sought],
  noBatsHere: (): Wording => "Il n'y a pas de chauves-souris dans le labyrinthe.",
  wayOutIs: (place): Wording =>
    place
      ? `La sortie est ${where(place)}.`
      : "Vous n'avez pas trouvé la sortie. Elle est dans la grotte d'un Otyugh.",
  landmarksFound: (landmarks, others): Wording => {
    const told = landmarks.map(landmarkName);
    const list = and([
      ...told,
      ...(others > 0 ? [count(others, 'autre lieu', 'autres lieux')] : []),
    ]);
    return `Vous savez rejoindre ${list}. Pour y aller, dites « emmène-moi ${to(told[0] ?? '')} ».`;
  },

  whyAct: (reason, variety): Wording => vary(variety, ...WHY_ACT[reason]),
  whyShoot: (reason, direction, variety): Wording =>
    vary(variety, ...WHY_SHOOT[reason](theWay(direction))),
  whyWalk: (reason, way, variety): Wording => vary(variety, ...WHY_WALK[reason](where(way))),
  askCommand: (command): Wording => {
    switch (command.kind) {
      case 'fight':
        return 'Vous frappez ?';
      case 'pick-up':
        return 'On ramasse tout ?';
      case 'shoot':
        return `Vous tirez ${toward(command.direction)}, à ${caveCount(command.distance)} ?`;
      case 'flee':
        return `Vous fuyez vers ${theWay(command.direction)} ?`;
      case 'move':
        return `On va ${toward(command.direction)} ?`;
    }
  },
  askGoThere: (): Wording => 'On y va ?',
} satisfies SomeOf<LabyrinthMessages>;
