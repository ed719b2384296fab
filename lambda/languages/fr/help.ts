import type { HelpMessages, OtherTopic } from '../../dialog/help-messages';
import type { Playable } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { and, arrowCount, caveCount, count, countFeminine } from './words';

const TOPICS: Record<OtherTopic, string> = {
  credits:
    'Gregory Yob a créé la Chasse au Wumpus en 1973. Cette version vocale est un logiciel libre.',
  hunt: "La chasse, c'est le classique de 1973 : vingt grottes obscures, deux gouffres, des chauves-souris, cinq flèches tordues, et un Wumpus à repérer à l'odeur.",
  labyrinth:
    'Le labyrinthe se parcourt à la boussole. Amassez des trésors, tirez sur les Otyughs que trahit leur odeur, et trouvez la sortie.',
  hunters:
    'Quatre chasseurs peuvent se partager ces grottes : Renard, Hibou, Blaireau et Lièvre. Chacun a ses parties, son palmarès et ses réglages. Dites « je suis Hibou » pour changer, ou « qui gagne » pour comparer.',
  borders:
    "Une grotte en touche une autre quand un tunnel les relie. Si elle touche une odeur ou un courant d'air, elle en est peut-être la cause. Si elle touche une grotte calme, elle est sûre.",
  ahead:
    "Devant, ce sont les grottes que vous n'avez pas encore visitées. Derrière, celles que vous connaissez : vous pouvez y retourner sans risque.",
  quiet:
    "Une grotte calme n'a ni odeur, ni courant d'air, ni bruit de chauves-souris : tous ses tunnels sont donc sûrs.",
  sounds:
    "Les sons accompagnent les mots, et ne cachent aucun indice : je dis toujours ce que vous sentez et entendez. Pour n'avoir que la voix, dites « coupe les sons ».",
  'take-back':
    "Dites « rembobine », et j'annule le dernier changement, même une mort. Cela vaut pour un seul coup, tant que vous ne quittez pas le jeu. Si cela sauve une vie, une flèche, un objet ou des points de vie, la partie compte comme aidée.",
  'read-backs':
    'Avant une longue marche ou un tir lointain, je vous demande de confirmer. Pour vous en passer, dites « coupe les confirmations ». Je demande toujours avant un abandon, ou avant un danger que je vous ai signalé.',
  par: "L'objectif, c'est le nombre de coups qu'il faut dans la grotte du jour, en jouant prudemment.",
};

const GAMES: Record<Playable, string> = {
  hunt: 'la chasse',
  daily: 'la grotte du jour',
  expedition: "l'expédition",
  labyrinth: 'le labyrinthe',
  contest: 'le tournoi',
};

const INVITATIONS: Record<Playable, string> = {
  hunt: 'On part à la chasse ?',
  daily: 'On joue la grotte du jour ?',
  expedition: 'On part en expédition ?',
  labyrinth: 'On entre dans le labyrinthe ?',
  contest: 'On fait un tournoi ?',
};

/** The word for a take-back is "rembobine": "annule" may leave the skill, and "retour" is a walk. */
export const help: Catalogue<HelpMessages> = {
  takenBack: (): Wording => 'On rembobine.',
  putBack: (): Wording => "Je ne rembobine qu'un coup : je rétablis donc celui que j'avais annulé.",
  nothingToTakeBack: (): Wording => "Il n'y a rien à rembobiner.",
  askLoseAgain: (): Wording =>
    "Je ne rembobine qu'un coup. Rétablir celui que j'ai annulé, et perdre quand même ?",
  askTakeBackDeath: (): Wording => 'Je rembobine aussi le coup qui vous a fait perdre ?',
  howToTakeBack: (): Wording => 'Si je vous comprends mal, dites « rembobine ».',
  readBacksChosen: (on): Wording =>
    on
      ? 'Je vous ferai confirmer les longues marches et les tirs lointains.'
      : 'Fini les confirmations. Si je comprends mal, dites « rembobine ». Pour les retrouver, dites « active les confirmations ».',

  adviceWas: (): Wording => "Voici le conseil que j'aurais donné, juste avant.",
  cannotTell: (isPlaying): Wording =>
    isPlaying
      ? 'Ça, je ne peux pas vous le dire. Essayez « où suis-je », « mes notes » ou « les règles ».'
      : 'Ça, je ne peux pas vous le dire. Essayez « montre la solution », « mon palmarès » ou « les règles ».',
  rules: (topic): Wording => TOPICS[topic],
  askPlay: (topic): Wording => INVITATIONS[topic],
  menu: (underWay): Wording => [
    'Il y a la chasse classique, la grotte du jour, une expédition en dix niveaux, un labyrinthe à trésors, et un tournoi à plusieurs.',
    ...(underWay.length > 0
      ? [`Vous avez commencé ${and(underWay.map((game) => GAMES[game]))}.`]
      : []),
  ],
  askWhichGame: (): Wording => 'À quoi voulez-vous jouer ?',
  exampleGame: (): Wording =>
    "Nommez un jeu, comme « expédition », ou demandez « c'est quoi le labyrinthe ». Pour rester ici, dites « annule ».",

  huntSoFar: (explored, arrows): Wording =>
    `Le but est de repérer le Wumpus à son odeur, et de l'abattre. Vous avez visité ${caveCount(explored)}, et vous avez ${arrowCount(arrows)}.`,
  dailySoFar: (turns, par): Wording =>
    `C'est votre essai compté à la grotte du jour : ${count(turns, 'coup')} pour l'instant, pour un objectif de ${par} au maximum.`,
  descentSoFar: (depth, torches): Wording =>
    `Vous êtes au niveau ${depth}, avec ${countFeminine(torches, 'torche')}.`,
  dungeonGoal: (): Wording =>
    "Le but est d'amasser des trésors, et de trouver la sortie, que garde un Otyugh.",
  contestGoal: (round, rounds): Wording =>
    `Le but est d'avoir le plus de gemmes, en trouvant des grottes sûres et en touchant le Wumpus. C'est la manche ${round} sur ${rounds}.`,
};
