import type { LanguagePack } from '../../recogniser/pack';
import { phrases, phraseTable } from '../phrases';
import { BUILT_INS } from './built-ins';

const BELOW_THIRTY =
  `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
  quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro
  veinticinco veintiséis veintisiete veintiocho veintinueve`.split(/\s+/);
const TENS = 'treinta cuarenta cincuenta sesenta setenta ochenta noventa'.split(' ');
const BELOW_HUNDRED = [
  ...BELOW_THIRTY,
  ...TENS.flatMap((ten) => [ten, ...BELOW_THIRTY.slice(1, 10).map((unit) => `${ten} y ${unit}`)]),
];
const NUMBERS = Object.fromEntries(BELOW_HUNDRED.map((name, value) => [value, name]));

/** A typed "o" is "or", except before a shot's distance. */
const SHOTS_WEST = Object.fromEntries(
  [1, 2, 3, 4, 5].map((distance) => [`dispara oeste ${distance}`, `dispara o ${distance}`]),
);

const CAVE = '(cueva|sala|caverna|habitación|casilla)';

// Speech has no commas, and "sí" is written like "si" once its accent is gone. So the form of the
// verb decides: "no, ve" corrects, while "no voy" refuses and "si voy" supposes.

const GO_COMMANDS = `(ve|vete|muévete|muéveme|muévenos|mueve|camina|avanza|entra|métete|méteme|dirígete|desplázate
  |pásate|pásame|acércate|cruza|jálate|jálale|cámbiate|cámbiame|lánzate|trasládame|llévame|llévanos)`;
const GO_STATEMENTS = `([me] (voy|muevo|meto|dirijo|paso|cambio|aviento|lanzo|acerco)|entro|avanzo|iré|iría
  |[nos] (vamos|movemos|metemos|dirigimos|pasamos|cambiamos)|entramos|avanzamos|caminamos|iremos)`;
const GO_OTHERS = `(ir|irme|irnos|mover|moverme|movernos|caminar|avanzar|entrar|meter|meterme|meternos|dirigirme|pasar
  |pasarme|andar|desplazarme|cambiarme|llevarme|me llevas|me lleves|vámonos|vayamos|movámonos|entremos|avancemos
  |caminemos|pasemos|metámonos|cambiemos|dirijámonos)`;
const TOWARD = `(para|en|por|hasta|hacia|rumbo a|en dirección a|en dirección|(derecho|directo|derechito) (a|para|hacia)|de vuelta a|de regreso a
  |de nuevo a|otra vez a|ahora a|mejor a|a ver|a explorar|a visitar|a probar|a revisar|a mirar)`;

const ARROW = '[última] (flecha|flechazo|flechita)';
const SHOOT_COMMANDS = `(dispara|dispárale|dispárala|tírale|(dispara|dispárale|lanza|lánzale|tira|tírale|manda|mándale|avienta
  |aviéntale|suelta|suéltale|envía|echa|échale|arroja|pégale|métele|mete) ${ARROW}|(pega|pégale|echa|haz) (tiro|disparo))`;
const SHOOT_STATEMENTS = `([le] (disparo|disparamos|dispararé)|le tiro|[le] (disparo|lanzo|tiro|mando|aviento|lanzamos|tiramos) ${ARROW})`;
const SHOOT_OTHERS = `(disparar|dispararle|tirarle|disparemos|(disparar|dispararle|lanzar|lanzarle|tirar|tirarle|mandar|aventar
  |soltar|enviar|lancemos|tiremos) ${ARROW})`;

