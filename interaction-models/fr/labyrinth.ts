/** Playing in the labyrinth. */

import { listsOf, TOWARD } from './parts';

const COMPASS = "(au nord|à l'est|au sud|à l'ouest)";
const STEPS = ['{stepOne}', '{stepTwo}', '{stepThree}', '{stepFour}', '{stepFive}'];
const ROUTE = listsOf(STEPS, [
  ['', ''],
  ['', 'et'],
  ['puis', 'puis'],
  ['', 'puis'],
  ['puis au', 'puis au'],
  ['puis à', 'puis à'],
]);
const FAR = '{distance} (grotte|grottes)';
const AUTOMATIC = 'ramassage automatique';

export const LABYRINTH = {
  DirectionIntent: [
    '[au|à|en|le|vers|vers le|vers la|par le|par|direction|plein|cap au|côté] {direction}',
    `(va|aller|je vais|on va|allons|avance|marche|déplace-toi|je me déplace|continue|tourne|pars|emmène-moi|je veux aller|retourne) ${TOWARD} {direction}`,
    '(va|aller|passe par le|passe par|dirige-toi vers le|essaie le|essaie|explore le|explore au|monte au|descends au|un pas au|un pas vers le|encore au|prends à|prends au|va voir au) {direction}',
    '(prends|passe par|sors par) (la sortie|le tunnel|la porte|le passage|le chemin) [du|de|au] {direction}',
    `[va] ${COMPASS} (non|pardon|non plutôt) (au|à) {direction}`,
    '(nord|sud|ouest) (non|pardon) {direction}',
    `[au|à] {direction} [à] ${FAR}`,
    `[à] ${FAR} (au|à|vers le) {direction}`,
    '[au|à] {direction} [distance] {distance}',
    '(on part vers|direction) le {direction} alors',
    'on va essayer du côté {direction}',
    'maintenant on se dirige vers le {direction}',
  ],

  RouteIntent: [
    `[au|à|va|va au|va à] ${ROUTE}`,
    '[va] (au|à) {stepOne} (et ensuite|et après|puis va|puis encore|et) (au|à) {stepTwo}',
    '[va] au {stepOne} puis à {stepTwo} puis au {stepThree}',
    '[va] à {stepOne} puis au {stepTwo} puis à {stepThree}',
    '{stepOne} {stepTwo} {stepThree} dans cet ordre',
    '{stepOne} {stepTwo} {stepThree} {stepFour} dans cet ordre',
    'le chemin fait {stepOne} {stepTwo} {stepThree}',
    'le chemin fait {stepOne} {stepTwo} {stepThree} {stepFour}',
    'la route fait {stepOne} {stepTwo} {stepThree} {stepFour} {stepFive}',
  ],

  StraightOnIntent: [
    '[va|continue|je continue|on continue|avance|marche|toujours] (tout droit|droit devant|dans la même direction)',
    '(avance|avancer|devant|en avant|continue par là|continue comme ça|même direction|va en face)',
  ],

  ExploreIntent: [
    "(explore|explorer|explorez|j'explore|on explore|explorons|exploration|continue d'explorer|continue à explorer|continue l'exploration|explore encore|explore un peu|explore pour moi|explore tout seul|explore toute seule|explore les environs|explore le reste|exploration automatique|pilote automatique|continue d'avancer|avance tout seul|promène-toi|guide-moi|pars en exploration)",
    '(va|emmène-moi) (dans un endroit|quelque part de) (sûr|nouveau)',
    '(continue|on continue|je continue|continuons|poursuis|on poursuit|essaie un nouveau tunnel|suis les tunnels calmes)',
    "(explore|avance|marche|continue) (jusqu'à trouver quelque chose|jusqu'à ce qu'il se passe quelque chose|jusqu'à ce que tu trouves quelque chose|jusqu'au prochain danger|tant que c'est sûr)",
    'pars en reconnaissance',
  ],

  ShootDirectionIntent: [
    `(tire|tirer|je tire|vise|flèche|tire une flèche|lance une flèche|envoie une flèche) ${TOWARD} {direction} [à ${FAR}]`,
    `(tire|tirer|vise) {direction} [{distance}|${FAR}]`,
    `(tire|je tire|vise) (au|à|vers le) {direction} ({distance}|${FAR}|à {distance}|à ${FAR} de distance|distance {distance}|à une distance de {distance}|sur ${FAR}|${FAR} plus loin)`,
    `(tire|je tire|tirer|lance une flèche) [à] ${FAR} (au|à|vers le|vers) {direction}`,
    'tire {distance} (au|à) {direction}',
    'vise (au|à|le) {direction} et tire',
    "(tire sur|tue) (le monstre|l'otyugh) (au|à) {direction}",
    'tire dans (le tunnel|la grotte) [du|de] {direction}',
    'tire encore (au|à) {direction}',
    `tire ${COMPASS} (non|pardon) (au|à) {direction}`,
    "(il est|le monstre est|l'otyugh est) (au|à) {direction} [alors] tire",
    '(décoche vers le|feu au) {direction} alors',
    'tir {direction} {distance} cavernes',
  ],

  StrikeAgainIntent: [
    "(encore une|une autre|une de plus|encore une flèche|une autre flèche|une deuxième flèche|un autre tir|encore un coup|un autre coup|même tir|le même tir|pareil|même chose|la même chose|au même endroit|refais le même tir|refais pareil|continue de tirer|achève-le|finis-le|achève le monstre|achève l'otyugh|donne le coup de grâce)",
    '(tire|tirer|je tire|frappe|frappe-le|tire-lui dessus) (encore|encore une fois|à nouveau|de nouveau|une deuxième fois)',
    'tire (pareil|au même endroit|une autre flèche|encore une flèche)',
    'remets-lui un coup',
    'vas-y achève-le maintenant',
    'refrappe',
  ],

  FollowIntent: [
    "(suis|suivre|suivez|je suis|on suit|longe|continue dans) (le tunnel|le couloir|le passage|le chemin|ce tunnel) [jusqu'au bout|au {direction}|à {direction}|vers le {direction}|vers {direction}]",
    "(suis-le|va au bout du tunnel|va jusqu'au bout|va jusqu'au bout du tunnel|jusqu'au bout du tunnel|voyons où mène le tunnel)",
    "(va|continue) (au|à) {direction} jusqu'au bout",
  ],

  PickUpIntent: [
    '(ramasse|ramasser|ramassez|je ramasse|on ramasse|ramasse-le|ramasse-la|ramasse-les|ramasse ça|prends|prendre|prends-le|prends-les|prends ça|je le prends|je les prends|récupère|empoche|pogne ça|mets ça dans le sac|fouille la grotte)',
    '(ramasse|ramasser|je ramasse|prends|prendre|je prends|récupère|attrape|empoche|pogne) (le|la|les) {item}',
    '(ramasse|ramasser|je ramasse|récupère|rafle) {item}',
    '(ramasse|prends) le trésor et les flèches',
    '{item} (prendre|ramasser)',
    'prends-moi {item}',
    'mets (le|les) {item} dans (mon sac|ma poche)',
    '(prends-moi|je veux bien récupérer) ce {item}',
    'ramasse-moi ça',
    'oui ramasse tout ça',
    'oui prends-le avec toi',
    'chope le {item}',
    'je vais ramasser le {item} alors',
  ],

  AutoPickUpOnIntent: [
    '(ramasse|ramasser|prends) [tout|les objets|les trésors] (en passant|au passage|automatiquement|en chemin|au fur et à mesure|sans demander|sans me demander|à chaque fois)',
    "(ramasse|prends) tout ce (que tu trouves|que je trouve|que tu vois|qu'on trouve)",
    `[active le|mets le|activer le] ${AUTOMATIC}`,
    '(ramasse toujours tout|ramasse pour moi)',
    'active le ramassage auto',
  ],

  AutoPickUpOffIntent: [
    'ne ramasse (plus|plus rien|plus les objets) [automatiquement|en passant|sans demander]',
    'ne ramasse (pas|rien) (automatiquement|sans me demander)',
    'arrête de (ramasser|tout ramasser|ramasser les objets) [automatiquement|en passant]',
    `(désactive le|coupe le|arrête le|enlève le|pas de) ${AUTOMATIC}`,
    '(ramassage manuel|je ramasserai moi-même|je ramasse moi-même|demande-moi avant de ramasser|laisse les objets par terre)',
    'ne prends rien sans demander',
  ],

  FightIntent: [
    "(attaque|attaquer|attaquez|j'attaque|on attaque|attaque-le|à l'attaque|frappe|frapper|je frappe|frappe-le|tape|tape-le|tape dessus|cogne|cogne-le|combat|combattre|je combats|bats-toi|me battre|se battre|je me bats|on se bat|je veux me battre|riposte|défends-toi|affronte-le|baston|fesse dedans|donne-lui un coup|sors l'épée|je reste et je me bats|continue le combat|ne fuis pas attaque)",
    '(attaque|attaquer|frappe|combats|affronte|tue|bats-toi contre) le (tyrannœil|monstre)',
    "attaque (encore|à nouveau|à l'épée|de toutes tes forces)",
    '(tape|frappe|cogne|saute|fonce)-lui dessus',
    "(je l'attaque|on l'attaque|je le frappe|je le combats|on se bagarre|battons-nous|donne-lui un coup d'épée|mets-lui une raclée|pas question de fuir j'attaque)",
    "je l'affronte sans hésiter",
    "qu'on se batte contre lui",
  ],

  FleeIntent: [
    `(fuis|fuir|fuyez|fuyons|je fuis|on fuit|cours|courir|sauve-toi|je me sauve|enfuis-toi|je m'enfuis|s'enfuir) [${TOWARD} {direction}|par le {direction}|{direction}]`,
    "(fuite|prends la fuite|je prends la fuite|sauve qui peut|on se sauve|on se casse|on se tire|on décampe|on sacre notre camp|échappe-toi|bats en retraite|retraite|sors-moi de là|partons d'ici|fuis le combat|fuis le monstre|fuis le tyrannœil|ne te bats pas fuis)",
    "(on se sauve|sauvons-nous|on s'enfuit|m'enfuir|me sauver|déguerpis|prends la fuite) (au|à|par le|par|vers le|vers) {direction}",
    "(sauvons-nous|on s'enfuit|m'enfuir|me sauver|barre-toi|on se barre|on dégage|déguerpis)",
  ],
};
