import { INTENT_NAMES } from '../lambda/dialog/intents';
import type { IntentName } from '../lambda/dialog/intents';
import { isSameJson } from '../lambda/dialog/json';
import type { GameName, State, Talk } from '../lambda/dialog/state';
import { LAST_DEPTH } from '../lambda/games/expedition/depths';
import { createDice } from '../lambda/games/random';
import { createHandler } from '../lambda/skill';
import { createMemoryStore } from '../lambda/storage/memory-store';
import { createDevice } from '../simulator/device';
import { seedsFrom } from '../simulator/local-skill';
import { inputFor } from '../simulator/locale-input';
import { anySlots } from '../test/support/any-intent';
import { standingOf } from '../test/support/standing';
import type { Figure } from './figure';

const ONE_IN = 10;
const MOST_UTTERANCES = 5000;
const MS_A_DAY = 86_400_000;

interface Series {
  readonly name: string;
  readonly game: GameName;
  readonly opener: IntentName;
  readonly games: number;
}

const SERIES: readonly Series[] = [
  { name: 'hunts', game: 'wumpus', opener: 'HuntIntent', games: 400 },
  { name: 'daily caves', game: 'wumpus', opener: 'DailyIntent', games: 200 },
  { name: 'dungeons', game: 'labyrinth', opener: 'LabyrinthIntent', games: 120 },
  { name: 'descents', game: 'expedition', opener: 'ExpeditionIntent', games: 20 },
];

interface Conditions {
  readonly name: string;
  readonly heardAs: readonly IntentName[];
  readonly takesBack: boolean;
}

const CONDITIONS: readonly Conditions[] = [
  { name: 'any intent', heardAs: INTENT_NAMES, takesBack: true },
  // Most intents are harmless, so few of those mishearings are fatal.
  {
    name: 'a move or a shot',
    heardAs: INTENT_NAMES.filter((name) =>
      /^(Move|Shoot|Direction|ShootDirection)Intent/.test(name),
    ),
    takesBack: true,
  },
  { name: 'any intent, and never taken back', heardAs: INTENT_NAMES, takesBack: false },
];

interface Tally {
  utterances: number;
  misheard: number;
  /** Mishearings that ended a game or put out a torch, before any take-back. */
  fatal: number;
  /** Mishearings after which the player's place, belongings, settings or record stayed changed. */
  lasting: number;
  won: number;
  dailyStreak: number;
}

const isWon = (state: State, name: GameName): boolean =>
  state[name]?.known.outcome === 'won' ||
  (name === state.playing &&
    state.expedition?.known.depth === LAST_DEPTH &&
    state.expedition.known.outcome === 'cleared');

const isLost = (state: State, name: GameName): boolean =>
  !isWon(state, name) && ![null, 'cleared'].includes(state[name]?.known.outcome ?? null);

/** One player, with one save, who takes every hint. */
async function playSeries(
  { game, opener, games }: Series,
  { heardAs, takesBack }: Conditions,
): Promise<Tally> {
  const dice = createDice(1);
  let day = 0;
  const handler = createHandler({ store: createMemoryStore(), newSeed: seedsFrom(1) });
  const now = (): Date => new Date(Date.parse('2030-01-01T12:00:00Z') + day * MS_A_DAY);
  const device = createDevice({ handler, now, ...inputFor('en-US') });
  const tally: Tally = { utterances: 0, misheard: 0, fatal: 0, lasting: 0, won: 0, dailyStreak: 0 };
  const session = (): State & { talk: Talk } =>
    device.attributes() as unknown as State & { talk: Talk };

  async function mishear(): Promise<void> {
    const before = session();
    const intent = dice.pick(heardAs);
    await device.send(intent, anySlots(dice, intent, before));
    tally.misheard++;
    if (device.attributes() === null) await device.send(opener);
    const hasChanged = (): boolean => !isSameJson(standingOf(session()), standingOf(before));
    tally.fatal += Number(isLost(session(), game));
    const isAskedAnew =
      session().talk.offer !== null && !isSameJson(session().talk.offer, before.talk.offer);
    if (takesBack && (hasChanged() || isAskedAnew)) await device.send('UndoIntent');
    tally.lasting += Number(hasChanged());
  }

  for (; day < games; day++) {
    await device.hangUp('USER_INITIATED');
    await device.send(opener, game === 'expedition' ? { depth: '1' } : {});
    if (session().talk.offer) await device.send('AMAZON.YesIntent');
    const isOver = (): boolean => isWon(session(), game) || isLost(session(), game);
    for (let said = 0, isAdvised = false; !isOver() && said < MOST_UTTERANCES; said++) {
      tally.utterances++;
      if (dice.below(ONE_IN) === 0) {
        await mishear();
        isAdvised = false;
      } else {
        const meant: IntentName =
          session().playing !== game ? opener : isAdvised ? 'AMAZON.YesIntent' : 'HintIntent';
        await device.send(meant);
        isAdvised = meant === 'HintIntent';
      }
    }
    tally.won += Number(isWon(session(), game));
  }
  return { ...tally, dailyStreak: session().record.dailyStreak };
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const series of SERIES) {
    for (const conditions of CONDITIONS) {
      const { utterances, misheard, fatal, lasting, won, dailyStreak } = await playSeries(
        series,
        conditions,
      );
      const isDaily = series.opener === 'DailyIntent';
      const met = lasting === 0 && (!isDaily || dailyStreak === series.games);
      figures.push({
        name: `${series.games} ${series.name}, ${misheard} of ${utterances} utterances heard as ${conditions.name}`,
        value: `${fatal} fatal, ${lasting} did lasting harm, ${won} won${isDaily ? `, a streak of ${dailyStreak}` : ''}`,
        target: conditions.takesBack ? { text: 'no lasting harm', met } : undefined,
      });
    }
  }
  return figures;
}
