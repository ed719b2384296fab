/** The expedition's gear and stolen things. Its moves and shots are the hunt's. */

const THROW = '(tira|lanza|avienta|arroja|echa|tiro|lanzo|tirar|lanzar)';
const THING =
  '(el reloj|el piano|el gallo|la oveja|la bicicleta|la bici|el perro|el tambor|el caballo|el pavo|el guajolote|el gato|la cuchara|lo robado)';
/** After a verb, an animal may take "a". */
const OBJECT = `(${THING}|al gallo|a la oveja|al perro|al caballo|al pavo|al guajolote|al gato)`;
const NOISE =
  'el (tictac|tic tac|acorde|quiquiriquí|balido|timbre|ladrido|redoble|relincho|graznido|ronroneo|tintineo)';

export const EXPEDITION = {
  VillageIntent: [
    'qué [cosas] (he rescatado|hemos rescatado|rescaté|he recuperado|recuperé|llevo rescatado)',
    'qué (falta|me falta|queda|me queda) por (rescatar|recuperar)',
    '(cómo está|cómo va|qué tal está|qué le falta a) mi pueblo',
    '(cómo está el|cómo va el|qué tal el|háblame del|qué le falta al|qué falta en el|el|mi) pueblo',
    '(qué|cuántas) cosas (faltan|me faltan|están en casa|han vuelto a casa)',
    'cuántas (cosas|cucharas) (he rescatado|he recuperado|he encontrado)',
    'cuántas cucharas (tengo|llevo|faltan|me faltan)',
    '(qué robó|qué se llevó el viejo|qué tiene todavía el viejo|qué ha vuelto a casa|mis rescates)',
  ],

  ThingIntent: [
    `(dónde está|dónde estaba|por dónde anda|ya tengo|tengo|y) ${THING}`,
    `(busca|buscar|encuentra|rescata|rescatar|quiero rescatar|salva|ve por|ve a por|vamos por|vamos a por|dónde oí|ya rescaté) ${OBJECT}`,
    `(dónde está|dónde oí|dónde sonaba|de dónde viene|sigue|qué es) ${NOISE}`,
    '(qué busco|qué estoy buscando|qué tengo que buscar|qué tengo que rescatar|qué hay que rescatar|qué robaron aquí|qué sonido busco)',
    `${THING} (está|tiene que estar|debe estar|debe de estar|estará) en la {cave}`,
    `creo que ${THING} está en la {cave}`,
    `(rescata|busca) ${OBJECT} en la {cave}`,
    `${NOISE} (viene de|tiene que venir de|está en) la {cave}`,
    '(rescata|rescátalo|rescátala|rescate) en la {cave}',
    `(primero|quiero primero) ${THING}`,
  ],

  GearIntent: [
    '(llevarme|llevar|tomar|agarrar|coger) {gear}',

    '[la|una] {gear}',
    '(elijo|escojo|elige|prefiero|me quedo con|me quedo|dame|voy con|me das|que sea|mejor|nos quedamos con) (la|una) {gear}',
    '(quiero|me llevo|toma|tomo|coge|cojo|agarra|agarro|llevo) {gear}',
    'la {gear} (por favor|suena bien|me sirve|me vendría bien|es mejor|entonces)',
    'creo que prefiero (la|el) {gear}',
    'voy a escoger la {gear}',
  ],

  RideBatsIntent: [
    '(cruza|cruzar|vuela|volar|viaja|ve|cruza el abismo|cruzar el abismo) con los murciélagos',
    '(monta|montar|móntate|súbete|subirme) (en|a) los murciélagos',
    '(usa|toma|llama a) los murciélagos',
    '(cruza el abismo|cruzar el abismo|cruza al otro lado|que me lleven los murciélagos|que me crucen los murciélagos|toma el vuelo|cómo cruzo el abismo|cómo cruzo|cómo llego al otro lado)',
  ],

  StoneIntent: [
    `(${THROW}|usa|usar) (la|una) piedra`,
    `${THROW} (la|una) piedra (a la|al|en la|a la cueva|hacia la|por el túnel) {cave}`,
    '(usa|usar|prueba) la piedra (en|con|para) la {cave}',
    '(prueba|comprueba|revisa|tantea) la {cave} con (la|una) piedra',
    'usa la piedra para (probar|comprobar|revisar) la {cave}',
    '(piedra|piedra a la|la piedra a la|piedra en la|pedrada a la) {cave}',
    'tira la piedra a la {cave} (y escucha|a ver qué hay|a ver qué pasa)',
    'arroja la roca al {cave}',
  ],
};
