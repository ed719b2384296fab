import type { CaveMessages } from '../../dialog/caves/messages';
import type { Warning } from '../../games/caves';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { vary } from '../text';
import { allOf, and, caveCount, inCave, inOrder, oneOf, stepByStep, theCave } from './words';

const WARNINGS: Record<Warning, { plain: string; explained: string }> = {
  smell: {
    plain: 'Une odeur de Wumpus.',
    explained: 'Une odeur de Wumpus : il est dans une grotte voisine.',
  },
  draft: {
    plain: "Vous sentez un courant d'air.",
    explained: "Un courant d'air : une grotte voisine cache un gouffre.",
  },
  bats: {
    plain: 'Vous entendez des chauves-souris.',
    explained: 'Vous entendez des chauves-souris : elles nichent à côté.',
  },
};

const ORDINALS = ['première', 'deuxième', 'troisième', 'quatrième', 'cinquième'];

export function shotAlong(path: readonly number[]): string {
  return path.length === 1 ? `dans la grotte ${path[0]}` : `par ${stepByStep(path)}`;
}

/** "Odeur", "courant d'air" and "chauves-souris" are signals, used for nothing else in a turn. */
export const caveMessages: Catalogue<CaveMessages> = {
  inCave: (cave, brief): Wording => (brief ? `Grotte ${cave}.` : `Voici la grotte ${cave}.`),
  landed: (cave): Wording => `Vous atterrissez dans la grotte ${cave}.`,
  warning: (warning, explain): Wording => WARNINGS[warning][explain ? 'explained' : 'plain'],
  exits: (exits, brief): Wording => {
    if (exits.length === 1) return `Le seul tunnel mène ${inCave(and(exits))}.`;
    return brief ? `Tunnels vers ${and(exits)}.` : `Les tunnels mènent ${inCave(and(exits))}.`;
  },
  askWhereTo: (): Wording => 'Où allez-vous ?',
  askWhichCave: (): Wording => 'Quelle grotte ?',
  askHowMany: (most): Wording => `À travers combien de grottes, de 1 à ${most} ?`,
  askTarget: (): Wording => 'Dans quelle grotte ?',
  askPathCave: (index): Wording => `Quelle est la ${ORDINALS[index]} grotte ?`,
  askShoot: (path): Wording => `Vous tirez ${shotAlong(path)} ?`,
  askWalk: (route): Wording =>
    `On va ${route.length === 1 ? 'dans' : "jusqu'à"} la grotte ${route.at(-1)} ?`,
  askWalkAnyway: (): Wording => 'Vous y entrez quand même ?',
  moveOrShootOptions: (): Wording => 'Dites un numéro de grotte, « tire » ou « aide ».',
  exampleMove: (exit): Wording =>
    `Dites par exemple « va ${inCave(exit)} » ou « tire ${inCave(exit)} ».`,
  exampleTarget: (canEnd): Wording =>
    canEnd
      ? "Dites un numéro de grotte, « c'est tout » ou « annule »."
      : 'Dites un numéro de grotte, ou « annule ».',

  oneCaveAtATime: (): Wording => "On n'avance que d'une grotte à la fois.",
  noSuchCave: (highest): Wording => `Cette grotte n'existe pas : elles vont de 1 à ${highest}.`,
  noTunnel: (cave): Wording => `D'ici, aucun tunnel ne mène ${inCave(cave)}.`,
  alreadyHere: (cave): Wording => `Vous êtes déjà dans la grotte ${cave}.`,
  nowhereBack: (): Wording => "Vous n'avez encore nulle part où retourner.",
  noWayBack: (cave): Wording => `Aucun tunnel ne ramène ${inCave(cave)}.`,
  numbersNotDirections: (): Wording => 'Ici, on se repère aux numéros, pas à la boussole.',
  route: (route, to): Wording =>
    `La grotte ${to} n'est pas voisine, mais un chemin sûr passe par ${stepByStep(route)}.`,
  stoppedShort: (): Wording => 'Vous vous arrêtez net.',

  chooseATunnel: (): Wording => 'Ici, vous choisissez chaque pas.',
  untriedExits: (exits): Wording =>
    exits.length === 0
      ? "Vous avez déjà pris tous les tunnels d'ici."
      : `Il reste à essayer ${oneOf(exits)}.`,
  tunnelsFrom: (cave, exits): Wording => `La grotte ${cave} mène ${inCave(and(exits))}.`,
  tunnelsInto: (cave, from): Wording =>
    from.length === 0
      ? `Vous n'avez ni visité la grotte ${cave}, ni trouvé de tunnel qui y mène.`
      : `Vous n'avez pas visité la grotte ${cave}. On y accède par ${allOf(from)}.`,
  tunnelBetween: (from, to, exists): Wording =>
    exists
      ? `Oui, un tunnel mène de ${theCave(from)} à ${theCave(to)}.`
      : `Aucun tunnel ne mène de ${theCave(from)} à ${theCave(to)}.`,
  tunnelUnknown: (one, other): Wording =>
    `Vous n'avez visité ni ${theCave(one)} ni ${theCave(other)} : impossible de le savoir.`,

  howToShootNextDoor: (exit): Wording =>
    `Pour tirer juste à côté, dites par exemple « dans ${theCave(exit)} ».`,
  countOrCave: (count): Wording =>
    `Un trajet sur ${caveCount(count)}. Si vous visiez la grotte ${count} elle-même, dites « c'est tout ».`,
  noCaveNamed: (): Wording => 'Il faut une grotte à viser.',
  takenBack: (cave): Wording => `Bon, pas la grotte ${cave}.`,
  tooCrooked: (): Wording => 'Une flèche ne fait pas demi-tour. Tordue, oui, mais pas à ce point.',
  pathTooLong: (most): Wording => `Une flèche traverse ${most} grottes au maximum.`,
  pathSoFar: (path): Wording => `Pour l'instant : ${inOrder(path)}.`,
  willStray: (cave): Wording =>
    `D'ici, aucun tunnel ne mène ${inCave(cave)} : la flèche va dévier.`,
  willStrayLater: (from, to): Wording =>
    `Aucun tunnel ne mène de ${theCave(from)} à ${theCave(to)} : la flèche va dévier.`,
  comesHome: (): Wording => 'Attention : ce trajet revient dans votre propre grotte.',
  aimedAtSelf: (cave): Wording =>
    `Attention : ${theCave(cave)}, c'est votre grotte. La flèche va dévier, et peut revenir sur vous.`,
  walkNotShoot: (cave): Wording =>
    `Vous baissez l'arc. Si vous vouliez tirer, dites « tire ${inCave(cave)} ».`,
  toldDeadly: (cave, danger): Wording =>
    danger === 'pit'
      ? `La grotte ${cave} cache un gouffre.`
      : `Le Wumpus est dans la grotte ${cave}.`,
  moveOrAsk: (cave): Wording =>
    `Pour y aller, dites « va ${inCave(cave)} ». Sinon, demandez « ${theCave(cave)} est-elle sûre ».`,
  whichTwo: (): Wording => 'Nommez les deux grottes, comme « tire en 9 et 17 ».',
  noPathThroughBoth: (one, other): Wording =>
    `Par les tunnels que vous connaissez, aucune flèche ne traverse à la fois ${theCave(one)} et ${theCave(other)}. Approchez par un autre côté, ou demandez « un conseil ».`,
  helpCounting: (): Wording =>
    "Vous visez. Dites combien de grottes la flèche doit traverser, et je vous les demanderai une par une. Dites « 1 » pour tirer juste à côté, ou « annule » pour baisser l'arc.",
  helpAiming: (): Wording =>
    "Vous visez. Nommez la prochaine grotte du trajet, ou dites « c'est tout » pour l'arrêter là. Pour baisser l'arc, dites « annule ».",
  helpConfirming: (): Wording =>
    "Je répète le tir, au cas où j'aurais mal entendu. Dites « oui » pour tirer, « non » pour baisser l'arc, ou donnez un autre trajet.",
  bumpedAndEaten: (cave, variety): Wording => [
    `Le Wumpus est dans la grotte ${cave} !`,
    vary(
      variety,
      'Il se réveille avec un petit creux, et vous dévore.',
      'Il vous dévore. Il adore être servi au lit.',
      'Il vous dévore sans même se lever. Qui dort dîne.',
    ),
  ],
  fell: (cave, variety): Wording => [
    `Vous tombez dans le gouffre de la grotte ${cave}.`,
    vary(
      variety,
      'Bonne nouvelle : vous ne toucherez jamais le fond.',
      "Vous aurez tout le temps d'y repenser.",
      "Jusqu'ici, tout va bien.",
    ),
  ],
  noSpoilers: (): Wording => "C'est un secret tant que vous jouez. Dites plutôt « mes notes ».",
};
