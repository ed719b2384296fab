/**
 * What mentions an action and doesn't ask for it. Amazon gives an utterance to the intent with the
 * nearest sample, so without these "va pas en cinq" would arrive as a move. Speech drops the "ne".
 */

const WHERE = '(en {cave}|dans la {cave}|au {direction}|à {direction})';
const TO_ACT = `(aller|tirer) ${WHERE}`;
const I_ACT = `(je vais|je tire|on va|on tire) ${WHERE}`;

export const REMARKS = {
  GuessIntent: [
    "(peut-être|sûrement|probablement|sans doute|forcément|je dirais|je pense|je crois|à mon avis|je parie sur|ça doit être|ce doit être|c'est sûrement|c'est peut-être|je pense que c'est|je crois que c'est) [la|en|dans la] {cave}",
    '[la|en|dans la] {cave} (je pense|je crois|je dirais|je suppose|peut-être|sans doute|sûrement|à mon avis)',
    '(oh oh|oh non|ah non|oh là là|aïe|ouf|oups|zut|mince|purée|punaise|ayoye|mon dieu) [la|en] {cave}',
    '(il est peut-être|le wumpus est peut-être) (en|dans la) {cave}',
    "(le wumpus est|il est|il doit être|le wumpus doit être|je crois qu'il est|je pense qu'il est|je pense que le wumpus est|je parie qu'il est|je sais qu'il est|il est sûrement|il est forcément|le wumpus est forcément|donc il est) (en|dans la|dans la grotte) {target}",
    "(en|dans la) {target} (il y est|c'est là qu'il est)",
    "la {target} c'est le wumpus",
  ],

  RemarkIntent: [
    // Refusals.
    `(ne va|va|ne tire|tire|n'entre|je ne vais|je vais|je ne tire|je tire|on ne va|on ne tire|je n'irai) (pas|surtout pas|jamais|plus) ${WHERE}`,
    `(ne pas|je ne veux pas|je veux pas|je ne vais pas|il ne faut pas|faut pas|je ne peux pas|je préfère ne pas|je n'ose pas|je ne voulais pas|je n'ai pas dit|on ne devrait pas) ${TO_ACT}`,
    `(pas question|je refuse|j'ai peur|évite|je n'ai pas envie|je ne t'ai pas dit) (d'aller|de tirer) ${WHERE}`,
    "(pas|surtout pas|jamais|tout sauf|n'importe où sauf|évite|attention à|je n'aime pas|je me méfie de|je ne sens pas|ne vise pas|ne prends pas|je reste dans|ne lance pas la pierre dans|ne retourne pas dans) la {cave}",
    `(pas|surtout pas|non pas) ${WHERE}`,
    '(la {cave}|en {cave}|au {direction}) (non|jamais|surtout pas|pas question|non merci)',
    "[ne] (bouge|recule|fuis|quitte|ramasse|recommence|ferme|te bats|m'aide|t'arrête|me dis) (pas|rien)",
    "(n'arrête pas|n'attaque pas|n'explore pas|n'efface rien|n'efface pas mes données|ne fais pas demi-tour|ne me donne pas d'indice|je n'abandonne pas|je n'ai pas fini|je n'ai pas dit oui|je n'ai rien dit|je n'ai pas besoin d'aide|je n'ai pas besoin d'indice|pas d'indice|pas de conseil|sans indice|je veux trouver tout seul|je veux trouver toute seule)",
    "je [ne] (veux|vais) pas (bouger|reculer|me battre|fuir|quitter|arrêter|abandonner|recommencer|effacer mes données|d'indice|de conseil|de nouvelle partie|mourir)",

    // Suppositions, and second thoughts.
    `(si|et si|je ne sais pas si|je me demande si|imagine que|supposons que|pourquoi|peut-être que|plus tard) ${I_ACT}`,
    `(et si|si) (j'allais|je tirais|on allait|on tirait) ${WHERE}`,
    `(je pourrais|on pourrait peut-être|j'allais|je voulais|je pensais|j'hésite à|j'aurais dû|je n'aurais pas dû|il fallait|j'ai failli|pourquoi|mon frère veut|ma sœur veut) ${TO_ACT}`,
    "et (s'il est|s'il était|si le wumpus est|s'il y a un gouffre) en {cave}",
    "[et] si (je recule|je fuis|je tire|je bouge|je me trompe|je meurs|c'est un gouffre)",
    `(va|je vais|tire) ${WHERE} (ou pas|non attends|en fait non|ah non|non|je rigole|si c'est sûr|s'il est là|plus tard|demain|la prochaine fois|au prochain tour|tout à l'heure|peut-être)`,
    `(la prochaine fois|plus tard|tout à l'heure) (va|tire) ${WHERE}`,
    '(pas de|sans) (demi-tour|retour en arrière|marche arrière)',
    `(si c'est sûr|s'il est là) (va|tire) ${WHERE}`,
    "[je vais en|va en|tire en|il est en|c'est la|la|en|soit la] {cave} (ou|ou en|ou la) {discarded}",
    "j'hésite entre (la {cave} et la|{cave} et) {discarded}",
    '(va en {cave} (et|puis) tire en|tire en {cave} (et|puis) va en|va en {cave} puis en|tire en {cave} depuis la) {discarded}',
    "(papa dit|maman dit|mon frère dit|tu m'as dit|il m'a dit) (d'aller|de tirer) en {cave}",

    // Looking back.
    `[pourquoi] (je suis allé|je suis déjà allé|on est allés|j'ai tiré|j'ai déjà tiré|on a tiré) ${WHERE}`,
    `${TO_ACT} (c'était une erreur|c'est une mauvaise idée|c'est dangereux|ce serait de la folie)`,
    "(j'étais dans|je viens de|je sors de|je suis dans|on est dans|je suis mort dans|je suis tombé dans|j'ai déjà fait|il est parti dans|tu as dit|ça sentait dans|ça puait dans) la {cave}",
    "(je viens du|l'odeur vient du|il y a un gouffre au|le monstre est au|ça pue au|il y a un mur au) {direction}",

    // Thinking aloud.
    "(je crois qu'il y a|je pense qu'il y a|il doit y avoir|il y a sûrement|il n'y a pas) (un gouffre|des chauves-souris|quelque chose) (en|dans la) {cave}",
    "(le gouffre est|les chauves-souris sont|il n'est pas|il était) (en|dans la) {cave}",
    '(donc le gouffre est|le gouffre doit être|le gouffre est forcément|donc les chauves-souris sont|les chauves-souris doivent être|elles sont) (en|dans la) {cave}',
    "pas (d'odeur|de courant d'air|de chauves-souris) ici donc c'est (en|la) {cave}",
    "(la {cave}|le {direction}) (c'est un piège|ne me dit rien|me fait peur|pue|c'était une erreur|doit être le gouffre|c'est louche)",
    "(ça pue|ça sent mauvais|ça sent le wumpus|ça schlingue|je le sens|quelle odeur|il n'est pas loin|il est tout près|je sens un courant d'air|j'entends des chauves-souris|je sais où il est|c'est un piège|c'est risqué|c'est dangereux|c'est trop dangereux|c'est pile ou face|on tourne en rond|je n'aime pas ça|je ne le sens pas|je te tiens|on y est presque|pas par là|je me suis trompé|je me suis trompée|il est trop fort|il est blessé)",

    // Hesitations. None of them is a yes.
    "(euh|hum|ah|oh|bah|ben|bof|bon|alors|allez|voyons|voyons voir|bon alors|bon ben|eh bien|donc|et|mais|enfin|voilà|peut-être|ça dépend|possible|sérieux|vraiment|ah bon|intéressant|je vois|mouais|peu importe|comme tu veux|n'importe|bref|bonne question|pas forcément|pas encore|tiens|coudonc)",
    "(ah d'accord|ah oui|ah ok|ah ouais|oui mais|oui mais non|oui et non|oui ou non|oui enfin non|oui attends|oui non|non oui|oui on verra|oui plus tard|oui peut-être|peut-être que oui|peut-être que non|peut-être que oui peut-être que non|peut-être bien|oui continue|oui on continue|oui je continue|une autre fois|juste une autre fois|corrige|corrige ça|ouais bof|celle-là|celui-là|l'autre|par là)",
    "(je ne sais pas|je sais pas|je ne sais plus|je ne sais pas trop|aucune idée|je n'en sais rien|va savoir|je ne suis pas sûr|je ne suis pas sûre|j'hésite|je ne me souviens plus|c'est compliqué|c'est dur|pas facile|quel dilemme)",

    // Complaints and cheers.
    "(c'est|ce jeu est|c'est trop) (nul|injuste|ennuyeux|plate|impossible|ridicule|bizarre|drôle|génial|cool|bien|le fun|poche|chouette|stressant)",
    "(ce n'est pas juste|c'est pas juste|c'est de la triche|tu triches|tu ne m'écoutes pas|tu ne comprends rien|n'importe quoi|ça n'a pas de sens|ça n'a pas d'allure|je déteste ce jeu|je déteste les chauves-souris|sales bêtes|encore ces chauves-souris|encore raté|pas encore ça|c'est pas vrai|c'est pas possible|je perds tout le temps|je m'ennuie|je suis tanné|je suis tannée|j'en ai marre|je suis fatigué|j'ai faim|raté|j'ai raté|je suis mort|il m'a mangé|j'ai perdu|je le savais|c'était moins une|presque|pas de chance|quelle chance|dommage|tant pis|ça m'énerve)",
    "(aïe|ouf|oups|oh non|ah non|oh là là|mon dieu|zut|mince|flûte|purée|punaise|ayoye|voyons donc|beurk|ouah|ha ha|youpi|hourra|super|génial|cool|bravo|trop bien|je l'ai eu|j'ai gagné|on a gagné|bien joué|j'adore ce jeu|merci|merci beaucoup|compris|j'ai compris|c'est logique)",

    // Talk that is meant for someone else.
    "(je ne te parle pas|ce n'est pas à toi que je parle|pas toi|c'est à moi|c'est à toi|c'est mon tour|laisse-moi faire|maman regarde|papa viens voir|ne crie pas|touche pas à ça|laisse ta sœur|laisse-moi tranquille|assieds-toi|descends de là|pousse-toi|j'arrive|viens ici|à table|au lit|le souper est prêt|ferme la porte|tu en penses quoi maman|tu es là|tu m'entends)",
    "(j'ai|il a) {discarded} ans",
    '(à|il est|on mange à|on part à|réveille-moi à) {discarded} heures',
    "(va à la page|mets la chaîne|compte jusqu'à|mets le volume à) {discarded}",
    '(dans|encore) {discarded} minutes',
    "(ça va|c'est bon à savoir|c'est noté)",

    // Everyday talk that shares words with an order.
    '(le repas est prêt|papa est déjà là|encore perdu|encore cette odeur|je joue mal|ça sent mal|tout va mal)',
    '(ma sœur|mon grand-père|mon copain) (gagne toujours|ne touche jamais|veut jouer plus tard|tire toujours à côté)',
    "hors de question d'aller en {cave}",
    "l'odeur doit venir du {direction}",
    'je vise comme un pied',
    '{discarded} flèches perdues pour rien',
    'chut je joue',
    "dans la {cave} c'étaient les chauves-souris",
    'gare à la {cave}',
    'méfiance au {direction}',
  ],

  BanterIntent: [
    '{banter}',
    '{banter} (wumpus|monsieur le wumpus|le wumpus|au wumpus|avec le wumpus|une chanson|quelque chose)',
    "(dis|j'ai|j'ai trop|ça fait|ça me fait|c'est|il est) {banter}",
    '(je peux|on peut|je veux|tu peux) {banter} [le wumpus|avec le wumpus|au wumpus|une chanson]',
    '(à quoi {banter} le wumpus|à quoi il {banter}|il {banter} à quoi [le wumpus]|le wumpus {banter} à quoi)',
    '[est-ce que] le wumpus est {banter}',
  ],
};
