/** Opening the labyrinth, and shaping its dungeon. */

const THE_DUNGEON = '(la mazmorra|el laberinto)';
const A_DUNGEON = '(una mazmorra|un laberinto)';
const OF_THE_DUNGEON = '(de la mazmorra|del laberinto)';
const WRAPPING = 'bordes conectados';

const COUNTS = [
  '{rows} filas',
  '{cols} columnas',
  '{otyughs} otyughs',
  '{otyughs} monstruos',
  '{pits} pozos',
  '{thieves} ladrones',
  '{beholders} contempladores',
  '{interconnectivity} atajos',
];

/** Each is set with "pon las filas en ocho" or "cambia las filas a ocho". */
const SETTINGS = [
  'las filas (a|en) {rows}',
  'las columnas (a|en) {cols}',
  '(la interconectividad|los atajos) (a|en) {interconnectivity}',
  '(los otyughs|los monstruos) (a|en) {otyughs}',
  'los pozos (a|en) {pits}',
  'los ladrones (a|en) {thieves}',
  'los contempladores (a|en) {beholders}',
  'el tesoro (a|al|en) {treasure} [por ciento]',
  'las flechas (a|al|en) {arrows} [por ciento]',
];

const slotIn = (phrase: string): string | undefined => /{\w+}/.exec(phrase)?.[0];

const TWO_COUNTS = COUNTS.flatMap((first) =>
  COUNTS.filter((second) => slotIn(second) !== slotIn(first)).map(
    (second) => `${first} y ${second}`,
  ),
);

export const DUNGEON_SETTINGS = {
  LabyrinthIntent: [
    `(pon|haz|cambia) ${THE_DUNGEON} (de|a) {rows} por {cols}`,

    '(laberinto|mazmorra|laberinto eterno|el laberinto eterno|modo laberinto|modo mazmorra|el juego del laberinto|el juego de la mazmorra|jugar al otro juego|el de los tesoros|el juego de los tesoros|el de los monstruos|buscar tesoros|entra en el laberinto eterno|jugar al laberinto eterno)',
    `[entra en|entrar en|abre|empieza|juega|jugar|jugar en|continúa|sigue con|explora|prueba|pon] ${THE_DUNGEON}`,
    '[entra|entrar|ve|ir|vamos|llévame|jugar|juega|cambia|vuelve|volver|regresa|baja] (al laberinto|a la mazmorra)',
    `[dame|haz|crea|juega|jugar|empieza|quiero] ${A_DUNGEON} {size}`,
    '[nueva] mazmorra {size}',
    '[nuevo] laberinto {size}',
    '(tamaño|pon el tamaño en|cambia el tamaño a|haz la mazmorra|haz el laberinto) {size}',
    `(pon|cambia|ajusta) (${SETTINGS.join('|')})`,
    '(pon|cambia) el número de (filas a {rows}|columnas a {cols}|monstruos a {otyughs}|otyughs a {otyughs}|pozos a {pits}|ladrones a {thieves})',
    `[pon|con|que haya|una mazmorra con|un laberinto con|haz una mazmorra con] (${COUNTS.join('|')})`,
    `[pon|una mazmorra con] (${TWO_COUNTS.join('|')})`,
    '[pon] ({otyughs} otyugh|{otyughs} monstruo|{pits} pozo|{thieves} ladrón|{beholders} contemplador)',
    '[pon] ({treasure} por ciento de tesoro|{arrows} por ciento de flechas|interconectividad {interconnectivity})',
    `({wrapping} [los] ${WRAPPING}|${WRAPPING} {wrapping})`,
    `[${A_DUNGEON} de|mazmorra de|laberinto de|nueva mazmorra de|haz ${A_DUNGEON} de|hazla de|hazlo de|tamaño] ({rows} por {cols}|{rows} filas por {cols} columnas)`,
    `${A_DUNGEON} de {rows} filas y {cols} columnas`,
    `${A_DUNGEON} ({size}|de {rows} por {cols}) (con {otyughs} monstruos|con {otyughs} otyughs|con {pits} pozos|con {thieves} ladrones|{wrapping} ${WRAPPING})`,
    '(un|el) laberinto con tesoros',
  ],

  NewDungeonIntent: [
    '(otro laberinto distinto|otra mazmorra distinta)',

    '[dame|haz|crea|genera|empieza|quiero|jugar] (otra mazmorra|otro laberinto|una mazmorra nueva|un laberinto nuevo|una nueva mazmorra|un nuevo laberinto|una mazmorra distinta|un laberinto distinto|un laberinto diferente)',
    '(nueva mazmorra|mazmorra nueva|nuevo laberinto|laberinto nuevo|siguiente mazmorra|cambia de mazmorra|cambia de laberinto|una mazmorra más)',
  ],

  DungeonSettingsIntent: [
    `[los|dime los|cuáles son los|cambia los|muéstrame los] ajustes ${OF_THE_DUNGEON}`,
    `(configuración|la configuración|cuál es la configuración|opciones|qué puedo cambiar|cuál es el tamaño) ${OF_THE_DUNGEON}`,
    `(qué tamaño tiene|de qué tamaño es|qué tan grande es|cómo de grande es|cuánto mide|cómo es|describe|configura|personaliza|cuántos monstruos hay en) ${THE_DUNGEON}`,
    '(qué tan grande es|cómo de grande es|qué tamaño tiene|de qué tamaño es|cuánto mide) (esto|este lugar|este sitio|esta mazmorra|este laberinto)',
    '(cuántas filas hay|cuántas columnas hay|los bordes están conectados)',
    'cómo está configurado el laberinto',
  ],

  ChangeDungeonIntent: [
    '(hazla|hazlo|ponla|ponlo|que sea|haz la mazmorra|haz el laberinto|que la próxima sea) [un poco|mucho] {change}',
    `[quiero|dame|haz] ${A_DUNGEON} [con] {change}`,
    '(añade|agrega|pon|ponle|mete|dame|quiero|con|que haya|que tenga|la próxima con|mazmorra|laberinto) {change}',
    '{change} por favor',
    '[pon] {change} (en la mazmorra|en el laberinto|la próxima vez)',
  ],
};
