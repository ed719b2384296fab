import type { LabyrinthMessages, PlaceFacts } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import type { Warning } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { and, count, of, or, to } from '../words';
import { landmarkName, theWay, things, toward } from './words';

/** A few words, and none that could be taken for a warning. */
const COLOUR: Readonly<Record<Landmark, string>> = {
  well: "où la vérité n'est plus",
  chapel: 'où les saints font la sieste',
  forge: 'où personne ne devient forgeron',
  library: 'où manque chaque dernière page',
  garden: 'où les champignons poussent en rangs',
  throne: 'dont le coussin est encore tiède',
  kitchen: 'où les carottes sont cuites',
  gallery: 'où les portraits boudent',
  organ: 'où sèche une lessive',
  mirror: 'qui réfléchit avant de répondre',
  market: "où l'on ne vend que des salades",
  ballroom: 'où le lustre valse encore',
};

const WARNINGS: Readonly<Record<Warning, Record<'brief' | 'plain' | 'explained', string>>> = {
  'strong-smell': {
    brief: 'Odeur forte.',
    plain: 'Une odeur forte.',
    explained: 'Une odeur forte : un Otyugh juste à côté, ou plusieurs aux environs.',
  },
  'faint-smell': {
    brief: 'Odeur légère.',
    plain: 'Une odeur légère.',
    explained: "Une odeur légère : un Otyugh est à deux déplacements d'ici.",
  },
  draft: {
    brief: "Courant d'air.",
    plain: "Un courant d'air.",
    explained: "Un courant d'air : un gouffre est juste à côté.",
  },
  beholder: {
    brief: 'Tyrannœil proche.',
    plain: 'Vous entendez le Tyrannœil.',
    explained: 'Vous entendez le Tyrannœil, qui rôde juste à côté.',
  },
};

const KINDS: Readonly<Record<PlaceFacts['kind'], { bare: string; one: string }>> = {
  cave: { bare: 'grotte', one: 'une grotte' },
  'dead-end': { bare: 'cul-de-sac', one: 'un cul-de-sac' },
  tunnel: { bare: 'tunnel', one: 'un tunnel' },
};

const inColour = (landmark: Landmark, colour: boolean): string =>
  colour ? `${landmarkName(landmark)}, ${COLOUR[landmark]}` : landmarkName(landmark);

const all = (exits: readonly Direction[]): string => and(exits.map(theWay));
const listed = (exits: readonly Direction[]): string => exits.map(theWay).join(', ');

export const labyrinthPlaces = {
  inPlace: ({ kind, landmark, isStart }, manner, colour): Wording => {
    const name = landmark ? inColour(landmark, colour) : isStart ? 'le départ' : null;
    const { bare, one } = KINDS[kind];
    switch (manner) {
      case 'brief':
        return `${capital(name ?? bare)}.`;
      case 'look':
        return `Vous êtes ${name ? to(name) : `dans ${one}`}.`;
      case 'walk':
        return `Vous arrivez ${name ? to(name) : `dans ${one}`}.`;
      case 'step':
        return name === null || colour ? `${capital(name ?? one)}.` : `Revoici ${name}.`;
    }
  },
  throughTunnel: ({ onward, isStraight, isFresh }, brief): Wording => {
    if (brief) return `Tunnel${isFresh ? '' : ' connu'}, ${toward(onward)}.`;
    return `${isFresh ? 'Le tunnel' : 'Ce tunnel familier'} ${isStraight ? 'continue' : 'tourne'} ${toward(onward)}.`;
  },
  warning: (warning, manner): Wording => WARNINGS[warning][manner],
  youSee: (items, brief): Wording =>
    brief ? `${capital(things(items))}.` : `Vous voyez ${things(items)}.`,
  waysOn: ({ fresh, explored, back }, brief, variety): Wording => {
    const untried = vary(
      variety,
      `${agree(fresh, 'Nouveau passage', 'Nouveaux passages')} ${and(fresh.map(toward))}.`,
      `À explorer : ${all(fresh)}.`,
      `Du nouveau ${and(fresh.map(toward))}.`,
    );
    return [
      fresh.length > 0 && (brief ? `${capital(listed(fresh))}.` : untried),
      explored.length > 0 &&
        (brief ? `Déjà vu : ${listed(explored)}.` : `Vous connaissez ${all(explored)}.`),
      back !== null && `Vous venez ${of(theWay(back))}.`,
    ].filter((sentence) => sentence !== false);
  },
  onlyWayBack: (exit, brief): Wording =>
    brief ? `Retour : ${theWay(exit)}.` : `Retour par ${theWay(exit)}.`,
  exits: (exits, brief): Wording =>
    brief
      ? `${agree(exits, 'Issue', 'Issues')} : ${listed(exits)}.`
      : `Vous pouvez aller ${or(exits.map(toward))}.`,

  walkedOn: (way, finds, brief): Wording => {
    const [verb, length] =
      typeof way === 'number' ? ['faites', count(way, 'pas', 'pas')] : ['allez', toward(way)];
    const found = things(finds);
    return brief
      ? `${capital(length)}.${found && ` Vous prenez ${found}.`}`
      : `Vous ${verb} ${length}${found && `, en ramassant ${found}`}.`;
  },
  passedLandmarks: (landmarks, colour): Wording =>
    `Vous passez par ${and(landmarks.map((landmark) => inColour(landmark, colour)))}.`,
  nothingSafeLeft: (): Wording => 'Il ne reste rien à explorer sans risque.',
  afterExploring: (movesToSmell, arrows): Wording => {
    if (movesToSmell === null || arrows === 0)
      return 'Choisissez vous-même un chemin, ou demandez « un conseil ».';
    return movesToSmell === 0
      ? "C'est peut-être le moment de « tirer », ou de demander « un conseil »."
      : "Dites « retourne à l'odeur », ou demandez « un conseil ».";
  },
  backAtSmell: (): Wording => "Rien d'autre n'est sûr : vous rebroussez chemin.",
  pastThief: (): Wording => 'Le chemin passe devant un voleur.',
  stoppedToRest: (): Wording => 'Vous reprenez votre souffle.',
  stoppedByWall: (): Wording => 'Le pas suivant donne dans un mur.',
  stoppedByRisk: (): Wording => 'Vous vous arrêtez : le pas suivant peut être mortel.',
  noWayTo: (place, isFound): Wording => {
    switch (place) {
      case 'smell':
        return 'Vous ne connaissez aucune odeur vers laquelle retourner.';
      case 'draft':
        return "Vous ne connaissez aucun courant d'air vers lequel retourner.";
      case 'start':
        return 'Vous ne connaissez aucun chemin sûr vers le départ.';
      case 'way-out':
        return "Vous n'avez pas encore de chemin sûr vers la sortie. Un Otyugh la garde.";
      default:
        return isFound
          ? `Vous ne connaissez aucun chemin sûr vers ${landmarkName(place)}.`
          : `Vous n'avez pas trouvé ${landmarkName(place)}.`;
    }
  },
  alreadyThere: (): Wording => 'Vous y êtes déjà.',

  howToPickUp: (): Wording => 'Pour prendre un objet, dites « ramasse ».',
  howToAutoPickUp: (): Wording =>
    'Pour économiser votre salive, dites « ramasse tout en passant ».',
  howToExplore: (): Wording => "Pour avancer jusqu'à trouver quelque chose, dites « explore ».",
  howToReturn: (landmark): Wording =>
    `Pour revenir ici, dites « emmène-moi ${to(landmarkName(landmark))} ».`,
} satisfies SomeOf<LabyrinthMessages>;
