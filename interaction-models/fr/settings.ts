/** The player's own settings, which every game follows. */

const SOUNDS = '(les sons|le son|les bruitages|les effets sonores|les bruits)';

export const SETTINGS = {
  SettingsIntent: [
    "[mes|les|ouvre les|montre les|quels sont mes|quels sont les|c'est quoi mes|change les|modifier les] (réglages|paramètres)",
    "(mes préférences|configuration|qu'est-ce que je peux changer|qu'est-ce que je peux régler|je suis dans quel mode|avec quelles règles je joue|difficulté|quelle est la difficulté|change la difficulté|est-ce que les sons sont activés)",
    "c'est quoi mes options en ce moment",
  ],

  SoundsOnIntent: [
    `(active|activer|réactive|mets|remets|remettre|allume|rallume|je veux|rends-moi|avec) ${SOUNDS}`,
    '(sons activés|son activé|avec son|avec bruitages)',
  ],

  SoundsOffIntent: [
    `(coupe|couper|désactive|désactiver|enlève|retire|éteins|arrête|ferme|supprime|sans|je n'aime pas) ${SOUNDS}`,
    '(sans|pas de|je ne veux plus de|je ne veux pas de|assez de) (son|sons|bruitages|bruits)',
    "(sons désactivés|son coupé|mode silencieux|juste la voix|pas d'effets sonores|les bruitages m'énervent|les bruits font peur au petit)",
  ],

  BriefIntent: [
    '(sois|sois plus|soyez|plus|mode|fais|fais plus|version) (bref|brève|court|courte|concis|concise)',
    '(descriptions|réponses|phrases) [plus] (courtes|brèves)',
    "(parle moins|tu parles trop|moins de détails|moins de blabla|moins de texte|moins de mots|pas de blabla|arrête le blabla|abrège|raccourcis|va à l'essentiel|juste l'essentiel|droit au but|va droit au but|juste les numéros|c'est trop long|saute les descriptions|arrête de tout expliquer|sois moins bavarde|active le mode bref)",
  ],

  DetailIntent: [
    "(plus de détails|davantage de détails|donne-moi plus de détails|dis-m'en plus|dis-moi en plus|raconte-moi plus|en détail|avec tous les détails|détaille|détaille plus|décris plus|parle plus|version longue|c'est trop court|désactive le mode bref|mode détaillé|mode bavard|sois plus bavarde|remets les descriptions)",
    '[remets les] (descriptions|réponses) (complètes|longues|plus longues|détaillées)',
    'je préfère quand tu décris tout',
  ],

  FasterIntent: [
    '[parle|parlez|parler|lis|va|un peu|parle un peu] plus (vite|rapidement)',
    "(accélère|plus rapide|dépêche-toi|augmente la vitesse|trop lent|c'est trop lent|tu parles trop lentement|tu es trop lente|moins lentement)",
    'tu peux accélérer un peu le débit',
  ],

  SlowerIntent: [
    '[parle|parlez|parler|lis|va|un peu|parle un peu] (plus lentement|moins vite|plus doucement)',
    "(ralentis|plus lent|parle lentement|doucement|pas si vite|baisse la vitesse|trop vite|trop rapide|c'est trop rapide|tu parles trop vite|tu vas trop vite|ça va trop vite|je n'arrive pas à suivre)",
  ],

  NormalSpeedIntent: [
    "[parle à|reviens à la|remets la|reprends ta|à] vitesse (normale|habituelle|d'origine|par défaut)",
    '(parle normalement|parle comme avant|voix normale|débit normal|rythme normal|réinitialise la vitesse)',
    'reprends ton rythme habituel',
  ],

  HarderIntent: [
    '[rends le jeu|rends-le|rends ça|mets|un peu|je veux|quelque chose de|une partie|fais] plus (difficile|dur|compliqué|corsé)',
    '(mode difficile|mode expert|niveau difficile|mets en difficile|augmente la difficulté|monte la difficulté|plus de difficulté|plus de défi|je veux un défi|corse un peu le jeu)',
    "[c'est|ce jeu est] trop (facile|simple)",
  ],

  EasierIntent: [
    '[rends le jeu|rends-le|rends ça|mets|un peu|je veux|quelque chose de|une partie|fais] (plus facile|plus simple|moins dur|moins difficile)',
    '(mode facile|mode débutant|mode enfant|niveau facile|mets en facile|baisse la difficulté|diminue la difficulté|réduis la difficulté|simplifie le jeu)',
    "[c'est|ce jeu est] trop (difficile|dur|compliqué)",
  ],

  ClassicRulesIntent: [
    "[les|utilise les|mets les|active les|joue avec les|jouer avec les|passe aux|reviens aux] règles (classiques|originales|d'origine|de mille neuf cent soixante-treize)",
    '[mets le|active le|passe en|jouer en] mode (classique|original|rétro)',
    "(comme l'original|la version originale|la version d'origine|à l'ancienne|départ au hasard|départ aléatoire|commencer n'importe où|désactive le départ tranquille)",
    'je veux jouer avec les anciennes règles',
  ],

  QuietStartIntent: [
    '[un|active le|mets le|remets le|je veux un|avec un] (départ|début) (tranquille|calme|sûr|sans danger)',
    '[utilise les|remets les|reviens aux|passe aux] règles (modernes|normales)',
    '(désactive|enlève|arrête) (les règles classiques|le mode classique)',
    "(départs tranquilles|commencer dans une grotte sûre|commencer dans une grotte calme|commencer loin du danger|commencer en sécurité|je ne veux pas commencer à côté d'un gouffre)",
  ],
};
