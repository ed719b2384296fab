import type { StandingsMessages } from '../../../dialog/wumpus/messages';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { count, countFeminine } from '../words';
import { howItEnded } from './result';

const NO_CROWD = {
  none: "Ici, je n'ai pas les résultats des autres joueurs",
  few: 'Il y a encore trop peu de résultats pour comparer',
  unread: "Je n'arrive pas à obtenir les résultats des autres",
};

function againstPar(overPar: number): string {
  if (overPar === 0) return "vous avez tout juste tenu l'objectif";
  return `vous avez joué ${count(Math.abs(overPar), 'coup')} de ${overPar > 0 ? 'plus' : 'moins'} que l'objectif`;
}

export const standings: Catalogue<StandingsMessages> = {
  crowd: ({ finished, unaided, helped, beaten }): Wording =>
    `Au moins ${countFeminine(finished, 'personne')} ont terminé : ${unaided} pour cent de victoires${helped > 0 ? ` sans aide, et ${helped} pour cent avec` : ''}${beaten ? `, et vous faites mieux que ${beaten} pour cent des joueurs` : ''}${beaten === 0 ? ", et personne n'a fait moins bien que vous" : ''}.`,
  noCrowd: (why, overPar): Wording =>
    `${NO_CROWD[why]}${overPar === null ? '' : `, mais ${againstPar(overPar)}`}.`,
  atHome: (results): Wording =>
    results.length === 0
      ? "Chez vous, personne n'a terminé la grotte du jour."
      : `La grotte du jour chez vous : ${results.map((each) => `${names.hunters[each.hunter]}, ${howItEnded(each)}`).join(' ; puis ')}.`,
  noResult: (): Wording => "Je n'ai pas de résultat pour vous à la grotte du jour.",
  yesterday: (): Wording => "Voici celui d'hier.",
  noStreak: (): Wording => "Vous n'avez pas de série quotidienne en ce moment.",
  stillToPlay: (): Wording => 'La grotte du jour vous attend encore.',
};
