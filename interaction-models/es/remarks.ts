/**
 * What mentions an action and doesn't ask for it. Amazon gives an utterance to the intent with the
 * nearest sample, so without these "no vayas a la cinco" would arrive as a move.
 */

const WHERE = '(a la {cave}|al {direction})';
const TO_ACT = `((ir|disparar) ${WHERE}|entrar en la {cave})`;
const I_ACT = `((voy|vamos|disparo) ${WHERE}|entro en la {cave})`;
const YOU_ACT = `((vayas|dispares|vayamos) ${WHERE}|entres en la {cave})`;
const ACTED = `((fui|fuimos|disparé|he ido|he disparado) ${WHERE}|entré en la {cave})`;

const MAYBE = '(quizá|tal vez|a lo mejor|probablemente|igual|creo que|supongo que|seguro que)';

export const REMARKS = {
  // A cave named with doubt or alarm.
  GuessIntent: [
    `${MAYBE} [la|en la|a la|es la|está en la|esté en la] {cave}`,
    '(quizá|tal vez|a lo mejor|igual) (voy|vamos) a la {cave}',
    '(es|será|debe ser|debe de ser|tiene que ser|puede ser|podría ser|yo diría|diría que|apuesto por|me inclino por|ojalá|no) la {cave}',
    '(tiene que ser|debe ser|será) {cave}',
    '[la|en la|a la|está en la] {cave} (creo|supongo|quizá|tal vez|probablemente|digo yo|me parece)',
    '(uy|ay|ay no|oh|oh no|oh oh|madre mía) [la|en la|a la] {cave}',

    // A conclusion about him.
    '(está|el wumpus está|tiene que estar|debe estar|debe de estar|el wumpus tiene que estar|el wumpus debe estar|el wumpus debe de estar|creo que el wumpus está|seguro que el wumpus está|apuesto a que está|sospecho que está|sé que está|solo puede estar|eso significa que está) en la [cueva] {target}',
    '(en la {target} está el wumpus|la {target} es la del wumpus|la {target} tiene que ser el wumpus)',
  ],

  RemarkIntent: [
    '(quizá|tal vez|a lo mejor|igual) disparo (a la {cave}|al {direction})',
    `(es arriesgado|es difícil|es imposible|no es justo|no tiene sentido|qué difícil|qué mal|qué pena|qué lata|qué rabia|qué suerte|no le voy a) ${TO_ACT}`,
    'es peligroso (ir al {direction}|disparar al {direction}|disparar a la {cave})',
    '(es peligroso|es arriesgado|no tiene sentido) (disparar|volver|pelear|huir|explorar)',

    // Refusals.
    `(no|nunca|mejor no|espera no|que no|te dije que no|no quiero que|todavía no|ni loco) ${YOU_ACT}`,
    `(no|yo no|ni loco|ni loca|ni de broma|mejor no|todavía no|nunca) ${I_ACT}`,
    `(no|no quiero|no voy a|no pienso|no puedo|no debería|no deberíamos|no hay que|prefiero no|mejor no|ni se te ocurra|me niego a|me da miedo|no me atrevo a|no quería|no dije|no he dicho|sería una locura|no me hagas|no vamos a|no conviene) ${TO_ACT}`,
    '(no te muevas a|no me lleves a|no te metas en|no apuntes a|no tires a|no le dispares a|no tires la piedra a|no lances la flecha a|no vuelvas a|no me muevo a|no a|evita|evitemos|aléjate de|cualquiera menos|todo menos|no me gusta|no me fío de|no confío en|me da miedo|me quedo en|cuidado con|ojo con|descarta) la {cave}',
    '(la|a la|en la|por la) {cave} (no|ni loco|ni loca|ni de broma|mejor no|nunca|no voy|no vayas|no dispares)',
    '((al|el|por el) {direction} (no|ni loco|mejor no|no vayas)|no al {direction}|evita el {direction})',
    'no (te muevas|vuelvas|regreses|retrocedas|pelees|ataques|huyas|corras|salgas|pares|cierres|cierres el juego|te apagues|reinicies|explores|borres nada|borres mis datos|me des pistas|me des una pista|me lo digas|me digas nada|me ayudes|me rindo|me voy|me muevo|he terminado|dije que sí|dije nada|necesito pistas|necesito ayuda|pedí una pista)',
    'no (quiero|voy a|quería) (moverme|volver|regresar|pelear|luchar|huir|salir|parar|rendirme|reiniciar|empezar de nuevo|borrar nada|borrar mis datos|dejar de jugar) [todavía]',
    '(no quiero pistas|no quiero una pista|no quiero otra partida|sin pistas|nada de pistas|yo puedo solo|yo puedo sola|sigo jugando)',
    '(no hay vuelta atrás|nada de volver|nada de volver atrás|no vuelvo atrás|no vuelvas atrás|atrás no|no quiero deshacer|no lo deshagas|no deshagas nada|no lo mates)',

    // Suppositions, and second thoughts.
    `(si|y si|y si mejor|si mejor|qué tal si no|no sé si|supongamos que|imagina que|por qué|para qué|a lo mejor luego|la próxima vez|más tarde) ${I_ACT}`,
    `(podría|podríamos|no sé si|iba a|estaba por|quería|pensaba|estoy pensando en|estoy pensando si|me pregunto si|me tienta|debí|olvidé|por qué|antes de|después de|me dijo que debía|mi hermano quiere|mi hermana quiere) ${TO_ACT}`,
    '(ojalá|si) (fuera|disparara|hubiera ido|hubiera disparado) a la {cave}',
    '[y] si (vuelvo|regreso|huyo|peleo|disparo|me muevo|me voy|me equivoco|es un pozo|no está ahí|se mueve|me muero)',
    '[y] si (vuelvo|regreso|sigo|apunto|tiro|tiro la piedra|lanzo la piedra) a la {cave}',
    '[y] si (vuelvo|sigo|huyo) al {direction}',
    `(ve|voy|dispara|disparo) ${WHERE} (o no|no espera|mejor no|no mejor no|no no|olvídalo|es broma|si es segura|si es seguro|si está ahí|más tarde|la próxima vez|otro día|mañana|o mejor no)`,
    `si (es segura|es seguro|está ahí|no hay corriente) (ve|voy|dispara) ${WHERE}`,
    '[voy a|ve a|disparo a|dispara a|está en|será|puede ser|entre|no sé si|o] la {cave} o [a|en] la {discarded}',
    '({cave} o {discarded}|estoy entre la {cave} y la {discarded}|dudo entre la {cave} y la {discarded})',
    '(ve a la {cave} y [luego] dispara a|dispara a la {cave} y [luego] ve a|ve a la {cave} y luego a|dispara a la {cave} desde) la {discarded}',
    '(dice que|mi papá dice que|mi madre dice que|mi hermano dice que|me dijiste que|dijo que) (vaya|vayamos|dispare|fuera) a la {cave}',

    // Looking back.
    `[ya|antes|la otra vez|por qué] ${ACTED}`,
    '(debí|no debí|debería|no debería|tenía que|tendría que) haber (ido a la {cave}|disparado a la {cave}|ido al {direction})',
    `${TO_ACT} (fue un error|es mala idea|sería una locura|no funcionó|es peligroso)`,
    '(estaba en|estuve en|ya estuve en|vengo de|vine de|acabo de salir de|estoy en|estamos en|morí en|me caí en|me dejaron en|los murciélagos me llevaron a|se movió a|se fue a|la flecha fue a|dijiste|has dicho que) la {cave}',
    '(vengo del|vine del|el olor viene del|hay un pozo al|el monstruo está al|huele al|hay una pared al) {direction}',

    // Thinking aloud.
    '(creo que hay|seguro que hay|debe de haber|debe haber|tiene que haber|no hay) (un pozo|murciélagos|algo|nada) en la {cave}',
    '(así que el pozo está|así que los murciélagos están|el pozo tiene que estar|el pozo debe estar|los murciélagos tienen que estar|los murciélagos deben estar|están) en la {cave}',
    'aquí no (huele|hay corriente|hay murciélagos) así que (está|están) en la {cave}',
    '(el pozo está|los murciélagos están|no puede estar|no está|estaba) en la {cave}',
    '(la {cave}|el {direction}) (es un pozo seguro|es una trampa|me da mala espina|huele mal|apesta|me mató|fue un error|no tiene salida|debe ser el pozo|queda descartada|no me gusta|me da miedo)',
    '(lo huelo|huele mal|huele a wumpus|huele fatal|huele horrible|qué peste|apesta|qué asco|está cerca mío|anda cerca|debe estar cerca|siento una corriente|oigo murciélagos|creo que ya sé dónde está|es una trampa|es arriesgado|es peligroso|es cara o cruz|es un volado|ya pasé por aquí|estamos dando vueltas|solo me queda una flecha|ya casi|por ahora bien)',

    // Hesitations. None of them is a yes, and the filler "este" is not the east.
    '(mmm|eh|ah|oh|pues|bueno|a ver|vamos a ver|veamos|o sea|y|pero|entonces|quizá|quizás|tal vez|a lo mejor|puede ser|puede|depende|en serio|de verdad|interesante|ya veo|vaya|ajá|supongo|más o menos|da igual|me da igual|lo que sea|ni modo|en fin|buena pregunta|seguro que sí o no)',
    '(pues|bueno|mmm|eh|este|a ver) (a ver|pues|bueno|mmm|eh|no sé)',
    '((mmm|eh|pues|bueno) este|ah vale|ah ya|ah bueno|ah ok|vale vale|ya ya|sí no|no sí|sí y no|sí o no|sí pero|sí pero no|sí espera|sí bueno no|sí vale no|sí claro no|sí ya no|sí claro cómo no|esa|esta|la otra|el otro)',
    '(quizá|tal vez|a lo mejor|puede que|igual) (sí|no|sí o no)',
    '(quizá sí quizá no|puede que sí puede que no|ni sí ni no|sí creo|sí o sea no|otro día|en otro momento|tal vez luego|quizá más tarde|corrige|corrígelo)',
    '(no sé|no lo sé|ni idea|no tengo ni idea|quién sabe|sabe|no estoy seguro|no estoy segura|no me decido|no me acuerdo|no lo tengo claro|qué dilema|qué difícil|está difícil|está complicado|qué lío)',

    // Complaints and cheers.
    '(esto es|eso es|este juego es|qué) (injusto|aburrido|imposible|ridículo|raro|tonto|divertido|genial|emocionante|horrible|un rollo|un asco)',
    'qué (suerte|mala suerte|rabia|coraje|mal|bien|padre|chido|guay|chévere|alivio|lata|fastidio|cerca|pena|desastre)',
    '(no es justo|no vale|no se vale|eso es trampa|hiciste trampa|haces trampa|me engañaste|no me escuchas|no me entiendes|no tiene sentido|odio este juego|odio los murciélagos|odio los pozos|otra vez no|otra vez los murciélagos|no puede ser|no me lo creo|no me digas|no manches|no inventes|no fastidies|venga ya|siempre pierdo|siempre me muero|me aburro|estoy cansado|estoy cansada|tengo hambre|fallé|he fallado|me morí|me mató|me comió|me caí|perdí|he perdido|lo sabía|por poco|por los pelos|casi|menos mal)',
    '(ay|uy|uf|ups|ay no|oh no|ay dios|dios mío|madre mía|caray|caramba|ostras|jolín|jo|híjole|rayos|guau|hala|ja ja|hurra|toma ya|bien|muy bien|genial|bravo|eso|lo tengo|le di|lo maté|gané|he ganado|ganamos|lo logré|buen juego|bien hecho|me encanta este juego|me gusta este juego|gracias|muchas gracias|entendido|entiendo|tiene sentido|nunca más)',

    // Talk that is meant for someone else.
    '(no te hablo a ti|no es a ti|no hablaba contigo|tú no|me toca|te toca|es mi turno|déjame a mí|mamá mira|mamá ven|papá gané|no grites|no toques eso|deja a tu hermana|déjame en paz|siéntate|bájate de ahí|quítate|ya voy|ven aquí|ven acá|a cenar|a comer|a dormir|la cena está lista|cierra la puerta|llaman a la puerta|quién es|voy al baño|tú qué dices mamá)',
    '(tengo|tiene) {discarded} años',
    '(a las|son las|cenamos a las|nos vamos a las|vamos a las|voy a las|despiértame a las|ve a la página|pon el canal|cuenta hasta|sube el volumen a) {discarded}',
    '[voy en|en] {discarded} minutos [más]',

    // Everyday talk that shares words with an order.
    '(qué mal|huele mal|juego muy mal|lo hago mal|se me da mal|vamos mal|menos mal|mi hermano juega mal|siempre me sale mal)',
    '(ya está (lista la comida|aquí papá|lloviendo|oscureciendo)|otra vez (lo mismo|he perdido|los murciélagos|este olor|llueve))',
    '(mi hermana|mi abuelo|mi amigo|ella) (siempre gana|nunca acierta|quiere jugar luego|dispara fatal|no sabe jugar)',
    '(aún no|todavía no) (me voy|he terminado|quiero parar|quiero dejarlo)',
    '(al|por el) {direction} (ni hablar|ni loco)',
    'en la {cave} ya (estuve|hemos estado)',
    '(casi me meto en|me late que anda por) la {cave}',
    'qué pesada eres',
    'cállate que estoy jugando',
    'eso no es lo mío',
    'qué cueva más (oscura|fea)',
    'odio esta cueva',
    'el {direction} tiene mala pinta',
    'y si fuera la {cave}',
    'descarto la {cave}',
    'jamás pisaré la {cave}',
    'pobre bicho',
    'desperdicié una flecha',
    'se me escapó',
    'cuidado con el {direction}',
    'siempre me pasa lo mismo con este juego',
  ],

  BanterIntent: [
    '{banter}',
    '{banter} (wumpus|señor wumpus|al wumpus|del wumpus|el wumpus|con el wumpus|una canción|algo|cueva)',
    '(di|digo|tengo|tengo mucho|me da|me da mucho|esto da|qué|estoy|estoy muy) {banter}',
    '(puedo|podemos|quiero|puedes) {banter} [al wumpus|del wumpus|con el wumpus|una canción]',
    'qué {banter} tiene [el wumpus]',
    '(es {banter} el wumpus|el wumpus es {banter})',
  ],
};
