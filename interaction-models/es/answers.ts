/** Answers, and steering the conversation. A built-in intent's samples add to what Amazon knows. */

export const ANSWERS = {
  // Only this erases or gives up, so it has nothing but a plain yes.
  'AMAZON.YesIntent': [
    'sí (dispara|dispárale|fuego|ve|vamos|llévame|hazlo|adelante|dale|venga|quiero|bórralo|borra todo|bórralo todo|otra vez|otra|otra partida|de nuevo|me rindo|la abandono|entro|entra|eso|eso es|esa|esa misma|exacto|correcto|seguro|estoy seguro|estoy segura|por favor|gracias|me arriesgo|las mismas|juguemos|señor|señora)',
    'sí (es verdad|es cierto|eso es verdad|así es|es correcto|de todos modos)',
    '(dije que sí|he dicho que sí|que sí|pues sí|estoy seguro|estoy segura|hazlo igual|hazlo de todos modos|entra de todos modos|entro de todos modos)',
  ],

  OkayIntent: [
    '[vale] (hagámoslo|hagamos eso|vamos con eso|probemos eso)',
    '(vale|ok|de acuerdo|está bien|todo bien|cómo no|por qué no|claro por qué no|con gusto|seguro)',
    '(hazlo|adelante|dale|venga|órale|ándale|sale|va|va que va|sale y vale|vamos|vamos allá|órale pues|dale pues|llévame ahí|llévame allí|me arriesgo|me la juego|me apunto|buena idea|perfecto|trato hecho)',
    '(pues|bueno|venga|ok) (va|vale|dale|está bien|de acuerdo)',
    '(pues venga|ya dale|uf vale|uf está bien|ay está bien|vale está bien|si insistes|si no hay más remedio|qué remedio|ya qué|creo que sí|supongo que sí)',
    '(eso es|eso mismo|esa misma|así es|es correcto|es verdad|es cierto|me parece bien|suena bien|por mí bien|me encantaría|eso dije|justo eso|oíste bien)',
    // A question's own verb is a yes: "¿Entras de todos modos?", "Entro".
    '(entro|entramos|sigo|bajo|bajamos|lo intento|lo intentamos|salgo otra vez|recupérala|dedúcelo|dedúcelo tú)',
    // At "¿La abandonas?" these mean no.
    'sí (sigue|continúa|sigamos|sigue jugando)',
  ],

  PlayIntent: [
    '(jugar|juega|juguemos|jugamos|empezar|empieza|empecemos|empezamos|comenzar|comienza|comencemos|iniciar|inicia|arranca)',
    '(a|vamos a|quiero|queremos|hora de|listo para|estoy lista para) (jugar|empezar)',
    '(empieza|empezar|inicia|que empiece) (el juego|la partida)',
    '[vale] (juguemos a eso|quiero jugar a eso)',
    '(estoy listo|estoy lista|estamos listos|juguemos una partida|jugar un juego)',
  ],

  'AMAZON.NoIntent': [
    'no (ni loco|ni loca|ni de broma|ni de chiste|ni hablar|qué va|paso|hoy no gracias|así está bien gracias)',
    'no (no dispares|no te muevas|no lo hagas|no lo borres|no borres nada|quiero|quiero eso|me apetece|tengo ganas|me interesa|creo|lo creo|déjalo|déjalo así|sigamos|sigue jugando|me quedo|me quedo aquí|mejor no|así no|esa no|eso no|para nada|está bien|es correcto|es verdad|es cierto|otro día|mejor otro día|señor|señora|por ahora)',
    '(creo que no|mejor no|prefiero que no|prefiero no|dije que no|he dicho que no|que no|pues no|esa no|eso no|así no|ni loco|ni loca|ni de broma|ni hablar|ni de chiste|nel|nunca|jamás|qué va)',
    // At a choice of gear.
    '(me quedo con|me quedo|sigo con|prefiero|me basta con) lo que (tengo|llevo|ya tengo)',
    '(me quedo como estoy|no cambio nada|no quiero cambiar nada|no me llevo nada)',
  ],

  DeclineIntent: [
    '(paso|yo paso|mejor paso|pasa|pasamos|pasar|paso turno|paso el turno|paso de disparar)',
    '(olvídalo|olvida eso|olvídate|déjalo|déjalo así|déjalo ahí|déjalo estar|déjala|deja eso|no importa|da igual déjalo|nada|nada nada|mejor nada|ninguna|ninguno|ninguna de esas|cambié de idea|he cambiado de idea|cambié de opinión|he cambiado de opinión|me arrepentí|me arrepiento|me quedo|me quedo aquí|me quedo donde estoy|quédate|quédate aquí|quieto|no hagas nada|siempre no|ignora eso)',
    'no (dispares|dispares todavía|dispares aún|le dispares|tires|la tires|lances la flecha|disparar|disparo|lo hagas|hagas eso|vayas|vayas ahí|entres|entres ahí|lo borres|lo recojas|lo cojas|lo agarres|espera|espera no|espera no dispares)',
    '(espera no|espera no dispares|para para|para para para|alto no dispares|todavía no dispares|mejor no dispares|mejor no disparo|alto el fuego|alto al fuego|deja de apuntar|ahorra la flecha)',
    '[ya] no (quiero|voy a|quería) disparar [todavía]',
    '(baja|guarda|deja|bajar|bajo) (el arco|el arma)',
    '(baja|guarda) la flecha',
    '(cancela|cancelar|anula|olvida|detén) (el disparo|el tiro|la flecha|el movimiento|la ruta)',
    '(deja|no recojas|no cojas|no agarres|no quiero) (el tesoro|las gemas|las flechas)',
    '(olvida|olvídate de|olvida lo de|deja lo de|da igual|no importa|cancela|nada de) [ir a|disparar a] la {discarded}',
    // The bow comes down, and the walk must be asked for again.
    '(no dispares|mejor no dispares|en vez de disparar|baja el arco y|cambié de idea|he cambiado de idea|cambié de opinión|he cambiado de opinión) (ve|vamos) (a la {cave}|al {direction})',
    'mejor no disparo todavía',
  ],

  AgainIntent: [
    '(otra vez|de nuevo|una vez más|y otra vez|hazlo otra vez|hazlo de nuevo|nuevamente|va de nuevo)',
  ],

  ReplayIntent: [
    '(otra vez|de nuevo|juguemos|vamos con) la misma',

    '(volver a intentarlo|volver a jugar|intentarlo otra vez|reintentar|empezar de nuevo|otra partida) (con|en) (las mismas cuevas|el mismo mapa|la misma mazmorra)',

    '[juega|jugar|repite|repetir|quiero|otra vez|de nuevo|otra vez con|otra vez en|jugar otra vez con] (las mismas cuevas|la misma cueva|la misma mazmorra|el mismo mapa|el mismo laberinto|la misma partida|el mismo nivel)',
    '[las] mismas cuevas [otra vez|de nuevo]',
    '(la misma cueva|la misma mazmorra|el mismo mapa|el mismo laberinto|la misma partida|la misma) (otra vez|de nuevo)',
    '(reintentar|reintenta|revancha|la revancha|quiero la revancha|otro intento|un intento más|otra oportunidad|dame otra oportunidad|misma mazmorra|la misma de antes|volver a intentarlo|volver a intentar|vuelve a intentarlo|lo vuelvo a intentar)',
    '(intentar|intentarlo|inténtalo|lo intento|intentémoslo|déjame intentarlo|probar|probemos) (otra vez|de nuevo)',
    '(repite|repito|repetir|reintentar|volver a jugar) (la partida|esta partida|esta cueva|el nivel|este nivel|la mazmorra|esta mazmorra|este mapa|la misma)',
    'repetir la partida',
  ],

  WaitIntent: [
    '(espera|espérate|espérame|esperar|aguanta|aguántame|aguarda|espera espera|espera un poco|espérame tantito|espera tantito|un momentito|un segundito|momento|ahorita|ahora vuelvo|ya vuelvo|ahorita vengo|ahora vengo|ya vengo|tiempo|tiempo muerto|sin prisa|con calma|no me apures|no me presiones|no me metas prisa|no te vayas)',
    '[espera|dame|espérame|necesito|solo|aguanta|danos|me das] un (momento|segundo|minuto|rato|ratito)',
    '(déjame|tengo que|necesito|voy a|deja) (pensar|pensarlo|apuntarlo|anotarlo)',
    '(estoy pensando|estamos pensando|lo estoy pensando|sigo pensando|déjame ver|deja que piense|deja lo pienso|dame tiempo|dame más tiempo|necesito más tiempo|dame chance|todavía no me decido|aún no lo he decidido|no estoy listo|no estoy lista|estamos decidiendo|voy por un lápiz|voy a por papel|estoy dibujando el mapa|sigo aquí|puedes esperar)',
    '(espera|un momento|un segundo) (que pienso|que estoy pensando|que lo apunto|que llaman a la puerta|que suena el teléfono|que ahora vuelvo|déjame pensar|voy al baño)',
    '(dame|espera) (dos|cinco|diez) (segundos|minutos)',
  ],

  'AMAZON.PauseIntent': [
    '(pausa la partida|pon pausa|ponle pausa|ponlo en pausa|haz una pausa|hagamos una pausa)',
  ],

  'AMAZON.ResumeIntent': [
    '(ya volví|ya he vuelto|ya regresé|ya estoy|ya estoy aquí|ya estoy de vuelta|dónde estábamos|por dónde íbamos|en qué estábamos|en qué íbamos|sigamos|seguimos|continuemos|sigamos jugando|seguir jugando|volvamos al juego|continuar|continúa|continúa la partida|continuar mi partida|retoma la partida)',
    '(sigue|sigamos|continúa|seguir) donde (lo dejé|lo dejamos|me quedé|nos quedamos)',
  ],

  'AMAZON.HelpIntent': [
    'qué (puedo decir|puedo hacer|digo|tengo que decir|debo decir|te digo|más puedo hacer|más puedo decir|opciones tengo|opciones hay|comandos hay|órdenes hay|órdenes entiendes|se supone que diga|se supone que tengo que hacer|tengo que hacer|quieres que diga)',
    '(cuáles son mis opciones|cuáles son los comandos|dime los comandos|no sé qué decir|no sé qué hacer|no entiendo|no entiendo nada|estoy perdido|estoy perdida|me perdí|estoy confundido|estoy confundida|y ahora qué|ahora qué|cómo salgo del juego|cómo guardo|cómo se usa esto|cómo respondo)',
    '(estoy|estamos|me quedé) (atascado|atascada|atorado|atorada|atascados|bloqueado|bloqueada)',
    '(no sé cómo seguir|no puedo avanzar|me atoré|me he atascado|una pregunta|tengo una pregunta|tengo una duda)',
  ],

  'AMAZON.RepeatIntent': [
    '(cuál era la pregunta|qué me preguntaste|qué números dijiste|qué números eran|qué fue lo último|qué decías|me lo repites|me lo puedes repetir|dímelo otra vez|dilo otra vez|dilo de nuevo|vuelve a decirlo|se cortó el sonido|me distraje|no estaba escuchando|no estaba atento|no me he enterado|mande|cómo dijiste|cómo has dicho)',
    'no [te|lo] (oí|escuché|he oído|entendí|he entendido) [bien]',
    '(repite|repíteme) (la pregunta|lo último|los números|lo que dijiste|lo que has dicho)',
  ],

  'AMAZON.MoreIntent': [],

  'AMAZON.StartOverIntent': [
    '(juguemos|jugamos|echamos|echemos|vamos con|vamos por) otra [más]',

    '[me rindo] (empecemos otra|empieza otra|empezar una nueva|dame una nueva)',
    'me rindo (otra partida|nueva partida|empecemos de nuevo)',

    '[empieza una|empezar una|una|jugar una|dame una] (nueva partida|partida nueva|nueva cacería|cacería nueva)',
    '[empieza un|empezar un|un] (nuevo juego|juego nuevo)',
    '[jugar|juguemos|empieza|empezar|echamos|dame|quiero] (otra partida|otra cacería|otra ronda|otro juego nuevo)',
    '(jugar|juguemos|juega|empezar|empieza|empecemos|comenzar|comienza) (otra vez|de nuevo)',
    '(empezar|empieza|empecemos|comenzar) (de cero|desde cero|desde el principio)',
    '(volver a jugar|volver a empezar|vuelve a empezar|una partida más|cuevas nuevas|nuevas cuevas|cueva nueva|cuevas distintas|un mapa nuevo|siguiente partida|borrón y cuenta nueva|cazar otro wumpus|reinicia la partida)',
    '(me rindo|nos rendimos|rendirme|rendirse|me doy por vencido|me doy por vencida|abandono|la abandono|abandonar la partida|abandona esta partida|tiro la toalla)',
    'no (otra partida|partida nueva|cuevas nuevas|mejor una nueva)',
    'quiero empezar una partida desde cero',
  ],

  'AMAZON.StopIntent': [
    '(guarda y sal|guardar y salir|deja de jugar|dejar de jugar|dejemos de jugar|termina la partida|terminar la partida|adiós wumpus|me voy|ya me voy|me tengo que ir|tengo que irme|nos tenemos que ir|me voy a dormir|me voy a la cama|luego sigo|seguimos mañana|mañana sigo|seguimos luego|lo dejo|lo dejamos|lo dejamos aquí|gracias por el juego|sácame del juego|ya basta|ya fue suficiente|se acabó|ya me cansé de jugar|no juego más|ya no juego)',
    '(basta|ya basta|suficiente|es suficiente|es todo|eso es todo|ya está|ya estuvo|ya está bien|lo dejo|lo dejamos|terminé|hasta aquí|se acabó) por hoy',
    '[ya] no (quiero|queremos) (jugar|jugar más|seguir jugando)',
    '(me aburro|ya me cansé|me tengo que ir|gracias|estuvo divertido|ya basta) (adiós|salir|apágalo|cierra el juego|hasta luego|hasta mañana)',
    '(me tengo que ir|tengo que irme|me voy|te dejo) (a cenar|a comer|la cena está lista|ya está la comida|me están llamando|es tarde)',
    '(la cena está lista|ya está la comida|es tarde) (me tengo que ir|me voy)',
    '(ahí nos vemos|ahí la vemos|ahí te ves|te dejo)',
  ],

  'AMAZON.CancelIntent': [],

  'AMAZON.NavigateHomeIntent': [],
};
