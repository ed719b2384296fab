import type { ContestMessages } from '../../../dialog/contest/messages';
import type { Hunter } from '../../../dialog/state';
import type { Warning } from '../../../games/caves';
import type { Advice, Alibi } from '../../../games/contest/advice';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import type { Variants } from '../../text';
import { A_SIGNAL, SIGNALS } from '../signals';
import { names } from '../names';
import { and, count, inCave, oneOf, or, theCave } from '../words';
import { gemCount, LESSONS, TOPICS } from './rules';

const nameOf = (hunter: Hunter): string => names.hunters[hunter];

const LACKING: Readonly<Record<Warning, string>> = {
  smell: 'aucune odeur',
  draft: "aucun courant d'air",
  bats: 'aucun bruit de chauves-souris',
};
const HAZARD_IS: Readonly<Record<Warning, string>> = {
  smell: 'Le Wumpus est',
  draft: 'Le gouffre est',
  bats: 'Les chauves-souris sont',
};

/** No pronoun, adjective or participle tells a hunter's gender. */
const MISHAPS: Readonly<Record<Warning, (name: string) => Variants>> = {
  draft: (name) => [
    `${name} trouve le gouffre, et approfondit la question. Tout le monde tire sur la corde.`,
    `${name} mesure le gouffre, et n'a pas pied. Allez, on remonte.`,
    `${name} dit : aucun danger, regardez. L'écho du gouffre confirme. Vous lancez la corde.`,
    `C'est le gouffre. ${name} tient à préciser que c'était pour la science.`,
    `C'est le gouffre. ${name} ouvre la marche, et la rate. Oh, hisse !`,
    `C'est le gouffre. Vous rattrapez ${name} par la cheville, après un vote serré.`,
  ],
  bats: (name) => [
    `Les chauves-souris ! Elles promènent ${name} au plafond, puis rendent la marchandise.`,
    `Les chauves-souris ! Elles suspendent ${name} par les pieds. Il faut dire le mot magique.`,
    `Les chauves-souris ! ${name} revient avec une nouvelle coiffure.`,
  ],
  smell: (name) => [
    `Le Wumpus ! Il goûte ${name}, et demande à revoir la carte.`,
    `Le Wumpus ! Vous récupérez ${name}, un peu humide.`,
    `Le Wumpus ! ${name} dit pardon, erreur de porte, et ressort en courant.`,
  ],
};

function alibi(cave: number, { hazard, lackingIn, placedIn }: Alibi): string {
  return lackingIn === null
    ? `${HAZARD_IS[hazard]} forcément ${inCave(or(placedIn))}.`
    : `La grotte ${lackingIn} touche ${theCave(cave)}, et n'avait ${LACKING[hazard]}.`;
}

function advice(advised: Advice): Wording {
  switch (advised.kind) {
    case 'shoot':
      return `Seule ${theCave(advised.cave)} colle à tous les indices : dites « tire ${inCave(advised.cave)} ».`;
    case 'quiet':
      return `Un tunnel calme est toujours sûr : essayez ${theCave(advised.cave)}.`;
    case 'clever':
      return [
        ...advised.alibis.map((each) => alibi(advised.cave, each)),
        `Donc ${theCave(advised.cave)} est sûre.`,
      ];
    case 'pass':
      return `Il peut être ${inCave(or(advised.suspects))} : moi, je passerais.`;
  }
}

