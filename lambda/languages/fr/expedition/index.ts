import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Refuge } from '../../../games/expedition/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { names } from '../names';
import {
  allOf,
  and,
  arrowCount,
  count,
  countFeminine,
  inCave,
  listed,
  or,
  theCave,
} from '../words';
import { expeditionCoach } from './coach';
import { TOPICS } from './rules';
import { expeditionStory } from './story';
import { expeditionThings } from './things';
import { SIGNALS } from '../signals';
import { clueIn, GEAR_USES, HAZARDS, NOISES, starCount, theGear, theThing, torches } from './words';

const SENSED: Readonly<Record<Warning, string>> = {
  smell: 'Une odeur.',
  draft: "Un courant d'air.",
  bats: 'Chauves-souris proches.',
};

const REFUGES: Readonly<Record<Refuge, string>> = {
  'unheard-of': "Il s'enfuit au-delà de toutes les grottes connues, et son odeur part avec lui.",
  unexplored:
    'Il se replie dans une grotte que vous connaissez sans y avoir mis les pieds. Flairez de nouveau avant de vous fier à une grotte calme.',
  cornered: "Il n'a plus nulle part où fuir, et reste sur place.",
};

const STONE_SOUNDS: Readonly<Record<Warning, string>> = {
  smell: "Quelqu'un dit : aïe. Un Wumpus !",
  draft: "Elle ne retombe jamais. C'est un gouffre.",
  bats: "Une explosion d'ailes. Des chauves-souris !",
};

const SEND_OFFS: [string, ...string[]] = [
  'Il part en boitant tout raconter à son oncle.',
  "Il s'en va, la queue entre les pattes.",
  'Il lâche un gros mot, et rentre chez lui.',
  'Il recompte ses orteils, et file à cloche-pied.',
  'Il se laisse glisser dans une cascade, très vexé.',
  'Il regardait ailleurs. Maintenant, il y va.',
  'Il court accuser son frère.',
  'Il hèle une chauve-souris, et disparaît.',
  'Il lâche une théière volée, et détale.',
  "Il crie que c'est de la triche, et claque la porte.",
  'De toute façon, il comptait déménager.',
  'Il va voir ailleurs si vous y êtes.',
];

const startingPoint = (depth: number): string =>
  depth === 1 ? 'la surface' : `votre camp du niveau ${depth}`;

