import { isDeepStrictEqual } from 'node:util';
import { gameOf, OPENERS } from '../../lambda/dialog/menu';
import { isUnderWay } from '../../lambda/dialog/state';
import type { Playable, State } from '../../lambda/dialog/state';
import type { Locale } from '../../lambda/languages/locales';
import { failedRow, Failure } from './report';
import type { Row } from './report';
import { placeIn, safeStep } from './safe-step';
import { SEE_THE_LOG, simulate } from './simulator';
import type { Played } from './simulator';
import type { Skill } from './skill';
import { namesCave, phraseFor, stepFor } from './words';

// These play on the owner's own save. So no question is ever answered, and every step is a safe
// one, and is taken back.

/** Today's cave comes first, while the hunt that it would replace may still be untouched. */
const TOUR: readonly Playable[] = ['daily', 'hunt', 'expedition', 'labyrinth', 'contest'];

const MISHEARD =
  'Run "--part recogniser" to see how much is misheard, and mend interaction-models/.';
const STORE = `Check that the function has a table, and may read and write it. ${SEE_THE_LOG}`;

type Say = (words: string, intent: string, isRight: (played: Played) => boolean) => Promise<Played>;

/** Opens the skill in a new session. */
async function converse(skill: Skill, locale: Locale): Promise<[Played, Say]> {
  let last = await simulate(skill, locale, phraseFor(locale, 'open'), true);
  if (last.heard !== 'LaunchRequest') {
    throw new Failure(`Opening the skill was heard as ${last.heard}.`, MISHEARD);
  }

  /** Whatever a mishearing changed is put back. */
  async function mend(before: Played): Promise<string> {
    if (isDeepStrictEqual(last.talk.undo, before.talk.undo)) return '';
    const undone = await simulate(skill, locale, phraseFor(locale, 'undo')).catch(() => null);
    return undone?.heard === 'UndoIntent'
      ? ' It was taken back.'
      : ' It changed your game, and could not be taken back.';
  }

  const say: Say = async (words, intent, isRight) => {
    const before = last;
    last = await simulate(skill, locale, words);
    const { heard, speech, isOpen } = last;
    if (heard === intent && isOpen === (intent !== 'AMAZON.StopIntent') && isRight(last))
      return last;
    const fault =
      heard === intent
        ? `"${words}" got the wrong reply: "${speech}"`
        : `"${words}" was heard as ${heard}, and not ${intent}.`;
    throw new Failure(fault + (await mend(before)), heard === intent ? SEE_THE_LOG : MISHEARD);
  };
  return [last, say];
}

type Outcome = Pick<Row, 'result' | 'skipped'>;

const openerFor = (locale: Locale, game: Playable, { state }: Played): string =>
  phraseFor(locale, game === 'contest' && isUnderWay(state, game) ? 'match' : game);

async function playGame(skill: Skill, locale: Locale, game: Playable): Promise<Outcome> {
  const [opening, say] = await converse(skill, locale);
  const undo = (isRight: (state: State) => boolean): Promise<Played> =>
    say(phraseFor(locale, 'undo'), 'UndoIntent', ({ state }) => isRight(state)).catch((fault) => {
      if (fault instanceof Failure) fault.message += ' So the turn before it still stands.';
      throw fault;
    });
  const isInDaily = ({ wumpus }: State): boolean => typeof wumpus?.daily === 'number';
  const { state, talk } = await say(openerFor(locale, game, opening), OPENERS[game], (played) => {
    const isThere =
      played.state.playing === gameOf(game) && (game !== 'daily' || isInDaily(played.state));
    return played.talk.offer !== null || isThere;
  });
  const skipped = talk.offer !== null;
  const opened = skipped ? 'heard, but it asks about a game under way' : 'opened';
  if (game === 'daily') {
    if (!skipped && !isInDaily(opening.state)) await undo((after) => !isInDaily(after));
    const zone = state.player.zone?.name ?? 'UTC, as no zone was given';
    return { skipped, result: `${opened}; the day turns in ${zone}` };
  }
  const step = skipped ? undefined : safeStep(state);
  if (step === undefined) return { skipped: true, result: `${opened}; no step is free to take` };
  const { way, to } = step;
  const isCave = typeof way === 'number';
  await say(
    stepFor(locale, way),
    isCave ? 'MoveIntent' : 'DirectionIntent',
    (played) => placeIn(played.state) === to && (!isCave || namesCave(locale, played.speech, to)),
  );
  await undo((after) => placeIn(after) === placeIn(state));
  return { result: 'opened, moved and took it back' };
}

/** Goes back to the game that the owner was in, leaves, and finds it there again. */
async function checkSaving(
  skill: Skill,
  locale: Locale,
  { state: first }: Played,
): Promise<Outcome> {
  const [opening, say] = await converse(skill, locale);
  const game = first.playing === 'wumpus' ? 'hunt' : first.playing;
  const { state } = await say(openerFor(locale, game, opening), OPENERS[game], () => true);
  await say(phraseFor(locale, 'stop'), 'AMAZON.StopIntent', () => true);
  const [again] = await converse(skill, locale);
  const isKept = isDeepStrictEqual(
    again.state[state.playing]?.secret,
    state[state.playing]?.secret,
  );
  if (isKept && again.link?.mode === 'linked')
    return { result: 'stopped, reopened and found the game' };
  throw new Failure(`The game wasn't saved. The skill said "${again.speech}"`, STORE);
}

export async function* checkConversations(skill: Skill, locale: Locale): AsyncGenerator<Row> {
  const [first] = await converse(skill, locale);
  const rowOf = (check: string, playing: Promise<Outcome>): Promise<Row> =>
    playing.then(
      (outcome) => ({ locale, check, ...outcome }),
      (fault) => failedRow(locale, check, fault),
    );
  for (const game of TOUR) yield await rowOf(game, playGame(skill, locale, game));
  yield await rowOf('saving', checkSaving(skill, locale, first));
}
