import { advise } from '../lambda/games/contest/advice';
import { findingsOf, heardOf, offQuietCaves, unexploredFrom } from '../lambda/games/contest/clues';
import { nextRound, pass, start, step } from '../lambda/games/contest/rules';
import { leadersOf } from '../lambda/games/contest/state';
import type { Contest, Known, Move } from '../lambda/games/contest/state';
import { cavesIn, has } from '../lambda/games/deduction/cave-set';
import { safeCaves } from '../lambda/games/deduction/deduce';
import { createDice } from '../lambda/games/random';
import type { Dice } from '../lambda/games/random';
import { createHandler } from '../lambda/skill';
import { createDevice } from '../simulator/device';
import { seedsFrom } from '../simulator/local-skill';
import { inputFor } from '../simulator/locale-input';
import { readable } from '../simulator/readable';
import { percentile } from './figure';
import type { Figure } from './figure';

const MATCHES = Number(process.env.MATCHES ?? 4_000);
const SPOKEN_MATCHES = Math.ceil(MATCHES / 40);
const FIRST_SEED = 5_000_000;
const WORDS_A_MINUTE = 150;
const PARTIES = [2, 3, 4];

/** Null passes. */
type Bot = (known: Known, dice: Dice) => Move | null;

/** Takes the best of the sure steps, at random, and shoots only when sure. */
const careful: Bot = (known, dice) => {
  const findings = findingsOf(known);
  const [his] = cavesIn(findings.smell.placed);
  if (his !== undefined) return { kind: 'shoot', cave: his };
  if (known.asking === 'shot') return null;
  const safe = heardOf(known).filter((cave) => has(safeCaves(findings), cave));
  const clever = safe.filter((cave) => !offQuietCaves(known).includes(cave));
  return { kind: 'step', cave: dice.pick(clever.length > 0 ? clever : safe) };
};

/** Takes quiet tunnels, and shoots at the first smell. It remembers what the party has met. */
const hasty: Bot = (known, dice) => {
  const met = [...known.found.draft, ...known.found.bats];
  const quiet = offQuietCaves(known);
  const suspects = known.warned.smell
    .flatMap((cave) => unexploredFrom(known, cave))
    .filter((cave) => ![...met, ...known.missed].includes(cave));
  const [found] = known.found.smell;
  if (known.asking === 'step' && quiet.length > 0 && found === undefined)
    return { kind: 'step', cave: dice.pick(quiet) };
  if (suspects.length > 0) return { kind: 'shoot', cave: found ?? dice.pick(suspects) };
  if (found !== undefined) return { kind: 'shoot', cave: found };
  return { kind: 'step', cave: dice.pick(heardOf(known).filter((cave) => !met.includes(cave))) };
};

const helped: Bot = (known) => {
  const advice = advise(known);
  if (advice === null) throw new Error('The help had nothing to say.');
  if (advice.kind === 'pass') return null;
  return { kind: advice.kind === 'shoot' ? 'shoot' : 'step', cave: advice.cave };
};

interface Match {
  /** Null for a tie. */
  readonly winner: number | null;
  /** A step and the shot after it are one turn. */
  readonly turns: number;
}

function playMatch(bots: readonly Bot[], seed: number): Match {
  const dice = createDice(seed);
  let turns = 0;
  let contest = start(bots.length, seed);
  for (let { known } = contest; known.asking !== null; { known } = contest) {
    if (known.asking === 'step') turns++;
    const move = known.asking === 'next-round' ? undefined : bots[known.turn]?.(known, dice);
    contest = move ? step(contest, move).contest : (move === null ? pass : nextRound)(contest);
  }
  const [winner = null, ...tied] = leadersOf(contest.known);
  return { winner: tied.length > 0 ? null : winner, turns };
}

const series = (bots: readonly Bot[]): Match[] =>
  Array.from({ length: MATCHES }, (_, at) => playMatch(bots, FIRST_SEED + at));

