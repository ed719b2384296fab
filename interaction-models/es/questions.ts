/** What a player can ask about where they are and how they are doing. */

export const QUESTIONS = {
  LookIntent: [
    'qué (salidas|túneles) (tenía|eran|dijiste)',

    '(mira|mirar|miro|mira alrededor|mirar alrededor|mira a tu alrededor|echa un vistazo|observa|salidas|túneles|ubicación|mi ubicación|escucha|olfatea|huele|avisos|describe|descríbelo|examina la cueva|ubícame|oriéntame)',
    '[dime|recuérdame|olvidé|no sé|en] dónde (estoy|estamos|me encuentro) [ahora]',
    'en (qué|cuál) (cueva|sala|número|lugar) (estoy|estamos|me encuentro)',
    '(qué cueva es esta|cuál es esta cueva|qué lugar es este|cómo se llama esta cueva|cuál es mi posición|dónde caí|dónde me dejaron|dónde me han dejado|dónde me dejaron los murciélagos|dónde he acabado)',
    '(describe|descríbeme|cómo es) (la cueva|esta cueva|este lugar|este sitio)',
    'qué hay (aquí|acá|alrededor|a mi alrededor|cerca|por aquí|al lado|delante|detrás|en esta cueva|en el suelo)',
    '(cuáles son|cuáles eran|dime|repite|repíteme|recuérdame|dónde están|léeme) (las salidas|los túneles|los avisos|las cuevas vecinas)',
    '(qué|cuántas) (salidas|direcciones|puertas) (hay|tengo|había)',
    '(qué túneles|qué caminos|cuántos túneles) (hay|tengo|salen de aquí)',
    '(adónde|por dónde|hacia dónde|para dónde|a qué cuevas|a cuáles) (puedo ir|puedo moverme|me puedo mover|podemos ir|se puede ir) [desde aquí]',
    '(adónde llevan los túneles|adónde van los túneles|adónde lleva esta cueva|qué cuevas hay cerca|qué cuevas hay al lado|qué cuevas tengo al lado|qué cuevas están conectadas|cuáles eran las cuevas|cuáles eran las opciones)',
    'qué (veo|ves|oigo|huelo|siento|noto|se oye|se ve|se siente|se escucha)',
    '(a qué huele|por qué huele|huele a algo|huele aquí|huelo algo|se oye algo|oigo algo|sigue oliendo|huele al wumpus|está cerca|está cerca el wumpus|estoy en peligro|estoy a salvo|es seguro aquí)',
    'hay (corriente|alguna corriente|olor|murciélagos|algún aviso|peligro|algún peligro|un pozo|algo|algún tesoro) [aquí|cerca]',
    'en qué cueva me había quedado',
  ],

  ArrowsIntent: [
    '(flechas|mis flechas|flechas restantes|carcaj|munición|número de flechas|cuenta mis flechas|revisa mis flechas|mira el carcaj|qué hay en mi carcaj|cómo voy de flechas|cómo ando de flechas|cuántas me quedan|cuánta munición tengo|cuánta munición me queda)',
    '(cuántas flechas|cuántos disparos|cuántos tiros) [tengo|me quedan|quedan|nos quedan|tenemos|llevo|traigo|he usado|he gastado]',
    '[todavía|aún] (tengo|me quedan|quedan) flechas',
    '(me queda alguna flecha|es mi última flecha|me quedé sin flechas|se me acabaron las flechas|cuántas veces puedo disparar|todavía puedo disparar|perdí una flecha|tengo suficientes flechas)',
  ],

  PlayerIntent: [
    '(descríbeme|inventario|mi inventario|estado|mi estado|salud|mi salud|mi vida|quién soy|cómo estoy|estoy herido|estoy herida|puntos de vida|mi tesoro|mi equipo|antorchas|mis cosas|cómo ando de vida|cómo estoy de salud|cómo voy de vida)',
    '(muéstrame|revisa|dime|abre|cuál es) mi (inventario|mochila|equipo|estado|salud)',
    'qué (llevo|tengo|traigo|he recogido|objetos tengo|equipo tengo|equipo llevo|cosas llevo|tesoros tengo|hay en mi mochila) [encima|en la mochila]',
    '(cuánta vida|cuánta salud|cuánto tesoro|cuánto oro) (tengo|llevo|me queda)',
    '(cuántas gemas|cuántos diamantes|cuántos rubíes|cuántos zafiros|cuántos tesoros|cuántas antorchas|cuántas vidas|cuántas estrellas|cuántas piedras|cuántos puntos de vida) [tengo|llevo|me quedan|quedan]',
    '[todavía] tengo (la cuerda|cuerda|la piedra|una piedra|antorchas|algún tesoro)',
    '(en qué nivel estoy|en qué nivel voy|qué nivel es este|a qué profundidad estoy|cuánto he bajado)',
    'dime cómo está mi personaje',
    'qué llevo yo encima',
    'qué llevo ahora mismo',
  ],

  StatsIntent: [
    'cómo van mis (estadísticas|partidas|victorias|números)',

    '[mis|dime mis|muéstrame mis|cuáles son mis|ver mis] (estadísticas|resultados|logros|victorias|marcas)',
    '[mi|dime mi|cuál es mi|cómo va mi] (récord|historial|puntuación|puntaje|mejor marca|mejor partida|rango|mejor botín|victoria más rápida|mejor expedición)',
    'cuántas (veces|partidas|cacerías) (he ganado|he perdido|he jugado|gané|perdí|llevo|llevo ganadas|he muerto|me han comido)',
    '(cómo voy|qué tal voy|qué tal lo hago|cómo me ha ido|qué tal lo hice|cuántas victorias tengo|cuántas victorias llevo|cuántos wumpus he matado|cuántos wumpus he cazado|cuántos puntos tengo|cuántos tiros limpios llevo|cuántos turnos llevo|he ganado alguna vez|estoy mejorando|qué rango tengo|hasta qué nivel he llegado|batí mi récord)',
  ],

  RevealIntent: [
    '[dime|muéstrame|enséñame|quiero saber] dónde (estaba todo|estaba el wumpus|estaba|estaban los pozos|estaba el pozo|estaban los murciélagos|estaba escondido|se escondía|se escondía el wumpus|estaba cada cosa|estaba la salida|estaba el tesoro|estaban los peligros)',
    '(revela|revelar|muéstrame|enséñame|destapa) (todo|la solución|la respuesta|todo el mapa|el mapa completo)',
    '(revela el mapa|revélalo|en qué cueva estaba|en qué cueva estaba el wumpus|cuál era la solución|cuál era la respuesta|dime la solución|dime la respuesta|qué me perdí|estuve cerca|qué tan cerca estuve|cuánto tesoro había|cuánto tesoro me faltó)',
  ],
};
