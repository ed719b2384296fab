/** Aiming and shooting. Cave slots hold the caves meant, in flight order. */

import { CORRECTION, IN, PATH, TO } from './parts';

const SURE =
  "(il est|le wumpus est|il doit être|je sais qu'il est|je suis sûr qu'il est|je suis sûre qu'il est|il est forcément|il se cache)";
const SEND = '(tire|tirer|je tire|lance|lancer|je lance|envoie|décoche)';

export const SHOOTING = {
  ShootIntent: [
    // No path yet.
    "(tire|tirer|tirez|je tire|on tire|tir|feu|fais feu|ouvre le feu|je veux tirer|je vais tirer|tire à l'arc|tire de loin|c'est le moment de tirer|en joue feu)",
    `${SEND} (une|la|ma) flèche`,
    "(utilise|prends|sors|je sors|prépare|bande|tends) (l'arc|mon arc)",
    '(utilise|prépare|encoche) une flèche',

    // A count is not a cave.
    '(tire|tirer) (à|à travers|sur) {discarded} (grottes|grotte|grottes de distance)',
    '(tire|lance) {discarded} flèches',
    `tire à travers {discarded} grottes ${PATH}`,

    // One cave.
    `(tire|tirer|tirez|je tire|on tire|tir|feu|flèche|une flèche|je veux tirer|je vais tirer) ${TO} {caveOne}`,
    '(tire|tirer|je tire) [sur la|sur le|vers la|vers le|dans le|par la|à travers la|dans le tunnel|dans la salle|grotte] {caveOne}',
    `${SEND} (une|la|ma) flèche (en|dans la|dans la grotte|vers la|sur la|par la) {caveOne}`,
    `(tue le wumpus|tue-le|abats-le|tire sur le wumpus|tire-lui dessus|attaque le wumpus|fais feu|utilise une flèche) ${IN} {caveOne}`,
    '(feu sur la|non tire en|oui tire en|ne bouge pas tire en) {caveOne}',
    'vise la {caveOne} et (tire|feu|lâche)',
    '(la|en) {caveOne} (tire|feu|tire dedans)',

    // A path.
    `(tire|tire en|tire dans la|tire par la|tirer en|je tire en|tire à travers|tire dans les grottes|tire à travers les grottes|flèche en|lance une flèche en|envoie une flèche par la|fais passer la flèche par|par la|à travers) ${PATH}`,
    'tire en {caveOne} (puis en|et ensuite en|et après en|vers la) {caveTwo} [puis en {caveThree}]',
    "tire d'abord en {caveOne} puis en {caveTwo} [puis en {caveThree}]",
    '(le trajet de la flèche est|la trajectoire est|la flèche passe par) {caveOne} {caveTwo} [{caveThree}]',
    'vise {caveOne} {caveTwo} [{caveThree}] et tire',

    // The target first, then the way there.
    '(tire|je tire|flèche) (en|dans la) {caveTwo} (en passant par|en passant par la|par la|via la|à travers la) {caveOne}',
    '(tire|je tire|flèche) (en|dans la) {caveThree} (en passant par|en passant par la|par la|via) {caveOne} (et|et la|puis) {caveTwo}',
    'tire en {caveFour} en passant par {caveOne} {caveTwo} et {caveThree}',

    // Corrections.
    `(tire|je tire) en {discarded} ${CORRECTION} [en|tire en] {caveOne}`,
    'tire en {caveOne} (pas en|et pas en|au lieu de la) {discarded}',
    'tire en {caveOne} {discarded} (non|pardon) {caveTwo}',
    'tire en {caveOne} {caveTwo} {discarded} (non|pardon) {caveThree}',
    '(pas en|ne tire pas en) {discarded} tire en {caveOne}',

    // With a reason.
    `${SURE} (en|dans la) {caveOne} [alors] (tire|je tire|feu|tue-le|tire-lui dessus)`,
    `${SURE} en {discarded} [alors] tire en {caveOne}`,
    'tire il est en {caveOne}',
    "(tire|je tire) en {caveOne} (il est là|il y est|je suis sûr qu'il est là|et tue-le)",
    "(tire|je tire) (une flèche qui passe par|en passant par|avec mon arc en|à l'arc en) {caveOne} [puis {caveTwo}]",
    '(je tente un tir sur|je lâche ma flèche dans) la {caveOne}',
    '(tirons dans|je décoche vers|shoote) la {caveOne} alors',
  ],

  ShootHimIntent: [
    '(tire-lui dessus|tirez-lui dessus|tire dessus|tire sur lui|je lui tire dessus|lui tirer dessus|je le tue|je veux le tuer)',
    '(tue|tuez|abats|abattez|touche|touchez|atteins|descends|élimine|déloge|délogez|chasse)-le',
    "(l'abattre|je l'abats|le tuer|le toucher|l'atteindre)",
    '(tire sur|tirer sur|je tire sur|tue|tuer|tuez|abats|abattre|abattez|touche|vise|chasse|chasser|je veux chasser) le wumpus',
    '(tire sur|tue|abats) (le vieux wumpus|le neveu|la bête)',
  ],

  ShootBothIntent: [
    '(tire|tirer|je tire|une flèche|lance une flèche) (dans|à travers|sur|par) les deux [grottes]',
    '(vise|traverse|traverser|touche|tire) (les deux|toutes les deux)',
    '(les deux à la fois|à travers les deux|une seule flèche pour les deux|tire à travers toutes)',
  ],

  AimIntent: [
    '(vise|viser|je vise|je veux viser|en joue|mets en joue)',
    '(vise|viser|je vise|on vise|cible|pointe vers|pointe ton arc sur|ma cible est) [la|le|en|la grotte] {caveOne}',
    `(vise|vise la|vise par la|je vise|vise à travers|vise les grottes) ${PATH}`,
    'vise la {caveOne} (puis la|et ensuite la|et la) {caveTwo}',
    'vise la {caveTwo} en passant par la {caveOne}',
    '(ajoute|rajoute|vise aussi) la {caveOne} [au trajet|au tir]',
    'vise la {discarded} (non|pardon) la {caveOne}',
    'vise la {caveOne} (mais ne tire pas|sans tirer) [encore|tout de suite]',
    "pointe l'arc vers la {caveOne}",
  ],

  DoneIntent: [
    "(c'est tout|ce sera tout|ça sera tout|voilà c'est tout|non c'est tout|et c'est tout|terminé|fini|c'est fini|j'ai fini|j'ai terminé|ça y est|rien d'autre|pas d'autre|pas d'autre grotte|pas plus loin|pas plus|juste celle-là|seulement celle-là|c'est la dernière|c'est le trajet|fin du trajet|trajet terminé|le trajet est complet|elle s'arrête là|la flèche s'arrête là|j'ai fini de viser|c'est bon comme ça|ça suffit comme ça|ça ira comme ça|c'est tout tire)",
  ],

  CountIntent: [
    '[juste|seulement|à|à travers|sur] {count} (grotte|grottes)',
    '{count} (seule|seule grotte|grottes de distance|grotte de distance|de distance)',
  ],

  NumberIntent: [
    '[la|le|grotte|la grotte|numéro|le numéro|la numéro|grotte numéro|salle|la salle|tunnel|le tunnel|porte] {caveOne}',
    "{caveOne} (seulement|s'il te plaît|s'il vous plaît)",
    "(juste|puis|ensuite|et|plutôt|je dis|je choisis|on choisit|je préfère|je veux|je voudrais|c'est|ce sera|la suivante c'est|la première c'est|la deuxième c'est|et enfin|je vote pour|disons|non plutôt) [la] {caveOne}",
    '(distance|une distance de) {caveOne}',
    "la {caveOne} (s'il te plaît|alors|me va|me plaît|me tente)",

    // A path.
    `[la|grottes|les grottes|d'abord] ${PATH}`,
    'la {caveOne} (puis la|et la) {caveTwo} [puis la {caveThree}]',

    // Corrections.
    `{discarded} ${CORRECTION} {caveOne}`,
    'la {discarded} (non|pardon|non plutôt) la {caveOne}',
    '{caveOne} pas {discarded}',
    'pas la {discarded} [mais] la {caveOne}',
    '{caveOne} {discarded} (pardon|non) {caveTwo}',
  ],
};
