/** Aiming and shooting. Cave slots hold the caves meant, in flight order. */

import { CORRECTION, IN, PATH, PLAIN_PATH, TO } from './parts';

const SURE = '(está|el wumpus está|tiene que estar|seguro que está|sé que está)';
const SEND = '(dispara|lanza|tira|manda|disparo|lanzo|tiro|lanzar|tirar|disparar)';

export const SHOOTING = {
  ShootIntent: [
    '(ataca|ataca a|flecha en|fuego en|fuego contra|flechazo en|mátalo está en|dale un flechazo a) la {caveOne}',

    // No path yet.
    '(dispara|disparar|disparo|disparemos|fuego|abre fuego|quiero disparar|voy a disparar|a disparar|hora de disparar|flechazo|dispara ya|dispara el arco|dispara con el arco|apunten fuego)',
    `${SEND} (una|la) flecha`,
    '(usa|usar|saca|saco|prepara|tensa|levanta) el arco',
    '(usa|suelta|prepara|avienta|envía) (una|la) flecha',

    // A count is not a cave.
    '(dispara|disparar) [a|a través de|por] {discarded} (cuevas|cueva|cuevas de distancia)',
    '(dispara|lanza) {discarded} flechas',
    `dispara [por] {discarded} cuevas ${PLAIN_PATH}`,

    // One cave.
    `(dispara|disparar|disparo|dispárale|le disparo|tírale|disparemos|fuego|flecha|flechazo|quiero disparar|voy a disparar) ${TO} {caveOne}`,
    '(dispara|disparar|disparo) [en la|hacia la|por la|por el túnel|a través de la|contra la|a la sala|al número|cueva] {caveOne}',
    `${SEND} (una|la) flecha (a la|al|a la cueva|hacia la|por la) {caveOne}`,
    '(avienta|aviéntale|suelta|envía|mete|métele|échale|mándale|lánzale|tírale) una flecha (a la|en la) {caveOne}',
    `(mata al wumpus|mátalo|cázalo|caza al wumpus|dispara al wumpus|dispárale|dale al wumpus|ataca al wumpus|usa el arco|usa una flecha|gasta una flecha) ${IN} {caveOne}`,
    '(ataca|dale a) la {caveOne} con (el arco|una flecha)',
    '(un tiro|un disparo|una flecha|un flechazo|pega un tiro|haz un disparo|abre fuego|que la flecha vaya|la flecha va|no dispara|sí dispara|no te muevas dispara) a la {caveOne}',
    'apunta a la {caveOne} y (dispara|suelta|tira|fuego)',
    '[a] la {caveOne} (dispara|dispárale|dispara ahí|fuego)',

    // A path.
    `(dispara|dispara a la|dispara por la) ${PATH}`,
    `(disparar|disparo|disparo a la|dispara a|dispara por|dispara a través de|dispara por las cuevas|dispara a las cuevas|flecha por la|flecha a la|lanza una flecha por la|lanza una flecha a la|que la flecha pase por la|que la flecha vaya por la|por la|a través de la) ${PLAIN_PATH}`,
    'dispara (por|a) la {caveOne} (y luego a la|y después a la|y de ahí a la|hasta la|hacia la) {caveTwo} [y luego a la {caveThree}]',
    'dispara primero a la {caveOne} (luego|y luego|y después) a la {caveTwo} [y luego a la {caveThree}]',
    '(la ruta de la flecha es|la trayectoria es|dispara con la ruta) {caveOne} {caveTwo} [{caveThree}]',
    'apunta a la {caveOne} {caveTwo} [{caveThree}] y dispara',

    // The target first, then the way there.
    '(dispara|disparo|flecha) a la {caveTwo} (pasando por la|por la|a través de la|vía) {caveOne}',
    '(dispara|disparo|flecha) a la {caveThree} (pasando por la|por la|a través de la) {caveOne} y la {caveTwo}',
    'dispara a la {caveFour} pasando por la {caveOne} la {caveTwo} y la {caveThree}',

    // Corrections.
    `(dispara|disparo) a la {discarded} ${CORRECTION} [a] la {caveOne}`,
    'dispara a la {discarded} (no|no espera) dispara a la {caveOne}',
    'dispara a la {caveOne} (y no a la|en vez de la) {discarded}',
    'dispara (a|por) la {caveOne} [y] {discarded} (no|digo|perdón) {caveTwo}',
    'dispara (a|por) la {caveOne} {caveTwo} {discarded} (no|digo|perdón) {caveThree}',
    '(a la {discarded} no|no dispares a la {discarded}) dispara a la {caveOne}',

    // With a reason.
    `${SURE} en la {caveOne} [así que] (dispara|dispárale|dispara ahí|mátalo|fuego|disparo)`,
    `${SURE} en la {discarded} [así que] (dispara|disparo) a la {caveOne}`,
    '(dispara|dispárale) (que está|está) en la {caveOne}',
    '(dispara|disparo) a la {caveOne} (que está ahí|que ahí está|ahí está|seguro que está ahí|y mátalo|a ver si le doy)',
    '(ya te tengo|te tengo|lo huelo|toma esto|muere wumpus) (dispara|disparo) a la {caveOne}',
    'me arriesgo y disparo a la {caveOne}',
    'tiro con arco al {caveOne}',
  ],

  ShootHimIntent: [
    '(dispárale|dispararle|le disparo|tírale|mátalo|matarlo|lo mato|cázalo|cazarlo|lo cazo|atrápalo|hiérelo|abátelo|fléchalo|dale un flechazo|dispárale a él)',
    '(dispara|disparar|dispárale|disparo|mata|matar|tírale|dale|caza|cazar|hiere|ataca) al (wumpus|bicho)',
    '(dispara|dispárale|mata|caza) (a la bestia|al viejo|al viejo wumpus|al sobrino)',
    '(caza|mata|acaba con|acabar con) el wumpus',
  ],

  ShootBothIntent: [
    '(dispara|disparar|dispárale|apunta|lanza una flecha|una flecha|que la flecha pase) (a|por) (ambas|ambas cuevas|las dos cuevas)',
    '(dispara|disparar|dispárale|apunta|lanza una flecha|que la flecha pase) (a|por|a través de) las dos',
    '(por ambas|a ambas|ambas|por las dos|las dos a la vez|las dos con una flecha)',
  ],

  AimIntent: [
    '(apunta|apuntar|apunto|quiero apuntar|apunta el arco|apunta con el arco)',
    `(apunta|apuntar|apunto|apúntale|apunta el arco|apunta la flecha|estoy apuntando) ${TO} {caveOne}`,
    '(apunta|apunta hacia la|apunta por la|mi objetivo es la|el blanco es la|pon la mira en la) {caveOne}',
    // "Tira a la cinco" is a shot in Mexico and may be a move in Spain, so it is read back. So is "dale".
    '(tira|tiro|tirar|lanza|dale|darle|le doy|pégale|atínale) (a la|al|a la cueva) {caveOne}',
    '(dale|pégale) en la {caveOne}',
    `(apunta|apunta a la|apunta por la|apunto a la|apunta a través de la|tira a la) ${PLAIN_PATH}`,
    'apunta (a|por) la {caveOne} (y luego a la|y después a la|y a la) {caveTwo}',
    'apunta a la {caveTwo} (pasando por la|por la) {caveOne}',
    '(añade|agrega|suma|incluye) la {caveOne} [a la ruta|al camino|al disparo]',
    '(y que siga a la|que siga por la|apunta también a la) {caveOne}',
    'apunta a la {discarded} (no|digo|perdón) a la {caveOne}',
    'apunta a la {caveOne} (pero no dispares|sin disparar) [todavía]',
    've apuntando hacia la {caveOne}',
    'encañona la {caveOne}',
  ],

  DoneIntent: [
    '(ya terminé|terminé|he terminado|ya acabé)',

    '(listo|lista|ya está|eso es todo|es todo|nada más|ya|hecho|hasta ahí|hasta ahí nomás|ahí termina|ahí se acaba|ahí se queda|que pare ahí|solo esa|solo esas|nada más esa|nada más esas|ninguna más|no más cuevas|con eso basta|con esas basta|así está bien|así está bien ya|esa es la ruta|ese es el camino|esa es la última|fin de la ruta|ruta completa|terminé de apuntar|ya terminé la ruta|ya estuvo|y ya|y ya está|esas son todas)',
    '(listo|ya está|eso es todo) (dispara|nada más|ninguna más|esa es la ruta)',
    'no (eso es todo|ya está|nada más)',
    'ya está con eso',
    'eso ya está completo',
  ],

  CountIntent: [
    '[solo|por|a través de|que sean|que sea|a] {count} (cueva|cuevas)',
    '{count} (sola cueva|cuevas de distancia|cueva de distancia|de distancia)',
  ],

  NumberIntent: [
    'sí la {caveOne}',

    '{caveOne} (sola|solita|y ya|y nada más)',
    '(nada más|nomás|con) {caveOne}',

    '(ahora toca|toca|ahora|va|venga|me gusta|yo digo|me decido por|voy con|vamos con) la {caveOne}',

    '[la|el|cueva|la cueva|número|el número|la número|cueva número|sala|túnel|el túnel|puerta] {caveOne}',
    '{caveOne} (nada más|nomás|por favor)',
    '(solo|nada más|luego|y luego|después|y|mejor|digo|elijo|escojo|me quedo con|prefiero|quiero|que sea|la siguiente es|la primera es|la segunda es|la última es|por último|voto por|digamos|no mejor) la {caveOne}',
    '(solo|que sean|digamos|pon|ponle|distancia) {caveOne}',
    'la {caveOne} (por favor|entonces|suena bien|me gusta|está bien|misma|pues)',

    // A path.
    `[la] ${PATH}`,
    `(cuevas|las cuevas|primero la) ${PLAIN_PATH}`,

    // Corrections.
    `{discarded} ${CORRECTION} {caveOne}`,
    'la {discarded} (no|digo|perdón|no mejor) la {caveOne}',
    '{caveOne} {discarded} (digo|perdón) {caveTwo}',
  ],
};
