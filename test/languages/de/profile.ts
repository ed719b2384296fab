/** What the tests must know of German, written apart from the skill's own words. */
export const profile = {
  quotation: /„([^“]*)“/g,
  question: /\?$/,
  // "Null" is a German number.
  hole: /undefined|NaN|Infinity|\[object| [,.?]|"/,
  // "12." is read as "zwölfte", "2,3" as a decimal, and "1 Pfeil" as "eins Pfeil".
  misreadNumber:
    /\d\.|\d,\d|\b(1|[Ee]ins) (Pfeil|Höhle|Grube|Fackel|Stern|Punkt|Schritt|Zug|Tag|Prozent)/,
  dictionary: 'de_DE',
  sharedWords: /^(wumpus|otyughs|expedition|labyrinth|start|torus|tunnel)$/,

  launchWords: 'öffne|starte|beginne|lade|spiele|frage|sage',
  joiningWords: 'nach|und',
  reservedWords: 'nach|zu|von|mit|für|über|um|auf|ob|dass|und|skill|app',
  smallWords: 'der|die|das|den|dem|des|ein|eine|in|im|an|am',
  profanity:
    'scheiß\\p{L}*|kacke?|(ver)?arsch\\p{L}*|verdammt\\p{L}*|verflucht\\p{L}*|fick\\p{L}*|fresse|wichser',
};
