import { phrases } from '../phrases';

/** Alexa understands her built-in intents with no samples. These phrases stand in for that. */
export const BUILT_INS = {
  'AMAZON.YesIntent':
    phrases(`oui, ouais, oui oui [oui], ouais ouais, bien sûr, absolument, tout à fait, certainement,
    affirmatif, confirme, (ben|bah|mais|oh) (oui|ouais), bien sûr que oui, ouais (c'est ça|carrément)`),
  'AMAZON.NoIntent':
    phrases(`non, nan, non non [non], non merci, négatif, pas du tout, (ben|bah|mais) non,
    (absolument|certainement|sûrement|surtout) pas, bien sûr que non,
    [non] pas (maintenant|vraiment|aujourd'hui|ce soir|pour l'instant|pour le moment)`),
  'AMAZON.StopIntent':
    phrases(`stop, arrête, arrêter, arrêtez, arrête-toi, quitte, quitter, ferme, au revoir, bye, bye bye, ciao,
    adieu, bonne nuit, tais-toi, éteins-toi, à (plus|plus tard|demain|bientôt|la prochaine),
    (arrête|arrêter|quitte|quitter|ferme|fermer|éteins) (le jeu|la skill|l'application|la partie)`),
  'AMAZON.CancelIntent': phrases(`annule, annuler, annulez, annule ça, annulation`),
  'AMAZON.HelpIntent':
    phrases(`aide, aide-moi, aidez-moi, à l'aide, de l'aide, au secours, j'ai besoin d'aide,
    commandes, options, qu'est-ce que tu sais faire`),
  'AMAZON.RepeatIntent': phrases(`répète [ça], répéter, répétez, redis, quoi, hein, comment, pardon,
    qu'est-ce que tu (as dit|dis)`),
  'AMAZON.PauseIntent': phrases(`pause`),
  'AMAZON.ResumeIntent': phrases(`reprends, reprendre, reprends le jeu`),
  'AMAZON.StartOverIntent': phrases(
    `(recommence|recommencer|redémarre|redémarrer) [le jeu|la partie], on recommence`,
  ),
  'AMAZON.NavigateHomeIntent': phrases(`[retour à l'|va à l']accueil, écran d'accueil`),
  // Everyday requests, which are meant for Alexa herself.
  'AMAZON.FallbackIntent':
    phrases(`quelle heure (est-il|il est), on est quel jour, quel temps fait-il,
    (quelle est|donne-moi) la météo, quel âge as-tu, comment tu t'appelles, raconte [moi] une (blague|histoire),
    qu'est-ce qu'on mange, (mets|joue) (de la musique|une chanson|la radio), va (dans ta chambre|te coucher),
    mets (un minuteur|une minuterie|un réveil|une alarme), où sont mes clés, où est mon téléphone, est-ce qu'il va pleuvoir,
    (allume|éteins|ferme) la (lumière|télé), (monte|baisse) le (son|volume|chauffage), rappelle-moi d'appeler,
    ajoute du lait à ma liste de courses, qui a gagné le match, appelle maman, lis mes messages`),
};