export const contest: Catalogue<ContestMessages> = {
  welcome: (hunters): Wording => [
    `Un tournoi ! Partagez-vous les rôles : ${and(hunters.map(nameOf))}.`,
    { pause: 2.5 },
    'Vous explorez ensemble, en nommant une grotte tour à tour. Les grottes sûres rapportent des gemmes, toucher le Wumpus aussi. Qui en a le plus gagne.',
  ],
  rematch: (): Wording => 'La revanche. Videz vos poches.',
  backToMatch: (round): Wording => `Le tournoi en est à la manche ${round}.`,
  roundBegins: (round, rounds, leader): Wording =>
    `Manche ${round} sur ${rounds}${round > 1 ? `, et c'est à ${nameOf(leader)} de commencer` : ''}.`,
  lesson: (lesson): Wording => LESSONS[lesson],
  peeked: (): Wording => "Tout le monde a vu : ce tour-ci, rien ne rapporte plus d'une gemme.",

  stepped: (cave, warnings, won, total): Wording => {
    const gems = `${capital(gemCount(won))}${total > won ? `, soit ${total} en tout` : ''}.`;
    const sensed = and(warnings.map((kind) => A_SIGNAL[kind]));
    return [won > 1 ? `Bien vu ! ${gems}` : gems, `Grotte ${cave} : ${sensed || 'calme'}.`];
  },
  mishap: (hunter, cave, hazard, variety): Wording => [
    `Grotte ${cave}.`,
    vary(variety, ...MISHAPS[hazard](nameOf(hunter))),
  ],
  missed: (hunter, cave, variety): Wording => [
    `Raté, ${inCave(cave)}.`,
    vary(
      variety,
      `${nameOf(hunter)} a blessé un rocher.`,
      `${nameOf(hunter)} accuse la flèche.`,
      `${nameOf(hunter)} parle d'un tir de sommation.`,
      'Quelque part, une grosse masse ricane.',
    ),
  ],
  gemsLost: (lost, total): Wording =>
    lost === 0
      ? 'Par chance, aucune gemme à perdre.'
      : `Ça coûte ${gemCount(lost)} : il ${total === 0 ? "n'en reste aucune" : `reste ${gemCount(total)}`}.`,
  hit: (hunter, cave, won, variety): Wording => [
    `${nameOf(hunter)} touche le Wumpus ${inCave(cave)}, et gagne ${gemCount(won)} !`,
    vary(
      variety,
      "Il dit qu'à plusieurs contre un, c'est facile.",
      'Il part faire une réclamation.',
      "Il réclame l'arbitrage vidéo.",
      "Il s'en va en boitant, et emporte les biscuits.",
    ),
  ],
  takesLead: (hunter): Wording => `${nameOf(hunter)} prend la tête.`,
  scores: (scores): Wording =>
    `${scores.map(({ hunter, gems }, at) => `${nameOf(hunter)} ${at === 0 ? `a ${gemCount(gems)}` : (['aucune', 'une'][gems] ?? gems)}`).join(', ')}.`,
  wins: (hunter, variety): Wording => [
    `${nameOf(hunter)} gagne !`,
    vary(
      variety,
      'Les autres auront le droit de porter les gemmes.',
      'Les autres font la vaisselle.',
      "Prière de ne pas le rappeler plus d'une fois par heure.",
    ),
  ],
  tie: (hunters): Wording =>
    `Égalité entre ${and(hunters.map(nameOf))} ! On demande au Wumpus de trancher. Il réfléchit, et mange la coupe.`,
  record: (hunter, wins): Wording =>
    `${nameOf(hunter)} ${wins === 0 ? "n'a encore gagné aucun tournoi" : `a gagné ${count(wins, 'tournoi')}`}.`,

  quietTunnels: (caves): Wording =>
    `${agree(caves, 'Un tunnel calme', 'Tunnels calmes')} vers ${or(caves)}.`,
  clues: (warnings, suspects): Wording =>
    `${capital(and(warnings.map((kind) => SIGNALS[kind])))} venant ${suspects.map((caves) => `de ${oneOf(caves)}`).join(', et ')}.`,
  found: (cave, hazard): Wording => `${HAZARD_IS[hazard]} ${inCave(cave)}.`,
  notHis: (caves): Wording => `Il n'est pas ${caves.map(inCave).join(', ni ')}.`,

  askStep: (hunter): Wording => `${nameOf(hunter)}, quelle grotte ?`,
  askShot: (hunter): Wording => `${nameOf(hunter)}, tirer ou passer ?`,
  askTarget: (hunter): Wording => `${nameOf(hunter)}, vous tirez dans quelle grotte ?`,
  askMove: (hunter, isShot, cave): Wording =>
    `${nameOf(hunter)}, ${isShot ? 'vous tirez' : 'on va'} dans la grotte ${cave} ?`,
  askNextRound: (round, isLast): Wording =>
    `On joue ${isLast ? 'la dernière manche' : `la manche ${round}`} ?`,
  askRematch: (): Wording => 'Une revanche ?',
  askNewMatch: (players): Wording =>
    `Cela mettrait fin au tournoi en cours. On en commence un autre, à ${players} ?`,
  exampleStep: (cave): Wording => `Dites un numéro de grotte, comme « ${cave} ».`,
  exampleShot: (): Wording => 'Dites « je passe », ou le numéro de la grotte à viser.',
  helpPlaying: (): Wording =>
    'À votre tour, nommez une grotte pour y mener tout le monde, ou dites « tire » et un numéro. Après un pas, vous pourrez parfois tirer, ou dire « je passe ». Il y a aussi « quel est le score », « un conseil » et « les règles ».',
  helpBetweenRounds: (): Wording =>
    'Dites « oui » pour la manche suivante, ou « non » pour en rester là.',
  helpFinished: (): Wording =>
    'Dites « oui » pour la revanche, « non » pour quitter, ou « retour à la chasse ».',

  explored: (cave): Wording => `Vous avez déjà visité ${theCave(cave)}.`,
  unheardOf: (cave): Wording => `Aucun tunnel connu ne mène ${inCave(cave)}.`,
  alreadyStepped: (): Wording => 'Un seul pas par tour.',
  mustMove: (): Wording => 'Il faut choisir une grotte, ou tirer.',
  notPlaying: (hunter): Wording => `${nameOf(hunter)} ne joue pas dans ce tournoi.`,
  helpChosen: (hunter, isOn): Wording =>
    isOn
      ? `Pendant ce tournoi, je raisonnerai tout haut pour ${nameOf(hunter)}.`
      : `${nameOf(hunter)} joue sans aide.`,
  advice,
  arrowsAplenty: (): Wording => "Le groupe a toutes les flèches qu'il lui faut.",

  rules: (topic): Wording => TOPICS[topic],
};
