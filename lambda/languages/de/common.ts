import type { Choice } from '../../dialog/choices';
import type { CommonMessages } from '../../dialog/common-messages';
import type { GameName } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { ARROW } from './nouns';
import { count, vary } from './words';

const DRIP = { sound: 'drips' } as const;

const ONLY_IN: Record<GameName, string> = {
  wumpus: 'Das geht nur auf der Jagd. Sag dafür „zurück zur Jagd“.',
  labyrinth: 'Das geht nur im Labyrinth. Hier kannst du gehen oder schießen.',
  expedition: 'Ausrüstung gibt es nur auf der Expedition. Zum Aufbrechen sag „Expedition“.',
};

const BANTER: Record<Choice<'BANTER'>, string> = {
  greeting: 'Weit weg dreht sich etwas Großes im Schlaf um. Herzlicher wird es hier nicht.',
  'magic-word': 'Sehr schön betont. Der Fels ist dafür leider nicht zuständig.',
  mercy: 'Das ehrt dich. Er hat dich auch zum Fressen gern.',
  song: 'Die Akustik ist großartig. Das Publikum schläft, und das ist auch besser so.',
  fear: 'Sehr vernünftig. Aber hier unten rührt sich nichts, solange du dich nicht rührst.',
  looks: 'Groß, zottelig und zum größten Teil Maul. Zweimal hingesehen hat noch niemand.',
};

/** A phrase in quotation marks is one that the player can say. */
export const common: Catalogue<CommonMessages> = {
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
  nothingToAnswer: (): Wording => 'Ganz in Ruhe.',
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
    `Du bleibst, wo du bist. Du kannst mich aber fragen: „ist ${cave} sicher“.`,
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
  thinkingTime: (sounds): Wording =>
    sounds
      ? [DRIP, { pause: 6 }, DRIP, { pause: 7 }, DRIP, { pause: 6 }]
      : // Pauses in a row may count together toward Alexa's limit of ten seconds.
        [{ pause: 10 }, 'Ich bin noch da.', { pause: 10 }, 'Keine Eile.', { pause: 10 }],

  askErase: (): Wording => 'Soll ich deine Spielstände und deine Bilanz für immer löschen?',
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

  arrowFlies: (): Wording => [{ sound: 'arrow' }],
  lost: (): Wording => [{ sound: 'defeat' }, 'Das Spiel ist aus.'],
  moreOnRequest: (): Wording => 'Für den Rest sag „mehr“.',
};
