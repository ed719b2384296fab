import type { StandingsMessages } from '../../../dialog/wumpus/messages';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { count, NOUNS } from '../words';
import { howItEnded } from './result';

const NO_CROWD = {
  none: 'Aquí no hay resultados de fuera con los que comparar',
  few: 'Todavía hay muy pocos resultados para comparar',
  unread: 'Ahora no puedo consultar los resultados de los demás',
};

function againstPar(overPar: number): string {
  if (overPar === 0) return 'igualaste el objetivo';
  return `usaste ${count(Math.abs(overPar), NOUNS.turn)} ${overPar > 0 ? 'más' : 'menos'} que el objetivo`;
}

export const standings: Catalogue<StandingsMessages> = {
  crowd: ({ finished, unaided, helped, beaten }): Wording =>
    `Las personas que terminaron son al menos ${finished}: ganó el ${unaided} por ciento${helped > 0 ? ` sin ayuda y el ${helped} por ciento con ella` : ''}${beaten ? `, y tú superaste al ${beaten} por ciento` : ''}${beaten === 0 ? ', y a nadie le fue peor que a ti' : ''}.`,
  noCrowd: (why, overPar): Wording =>
    `${NO_CROWD[why]}${overPar === null ? '' : `, pero ${againstPar(overPar)}`}.`,
  atHome: (results): Wording =>
    results.length === 0
      ? 'En casa nadie ha terminado la cueva del día.'
      : `La cueva del día en casa: ${results.map((each) => `${names.hunters[each.hunter]}, ${howItEnded(each)}`).join('; luego ')}.`,
  noResult: (): Wording => 'No tengo ningún resultado tuyo en la cueva del día.',
  yesterday: (): Wording => 'Este es el de ayer.',
  noStreak: (): Wording => 'Ahora no tienes racha diaria.',
  stillToPlay: (): Wording => 'Aún te falta la cueva de hoy.',
};
