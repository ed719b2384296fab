import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { VillageThing } from '../../../games/expedition/things';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import type { Variants } from '../../text';
import { shotAlong } from '../caves';
import { names } from '../names';
import { and, count, NOUNS, of } from '../words';
import { NOISES, theThing, thingAsObject } from './words';

interface Tale {
  readonly owner: string;
  /** How it is found. None may suggest a smell, a draft, bats or water. */
  readonly rescue: string;
  readonly homecoming: string;
}

const TALES: Readonly<Record<VillageThing, Tale>> = {
  clock: {
    owner: 'el panadero',
    rescue: 'Estaba bajo un montón de almohadas, contando los minutos.',
    homecoming: 'Se acabó lo de desayunar a media tarde.',
  },
  piano: {
    owner: 'la maestra',
    rescue: 'Tiene un guante en cada tecla y, por suerte, ruedas.',
    homecoming: 'Se reanudan las clases. Los niños lo llevan con entereza.',
  },
  rooster: {
    owner: 'el granjero',
    rescue: 'Como aquí no amanece, canta todo el día, por si acaso.',
    homecoming: 'El sol ya tiene permiso para salir.',
  },
  sheep: {
    owner: 'el pastor',
    rescue: 'La han contado millones de veces, y está harta.',
    homecoming: 'Él la cuenta una vez, y se queda dormido.',
  },
  bicycle: {
    owner: 'el cartero',
    rescue: 'Alguien con demasiados pies ha estado aprendiendo a pedalear.',
    homecoming: 'Por fin llegan las cartas del año pasado.',
  },
  dog: {
    owner: 'el carnicero',
    rescue: 'Lo tenían de guardián. Te lame una oreja, y cambia de bando.',
    homecoming: 'Las salchichas ya tienen quien las cuide. Mientras duran.',
  },
  drum: {
    owner: 'el pregonero',
    rescue: 'Cada mellizo cree que lo está tocando el otro.',
    homecoming: 'Su primer pregón: que ya apareció el tambor.',
  },
  horse: {
    owner: 'el médico',
    rescue: 'Cruzó el abismo por las malas, y prefiere no hablar del tema.',
    homecoming: 'Todo el pueblo cae enfermo, solo por recibir la visita.',
  },
  turkey: {
    owner: 'el alcalde',
    rescue: 'Está subido al botín, pavoneándose como si fuera suyo.',
    homecoming: 'Le hacía falta alguien que le diera la razón.',
  },
  cat: {
    owner: 'tu abuela',
    rescue: 'Te aclara que a él no lo robó nadie. Estaba de visita.',
    homecoming: 'En cuanto entra, pide salir.',
  },
};

const SPOONS: Variants = [
  'Un primo la usaba de espejo.',
  'Estaba apuntalando el techo. Pisa con cuidado.',
  'Alguien la metió en algo morado.',
  'Marcaba la página de un recetario. El ingrediente principal eres tú.',
  'Estaba acostada y bien arropada, en un calcetín.',
];

const theThings = (things: readonly VillageThing[]): string => and(things.map(theThing));

export const expeditionThings = {
  thingIsHere: (thing, isAgain): Wording => {
    const listen = `Guíate por el ${NOISES[thing]}.`;
    if (thing === 'spoon') return `Aquí abajo hay una cuchara. ${listen}`;
    if (isAgain) return `El Viejo volvió a llevarse ${thingAsObject(thing)}. ${listen}`;
    return `En este nivel está ${theThing(thing)} ${of(TALES[thing].owner)}. ${listen}`;
  },
  thingHeard: (thing, isQuiet): Wording =>
    isQuiet ? `Todo tranquilo, salvo un ${NOISES[thing]}.` : `Y suena un ${NOISES[thing]}.`,
  thingRescued: (thing, variety): Wording => [
    `¡Encontraste ${thingAsObject(thing)}!`,
    thing === 'spoon' ? vary(variety, ...SPOONS) : TALES[thing].rescue,
  ],
  thingGoesHome: (thing): Wording => [
    `${capital(theThing(thing))} vuelve con ${TALES[thing].owner}.`,
    TALES[thing].homecoming,
  ],
  thingDropped: (thing): Wording =>
    `Algo arrastra ${thingAsObject(thing)} de vuelta a la oscuridad.`,
  thingStillHere: (thing): Wording => `No te olvides ${of(theThing(thing))}.`,
  thingUnheard: (thing): Wording => `Aún no has oído ${thingAsObject(thing)}.`,
  thingIsIn: (thing, cave): Wording => `Sabes que ${theThing(thing)} está en la ${cave}.`,
  thingInHand: (thing): Wording =>
    `Ya tienes ${thingAsObject(thing)}. Volverá a casa cuando superes este nivel.`,
  noThingHere: (): Wording => 'En este nivel no hay nada escondido. En el siguiente, sí.',
  stoneFindsThing: (cave, thing): Wording =>
    `Lanzas la piedra a la ${cave}. Te responde un ${NOISES[thing]} indignado. Es ${theThing(thing)}, así que esa cueva es segura.`,
  askShootAndLeave: (path, thing): Wording =>
    `¿Disparas ${shotAlong(path)}, y dejas atrás ${thingAsObject(thing)}?`,
  lastThingHome: (): Wording =>
    '¡Ya están las diez cosas! Alguien debería bajar a la Alcoba, a contárselo al Viejo.',
  village: (home, missing): Wording => {
    if (home.length === 0)
      return `Aún no ha vuelto nada a casa. Faltan ${theThings(missing)}: una cosa en cada nivel de la expedición.`;
    if (missing.length === 0)
      return 'Las diez cosas están en casa, y el pueblo nunca hizo tanto ruido.';
    return `Ya ${agree(home, 'está', 'están')} en casa ${theThings(home)}. ${agree(missing, 'Falta', 'Faltan')} ${theThings(missing)}.`;
  },
  nearestMissing: (thing, depth): Wording =>
    `${capital(theThing(thing))} está en el nivel ${depth}.`,
  thingsHome: (amount): Wording =>
    amount === 0
      ? 'Aún no ha vuelto nada a casa.'
      : `Has recuperado ${amount === 1 ? 'una' : amount} de las diez cosas robadas.`,
  spoonsHome: (amount, isFullSet): Wording =>
    isFullSet
      ? `Tienes la Orden de la Cuchara, y llevas ${count(amount, NOUNS.spoon)}.`
      : `El pueblo ha recuperado ${count(amount, NOUNS.spoon)}, de un total de diez.`,
  villagePartly: (home, missing): Wording => {
    // The verb is said once: "el panadero tiene su reloj; la maestra, su piano".
    const owned = home.map(
      (thing, at) =>
        `${TALES[thing].owner}${at === 0 ? ' ya tiene' : ','} su ${names.things[thing]}`,
    );
    const unheard = missing.slice(0, 3).map((thing) => `ni un ${NOISES[thing]}`);
    return [
      `${capital(owned.join('; '))}.`,
      `Pero no se oye ${unheard.join(', ')}.`,
      `Allá abajo ${agree(missing, 'sigue', 'siguen')} ${theThings(missing)}.`,
      { pause: 0.8 },
      'Y en las noches serenas sube por la fuente el ronquido de alguien muy viejo.',
    ];
  },
} satisfies SomeOf<ExpeditionMessages>;
