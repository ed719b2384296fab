/** Asking how the games work. */

export const RULES = {
  WhyIntent: [
    "pourquoi (j'ai perdu|ai-je perdu|on a perdu|je suis mort|je suis morte|j'ai raté|il m'a mangé|je suis tombé|c'était un coup de chance|une seule flèche suffisait)",
    "(qu'est-ce que j'aurais dû|qu'aurais-je dû|qu'est-ce qu'il fallait|que fallait-il|qu'est-ce que j'aurais pu|comment il fallait) faire",
    "(j'aurais dû|il fallait) (faire quoi|faire comment|aller où|tirer où)",
    "comment (j'aurais pu|je pouvais|pouvais-je|on pouvait) (savoir|le savoir|gagner|être sûr|l'éviter)",
    'comment [ça] une [seule] flèche (suffisait|pouvait suffire|aurait suffi|aurait pu suffire)',
    "(pourquoi|pourquoi ça|comment ça|qu'est-ce qui m'a tué|qu'est-ce que j'ai fait de mal|où je me suis trompé|quelle était mon erreur|c'était quoi le bon coup|quel tir il fallait faire|quel indice pouvait me sauver)",
  ],

  QuestionIntent: [
    "(pourquoi j'irais|je suis obligé d'aller) (dans la {cave}|au {direction})",
    "(quel âge a|combien pèse|combien mesure|que mange|d'où vient|comment s'appelle|de quelle couleur est|à quoi rêve) le wumpus",
    'pourquoi (le wumpus dort|il pue|il fait noir ici|les grottes ont des numéros|les flèches sont tordues|il a volé le village|je dois le tuer)',
    "(qu'est-ce qui se passe si|que se passe-t-il si) (je tire|je vais) (au nord|au sud|à l'est|à l'ouest)",
    "(qui a creusé les grottes|qu'est-ce qu'il y a au fond du gouffre|combien de temps dure une partie|est-ce que le wumpus a des amis|le wumpus a-t-il un nom|c'est encore loin|qu'est-ce que ça veut dire|ça veut dire quoi|tu es sûre|j'ai une question|une question|je peux poser une question)",
  ],

  RulesIntent: [
    "[les|donne-moi les|quelles sont les|c'est quoi les|explique les|explique-moi les|lis les|répète les|rappelle-moi les|expliquer les] (règles|instructions) [du jeu]",
    'comment (jouer|on joue|je joue|ça se joue|joue-t-on|ça marche|ça fonctionne|marche le jeu|gagner|on gagne|je gagne|on fait pour gagner)',
    "(on joue comment|ça marche comment|explique|explique-moi|explique-moi le jeu|explique-moi comment jouer|apprends-moi à jouer|tutoriel|mode d'emploi|c'est quoi ce jeu|c'est quoi le but|c'est quoi le but du jeu|quel est le but du jeu|qu'est-ce qu'il faut faire|je n'ai jamais joué|c'est ma première fois|je débute|je ne sais pas jouer|je ne comprends pas les règles)",
    '(parle-moi|dis-moi en plus à propos|les règles|à propos) (de|du|de la|des) {topic}',
    "(explique|explique-moi|aide sur|des infos sur|dis-m'en plus sur|je ne comprends pas|comment marche|comment marchent|comment fonctionne|comment fonctionnent) [le|la|les] {topic}",
    "(c'est quoi|qu'est-ce que|qu'est-ce que c'est|que signifie|que veut dire|ça veut dire quoi|à quoi sert|ça sert à quoi|que fait|c'est qui|qui est) [le|la|un|une] {topic}",
    "(c'est quoi|que font|à quoi servent|que signifient|que veulent dire|ça veut dire quoi|qui sont|qu'est-ce que font|elles font quoi) les {topic}",
    "({topic} ça veut dire quoi|qu'est-ce que {topic} veut dire|qu'est-ce que tu entends par {topic})",
    "(qu'est-ce qu'un|qu'est-ce qu'une) {topic}",
    "(le|la|les|un) {topic} (c'est quoi|ça veut dire quoi|ça sert à quoi|ça fait quoi|ça marche comment|c'est dangereux)",
    "(comment|comment on|comment je|comment on fait pour|comment je fais pour|qu'est-ce qui se passe si je|que se passe-t-il si je|il se passe quoi si je|qu'est-ce qui arrive si je|et si je le) {topic}",
    'comment (utiliser|éviter|trouver|tuer|gagner|on tue|on évite|on gagne) (le|la|les|un|des) {topic}',
    "(qu'est-ce qui se passe|que se passe-t-il) si (je tombe dans un|je rencontre le|je croise un|je réveille le|je n'ai plus de|je vais chez les) {topic}",
    "(pourquoi il y a un|pourquoi il y a une|pourquoi j'entends des) {topic}",
    'est-ce que (le|les) {topic} (bouge|bougent|se déplace|peut me manger|sont dangereuses|sont dangereux|est dangereux)',
    'qui a {topic} (ce jeu|le jeu|ça)',
    "(combien il y a de grottes|il y a combien de grottes|jusqu'où va une flèche|est-ce que je peux me tirer dessus|je veux me tirer dessus|c'est quoi l'objectif|c'est quoi l'histoire|est-ce que la partie est sauvegardée)",
    "tu peux m'expliquer ce que c'est un {topic}",
    "j'ai pas compris comment marchent les {topic}",
    'elles font quoi les {topic}',
    'que font au juste les {topic}',
    'et si je rate mon tir',
  ],
};