export const expedition: Catalogue<ExpeditionMessages> = {
  ...expeditionCoach,
  ...expeditionStory,
  ...expeditionThings,
  rules: (topic): Wording => TOPICS[topic],

  setOutAgain: (lit): Wording => `Nouvelle expédition, avec ${torches(lit)}.`,
  setOutFromCamp: (lit): Wording =>
    `Vous partez du camp, avec ${torches(lit)}. Vous pouvez aussi dire « commence au niveau 1 ».`,
  noSuchCamp: (camps): Wording =>
    camps.length === 0
      ? "Vous n'avez pas encore atteint de camp : l'expédition part de la surface."
      : `Vous pouvez partir de la surface, ou du camp du niveau ${or(camps)}.`,
  backToExpedition: (depth, lit, welcome): Wording =>
    `${welcome ? 'Vous revoilà en expédition' : "Retour à l'expédition"}, au niveau ${depth}, avec ${torches(lit)}.`,
  campMade: (): Wording =>
    "Vous dressez un camp : les prochaines expéditions pourront partir d'ici.",
  hazardsHere: ({ wumpuses, pits, bats }, arrows): Wording => {
    const hazards = [
      count(wumpuses, 'Wumpus', 'Wumpus'),
      ...(pits > 0 ? [count(pits, 'gouffre')] : []),
      ...(bats > 0 ? [`${count(bats, 'nid')} de chauves-souris`] : []),
    ];
    return `${capital(hazards.join(', '))}, et ${arrowCount(arrows)}.`;
  },
  newCaves: (): Wording => 'Les tunnels ont bougé.',

  expeditionCave: (cave, landmark): Wording =>
    landmark === null ? `Grotte ${cave}.` : `Grotte ${cave}, ${names.landmarks[landmark]}.`,
  sensed: (warning): Wording => SENSED[warning],
  quietHere: (): Wording => 'Calme.',
  waterfallHere: (): Wording => 'Une cascade assourdissante.',
  aheadAndBehind: ({ ahead, behind }, saysBehind): Wording => {
    if (behind.length === 0) return `Tunnels vers ${and(ahead)}.`;
    return [
      ahead.length === 0 ? 'Rien de nouveau devant.' : `Devant, ${listed(ahead)}.`,
      ...(saysBehind ? [`Derrière, ${listed(behind)}.`] : []),
    ];
  },
  caveInBrief: ({ cave, warnings, waterfall, thing, ahead, behind }, saysBehind): Wording => {
    const heard = [...warnings.map((kind) => SIGNALS[kind]), ...(thing ? [NOISES[thing]] : [])];
    const sensed = heard.join(', ') || (waterfall ? 'cascade' : 'calme');
    return [
      `${cave}. ${capital(sensed)}. ${listed(ahead) || 'Rien de nouveau'}.`,
      ...(saysBehind && behind.length > 0 ? [`Derrière, ${listed(behind)}.`] : []),
    ];
  },
  askNext: (): Wording => 'Ensuite ?',
  alsoBorders: (exit, other): Wording => `${capital(theCave(exit))} touche ${clueIn(other)}.`,
  foundThere: (cave, hazard): Wording => `Vous avez trouvé ${HAZARDS[hazard]} ${inCave(cave)}.`,
  knownEmpty: (empty): Wording =>
    `Vous savez que ${allOf(empty)} ${agree(empty, 'est vide', 'sont vides')}.`,
  noWayThere: (): Wording => "C'est de l'autre côté de l'abîme.",
  placeNotFound: (): Wording => "Vous n'avez pas trouvé cet endroit à ce niveau.",
  whichPlace: (): Wording => 'Désignez une grotte par son numéro.',

  onlyKnownTunnels: (): Wording =>
    "D'ici, c'est hors d'atteinte. Une flèche ne suit que les tunnels que vous connaissez, sur 5 grottes au plus.",
  outOfRange: (): Wording => "C'est trop loin pour une flèche.",
  walkedIntoRange: (cave): Wording => `Vous revenez ${inCave(cave)}, pour être à portée.`,
  arrowWouldReturn: (): Wording => 'Ce trajet repasse par votre grotte. Vous gardez la flèche.',
  doorwayWatched: (here, target): Wording =>
    target === null
      ? 'Il surveille sa porte : la flèche doit traverser au moins deux grottes.'
      : `Il surveille sa porte, et esquiverait. Dites « demi-tour », puis « tire ${inCave(here)} puis ${target} ».`,
  wastedShot: (): Wording => 'Attention : vous avez visité cette grotte, le tir ne peut que rater.',
  arrowMissed: (): Wording => 'Raté.',
  heComesForYou: (caves): Wording =>
    caves.length === 1
      ? `Lui aussi sait compter les flèches. Il sort tranquillement de la grotte ${and(caves)}, et vous dévore.`
      : `Eux aussi savent compter les flèches. Ils sortent des grottes ${and(caves)}, et vous dévorent, moitié-moitié.`,
  wumpusDown: (cave, variety): Wording => [
    `Dans le mille, grotte ${cave} !`,
    vary(variety, ...SEND_OFFS),
  ],
  wumpusesLeft: (left): Wording =>
    `Son odeur se dissipe. Encore ${count(left, 'Wumpus', 'Wumpus')}.`,
  wumpusWounded: (cave): Wording => `Touché, dans la grotte ${cave} !`,
  wumpusFled: (refuge): Wording => REFUGES[refuge],
  ropeHolds: (cave): Wording =>
    `La grotte ${cave} est un gouffre ! Votre corde tient juste le temps de remonter.`,
  batsCarry: (roost, taken): Wording =>
    `Dans la grotte ${roost}, des chauves-souris vous enlèvent, et vous ramènent en arrière${taken ? `. Elles gardent ${theGear(taken)}` : ''}.`,
  batsFerry: (): Wording =>
    "Les chauves-souris vous saisissent, et vous voilà au-dessus du vide. Elles vous déposent de l'autre côté. C'était un aller simple.",
  stoneLands: (cave, struck): Wording =>
    `Vous lancez la pierre ${inCave(cave)}. ${struck === null ? 'Elle roule sur le sol nu. Cette grotte est sûre.' : STONE_SOUNDS[struck]}`,
  askStoneCave: (): Wording => 'Lancer la pierre dans quelle grotte ?',
  helpThrowing: (): Wording =>
    "Nommez une grotte voisine, et la pierre vous dira ce qui s'y trouve. Pour la garder, dites « annule ».",
  noStone: (): Wording => "Vous n'avez pas de pierre. On en trouve parfois à la fin d'un niveau.",
  stoneNotNeeded: (cave): Wording =>
    `Vous savez déjà ce qu'il y a ${inCave(cave)} : vous gardez la pierre.`,
  stonePocketed: (): Wording => 'Vous rangez la pierre.',

  starsWon: (stars, shortfall, leftBehind): Wording => {
    const reasons = [
      ...(shortfall ? [shortfall === 'help' ? "eu de l'aide" : 'fait un pari'] : []),
      ...(leftBehind ? [`abandonné ${theThing(leftBehind)}`] : []),
    ];
    return `${capital(starCount(stars))}${reasons.length > 0 ? `, car vous avez ${and(reasons)}.` : ' !'}`;
  },
  starsExplained: (): Wording =>
    'Il y en a trois : pour le Wumpus, pour le sauvetage, et pour avoir joué sans aide ni pari.',
  thatWasAGuess: (): Wording => "C'était un pari : ce niveau y perd une étoile.",
  newRank: (rank): Wording => `Vous voilà ${names.ranks[rank]}.`,
  gearUse: (gear): Wording => GEAR_USES[gear],
  packIsFull: (taken, left): Wording =>
    `Votre sac est plein : ${taken.length > 1 ? 'votre choix' : and(taken.map(theGear))} remplacerait ${theGear(left)}. Pour la garder, dites « non ».`,
  askGear: (offer): Wording => `Vous prenez ${or(offer.map(theGear))} ?`,
  exampleGear: (gear): Wording => `Dites par exemple « ${theGear(gear)} ».`,
  helpChoosing: (offer): Wording => [
    'Choisissez un objet à emporter.',
    ...offer.map((gear) => GEAR_USES[gear]),
    "Aucun n'est indispensable : vous pouvez aussi dire « non ».",
  ],
  notOnOffer: (): Wording => "Cet objet n'est pas proposé.",
  askTakeGear: (gear, left): Wording => {
    if (gear === null) return 'Vous descendez sans rien prendre ?';
    return `Vous prenez ${theGear(gear)}${left ? `, à la place de ${theGear(left)}` : ''} ?`;
  },
  gearTaken: (taken, left): Wording =>
    left === null
      ? `Vous prenez ${theGear(taken)}.`
      : `Vous échangez ${theGear(left)} contre ${theGear(taken)}.`,
  howToThrow: (): Wording => 'Pour vous en servir, dites « lance la pierre ».',
  depthIsCleared: (depth): Wording => `Le niveau ${depth} est réussi.`,
  askGoDeeper: (): Wording => 'On va chercher les cuillères ?',

  torchOut: (left): Wording =>
    `Une torche s'éteint. Il vous en reste ${left === 1 ? 'une' : left}.`,
  lastTorchOut: (): Wording => "Votre dernière torche s'éteint.",
  expeditionOver: (depth, stars): Wording =>
    `L'expédition s'achève au niveau ${depth}, ${stars === 0 ? 'sans étoile' : `avec ${starCount(stars)}`}.`,
  askRetry: (depth): Wording => `On retente le niveau ${depth} ?`,
  helpFallen: (): Wording =>
    'Dites « oui » pour retenter ce niveau dans de nouvelles grottes, ou « non » pour en rester là. Chaque niveau se gagne sans deviner.',
  askSetOut: (depth): Wording => `On repart de ${startingPoint(depth)} ?`,
  askAbandonExpedition: (depth): Wording =>
    `Cela mettrait fin à cette expédition. On repart de ${startingPoint(depth)} ?`,
  helpExpeditionOver: (): Wording =>
    'Dites « oui » pour une nouvelle expédition, ou « non » pour quitter. Vous pouvez aussi dire « commence au niveau 1 », « mon palmarès » ou « retour à la chasse ».',
  depthIsLost: (): Wording => 'Cet essai est terminé.',
  hitsWereIn: (hits): Wording => `Vous avez touché un Wumpus ${inCave(and(hits))}.`,
  depthHeld: ({ smell, draft, bats }): Wording => {
    const held = [
      ...(smell.length > 0
        ? [`${agree(smell, 'un Wumpus', 'des Wumpus')} ${inCave(and(smell))}`]
        : []),
      ...(draft.length > 0
        ? [`${agree(draft, 'un gouffre', 'des gouffres')} ${inCave(and(draft))}`]
        : []),
      ...(bats.length > 0 ? [`des chauves-souris ${inCave(and(bats))}`] : []),
    ];
    return held.length === 0
      ? "Il n'y avait rien d'autre ici."
      : `Ce niveau cachait ${held.join(' ; ')}.`;
  },

  supplies: (lit, arrows, carried): Wording =>
    `Vous avez ${and([torches(lit), arrowCount(arrows), ...carried.map(({ gear, held }) => countFeminine(held, names.gear[gear]))])}.`,
  expeditionRecord: (deepest, stars, rank): Wording =>
    `En expédition, vous avez atteint le niveau ${deepest}, avec ${starCount(stars)}. Votre rang : ${names.ranks[rank]}.`,
  starsToNextRank: (stars, rank): Wording =>
    `Encore ${starCount(stars)}, et vous serez ${names.ranks[rank]}.`,
  hardChosen: (hard, wasHard): Wording => {
    if (hard && wasHard) return "Vous faites déjà la descente difficile. Je n'ai rien de pire.";
    if (hard)
      return "Va pour la descente difficile, dès que les grottes changeront. Les tunnels calmes ne suffiront plus à trouver le Wumpus, mais il n'y aura jamais besoin de deviner. Pour y renoncer, dites « plus facile ».";
    return wasHard
      ? 'Fini la descente difficile, dès que les grottes changeront.'
      : "Demandez « un conseil » aussi souvent qu'il le faut. Ça coûte une étoile par niveau, et je ne me trompe jamais.";
  },
  hardOnOffer: (): Wording =>
    'Pour une descente sans aucun niveau facile, dites « plus difficile ».',
  hardIsOn: (): Wording => 'Vous faites la descente difficile.',
  hardDepth: (): Wording => 'Version difficile.',
  hardRecord: (depth): Wording => `En descente difficile, vous avez réussi le niveau ${depth}.`,
  findThePath: (target, doors, here, exits): Wording =>
    `Il surveille sa porte, et cette fois, c'est à vous de trouver le trajet. ${capital(theCave(target))} touche ${allOf(doors)}. Vous êtes ${inCave(here)}, avec des tunnels vers ${and(exits)}. Placez-vous à deux grottes de lui, puis nommez chaque grotte du trajet.`,
  thisIsDepth: (depth): Wording => `Vous êtes au niveau ${depth}.`,
  helpExpedition: (example): Wording =>
    `Dites un numéro de grotte pour y aller, « explore » pour suivre les tunnels calmes, ou « tire ${inCave(example)} » quand il n'y a plus de doute. Récupérez ce qui a été volé avant votre dernier tir. « Mes notes » ne coûte rien, et « un conseil » coûte une étoile. Il y a aussi « les règles », « comment va le village » et « retour à la chasse ».`,
};
