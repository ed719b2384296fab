/** What the tests must know of a language, written apart from the skill's own words. */
export const profile = {
  /** Its first group is a phrase that the player can say. */
  quotation: /"([^"]*)"/g,
  /** How a reply that asks something ends. */
  question: /\?$/,
  /** Signs of a missing value or of careless joining. */
  hole: /undefined|null|NaN|Infinity|\[object| [,.?]/,
  /** A number that speech could take for a decimal or an ordinal. */
  misreadNumber: /\d,\d/,
  /** The name of hunspell's dictionary. */
  dictionary: 'en_GB',
  /** Ids of the skill's that are words of this language too. In English, all of them. */
  sharedWords: /./,

  launchWords: 'open|launch|start|begin|load|run|play|ask|tell',
  /** What may join the skill's name to a request. */
  joiningWords: 'to',
  /** No invocation name may hold these, nor a name of two words those after them. */
  reservedWords: 'to|from|by|if|and|whether|skill|app',
  smallWords: 'the|an?|for|of|in|on|at',
  /** Certification reads the samples too. */
  profanity:
    'shit\\p{L}*|\\p{L}*fuck\\p{L}*|(god)?damn\\p{L}*|dammit|crap\\p{L}*|hell|bloody|bugger\\p{L}*|bollocks|ass|arse\\p{L}*|bastards?|piss\\p{L}*|sucks?|bitch\\p{L}*',
};
