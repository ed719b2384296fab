/** Asking what is known, which is free, and asking for advice, which is not. */

import { IN } from './parts';

const THE = '(el|la|los)';

export const NOTEBOOK = {
  HintIntent: [
    'sí (dame una pista|una pista|otra pista)',

    '(cuál|qué cueva|qué) me conviene más',
    '(qué|cuál) (sería lo mejor|es lo mejor|elegirías tú|escogerías|me recomiendas elegir)',
    'adónde (crees que debo ir|crees que debería ir|irías|irías tú|será mejor ir)',

    '(ayúdame con|ayuda dame|me vendría bien|usa|pedir|sóplame) una pista',
    'tú qué me aconsejas',

    '(pista|una pista|otra pista|una pistita|consejo|un consejo|sugerencia|aconséjame|más pistas|siguiente pista|una pista más|échame una mano|échame la mano|dame una mano|una ayudita)',
    '(dame|necesito|quiero|me das|dime|danos|pido|regálame) (una pista|otra pista|un consejo|una sugerencia|una pistita|una idea|una ayudita)',
    '[tienes] (alguna pista|algún consejo|alguna idea|alguna sugerencia)',
    'qué (hago|hacemos|hago ahora|debería hacer|debo hacer|me conviene|me conviene hacer|me recomiendas|me aconsejas|me sugieres|sugieres|recomiendas|harías|harías tú|harías en mi lugar|crees que debo hacer|elegirías)',
    '(tú qué harías|tú adónde irías|tú cuál elegirías|tú qué me recomiendas)',
    '(adónde|por dónde|hacia dónde|para dónde|a cuál) (voy|vamos|debería ir|debo ir|me conviene ir|me recomiendas ir|disparo|debería disparar)',
    '(cuál|qué cueva|qué túnel|qué camino) (elijo|escojo|tomo|me conviene|me recomiendas|debería elegir|es mejor)',
    'cuál es (la mejor jugada|la mejor opción|mi mejor opción|el mejor movimiento|el mejor camino|tu consejo|el siguiente paso)',
    '(ayúdame a elegir|ayúdame a decidir|elige tú|decide tú|elige por mí|sugiéreme algo|recomiéndame una cueva|dime qué hacer|dime qué hago|dime adónde ir|dime adónde disparar|disparo o me muevo|me muevo o disparo|peleo o huyo|debería disparar|me conviene disparar|vale la pena disparar|es hora de disparar o no|qué probabilidades tengo)',
    '(no sé qué hacer|estoy atascado|estoy perdido|no me decido) (dame una pista|qué hago|alguna idea|elige tú)',
    'sugiere una jugada',
  ],

  NotesIntent: [
    '(mapa|el mapa|notas|mis notas|cuaderno|el cuaderno|mis apuntes|mis pistas|mis avisos|un resumen|recapitula|recapitulemos|refréscame la memoria|repasa las pistas|repasemos|compara las cuevas|compara los avisos|acércate por otro lado)',
    '(muéstrame|enséñame|lee|léeme|abre|revisa|ver|repasa) (el mapa|mis notas|las notas|el cuaderno)',
    '[dime|recuérdame] (qué|lo que) (sé|sabemos) [hasta ahora]',
    'qué (he|hemos) (descubierto|averiguado|aprendido|explorado|visto|descartado|anotado) [hasta ahora]',
    '(qué dicen mis notas|qué hay en el cuaderno|qué pistas tengo|qué indicios tengo|qué información tengo|qué queda|qué me queda|qué falta|qué me falta|qué opciones quedan|qué llevo explorado|cuánto he explorado|de dónde vengo|ya he estado aquí|ya estuve aquí|dónde están los peligros|dónde hay peligro)',
    '(dónde|por dónde|en qué cuevas) (he estado|hemos estado|estuve|he pasado|ya estuve|ya pasé)',
    '(qué|cuántas) cuevas (he visitado|he explorado|visité|ya visité|son seguras|son peligrosas|debo evitar|me faltan|me quedan|olían|tenían corriente)',
    '(cuál|qué cueva|qué salida|qué dirección) es (segura|la más segura|más segura|peligrosa)',
    '(cuáles son seguras|qué salidas son seguras|qué camino es seguro|qué túnel es seguro|cuál es el camino más seguro|cuál es la cueva más segura|por dónde es seguro|adónde es seguro ir|hay alguna segura|hay alguna cueva segura|cuevas seguras|dónde está|dónde puede estar|dónde se esconde|dónde olía|dónde lo olí|dónde había corriente|dónde sentí la corriente|de dónde viene el olor|de dónde viene la corriente)',
    `(dónde está|dónde están|dónde puede estar|dónde pueden estar|dónde podría estar|dónde estará|dónde anda|dónde queda|por dónde está|dónde crees que está|sabes dónde está|sé dónde está|en qué cueva está|a cuánto está|ya encontré|dónde oí|dónde vi|dónde dejé) ${THE} {sought}`,
    '(dónde hay|dónde puede haber|dónde había|en qué cuevas hay|qué cuevas tienen|hay rastro de) {sought}',
    '(qué sé|qué sabemos|cómo llego|cuánto falta para llegar) (del|de la|de los|al|a la) {sought}',
    '(qué cuevas|cuáles|dónde|en qué cuevas|qué me falta|qué queda|qué me queda|qué cuevas me faltan|qué cuevas quedan) {sought} [todavía]',
    'por dónde andaban los {sought}',
    'hay otro camino [para llegar|para entrar]',
    'se puede (dar un rodeo|llegar por otro lado)',
    `dónde (dijiste que estaba|decías que estaba) ${THE} {sought}`,
    'dónde está ahora el {sought}',
    'dónde puede andar el {sought}',
    'abre la libreta',
  ],

  MoreNotesIntent: [
    '(muestra más|muéstrame más|más información)',
    '(más|más notas|qué más|y qué más|algo más|hay más|hay algo más|el resto|y el resto|lo demás|y lo demás|lee el resto|dime el resto|lee más|sigue leyendo|siguiente página|qué más sé|qué más sabemos|qué más hay en el cuaderno)',
  ],

  // A question has the word order of a statement, so "la cinco es segura" is answered too.
  CaveIntent: [
    'la {cave} (tiene peligro|tiene algo|tiene algo malo|tiene al wumpus|es buena opción)',
    '(será segura|estará libre|tiene peligro|tiene murciélagos|tiene un pozo|es buena idea ir a|me recomiendas ir a|me recomiendas|y qué tal|qué onda con|hay riesgo en|hay trampa en|pasa algo en|pasa algo si voy a|es seguro meterse en) la {cave}',

    'es (segura|peligrosa|arriesgada|seguro|peligroso) (la|el|la cueva) {cave}',
    '(la|el|la cueva) {cave} (es segura|es seguro|es peligrosa|es arriesgada|está bien o no|está libre|está limpia|es un pozo|tiene pozo|tiene un pozo|tiene murciélagos|es segura o no|será segura|qué tal|qué tiene|es buena idea)',
    '(qué hay en|qué sé de|qué sabes de|qué sabemos de|háblame de|qué me dices de|qué tal|qué tal está|qué opinas de|qué pasa con|qué puede haber en|qué riesgo tiene|qué riesgo hay en|qué tan segura es|qué tan peligrosa es|cómo de segura es|cómo ves|describe|revisa|está libre|tiene pozo|ya visité|he visitado|ya probé|he estado en|ya he estado en|crees que es segura) la {cave}',
    `(hay|habrá|puede haber) (un pozo|pozo|murciélagos|peligro|algo|algún peligro) ${IN} {cave}`,
    '(está el wumpus|estará el wumpus|puede estar el wumpus|el wumpus puede estar|puede estar|podría estar|estará|crees que está|están los murciélagos|qué probabilidad hay de pozo|qué probabilidades hay|qué probabilidad hay de que esté) en la {cave}',
    '(es seguro ir|es peligroso ir|es seguro entrar|debería ir|debo ir|me conviene ir|debería disparar|vale la pena ir|qué pasa si voy|qué pasa si disparo|qué pasaría si fuera|qué pasaría si disparara|me muero si voy|me caigo si voy|puedo ir sin peligro) a la {cave}',
    'me pasará algo si entro en la {cave}',
  ],

  TunnelsIntent: [
    '(cuál era la otra|cuál era el otro túnel|cuáles eran las otras|qué salidas había|qué túneles había|qué otra cueva había) (en el|al|del) {place}',
    '(adónde lleva el|qué salidas tiene el|qué hay junto al) {place}',
    '(a qué da|a cuáles da|a qué cuevas da|qué cuevas dan a) la {cave}',
    '(qué hay|qué cuevas hay|qué cuevas están|cuáles están) (junto a|al lado de|cerca de|alrededor de|después de|más allá de) la {cave}',
    '(adónde lleva|adónde va|adónde da|adónde conduce|adónde sale|con qué conecta|con cuáles conecta|con qué cuevas conecta|con qué se conecta|con qué se comunica|a qué cuevas lleva|qué salidas tiene|qué túneles tiene|qué conecta con|qué cuevas conectan con|qué lleva a|qué cuevas llevan a) la [cueva] {cave}',
    'la {cave} (adónde lleva|adónde va|con qué conecta|con cuáles conecta|qué salidas tiene)',
    '[cuáles son|cuáles eran|dime] (las salidas|los túneles|las vecinas) de la {cave}',
    '(adónde puedo ir desde|adónde se va desde|qué túneles salen de|cómo llego a|cómo se llega a|por dónde se va a|a cuánto está|puedo llegar a|llega la flecha a) la {cave}',
    'la {cave} (conecta con|se conecta con|se comunica con|lleva a|da a|está junto a|está al lado de|está conectada con|está conectada a) la {other}',
    '(conecta|se conecta|está conectada) la {cave} con la {other}',
    '(están conectadas|se conectan|son vecinas|hay túnel entre|hay un túnel entre) la {cave} y la {other}',
    'la {cave} y la {other} (están conectadas|se conectan|son vecinas)',
    '(hay túnel|hay un túnel|hay camino|se puede ir|puedo ir|se llega|cómo voy) de la {cave} a la {other}',
    '(puedo llegar|se llega|se puede ir) a la {other} desde la {cave}',
    'la {cave} comunica con la {other}',
    'qué linda con la {cave}',
  ],

  RecallIntent: [
    `qué (oí|escuché|olí|sentí|noté|vi|encontré|había|pasó|se oía|se sentía|avisos había|aviso había|me dijiste|he oído|he notado) ${IN} {cave}`,
    '(había|hubo|sentí|noté|oí|escuché) (corriente|una corriente|olor|murciélagos|algo|algún aviso|viento) en la {cave}',
    '(olía|olía mal|olía a wumpus|olía algo|a qué olía|olí algo|olí al wumpus|recuérdame qué había|recuérdame qué sentí) en la {cave}',
    'en la {cave} (qué había|qué sentí|qué oí|olía|olía mal|había corriente|había murciélagos|había algo)',
    '(cómo era la {cave}|recuérdame la {cave}|la {cave} tenía corriente|la {cave} olía|era la {cave} la que olía|era en la {cave} donde había corriente)',
    'qué aviso me diste en la {cave}',
    'avisos de la {cave}',
  ],
};
