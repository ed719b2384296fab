import type { GameName, Hunter } from '../../lambda/dialog/state';
import type { Gear } from '../../lambda/games/expedition/state';
import type { PlaceName } from '../../lambda/games/labyrinth/coach/places';
import type { Direction } from '../../lambda/games/labyrinth/grid';
import type { NumericSetting, Settings } from '../../lambda/games/labyrinth/settings';
import type { PickUp } from '../../lambda/games/labyrinth/state';
import type { CaveSystem } from '../../lambda/games/wumpus/systems';
import { theGear } from '../../lambda/languages/es/expedition/words';
import { toward } from '../../lambda/languages/es/labyrinth/words';
import { labels } from '../../lambda/languages/es/labels';
import { names } from '../../lambda/languages/es/names';
import { count, NOUNS, to } from '../../lambda/languages/es/words';
import { capital } from '../../lambda/languages/text';

type Named<Id extends string, Name = string> = Readonly<Record<Id, Name>>;
/** Keys are in square brackets. */
type KeyList = readonly (readonly [keys: string, meaning: string])[];

const ITEMS: Named<PickUp> = { treasure: 'el tesoro', arrows: 'las flechas', everything: 'todo' };
const PLACES: Named<PlaceName> = {
  ...names.landmarks,
  start: 'el inicio',
  smell: 'el olor',
  draft: 'la corriente',
  'way-out': 'la salida',
};

const isPercentage = (name: NumericSetting): boolean => name === 'treasure' || name === 'arrows';

const CAVE_KEYS: KeyList = [
  ['[1]…[20] [Intro]', 'Ir a esa cueva, o apuntarle'],
  ['[S]', 'Apuntar una flecha'],
  ['[F]', 'Disparar'],
  ['[H]', 'Pista'],
  ['[Retroceso]', 'Quitar la última cueva'],
];

const GAME_KEYS: Named<GameName, KeyList> = {
  contest: [
    ['[1]…[16] [Intro]', 'Ir a esa cueva, o dispararle'],
    ['[S]', 'Apuntar'],
    ['[P]', 'Pasar'],
    ['[H]', 'Activar o quitar la ayuda'],
  ],
  wumpus: [
    ...CAVE_KEYS,
    ['[B]', 'Mostrar u ocultar las marcas'],
    ['[R]', 'Repetir las mismas cuevas'],
  ],
  expedition: [
    ...CAVE_KEYS,
    ['[X]', 'Explorar los túneles tranquilos'],
    ['[B]', 'Lanzar una piedra'],
    ['[1] [2]', 'Elegir equipo'],
    ['[N]', 'Dejar la mochila llena como está'],
  ],
  labyrinth: [
    ['[←] [↑] [↓] [→]', 'Moverse, girar el arco o huir'],
    ['[Mayús] + dirección', 'Seguir el túnel'],
    ['[X]', 'Explorar'],
    ['[P] y luego [T]', 'Recoger el tesoro'],
    ['[P] y luego [W]', 'Recoger las flechas'],
    ['[P] y luego [E]', 'Recoger todo'],
    ['[S] y luego dirección', 'Apuntar una flecha'],
    ['[1]…[5] [Intro]', 'Disparar a esa distancia'],
    ['[A]', 'Repetir el disparo'],
    ['[F]', 'Pelear'],
    ['[H]', 'Pista'],
    ['[R]', 'Repetir la misma mazmorra'],
  ],
};

const COMMON_KEYS: KeyList = [
  ['[Y] [N]', 'Sí, no'],
  ['[Ctrl] + [Z]', 'Deshacer la última jugada, incluso una muerte'],
  ['[K]', 'Notas: ¿qué sabemos?'],
  ['[D]', 'Inventario'],
  ['[/]', 'Escribir'],
  ['[Esc]', 'Cancelar, o dejar de escribir'],
  ['[M]', 'Menú'],
  ['[Q]', 'Salir'],
];

const TYPING_EXAMPLES: Named<GameName> = {
  wumpus: 'ayuda',
  expedition: 'notas',
  labyrinth: 've al norte',
  contest: 'paso',
};

