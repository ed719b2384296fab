import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { count, NOUNS } from '../words';

/** Each depth's one new idea. */
const RULES: readonly string[] = [
  'A un Wumpus se le huele desde las cuevas vecinas.',
  'Novedad: un pozo. Desde las cuevas vecinas sentirás su corriente de aire. Sin corriente, no hay pozo al lado.',
  'Novedad: murciélagos. Los oirás desde las cuevas vecinas. Si entras en la suya, te llevan a una ya explorada y te roban algo de la mochila.',
  'Aquí hay que contar. Cuando tengas localizados los dos pozos, no puede haber otro.',
  'Novedad: cascadas. En tres cuevas, el estruendo tapa todos los avisos. No las confundas con cuevas tranquilas.',
  'Este sobrino vigila su puerta, y se agacha. Encuéntralo, retrocede una cueva y dispara doblando la esquina.',
  'Aquí viven dos sobrinos, y el olor puede ser de cualquiera. Cuando cae uno, su olor desaparece.',
  'Está al otro lado, y solo los murciélagos pueden cruzarte. Deduce en qué cueva viven, y entra.',
  'Dos de cada cosa, cascadas incluidas. Tómalo con calma.',
  'Aquí está el Viejo Wumpus en persona. Hacen falta tres flechazos, y huye tras cada uno, pero nunca a una cueva que hayas pisado.',
];

/** What the Old Wumpus has written on the stairs below each depth. */
const NOTES: readonly string[] = [
  'Vete a tu casa. Estas no son horas.',
  'Ese era casi mi sobrino favorito. Se ruega disparar en voz baja.',
  'La fragua hacía ruido, y me llevé la fragua. No veo el problema.',
  'Veo que sabes contar. Yo también. Se me acabaron las ovejas.',
  'Puse las cascadas para no oír a los vecinos de arriba. Ahora oigo las cascadas.',
  'Solo tenía que vigilar una puerta. Ya hablaré con su madre.',
  'Los mellizos roncaban por turnos. Casi te lo agradezco.',
  'Trescientos años, y eres la primera persona que se para a escuchar. Me inquieta.',
  'Bueno, está bien. Baja. Y límpiate los pies.',
];

/**
 * The stolen village, a piece at a time: a line for each time that a name comes round. None may
 * suggest a smell, a draft, bats or water, which would sound like a warning.
 */
const COLOUR: Readonly<Record<Landmark, readonly string[]>> = {
  well: [
    'El Viejo la arrancó de la plaza, con palomas y todo.',
    'A los angelitos les puso bozal.',
    'Está llena de tapones para los oídos.',
  ],
  chapel: [
    'Dejó los bancos, y amordazó al coro.',
    'Aquí está el campanario, sin campana.',
    'Faltan todos los cojines.',
  ],
  forge: [
    'El yunque está envuelto en una colcha.',
    'Cada martillo lleva su guante de lana.',
    'Le hizo un nudo al fuelle.',
  ],
  library: [
    'El Viejo solo quería el cartel de Silencio.',
    'Se llevó prestados todos los cuentos para dormir.',
    'Hay un libro abierto: La siesta en diez lecciones.',
  ],
  garden: [
    'Aquí está el gallo del pueblo, muy arrepentido.',
    'Los grillos tienen prohibida la entrada.',
    'Solo queda la manzanilla.',
  ],
  throne: [
    'Es el sillón del alcalde, que se bajó a tiempo.',
    'Cojea, y lo calzó con los discursos del alcalde.',
    'Intentó dormir en él. El sillón no sobrevivió.',
  ],
  kitchen: [
    'Todas las cacerolas están forradas de fieltro.',
    'Novecientas tazas, todas de leche tibia.',
  ],
  gallery: [
    'En todos los cuadros hay alguien durmiendo.',
    'Les pintó gorros de dormir a tus bisabuelos.',
  ],
  organ: ['Hay un calcetín en cada tubo.', 'Al pedal más grave le falta un bocado.'],
  mirror: ['Hasta el marco tiene ojeras.', 'Tienes mala cara. Imagínate la suya.'],
  market: ['Están todos los puestos, y ni un pregón.', 'Almohadas: agotadas.'],
  ballroom: ['Le puso alfombra. Dos veces.', 'Cuarenta pares de castañuelas, bajo arresto.'],
};

export const expeditionStory = {
  premise: (torches): Wording =>
    `El Viejo Wumpus se está llevando tu pueblo, un pedazo cada noche. Anoche se llevó la campana. Él vive diez niveles más abajo, detrás de un montón de sobrinos, y tú tienes ${count(torches, NOUNS.torch)}.`,
  depthName: (depth): Wording => `Nivel ${depth}, ${names.depth(depth)}.`,
  depthRule: (depth): Wording => RULES.slice(depth - 1, depth),
  waterfallsTwist: (caves): Wording =>
    `Las cascadas tapan los avisos en ${count(caves, NOUNS.cave)}.`,
  watchfulTwist: (): Wording => 'Dispara a dos cuevas de distancia.',
  chasmTwist: (): Wording => 'Cruza el abismo con los murciélagos.',
  escapesTwist: (hits): Wording => `Hacen falta ${count(hits, NOUNS.hit)}, y huye tras cada uno.`,
  landmarkColour: ({ landmark, round }): Wording => COLOUR[landmark].slice(round, round + 1),
  chalkedNote: (depth): Wording => [
    depth === 1 ? 'El Viejo Wumpus dejó una nota en la escalera:' : 'Una nota en la escalera:',
    ...NOTES.slice(depth - 1, depth),
    { pause: 0.6 },
  ],
  oldOneWounded: (escapesLeft): Wording =>
    escapesLeft > 0
      ? '¡Ay!, dice el Viejo Wumpus. ¿Tú sabes qué hora es?'
      : '¡Yo sí sé qué hora es!, ruge. ¡Siempre lo sé!',
  ending: (): Wording => [
    'Esta vez, tu flecha le clava el gorro de dormir en la pared. El Viejo Wumpus se sienta sobre tu campana.',
    { pause: 0.6 },
    'Trescientos años, dice. A cada hora en punto, justo encima de mi cama. Yo solo quería dormir.',
    { pause: 0.6 },
    'Y tú, que llegaste hasta aquí escuchando, lo escuchas. Luego te quitas un calcetín y envuelves con él el badajo de la campana.',
    { pause: 0.8 },
    'Al amanecer, el pueblo vuelve a estar en su sitio, más o menos. A mediodía, la campana hace puf. Y en las noches serenas sube por la fuente el ronquido de alguien muy viejo y muy feliz.',
  ],
  theEnd: (): Wording => ['Y colorín colorado, este cuento se ha acabado.', { pause: 2.5 }],
  endingAgain: (): Wording =>
    'El Viejo Wumpus levanta las zarpas. Se cayó el calcetín, dice. Le das el otro.',
  moreBelow: (): Wording =>
    'Eso sí, las cucharas no aparecen, y la escalera sigue bajando, hasta la casa de sus primos.',
} satisfies SomeOf<ExpeditionMessages>;
