import type { Haul, LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { ShotResult } from '../../../games/labyrinth/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital, vary } from '../../text';
import { and, count, inOrder, NOUNS, or, remaining } from '../words';
import { labyrinthCoach } from './coach';
import { labyrinthMap } from './map';
import { labyrinthPlaces } from './places';
import { TOPICS } from './rules';
import { labyrinthSettings } from './settings';
import { countGems, distanceWords, gems, nameOf, things, toward } from './words';

interface ShotWords {
  readonly plain: string;
  readonly colour: [string, ...string[]];
}

const SHOTS: Readonly<Record<ShotResult, ShotWords>> = {
  missed: {
    plain: 'Fallas.',
    colour: ['La flecha rebota en la roca.', 'Le das de lleno al aire.', 'La pared sobrevivirá.'],
  },
  injured: {
    plain: '¡Aciertas! El Otyugh está herido.',
    colour: ['Con otra flecha, muere.'],
  },
  killed: {
    plain: '¡Aciertas! El Otyugh está muerto.',
    colour: [
      'Nadie le llevará flores.',
      'Cae como un saco de ropa sucia.',
      'No se lo toma nada bien.',
    ],
  },
};

const CARRIED_OUT: Readonly<Record<Haul['share'], (haul: Haul) => string>> = {
  'no-treasure': () => 'con los bolsillos vacíos',
  none: ({ total }) => `con los bolsillos vacíos. Había un tesoro de ${count(total, NOUNS.point)}`,
  some: ({ carried, total }) =>
    `con un botín de ${count(carried, NOUNS.point)}, de un total de ${total}`,
  all: ({ carried }) => `sin dejar ni una gema: ${count(carried, NOUNS.point)}`,
};

export const labyrinth: Catalogue<LabyrinthMessages> = {
  ...labyrinthCoach,
  ...labyrinthMap,
  ...labyrinthPlaces,
  ...labyrinthSettings,
  rules: (topic): Wording => TOPICS[topic],

  welcomeToLabyrinth: (): Wording =>
    'Entras en el Laberinto Eterno. Reúne tesoros y encuentra la salida. La vigila un monstruo llamado Otyugh. Para matar uno hacen falta 2 flechas, y tienes 3.',
  firstDungeonSteps: (): Wording =>
    'Di una dirección, «dispara», o «explora» para avanzar hasta que pase algo.',
  newDungeon: (variety): Wording =>
    vary(
      variety,
      'Una nueva mazmorra se abre a tu alrededor.',
      'Las paredes crujen y cambian de lugar.',
    ),
  sameDungeon: (): Wording =>
    'La misma mazmorra, desde el inicio. Esta partida es solo de práctica.',
  welcomeBackToLabyrinth: (): Wording => 'Hola de nuevo. Sigues en el laberinto.',
  backToLabyrinth: (): Wording => 'Volvemos al laberinto.',

  aimExits: (exits): Wording => `Puedes disparar ${or(exits.map(toward))}.`,
  describePlayer: (health, arrows, held, worth): Wording => {
    const purse =
      held.length > 0
        ? `Llevas ${and(gems(held))}: un botín de ${count(worth, NOUNS.point)}.`
        : 'No llevas ningún tesoro.';
    return `Tienes ${count(health, NOUNS.point)} de vida, y ${remaining(arrows, NOUNS.arrow)}. ${purse}`;
  },

  askWhichWay: (): Wording => '¿Hacia dónde?',
  askShootWhichWay: (): Wording => '¿Hacia dónde disparas?',
  askHowFar: (direction): Wording =>
    `La flecha alcanza hasta 5 cuevas. ¿A qué distancia, hacia el ${nameOf(direction)}?`,
  askFightOrFlee: (): Wording => '¿Peleas o huyes?',
  askFleeWhichWay: (): Wording => '¿Hacia dónde huyes?',
  askSameDungeon: (): Wording => '¿Lo intentas otra vez en la misma mazmorra?',
  askNewDungeon: (): Wording => '¿Otra mazmorra?',
  dungeonWasLost: (): Wording => 'Moriste en tu última mazmorra.',
  helpedByTakeBack: (): Wording => 'Ya tienes ventaja, así que este botín no cuenta como récord.',
  askAbandonDungeon: (): Wording => '¿Abandonas la mazmorra en curso para empezar de cero?',
  askSteps: (steps): Wording => `¿Vamos ${inOrder(steps.map(toward))}?`,
  askGoOn: (): Wording => '¿Sigues de todos modos?',

  dungeonOptions: (): Wording => 'Di una dirección, «explora», «dispara» o «ayuda».',
  exampleDirection: (exit): Wording =>
    `Di, por ejemplo, «ve ${toward(exit)}» o «dispara ${toward(exit)} una cueva».`,
  exampleAimDirection: (exit): Wording =>
    `Di una dirección, como «${nameOf(exit)}», o di «cancela».`,
  exampleCombat: (exit): Wording => `Di «pelea» o «huye ${toward(exit)}».`,

  wall: (direction): Wording => `${capital(toward(direction))} hay una pared.`,
  missedDirection: (): Wording => 'Perdona, no entendí la dirección.',
  directionsNotNumbers: (): Wording => 'El laberinto va por direcciones, no por números.',
  whichTunnel: (exit): Wording => `Dime cuál, por ejemplo, «sigue el túnel ${toward(exit)}».`,
  notMovedYet: (): Wording => 'No hay ningún paso que desandar.',
  badDistance: (): Wording => 'Una flecha cruza como mínimo una cueva, y como máximo 5.',
  noArrows: (): Wording => 'No te quedan flechas. Puede que haya alguna por el suelo.',
  nothingToPickUp: (): Wording => 'Aquí no hay nada de eso que recoger.',
  nothingToFight: (): Wording => 'Nadie te está atacando.',
  beholderBlocks: (): Wording => 'El Contemplador te corta el paso.',
  noShotToRepeat: (): Wording => 'No has disparado desde aquí.',
  alreadyDead: (): Wording => 'Ese Otyugh ya está muerto.',
  repeatOrStrike: (): Wording => 'Para volver a oírlo, di «repite».',
  howToShootAgain: (): Wording => 'Para rematarlo, di «otra vez».',
  keepsItsSecrets: (): Wording => 'El laberinto guarda sus secretos hasta el final de la partida.',
  wouldSpoilReplay: (): Wording =>
    'Eso le quitaría la gracia a otro intento. Si aun así quieres verlo, di «dónde estaba todo».',

  pickedUp: (items): Wording => `Recoges ${things(items)}.`,
  shot: ({ result }, brief, variety): Wording => {
    const { plain, colour } = SHOTS[result];
    return brief ? plain : `${plain} ${vary(variety, ...colour)}`;
  },
  fell: (variety): Wording =>
    `Caes a un pozo. ${vary(variety, 'La cosa va para largo.', 'No, no era la salida.')}`,
  eatenByOtyugh: (injured): Wording =>
    injured
      ? 'El Otyugh está herido, pero no ha perdido el apetito. Te come.'
      : 'Te topas con un Otyugh. Te come con botas y todo.',
  slippedPast: (): Wording => '¡El Otyugh herido se te echa encima, y lo esquivas!',
  carcass: (brief): Wording => (brief ? 'Otyugh muerto.' : 'Pasas sobre un Otyugh muerto.'),
  robbed: (stolen, brief): Wording => {
    if (stolen.length === 0) {
      return brief
        ? 'Un ladrón no encuentra nada.'
        : 'Un ladrón te revisa los bolsillos, y casi te deja propina.';
    }
    if (stolen.length > 1) return `Los ladrones te quitan ${count(stolen.length, NOUNS.gem)}.`;
    return `Un ladrón ${brief ? 'te quita' : 'te roba al vuelo'} ${and(stolen.map((gem) => countGems(1, gem)))}.`;
  },
  metBeholder: (): Wording => '¡El Contemplador te ataca, y es todo ojos!',
  struck: (damage): Wording => `Tu golpe le quita ${damage}.`,
  killedBeholder: (): Wording => 'El Contemplador cierra los ojos, uno por uno. Está muerto.',
  wounded: (damage): Wording => `Su mordisco te quita ${damage}.`,
  standing: (health, its, brief): Wording =>
    brief
      ? `Tú, ${health}; él, ${its}.`
      : `Tienes ${count(health, NOUNS.point)} de vida, y él, ${its}.`,
  healthLeft: (health): Wording => `${capital(remaining(health, NOUNS.point))} de vida.`,
  fled: (direction): Wording => `Huyes ${toward(direction)}.`,
  slain: (): Wording => 'El Contemplador acaba contigo. Sin contemplaciones.',
  escaped: (haul): Wording =>
    `¡La luz del día! Encuentras la salida y ganas, ${CARRIED_OUT[haul.share](haul)}.`,
  wayOutWas: (distance): Wording =>
    distance.length > 0
      ? `Tenías la salida ${distanceWords(distance)}.`
      : 'Ahí mismo estaba la salida. Por qué poco.',
  treasureFound: ({ carried, total }): Wording =>
    total === 0
      ? 'No había ningún tesoro que encontrar.'
      : `El tesoro valía ${count(total, NOUNS.point)}, y tú ${carried === 0 ? 'no llevabas nada' : `llevabas ${carried}`}.`,
  treasureMissed: (missed, total): Wording =>
    missed === 0
      ? 'No se te escapó nada.'
      : `Dejaste ${count(missed, NOUNS.point)} de tesoro, de un total de ${total}.`,

  helpDungeon: (exits, example): Wording =>
    `Encuentra a los Otyughs por el olor: uno vigila la salida. Para moverte, di ${or(exits.map(nameOf))}, o «explora» para avanzar sin riesgo. Para disparar, di «dispara ${toward(example)} una cueva». También puedes decir «recoge», «vuelve al inicio», «inventario», «¿qué sabemos?», «pista», «reglas», «ajustes de la mazmorra» o «vuelve a la cacería».`,
  helpAimDirection: (): Wording =>
    'Estás apuntando. Dime en qué dirección sale la flecha, o di «cancela» para bajar el arco.',
  helpAimDistance: (): Wording =>
    'Estás apuntando. La flecha solo acierta a la distancia exacta, y los túneles no cuentan, así que para la cueva más cercana, di «uno». Con «cancela» bajas el arco.',
  helpCombat: (): Wording =>
    'Aquí las flechas no sirven. Si dices «pelea», le quitas de 1 a 4 puntos, y él a ti, de 1 a 3. También puedes decir una dirección para huir, y pierdes de 1 a 3 al escapar.',
  helpGoOn: (): Wording =>
    'Un ladrón te quita tu mejor gema, y con el Contemplador hay que pelear. Di «sí» para arriesgarte, o «no» para quedarte aquí.',
  helpDungeonOver: (): Wording =>
    'Di «sí» o «no». También puedes decir «nueva mazmorra», «la misma mazmorra», «dónde estaba todo», «ajustes de la mazmorra», «mis estadísticas» o «vuelve a la cacería».',
  dungeonsWon: (won, bestHaul): Wording =>
    won === 0
      ? 'Aún no has superado ninguna mazmorra.'
      : `Has superado ${count(won, NOUNS.dungeon)}, y tu mejor botín es de ${count(bestHaul, NOUNS.point)}.`,
  bestHaulYet: (): Wording => 'Es tu mejor botín hasta ahora.',
};