/** In percent, of the decided matches. */
function shareOf(matches: readonly Match[], seat: number): number {
  const decided = matches.filter(({ winner }) => winner !== null);
  return (100 * decided.filter(({ winner }) => winner === seat).length) / decided.length;
}

const carefulAgainst = (other: Bot): number =>
  (shareOf(series([careful, other]), 0) + shareOf(series([other, careful]), 1)) / 2;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function within(name: string, value: number, least: number, most: number, unit = ''): Figure {
  const text = least > 0 ? `${least} to ${most}${unit}` : `${most}${unit} at most`;
  return {
    name,
    value: `${value.toFixed(1)}${unit}`,
    target: { text, met: value >= least && value <= most },
  };
}

function amongEquals(players: number): Figure[] {
  const matches = series(Array<Bot>(players).fill(careful));
  const shares = Array.from({ length: players }, (_, seat) => shareOf(matches, seat));
  const gap = Math.max(...shares.map((share) => Math.abs(share - 100 / players)));
  const turns = matches.map((match) => match.turns);
  const ties = (100 * matches.filter(({ winner }) => winner === null).length) / MATCHES;
  return [
    within(`${players} equals: the seat furthest from an even share`, gap, 0, 4, ' points'),
    within(`${players} equals: turns in the mean match`, mean(turns), 16, 30),
    {
      name: `${players} equals: 5th to 95th percentile of turns, and ties`,
      value: `${percentile(turns, 0.05)} to ${percentile(turns, 0.95)}, and ${ties.toFixed(1)}%`,
    },
  ];
}

const wordsIn = (text: string): number => text.split(' ').length;

/** A first match through the real handler, with a careless player in the second seat. */
async function spokenMatch(
  players: number,
  seed: number,
): Promise<{ all: number; ordinary: number[] }> {
  const device = createDevice({
    handler: createHandler({ newSeed: seedsFrom(seed) }),
    ...inputFor('en-US'),
  });
  const dice = createDice(seed);
  const knownNow = (): Known => (device.attributes()?.contest as Contest).known;
  const ordinary: number[] = [];
  let all = 0;
  async function say(words: string): Promise<number> {
    const heard = wordsIn(readable((await device.say(words)).response.response.outputSpeech));
    all += wordsIn(words) + heard;
    return heard;
  }
  await say(`${players} of us want to play`);
  for (let known = knownNow(); known.asking !== null; known = knownNow()) {
    if (known.asking === 'next-round') await say('yes');
    else {
      const move = (known.turn === 1 ? hasty : careful)(known, dice);
      const heard = await say(
        move ? `${move.kind === 'shoot' ? 'shoot' : 'go to'} ${move.cave}` : 'pass',
      );
      if (knownNow().asking === 'step' || knownNow().asking === 'shot') ordinary.push(heard);
    }
  }
  return { all, ordinary };
}

async function listening(): Promise<Figure[]> {
  const matches = [];
  for (let at = 0; at < SPOKEN_MATCHES; at++)
    matches.push(await spokenMatch(PARTIES[at % PARTIES.length] ?? 2, FIRST_SEED + at));
  const minutes = matches.map(({ all }) => all / WORDS_A_MINUTE);
  return [
    within("The longest match, with the players' words", Math.max(...minutes), 0, 12, ' minutes'),
    { name: 'The mean match', value: `${mean(minutes).toFixed(1)} minutes` },
    within(
      'Words in the reply to an ordinary turn',
      mean(matches.flatMap(({ ordinary }) => ordinary)),
      0,
      30,
    ),
  ];
}

export async function measure(): Promise<Figure[]> {
  const againstHelped = carefulAgainst(helped);
  return [
    within('Careful, against shooting at the first smell', carefulAgainst(hasty), 70, 85, '%'),
    {
      name: 'Careful, against following the help',
      value: `${againstHelped.toFixed(1)}%`,
      target: { text: 'under 60%', met: againstHelped < 60 },
    },
    ...PARTIES.flatMap(amongEquals),
    ...(await listening()),
  ];
}
