/** The hunters, and the contest. */

const PLAYERS = '{players} (joueurs|joueuses|personnes|chasseurs)';

export const HOUSEHOLD = {
  HunterIntent: [
    '{hunter}',
    "(je suis|c'est|moi c'est|ici|je serai|je veux être|je joue|je prends|je choisis) [le|la] {hunter}",
    '(passe à|passer à|retour à|change pour|jouer en tant que) {hunter}',
    "[c'est] (à|au tour de) {hunter} [de jouer]",
    "{hunter} (veut jouer|à l'appareil|joue maintenant)",
    '(change|changer|on change|je veux changer) de (joueur|joueuse|chasseur|profil)',
    "quelqu'un d'autre (veut jouer|joue)",
    '(je veux|je peux avoir) (ma propre partie|mes propres parties|ma propre sauvegarde)',
    '(nouveau|autre|un autre|ajoute un) (joueur|chasseur)',
    '(je veux jouer|je peux jouer|je joue|jouer) (seul|seule|tout seul|toute seule|en solo)',
    '(mode solo|partie en solo)',
  ],

  NameIntent: [
    "(je m'appelle|mon nom est|mon prénom est|appelle-moi|tu peux m'appeler) [Camille|Léa|Emma|Louis|Marie|Hugo]",
    '(retiens|tu connais|je peux changer) mon (nom|prénom)',
    '(je suis quel chasseur|quel chasseur suis-je)',
  ],

  HouseholdIntent: [
    "(qui|qui est-ce qui|c'est qui qui) (gagne|mène|perd|est en tête|a le plus de gemmes)",
    "[quel est|c'est quoi|donne-moi|où en est] le (score|classement|pointage)",
    '[quels sont|donne-moi] les scores',
    '(classement|tableau des scores|compare-nous|compare les chasseurs|qui est le meilleur|qui a gagné)',
    '(on a combien de gemmes|combien de gemmes a chacun)',
    "(c'est à qui|à qui le tour|c'est à qui de jouer|à qui de jouer|c'est le tour de qui|est-ce que c'est mon tour)",
  ],

  AfreshIntent: [
    '(remets-moi|remets {hunter}|remets mon chasseur) à zéro',
    '(réinitialise|efface|supprime) [juste|seulement] ({hunter}|mon chasseur)',
    '(réinitialise|efface|supprime) (juste|seulement) mes parties',
  ],

  ContestIntent: [
    '[joue|lance|lancer|commence|commencer|ouvre|faire|on fait|reprends|continue] (un|le) (tournoi|concours)',
    '(retour|retourne|jouer|on joue) au tournoi',
    '(tournoi|concours|nouveau tournoi|multijoueur|mode multijoueur)',
    "(jouer|jouons|on joue|on veut jouer|on peut jouer|est-ce qu'on peut jouer) (ensemble|à plusieurs|en famille|chacun son tour|à tour de rôle|les uns contre les autres|à {players})",
    'je peux jouer avec (un ami|une amie)',
    `${PLAYERS} [veulent jouer]`,
    `(on est|nous sommes|il y a) ${PLAYERS}`,
    '(on est|nous sommes) {players} [à jouer|à vouloir jouer]',
    '[lance|lancer|commence|on fait] (un tournoi|un concours|une partie) (à|pour) {players} [joueurs|personnes]',
    '(un|le) tournoi à plusieurs',
  ],

  HelpOnIntent: [
    "(donne|tu peux donner) (de l'aide|des conseils|un coup de main) à {hunter}",
    '(aide|aider|tu peux aider|conseille) {hunter}',
    "{hunter} (a besoin d'aide|veut de l'aide|débute|n'a jamais joué)",
    'je suis (débutant|débutante)',
    "(aide-le|aide-la|tu peux l'aider)",
  ],

  HelpOffIntent: [
    "(pas d'aide|pas de conseils|fini l'aide|fini les conseils) pour (moi|{hunter})",
    "(arrête de m'aider|ne m'aide plus|arrête d'aider {hunter}|n'aide plus {hunter})",
    "{hunter} n'a (pas|plus) besoin d'aide",
  ],
};
