/** What there is to play, how things stand, and how today's cave went. */

export const OVERVIEW = {
  MenuIntent: [
    '[el|abre el|muéstrame el|vuelve al|ir al] (menú|menú principal)',
    'a qué [más] (puedo|podemos|se puede) jugar',
    'qué [otros] (juegos|modos|modos de juego) (hay|tienes|puedo jugar|puedo elegir)',
    '(juegos|otros juegos|más juegos|lista de juegos|qué puedo jugar|hay otro juego|hay más juegos|jugar a otra cosa|algo distinto|algo diferente|cambiar de juego|qué más hay)',
  ],

  RecapIntent: [
    '[recuérdame] (qué está pasando|qué estaba haciendo|de qué iba esto|dónde nos quedamos)',
    '(resumen|hazme un resumen|ponme al día|cuál es la situación|cómo están las cosas|qué ha pasado hasta ahora|la historia hasta ahora|cuál es mi misión|qué hago aquí|dónde me quedé)',
  ],

  StreakIntent: [
    '[mi|dime mi|cuál es mi|cómo va mi] (racha|mejor racha|racha diaria|racha de victorias)',
    '(cuántos días seguidos llevo|cuántas seguidas llevo|sigo en racha|tengo racha|perdí mi racha)',
  ],

  ResultIntent: [
    '[cuál es|cuál fue|dime|comparte|repite] (mi resultado|mi resultado de hoy|el resultado de hoy|mi resultado del día)',
    '(cómo me fue hoy|qué tal lo hice hoy|cómo me ha ido hoy|ya jugué hoy|cumplí el objetivo)',
  ],

  StandingsIntent: [
    '(cómo les fue a|qué tal les ha ido a|qué tal lo hicieron|cómo van) (los demás|los otros jugadores) [hoy]',
    '(cuántos|cuántas personas|cuánta gente) (terminaron|ganaron|han jugado|ha jugado|lo lograron) hoy',
    '(clasificación del día|la clasificación de hoy|resultados de los demás|compárame con los demás|en qué puesto quedé|lo hice mejor que los demás)',
  ],
};
