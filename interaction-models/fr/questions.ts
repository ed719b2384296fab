/** What a player can ask about where they are and how they are doing. */

export const QUESTIONS = {
  LookIntent: [
    '(regarde|regarder|regarde autour|regarde autour de toi|je regarde autour de moi|observe|issues|sorties|les sorties|les issues|tunnels|les tunnels|ma position|position|écoute|renifle|décris|description|examine la grotte)',
    '[dis-moi|rappelle-moi|je ne sais plus] (où je suis|où on est)',
    "(où suis-je|où sommes-nous|je suis où|on est où|où est-ce que je suis|où est-ce qu'on est|je suis rendu où|on est rendus où|où est-ce que j'ai atterri|où je me trouve|quelle est ma position|c'est quelle grotte|c'est quoi cet endroit|elles m'ont déposé où)",
    '(dans quelle (grotte|salle) (je suis|suis-je|on est|sommes-nous)|(je suis|on est) dans quelle (grotte|salle))',
    "(décris|décris-moi|à quoi ressemble) (la grotte|cette grotte|la salle|l'endroit|les lieux)",
    "(qu'est-ce qu'il y a|qu'y a-t-il|il y a quoi) (ici|autour|autour de moi|à côté|par terre|dans cette grotte)",
    "(quelles sont|quels sont|c'était quoi|répète|redis-moi|rappelle-moi|donne-moi|où sont) (les sorties|les issues|les tunnels|les alertes|les grottes voisines|les directions|les chemins) [possibles]",
    "c'est quoi les (sorties|issues|grottes voisines)",
    "(où est-ce que je peux aller|où puis-je aller|où je peux aller|je peux aller où|on peut aller où|par où je peux passer|où mènent les tunnels|les tunnels mènent où|quelles grottes sont à côté|dans quelles grottes je peux aller|combien il y a de sorties) [d'ici]",
    "(qu'est-ce que je (vois|sens)|qu'est-ce que j'entends|qu'est-ce que tu vois|qu'est-ce qu'on entend|ça sent quoi|ça sent quelque chose|est-ce que ça sent quelque chose|est-ce que je sens quelque chose|est-ce que ça pue ici|le wumpus est proche|est-ce que le wumpus est proche|est-ce que je suis en danger)",
    "(est-ce qu'il y a|y a-t-il) (un courant d'air|une odeur|des chauves-souris|un danger|un gouffre|quelque chose|un trésor) [ici|à côté]",
    "jette un coup d'œil",
    'je vois quoi',
    "j'étais dans quelle grotte déjà",
  ],

  ArrowsIntent: [
    "(flèches|mes flèches|flèches restantes|carquois|mon carquois|munitions|nombre de flèches|compte mes flèches|regarde mon carquois|qu'est-ce qu'il y a dans mon carquois|il m'en reste combien|combien il m'en reste)",
    "combien (de flèches|de tirs|de munitions) [j'ai|ai-je|il me reste|me reste-t-il|il reste|on a|est-ce que j'ai|est-ce qu'il me reste|j'ai tirées]",
    "(il me reste|il reste|il nous reste|j'ai|on a|j'ai encore) combien de (flèches|tirs)",
    "combien (il me reste|me reste-t-il|j'ai|ai-je) de flèches",
    "(il me reste|est-ce qu'il me reste|j'ai encore|est-ce que j'ai encore|me reste-t-il) des flèches",
    "(c'est ma dernière flèche|je n'ai plus de flèches|combien de fois je peux tirer|je peux encore tirer)",
  ],

  PlayerIntent: [
    '(décris-moi|décris mon personnage|inventaire|mon inventaire|état|mon état|statut|santé|ma santé|ma vie|qui suis-je|comment je vais|je suis blessé|est-ce que je suis blessé|points de vie|mes points de vie|mon butin|mon équipement|mon sac|mes affaires|mes torches)',
    '(montre|montre-moi|ouvre|vérifie|quel est) mon (inventaire|sac|équipement|état)',
    "(qu'est-ce que (j'ai|je porte|je transporte|j'ai ramassé)|j'ai quoi|qu'est-ce que j'ai comme objets) [sur moi|dans mon sac|dans mes poches]",
    "qu'est-ce qu'il y a dans mon sac",
    "combien (de vie|de vies|de points de vie|de trésors|de gemmes|de diamants|de rubis|de torches|d'étoiles|de pierres) [j'ai|ai-je|il me reste|me reste-t-il]",
    "(j'ai|il me reste|combien j'ai|combien il me reste) [combien] (de vie|de points de vie|de trésors|de gemmes|de torches|d'étoiles)",
    "[est-ce que] j'ai encore (la corde|la pierre|des torches)",
    "(à quel niveau je suis|je suis à quel niveau|on est à quel niveau|c'est quel niveau|à quelle profondeur je suis)",
  ],

  StatsIntent: [
    '[mes|donne-moi mes|montre mes|quelles sont mes] (statistiques|stats|résultats|victoires|records)',
    "[mon|donne-moi mon|quel est mon|c'est quoi mon] (palmarès|record|score|pointage|bilan|meilleur score|rang|meilleur butin|historique)",
    "[quelle est|c'est quoi|où en est] ma (meilleure partie|victoire la plus rapide)",
    "combien de (fois|parties|chasses) (j'ai gagné|j'ai perdu|j'ai joué|ai-je gagné|on a gagné|je suis mort)",
    "(j'ai gagné|j'ai perdu|j'ai joué|on a gagné) combien de (fois|parties)",
    "(combien de victoires|combien de wumpus j'ai tués|j'ai tué combien de wumpus|j'ai combien de points|comment je m'en sors|est-ce que j'ai déjà gagné|est-ce que je progresse|est-ce que j'ai battu mon record)",
  ],

  RevealIntent: [
    '[dis-moi|montre-moi] où (était|étaient|se cachait|se trouvait|se trouvaient) (le wumpus|les gouffres|les trous|les chauves-souris|la sortie|le trésor|les dangers|tout)',
    "(montre|montre-moi|révèle|dévoile|donne-moi|dis-moi|c'était quoi|quelle était|voir) (la solution|la réponse|toute la carte)",
    "(la solution|solution|révèle tout|montre tout|montre-moi tout|dévoile tout|révèle la carte|dévoile la carte|il était où|où était-il|où il était|où est-ce qu'il était|il était où le wumpus|le wumpus était où|il se cachait où|ils étaient où les gouffres|il était dans quelle grotte|dans quelle grotte était le wumpus|où tout se trouvait|où tout était|qu'est-ce que j'ai raté|j'étais loin)",
  ],
};
