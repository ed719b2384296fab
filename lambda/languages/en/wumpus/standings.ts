import type { StandingsMessages } from '../../../dialog/wumpus/messages';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { count } from '../words';
import { howItEnded } from './result';

const NO_CROWD = {
  none: "There's no crowd to compare with here",
  few: 'Too few have finished to compare with yet',
  unread: "I can't get everyone's results just now",
};

function againstPar(overPar: number): string {
  if (overPar === 0) return 'level with par';
  return `${count(Math.abs(overPar), 'move')} ${overPar > 0 ? 'over' : 'under'} par`;
}

export const standings: Catalogue<StandingsMessages> = {
  crowd: ({ finished, unaided, helped, beaten }): Wording =>
    `At least ${finished} hunters have finished: ${unaided} percent won${helped > 0 ? ` on their own, and ${helped} percent with help` : ''}${beaten ? `, and you beat ${beaten} percent` : ''}${beaten === 0 ? ', and nobody did worse than you' : ''}.`,
  noCrowd: (why, overPar): Wording =>
    `${NO_CROWD[why]}${overPar === null ? '' : `, but you were ${againstPar(overPar)}`}.`,
  atHome: (results): Wording =>
    results.length === 0
      ? "Nobody at home has finished today's cave."
      : `In the daily cave at home: ${results.map((each) => `${names.hunters[each.hunter]}, ${howItEnded(each)}`).join('; then ')}.`,
  noResult: (): Wording => "I have no result for you in today's cave.",
  yesterday: (): Wording => "Here's yesterday's.",
  noStreak: (): Wording => 'You have no daily streak just now.',
  stillToPlay: (): Wording => "Today's cave is still to play.",
};
