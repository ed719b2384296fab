/** Answers, and steering the conversation. A built-in intent's samples add to what Amazon knows. */

export const ANSWERS = {
  // Only a yes that can't be mistaken, since it also answers "erase?" and "give it up?".
  'AMAZON.YesIntent': [
    "oui (tire|feu|vas-y|fais-le|je veux|efface|efface tout|j'abandonne|c'est ça|c'est bien ça|c'est vrai|c'est exact|exactement|je suis sûr|je suis sûre|je confirme|s'il te plaît|merci|bien sûr|madame)",
    "(je confirme|je valide|j'ai dit oui|c'est oui)",
  ],

  OkayIntent: [
    "[ok|d'accord|oui] (on fait ça|faisons ça|on essaie ça)",
    "(ok|d'accord|entendu|volontiers|pourquoi pas|exact|exactement|certain|carrément|évidemment|correct|parfait|très bien|tout va bien|ok merci|très bien merci|banco|go|envoye|envoye donc|mets-en|vas-y|allez-y|on y va|fais-le|fais ça|je veux bien|ça marche|ça me va|ça roule|bonne idée|avec plaisir|je crois que oui|je pense que oui|si tu veux|s'il le faut|puisqu'il le faut|emmène-moi là-bas|je tente le coup|je prends le risque|vas-y quand même)",
    "c'est (bon|beau|correct|ça|bien ça|exact|vrai|d'accord)",
    "(oui|ouais|ok) (d'accord|on y va|je veux bien|volontiers|pourquoi pas|c'est bon|ça marche)",
    "(bon|bon ben|allez|ouais) (ok|d'accord)",
    "(ok|d'accord|allez|ouais) vas-y",
    'oui (encore|encore une|une autre|on rejoue|on recommence)',
  ],

  PlayIntent: [
    "(joue|jouer|jouons|on joue|je veux jouer|on peut jouer|commence|commencer|commençons|on commence|on peut commencer|démarre|démarrer|on démarre|c'est parti|allons-y|en route|à l'aventure|je suis prêt|je suis prête|on est prêts)",
    '(commence|commencer|commençons|démarre|démarrer|lance|lancer) (le jeu|la partie|une partie)',
    "[ok|d'accord|oui] (on joue à ça|je veux essayer ça)",
    "(oui|ok|d'accord) (allons-y|c'est parti|on joue)",
    '(on fait|je veux faire|jouer) une partie',
  ],

  'AMAZON.NoIntent': [
    "non (ne tire pas|tire pas|ne bouge pas|ne fais pas ça|n'efface rien|je ne veux pas|pas ça|pas celle-là|pas du tout|surtout pas|ça ira|c'est bon|ça va|je continue|on continue|je reste|je reste ici|pas cette fois|pas envie|madame)",
    "(je ne crois pas|je ne pense pas|je crois que non|je préfère pas|j'aime mieux pas|vaut mieux pas|j'ai dit non|pas celle-là|pas ça|pas question|hors de question|jamais de la vie|sans façon|pantoute|pas pantoute|je n'ai pas envie)",
    "je (garde|vais garder|préfère garder) (ce que j'ai|mes affaires|mon équipement|mes objets|tout)",
  ],

  DeclineIntent: [
    '(passe|passer|je passe|on passe|non je passe|je préfère passer|je passe mon tour|passe mon tour)',
    "(laisse tomber|laissez tomber|laisse faire|laisse|laisse ça|laisse-le|oublie|oublie ça|rien|non rien|aucun|aucune|aucun des deux|aucune des deux|ni l'un ni l'autre|j'ai changé d'avis|j'ai changé d'idée|je change d'avis|finalement non|en fait non|je reste|je reste ici|je reste là|reste ici|reste là|ne fais rien|ne fais pas ça|c'est pas grave|n'y va pas|je ne prends rien)",
    '[attends|non attends|stop] (ne tire pas|tire pas) [encore|tout de suite]',
    '(je ne tire pas|je ne tire plus|ne pas tirer|pas de tir|attends non|non attends|cessez le feu|arrête de viser|garde la flèche|garde ta flèche)',
    'je [ne] (veux pas|veux plus|vais pas|voulais pas) tirer',
    "(baisse|range|pose|je baisse|je range) (l'arc|ton arc|mon arc)",
    '(annule|annuler|oublie|arrête) (le tir|mon tir|la flèche|le trajet)',
    '(laisse tomber|laisse faire|oublie|tant pis pour) [la|le tir en|le tir dans la] {discarded}',
    "(ne tire pas|tire pas|je ne tire pas|au lieu de tirer|baisse l'arc|j'ai changé d'avis|j'ai changé d'idée|laisse tomber) (va|on va|je vais) (en {cave}|dans la {cave}|au {direction})",
    '(laisse|ne ramasse pas|ne prends pas) (le trésor|les gemmes|les flèches)',
    'je tire plus',
  ],

  AgainIntent: [
    '(encore|encore une fois|une fois de plus|à nouveau|de nouveau|refais-le|refais ça|rebelote)',
  ],

  ReplayIntent: [
    '[rejoue|rejouer|refais|on refait|recommence|recommence avec|réessaie|je veux|encore|rejouer avec] (les mêmes grottes|la même grotte|le même donjon|la même carte|le même labyrinthe|la même partie|le même niveau|la même)',
    '(mêmes grottes|même donjon|même carte|même partie) [encore]',
    '(réessaie|réessayer|je réessaie|on réessaie|je veux réessayer|retente|retenter|on retente|je retente ma chance|revanche|ma revanche|je veux ma revanche|un autre essai|nouvel essai|encore un essai|une autre chance|donne-moi une autre chance|une deuxième chance|essaie encore|essayer encore|laisse-moi réessayer)',
    '(rejoue|rejouer|refais|refaire|réessaie|recommence) (cette partie|cette grotte|ces grottes|ce niveau|le niveau|ce donjon|cette carte)',
  ],

  WaitIntent: [
    '(attends|attendez|attendre|attends un peu|attends voir|attends-moi|attends minute|patiente|patience|minute|minute papillon|deux secondes|deux minutes|temps mort|je reviens tout de suite|je reviens dans une minute|ne me presse pas|bouge pas je reviens|ce sera pas long)',
    '[attends|donne-moi|laisse-moi|juste|il me faut] (un instant|un moment|une seconde|une minute|une petite minute)',
    '(attends|donne-moi|laisse-moi) (deux|cinq|trente) (secondes|minutes)',
    '(laisse-moi|laissez-moi|laisse-nous|je dois|il faut que je|je vais) (réfléchir|penser|noter)',
    '[attends] (je réfléchis|on réfléchit|je note|on discute|je cherche un crayon|je dessine la carte|on sonne à la porte|le téléphone sonne|je vais aux toilettes)',
    "(laisse-moi le temps|donne-moi du temps|j'ai besoin de temps|j'ai besoin de réfléchir|je ne suis pas prêt|je ne suis pas prête|je n'ai pas encore décidé|laisse-moi y penser)",
    'je suis en train de calculer',
  ],

  'AMAZON.PauseIntent': [
    '(mets en pause|mets le jeu en pause|mets sur pause|fais une pause|on fait une pause|petite pause)',
  ],

  'AMAZON.ResumeIntent': [
    "(me revoilà|je suis de retour|je suis revenu|je suis revenue|on en était où|où en étions-nous|j'en étais où|on reprend|reprenons|continue la partie|reprends la partie|reprendre ma partie|retour au jeu|reprends où on en était|reprends là où je me suis arrêté)",
  ],

  'AMAZON.HelpIntent': [
    "qu'est-ce que je (peux dire|peux faire|dois dire|dis|suis censé faire|suis censé dire|peux faire d'autre)",
    "(que puis-je dire|que puis-je faire|je peux dire quoi|je peux faire quoi|je dois dire quoi|quelles sont mes options|quelles sont les commandes|liste des commandes|je ne sais pas quoi dire|je ne sais pas quoi faire|je ne comprends pas|je ne comprends rien|je suis perdu|je suis perdue|je suis mêlé|je suis coincé|je suis coincée|je suis bloqué|je suis bloquée|je suis pogné|je n'y arrive pas|et maintenant|comment je quitte|comment on sauvegarde|comment je réponds)",
    "je sais pas ce qu'il faut te dire",
    "j'aurais besoin d'aide",
  ],

  'AMAZON.RepeatIntent': [
    "(c'était quoi la question|quelle était la question|c'était quoi les numéros|quels numéros|tu peux répéter|vous pouvez répéter|redis-le|redis-moi ça|redis ça|répète encore|je n'écoutais pas|j'ai raté la fin|tu disais|tu as dit quoi|plaît-il)",
    "(je n'ai pas|j'ai pas|j'ai mal|je n'ai pas bien|je n'ai rien) (entendu|compris)",
    '(répète|redis) (la question|la fin|les numéros|la dernière phrase|ce que tu as dit|ce que tu viens de dire)',
    'tu peux redire la dernière phrase',
  ],

  'AMAZON.MoreIntent': [],

  'AMAZON.StartOverIntent': [
    '[une|commence une|commencer une|lance une|démarre une|je veux une|on fait une|fais une] (nouvelle partie|nouvelle chasse)',
    '[une|on fait une|je veux une|lance une|jouer une] (autre partie|autre chasse)',
    '(nouveau jeu|rejouer|rejoue|on rejoue|je veux rejouer|jouer encore|encore une partie|on refait une partie|on en refait une|on remet ça|partie suivante|nouvelles grottes|de nouvelles grottes|nouvelle carte|chasser un autre wumpus|relance une partie)',
    '(recommence|recommencer|on recommence|repartir|on repart|reprends) (à zéro|de zéro|du début|depuis le début)',
    "(j'abandonne|on abandonne|abandonner|abandonne|abandonne la partie|je déclare forfait|je jette l'éponge|je me rends|non une nouvelle partie)",
    '(on en refait une autre|on en fait une autre|une autre game|une nouvelle game|on recommence tout|recommence tout|je veux recommencer une partie)',
    'repars de zéro',
    'je voudrais relancer une partie',
    'on reprend tout depuis le début',
  ],

  'AMAZON.StopIntent': [
    "(sauvegarde et quitte|sauvegarder et quitter|j'arrête|on arrête|on arrête là|on s'arrête là|j'arrête de jouer|arrête de jouer|je veux arrêter|je veux arrêter de jouer|je veux quitter|je quitte|termine la partie|au revoir wumpus|je dois y aller|il faut que j'y aille|je dois partir|je vais me coucher|je continuerai plus tard|on continue demain|on reprendra demain|on reprendra plus tard|merci pour la partie|je ne joue plus|j'en ai assez de jouer|sors du jeu)",
    "(c'est tout|ça suffit|c'est assez|assez|assez joué|j'arrête|on arrête|j'ai fini|c'est fini|terminé|c'est bon) pour (aujourd'hui|ce soir)",
    "(je dois y aller|il faut que j'y aille|je dois partir|je te laisse) (on mange|on passe à table|le dîner est prêt|le souper est prêt|on m'appelle)",
    "(je ne veux plus|je n'ai plus envie de|on ne veut plus) jouer",
    "(j'en ai marre|je suis tanné|merci|c'était bien|ça suffit) (au revoir|stop|j'arrête|ferme le jeu|à demain)",
    "(c'est fini pour moi|j'en ai assez|je m'en vais me coucher|on va s'arrêter là|je vais m'arrêter là|je m'arrête là|on arrête de jouer|j'ai fini de jouer|on a fini de jouer)",
  ],

  'AMAZON.CancelIntent': [],

  'AMAZON.NavigateHomeIntent': [],
};
