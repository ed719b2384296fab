/** Asking what is known, which is free, and asking for advice, which is not. */

import { IN } from './parts';

const THE = '(le|la|les)';

export const NOTEBOOK = {
  HintIntent: [
    '(indice|conseil|astuce|suggestion|conseille-moi|indice suivant|encore un indice|mets-moi sur la voie)',
    '[donne-moi|je veux|je voudrais|il me faut|tu as|aurais-tu|je peux avoir] (un indice|un conseil|un petit indice|un autre indice|un autre conseil|une astuce|une piste|une suggestion|un coup de pouce|un coup de main)',
    "j'ai besoin (d'un indice|d'un conseil|d'un coup de pouce|d'un coup de main)",
    "(tu as une idée|une idée|qu'est-ce que tu en penses|tu en penses quoi|à ton avis)",
    "(qu'est-ce que tu|que) (me conseilles|conseilles|me suggères|suggères|me recommandes|proposes|ferais|ferais à ma place)",
    '(tu me conseilles|tu conseilles|tu suggères|tu proposes|tu ferais) quoi [à ma place]',
    "(que me conseilles-tu|que me conseillez-vous|que ferais-tu|que faire|que dois-je faire|je fais quoi|on fait quoi|je dois faire quoi|je devrais faire quoi|qu'est-ce que je fais|qu'est-ce qu'on fait|qu'est-ce que je dois faire|qu'est-ce que je devrais faire)",
    '(où|par où) (aller|dois-je aller|je dois aller|je devrais aller|est-ce que je devrais aller|est-ce que je dois aller|je vais|tirer|dois-je tirer|je devrais tirer)',
    '(je vais|on va|je dois aller|je devrais aller|tu irais|je tire|je dois tirer) où',
    "(quel est|c'est quoi) (le meilleur coup|le meilleur choix|le meilleur chemin|la meilleure option|ton conseil)",
    "(aide-moi à choisir|aide-moi à décider|choisis pour moi|décide pour moi|dis-moi quoi faire|dis-moi où aller|dis-moi où tirer|quelle grotte choisir|laquelle choisir|je prends laquelle|je tire ou je bouge|je tire ou pas|j'attaque ou je fuis|est-ce que je devrais tirer|est-ce que je dois tirer|dois-je tirer)",
    "(tu n'aurais pas|tu n'as pas|avez-vous|as-tu|est-ce que tu as|avoir|je veux bien|encore) (un indice|un conseil|une astuce|un coup de pouce)",
    "(qu'est-ce que tu me conseilles|tu me conseilles quoi|qu'est-ce que vous me conseillez) (de faire|comme grotte)",
    "(tu me conseilles d'aller où|où tu me conseilles d'aller|où est-ce que tu irais|tu prendrais laquelle|quelle grotte tu me conseilles|qu'est-ce qui est le mieux|c'est quoi le mieux)",
    '(je ne sais pas|je ne sais pas quoi faire|je ne sais pas où aller|je suis perdu|je sèche) (donne-moi un indice|un indice|tu ferais quoi|conseille-moi|choisis pour moi)',
  ],

  NotesIntent: [
    '(carte|la carte|notes|mes notes|carnet|le carnet|mon carnet|mes indices|récapitulatif|on fait le point|fais-moi un résumé|résume la situation|rafraîchis-moi la mémoire|rappelle-moi les indices)',
    '(montre|montre-moi|lis|lis-moi|ouvre|affiche|consulte|voir) (la carte|mes notes|les notes|le carnet)',
    "(qu'est-ce que je sais|qu'est-ce qu'on sait|que sais-je|que sait-on|que savons-nous|je sais quoi|on sait quoi|dis-moi ce que je sais|rappelle-moi ce qu'on sait) [déjà|jusqu'ici|pour l'instant]",
    "(qu'est-ce que j'ai|qu'est-ce qu'on a) (découvert|appris|exploré|visité|trouvé|noté)",
    "(qu'est-ce qu'il reste|qu'est-ce qui reste|il reste quoi|que reste-t-il)",
    "(que disent mes notes|qu'est-ce qu'il y a dans le carnet|quels indices j'ai|quels sont mes indices|d'où je viens|est-ce que je suis déjà venu ici|où sont les dangers|où je suis déjà allé|où suis-je déjà allé|je suis déjà allé où|par où je suis passé)",
    "quelles (grottes|sorties|issues|directions) (j'ai visitées|ai-je visitées|j'ai explorées|sont sûres|sont sans danger|sont dangereuses|sont sécuritaires|il faut éviter)",
    '(quelle grotte|quelle issue|quelle direction|laquelle) est (sûre|la plus sûre|sans danger|dangereuse)',
    "(lesquelles sont sûres|quel chemin est sûr|quel tunnel est sûr|les grottes sûres|où c'est sans danger|il est où|où est-il|où peut-il être|où il se cache|où est-ce que ça sentait|où il y avait un courant d'air|d'où vient l'odeur|d'où vient le courant d'air)",
    `(où est|où sont|il est où|elle est où|ils sont où|elles sont où|c'est où|où peut être|où pourrait être|où se cache|où se trouve|où se trouvent|tu sais où est|dans quelle grotte est|qu'est-ce que je sais sur|où j'ai vu|où j'ai laissé) ${THE} {sought}`,
    `${THE} {sought} (est où|sont où|il est où|peut être où)`,
    "(où est|où est-ce qu'il y a des|où y a-t-il des|quelles grottes ont des) {sought}",
    "(quelles grottes sont|quelles grottes restent|qu'est-ce qu'il reste|qu'est-ce qu'il me reste|il reste quoi|quelles grottes je n'ai|qu'est-ce que je n'ai|où je ne suis|où est-ce que je ne suis) {sought}",
    "fais-moi un petit récap de ce qu'on a trouvé",
    "(il y a|est-ce qu'il y a|y a-t-il) un autre (chemin|passage)",
    "(où était|c'était où) [le|la] {sought} déjà",
    'ouvre le calepin',
  ],

  MoreNotesIntent: [
    "(affiche plus|plus d'informations)",
    "(la suite|suite|et la suite|lis la suite|dis la suite|donne-moi la suite|le reste|et le reste|lis le reste|quoi d'autre|et quoi d'autre|autre chose|et après|il y a autre chose|plus|plus de notes|page suivante|continue à lire|qu'est-ce que je sais d'autre)",
    'lis-moi le reste des notes',
  ],

  // A question may have the word order of a statement, so "la cinq est sûre" is answered too.
  CaveIntent: [
    "[est-ce que] (la|la grotte) {cave} (est|c'est) (sûre|sans danger|dangereuse|risquée|sécuritaire|libre|un gouffre|un trou)",
    '(la|la grotte) {cave} est-elle (sûre|sans danger|dangereuse|risquée|sécuritaire)',
    "[est-ce que] (la|le) {cave} (c'est sûr|c'est dangereux|c'est risqué|est sûr|est dangereux|elle est sûre|est-tu sûre|ça craint|c'est safe|est safe|a un gouffre)",
    "[est-ce que] (c'est sûr|c'est dangereux|c'est risqué|c'est sans danger|c'est sécuritaire|c'est safe|elle est sûre|ça craint) (la|en|d'aller en) {cave}",
    "(qu'est-ce qu'il y a dans|il y a quoi dans|qu'y a-t-il dans|qu'est-ce que je sais sur|qu'est-ce qu'on sait de|que sais-tu de|parle-moi de|que penses-tu de|tu penses quoi de|qu'est-ce que je risque dans|quels sont les risques dans|vérifie|est-ce que j'ai visité|j'ai déjà visité) la {cave}",
    `(il y a|est-ce qu'il y a|y a-t-il|il peut y avoir) (un gouffre|un trou|des chauves-souris|un danger|un risque|le wumpus) ${IN} {cave}`,
    "(est-ce que le wumpus est|le wumpus est-il|est-ce qu'il est|est-il|est-ce que le wumpus peut être|le wumpus peut être|le wumpus pourrait être|il pourrait être|tu crois qu'il est) (en|dans la) {cave}",
    "(est-ce que je devrais aller|dois-je aller|est-ce que je devrais tirer|qu'est-ce qui se passe si je vais|qu'est-ce qui se passe si je tire|je risque quelque chose|je peux aller sans risque|est-ce prudent d'aller) en {cave}",
    '[est-ce que] je peux aller en {cave} sans (risque|danger)',
    'des infos sur la {cave}',
  ],

  TunnelsIntent: [
    "(qu'est-ce qu'il y a|il y a quoi|quelles grottes sont|qu'est-ce qui est) (à côté de|autour de|près de|après|derrière|voisines de) la {cave}",
    "(où mène|où va|où conduit|à quoi est reliée|quelles grottes touchent|quelles grottes sont reliées à|qu'est-ce qui mène à|quelles grottes mènent à|qu'est-ce qui touche) la [grotte] {cave}",
    "(c'était quoi|quelle était|quelles étaient|rappelle-moi) (l'autre|l'autre grotte|l'autre tunnel|les tunnels|les issues) (au|du) {place}",
    '(où mène|où menait|quels tunnels partent de) (le|la) {place}',
    'la {cave} (mène où|elle mène où|va où|donne sur quoi|est reliée à quoi|touche quoi|communique avec quoi)',
    "[quelles sont|quels sont|c'est quoi|donne-moi] (les sorties|les issues|les tunnels|les voisines) de la {cave}",
    '(où je peux aller depuis|où on peut aller depuis|quels tunnels partent de|comment aller à|comment je vais à|comment on va à|comment rejoindre) la {cave}',
    '[est-ce que] la {cave} (mène à|touche|est reliée à|est à côté de|communique avec|est voisine de|donne sur|est-elle reliée à|est connectée à|mène-t-elle à) la {other}',
    '[est-ce que] la {cave} et la {other} (sont reliées|se touchent|sont voisines|communiquent|sont connectées)',
    "(il y a|est-ce qu'il y a|y a-t-il) un (tunnel|chemin) (entre la {cave} et|de la {cave} à) la {other}",
    "(est-ce qu'on peut aller|on peut aller|je peux aller|peut-on aller) de la {cave} à la {other}",
  ],

  RecallIntent: [
    `(qu'est-ce que j'ai (entendu|senti|vu|trouvé|remarqué)|qu'ai-je (entendu|senti)|j'ai (entendu|senti) quoi|qu'est-ce qu'il y avait|qu'y avait-il|il y avait quoi|c'était comment|c'était quoi l'alerte|ça sentait quoi|qu'est-ce qui s'est passé) ${IN} {cave}`,
    "(il y avait|est-ce qu'il y avait|y avait-il) (un courant d'air|une odeur|des chauves-souris|quelque chose|une alerte) (en|dans la) {cave}",
    "(est-ce que ça sentait|est-ce que ça puait|est-ce que ça sentait le wumpus|rappelle-moi ce qu'il y avait|rappelle-moi ce que j'ai senti|rappelle-moi ce que j'ai entendu) en {cave}",
    "(en|dans la) {cave} (il y avait quoi|j'ai senti quoi|c'était comment|ça sentait|il y avait un courant d'air)",
    'rappelle-moi la [grotte] {cave}',
    'les alertes de la {cave}',
  ],
};
