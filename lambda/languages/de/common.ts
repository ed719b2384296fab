import type { Choice } from '../../dialog/choices';
import type { CommonMessages } from '../../dialog/common-messages';
import type { Tip } from '../../dialog/player';
import type { GameName } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { vary } from '../text';
import { ARROW } from './nouns';
import { withNumbersInWords } from './number-words';
import { settings } from './settings';
import { count } from './words';

const ONLY_IN: Record<GameName, string> = {
  wumpus: 'Das geht nur auf der Jagd. Sag dafür „zurück zur Jagd“.',
  labyrinth: 'Das geht nur im Labyrinth. Hier kannst du gehen oder schießen.',
  expedition: 'Ausrüstung gibt es nur auf der Expedition. Zum Aufbrechen sag „Expedition“.',
  contest: 'Das geht nur im Wettstreit. Sag dafür „zusammen spielen“.',
};

const BANTER: Record<Choice<'BANTER'>, string> = {
  greeting: 'Weit weg dreht sich etwas Großes im Schlaf um. Herzlicher wird es hier nicht.',
  'magic-word': 'Sehr schön betont. Der Fels ist dafür leider nicht zuständig.',
  mercy: 'Das ehrt dich. Er hat dich auch zum Fressen gern.',
  song: 'Die Akustik ist großartig. Das Publikum schläft, und das ist auch besser so.',
  fear: 'Sehr vernünftig. Aber hier unten rührt sich nichts, solange du dich nicht rührst.',
  looks: 'Groß, zottelig und zum größten Teil Maul. Zweimal hingesehen hat noch niemand.',
};

const TIPS: Record<Tip, string> = {
  expedition: 'Wenn du Lust auf 10 Ebenen ganz ohne Raten hast, sag „Expedition“.',
  hint: 'Wenn du das nächste Mal unsicher bist, sag „Tipp“, dann überlegen wir gemeinsam.',
  notes: 'Einen Stift brauchst du übrigens nicht. Frag unterwegs einfach: „was weiß ich“.',
  daily: 'Für das tägliche Rätsel sag „Höhle des Tages“.',
  labyrinth: 'Für ein anderes Spiel, mit Schätzen, sag „ins Labyrinth“.',
  contest: 'Wenn ihr gegeneinander antreten wollt, sagt „zusammen spielen“.',
  record: 'Ich führe übrigens Buch. Sag einfach „meine Bilanz“.',
  systems: 'Das sind nicht die einzigen Höhlen. Frag mal: „welche Höhlen gibt es“.',
};

/** A phrase in quotation marks is one that the player can say. */
export const common = withNumbersInWords<Catalogue<CommonMessages>>({
  ...settings,

  goodbye: (variety): Wording =>
    vary(
      variety,
      'Tschüss und Weidmannsheil!',
      'Bis zum nächsten Mal.',
      'Tschüss. Und fall in keine Grube.',
    ),
  goodbyeSaved: (): Wording => 'Dein Spiel ist gespeichert. Bis zum nächsten Mal.',
  carryOn: (): Wording => 'Weiter geht es.',
  notUnderstood: (variety): Wording =>
    vary(
      variety,
      'Das habe ich leider nicht verstanden.',
      'Entschuldige, das habe ich auch nicht verstanden.',
    ),
  nothingToAnswer: (): Wording => 'Wann immer du magst.',
  allRight: (): Wording => 'In Ordnung.',
  howToLeave: (): Wording => 'Wenn du aufhören möchtest, sag „stopp“.',
  remark: (variety): Wording =>
    vary(
      variety,
      'Keine Eile. Alles ist wie vorher.',
      'Die Dunkelheit läuft nicht weg.',
      'Ohne dich passiert hier nichts.',
    ),
  remarkAtTheEnd: (variety): Wording =>
    vary(variety, 'So ist das unter Tage.', 'Die Dunkelheit äußert sich dazu nicht.'),
  remarkOnCave: (cave): Wording =>
    `Du bleibst, wo du bist. Du kannst mich aber fragen: „ist die ${cave} sicher“.`,
  banter: (banter): Wording => BANTER[banter],
  onlyIn: (game): Wording => ONLY_IN[game],
  noLongerPossible: (): Wording => 'Das geht von hier aus nicht.',
  sayYesOrNo: (): Wording => 'Sag „ja“ oder „nein“.',
  offerHelp: (): Wording => 'Wenn du nicht weiterweißt, sag „Hilfe“.',
  hearFirst: (): Wording => 'Hör dich erst einmal um.',
  gameIsOver: (): Wording => 'Dieses Spiel ist vorbei.',
  takeYourTime: (): Wording => 'Lass dir Zeit.',
  reopenToResume: (): Wording =>
    'Falls ich verstumme, öffne das Spiel einfach wieder. Es geht an derselben Stelle weiter.',
  // Pauses in a row may count together toward Alexa's limit of ten seconds.
  thinkingTime: (): Wording => [
    { pause: 10 },
    'Ich bin noch da.',
    { pause: 10 },
    'Keine Eile.',
    { pause: 10 },
  ],

  askErase: (): Wording =>
    'Das lässt sich nicht rückgängig machen. Soll ich deine Spielstände und deine Bilanz für immer löschen?',
  nothingErased: (): Wording => 'Es wird nichts gelöscht.',
  askTryAgain: (): Wording => 'Versuchen wir es noch einmal?',
  erased: (): Wording => 'Alles ist gelöscht. Die Höhlen haben dich vergessen. Tschüss.',
  welcomeAgain: (): Wording => 'Willkommen zurück.',
  arrowsLeft: (arrows): Wording =>
    arrows === 0 ? 'Du hast keine Pfeile mehr.' : `Du hast noch ${count(arrows, ARROW)}.`,

  exampleCount: (): Wording => 'Sag eine Zahl, zum Beispiel „2“, oder sag „abbrechen“.',
  missedNumber: (): Wording => 'Die Zahl habe ich leider nicht verstanden.',
  stillAiming: (): Wording => 'Dein Bogen ist gespannt.',
  sayYesToFire: (): Wording => 'Zum Schießen sag „ja“.',
  bowLowered: (): Wording => 'Du senkst den Bogen.',

  lost: (): Wording => 'Das Spiel ist aus.',
  moreOnRequest: (): Wording => 'Für den Rest sag „mehr“.',
  recordOutOfReach: (): Wording => 'Ich komme gerade nicht an deine Bilanz.',
  tip: (tip): Wording => TIPS[tip],
});
