/** What there is to play, how things stand, and how today's cave went. */

export const OVERVIEW = {
  MenuIntent: [
    '[le|ouvre le|montre le|retour au] (menu|menu principal)',
    "(à quoi|à quoi d'autre) (je peux|on peut|est-ce que je peux|puis-je) jouer",
    "(quels sont les|c'est quoi les|liste les|liste des|la liste des|donne-moi les|montre les) [autres] (jeux|modes de jeu) [disponibles]",
    "[il y a|est-ce qu'il y a|y a-t-il|tu as] (d'autres jeux|un autre jeu)",
    '(les jeux|jouer à autre chose|changer de jeu|je peux jouer à quoi|il y a quoi comme jeux|quels jeux il y a)',
  ],

  RecapIntent: [
    "[rappelle-moi] (où on en est|où j'en suis|où on en était|où j'en étais|ce que je fais ici)",
    "(qu'est-ce qui se passe|que se passe-t-il|on en est où|résumé|un résumé|fais un résumé|récapitule|fais le point|quelle est la situation|c'est quoi ma mission|l'histoire jusqu'ici)",
  ],

  StreakIntent: [
    "[quelle est|c'est quoi|où en est] ma (série|meilleure série|série quotidienne|série de victoires)",
    "(combien de jours de suite|combien de victoires de suite|ma série tient toujours|est-ce que j'ai perdu ma série)",
  ],

  ResultIntent: [
    "[quel est|c'était quoi|donne-moi|partage|répète] (mon résultat|mon résultat du jour|le résultat du jour|mon résultat d'aujourd'hui)",
    "(j'ai fait combien aujourd'hui|comment je m'en suis sorti aujourd'hui|est-ce que j'ai joué aujourd'hui|est-ce que j'ai tenu l'objectif)",
  ],

  StandingsIntent: [
    "(comment ont fait les autres|les autres ont fait combien|comment les autres s'en sont sortis|qu'ont fait les autres joueurs) [aujourd'hui]",
    "combien de (gens|joueurs|personnes) ont (terminé|gagné|joué|réussi) [aujourd'hui]",
    "([le] classement du jour|les résultats des autres|compare-moi aux autres|je me situe où|est-ce que j'ai fait mieux que les autres)",
  ],
};
