/** Opening the labyrinth, and shaping its dungeon. */

const DUNGEON = '(donjon|labyrinthe)';

const COUNTS = [
  '{rows} lignes',
  '{cols} colonnes',
  '{otyughs} otyughs',
  '{otyughs} monstres',
  '{pits} gouffres',
  '{thieves} voleurs',
  '{beholders} tyrannœils',
  '{interconnectivity} raccourcis',
];

const TWO_COUNTS = COUNTS.flatMap((first) =>
  COUNTS.filter((second) => second.split(' ')[0] !== first.split(' ')[0]).map(
    (second) => `${first} et ${second}`,
  ),
);

const SETTINGS =
  '(lignes à {rows}|colonnes à {cols}|raccourcis à {interconnectivity}|monstres à {otyughs}|otyughs à {otyughs}|gouffres à {pits}|voleurs à {thieves}|tyrannœils à {beholders}|trésors à {treasure} [pour cent]|flèches à {arrows} [pour cent])';

export const DUNGEON_SETTINGS = {
  LabyrinthIntent: [
    `[le|mode|entre dans le|entrer dans le|ouvre le|lance le|commence le|joue au|jouer au|va au|va dans le|on va dans le|aller dans le|emmène-moi au|passe au|retour au|retourne au|reprends le|continue le|explore le|essaie le] (${DUNGEON}|labyrinthe éternel)`,
    "(le jeu du labyrinthe|l'autre jeu|joue à l'autre jeu|le jeu avec les trésors|le jeu avec les monstres|chercher des trésors)",
    `[un|fais un|crée un|je veux un|lance un|joue dans un|nouveau|un nouveau] ({size} ${DUNGEON}|${DUNGEON} {size})`,
    '(taille|mets la taille|donjon de taille) {size}',
    `(mets|règle|passe) (les|le nombre de) ${SETTINGS}`,
    `[mets|avec|je veux|un donjon avec|un labyrinthe avec] (${COUNTS.join('|')})`,
    `[mets|un donjon avec|un donjon de] (${TWO_COUNTS.join('|')})`,
    '[mets] ({otyughs} [seul] (otyugh|monstre)|{pits} [seul] gouffre|{thieves} [seul] voleur|{beholders} [seul] tyrannœil)',
    '[mets] ({treasure} pour cent de trésors|{arrows} pour cent de flèches|interconnectivité [à] {interconnectivity})',
    '({wrapping} [les] bords reliés|bords reliés {wrapping})',
    `[un ${DUNGEON} de|${DUNGEON}|${DUNGEON} de|nouveau donjon de|fais un ${DUNGEON} de|taille] ({rows} (par|sur|fois) {cols}|{rows} lignes (par|sur) {cols} colonnes)`,
    `un ({size} ${DUNGEON}|${DUNGEON} de {rows} (par|sur) {cols}) (avec {otyughs} monstres|avec {otyughs} otyughs|avec {pits} gouffres|avec {thieves} voleurs|{wrapping} bords reliés)`,
    '(un|le) labyrinthe à trésors',
  ],

  NewDungeonIntent: [
    `[un|fais un|crée un|génère un|lance un|je veux un|donne-moi un] (nouveau|autre) ${DUNGEON}`,
    `(change de ${DUNGEON}|${DUNGEON} suivant|un ${DUNGEON} différent|encore un ${DUNGEON})`,
    'fais-moi un donjon tout neuf',
    'génère un donjon différent',
  ],

  DungeonSettingsIntent: [
    `[les|quels sont les|c'est quoi les|montre les|change les] (réglages|paramètres|options|dimensions) du ${DUNGEON}`,
    `(quelle est la taille du|taille du|configuration du|décris le|configure le|personnalise le|il est grand comment le|combien de monstres il y a dans le) ${DUNGEON}`,
    `(le ${DUNGEON} fait quelle taille|c'est grand comment ici|quelle est la taille de cet endroit|il y a combien de lignes|il y a combien de colonnes|est-ce que les bords sont reliés)`,
  ],

  ChangeDungeonIntent: [
    `(rends-le|fais-le|rends le ${DUNGEON}|fais le ${DUNGEON}|un peu) {change}`,
    `[je veux|fais|donne-moi] un ${DUNGEON} [avec] {change}`,
    '(ajoute|rajoute|mets|je veux|avec|il faut|le prochain avec) {change}',
    "{change} (s'il te plaît|dans le donjon|dans le labyrinthe|la prochaine fois)",
  ],
};
