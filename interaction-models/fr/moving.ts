/** Walking between numbered caves. */

import { CORRECTION, TO } from './parts';

export const MOVING = {
  MoveIntent: [
    // No cave yet.
    '(aller|bouge|bouger|je bouge|me déplacer|se déplacer|je me déplace|déplace-moi|déplacement|change de grotte|changer de grotte|va ailleurs|va dans une autre grotte)',

    // One cave. With no verb these may answer "Où allez-vous ?", so they must not cost an arrow.
    'dans la grotte {cave}',
    '(en|à la|au|dans la|vers la|vers le|par la|par le tunnel|direction la|retour en|en route pour la|cap sur la|en avant vers la) {cave}',
    `(va|aller|je vais|on va|allons|allez|avance|entre|déplace-toi|déplace-moi|je me déplace|emmène-moi|je veux aller|retourne|reviens) ${TO} {cave}`,
    "(va|je vais|on va|aller|passe|je passe) (vers la|vers le|par la|par le|par le tunnel|jusqu'à la|à la salle|au numéro|grotte|voir la|voir en|flairer en) {cave}",
    "(marche|cours|file|fonce|continue|descends|monte|saute|recule|fuis|rentre|bouge|rends-toi|amène-moi|ramène-moi|conduis-moi|mets-moi|envoie-moi|on s'en va|je m'en vais|va-t'en|on retourne|je retourne|fais demi-tour|c'est parti) (en|dans la) {cave}",
    "(explore|explorer|visite|essaie|j'essaie|on essaie|essayons|tente|je tente|on tente|rejoins|prends|je prends|on prend|va pour|c'est parti pour|je tente ma chance avec|je risque|allons voir|jette un œil dans) la [grotte] {cave}",
    '(prends|je prends|emprunte|suis) le (tunnel|chemin|passage) [vers la|de la|qui mène à la|qui va en] {cave}',
    '(je me tire|on se tire|tire-toi|je me casse|je me sauve) (en|dans la|vers la) {cave}',
    'retourne flairer (en|dans la) {cave}',
    '(va|aller|déplacement) {cave}',
    "(la|en) {cave} (on y va|allons-y|j'y vais|vas-y|c'est parti|emmène-moi)",
    '(non|oui) va en {cave}',

    // Corrections.
    `(va|je vais|on va) en {discarded} ${CORRECTION} [en|la|va en] {cave}`,
    `en {discarded} ${CORRECTION} en {cave}`,
    '[va|je vais] en {cave} (pas en|et pas en|au lieu de la) {discarded}',
    '(pas en|pas la|ne va pas en) {discarded} (va en|mais en|plutôt en) {cave}',
    '(va|passe) de la {discarded} à la {cave}',

    // With a reason.
    "la {cave} (est sûre|a l'air sûre|est libre) (on y va|vas-y|j'y vais|allons-y)",
    "la {discarded} (est sûre|a l'air sûre) [alors] (va|on va) en {cave}",
    "(va|je vais|on va) en {cave} (pour voir|c'est sûr|on verra bien)",
    "(je choisis d'aller|je tente ma chance|on tente le coup|je me lance|on continue|je continue|prochain arrêt|direction) en {cave}",
    '(direction|direction la grotte|va pour le|prends le|je prends le|essaie le|on essaie le) {cave}',
    "(je pars sur|tant pis j'entre dans|va dans) la numéro {cave}",
    "je m'en vais dans la {cave} là",
    'emprunte la galerie {cave}',
    "on n'a qu'à aller en {cave}",
    "j'entre tout doucement dans la caverne {cave}",
  ],

  BackIntent: [
    '(demi-tour|fais demi-tour|je fais demi-tour|on fait demi-tour|faire demi-tour|recule|reculer|je recule|on recule|retour|reviens|revenir|retourne|en arrière|arrière|derrière|marche arrière|fais marche arrière|machine arrière|rebrousse chemin|rebrousser chemin|on rebrousse chemin|revire de bord|vire de bord|un pas en arrière|approche par un autre côté)',
    '(va|retour|retourne|retourner|reviens|revenir|je reviens|on revient|repars|ramène-moi|fais un pas) en arrière',
    "[retourne à|retourne dans|reviens à|reviens dans|retour à|va dans|ramène-moi à] la (grotte précédente|grotte d'avant|salle précédente|précédente)",
    "(retourne|reviens|retourner|revenir|ramène-moi|repars|va) (d'où je viens|d'où on vient|où j'étais|là où j'étais|là où j'étais avant|où on était|là où on était|sur mes pas|sur tes pas|sur nos pas|à la dernière grotte|par où je suis venu|par où on est venus)",
    "(recule|reviens) (d'une case|d'une grotte|d'un pas|un peu)",
  ],

  PickOneIntent: [
    '[va dans|on va dans|dans|par|prends|je prends|je choisis|je veux|essaie] la {position} [option|grotte|issue]',
    '[par|prends|je prends|je choisis] le {position} [tunnel|chemin|choix]',
    '[va dans|dans|prends|je prends] (celle du|celui du|la grotte du|le tunnel du) {position}',
    '(la|le) {position} (que tu as dit|que tu as dite|de la liste|des trois)',
    "[va dans|dans|prends|essaie] (celle|la grotte|une grotte) (que je n'ai|que j'ai|qu'on n'a|où je ne suis|où on n'est) {position}",
  ],

  GoToIntent: [
    "(va|aller|je vais|on va|emmène-moi|amène-moi|ramène-moi|conduis-moi|guide-moi|retourne|retourner|reviens|revenir|retour|je veux retourner) (au|à la|à|vers le|vers la|dans la|jusqu'au) {place}",
    '(au|à la|direction le|direction la|rejoins le|rejoins la) {place}',
    "(retourne|ramène-moi|va|reviens) (là où|où|là où il y avait|là où il y avait le|là où j'ai senti|là où j'ai senti le) {place}",
  ],
};
