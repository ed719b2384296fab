import { isCommon } from '../dialog/common';
import { isFarewell } from '../dialog/first-turn';
import type { Input } from '../dialog/input';
import { BLANK_TALK, isUnderWay } from '../dialog/state';
import type { GameName, State, Talk } from '../dialog/state';
import { digest } from '../games/random';
import { newLink, NOTHING_SEEN } from './link';
import type { SyncState } from './link';
import { withGames } from './merge';
import type { Delivery } from './save';
import { parseTalk, salvageSession } from './session';
import type { Decision, Linked, Notice } from './sync';

/** What to answer, and from where. */
export interface Start extends Linked {
  readonly talk: Talk;
  readonly input: Input;
  /** Whether the player has heard nothing yet of this state. */
  readonly arriving: boolean;
  readonly notices: readonly Notice[];
  /** The speech that this request was answered with, if it has been delivered before. */
  readonly given: string | null;
}

export const LAUNCH: Input = { kind: 'launch' };
const REPEAT: Input = { kind: 'speech', said: { intent: 'AMAZON.RepeatIntent', slots: {} } };

/** What was said may have been meant for a position that is gone. */
function onArrival(input: Input): Input {
  const needsNoPosition = isFarewell(input) || (input.kind === 'speech' && isCommon(input.said));
  return needsNoPosition ? input : LAUNCH;
}

/** From the session attributes alone. */
export function startOf(attributes: unknown, input: Input, { fingerprint, time }: Delivery): Start {
  const { state, talk, link: kept, condition } = salvageSession(attributes);
  const session = kept?.session || digest(fingerprint).toString(36);
  const link = { ...(kept ?? newLink('edited', session, time)), session };
  const start = { state, talk, link, input, arriving: false, notices: [], given: null };
  if (condition === 'sound') return start;

  const unsaved = { ...(link.unsaved ?? NOTHING_SEEN), base: NOTHING_SEEN.base };
  const blind: SyncState = link.mode === 'off' ? link : { ...link, mode: 'blind', unsaved };
  const arrival = { ...start, link: blind, arriving: true };
  if (condition === 'empty') return arrival;
  return { ...arrival, notices: ['lost-track'], input: isFarewell(input) ? input : LAUNCH };
}

export function afterRefresh(start: Start, decision: Decision): Start {
  const { state, link, change, given } = decision;
  const telling = (...news: Notice[]): Notice[] => [
    ...new Set([...start.notices, ...decision.notices, ...news]),
  ];
  const refreshed = { ...start, state, link, notices: telling() };
  if (change === 'none' || (change === 'moved-on' && start.arriving)) return refreshed;
  if (given) {
    // "Repeat" changes nothing, and brings the screen and the reprompt for the stored position.
    const talk = parseTalk({ ...BLANK_TALK, offer: given.offer });
    return { ...refreshed, talk, input: REPEAT, arriving: false, given: given.ssml };
  }
  const isNews = change !== 'erased' && !start.arriving && !isFarewell(start.input);
  const notices = isNews ? telling('behind') : telling();
  return { ...refreshed, talk: BLANK_TALK, input: onArrival(start.input), arriving: true, notices };
}

export function afterFailedErasure(start: Start): Start {
  return { ...start, talk: BLANK_TALK, input: LAUNCH, arriving: true, notices: ['erase-failed'] };
}

/** When a game that was played apart is over, the saved one is resumed in place of a new deal. */
export function backToSaved(start: Start, next: State, stored: State | null): Start | null {
  const { state, link, notices } = start;
  const isNewDeal = (name: GameName): boolean => {
    const game = next[name];
    const isReplay = game !== null && 'scored' in game && !game.scored;
    return !isUnderWay(state, name) && isUnderWay(next, name) && !isReplay;
  };
  const playing = link.apart.find(isNewDeal);
  if (playing === undefined || stored === null) return null;
  return {
    ...start,
    state: { ...withGames(state, stored, [playing]), playing },
    link: { ...link, apart: link.apart.filter((name) => name !== playing) },
    talk: BLANK_TALK,
    input: onArrival(start.input),
    arriving: true,
    notices: [...notices.filter((notice) => notice !== 'playing-apart'), 'back-to-saved'],
  };
}
