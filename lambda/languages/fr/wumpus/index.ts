import type { DailyResult, WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { CaveSystem } from '../../../games/wumpus/systems';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, vary } from '../../text';
import { shotAlong } from '../caves';
import { names } from '../names';
import { allOf, and, arrowCount, caves, count, inCave, listed, or, theCave } from '../words';
import { wumpusRecord } from './record';
import { howItEnded } from './result';
import { TOPICS } from './rules';

const SYSTEM_TRAITS: Record<CaveSystem, string> = {
  dodecahedron: "Le dodécaèdre, c'est le classique : toutes les grottes s'y ressemblent.",
  mobius:
    'Le ruban de Möbius est une longue boucle étroite et vrillée, que deux gouffres peuvent barrer.',
  beads:
    'Le collier de perles est un anneau de petits groupes de grottes, reliés par un seul tunnel.',
  torus: "Le tore est un nid d'abeilles roulé en forme de bouée : les détours n'y manquent pas.",
  dendrite: 'Le grand arbre est tout en branches, et plein de culs-de-sac.',
  lattice: "Dans le treillis à sens unique, aucun tunnel ne ramène d'où l'on vient.",
};

const BARE_WARNINGS: Record<Warning, string> = {
  smell: 'Odeur.',
  draft: "Courant d'air.",
  bats: 'Chauves-souris.',
};

function dailyResult({ number, ...result }: DailyResult): string {
  const { par } = result;
  const target = par === null ? '' : `, pour un objectif de ${par} au maximum`;
  return `Wumpus, jour ${number} : ${howItEnded(result)}${target}.`;
}

const located = (numbers: readonly number[]): string =>
  numbers.length === 0 ? 'nulle part' : inCave(and(numbers));

