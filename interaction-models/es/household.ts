/** The hunters, and the contest. */

const PLAYERS = '{players} (jugadores|jugadoras|personas|cazadores)';

export const HOUSEHOLD = {
  HunterIntent: [
    '{hunter}',
    '(soy|yo soy|ahora soy|quiero ser|me pido|juego como|jugar como|ahora juega) [el|la] {hunter}',
    '(cambia|cambiar|vuelve|le toca) (a|al|a la) {hunter}',
    '[es el] turno (de|del|de la) {hunter}',
    '(aquí|habla) {hunter}',
    '{hunter} quiere jugar',
    '(cambia|cambiar|cambio|quiero cambiar|puedo cambiar) de (jugador|jugadora|cazador|perfil|usuario)',
    '(otra persona|alguien más) (quiere jugar|va a jugar)',
    '(quiero|puedo tener) mi propia partida',
    '(nuevo|otro|añade un|agrega un) (jugador|cazador)',
    '[quiero|puedo] jugar (solo|sola|a solas|por mi cuenta|en solitario)',
    'partida individual',
  ],

  NameIntent: [
    '(me llamo|mi nombre es|llámame|puedes llamarme) [Ana|Juan|María|Carlos|Lucía|Luis]',
    '(recuerda|sabes|puedo cambiar) mi nombre',
    '(qué cazador soy|cómo me llamo)',
  ],

  HouseholdIntent: [
    'quién (va ganando|gana|está ganando|va perdiendo|va en cabeza|va primero|es mejor|ganó|ha ganado)',
    '(marcador|el marcador|dime el marcador|cómo va el marcador|cómo vamos|cuánto vamos|clasificación|la clasificación|compáranos|compara a los cazadores)',
    'cuántas gemas (tenemos|llevamos|tiene cada uno)',
    '(a quién le toca|de quién es el turno|quién sigue)',
  ],

  AfreshIntent: [
    '(borra|borrar|elimina|reinicia) solo (lo mío|mis partidas|mi cazador)',
    '(borra|borrar|elimina|reinicia) [solo] (a|lo de) {hunter}',
    '(reinicia|reiniciar) mi cazador',
    'que {hunter} empiece de cero',
  ],

  ContestIntent: [
    '[empieza|empezar|abre|juega|jugar|juguemos|hagamos|continúa] (un|el) (torneo|concurso)',
    '(torneo|concurso|nuevo torneo|multijugador|modo multijugador)',
    '(vuelve|volver|volvamos|jugar) al torneo',
    '(jugar|juguemos|podemos jugar|queremos jugar) (juntos|juntas|todos|en familia|en grupo|por turnos|uno contra otro)',
    '(podemos turnarnos|puedo jugar con alguien|puedo jugar con un amigo|puedo jugar con una amiga)',
    `[somos|hay|para] ${PLAYERS}`,
    '(somos|jugamos|queremos jugar|vamos a jugar) {players}',
    'somos {players} (para jugar|y queremos jugar)',
    '[empieza un|un] torneo (para|de|con) {players} [jugadores|personas]',
    '[empieza una|una] partida (para|de) {players} [jugadores|personas]',
    '(un|el) torneo para varios',
  ],

  HelpOnIntent: [
    '(ayuda|puedes ayudar|dale ayuda|dale pistas) (a|al|a la) {hunter}',
    '(ayuda|pistas) para {hunter}',
    '{hunter} (necesita ayuda|quiere ayuda|es principiante|nunca ha jugado)',
    '(soy principiante|ayúdale|ayúdalo|ayúdala)',
  ],

  HelpOffIntent: [
    '(no más ayuda|no más pistas|sin ayuda) para (mí|{hunter})',
    '(deja de ayudar|no ayudes|ya no ayudes) (a|al|a la) {hunter}',
    '(deja de ayudarme|ya no me ayudes|no me ayudes más)',
    '{hunter} [ya] no necesita ayuda',
  ],
};
