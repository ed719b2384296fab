import type { Choice } from '../../dialog/choices';
import type { CommonMessages } from '../../dialog/common-messages';
import type { Tip } from '../../dialog/player';
import type { GameName } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { vary } from '../text';
import { settings } from './settings';
import { arrowCount, theCave } from './words';

const ONLY_IN: Record<GameName, string> = {
  wumpus: "Ça, c'est pour la chasse. Pour y aller, dites « retour à la chasse ».",
  labyrinth: "Ça, c'est pour le labyrinthe. Ici, on avance ou on tire.",
  expedition: "L'équipement ne sert qu'en expédition. Pour partir, dites « expédition ».",
  contest: "Ça, c'est pour le tournoi. Pour en lancer un, dites « on joue ensemble ».",
};

const BANTER: Record<Choice<'BANTER'>, string> = {
  greeting: 'Au loin, une grosse masse se retourne dans son sommeil. Prenez ça pour un bonjour.',
  'magic-word': 'Belle diction. La roche reste de marbre.',
  mercy: "C'est tout à votre honneur. Lui aussi vous aime bien, surtout avec du sel.",
  song: "L'acoustique est superbe. Le public dort, et c'est mieux ainsi.",
  fear: "C'est du bon sens. Mais ici, rien ne bouge avant vous.",
  looks: "Beaucoup de poils, et des dents tout autour. Personne n'a fini son portrait.",
};

const TIPS: Record<Tip, string> = {
  expedition: 'Pour dix niveaux où rien ne se joue au hasard, dites « expédition ».',
  hint: 'Au prochain doute, dites « un conseil », et nous raisonnerons ensemble.',
  notes: 'Au fait, pas besoin de crayon. Pendant la chasse, dites « mes notes ».',
  daily: 'Pour le défi quotidien, dites « grotte du jour ».',
  labyrinth: 'Pour un autre jeu, avec des trésors, dites « entre dans le labyrinthe ».',
  contest: 'Pour vous affronter, dites « on joue ensemble ».',
  record: 'Au fait, je tiens les comptes. Dites « mon palmarès ».',
  systems: "Il existe d'autres réseaux de grottes. Dites « liste des réseaux ».",
};

/** A phrase in guillemets is one that the player can say. No sentence tells the player's gender. */
export const common: Catalogue<CommonMessages> = {
  ...settings,

  goodbye: (variety): Wording =>
    vary(
      variety,
      'Au revoir, et bonne chasse.',
      'À la prochaine.',
      'Au revoir. Attention à la marche.',
    ),
  goodbyeSaved: (): Wording => 'Votre partie est sauvegardée. À la prochaine.',
  carryOn: (): Wording => 'On continue.',
  notUnderstood: (variety): Wording =>
    vary(variety, "Pardon, je n'ai pas compris.", "Pardon, ça m'a encore échappé."),
  nothingToAnswer: (): Wording => 'Quand vous voulez.',
  allRight: (): Wording => "D'accord.",
  howToLeave: (): Wording => 'Pour quitter, dites « stop ».',
  remark: (variety): Wording =>
    vary(
      variety,
      "Rien ne presse, et rien n'a changé.",
      "L'obscurité a tout son temps.",
      'Rien ne bouge sans votre ordre.',
    ),
  remarkAtTheEnd: (variety): Wording =>
    vary(variety, 'Ce sont les risques du métier.', "L'écho ne fait aucun commentaire."),
  remarkOnCave: (cave): Wording =>
    `Vous ne bougez pas. Pour vous renseigner, demandez « ${theCave(cave)} est-elle sûre ».`,
  banter: (banter): Wording => BANTER[banter],
  onlyIn: (game): Wording => ONLY_IN[game],
  noLongerPossible: (): Wording => "Ce n'est pas possible d'ici.",
  sayYesOrNo: (): Wording => 'Dites « oui » ou « non ».',
  offerHelp: (): Wording => 'Au besoin, dites « aide ».',
  hearFirst: (): Wording => "D'abord, un coup d'œil aux lieux.",
  gameIsOver: (): Wording => 'Cette partie est terminée.',
  takeYourTime: (): Wording => 'Prenez votre temps.',
  reopenToResume: (): Wording => 'Si je me tais, rouvrez le jeu : il reprendra au même endroit.',
  // Pauses in a row may count together toward Alexa's limit of ten seconds.
  thinkingTime: (): Wording => [
    { pause: 10 },
    'Je suis là.',
    { pause: 10 },
    'Rien ne presse.',
    { pause: 10 },
  ],

  askErase: (): Wording =>
    'Ce sera irréversible. Effacer pour de bon vos parties et votre palmarès ?',
  nothingErased: (): Wording => "Rien n'est effacé.",
  askTryAgain: (): Wording => 'On réessaie ?',
  erased: (): Wording => 'Tout est effacé. Les grottes ont oublié votre passage. Au revoir.',
  welcomeAgain: (): Wording => 'Vous revoilà.',
  arrowsLeft: (arrows): Wording =>
    arrows === 0 ? "Vous n'avez plus de flèches." : `Il vous reste ${arrowCount(arrows)}.`,

  exampleCount: (): Wording => 'Dites un nombre, par exemple « 2 », ou dites « annule ».',
  missedNumber: (): Wording => "Pardon, je n'ai pas saisi le nombre.",
  stillAiming: (): Wording => 'Votre arc est tendu.',
  sayYesToFire: (): Wording => 'Pour tirer, dites « oui ».',
  bowLowered: (): Wording => "Vous baissez l'arc.",

  lost: (): Wording => 'Fin de la partie.',
  moreOnRequest: (): Wording => 'Pour le reste, dites « la suite ».',
  recordOutOfReach: (): Wording => "Je n'ai pas accès à votre palmarès pour le moment.",
  tip: (tip): Wording => TIPS[tip],
};
