import type { Haul, LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { ShotResult } from '../../../games/labyrinth/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
import { and, arrowCount, count, countFeminine, inOrder, or } from '../words';
import { labyrinthCoach } from './coach';
import { labyrinthMap } from './map';
import { labyrinthPlaces } from './places';
import { TOPICS } from './rules';
import { labyrinthSettings } from './settings';
import { distanceWords, gemCount, gems, points, theWay, things, toward } from './words';

interface ShotWords {
  readonly plain: string;
  readonly colour: [string, ...string[]];
}

const SHOTS: Readonly<Record<ShotResult, ShotWords>> = {
  missed: {
    plain: 'Raté.',
    colour: ['La flèche ricoche sur la pierre.', 'En plein dans le vide.', "Le mur s'en remettra."],
  },
  injured: {
    plain: "Touché ! L'Otyugh est blessé.",
    colour: ["Une flèche de plus l'achèvera."],
  },
  killed: {
    plain: "Touché ! L'Otyugh est mort.",
    colour: ['Ni fleurs ni couronnes.', 'Il retombe comme un soufflé.', 'Il le prend assez mal.'],
  },
};

const CARRIED_OUT: Readonly<Record<Haul['share'], (haul: Haul) => string>> = {
  'no-treasure': () => 'les poches vides',
  none: ({ total }) => `les poches vides. Il y avait pour ${points(total)} de trésors`,
  some: ({ carried, total }) => `avec un butin qui vaut ${points(carried)} sur ${total}`,
  all: ({ carried }) => `avec toutes les gemmes, soit ${points(carried)}`,
};

export const labyrinth: Catalogue<LabyrinthMessages> = {
  ...labyrinthCoach,
  ...labyrinthMap,
  ...labyrinthPlaces,
  ...labyrinthSettings,
  rules: (topic): Wording => TOPICS[topic],

  welcomeToLabyrinth: (): Wording =>
    "Bienvenue dans le Labyrinthe éternel. Amassez des trésors, et trouvez la sortie. Un monstre la garde : l'Otyugh. Il faut 2 flèches pour en tuer un, et vous en avez 3.",
  firstDungeonSteps: (): Wording =>
    "Dites une direction, « tire », ou « explore » pour avancer jusqu'à trouver quelque chose.",
  newDungeon: (variety): Wording =>
    vary(
      variety,
      "Un nouveau donjon s'ouvre autour de vous.",
      'Les murs grincent, et changent de place.',
    ),
  sameDungeon: (): Wording =>
    "Le même donjon, depuis le début. Cette fois, c'est pour l'entraînement.",
  welcomeBackToLabyrinth: (): Wording => 'Vous revoilà dans le labyrinthe.',
  backToLabyrinth: (): Wording => 'Retour au labyrinthe.',

  aimExits: (exits): Wording => `Vous pouvez tirer ${or(exits.map(toward))}.`,
  describePlayer: (health, arrows, held, worth): Wording => {
    const purse =
      held.length > 0
        ? `Vous portez ${and(gems(held))}, soit ${points(worth)}.`
        : 'Vous ne portez aucun trésor.';
    return `Vous avez ${points(health)} de vie${arrows === 0 ? ', mais aucune flèche' : ` et ${arrowCount(arrows)}`}. ${purse}`;
  },

  askWhichWay: (): Wording => 'Par où ?',
  askShootWhichWay: (): Wording => 'Tirer de quel côté ?',
  askHowFar: (direction): Wording => `À combien de grottes vers ${theWay(direction)}, de 1 à 5 ?`,
  askFightOrFlee: (): Wording => 'Attaquer, ou fuir ?',
  askFleeWhichWay: (): Wording => 'Fuir de quel côté ?',
  askSameDungeon: (): Wording => 'On retente le même donjon ?',
  askNewDungeon: (): Wording => 'Un nouveau donjon ?',
  dungeonWasLost: (): Wording => 'Votre dernier donjon vous a été fatal.',
  helpedByTakeBack: (): Wording =>
    'Vous avez eu un aperçu : ce butin ne pourra pas être votre record.',
  askAbandonDungeon: (): Wording => 'Abandonner le donjon en cours, et repartir de zéro ?',
  askSteps: (steps): Wording => `On va ${inOrder(steps.map(toward))} ?`,
  askGoOn: (): Wording => 'On continue quand même ?',

  dungeonOptions: (): Wording => 'Dites une direction, « explore », « tire » ou « aide ».',
  exampleDirection: (exit): Wording =>
    `Dites par exemple « va ${toward(exit)} » ou « tire ${toward(exit)} à une grotte ».`,
  exampleAimDirection: (exit): Wording =>
    `Dites une direction, comme « ${toward(exit)} », ou dites « annule ».`,
  exampleCombat: (exit): Wording => `Dites « attaque », ou « fuis ${toward(exit)} ».`,

  wall: (direction): Wording => `Il y a un mur ${toward(direction)}.`,
  missedDirection: (): Wording => "Pardon, je n'ai pas saisi la direction.",
  directionsNotNumbers: (): Wording =>
    'Dans le labyrinthe, on se repère à la boussole, pas aux numéros.',
  whichTunnel: (exit): Wording =>
    `Précisez lequel, par exemple « suis le tunnel ${toward(exit)} ».`,
  notMovedYet: (): Wording => "Vous n'avez pas encore fait un pas.",
  badDistance: (): Wording => "Une flèche parcourt d'une à cinq grottes.",
  noArrows: (): Wording => 'Votre carquois est vide. Des flèches traînent peut-être quelque part.',
  nothingToPickUp: (): Wording => "Il n'y a rien de tel à ramasser ici.",
  nothingToFight: (): Wording => 'Personne ne vous attaque.',
  beholderBlocks: (): Wording => 'Le Tyrannœil vous barre la route.',
  noShotToRepeat: (): Wording => "Vous n'avez pas encore tiré d'ici.",
  alreadyDead: (): Wording => 'Cet Otyugh est déjà mort.',
  repeatOrStrike: (): Wording => 'Pour réentendre, dites « répète ».',
  howToShootAgain: (): Wording => "Pour l'achever, dites « encore ».",
  keepsItsSecrets: (): Wording => "Le labyrinthe garde ses secrets jusqu'à la fin de la partie.",
  wouldSpoilReplay: (): Wording =>
    'Cela gâcherait un nouvel essai. Pour tout voir quand même, dites « montre la solution ».',

  pickedUp: (items): Wording => `Vous prenez ${things(items)}.`,
  shot: ({ result }, brief, variety): Wording => {
    const { plain, colour } = SHOTS[result];
    return brief ? plain : `${plain} ${vary(variety, ...colour)}`;
  },
  fell: (variety): Wording =>
    `Vous tombez dans un gouffre. ${vary(variety, 'Ça dure un bon moment.', "Ce n'était pas la sortie.")}`,
  eatenByOtyugh: (injured): Wording =>
    injured
      ? "L'Otyugh blessé n'a pas perdu l'appétit. Il vous dévore."
      : 'Vous tombez nez à nez avec un Otyugh. Il vous dévore, bottes comprises.',
  slippedPast: (): Wording => "L'Otyugh blessé bondit, et vous lui filez entre les pattes !",
  carcass: (brief): Wording => (brief ? 'Otyugh mort.' : 'Vous enjambez un Otyugh mort.'),
  robbed: (stolen, brief): Wording => {
    if (stolen.length === 0)
      return brief
        ? 'Un voleur repart bredouille.'
        : 'Un voleur vous fouille, et hésite à vous laisser une pièce.';
    if (stolen.length > 1)
      return `Des voleurs vous prennent ${countFeminine(stolen.length, 'gemme')}.`;
    return `Un voleur ${brief ? 'prend' : 'détale avec'} ${and(stolen.map((gem) => gemCount(gem, 1)))}.`;
  },
  metBeholder: (): Wording => "Le Tyrannœil surgit, et il n'a d'yeux que pour vous !",
  struck: (damage): Wording => `Vous lui ôtez ${points(damage)}.`,
  killedBeholder: (): Wording => 'Le Tyrannœil ferme les yeux, un par un. Il est mort.',
  wounded: (damage): Wording => `Sa morsure vous coûte ${points(damage)}.`,
  standing: (health, its, brief): Wording =>
    brief
      ? `Vous ${health}, lui ${its}.`
      : `Il vous reste ${points(health)} de vie, et il en a ${its}.`,
  healthLeft: (health): Wording => `Il vous reste ${points(health)} de vie.`,
  fled: (direction): Wording => `Vous filez vers ${theWay(direction)}.`,
  slain: (): Wording => "Le Tyrannœil a eu raison de vous. Il l'avait vu venir.",
  escaped: (haul): Wording =>
    `La lumière du jour ! C'est gagné : vous sortez du labyrinthe, ${CARRIED_OUT[haul.share](haul)}.`,
  wayOutWas: (distance): Wording =>
    distance.length > 0
      ? `La sortie était à ${distanceWords(distance)}.`
      : "C'était la sortie. Si près du but.",
  treasureFound: ({ carried, total }): Wording =>
    total === 0
      ? "Il n'y avait aucun trésor à trouver."
      : `Les trésors valaient ${points(total)}, et vous ${carried === 0 ? "n'en aviez aucun" : `en aviez ${carried}`}.`,
  treasureMissed: (missed, total): Wording =>
    missed === 0
      ? 'Rien ne vous a échappé.'
      : `Vous avez manqué ${points(missed)} de butin, sur ${total}.`,

  helpDungeon: (exits, example): Wording =>
    `Repérez les Otyughs à l'odeur : l'un d'eux garde la sortie. Vous pouvez aller ${or(exits.map(toward))}, ou dire « explore » pour avancer sans risque. Pour tirer, dites « tire ${toward(example)} à une grotte ». Il y a aussi « ramasse », « retourne au départ », « inventaire », « mes notes », « un conseil », « les règles », « réglages du donjon » et « retour à la chasse ».`,
  helpAimDirection: (): Wording =>
    "Vous visez. Dites par quelle issue la flèche doit partir, ou « annule » pour baisser l'arc.",
  helpAimDistance: (): Wording =>
    "Vous visez. La flèche ne touche qu'à la distance exacte, et les tunnels ne comptent pas : pour la grotte suivante, dites « 1 ». Pour baisser l'arc, dites « annule ».",
  helpCombat: (): Wording =>
    'Ici, les flèches ne servent à rien. Dites « attaque » pour lui ôter de 1 à 4 points, et en perdre de 1 à 3. Ou nommez une issue pour fuir, en perdant de 1 à 3 points au passage.',
  helpGoOn: (): Wording =>
    'Un voleur prend votre plus belle gemme, et le Tyrannœil vous force à combattre. Dites « oui » pour tenter le coup, ou « non » pour rester ici.',
  helpDungeonOver: (): Wording =>
    'Dites « oui » ou « non ». Vous pouvez aussi dire « nouveau donjon », « le même donjon », « montre la solution », « réglages du donjon », « mon palmarès » ou « retour à la chasse ».',
  dungeonsWon: (won, bestHaul): Wording =>
    won === 0
      ? "Vous n'avez encore réussi aucun donjon."
      : `Vous avez réussi ${count(won, 'donjon')}, et votre meilleur butin vaut ${count(bestHaul, 'point')}.`,
  bestHaulYet: (): Wording => "C'est votre plus beau butin.",
};