/** A word, and others that any sample may have in its place. One may build on another. */
const SYNONYMS = phraseTable({
  ve: `${GO_COMMANDS}, ${GO_STATEMENTS}, ${GO_OTHERS}`,
  'no vayas': `no ${GO_STATEMENTS}, no ${GO_OTHERS}, no [te] (vayas|muevas|entres|metas|camines|avances|pases)`,
  'si fuera': `si [mejor] ${GO_STATEMENTS}, si (ir|irme|entrar|moverme|meterme)`,
  've a': `ve ${TOWARD}, ve (por|a) túnel (que va a|que lleva a|de|a)`,
  dispara: `${SHOOT_COMMANDS}, ${SHOOT_STATEMENTS}, ${SHOOT_OTHERS}`,
  'no dispares': `no ${SHOOT_STATEMENTS}, no ${SHOOT_OTHERS}, no [le] (dispares|tires|lances) [flecha]`,
  'si disparara': `si [mejor] ${SHOOT_STATEMENTS}, si (disparar|dispararle|tirarle)`,
  'dispara a':
    'dispara (para|en|contra|rumbo a|en dirección a|directo a|derecho a|ahora a|mejor a|dentro de)',
  'flecha a': '(flecha|flechazo) (para|en)',
  a: 'hacia',
  'pasando por': 'a través de, atravesando, cruzando [por], vía, que pase por',
  sigue: 'sigamos, seguir, seguimos, continúa, continuar, continuemos, síguele',
  'sigue a': 'sigue (para|hasta|rumbo a)',
  vuelve: `regresa, regrésate, vuélvete, devuélvete, volvamos, regresemos, regrésame, devuélveme, volver, regresar,
    regresarme, volverme, devolverme`,
  'vuelve a': 'vuelve (para|hasta)',
  prueba: 'probar, probemos, pruebo, probamos, intentemos con',
  explora: 'explorar, exploremos, exploramos',
  apunta: 'apuntar, apúntale, apuntarle, apuntemos',
  recoge:
    'coge, agarra, pilla, levanta, recoger, coger, agarrar, levantar, recojamos, agarremos, cojamos, tomar, toma',
  'me llevo': 'llevarme, llévate, nos llevamos',
  elijo: 'escojo, elige, escoge, elegir, escoger, elegimos, me quedo con, quedarme con',
  huye: 'huir, huyamos, escapa, escapar, escapemos, (sal|salir|salgamos|vámonos|vete) corriendo',
  pelea: 'pelear, peleemos, lucha, luchar, luchemos',
  golpe: 'puñetazo, trancazo, porrazo, guantazo, madrazo, espadazo',
  borra: 'elimina, borrar, eliminar, bórrame, elimíname, borres, elimines',
  empieza:
    'comienza, inicia, arranca, empezar, comenzar, iniciar, empecemos, comencemos, empezamos',
  juega: 'jugar, juguemos, jugamos',
  pon: 'ponme, ponle, ponnos, poner, ponerle, ponerme, me pones, pongas',
  haz: 'hazme, hacer, hagamos, hagas, crea, créame, crear, genera, arma, ármame',
  quita: 'quítale, quítame, quitar, quitarle, quites',
  dame: 'danos, me das, darme, me des, dar',
  dime: 'me dices, decirme, dinos',
  explica: 'explícame, explicar, explicarme, me explicas',
  repite: 'repíteme, me repites, repetirme, repetir',
  habla: 'hablar, hables',
  recomiendas: '(recomiendas|aconsejas|sugieres) [hacer|que haga]',
  hay: 'habrá, haya, crees que (hay|haya|habrá), (puede|podría) haber',
  'es segura':
    '(es|será|sería|está|estará|parece|crees que es|crees que sea) (segura|seguro|libre|limpia|despejada)',
  'es peligrosa':
    '(es|será|sería|está|crees que es|crees que sea) (peligrosa|peligroso|arriesgada|arriesgado|riesgosa), tiene peligro',
  estoy: 'ando, andamos, estamos, me encuentro',
  'qué cuevas': 'cuáles cuevas',
  qué: 'qué (es|fue|era) lo que',
  wumpus: 'bicho, bestia',
  izquierda: 'mano izquierda',
  derecha: 'mano derecha',
  cueva: 'sola cueva, sala, caverna, habitación, cuarto, gruta, cámara, casilla',
  cuevas: 'salas, cavernas, habitaciones, cuartos, grutas, casillas',
  túnel: 'pasillo, pasadizo, corredor, pasaje',
  túneles: 'pasillos, pasadizos',
  pozo: 'hoyo, foso, agujero',
  pozos: 'hoyos, fosos, agujeros',
  'lanza piedra':
    '(lanza|lánzale|lanzo|lanzar|lancemos|tira|tírale|tiro|tirar|tiremos|avienta|aviéntale|aviento|aventar|arroja|arrojar|echa|echar) (piedra|roca|piedrita)',
  usa: 'usar, usemos, uso, utiliza, utilizar',
  cambia: 'cambiar, cámbiale',
  activa: 'activar, actívame, enciende, prende',
  desactiva: 'desactivar, apagar',
  muéstrame: 'enséñame, mostrar, mostrarme, enseñarme, muestra, me muestras, me enseñas',
  piedra: 'roca, piedrita, piedrecita',
  mazmorra: 'laberinto, calabozo',
  distinta: 'distinto, diferente',
  pista: 'pistita',
  momento: 'momentito, segundito, minuto, minutito, rato, ratito, instante',
  'otra vez': 'de nuevo, nuevamente',
  luego: 'después',
  aquí: 'acá',
  ahí: 'allí, allá, para allá, para allí',
  lugar: 'sitio',
  todavía: 'aún',
  uy: 'ay, oh oh, ups, (ay|oh|uy) no, híjole, ostras, caray, madre mía, dios mío',
  'la próxima vez': 'la próxima, la siguiente vez, en el próximo turno, en el siguiente turno',
});

