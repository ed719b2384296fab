import type { TypingWords } from '../../typing';
import { phrases } from '../phrases';

export const TYPING: TypingWords = {
  answers: { o: 'oui', n: 'non' },
  directions: { n: 'nord', e: 'est', s: 'sud', o: 'ouest' },
  commands: {
    l: 'regarde',
    i: 'inventaire',
    q: 'quitter',
    '?': 'aide',
    d: 'demi-tour',
    r: 'ramasse',
    z: 'attends',
    u: 'rembobine',
  },
  verbs: { v: 'aller', t: 'tire' },
  completions: {
    anywhere:
      phrases(`regarde, inventaire, conseil, aide, règles, carte, répète, attends, demi-tour, tire,
      oui, non, annule, rembobine, quitter, nouvelle partie, réessayer, montre la solution, mes notes,
      mon palmarès, grotte du jour, expédition, tournoi, change de joueur, qui gagne,
      entre dans le labyrinthe, retour à la chasse,
      réglages, (active|coupe) les (sons|confirmations), sois bref, davantage de détails, plus (difficile|facile),
      efface mes données`),
    caves: phrases(`va en, explore, vise la, c'est tout, flèches, où mène la, rappelle-moi la,
      liste des réseaux, règles classiques, départ tranquille`),
    compass:
      phrases(`nord, est, sud, ouest, tire (au nord|à l'est|au sud|à l'ouest), explore, tout droit,
      suis le tunnel, ramasse, ramasse tout en passant, attaque, fuis, encore, retourne au départ,
      emmène-moi, nouveau donjon, (petit|moyen|grand) donjon, réglages du donjon`),
  },
};