/** Every word of the browser page that is neither a reply nor a label shared with the Echo Show. */
export const page = {
  tabs: { wumpus: 'Cacería', expedition: 'Expedición', labyrinth: 'Laberinto', contest: 'Torneo' },
  howToPlay: {
    wumpus:
      'Elige una cueva iluminada para ir a ella. Si huele, el Wumpus está al lado; si hay corriente, un pozo. Cuando sepas su cueva, usa Apuntar y Disparar.',
    expedition:
      'Diez niveles, y en ninguno hay que adivinar. Sin avisos, las cuevas vecinas son seguras. Si huele, retrocede, acércate por otro lado, y usa Apuntar y Disparar.',
    labyrinth:
      'Busca la salida con las teclas de dirección, o con Explorar. Si huele, hay un Otyugh; si hay corriente, un pozo. Un Otyugh muere con dos flechas.',
    contest:
      'Por turnos, cada cual elige una cueva iluminada. Una segura da gemas, y más si hubo que pensar. Un peligro o un fallo las quita. Acertar al Wumpus cierra la ronda.',
  },

  actions: {
    open: 'Abrir el juego',
    reopen: 'Abrir el juego otra vez',
    yes: 'Sí',
    no: 'No',
    quit: 'Salir',
    help: 'Ayuda',
    hint: 'Pista',
    notes: 'Notas',
    more: 'Más notas',
    marks: 'Marcas del cuaderno',
    whole: 'Todo el mapa',
    aim: 'Apuntar',
    undo: 'Deshacer',
    remove: 'Quitar',
    fire: 'Disparar',
    cancel: 'Cancelar',
    explore: 'Explorar',
    fight: 'Pelear',
    shootAgain: 'Otro disparo',
    followTunnel: 'Seguir el túnel',
    describePlayer: 'Inventario',
    record: 'Mis estadísticas',
    rules: 'Las reglas',
    daily: 'Cueva del día',
    newHunt: 'Nueva cacería',
    sameCaves: 'Las mismas cuevas',
    reveal: '¿Dónde estaba todo?',
    newExpedition: 'Nueva expedición',
    stone: 'Lanzar una piedra',
    village: 'El pueblo',
    neither: 'Ninguno',
    keepPack: labels.answers.keep,
    pass: labels.answers.pass,
    newMatch: 'Nueva partida',
    switchHunter: 'Cambiar de cazador',
    standings: '¿Quién va ganando?',
    newDungeon: 'Nueva mazmorra',
    sameDungeon: 'La misma mazmorra',
    everyoneElse: '¿Cómo les fue a los demás?',
    recap: '¿Qué está pasando?',
    copyResult: 'Copiar resultado',
    erase: 'Borrar mis datos',
    faster: 'Hablar más rápido',
    slower: 'Hablar más despacio',
    play: (game: GameName): string => names.games[game],
    huntIn: (system: CaveSystem): string => capital(names.systems[system]),
    moveTo: (cave: number): string => `Ir a la cueva ${cave}`,
    aimAt: (cave: number): string => `Apuntar a la cueva ${cave}`,
    shootInto: (cave: number): string => `Disparar a la cueva ${cave}`,
    playAs: (hunter: Hunter): string => names.hunters[hunter],
    players: (players: number): string => `${players} jugadores`,
    helpOn: (hunter: Hunter): string => `Dar ayuda a ${names.hunters[hunter]}`,
    helpOff: (hunter: Hunter): string => `Quitar la ayuda a ${names.hunters[hunter]}`,
    throwInto: (cave: number): string => `Lanzar la piedra a la cueva ${cave}`,
    take: (gear: Gear): string => `Llevar ${theGear(gear)}`,
    setOut: (depth: number): string => `Desde el campamento del nivel ${depth}`,
    go: (direction: Direction): string => `Ir ${toward(direction)}`,
    flee: (direction: Direction): string => `Huir ${toward(direction)}`,
    follow: (direction: Direction): string => `Seguir el túnel ${toward(direction)}`,
    aimTowards: (direction: Direction): string => `Apuntar ${toward(direction)}`,
    fireTowards: (direction: Direction): string => `Disparar ${toward(direction)}`,
    through: (caves: number): string => `Número de cuevas: ${caves}`,
    fireAt: (distance: number): string => `Disparar a ${count(distance, NOUNS.cave)} de distancia`,
    goTo: (place: PlaceName): string => `Ir ${to(PLACES[place])}`,
    pickUp: (item: PickUp): string => `Recoger ${ITEMS[item]}`,
    makeDungeon: ({ rows, cols }: Settings): string => `Nueva mazmorra, de ${rows} por ${cols}`,
    switched: (setting: string, on: boolean): string => `${setting}: ${on ? 'sí' : 'no'}`,
  },

  short: {
    hintedWin: 'cuenta aparte',
    hintedDepth: '−1 ★',
    helped: 'Ayuda',
    more: 'Más',
    marks: 'Marcas',
    whole: 'Ver todo',
    follow: 'Seguir',
    pickUp: 'Recoger',
    gear: (gear: Gear): string => capital(names.gear[gear]),
    replaces: (left: Gear): string => labels.replaces(left),
  },

  prompts: {
    closed: 'El juego se cerró.',
    typedCave: (digits: string): string => `¿Cueva ${digits}? Presiona Intro.`,
    typedDistance: (digits: string): string => `¿Distancia ${digits}? Presiona Intro.`,
    pickUpWhat: '¿Qué recoges? T, el tesoro; W, las flechas; E, todo.',
    copied: 'Resultado copiado.',
    notCopied: 'El navegador no pudo copiarlo. Selecciona el resultado y cópialo a mano.',
  },

  refusals: {
    tooSoon: 'Eso llegó antes que esta respuesta, así que no se jugó.',
    closed: 'El juego se cerró. Ábrelo otra vez primero.',
    over: 'Ahora no se puede jugar. Responde primero a la pregunta.',
    unusedKey: 'Esa tecla no hace nada ahora.',
    needsShift: (key: string): string => `Perderías la partida, así que presiona Mayús y ${key}.`,
    alreadyPlaying: 'Ya estás jugando a eso.',
    aimFirst: 'Primero apunta a una cueva.',
    answerFirst: 'Primero responde a la pregunta.',
    stepFirst: 'Solo puedes pasar después de avanzar.',
    nothingToUndo: 'No hay nada que deshacer.',
    nothingToRemove: 'La ruta no tiene ninguna cueva que quitar.',
    noStone: 'No tienes ninguna piedra. Quizá consigas una al superar un nivel.',
    notInTunnel: 'Aquí no hay ningún túnel que seguir.',
    tooLong: (most: number): string => `Escribe ${most} caracteres como mucho.`,
    stale: 'La partida había avanzado, quizá en otra pestaña, así que eso no se jugó.',
    noLanguage: 'No se pudo descargar ese idioma. Recarga la página cuando tengas conexión.',
    failed: (cause: string): string => `Eso no se jugó. ${cause}`,
  },

  troubles: {
    serverGone:
      'El servidor no responde. Ejecuta «wumpus web» otra vez, y esta página volverá a conectarse.',
    storageFull:
      'El almacenamiento del navegador está lleno, así que tu partida no se guarda. Libera espacio y sigue jugando.',
    storageSilent:
      'El almacenamiento del navegador no responde, así que la partida no se guarda. Vuelve a cargar la página.',
    storageBlocked:
      'El navegador no deja que la página guarde nada, así que tu partida no se guarda. Permite los datos del sitio para conservarla.',
  },

  voice: {
    speak: 'Leer en voz alta',
    microphone: 'Micrófono',
    listening: 'Escuchando…',
    privacy: 'Con el micrófono activado, tu navegador puede enviar el audio a su fabricante.',
    cannotSpeak: 'Este navegador no puede leer en voz alta.',
    cannotListen: 'Este navegador no puede escuchar, así que escribe o haz clic.',
    faults: {
      failed:
        'El navegador no pudo leer eso, así que la voz está desactivada. Actívala para reintentar.',
      stalled:
        'La voz del navegador dejó de responder, así que está desactivada. Actívala para reintentar.',
      'not-allowed':
        'El navegador no tiene permiso para usar el micrófono. Dáselo, e inténtalo otra vez.',
      'no-microphone': 'No se encontró ningún micrófono. Conecta uno, e inténtalo otra vez.',
      network: 'El navegador no pudo conectar con su servicio de voz. Escribe o haz clic.',
      stopped: 'El navegador dejó de escuchar. Activa el micrófono para reintentar.',
      silence: 'No se oyó nada en un rato, así que el micrófono está desactivado.',
      closed: 'El juego se cerró, así que el micrófono está desactivado. Abre el juego y actívalo.',
    },
  },

  regions: {
    games: 'Juegos',
    map: 'Mapa',
    here: 'Aquí',
    player: 'Tu estado',
    controls: 'Controles',
    transcript: 'Conversación',
    howToPlay: 'Cómo se juega',
    details: 'Sobre esta partida',
    descent: 'El descenso',
    scores: 'Marcador',
  },
  you: 'Tú',
  village: (home: number): string =>
    `La aldea, con ${home} de sus diez cosas en casa, y el Viejo Wumpus dormido debajo`,
  practice: 'Práctica',
  camp: 'campamento',
  depthName: (depth: number): string => capital(names.depth(depth)),
  gems: (gems: number): string => `${gems} ${gems === 1 ? 'gema' : 'gemas'}`,
  daily: (number: number, par: number | null): string =>
    `Cueva del día ${number}${par === null ? '' : `, objetivo ${par}`}`,
  say: 'Decir',
  sayBox: 'Escribe lo que dirías',
  sayExample: (game: GameName): string => `Prueba «${TYPING_EXAMPLES[game]}»`,

  dungeonSummary: (settings: Settings): string[] => [
    `${settings.rows} × ${settings.cols}`,
    settings.wrapping ? 'bordes conectados' : 'bordes cerrados',
    count(settings.interconnectivity, NOUNS.shortcut),
    count(settings.otyughs, NOUNS.otyugh),
    count(settings.pits, NOUNS.pit),
    count(settings.thieves, NOUNS.thief),
    count(settings.beholders, NOUNS.beholder),
    `tesoro ${settings.treasure}%`,
    `flechas ${settings.arrows}%`,
  ],

  menu: {
    title: 'Menú',
    close: 'Cerrar',
    preferences: 'Preferencias',
    language: 'Idioma',
    switchLanguage: 'Cambiar',
    sounds: 'Sonidos',
    brief: 'Respuestas breves',
    readBacks: 'Confirmar caminos y tiros largos',
    classic: 'Reglas clásicas de 1973',
    autoPickUp: 'Recoger todo al pasar',
    hard: labels.icons.hard,
    systems: 'Cazar en otro mapa',
    dungeon: 'La próxima mazmorra',
    presets: 'Tamaños',
    sizes: { small: 'Pequeña', medium: 'Mediana', large: 'Grande' },
    field: (name: NumericSetting): string =>
      isPercentage(name) ? `${names.settings[name]} %` : names.settings[name],
    wrapping: 'Bordes conectados',
    makeDungeon: 'Crear esta mazmorra',
    data: 'Tus datos',
  },

  saveFile: {
    export: 'Exportar partidas',
    import: 'Importar partidas',
    askReplace: (file: string): string =>
      `¿Reemplazar tus partidas y estadísticas por las de ${file}?`,
    damaged: (file: string, fault: string): string =>
      `${file} no es un archivo de partidas válido, así que no se cambió nada: ${fault}.`,
    brokenAt: (line: string, column: string): string =>
      `hay un error en la línea ${line}, columna ${column}`,
    tooLarge: (most: number): string => `tiene más de ${most} bytes`,
    notASave: 'no contiene partidas',
    misspelt: (wrong: string, right: string): string => `${wrong} debería ser ${right}`,
    wrongPart: (part: string): string => `${part} falta o es incorrecto`,
    newer: (file: string): string =>
      `${file} es de una versión más nueva del juego, así que no se cambió nada.`,
    replace: 'Reemplazar',
    keep: 'Conservar las mías',
    nothingToExport: 'Aún no hay nada guardado.',
    noStorage: 'No se puede usar el almacenamiento del navegador, así que no se cambió nada.',
  },

  guide: {
    keys: 'Teclas',
    keyList: (game: GameName): KeyList => [...GAME_KEYS[game], ...COMMON_KEYS],
    keyCaps: { Escape: 'Esc', Backspace: 'Retr', Enter: 'Intro', Shift: 'Mayús', Control: 'Ctrl' },
    useKeys: 'Usar estas teclas',
    legend: 'En el mapa',
  },

  inspector: {
    title: 'JSON de la solicitud y la respuesta',
    spoilers: '(revela secretos)',
    turn: 'Turno',
    request: 'Solicitud',
    response: 'Respuesta',
    gone: 'El JSON de ese turno ya no se conserva.',
  },
};
