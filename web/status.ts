import type { Line } from '../lambda/dialog/lines';
import { questionOf } from '../lambda/dialog/active-game';
import { BLANK_STATE, BLANK_TALK } from '../lambda/dialog/state';
import { aimWarnings, viewOf } from '../lambda/dialog/view';
import { dayAt } from '../lambda/dialog/wumpus/daily';
import { resultLine } from '../lambda/dialog/wumpus/standings';
import { plainText } from '../lambda/languages/catalogue';
import type { Language } from '../lambda/languages/language';
import { parseSession } from '../lambda/storage/session';
import type { Exchange } from '../simulator/device';
import type { Status } from './protocol';

/** Reads a reply's session attributes with the skill's own functions, and leaves the secrets out. */
export function statusOf(
  { request, response: envelope }: Exchange,
  { messages }: Language,
): Status {
  const session = parseSession(envelope.sessionAttributes);
  const { state, talk } =
    typeof session === 'object' ? session : { state: BLANK_STATE, talk: BLANK_TALK };
  const worded = (line: Line): string => plainText(line, messages);
  const { ask, isYesOrNo = false } = questionOf(state, talk.offer);
  const { lastDaily } = state.record;
  const today = dayAt(Date.parse(request.request.timestamp), state.player.zone);
  // A cave that was begun before midnight has its result on show until it is left.
  const isDue = lastDaily && [today, state.wumpus?.daily].includes(lastDaily.day);
  const isOpen = envelope.response.shouldEndSession === false;
  return {
    question: isOpen ? { text: worded(ask), isYesOrNo } : null,
    view: viewOf(state, talk.notebook),
    offer: talk.offer,
    warning: aimWarnings(state).map(worded).join(' '),
    refused: talk.slips > 0,
    notebook: talk.notebook,
    canTakeBack: isOpen && talk.undo !== null,
    hunter: state.hunter,
    player: state.player,
    result: isDue ? worded(resultLine(lastDaily)) : null,
  };
}
