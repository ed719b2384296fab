import type { State } from '../lambda/dialog/state';
import { advise } from '../lambda/games/labyrinth/coach/coach';
import type { PresetName } from '../lambda/games/labyrinth/settings';
import type { Known } from '../lambda/games/labyrinth/state';
import { createHandler } from '../lambda/skill';
import { seedsFrom } from '../simulator/local-skill';
import { readable } from '../simulator/readable';
import { createEcho } from '../test/support/cheating-player';
import { percentile } from './figure';
import type { Figure } from './figure';

// Whole dungeons, played through the real handler, each by a new player.

const GAMES_WITH_WORDS_COUNTED = 100;
const HUGE_GAMES = 20;
const BEGINNERS_TURNS = 5;
const MOST_WORDS = { move: 13, briefMove: 8, walk: 45 };
const MOST_MILLISECONDS = 20;

/** `winRate` is that of taking every hint, which exploring may trail by no more than chance. */
const TARGETS = {
  small: { actions: 15, winRate: 0.94 },
  large: { actions: 35, winRate: 0.91 },
} as const;

interface Reply {
  readonly words: number;
  readonly milliseconds: number;
  /** Whether the game moved on. */
  readonly acted: boolean;
}

interface Player {
  known(): Known;
  send(intent: string, slots?: Record<string, string>): Promise<Reply>;
}

function newPlayer(seed: number): Player {
  const skill = createHandler({ newSeed: seedsFrom(seed) });
  let milliseconds = 0;
  const echo = createEcho({
    async handler(event) {
      const began = performance.now();
      const response = await skill(event);
      milliseconds = performance.now() - began;
      return response;
    },
  });
  const knownNow = (): Known | undefined =>
    (echo.attributes() as State | null | undefined)?.labyrinth?.known;
  return {
    known() {
      const known = knownNow();
      if (known === undefined) throw new Error(`No dungeon was dealt for seed ${seed}.`);
      return known;
    },
    async send(intent, slots) {
      const before = knownNow()?.turns;
      const { response } = await echo.send(intent, slots);
      const words = readable(response.response.outputSpeech).split(' ').length;
      return { words, milliseconds, acted: knownNow()?.turns !== before };
    },
  };
}

/** Explores wherever that acts, and takes the hint elsewhere. A hint that is taken is one action. */
async function exploreOrTakeHints(player: Player): Promise<{ actions: number; walks: Reply[] }> {
  const walks: Reply[] = [];
  let actions = 0;
  // The hint for a hopeless position is to start again, which counts here as a loss.
  for (; player.known().outcome === null; actions++) {
    const walk = await player.send('ExploreIntent');
    if (walk.acted) walks.push(walk);
    else if (advise(player.known())?.reason === 'doomed') break;
    else {
      await player.send('HintIntent');
      await player.send('AMAZON.YesIntent');
    }
  }
  return { actions, walks };
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

async function exploring(size: keyof typeof TARGETS, games: number): Promise<Figure[]> {
  const actions: number[] = [];
  const words: number[] = [];
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const player = newPlayer(seed);
    await player.send('LabyrinthIntent', { size });
    const game = await exploreOrTakeHints(player);
    actions.push(game.actions);
    words.push(...game.walks.map((walk) => walk.words));
    wins += Number(player.known().outcome === 'won');
  }
  const target = TARGETS[size];
  const median = percentile(actions, 0.5);
  const lowest = target.winRate - 2 * Math.sqrt((target.winRate * (1 - target.winRate)) / games);
  const longest = percentile(words, 1);
  const name = `Exploring, and taking hints elsewhere, in ${games} ${size} dungeons`;
  return [
    {
      name,
      value: `median ${median} actions`,
      target: { text: `${target.actions} or fewer`, met: median <= target.actions },
    },
    {
      name: '  Won',
      value: `${((100 * wins) / games).toFixed(1)}%`,
      target: {
        text: `${100 * target.winRate}%, less two standard errors`,
        met: wins / games >= lowest,
      },
    },
    {
      name: '  Words a walk, with the question',
      value: `mean ${mean(words).toFixed(1)}, most ${longest}, of ${words.length} walks`,
      target: { text: `${MOST_WORDS.walk} at most`, met: longest <= MOST_WORDS.walk },
    },
  ];
}

/** Names each step that the coach would take. Every step that leads to "Which way?" is counted. */
async function wordsAMove(size: PresetName, brief: boolean): Promise<Figure> {
  const words: number[] = [];
  for (let seed = 0; seed < GAMES_WITH_WORDS_COUNTED; seed++) {
    const player = newPlayer(seed);
    await player.send('LabyrinthIntent', { size });
    if (brief) await player.send('BriefIntent');
    for (let advice; (advice = advise(player.known())) && advice.reason !== 'doomed';) {
      if (advice.command.kind !== 'move') {
        await player.send('HintIntent');
        await player.send('AMAZON.YesIntent');
        continue;
      }
      const reply = await player.send('DirectionIntent', { direction: advice.command.direction });
      const { turns, combat, outcome } = player.known();
      if (turns > BEGINNERS_TURNS && combat === null && outcome === null) words.push(reply.words);
    }
  }
  const most = brief ? MOST_WORDS.briefMove : MOST_WORDS.move;
  return {
    name: `Words a ${brief ? 'brief ' : ''}move in ${size} dungeons, with the question`,
    value: `mean ${mean(words).toFixed(1)}, of ${words.length} moves`,
    target: { text: `${most} or fewer`, met: mean(words) <= most },
  };
}

async function exploringHuge(name: string, slots: Record<string, string>): Promise<Figure> {
  const times: number[] = [];
  for (let seed = 0; seed < HUGE_GAMES; seed++) {
    const player = newPlayer(seed);
    await player.send('LabyrinthIntent', { rows: '30', cols: '30', ...slots });
    const { walks } = await exploreOrTakeHints(player);
    times.push(...walks.map(({ milliseconds }) => milliseconds));
  }
  const [median, slow] = [percentile(times, 0.5), percentile(times, 0.99)];
  return {
    name: `"Explore" in ${name}, ${times.length} walks`,
    value: `median ${median.toFixed(2)} ms, 99th percentile ${slow.toFixed(2)} ms`,
    target: {
      text: `99th percentile under ${MOST_MILLISECONDS} ms`,
      met: slow < MOST_MILLISECONDS,
    },
  };
}

export async function measurePlay(games: number): Promise<Figure[]> {
  const empty = { otyughs: '1', pits: '0', thieves: '0', beholders: '0' };
  return [
    ...(await exploring('small', games)),
    ...(await exploring('large', games)),
    await wordsAMove('small', false),
    await wordsAMove('large', false),
    await wordsAMove('small', true),
    await wordsAMove('large', true),
    await exploringHuge('30×30', {}),
    await exploringHuge('30×30 with nothing to stop it but one Otyugh', empty),
  ];
}
