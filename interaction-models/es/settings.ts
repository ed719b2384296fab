/** The player's own settings, which every game follows. */

const SOUNDS = '(los sonidos|el sonido|los efectos|los efectos de sonido|los ruidos|sonidos)';

export const SETTINGS = {
  SettingsIntent: [
    '[mis|los|abre los|dime mis|cuáles son mis|cuáles son los|cambia los|cambiar los|muéstrame los] ajustes',
    '[mi|la|abre la|dime mi|cuál es mi|cambia la|cambiar la] configuración',
    '(mis preferencias|qué puedo cambiar|qué puedo configurar|qué ajustes hay|qué ajustes tengo|cómo está configurado|en qué modo estoy|con qué reglas juego|dificultad|qué dificultad es esta|en qué dificultad estoy|cambia la dificultad|cambiar la dificultad|están activados los sonidos|a qué velocidad hablas)',
    'dime qué opciones tengo puestas',
    'qué preferencias tengo',
  ],

  SoundsOnIntent: [
    `(activa|activar|pon|poner|enciende|prende|quiero|vuelve a poner|vuelve a activar|devuélveme|extraño|que vuelvan) ${SOUNDS}`,
    '(con sonido|con sonidos|con efectos|sonidos activados|sonido activado|sonidos sí|pon los sonidos otra vez|quita el silencio)',
  ],

  SoundsOffIntent: [
    `(desactiva|desactivar|quita|quitar|quítale|apaga|apagar|silencia|para|no quiero|no me gustan|me molestan|fuera|ya no pongas) ${SOUNDS}`,
    '(sin|no más|basta de|nada de) (sonido|sonidos|efectos|efectos de sonido|ruidos|ruiditos)',
    '(sonidos desactivados|sonido apagado|sonidos no|modo silencioso|solo voz|solo la voz|deja de hacer ruidos|los sonidos molestan|los ruidos asustan al niño)',
    'apaga esos ruiditos',
  ],

  BriefIntent: [
    '(sé|sé más|más|modo|hazlo más|puedes ser más|versión) (breve|corto|corta|concisa|conciso|resumido)',
    '(descripciones|respuestas|frases) [más] (cortas|breves)',
    '(breve|habla menos|no hables tanto|hablas mucho|hablas demasiado|menos palabras|menos detalles|menos detalle|menos texto|menos rollo|menos charla|sin tanto rollo|sin rodeos|no te enrolles [tanto]|al grano|ve al grano|abrevia|resume más|solo lo esencial|solo lo importante|solo lo básico|solo los números|sáltate las descripciones|no expliques tanto|deja de explicarlo todo|no repitas tanto|activa el modo breve)',
  ],

  DetailIntent: [
    '(cuéntame más|dime más|más detalles|más detalle|dame más detalles|con más detalle|con todo detalle|describe más|explica más|habla más|cuéntamelo todo|la versión larga|no seas tan breve|demasiado breve|quita el modo breve|desactiva el modo breve|modo detallado|sé más descriptiva|que vuelvan las descripciones)',
    '(descripciones|respuestas) (completas|largas|más largas|detalladas|normales)',
    'modo detallado',
  ],

  FasterIntent: [
    '[habla|hablar|lee|ve|dilo|un poco|habla un poco] más (rápido|deprisa|aprisa|ligero)',
    '(habla rápido|acelera|date prisa|apúrate|más velocidad|sube la velocidad|aumenta la velocidad|muy lento|demasiado lento|hablas muy lento|hablas muy despacio|vas muy lento|qué lenta eres|no hables tan lento|no hables tan despacio)',
    'puedes acelerar un poco la voz',
  ],

  SlowerIntent: [
    '[habla|hablar|lee|ve|dilo|un poco|habla un poco] más (despacio|lento|despacito|lentamente)',
    '(despacio|habla despacio|habla lento|menos rápido|no tan rápido|baja la velocidad|bájale a la velocidad|reduce la velocidad|muy rápido|demasiado rápido|hablas muy rápido|vas muy rápido|vas muy deprisa|no hables tan rápido|no te sigo)',
    'habla un poquito más lento',
    've un poco más despacio al hablar',
    'no hables tan deprisa por favor',
  ],

  NormalSpeedIntent: [
    '[habla a|vuelve a la|pon la|a|regresa a la] velocidad (normal|de siempre|habitual|de antes|original)',
    '(habla normal|habla como antes|habla como siempre|voz normal|ritmo normal|restablece la velocidad|vuelve a hablar normal)',
    'vuelve al ritmo de siempre',
  ],

  HarderIntent: [
    '(está|es) muy fácil (súbele|hazlo más difícil|ponlo más difícil)',

    '[hazlo|ponlo|pónmelo|haz el juego|algo|un poco|hazlo un poco|lo quiero|una partida|que sea] más (difícil|complicado)',
    '(modo difícil|modo experto|nivel difícil|ponlo en difícil|sube la dificultad|súbele a la dificultad|aumenta la dificultad|más dificultad|quiero un reto|dame un reto|quiero más reto|complícalo)',
    '[es|esto es|está|este juego es] demasiado fácil',
    '(es|esto es|está) muy fácil',
    'complícalo un poco',
  ],

  EasierIntent: [
    '(está|es) muy difícil (bájale|hazlo más fácil|ponlo más fácil)',

    '[hazlo|ponlo|pónmelo|haz el juego|algo|un poco|hazlo un poco|lo quiero|una partida|que sea] más (fácil|sencillo)',
    '(modo fácil|modo principiante|modo para niños|nivel fácil|ponlo en fácil|baja la dificultad|bájale a la dificultad|reduce la dificultad|menos dificultad|menos difícil|hay un modo fácil)',
    '[es|esto es|está|este juego es] demasiado difícil',
    '(es|esto es|está) muy difícil',
  ],

  ClassicRulesIntent: [
    '[las|usa las|pon las|activa las|juega con las|jugar con las|con las|cambia a las|vuelve a las] reglas (clásicas|originales|antiguas|tradicionales|de mil novecientos setenta y tres|del setenta y tres)',
    '[pon el|activa el|cambia al|jugar en] modo (clásico|original|retro)',
    '(como el original|jugar como en el original|la versión original|a la antigua|inicio al azar|empezar en cualquier sitio|sin inicio tranquilo|quita el inicio tranquilo|desactiva el inicio tranquilo)',
  ],

  QuietStartIntent: [
    '[un|activa el|pon el|vuelve al|usa el|con|dame un] (inicio|comienzo) (tranquilo|seguro)',
    '[usa las|vuelve a las|cambia a las|pon las] reglas (modernas|nuevas|normales)',
    '(quita|desactiva|sin|no más) (las reglas clásicas|reglas clásicas|el modo clásico)',
    '(inicios tranquilos|empezar en un lugar seguro|empezar en una cueva segura|empezar siempre en una cueva tranquila|empezar sin avisos|empezar sin peligro cerca|no quiero empezar junto a un pozo)',
  ],
};
