import type { SavingMessages } from '../../dialog/saving-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';

export const saving: Catalogue<SavingMessages> = {
  eraseFailed: (): Wording =>
    "Je n'ai pas accès à vos données : elles ne sont peut-être pas effacées. Réessayez plus tard.",

  apology: (): Wording => "Pardon, j'ai eu un problème. Votre partie n'a pas changé.",
  lostTrack: (): Wording => "Pardon, j'ai perdu le fil de la partie en cours.",
  notSaving: (): Wording =>
    'Je ne peux pas sauvegarder pour le moment, mais vous pouvez continuer.',
  cannotLoad: (): Wording =>
    "Je n'ai pas accès à vos parties pour le moment : celle-ci ne sera pas sauvegardée.",
  savedByNewer: (): Wording =>
    "Votre sauvegarde vient d'une version plus récente. Je n'y touche pas, et cette partie ne sera pas sauvegardée.",
  saveDamaged: (): Wording => "Votre sauvegarde était abîmée : je l'ai mise de côté.",
  saveRepaired: (): Wording => "Votre sauvegarde était abîmée : j'ai gardé ce que j'ai pu.",
  leavingUnsaved: (): Wording =>
    "Je ne peux pas sauvegarder pour le moment : vos derniers coups risquent d'être perdus.",
  tooManyWaiting: (): Wording =>
    "Je ne peux toujours pas sauvegarder, ni garder d'autres résultats en attente.",
  backToSaved: (): Wording => "J'ai retrouvé votre partie sauvegardée : j'y reviens.",
  otherSavedGameKept: (): Wording =>
    "J'ai retrouvé vos parties sauvegardées. Elles remplacent les autres parties commencées entre-temps.",
  behind: (): Wording =>
    'Votre partie a avancé, peut-être sur un autre appareil. Je reprends la plus récente.',
  erasedElsewhere: (): Wording =>
    'Vos données ont été effacées, peut-être depuis un autre appareil.',
};
