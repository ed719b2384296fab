/** What the tests must know of French, written apart from the skill's own words. */
export const profile = {
  quotation: /«([^»]*)»/g,
  question: /\s\?$/,
  /** Also a missing space, elision or contraction. "De le" is right before a verb. */
  hole: /undefined|\bnull\b|NaN|Infinity|\[object| [,.]|«\S|[\p{L}\d][?!»]|(?<![\p{L}-])(?:(?:de|à) les?(?! \p{L}+[ei]r\b)|(?:de|le|la|que) (?:une?|est|ouest|Otyughs?)) /u,
  /** A decimal, "vingt et un", "quatre-vingts", "en vain", or a 1 whose gender a voice must guess. */
  misreadNumber:
    /\d,\d|[2-6]0 et 1\b|\b4, 20\b|\ben 20(?! coups|,| et| ou)\b|\b[lL]a 1\b|\b1 (?:flèche|grotte|torche|étoile|chance)/,
  dictionary: 'fr_FR',
  sharedWords: /^(?:wumpus|otyughs|tunnel|forge|large|second|on|torches|record|par|village)$/,

  launchWords: 'ouvre|lance|démarre|commence|joue à|demande à',
  joiningWords: "de|d'|et",
  reservedWords: 'de|et|si|pour|skill|application',
  smallWords: 'le|la|les|une?|des|du|au|à|en',
  profanity:
    'merde|putain|bordel|chier|chiant|con|conne|connard|foutu\\p{L}*|foutre|tabarnak|câlisse|crisse|ostie?|maudite?s?|satané|salaud|saloperie|gueule',
};
