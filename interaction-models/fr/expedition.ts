/** The expedition's gear and stolen things. Its moves and shots are the hunt's. */

const THROW = '(lance|jette|lancer|jeter|je lance|je jette|envoie|garroche)';
const THING =
  "(la pendule|l'horloge|le piano|le coq|le mouton|le vélo|le chien|le tambour|le cheval|la dinde|le chat|la cuillère|l'objet volé)";
const NOISE =
  'le (tic-tac|pianotage|cocorico|bêlement|dring-dring|jappement|rataplan|hennissement|gloussement|ronron|cliquetis)';

export const EXPEDITION = {
  VillageIntent: [
    "(qu'est-ce que j'ai|qu'est-ce qu'on a|qu'ai-je) (sauvé|ramené|récupéré) [au village|jusqu'ici]",
    "j'ai (sauvé|ramené|récupéré) quoi",
    "(qu'est-ce qui manque|qu'est-ce qu'il manque|il manque quoi|qu'est-ce qui est rentré|qui est rentré) [encore|au village]",
    "(qu'est-ce qu'il reste|il reste quoi) à (sauver|ramener|récupérer)",
    '(comment va le|où en est le|parle-moi du|des nouvelles du|et le|le|mon) village',
    "combien de (cuillères|disparus) (j'ai|ai-je|j'ai trouvées|j'ai ramenés|sont rentrés)",
    "(j'ai combien de cuillères|qu'est-ce qu'il a volé|il a volé quoi|qu'est-ce qu'il détient encore|mes sauvetages)",
  ],

  ThingIntent: [
    `(où est|où se trouve|où j'ai entendu|est-ce que j'ai|j'ai déjà|et) ${THING}`,
    `${THING} (est où|c'est où|d'abord)`,
    `(trouve|cherche|chercher|sauve|sauver|récupère|récupérer|va chercher|aller chercher|suis) ${THING}`,
    `(où est|où était|d'où vient|où j'ai entendu|suis|c'est quoi) ${NOISE}`,
    "(qu'est-ce que je cherche|qu'est-ce qu'on cherche|je cherche quoi|qu'est-ce qui est caché ici|qu'est-ce que je dois sauver|quel bruit je dois guetter)",
    `${THING} (est|doit être|est sûrement|est forcément) (en|dans la) {cave}`,
    `(sauve|récupère|va chercher) ${THING} (en|dans la) {cave}`,
    `je (pense|crois) que ${THING} est (en|dans la) {cave}`,
    `${NOISE} (vient|doit venir) de la {cave}`,
    'sauvetage (en|dans la) {cave}',
  ],

  GearIntent: [
    '[la] {gear}',
    "(je choisis|choisis|je préfère|donne-moi|va pour|plutôt|j'emporte|je garde|on choisit) la {gear}",
    '(prends|je prends|on prend|je vais prendre|je veux|je voudrais) {gear}',
    "la {gear} (s'il te plaît|alors|c'est mieux|peut servir)",
  ],

  RideBatsIntent: [
    "(vole|voler|voyage|voyager|pars|traverse|traverser|franchis l'abîme|franchir l'abîme|je traverse) avec les chauves-souris",
    '(prends|prendre|utilise|chevauche|monte sur|appelle|va chez|entre chez) les chauves-souris',
    "(franchis l'abîme|franchir l'abîme|traverse l'abîme|fais la traversée|prends le taxi|entre dans le nid|entre dans leur nid|entres-y|entrez-y)",
  ],

  StoneIntent: [
    `(${THROW}|utilise|utiliser) (la pierre|une pierre|le caillou|un caillou|la roche)`,
    `${THROW} (la pierre|une pierre|le caillou) (en|dans la|dans la grotte|vers la|dans le tunnel) {cave}`,
    '(utilise|essaie) la pierre (sur|dans|pour|pour tester) la {cave}',
    '(teste|sonde|vérifie) la {cave} avec (la|une) pierre',
    '(pierre|la pierre|une pierre|caillou) (en|dans la) {cave}',
  ],
};
