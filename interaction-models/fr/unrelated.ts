/** Requests that aren't for the game. Without them, each would go to the intent that it is least unlike. */

export const UNRELATED = {
  'AMAZON.FallbackIntent': [
    '(joue|mets|lance) (de la musique|ma playlist|la radio|un podcast|mon livre audio|la chanson suivante|du jazz dans la cuisine)',
    "(démarre|arrête|relance) (l'aspirateur|la cafetière|le minuteur|la musique du salon|la télé)",
    '(allume|éteins) (la lumière|les lumières du salon|la lampe de la chambre|le ventilateur|la prise|toutes les lampes)',
    '(ouvre|ferme|monte|baisse) (les volets|les rideaux du bureau|la porte du garage|le chauffage|la luminosité)',
    '(règle|mets|programme|change) (un réveil à sept heures|un minuteur de dix minutes|le thermostat à vingt degrés|la lampe en rouge|le volume à cinquante pour cent)',
    '(rappelle-moi mon rendez-vous|réveille-moi demain matin|ajoute du lait à la liste de courses|enlève le pain de la liste|supprime le réveil|annule le minuteur|ajoute cinq minutes au minuteur)',
    "(envoie un message à ma sœur|lis mes nouveaux courriels|appelle mon père|commande une pizza|réserve un taxi pour la gare|trouve un restaurant près d'ici)",
    '(donne-moi|je voudrais|dis-moi|montre-moi) (une recette|les actualités|la météo de demain|mon agenda)',
    '(quelle est la capitale du Canada|quelle est la température dehors|qui a gagné le match hier|quand part le train|où est le magasin le plus proche|combien de lampes sont allumées|combien de temps reste-t-il au minuteur|quelles fenêtres sont ouvertes|combien fait-il dans la salle de bain)',
    "(est-ce qu'il va pleuvoir|est-ce que la porte est verrouillée|les lumières sont-elles éteintes|y a-t-il quelqu'un à la maison|ai-je de nouveaux messages|peux-tu tamiser la lumière|active la scène du soir|renvoie l'aspirateur à sa base|morceau suivant|piste précédente)",

    // Said to someone else in the room.
    '(maman|papa|chéri|les enfants|ma puce) (le dîner est prêt|où sont mes clés|pose ça|au lit|laisse ton frère tranquille)',
    "(arrête d'embêter ta sœur|va dans ta chambre|va te laver les mains|ramasse tes jouets|oui mon grand j'arrive|non pas toi|deux cafés s'il te plaît|chut je suis en train de jouer|qui a laissé la porte ouverte|demain on va chez le dentiste|ma tante habite dans le nord)",
    'à toi de jouer',
    'je regarde après',
    'qui a laissé le frigo ouvert',
    'ferme la fenêtre',
    'sors le chien',
  ],
};
