/** What the tests must know of Spanish, written apart from the skill's own words. */
export const profile = {
  quotation: /«([^»]*)»/g,
  question: /¿[^¿?]*\?$/,
  /** Also "a el" and "de el", which contract, and "o" before the sound of o, which is "u". */
  hole: /undefined|null|NaN|Infinity|\[object| [,.?]|(?<!\p{L})(a|de) el | o (oeste|8|11)\b/u,
  /** A decimal, or a 1 before a noun, where "uno" would be wrong. */
  misreadNumber:
    /\d[,.]\d|\b[2-9]?1 (flecha|cueva|turno|paso|punto|estrella|antorcha|pozo|día|vez|veces)/,
  dictionary: 'es_ES',
  /** "Par" is Spanish for an even number. */
  sharedWords: /^(wumpus|otyughs?|par)$/,

  launchWords: 'abre|abrir|inicia|lanza|empieza|comienza|juega|pregunta a|pide a|pídele a|dile a',
  joiningWords: 'y|que|para',
  reservedWords: 'a|y|que|si|para|por|sobre|skill|aplicación',
  smallWords: 'el|la|los|las|un|una|de|del|al|en',
  profanity:
    'mierda|joder|jodid\\p{L}+|coño|carajo|put[ao]s?|hostias?|cabrón|chin|ching\\p{L}+|pinche|gilipollas|cago|maldit\\p{L}+|maldición|culo',
};
