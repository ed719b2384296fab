import type { LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { Advice } from '../../../games/labyrinth/coach/coach';
import type { Source } from '../../../games/labyrinth/coach/notebook';
import type { Bearing, Directions } from '../../../games/labyrinth/coach/places';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital, vary } from '../../text';
import { and, caveCount, count, inOrder, of, or, to } from '../words';
import { landmarkName, theWay, things, toward } from './words';

/** Nobody remembers a longer list of directions. */
const MOST_STEPS_TOLD = 2;
const MOST_LANDMARKS_TOLD = 4;

function placed({ from, where }: Bearing): string {
  const name = from === 'start' ? 'le départ' : landmarkName(from);
  if (where === 'at') return to(name);
  return `${where === 'near' ? 'près' : toward(where)} ${of(name)}`;
}

/** "À l'est", "à 2 pas vers l'ouest", or "à l'est du Puits, à 6 pas, en partant vers le nord". */
function where({ route, bearing }: Directions): string {
  const [first] = route;
  if (first === undefined) return 'ici même';
  if (route.length === 1) return toward(first);
  const isShort = route.length <= MOST_STEPS_TOLD;
  const way = isShort
    ? `en allant ${inOrder(route.map(toward))}`
    : `en partant vers ${theWay(first)}`;
  const isStraight = route.every((step) => step === first);
  const steps = isStraight
    ? `à ${route.length} pas vers ${theWay(first)}`
    : `à ${route.length} pas, ${way}`;
  return bearing === null || (isShort && bearing.where !== 'at')
    ? steps
    : `${placed(bearing)}, ${steps}`;
}

function sourceOf(what: string, sources: readonly Source[]): string {
  const certain = sources.filter((source) => source.certain);
  const told = certain.length > 0 ? certain.slice(0, 1) : sources;
  const directions = or([...new Set(told.map(({ direction }) => of(theWay(direction))))]);
  return `${what} ${certain.length > 0 ? 'vient' : 'peut venir'} ${directions}.`;
}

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

function reasons(advice: Advice): [string, ...string[]] {
  const way = 'direction' in advice.command ? theWay(advice.command.direction) : '';
  const place = 'route' in advice ? where(advice) : '';
  switch (advice.reason) {
    case 'fight':
      return [
        'Fuir coûte aussi une morsure : mieux vaut vous battre.',
        'Il mord même si vous fuyez, alors autant rendre les coups.',
      ];
    case 'flee':
      return ["Vous ne le tuerez pas d'un seul coup : mieux vaut fuir."];
    case 'pick-up':
      return [
        'Il y a ici de quoi remplir vos poches.',
        'Ce serait dommage de laisser ça par terre.',
      ];
    case 'finish-off':
      return [
        "Cet Otyugh est blessé : une flèche de plus l'achèvera.",
        'Finissez le travail : une flèche suffira.',
      ];
    case 'certain-otyugh':
      return [
        `L'odeur ne peut venir que ${of(way)}.`,
        `Vos indices sont formels : il y a un Otyugh ${to(way)}.`,
      ];
    case 'likely-otyugh':
      return [`L'odeur vient sans doute ${of(way)}.`, `Je parierais sur un Otyugh ${to(way)}.`];
    case 'possible-otyugh':
      return [
        `Il y a peut-être un Otyugh ${to(way)}. Posez-lui la question avec une flèche.`,
        `Un Otyugh pourrait se cacher ${to(way)}. Mieux vaut envoyer une flèche en éclaireuse.`,
      ];
    case 'explore':
      return [
        `Il y a un endroit sûr à découvrir ${place}.`,
        `D'après vos indices, la voie est libre ${place}.`,
        `Essayez un endroit sûr et inexploré, ${place}.`,
      ];
    case 'approach':
      return [
        `Il y a un bon poste de tir ${place}.`,
        `Vous pourriez viser un Otyugh. Le bon endroit est ${place}.`,
      ];
    case 'fetch-arrows':
      return [`Il vous faut des flèches, et vous en avez laissé ${place}.`];
    case 'reach-end':
      return [`Vous avez vu la sortie. Elle est ${place}.`];
    case 'doomed':
      return [
        "Tous les chemins mènent à une mort certaine, et il n'y a plus de flèches à trouver.",
      ];
    case 'risk-pit':
      return [`Plus rien n'est sûr. Le meilleur pari, au risque d'un gouffre, est ${place}.`];
    case 'risk-otyugh':
      return [`Plus rien n'est sûr. Le meilleur pari, au risque d'un Otyugh, est ${place}.`];
  }
}

export const labyrinthCoach = {
  smellFrom: (sources): Wording => sourceOf("L'odeur", sources),
  draftFrom: (sources): Wording => sourceOf("Le courant d'air", sources),
  smellStrongest: (place): Wording => `L'odeur la plus forte est ${where(place)}.`,
  nearestUnexplored: (exit): Wording => {
    if (exit === null) return "D'ici, il n'y a plus rien à explorer.";
    if (exit.suspected === null)
      return `Le plus proche endroit sûr à découvrir est ${where(exit)}.`;
    return `Le meilleur endroit à découvrir est ${where(exit)}. Il peut cacher ${DANGERS[exit.suspected]}.`;
  },
  beholderCaveat: (): Wording => 'Gare au Tyrannœil : il peut surgir de tous les côtés.',
  progress: (visited, locations, kills): Wording =>
    `Vous avez vu ${count(visited, 'lieu', 'lieux')} sur ${locations}, ${kills === 0 ? "sans tuer d'Otyugh" : `et tué ${count(kills, 'Otyugh')}`}.`,
  itemsLeft: (items): Wording =>
    items.route.length === 0
      ? `Ici, vous pouvez ramasser ${things(items)}.`
      : `Vous avez laissé ${things(items)} ${where(items)}.`,
  knownDanger: (kind, danger): Wording =>
    `${capital(DANGERS[kind])} se trouve ${danger.certain ? '' : 'peut-être '}${where(danger)}.`,
  noSignOf: (sought): Wording => NO_SIGN[sought],
  noBatsHere: (): Wording => "Il n'y a pas de chauves-souris dans le labyrinthe.",
  wayOutIs: (place): Wording =>
    place
      ? `La sortie est ${where(place)}.`
      : "Vous n'avez pas trouvé la sortie. Elle est dans la grotte d'un Otyugh.",
  landmarksFound: (landmarks): Wording => {
    const told = landmarks.slice(0, MOST_LANDMARKS_TOLD).map(landmarkName);
    const others = landmarks.length - told.length;
    const list = and([
      ...told,
      ...(others > 0 ? [count(others, 'autre lieu', 'autres lieux')] : []),
    ]);
    return `Vous savez rejoindre ${list}. Pour y aller, dites « emmène-moi ${to(told[0] ?? '')} ».`;
  },

  whyInDungeon: (advice, variety): Wording => vary(variety, ...reasons(advice)),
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
