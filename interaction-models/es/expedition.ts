/** The expedition's gear. Its moves and shots are the hunt's. */

const THROW = '(tira|lanza|avienta|arroja|echa|tiro|lanzo|tirar|lanzar)';

export const EXPEDITION = {
  GearIntent: [
    '(llevarme|llevar|tomar|agarrar|coger) {gear}',

    '[la|una] {gear}',
    '(elijo|escojo|elige|prefiero|me quedo con|me quedo|dame|voy con|me das|que sea|mejor|nos quedamos con) (la|una) {gear}',
    '(quiero|me llevo|toma|tomo|coge|cojo|agarra|agarro|llevo) {gear}',
    'la {gear} (por favor|suena bien|me sirve|me vendría bien|es mejor|entonces)',
    'creo que prefiero (la|el) {gear}',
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
  ],
};
