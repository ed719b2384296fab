import type { HouseholdMessages } from '../../dialog/household-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { names } from './names';
import { and, countFeminine } from './words';

const { hunters } = names;

export const household: Catalogue<HouseholdMessages> = {
  playingAs: (hunter): Wording => `Vous incarnez ${hunters[hunter]}.`,
  hunterChosen: (hunter, isNew): Wording =>
    isNew
      ? `Bienvenue, ${hunters[hunter]}. Vous avez vos propres parties, et votre palmarès.`
      : `Bonjour, ${hunters[hunter]}.`,
  aboutHunters: (): Wording =>
    'Quatre chasseurs peuvent garder ici leurs propres parties, et le premier est Renard. Pour vous affronter, dites « on joue ensemble ».',
  noNames: (): Wording =>
    'Je ne retiens pas les noms. Choisissez plutôt un chasseur, et vous aurez vos propres parties.',
  askWho: (): Wording => 'Êtes-vous Renard, Hibou, Blaireau, ou Lièvre ?',
  exampleHunter: (): Wording => 'Dites par exemple « je suis Hibou ».',
  cannotSwitch: (): Wording =>
    "Impossible de mettre ces parties à l'abri pour le moment : je ne peux donc pas changer de chasseur.",

  standings: (rows): Wording =>
    rows.length === 0
      ? "Personne n'a encore gagné d'étoile, ni de tournoi."
      : rows.map(({ hunter, stars, contests }) => {
          const held = [
            ...(stars > 0 ? [countFeminine(stars, 'étoile')] : []),
            ...(contests > 0 ? [`${countFeminine(contests, 'victoire')} en tournoi`] : []),
          ];
          return `${hunters[hunter]} a ${and(held)}.`;
        }),

  erasesEveryHunter: (): Wording =>
    'Cela vaut pour tous les chasseurs. Pour le vôtre seulement, dites « remets-moi à zéro ».',
  askAfresh: (hunter): Wording =>
    `Effacer les parties, le palmarès et les réglages de ${hunters[hunter]}, sans toucher aux autres ?`,
  onlyYourOwn: (named): Wording =>
    `C'est à ${hunters[named]} de le demander. Dites d'abord « je suis ${hunters[named]} ».`,
  startedAfresh: (hunter): Wording => `${hunters[hunter]} repart de zéro.`,

  askHowMany: (): Wording => 'Vous jouez à combien : deux, trois, ou quatre ?',
  examplePlayers: (): Wording => 'Dites un nombre, comme « 3 », ou dites « annule ».',
  twoToFour: (): Wording =>
    'Un tournoi se joue de deux à quatre. Au-delà, faites des équipes. En solo, dites « retour à la chasse ».',
};
