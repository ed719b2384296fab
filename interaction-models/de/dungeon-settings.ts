/** Opening the labyrinth, and shaping its dungeon. */

const DUNGEON = '(Verlies|Labyrinth)';

/** Each is set with "setz … auf …". */
const SETTINGS = [
  'Reihen auf {rows}',
  'Zeilen auf {rows}',
  'Spalten auf {cols}',
  'Abkürzungen auf {interconnectivity}',
  'Otyughs auf {otyughs}',
  'Monster auf {otyughs}',
  'Gruben auf {pits}',
  'Diebe auf {thieves}',
  'Betrachter auf {beholders}',
  'Schätze auf {treasure} [Prozent]',
  'Pfeile auf {arrows} [Prozent]',
];

const COUNTS = [
  '{rows} Reihen',
  '{cols} Spalten',
  '{otyughs} (Otyughs|Monster)',
  '{pits} Gruben',
  '{thieves} Diebe',
  '{beholders} Betrachter',
];

const anyOf = (phrases: readonly string[]): string => `(${phrases.join('|')})`;

const TWO_COUNTS = anyOf(
  COUNTS.flatMap((first) =>
    COUNTS.filter((second) => second !== first).map((second) => `${first} und ${second}`),
  ),
);

export const DUNGEON_SETTINGS = {
  LabyrinthIntent: [
    `[das|ins|zum|betritt das|betrete das|spiel das|starte das|öffne das|geh ins|geh zum|ab ins|auf ins|zurück ins|zurück zum|wechsle zum|bring mich ins|ich will ins|weiter im|erkunde das] ${DUNGEON}`,
    `[das|ins|zum] ${DUNGEON} (betreten|spielen|starten|gehen|wechseln|fortsetzen)`,
    '([das|spiel das|betritt das] ewige Labyrinth|ewiges Labyrinth|das andere Spiel|spiel das andere Spiel|das Spiel mit den Schätzen|das Spiel mit den Monstern|Schatzsuche|auf Schatzsuche gehen)',
    `[ein|neues|ein neues|spiel ein|starte ein|mach ein|bau ein|gib mir ein|ins] {size} ${DUNGEON}`,
    `ein {size} ${DUNGEON} (spielen|starten)`,
    '(mach das Verlies|Größe|setz die Größe auf) {size}',
    `[setz|setze die|stell die|ändere die|setz die Anzahl der] ${anyOf(SETTINGS)}`,
    `${anyOf(SETTINGS)} (setzen|stellen)`,
    'setz die Reihen auf {rows} und die Spalten auf {cols}',
    `[ein Verlies mit|ein Labyrinth mit|mach ein Verlies mit|neues Verlies mit] ${anyOf(COUNTS)}`,
    `[ein Verlies mit] ${TWO_COUNTS}`,
    '({rows} Zeilen [und {cols} Spalten]|{interconnectivity} Abkürzungen|{treasure} Prozent Schätze|{arrows} Prozent Pfeile)',
    '[mach|schalte] (Randübergang|Randübergänge|offene Ränder) {wrapping}',
    '[ein Verlies mit|neues Verlies|Labyrinth|mach das Verlies|Größe] {rows} mal {cols} [Feldern]',
    `[ein] {rows} mal {cols} ${DUNGEON}`,
    '[ein] {size} Verlies mit ({otyughs} Otyughs|{otyughs} Monstern|{pits} Gruben|{thieves} Dieben)',
    'Irrgarten spielen',
    '(ein|das) Labyrinth mit Schätzen',
  ],

  NewDungeonIntent: [
    `(neues|ein neues|anderes|ein anderes|noch ein|nächstes|starte ein neues|mach ein neues|bau ein neues|gib mir ein neues|gib mir ein anderes|erstelle ein neues) ${DUNGEON}`,
    `[ein] (neues|anderes) ${DUNGEON} (starten|spielen|bauen|erstellen)`,
    'anderer Dungeon',
    'neuer Dungeon',
    'bau ein frisches Verlies',
  ],

  DungeonSettingsIntent: [
    `[zeig die|was sind die] (Einstellungen (fürs|für das|im|vom) ${DUNGEON}|${DUNGEON} Einstellungen|Labyrintheinstellungen|Verlieseinstellungen)`,
    `wie (groß ist das ${DUNGEON}|ist das ${DUNGEON} eingestellt|ist das ${DUNGEON} aufgebaut)`,
    '(wie groß ist es hier|wie groß ist das hier|wie groß ist dieser Ort|wie groß ist dieses Verlies|beschreib das Verlies|Verlies anpassen|Labyrinth einstellen|wie viele Reihen gibt es|wie viele Monster sind in diesem Verlies|was kann ich am Verlies ändern)',
    'Dungeon Optionen',
  ],

  ChangeDungeonIntent: [
    '(mach es|mach das Verlies|mach das Labyrinth|mach das nächste) [etwas|viel] {change}',
    `[ein|ich will ein|gib mir ein|mach ein] {change} ${DUNGEON}`,
    '(ich will|gib mir|mit|ein Verlies mit|nächstes Mal|etwas|viel|mach) {change}',
    '{change} (bitte|machen|hinzufügen|einbauen|im Verlies|ins Labyrinth|beim nächsten Mal)',
    '(füge {change} hinzu|bau {change} ein|das Verlies {change} machen)',
  ],
};
