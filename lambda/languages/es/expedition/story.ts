import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
import type { Variants } from '../../text';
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
  'Todo está al otro lado. Deduce dónde viven los murciélagos, y entra para cruzar.',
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
    'Mandó callar a los enanos de yeso.',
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

/** The first nine suit depths 2 to 10. None may have a number, or suggest a warning or a thing's sound. */
const HECKLES: Variants = [
  'Te oigo pensar. Piensa más bajito.',
  '¿Eso son botas, o vienes pisando cacerolas?',
  '¿Sigues contando? Descálzate, que ahí tienes más dedos.',
  'Con todo lo que gasté en obras, y todavía te oigo.',
  '¡Sobrino! ¡Ojo! ¡No, el otro ojo!',
  'Yo tampoco los distingo. Dispárale al que quieras.',
  'Vete. Aquí abajo solo estoy yo, y he salido.',
  'No toques nada, que lo tengo todo muy bien amontonado.',
  'Me estás pisando la pantufla.',
  'Otra vez tú. Ahora que había encontrado la postura.',
  'En mis tiempos, los héroes tenían la decencia de perderse.',
  'Ya casi me había dormido. Quiero que lo sepas.',
  '¿Y vienes desde tan lejos solo para molestar?',
];

export const expeditionStory = {
  premise: (torches): Wording =>
    `El Viejo Wumpus se está llevando tu pueblo, ruido por ruido. Anoche se llevó la campana. Él vive diez niveles más abajo, detrás de un montón de sobrinos, y en cada nivel esconde algo del pueblo. Tienes ${count(torches, NOUNS.torch)}.`,
  depthName: (depth): Wording => `Nivel ${depth}, ${names.depth(depth)}.`,
  depthRule: (depth): Wording => RULES.slice(depth - 1, depth),
  waterfallsTwist: (caves): Wording =>
    `Las cascadas tapan los avisos en ${count(caves, NOUNS.cave)}.`,
  watchfulTwist: (): Wording => 'Dispara a dos cuevas de distancia.',
  chasmTwist: (): Wording => 'Cruza el abismo con los murciélagos.',
  escapesTwist: (hits): Wording => `Hacen falta ${count(hits, NOUNS.hit)}, y huye tras cada uno.`,
  landmarkPassed: (landmark): Wording => `Pasas por ${names.landmarks[landmark]}.`,
  landmarkColour: ({ landmark, round }): Wording => COLOUR[landmark].slice(round, round + 1),
  chalkedNote: (depth): Wording => [
    depth === 1 ? 'El Viejo Wumpus dejó una nota en la escalera:' : 'Una nota en la escalera:',
    ...NOTES.slice(depth - 1, depth).map((oldOne) => ({ oldOne })),
    { pause: 0.6 },
  ],
  heckle: (variety): Wording => [
    'El Viejo Wumpus grita:',
    { oldOne: vary(variety, ...HECKLES) },
    { pause: 0.5 },
  ],
  oldOneWounded: (escapesLeft): Wording =>
    escapesLeft > 0
      ? ['El Viejo Wumpus protesta:', { oldOne: '¡Ay! ¿Tú sabes qué hora es?' }]
      : [
          'El Viejo ruge:',
          {
            oldOne: '¡Yo sí sé qué hora es! ¡Siempre lo sé! Y no pienso decir ni una palabra más.',
          },
        ],
  riddleSet: (riddle): Wording => [
    'Desde la oscuridad, te grita:',
    {
      oldOne:
        riddle.kind === 'calls'
          ? 'A que ahora no aciertas mi número. En cada cueva que pises, te diré si el mío es mayor o menor.'
          : `Un acertijo, ya que sabes tanto. Mi cueva es ${riddle.isOdd ? 'impar' : 'par'}. Mi cueva es mayor que ${riddle.above}. Una cosa es verdad, y la otra, mentira.`,
    },
    { pause: 0.5 },
  ],
  // "¡Más alto!" would ask the player to speak up.
  oldOneCalls: (isHigher): Wording => [{ oldOne: isHigher ? '¡Mayor!' : '¡Menor!' }],
  ending: (): Wording => [
    'Esta vez, tu flecha le clava el gorro de dormir en la pared. El Viejo Wumpus se sienta sobre tu campana, y dice:',
    {
      oldOne:
        'Trescientos años. A cada hora en punto, justo encima de mi cama. Yo solo quería dormir.',
    },
    { pause: 0.6 },
    'Y tú, que llegaste hasta aquí escuchando, lo escuchas. Luego te quitas un calcetín y envuelves con él el badajo de la campana.',
    { pause: 0.8 },
    'Al amanecer, las casas vuelven a estar en su sitio, más o menos. A mediodía, la campana hace puf.',
  ],
  endingAgain: (): Wording => [
    'El Viejo Wumpus levanta las zarpas, y dice:',
    { oldOne: 'Se cayó el calcetín.' },
    'Le das otro, y subes de vuelta a casa.',
  ],
  villageSilent: (): Wording => [
    'Y no se oye nada más. Ni un tictac, ni un ladrido: las diez cosas siguen allá abajo, a oscuras. El pueblo anda de puntillas, y te trata con muchísima educación.',
    { pause: 0.8 },
    'Por la fuente sube el ronquido de alguien muy viejo, que duerme de maravilla.',
  ],
  villageWhole: (): Wording => [
    'Y las diez cosas están en casa. Al alba, el gallo del granjero despierta al perro del carnicero, que espanta al caballo del médico, que pisa el tambor del pregonero. El reloj del panadero da las veintisiete. Pasa la bicicleta del cartero, con la oveja del pastor pedaleando y el pavo del alcalde detrás. El gato de tu abuela recorre de punta a punta el piano de la maestra.',
    { pause: 0.8 },
    'Te temes lo peor, y pegas la oreja a la fuente. Una voz dice:',
    { oldOne: 'Ah, así sí. Con tanto silencio no había quien durmiera. Mañana, otra vez.' },
    'Y duerme un año entero.',
  ],
  theEnd: (): Wording => ['Y colorín colorado, este cuento se ha acabado.', { pause: 2.5 }],
  askCountStars: (): Wording => '¿Quieres saber qué pasó después?',
  tenthSpoon: (): Wording => [
    '¡Es la décima cuchara! Ya están todas. El pueblo toma su primera sopa en trescientos años, y te concede la Orden de la Cuchara. Bajan un plato por la fuente. Al rato, una voz dice:',
    { oldOne: 'Le falta sal. Gracias. Y de esto, a mis sobrinos, ni una palabra.' },
    { pause: 0.6 },
  ],
  storySoFar: (isPastEnding): Wording =>
    isPastEnding
      ? 'El Viejo Wumpus por fin duerme, pero sus primos tienen las cucharas.'
      : 'El Viejo Wumpus se llevó tu pueblo, y vas tras él, diez niveles bajo tierra.',
  moreBelow: (): Wording =>
    'Eso sí, las cucharas no aparecen, y la escalera sigue bajando, hasta la casa de sus primos.',
} satisfies SomeOf<ExpeditionMessages>;
