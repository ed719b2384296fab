import type { HelpMessages, OtherTopic } from '../../dialog/help-messages';
import type { Playable } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { and, count, NOUNS } from './words';

const TOPICS: Record<OtherTopic, string> = {
  credits:
    'Gregory Yob creó la Cacería del Wumpus en 1973. Esta versión, para jugar con la voz, es de código abierto.',
  hunt: 'La cacería es el clásico de 1973: veinte cuevas oscuras, dos pozos, murciélagos, cinco flechas torcidas y un Wumpus al que encontrar por el olor.',
  labyrinth:
    'El laberinto se recorre con brújula. Reúne tesoros, dispara a los Otyughs que huelas y encuentra la salida.',
  hunters:
    'En estas cuevas caben cuatro cazadores: Zorro, Lechuza, Tejón y Liebre. Cada cual tiene sus partidas, estadísticas y ajustes. Di «soy Lechuza» para cambiar, o pregunta «¿quién va ganando?».',
  borders:
    'Una cueva da a otra cuando las une un túnel. Si da a una con olor o corriente de aire, puede ser la causa. Si da a una tranquila, es segura.',
  ahead:
    'Las cuevas de delante son las que aún no has pisado. En las de detrás ya estuviste, así que puedes volver sin peligro.',
  quiet:
    'En una cueva tranquila no hay olor, ni corriente de aire, ni ruido de murciélagos, así que todos sus túneles son seguros.',
  sounds:
    'Los sonidos acompañan a las palabras, y no esconden nada: siempre te digo lo que hueles, sientes y oyes. Si prefieres solo la voz, di «quita los sonidos».',
  'take-back':
    'Di «deshacer», y anulo lo último que cambió, incluso una muerte. Vale para una sola jugada, y mientras no salgas del juego. Si así salvas una vida, una flecha, equipo o salud, la partida cuenta como jugada con ayuda.',
  'read-backs':
    'Antes de un recorrido o un disparo largo, te pido que lo confirmes. Para saltarte eso, di «quita las confirmaciones». Siempre pregunto antes de que abandones una partida, o entres donde ya te dije que hay peligro.',
  par: 'El objetivo es el número de turnos que necesita en la cueva del día quien juega con cuidado.',
};

const GAMES: Record<Playable, string> = {
  hunt: 'la cacería',
  daily: 'la cueva del día',
  expedition: 'la expedición',
  labyrinth: 'el laberinto',
  contest: 'el torneo',
};

const INVITATIONS: Record<Playable, string> = {
  hunt: '¿Vamos de cacería?',
  daily: '¿Jugamos la cueva del día?',
  expedition: '¿Vamos de expedición?',
  labyrinth: '¿Entramos en el laberinto?',
  contest: '¿Jugamos un torneo?',
};

/** "Volver" and "atrás" are for walking, so a take-back uses neither. */
export const help: Catalogue<HelpMessages> = {
  // "Deshecho" alone sounds like "desecho", and says that the player is worn out.
  takenBack: (): Wording => 'Queda anulado.',
  putBack: (): Wording => 'Solo puedo deshacer una jugada, así que recupero la que anulé.',
  nothingToTakeBack: (): Wording => 'No hay nada que deshacer.',
  askLoseAgain: (): Wording =>
    'Solo puedo deshacer una jugada. ¿Recupero la que anulé, aunque con ella pierdas?',
  askTakeBackDeath: (): Wording => '¿Deshago también la jugada con la que perdiste?',
  howToTakeBack: (): Wording => 'Si te entiendo mal, di «deshacer».',
  readBacksChosen: (on): Wording =>
    on
      ? 'Te pediré confirmar los recorridos y disparos largos.'
      : 'Sin confirmaciones. Si te entiendo mal, di «deshacer». Para recuperarlas, di «activa las confirmaciones».',

  adviceWas: (): Wording => 'Esta es la pista que te habría dado justo antes.',
  cannotTell: (isPlaying): Wording =>
    isPlaying
      ? 'Eso no te lo sé decir. Puedes preguntar «¿dónde estoy?» o «¿qué sabemos?», o pedir «las reglas».'
      : 'Eso no te lo sé decir. Puedes preguntar «¿dónde estaba todo?», o pedir «mis estadísticas» o «las reglas».',
  rules: (topic): Wording => TOPICS[topic],
  askPlay: (topic): Wording => INVITATIONS[topic],
  menu: (underWay): Wording => [
    'Están la cacería clásica, la cueva del día, una expedición de diez niveles, un laberinto con tesoros y un torneo para varios.',
    ...(underWay.length > 0
      ? [`Tienes a medias ${and(underWay.map((game) => GAMES[game]))}.`]
      : []),
  ],
  askWhichGame: (): Wording => '¿A cuál quieres jugar?',
  exampleGame: (): Wording =>
    'Di uno, como «expedición», o pregunta «¿qué es el laberinto?». Para seguir aquí, di «cancela».',

  huntSoFar: (explored, arrows): Wording =>
    `Se trata de encontrar al Wumpus por el olor, y dispararle. Conoces ${count(explored, NOUNS.cave)} y tienes ${count(arrows, NOUNS.arrow)}.`,
  dailySoFar: (turns, par): Wording =>
    `Es tu intento que puntúa en la cueva del día: llevas ${count(turns, NOUNS.turn)}, y el objetivo es de ${count(par, NOUNS.turn)}.`,
  descentSoFar: (depth, torches): Wording =>
    `Estás en el nivel ${depth}, con ${count(torches, NOUNS.torch)}.`,
  dungeonGoal: (): Wording =>
    'Se trata de reunir tesoros y encontrar la salida, que vigila un Otyugh.',
  contestGoal: (round, rounds): Wording =>
    `Gana quien reúna más gemas, con cuevas seguras y flechazos al Wumpus. Esta es la ronda ${round} de ${rounds}.`,
};
