/** Taking a turn back, and choosing whether to have it read back first. */

const READ_BACKS = '(les confirmations|la confirmation|les demandes de confirmation)';

export const TAKE_BACK = {
  // A bare "annule" is Amazon's Cancel, and "reviens en arrière" is a walk.
  UndoIntent: [
    "(rembobine|rembobiner|rembobinez|on rembobine|rembobine ça|rembobine d'un coup|défais|défais ça|défaire|undo|contrôle z)",
    "(annule|annuler|j'annule|rembobine|défais) (mon coup|ce coup|le dernier coup|mon dernier coup|mon déplacement|le dernier déplacement|mon dernier tir|la dernière action|ce que tu viens de faire|ce que je viens de faire)",
    "[non] (j'ai dit|je voulais dire) [la] {cave}",
    "[non] j'ai dit (va en {cave}|tire en {target}|tire au {aimed}|[au] {direction}|[la] {gear})",
    'non [la] {cave}',
    "[non] (ce n'est pas ça|c'est pas ça|c'est faux)",
    "(j'ai dit {cave} pas {discarded}|(je n'ai pas|j'ai pas) dit [la] {discarded})",
    '(je reprends|je peux reprendre|laisse-moi reprendre) (mon coup|mon dernier coup)',
    "[non] (ce n'est pas|c'est pas) (ce que|ça que) (j'ai dit|j'ai demandé|je voulais|je voulais dire|je voulais faire)",
    "[non] (tu as|tu m'as|vous avez|vous m'avez) mal (compris|entendu|comprise)",
    "[non] (je n'ai pas|j'ai pas|je n'ai jamais) (dit ça|demandé ça|voulu ça|voulu dire ça|fait exprès)",
    "(je retire ce que j'ai dit|je ne voulais pas faire ça|je ne voulais pas dire ça|tu t'es trompée|tu t'es trompée de grotte|mauvaise grotte|fausse manœuvre|ça ne compte pas|remets comme avant|remets comme c'était|rends-moi ma flèche)",
  ],

  ReadBacksOnIntent: [
    `(active|activer|réactive|mets|remets|je veux|avec) ${READ_BACKS}`,
    '(confirmations activées|avec confirmation|demande-moi de confirmer|demande-moi toujours confirmation|demande-moi avant de tirer|répète mes tirs avant de tirer)',
  ],

  ReadBacksOffIntent: [
    `(coupe|couper|désactive|désactiver|enlève|arrête|supprime|sans) ${READ_BACKS}`,
    '(sans|pas de|je ne veux plus de|pas besoin de) (confirmation|confirmations)',
    '(arrête de me demander|ne me demande plus) (de confirmer|confirmation|si je suis sûr)',
    '(confirmations désactivées|arrête de répéter mes tirs)',
  ],
};
