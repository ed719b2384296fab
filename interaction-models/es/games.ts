/** Choosing a game. */

export const GAMES = {
  HuntIntent: [
    '(volvamos|vuelve|vamos|quiero volver) a cazar (al wumpus|wumpus)',
    '[quiero] jugar al del wumpus',

    '(vuelve|volver|regresa|regresar|volvamos|cambia|ir|vamos|llévame|de vuelta|jugar) (a la cacería|a la caza|al wumpus|al juego del wumpus|al juego normal|al primer juego|al juego principal|a cazar)',
    '(cacería|la cacería|vamos de cacería|ir de cacería|cazar|a cazar|cazar wumpus|cacería normal|una cacería normal|una partida normal|el juego normal|continúa la cacería|sigue con la cacería|empieza la cacería|juega al wumpus)',
    '(sal|salir|sácame) (del laberinto|de la mazmorra|de la expedición)',
    '(deja|dejar|abandona) (el laberinto|la expedición)',
    '[el|la] {system}',
    '(juega|jugar|juguemos|cazar|caza|nueva partida|una partida) en (el|la) {system}',
    '(juega|jugar|prueba|probar|pon|usa|quiero|dame|carga|describe|cómo es) (el|la) {system}',
    '(cambia|cambiar|vamos|ve|llévame|juega|jugar|háblame) (al|a la|del|de la) {system}',
    '[juega en|pon|usa] (el mapa|las cuevas) (del|de la) {system}',
    '[la] cacería clásica',
  ],

  DailyIntent: [
    '[la|juega la|jugar la|jugar a la|dame la|pon la|abre la|vamos a la|llévame a la|hacer la|empieza la|cuál es la|vuelve a la] (cueva del día|cueva de hoy|cueva diaria|partida del día|partida de hoy|cacería del día|cacería de hoy)',
    '[el|juega el|jugar el|jugar al|dame el|pon el|vamos al|hacer el|cuál es el] (reto|desafío) (del día|de hoy|diario)',
    '(la de hoy|la diaria|la del día|modo diario|el wumpus del día|el wumpus de hoy|el acertijo del día|mantener mi racha|todavía no he jugado la cueva de hoy)',
  ],

  CaveSystemsIntent: [
    'qué [otros] (mapas|sistemas de cuevas) (hay|tienes|puedo jugar|puedo elegir)',
    'qué [otras] cuevas (hay|tienes|puedo jugar|existen)',
    '(otras cuevas|otros mapas|otro mapa|un mapa distinto|sistemas de cuevas|lista de mapas|dime los mapas|cambia el mapa|cambiar de mapa|hay otros mapas|hay más mapas|hay otras cuevas)',
    'sistemas de cuevas',
    'qué otras cavernas se pueden jugar',
  ],

  ExpeditionIntent: [
    '[la|una|nueva|una nueva|empieza la|empezar la|empezar una|comienza la|inicia la|iniciar|jugar la|jugar a la|juega la|ir de|vamos de|salir de|vamos a la|ir a la|llévame a la|cambia a la|vuelve a la|volver a la|regresa a la|continúa la|continuar la|continuar mi|sigue con la|seguir con la|retoma la|hacer la|abre la|modo] expedición',
    '(el descenso|empieza el descenso|descender|desciende|bajar más|seguir bajando|siguiente nivel|al siguiente nivel|baja al siguiente nivel|vamos al siguiente nivel|próximo nivel|la campaña|modo historia|modo campaña|los diez niveles|el juego de los niveles|el de los niveles|el de las antorchas|desde el campamento|empieza desde el campamento|empezar en el campamento)',
    '(empieza|empezar|salir|expedición|nueva expedición|empieza la expedición|continúa) (desde|en) (el nivel|el campamento|el campamento del nivel|la profundidad) {depth}',
    '(nivel|campamento|profundidad|desde el nivel|desde el campamento|ve al nivel|baja al nivel) {depth}',
    'ponme el modo expedición',
    'me gustaría irme de expedición un rato',
    '(una|la) expedición de diez niveles',
  ],

  EraseIntent: [
    '(borra|borrar|elimina|eliminar) (mis datos|todos mis datos|mi progreso|todo mi progreso|mi historial|mi récord|mis estadísticas|mis partidas|mis partidas guardadas|mi partida guardada|mi información|mis puntuaciones|los datos|todos los datos|todo|todo lo mío|todo lo que sabes de mí|todo lo que has guardado|todo lo que tienes de mí)',
    '(reinicia|restablece|resetea|limpia) (mis estadísticas|mi progreso|mi historial|mi récord|mis datos)',
    '(bórralo todo|olvídame|olvídate de mí|olvida mis datos|olvida todo lo que sabes de mí|quiero que borres mis datos)',
  ],
};
