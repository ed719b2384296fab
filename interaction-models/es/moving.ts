/** Walking between numbered caves. */

import { CORRECTION, TO } from './parts';

const SAFE = '(es segura|parece segura|está libre|está limpia|no tiene nada)';

export const MOVING = {
  MoveIntent: [
    'sí a la {cave}',

    '(de regreso a|directo para|me voy a arriesgar con|arriesgarme con|arriésgate con|me la voy a jugar con|intenta con|intentemos|a probar|seguimos por|sigo por|andemos a|corramos a|bajemos a|subamos a|saltemos a) la {cave}',

    '(sigue|continúa|vuelve|regresa) (por la|hasta la|hacia la) {cave}',
    '(vamos a probar con|échale un ojo a|asómate a|toca ir a|ahora a|luego a|de ahí a|directo a|derecho a|nos arriesgamos con|arriesguémonos con|me arriesgo por|tira por|tiro por|tira hacia|sigo con|sigamos con) la {cave}',
    '[a] la {cave} vamos para allá',

    // No cave yet.
    '(mover|moverme|muévete|muéveme|me muevo|moverse|caminar|camina|quiero moverme|me quiero mover|cambiar de cueva|cambia de cueva)',
    '(ve|ir|vamos|muévete) a (otra cueva|otro lado|otro sitio|la siguiente cueva)',

    // One cave. With no verb these may answer "¿Adónde vas?", so they must not cost an arrow.
    '(a la|al|a|a la cueva|hacia la|para la|pa la|por la|por el|por el túnel|en la|en la cueva|de vuelta a la|rumbo a la) {cave}',
    `(ve|ir|voy|vamos|vete|muévete|mover|moverme|me muevo|muéveme|llévame|entra|entro|camina|avanza|pasa|vámonos|me voy|quiero ir|vuelve|regresa) ${TO} {cave}`,
    '(ve|voy|vamos|ir|muévete|camina) (hacia la|para la|por la|por el túnel|por el túnel de la|a la sala|al cuarto|al número|a la número|al túnel) {cave}',
    '(entra|entro|entrar|entremos|métete|me meto|meterme) (en la|en el|en la cueva|por la|a la) {cave}',
    '(anda|corre|sigue|continúa|baja|sube|salta|cruza|cambia|dirígete|desplázate|huye|escapa|retrocede|acércate|asómate|llévanos|mándame|jálate|vayamos|sigamos|volvamos|regresemos) a la {cave}',
    '(caminar|avanzar|pasar|seguir|volver|regresar|irme|retroceder|sigo|paso|avanzo|camino|vuelvo|regreso|me regreso|regrésate|nos vamos|me quiero ir|me quiero mover|me dirijo|me cambio|me arriesgo a ir) a la {cave}',
    // In Spain "tirar para" is to head for.
    '(tira|tiro|tiramos|tiremos|jala|dale) (para la|pa la) {cave}',
    '(tiramos|tiremos|sal|salgo|salimos|salgamos|agarra|coge) por la {cave}',
    '(toma|tomo|coge|cojo|agarra|agarro) la {cave}',
    'creo que (voy|vamos|me voy|iré) a la {cave}',
    '(explora|explorar|exploremos|visita|visitar|prueba|probar|pruebo|probemos|investiga|vamos a ver|ve a ver|a ver qué hay en|echa un vistazo a|me arriesgo con|me la juego con|me la juego en|prueba con|probemos con|probemos suerte en|ponme en) la [cueva] {cave}',
    '(toma|tomo|coge|cojo|agarra|usa|sigue por|métete por|me meto por) el (túnel|camino|pasillo) [a la|de la|que va a la|que lleva a la] {cave}',
    '(mover|ir|muévete|mueve) [cueva] {cave}',
    '(mi siguiente parada es|mi destino es|siguiente parada) la {cave}',
    '[a] la {cave} (vamos|voy|allá voy|allá vamos|vamos allá|ve ahí|vamos ahí|llévame ahí|quiero ir)',
    '(no|sí) (ve|muévete|llévame|vete) a la {cave}',
    '(sal de aquí y|sácame de aquí) (ve|muévete|vamos) a la {cave}',

    // Corrections.
    `(ve|voy|vamos) a la {discarded} ${CORRECTION} [a] la {cave}`,
    `a la {discarded} ${CORRECTION} a la {cave}`,
    '(ve|voy|vamos) a la {discarded} (no|no espera|no mejor) (ve|voy|vamos) a la {cave}',
    '[ve|voy|vamos] a la {cave} (y no a la|en vez de la) {discarded}',
    '(a la {discarded} no|la {discarded} no|no a la {discarded}|no vayas a la {discarded}) (ve|vamos|mejor ve) a la {cave}',
    '(ve|voy|vamos|pasa) de la {discarded} a la {cave}',

    // With a reason.
    `la {cave} ${SAFE} [así que] (vamos|ve ahí|vamos ahí|voy ahí)`,
    `la {discarded} ${SAFE} [así que] (ve|vamos|voy) a la {cave}`,
    '(ve|voy|vamos) a la {cave} (que es segura|que no he ido|que no he estado|a ver qué hay|a ver qué pasa|y que sea lo que sea)',
    '(huele mal|hay corriente|tengo miedo|me arriesgo|me la juego) [así que] (ve|voy|vamos|vuelve) a la {cave}',
    '(avancemos|me voy a meter|yo me iría) (a|en) la {cave}',
    'métete en la {cave} a ver qué pasa',
    'yo me iría ya a la {cave} venga',
    'creo que me voy a meter en la {cave} ya',
    'probemos suerte por la {cave}',
    'vamos a meternos en la {cave} pues',
    'llévame a la {cave} si puedes',
    'con mucho cuidado me meto en la {cave}',
  ],

  BackIntent: [
    '(vuelve|regresa) a la cueva (donde estábamos|donde estaba antes|donde estábamos antes|de donde vengo|de donde venimos|en la que estaba|de la que vine|por la que vine)',
    '(vuelve|regresa) (a donde estábamos antes|de donde venimos|a donde vine|por donde entré|por el mismo camino|una atrás)',

    '(atrás|vuelve|volver|vuelvo|volvamos|regresa|regresar|regreso|regresemos|regrésate|regrésame|me regreso|devuélvete|retrocede|retroceder|retrocedo|retrocedamos|media vuelta|da media vuelta|date la vuelta|da la vuelta|marcha atrás|da marcha atrás|de vuelta|de regreso|para atrás|pa atrás|hacia atrás|un paso atrás|da un paso atrás|me vuelvo)',
    '(ve|vamos|voy|ir|vuelve|volver|regresa|échate|tira|llévame) (atrás|para atrás|hacia atrás)',
    '[vuelve a|volver a|regresa a|ve a|llévame a|a|retrocede a] la [cueva] (anterior|de antes)',
    '(vuelve|volver|regresa|regresar|llévame|ve) (a donde estaba|a donde estábamos|donde estaba|a donde estaba antes|por donde vine|por donde vinimos|por donde he venido|por donde llegué|de donde vine|a la cueva de la que vengo|a la cueva donde estaba|a la última cueva|sobre mis pasos|sobre tus pasos)',
    '(retrocede|vuelve|regresa) (una cueva|un paso|un poco)',
    '(uy|no me gusta|huele mal|qué miedo|es peligroso|hay corriente|me equivoqué|por aquí no) (vuelve|vuelve atrás|regresa|retrocede|media vuelta)',
    'da media vuelta y regresa',
  ],

  PickOneIntent: [
    '(ve por|vamos por|elijo|toma) la que {position}',

    '[ve a|vamos a|voy a|a|por|ve por|toma|elijo|dame|quiero|me quedo con|prueba] la {position} [opción|salida]',
    '[ve por|por|toma|elijo|quiero] el {position} [túnel|camino]',
    '[ve a|vamos a|a|por|ve por|toma|elijo] (la del|la de|el del|el de) {position}',
    '(prueba|ve por|toma) un túnel {position}',
    '(la|el) {position} (que dijiste|que has dicho|de la lista|de las tres)',
    '[ve a|vamos a|a|llévame a|por|prueba] (la que|la cueva que|una que|una cueva donde|la cueva donde|la que todavía|la que aún) {position}',
  ],

  GoToIntent: [
    '(ve|ir|vamos|voy|llévame|llévanos|vuelve|volver|regresa|regresar|guíame|camina|quiero ir|quiero volver|llévame de vuelta|de vuelta) (a la|al) {place}',
    '(a la|al|rumbo a la|rumbo al) {place}',
    '(vuelve|regresa|llévame|ve|vamos) (a donde|donde|a la cueva donde|a la cueva del|a la cueva de la) {place}',
    '(vuelve|regresa|llévame|ve) a donde (estaba|está) (el|la) {place}',
    'llévame otra vez hasta la {place}',
  ],
};