export const wumpus: Catalogue<WumpusMessages> = {
  ...wumpusRecord,
  rules: (topic): Wording => TOPICS[topic],

  welcome: (arrows): Wording =>
    `Bienvenue dans la Chasse au Wumpus. Le monstre dort dans ces grottes, et vous avez ${arrowCount(arrows)}. Une odeur le signale à côté, et un courant d'air, un gouffre.`,
  moreToPlay: (): Wording => "Pour d'autres jeux, dites « menu ».",
  goal: (arrows): Wording => `Le Wumpus dort dans ces grottes, et vous avez ${arrowCount(arrows)}.`,
  firstSteps: (): Wording => 'Dites un numéro de grotte pour avancer, ou dites « tire ».',
  welcomeBack: (arrows): Wording => `Vous revoilà à la chasse, avec ${arrowCount(arrows)}.`,
  backToHunt: (): Wording => 'Retour à la chasse.',
  newHunt: (variety): Wording =>
    vary(
      variety,
      'Une nouvelle chasse commence.',
      'Torche neuve, nouvelle chasse.',
      'La chasse est ouverte.',
    ),
  newHuntIn: (system): Wording => `Une nouvelle chasse commence, dans le ${names.systems[system]}.`,
  sameCaves: (): Wording => "Tout a repris sa place. Cette fois, c'est pour l'entraînement.",
  todaysCave: (par): Wording =>
    par === null
      ? 'Place à la grotte du jour.'
      : `Place à la grotte du jour, la même pour tous. Un coup ou un conseil entame votre seul essai compté. Objectif : ${count(par, 'coup')} au maximum, sans jamais deviner.`,
  todaysCaveAgain: (): Wording =>
    "Votre essai du jour est déjà compté : celui-ci est pour l'entraînement.",
  earlierDaily: (counts): Wording =>
    counts
      ? "Votre dernière grotte du jour est encore en cours. Elle compte si vous la finissez aujourd'hui."
      : 'Vous êtes encore dans une ancienne grotte du jour, qui ne compte plus pour la série.',
  dailyResult,
  dailyCardTitle: (): Wording => 'La Chasse au Wumpus : grotte du jour',
  dailyTooLate: (): Wording => 'Ce jour-là est loin : il ne compte plus pour la série.',
  systemTrait: (system): Wording => SYSTEM_TRAITS[system],
  systems: (): Wording =>
    `Il y a six réseaux : ${and(Object.values(names.systems).map((name) => `le ${name}`))}. Pour en découvrir un, dites par exemple « joue dans le tore ».`,
  unknownSystem: (): Wording => 'Je ne connais pas ce réseau de grottes.',

  huntSettings: (system, classic): Wording =>
    `Vous chassez dans le ${names.systems[system]}, avec ${classic ? 'les règles classiques' : 'un départ tranquille'}.`,
  huntRulesChosen: (classic): Wording =>
    classic
      ? "Règles classiques : comme en 1973, la chasse peut commencer à côté d'un danger. Pour l'éviter, dites « départ tranquille »."
      : 'Départ tranquille : la chasse commence dans une grotte sans alerte.',
  cavesShifted: (system, harder): Wording =>
    `Va pour des grottes plus ${harder ? 'difficiles' : 'faciles'}. ${SYSTEM_TRAITS[system]}`,
  fromNextHunt: (): Wording => 'Ce sera pour votre prochaine chasse.',
  hardestHunt: (): Wording =>
    "Il n'y a pas de chasse plus difficile. Pour changer d'ennuis, dites « expédition ».",
  easiestHunt: (): Wording =>
    "Il n'y a pas de chasse plus facile, mais vous pouvez demander « un conseil ». Pour de plus petites grottes, dites « expédition ».",

  bareCave: (cave): Wording => `${cave}.`,
  bareClues: (warnings, exits): Wording => [
    ...warnings.map((warning) => BARE_WARNINGS[warning]),
    `${agree(exits, 'Issue', 'Issues')} ${listed(exits)}.`,
  ],
  askNextInHunt: (): Wording => 'Ensuite ?',
  askSameCaves: (): Wording => 'On retente les mêmes grottes ?',
  askNewHunt: (): Wording => 'Une autre chasse ?',
  dailyAtStake: (streak): Wording =>
    `C'est votre seul essai compté à la grotte du jour${streak > 0 ? `, et votre série ${streak === 1 ? "d'un jour" : `de ${streak} jours`} en dépend` : ''}.`,
  huntWasLost: (): Wording => 'Vous avez perdu votre dernière chasse.',
  askAbandonHunt: (): Wording => "Cela mettrait fin à la chasse en cours. Vous l'abandonnez ?",

  strayed: ({ from, wanted, flew }): Wording =>
    `Aucun tunnel ne mène de ${theCave(from)} à ${theCave(wanted)} : la flèche dévie ${shotAlong(flew)}.`,
  missed: (variety): Wording =>
    vary(
      variety,
      'Raté. Le bruit réveille le Wumpus.',
      'Raté, et le Wumpus ouvre un œil.',
      'Raté. Vous avez blessé un mur, et réveillé le Wumpus.',
    ),
  mayHaveMoved: (): Wording => 'Il a pu changer de grotte.',
  hit: (cave, variety): Wording =>
    vary(
      variety,
      `Un hurlement dans la grotte ${cave}, puis un énorme badaboum.`,
      `Votre flèche l'atteint dans la grotte ${cave}. On respire déjà mieux.`,
      `Un rugissement dans la grotte ${cave}, puis plus rien.`,
    ),
  won: (): Wording => "Vous avez eu le Wumpus ! C'est gagné !",
  kill: (clean, explain): Wording => {
    if (clean)
      return explain
        ? 'Un tir parfait : avec vos indices, impossible de rater.'
        : 'Un tir parfait.';
    return explain
      ? 'Un coup de chance, tout de même : vous pouviez le rater.'
      : 'Un coup de chance.';
  },
  shotSelf: (variety): Wording =>
    vary(
      variety,
      "La flèche fait le tour, et se plante dans votre dos. Techniquement, c'est un beau tir.",
      "La flèche vous revient en plein cœur. Retour à l'expéditeur.",
    ),
  pounced: (variety): Wording =>
    vary(
      variety,
      "Il entre d'un pas lourd dans votre grotte, et vous dévore.",
      'Il vient se plaindre du tapage, et vous dévore.',
    ),
  outOfArrows: (variety): Wording =>
    vary(
      variety,
      "C'était votre dernière flèche. Le Wumpus peut mettre la table.",
      "C'était votre dernière flèche, et il le sait.",
    ),
  bumpedAndSpared: (cave): Wording =>
    `Vous butez sur le Wumpus dans la grotte ${cave} ! Il grogne, et part se recoucher ailleurs.`,
  carried: (roost): Wording => `Dans la grotte ${roost}, des chauves-souris vous enlèvent !`,
  carriedOn: (roosts): Wording =>
    `Elles vous lâchent chez leurs cousines, dans ${caves(roosts)}, et c'est reparti.`,
  wumpusWas: (cave): Wording => `Le Wumpus était dans la grotte ${cave}.`,
  wumpusMoved: (began, between, ended): Wording =>
    `Le Wumpus a commencé dans la grotte ${began}, ${between.length > 0 ? `est passé par ${allOf(between)}, et a` : 'et'} fini ${ended === began ? 'de nouveau ' : ''}dans ${theCave(ended)}.`,
  hazardsWere: (pits, bats): Wording =>
    `${agree(pits, 'Le gouffre était', 'Les gouffres étaient')} ${located(pits)}, et les chauves-souris ${located(bats)}.`,

  helpExploring: (exits, example): Wording =>
    `Repérez le Wumpus à son odeur, et abattez-le. Pour avancer, dites ${or(exits)}. Pour tirer, dites « tire ${inCave(example)} ». Vous pouvez aussi dire « où suis-je », « mes notes », « un conseil », « attends », « les règles », « nouvelle partie » ou, pour les autres jeux, « menu ».`,
  helpLost: (): Wording =>
    'Dites « oui » pour réessayer avec tout à la même place, ou « non » pour savoir où était chaque danger. Vous pouvez aussi dire « nouvelle partie ».',
  helpFinished: (): Wording =>
    'Dites « oui » pour une nouvelle chasse, ou « non » pour quitter. Vous pouvez aussi dire « les mêmes grottes », « grotte du jour », « liste des réseaux », « mon palmarès » ou, pour les autres jeux, « menu ».',
};
