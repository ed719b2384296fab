/** Choosing a game. */

export const GAMES = {
  HuntIntent: [
    '(retour|retourne|retourner|reviens|revenir|on retourne|passe|joue|jouer|ramène-moi|va) (à la chasse|au wumpus|au jeu du wumpus|au jeu normal|au premier jeu|au jeu principal|au jeu de base)',
    '(chasse|la chasse|chasser|une chasse normale|une partie normale|le jeu normal|reprends la chasse|continue la chasse|commence la chasse)',
    "(sors|sortir|sors-moi) (du labyrinthe|du donjon|de l'expédition)",
    "(quitte|quitter) (le labyrinthe|le donjon|l'expédition)",
    '[le] {system}',
    '(joue|jouer|on joue|chasse|chasser|nouvelle partie|une partie|va) (dans le|sur le|avec le|au|dans) {system}',
    '(joue|essaie|essayer|mets|choisis|je choisis|prends|je veux|lance|charge|décris) le {system}',
    '(passe au|change pour le|emmène-moi dans le|parle-moi du|la carte du|le réseau) {system}',
    'je veux retourner chasser le wumpus',
    '[la] chasse classique',
  ],

  DailyIntent: [
    "[la|joue la|jouer la|jouer à la|lance la|ouvre la|fais la|faire la|on fait la|donne-moi la|va à la|quelle est la] (grotte|partie|chasse|énigme) (du jour|d'aujourd'hui|quotidienne)",
    "[le|joue le|jouer au|lance le|fais le|faire le|on fait le|donne-moi le|quel est le] (défi|wumpus|puzzle|challenge) (du jour|d'aujourd'hui|quotidien)",
    '(celle du jour|mode quotidien|continuer ma série)',
  ],

  CaveSystemsIntent: [
    '[la] liste des (réseaux|cartes|grottes)',
    "(quels sont les|quelles sont les|c'est quoi les|liste les|donne-moi les|montre les) [autres] (réseaux|réseaux de grottes|cartes) [disponibles]",
    "[il y a|est-ce qu'il y a|y a-t-il|tu as] (d'autres grottes|d'autres cartes|d'autres réseaux)",
    "(les réseaux|quelles grottes existent|quelles cartes il y a|quels réseaux existent|qu'est-ce qu'il y a comme grottes|il y a quoi comme cartes|change de carte|changer de réseau|une autre carte)",
  ],

  ExpeditionIntent: [
    '[une|nouvelle|une nouvelle|en|pars en|partir en|on part en|mode|reprends mon|continue mon|lance une|commence une] expédition',
    "[lance|lancer|commence|commencer|démarre|joue|jouer à|fais|faire|va à|passe à|retour à|retourne à|continue|reprends|ouvre] l'expédition",
    '(la descente|commence la descente|descends plus bas|on descend plus bas|continue la descente|niveau suivant|le niveau suivant|au niveau suivant|passe au niveau suivant|prochain niveau|la campagne|mode histoire|mode aventure|les dix niveaux|le jeu avec les niveaux|pars du camp|repars du camp)',
    "(commence au|commencer au|recommence au|pars du|repars du|pars du camp du|expédition au|commence l'expédition au|va au|descends au|depuis le) niveau {depth}",
    '(niveau|camp|profondeur) {depth}',
    "j'aimerais bien faire un peu l'expédition",
    "(une expédition|l'expédition) en dix niveaux",
  ],

  EraseIntent: [
    '(efface|effacer|supprime|supprimer) (mes données|toutes mes données|ma progression|mon historique|mon palmarès|mes scores|mes statistiques|mes parties|mes sauvegardes|ma sauvegarde|mes informations|tout|tout ce que tu sais sur moi)',
    '(réinitialise|réinitialiser|remets à zéro) (mes statistiques|ma progression|mon palmarès|mes scores|mes données)',
    '(oublie-moi|oublie tout ce que tu sais sur moi|tout effacer|remets mes scores à zéro|je veux que tu effaces mes données)',
  ],
};
