/** The expedition's gear. Its moves and shots are the hunt's. */

const THROW = '(lance|jette|lancer|jeter|je lance|je jette|envoie|garroche)';

export const EXPEDITION = {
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
