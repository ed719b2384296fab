/** Playing in the labyrinth. */

import { listsOf, TOWARD } from './parts';

const COMPASS = '(norte|este|sur|oeste)';
const STEPS = ['{stepOne}', '{stepTwo}', '{stepThree}', '{stepFour}', '{stepFive}'];
const ROUTE = listsOf(STEPS, [
  ['', ''],
  ['', 'y'],
  ['luego', 'luego'],
  ['', 'y luego'],
  ['luego', 'y luego'],
  ['al', 'y al'],
  ['luego al', 'y luego al'],
  ['luego al', 'luego al'],
]);
const FAR = '{distance} (cueva|cuevas)';
const TAKE = '(recoge|recoger|coge|agarra|toma|recojo)';
const AUTOMATIC = '(recogida automática|recolección automática)';

export const LABYRINTH = {
  DirectionIntent: [
    'sí [ve] al {direction}',

    '(la de|el de|por la de|por el de) la {direction}',
    '(la del|el del|por el del|por la del) {direction}',

    '(sigue|tira|sube|baja|dobla|gira|voltea) (hacia el|hacia la|hacia) {direction}',
    '{distance} al {direction}',

    '[al|a la|el|hacia el|hacia la|hacia|para el|para la|para|pal|por el|por la|rumbo al|rumbo|dirección|en dirección] {direction}',
    `(ve|ir|voy|vamos|muévete|me muevo|camina|avanza|sigue|llévame|gira|girar|vete|vámonos|quiero ir) ${TOWARD} {direction}`,
    '(ve|ir|voy|vamos|mover|camina|sigue) [para el|por el|en dirección|rumbo al] {direction}',
    '(tira|tiro|jala|dale) (para el|pal|para la|para|por el) {direction}',
    '(continúa|sigo|sigamos|seguir|anda|sube|baja|vuelve|regresa|explora|dobla|doblar|tuerce|torcer|voltea|voltear|giro|da vuelta|dar vuelta|vuelta|da un paso|un paso|otro paso|más|otra vez|mejor|no ve) (al|a la) {direction}',
    '(toma|coge|usa|prueba|ve por|sal por|entra por|por) (la salida|el túnel|la puerta|el camino) [del|de la|al] {direction}',
    '(prueba|probemos|elijo|a ver qué hay en) el {direction}',
    'al {direction} (entonces|otra vez|por favor|vamos|un paso)',
    `[ve] al ${COMPASS} (no|digo|no espera|no mejor) al {direction}`,
    `${COMPASS} (no|digo) {direction}`,
    `[al] {direction} [a] ${FAR}`,
    `${FAR} (al|hacia el|a la) {direction}`,
    // Not "este nueve", where "este" is as likely a hesitation.
    '(al {direction} [distancia]|{direction} distancia) {distance}',

    // No passage runs this way, so the skill asks which.
    '[al|ve al] (noreste|noroeste|sureste|suroeste)',
    '(vamos a probar por el|me meto por el pasillo del) {direction}',
    'camina al {direction} por favor',
    'nos movemos un poco al {direction}',
  ],

  RouteIntent: [
    '[ve] al {stepOne} y al {stepTwo} y luego al {stepThree}',

    `[al|ve al|ve|vamos al|camina al] ${ROUTE}`,
    've al {stepOne} y [luego] ve al {stepTwo}',
    '[ve] al {stepOne} y (después|luego) otra vez al {stepTwo}',
    'primero al {stepOne} (luego|y luego|y después) al {stepTwo}',
    '{stepOne} {stepTwo} {stepThree} en ese orden',
    '{stepOne} {stepTwo} {stepThree} {stepFour} en ese orden',
    'el camino es {stepOne} {stepTwo} {stepThree}',
    'el camino es {stepOne} {stepTwo} {stepThree} {stepFour}',
    'la ruta es {stepOne} {stepTwo} {stepThree} {stepFour} {stepFive}',
  ],

  StraightOnIntent: [
    '[sigue|ve|seguir|continúa|vamos|sigo|camina|tira|avanza] (recto|todo recto|derecho|todo derecho|de frente|hacia adelante|para adelante|en la misma dirección|por el mismo camino)',
    '(sigue adelante|ve adelante|siempre recto|siempre derecho|sigue por aquí|sigue por ahí|sigue igual|misma dirección|derechito|avanza|avanzar)',
  ],

  ExploreIntent: [
    '(explora|explorar|exploro|exploremos|a explorar|sigue explorando|seguir explorando|sigamos explorando|continúa explorando|explora más|explora un poco|explora tú|explora por mí|explora solo|explora lo seguro|explora el resto|explora los alrededores|exploración automática|piloto automático|sigue avanzando|sigue andando|guía tú|guíame|da una vuelta|camina por mí|sáltate lo aburrido)',
    '(sigue|sigue buscando|sigue tú|sigue los túneles tranquilos)',
    '(ve|vamos|llévame) a (un sitio|un lugar|algún lugar|algún lado) (seguro|nuevo)',
    '(explora|sigue|avanza|camina) (hasta que pase algo|hasta encontrar algo|hasta que encuentres algo|hasta que haya algo|hasta que haya peligro|hasta que huela|mientras sea seguro|por donde sea seguro)',
    'recorre lo seguro',
  ],

  ShootDirectionIntent: [
    '(flecha|dispara) (al|hacia el) {direction} (con distancia|de distancia) {distance}',
    'flecha al {direction} distancia {distance}',

    `(dispara|disparar|disparo|dispárale|apunta|flecha|tírale|lanza una flecha|tira una flecha|dispara una flecha) ${TOWARD} {direction} [${FAR}]`,
    '(dispara|disparar) {direction} [{distance}|{distance} cuevas|{distance} cueva]',
    '(dispara|disparo|apunta) al {direction} ({distance}|a {distance}|a {distance} cuevas|a {distance} cueva|a {distance} cuevas de distancia|a {distance} cueva de distancia|a {distance} de distancia|distancia {distance}|a distancia {distance}|a una distancia de {distance})',
    `(dispara|disparo|disparar|lanza una flecha|dispara una flecha) [a] ${FAR} (al|hacia el|a la|hacia) {direction}`,
    'dispara {distance} al {direction}',
    `apunta al {direction} y dispara [${FAR}]`,
    '(dispara|dispárale|mata) al (monstruo|otyugh) (del|al|que está al) {direction}',
    'dispara (por el túnel|a la cueva|por la salida) [del] {direction}',
    'dispara al {direction} (otra vez|dos veces)',
    `dispara al ${COMPASS} (no|digo|no espera) al {direction}`,
    '(está|el monstruo está|el otyugh está) al {direction} [así que] (dispara|dispárale)',
    'un flechazo para el {direction}',
    'fuego al {direction}',
    'flechazo al {direction} {distance} cuevas',
  ],

  StrikeAgainIntent: [
    '(otra|otra más|una más|otra flecha|una flecha más|otro disparo|otro tiro|otro flechazo|otro golpe|el mismo disparo|el mismo tiro|lo mismo|otra igual|al mismo sitio|al mismo lugar|repite el disparo|repite el tiro|sigue disparando|vuelve a disparar|vuelve a dispararle|dale otra|dale otra flecha|dispara otra|dispara otra flecha|tírale otra|lanza otra flecha)',
    '(dispara|dispárale|disparar|dale|pégale|golpéalo) (otra vez|de nuevo|una vez más)',
    'dispara (igual|igual que antes|al mismo sitio|al mismo lugar)',
    '[está herido|sigue vivo] (remátalo|rematar|rematarlo|acaba con él|termina con él|acábalo)',
    'dale otra vez que ya casi cae',
  ],

  FollowIntent: [
    '(sigue|seguir|sigo|sigamos|recorre) (el túnel|el pasillo|el pasadizo|el camino|este túnel|por el túnel) [hasta el final|al {direction}|hacia el {direction}|del {direction}]',
    '(síguelo|síguelo hasta el final|continúa por el túnel|avanza por el túnel|ve por el túnel|ve hasta el final del túnel|hasta el final del túnel|a ver adónde lleva el túnel|sigue caminando|sigue el túnel a ver adónde va)',
    '(ve|sigue) al {direction} hasta (el final|el final del túnel|que acabe el túnel)',
  ],

  PickUpIntent: [
    '(recoge|recoger|recojo|recógelo|recógela|recógelos|recógelas|coge|coger|cógelo|cógela|cógelas|agarra|agarrar|agárralo|agárrala|agárralas|tomar|tómalo|tómala|tómalas|levántalo|guárdalo|me lo llevo|me las llevo|me lo quedo|lo quiero|lo recojo|saquea la cueva|al bolsillo|a la mochila|mételo en la mochila)',
    `${TAKE} (el|la|las|los|ese|esas|todas las|todo el) {item}`,
    `${TAKE} (eso|lo que hay|lo que haya|las cosas|el tesoro y las flechas|las flechas y el tesoro)`,
    '(recoge|recoger|recojo) {item}',
    '(recógelo|cógelo|agárralo|tómalo|me lo llevo|llévatelo) {item}',
    '(levanta|llévate|me llevo|quiero|junta|tomar|coger|agarrar|cojo|agarro|tomo) (el|las|los) {item}',
    '(mete|guarda|echa) (el|las) {item} en (la mochila|la bolsa|el bolsillo)',
    'recoge lo que haya en el suelo',
    'levanta eso',
    'sí recoge todo eso',
    'sí cógelo todo',
    'pilla las {item}',
    'claro que me quedo con el {item}',
  ],

  AutoPickUpOnIntent: [
    '(recoge|recoger|coge|agarra|toma) [todo|las cosas|los tesoros] (al pasar|sobre la marcha|automáticamente|por el camino|sin preguntar|de ahora en adelante|siempre|mientras camino|según avanzo)',
    '(recoge|coge|agarra|ve recogiendo) todo lo que (encuentres|encuentre|veas|encontremos)',
    `[activa la|pon la|activar] ${AUTOMATIC}`,
    '(siempre recoge todo|recoge siempre todo|ve recogiendo todo|ve recogiendo las cosas|recoge las cosas por mí|no me hagas decir recoge)',
    've cogiendo las cosas sin preguntarme',
  ],

  AutoPickUpOffIntent: [
    '(no recojas|no cojas|no agarres|ya no recojas) (nada|las cosas|cosas) [automáticamente|al pasar|sin preguntar|sin que te lo diga]',
    '(deja|para|dejar) de (recoger|coger|agarrar) [cosas|las cosas|todo] [automáticamente]',
    `(desactiva la|quita la|apaga la|desactivar|sin) ${AUTOMATIC}`,
    '(recogida manual|yo recojo las cosas|ya recojo yo|pregunta antes de recoger|pregúntame antes de recoger|recoge solo cuando te lo diga|deja las cosas donde están)',
  ],

  FightIntent: [
    '(atácalo|pégale|golpéalo) (con todo|fuerte|con la espada|al bicho)',

    '(pelea|pelear|peleo|peleemos|lucha|luchar|lucho|luchemos|ataca|atacar|ataco|atácalo|lo ataco|lo golpeo|atacarlo|golpearlo|ataquemos|lo enfrento|golpea|golpear|golpéalo|pégale|pegarle|le pego|patéalo|combate|combatir|contraataca|defiéndete|me defiendo|al ataque|a pelear|a luchar|a por él|dale duro|dale un golpe|dale un puñetazo|dale una patada|dale en el ojo|plántale cara|hazle frente|enfréntalo|sigue peleando|sigue luchando|me quedo y peleo|me quedo a pelear|usa la espada|saca la espada|no huyo peleo|pelea a muerte)',
    '(ataca|atacar|golpea|pégale|mata|enfréntate) al (contemplador|monstruo)',
    '(pelea|pelear|lucha|luchar) (con|contra) (él|el contemplador|el monstruo)',
    '(ataca|pelea|golpea|lucha) (otra vez|de nuevo|con todo|con los puños|con la espada)',
  ],

  FleeIntent: [
    `(huye|huir|huyo|huyamos|corre|correr|corro|escapa|escapar|escapo|sal corriendo) [${TOWARD} {direction}|por el {direction}|{direction}]`,
    '(huye|huir|escapa|escapar|aléjate) (de aquí|de él|del monstruo|del contemplador|de la pelea)',
    '(corre corre|córrele|a correr|salir corriendo|salgo corriendo|sal de aquí|sácame de aquí|vámonos de aquí|salgamos de aquí|larguémonos|me largo|retirada|sálvese quien pueda|patitas para qué las quiero|pies para qué os quiero|corre por tu vida|no pelees corre|no quiero pelear huye|es muy fuerte huye)',
  ],
};
