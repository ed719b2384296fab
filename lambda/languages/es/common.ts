import type { Choice } from '../../dialog/choices';
import type { CommonMessages } from '../../dialog/common-messages';
import type { Tip } from '../../dialog/player';
import type { GameName } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { capital, vary } from '../text';
import { settings } from './settings';
import { NOUNS, remaining } from './words';

const ONLY_IN: Record<GameName, string> = {
  wumpus: 'Eso es de la cacería. Para ir, di «vuelve a la cacería».',
  labyrinth: 'Eso es del laberinto. Aquí, o te mueves o disparas.',
  expedition: 'El equipo es para la expedición. Para empezarla, di «expedición».',
  contest: 'Eso es del torneo. Para empezar uno, di «juguemos juntos».',
};

const BANTER: Record<Choice<'BANTER'>, string> = {
  greeting: 'A lo lejos, algo enorme ronca dos veces. Aquí abajo, eso es un saludo.',
  'magic-word': 'Lo dices de maravilla. La roca se queda de piedra.',
  mercy: 'Tienes buen corazón. A él también se lo parecería, con un poco de sal.',
  song: 'La acústica es magnífica. El público duerme, y más vale que siga así.',
  fear: 'Es lo más sensato. Pero aquí abajo nada se mueve hasta que te mueves tú.',
  looks: 'Grande, peludo y casi todo boca. Nadie se ha quedado a mirarlo dos veces.',
};

const TIPS: Record<Tip, string> = {
  expedition: 'Si quieres diez niveles donde nunca hay que adivinar, di «expedición».',
  hint: 'La próxima vez que dudes, di «pista», y lo razono contigo.',
  notes: 'Por cierto, no necesitas lápiz. Durante la cacería, pregunta «¿qué sabemos?».',
  daily: 'Para el reto diario, di «cueva del día».',
  labyrinth: 'Si quieres otro juego, con tesoros, di «entra en el laberinto».',
  contest: 'Para competir entre ustedes, di «juguemos juntos».',
  record: 'Por cierto, llevo la cuenta. Para oírla, di «mis estadísticas».',
  systems: 'Estas no son las únicas cuevas. Pregunta «¿qué mapas hay?».',
};

/**
 * A phrase in «angle quotes» is one that the player can say. The player is "tú", and no word gives
 * them a gender.
 */
export const common: Catalogue<CommonMessages> = {
  ...settings,

  goodbye: (variety): Wording =>
    vary(variety, 'Adiós, y buena cacería.', 'Hasta la próxima.', 'Adiós. Mira dónde pisas.'),
  goodbyeSaved: (): Wording => 'Tu partida queda guardada. Hasta la próxima.',
  carryOn: (): Wording => 'Seguimos.',
  notUnderstood: (variety): Wording =>
    vary(variety, 'Perdona, no te entendí.', 'Perdona, eso tampoco lo entendí.'),
  nothingToAnswer: (): Wording => 'Cuando quieras.',
  allRight: (): Wording => 'De acuerdo.',
  howToLeave: (): Wording => 'Si quieres dejar el juego, di «salir».',
  remark: (variety): Wording =>
    vary(
      variety,
      'Sin prisa. Todo sigue igual.',
      'La oscuridad sabe esperar.',
      'Nada se mueve hasta que tú lo digas.',
    ),
  remarkAtTheEnd: (variety): Wording =>
    vary(variety, 'Así son las cuevas.', 'La oscuridad no hace declaraciones.'),
  remarkOnCave: (cave): Wording =>
    `Te quedas donde estás. Para saber más de esa cueva, pregunta «¿es segura la ${cave}?».`,
  banter: (banter): Wording => BANTER[banter],
  onlyIn: (game): Wording => ONLY_IN[game],
  noLongerPossible: (): Wording => 'Eso no se puede hacer desde aquí.',
  sayYesOrNo: (): Wording => 'Di «sí» o «no».',
  offerHelp: (): Wording => 'Si no sabes cómo seguir, di «ayuda».',
  hearFirst: (): Wording => 'Primero, veamos dónde estás.',
  gameIsOver: (): Wording => 'Esa partida ya terminó.',
  takeYourTime: (): Wording => 'Tómate tu tiempo.',
  reopenToResume: (): Wording =>
    'Si me quedo en silencio, abre el juego otra vez y seguimos donde estabas.',
  // Pauses in a row may count together toward Alexa's limit of ten seconds.
  thinkingTime: (): Wording => [
    { pause: 10 },
    'Sigo aquí.',
    { pause: 10 },
    'Sin prisa.',
    { pause: 10 },
  ],

  askErase: (): Wording =>
    'Esto no se puede deshacer. ¿Borro para siempre tus partidas guardadas y tus estadísticas?',
  nothingErased: (): Wording => 'No borro nada.',
  askTryAgain: (): Wording => '¿Lo intentamos otra vez?',
  erased: (): Wording => 'Todo borrado. Las cuevas ya no se acuerdan de ti. Adiós.',
  welcomeAgain: (): Wording => 'Hola de nuevo.',
  arrowsLeft: (arrows): Wording => `${capital(remaining(arrows, NOUNS.arrow))}.`,

  exampleCount: (): Wording => 'Di un número, como «2», o di «cancela».',
  missedNumber: (): Wording => 'Perdona, no entendí el número.',
  stillAiming: (): Wording => 'Sigues apuntando.',
  sayYesToFire: (): Wording => 'Para disparar, di «sí».',
  bowLowered: (): Wording => 'Bajas el arco.',

  lost: (): Wording => 'Fin de la partida.',
  moreOnRequest: (): Wording => 'Di «más» para oír el resto.',
  recordOutOfReach: (): Wording => 'Ahora mismo no puedo consultar tus estadísticas.',
  tip: (tip): Wording => TIPS[tip],
};