export const PACK: LanguagePack = {
  spellings: phraseTable({
    ...NUMBERS,
    ...SHOTS_WEST,
    100: 'cien',
    1000: 'mil',
    // "Una" is an article, except where it can only count or name a cave.
    '1 cueva': `una ${CAVE}`,
    '1 sola': 'una sola',
    'la 1': 'la una',
    'cueva 1': 'cueva una',
    'solo 1': 'solo una',
    'por ciento': 'porciento, %',
    // "A las cinco" is a time of day. As one word it keeps its article, and is no cave.
    alas: 'a las',
    'a el': 'al',
    'de el': 'del',
    'para el': 'pal',
    'para atrás': 'patrás',
    para: 'pa',
    adónde: 'a dónde',
    mmm: 'mm, mmmm, hm, hmm, hmmm, em, emm, ehm, um, umm',
    eh: 'ehh, eeh, ee',
    ok: 'okay, okey, oki',
    'por favor': 'porfa, porfavor, porfis, plis, xfa',
    'o sea': 'osea',
    'a ver': 'aver',
    'ja ja': 'jaja, jajaja',
    pues: 'pos',
    // As one word, a doubt can be among the negations.
    quizá: 'quizás, tal vez, a lo mejor, probablemente, posiblemente, seguramente',
    que: 'q',
    chao: 'chau',
    wumpus: 'wampus, guampus, gumpus, umpus, vumpus, wumpu, wumpos',
  }),
  numberSoundAlikes: phrases('una'),
  builtIns: BUILT_INS,
  oaths: {
    RemarkIntent: phrases('maldición, maldita sea, maldito wumpus, malditos murciélagos, chin'),
  },
  invocation: {
    before:
      phrases(`oye, hola, alexa, echo, por favor, abre, abrir, inicia, lanza, empieza, comienza, la,
      (juega|jugar|juguemos|quiero jugar|vamos a jugar) [a], (pregunta|pregúntale|pide|pídele|dile|di) a`),
    after: phrases('y, que me, para, por favor'),
  },

  // A bare "no" or "sí" is never a filler: "no voy a la cinco" refuses, and "si voy" supposes.
  // Nor is a word of doubt, alarm or putting off, since the rest would then be played.
  openers:
    phrases(`mmm, eh, ah, oh, uf, este, pues, bueno, vale, ok, venga, va, dale, órale, ándale, sale, anda,
    a ver, vamos a ver, veamos, o sea, y, pero, entonces, ahora, ahorita, luego, después, ya, oye, mira, alexa, por favor,
    perdón, perdona, disculpa, sí (pues|bueno|vale|claro|por favor|ya|ahora|venga|dale|ok), simón, claro, bien, muy bien, está bien, de acuerdo, perfecto, genial, listo, vaya,
    mejor, no mejor, no espera, espera no mejor, no perdón, así que,
    pensándolo (bien|mejor), en ese caso, esta vez, primero, por último, al final, en fin, total, ni modo, la verdad,
    sabes qué, gracias, rápido, [yo] digo que,
    (dije|te dije|he dicho|te he dicho) [que], digo, qué más da, allá vamos, crucemos los dedos, hala,
    (cambié|he cambiado) de (idea|opinión), güey, tío, hombre, chicos, niños, con cuidado, sin miedo, dime, una pregunta`),
  leads: phrases(`[yo] creo que (mejor|quiero|prefiero|elijo|[me] (voy|vamos) a|le voy a),
    sí (quiero|queremos|mejor), me quiero, nos queremos, le (voy|vamos) a, le quiero, me gustaría que, deberíamos, conviene,
    yo, nosotros, tú, espera, quiero, queremos, quisiera, me gustaría, nos gustaría, prefiero, necesito,
    me apetece, tengo ganas de, (voy|vamos) a, [me|nos] (voy|vamos) a, (tengo|tenemos|hay|habrá) que, puedo, podemos,
    puedes, podrías, [me] (puedes|podrías), déjame, toca, me toca, [es] hora de, intenta, intento, prueba a, trata de,
    elijo, decido, he decidido, lo mejor es, será mejor, mejor será, qué tal si, por qué no, desde aquí, de aquí,
    (me arriesgo|me la juego) (y|a), haz el favor de, quiero que, que, quiero saber, [me] (puedes|podrías) decir, me dices, sabes`),
  closers:
    phrases(`mmm, eh, por favor, gracias, ya, ahora, ahora mismo, ahorita, entonces, pues, primero, mejor, esta vez,
    otra vez, de nuevo, vale, ok, va, venga, anda, dale, órale, ándale, alexa, güey, tío, amiga, hombre,
    rápido, rapidito, despacito, con cuidado, sin miedo, de una vez, si puedes, si se puede, si no te importa,
    a ver [qué pasa|qué hay|qué tal|si hay suerte|si le doy|si le atino], y (a ver qué pasa|ya|ya está|listo|ya veremos|que sea lo que dios quiera),
    crucemos los dedos, vamos, sí, claro, nomás, también, aquí, acá, todavía, aún, por ahora, hasta ahora, de ahora en adelante,
    (que|porque) (es|parece) (segura|seguro), (que|porque) (está ahí|ahí está|no he ido|no he estado|ahí no he estado), para los niños, para mí, para nosotros,
    (que|porque) (huele|huele mal|huele feo|apesta|hay corriente|me da miedo|no me gusta|no te entiendo|me aburro|es la única),
    [que|porque] (ahí está|está ahí|ahí anda|seguro que está ahí|tiene que estar ahí) [el wumpus|el bicho],
    (que|porque) (esto|está|es|esto está|esto es) [muy] (fácil|difícil|tirado), tú (sola|solita|solo|solito), se ha dicho,
    y (veamos|vemos|a ver|ojalá|crucemos los dedos), del suelo, de aquí, de todos modos, de todas formas, un rato, hoy, mamá, papá`),
  light:
    phrases(`mmm, eh, por favor, el, la, los, las, un, una, unos, unas, mi, mis, tu, nuestro, nuestra, muy, pues,
    un poco, un poquito, poquito, tantito, exactamente, directamente, simplemente, realmente, con cuidado, maldito, maldita, malditos, dichoso, pinche`),
  labels: phrases('[cueva] número, cueva'),
  links:
    phrases(`y, a, y a, y por, [y] (luego|después|de ahí|por último|al final|finalmente) [a|por], hasta,
    [y] (que siga|que termine|terminando|que acabe|que llegue) (a|en|por), para llegar a`),
  corrections:
    phrases(`no, espera, perdón, perdona, digo, mejor, mejor dicho, más bien, (quiero|quise|quería) decir,
    o sea, ay no, uy no, o mejor, me equivoqué, corrijo`),
  synonyms: SYNONYMS,
  onlyAlone: phrases(
    'vale, ok, venga, va, dale, órale, ándale, sale, claro, ya, listo, perfecto, vamos, para, seguro, paso, alto, sal',
  ),
  negations: phrases('no, nunca, ni, jamás, tampoco, si, quizá, igual'),
  runsOn: phrases(
    'y, a, en, por, para, de, con, sin, o, si, que, pasando, norte, sur, este, oeste, atrás',
  ),
  endings: [
    'amos',
    'emos',
    'ando',
    'ados',
    'adas',
    'ado',
    'ada',
    'ame',
    'ar',
    'er',
    'ir',
    'as',
    'es',
    'os',
    'an',
    'en',
    'a',
    'e',
    'o',
    's',
  ],
};
