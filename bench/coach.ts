import { CAVE_SYSTEMS } from '../lambda/games/wumpus/systems';
import type { CaveSystem } from '../lambda/games/wumpus/systems';
import { advise } from '../lambda/games/wumpus/coach/coach';
import type { Advice } from '../lambda/games/wumpus/coach/coach';
import { start } from '../lambda/games/wumpus/deal';
import { step } from '../lambda/games/wumpus/rules';
import { LOSSES } from '../lambda/games/wumpus/state';
import type { Command, Hunt, WumpusEvent, Known, Outcome } from '../lambda/games/wumpus/state';
import { percentile } from './figure';
import type { Figure } from './figure';

/** The coach is tuned on seeds below a million only. */
const FIRST_SEED = 5_000_000;
const DODECAHEDRON_GAMES = 20_000;
const OTHER_GAMES = 2_000;
const LONGEST_GAME = 1_000;

const CLAIMS = ['a hit', 'being eaten after a miss', 'death by a step', 'a bat ride'] as const;

/** Something that a hint gave odds for. */
interface Forecast {
  readonly claim: (typeof CLAIMS)[number];
  readonly stated: number;
  readonly happened: boolean;
}

interface Played {
  readonly system: CaveSystem;
  readonly quiet: boolean;
  readonly endings: Known[];
  readonly hintTimes: number[];
  readonly forecasts: Forecast[];
}

function follow(from: Hunt, advice: Advice): { hunt: Hunt; events: WumpusEvent[] } {
  const commands: Command[] =
    advice.kind === 'shoot'
      ? [{ kind: 'shoot', path: advice.path }]
      : advice.route.map((cave) => ({ kind: 'move', cave }));
  let hunt = from;
  const events: WumpusEvent[] = [];
  for (const command of commands) {
    const result = step(hunt, command);
    if ('refusal' in result) throw new Error(`A hint was refused: ${result.refusal}`);
    hunt = result.hunt;
    events.push(...result.events);
  }
  return { hunt, events };
}

function forecastsOf(
  { reason }: Advice,
  outcome: Outcome | null,
  events: WumpusEvent[],
): Forecast[] {
  if (reason.kind === 'best-chance') {
    return [
      { claim: 'a hit', stated: reason.hit, happened: outcome === 'won' },
      { claim: 'being eaten after a miss', stated: reason.eaten, happened: outcome === 'eaten' },
    ];
  }
  if (reason.kind !== 'least-risk') return [];
  const carried = events.some(({ kind }) => kind === 'carried');
  return [
    { claim: 'death by a step', stated: reason.death, happened: outcome !== null },
    { claim: 'a bat ride', stated: reason.bats, happened: carried },
  ];
}

function play(system: CaveSystem, quiet: boolean): Played {
  const games = system === 'dodecahedron' ? DODECAHEDRON_GAMES : OTHER_GAMES;
  const played: Played = { system, quiet, endings: [], hintTimes: [], forecasts: [] };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    let hunt = start(system, seed, quiet);
    while (hunt.known.outcome === null) {
      if (hunt.known.turns > LONGEST_GAME) throw new Error(`${system} seed ${seed} never ends`);
      const began = performance.now();
      const advice = advise(hunt.known);
      played.hintTimes.push(performance.now() - began);
      const after = follow(hunt, advice);
      hunt = after.hunt;
      played.forecasts.push(...forecastsOf(advice, hunt.known.outcome, after.events));
    }
    played.endings.push(hunt.known);
  }
  return played;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

function figuresOf({ system, quiet, endings, hintTimes }: Played): Figure[] {
  const games = endings.length;
  const share = (outcome: Outcome): number =>
    endings.filter((known) => known.outcome === outcome).length / games;
  const turns = endings.map((known) => known.turns);
  const slow = percentile(hintTimes, 0.99);
  const title = `Coach, ${system}, ${quiet ? 'quiet starts' : 'classic rules'}`;
  const goal = quiet
    ? { text: 'at least 99.8%', met: share('won') >= 0.998 }
    : { text: 'about 97%', met: share('won') >= 0.965 };
  return [
    {
      name: `${title}: wins in ${games} games`,
      value: percent(share('won')),
      ...(system === 'dodecahedron' && { target: goal }),
    },
    {
      name: `${title}: losses`,
      value: LOSSES.map((loss) => `${loss} ${percent(share(loss))}`).join(', '),
    },
    {
      name: `${title}: turns`,
      value: `mean ${(sum(turns) / games).toFixed(2)}, most ${percentile(turns, 1)}`,
    },
    {
      name: `${title}: hint time, 99th percentile`,
      value: `${slow.toFixed(1)} ms`,
      target: { text: 'under 20 ms', met: slow < 20 },
    },
  ];
}

function calibrationOf(claim: Forecast['claim'], all: readonly Forecast[]): Figure {
  const forecasts = all.filter((forecast) => forecast.claim === claim);
  const stated = sum(forecasts.map((forecast) => forecast.stated));
  const happened = forecasts.filter((forecast) => forecast.happened).length;
  const deviation = Math.sqrt(sum(forecasts.map(({ stated: chance }) => chance * (1 - chance))));
  const gambles = forecasts.length;
  return {
    name: `Coach's odds of ${claim}, in ${gambles} gambles`,
    value: `stated ${percent(stated / gambles)}, happened ${percent(happened / gambles)}`,
    target: { text: 'within 3 standard errors', met: Math.abs(happened - stated) <= 3 * deviation },
  };
}

/** Plays games in which every hint is taken. Each cave of a walk counts as a turn. */
export async function measure(): Promise<Figure[]> {
  const played = [play('dodecahedron', true), ...CAVE_SYSTEMS.map((system) => play(system, false))];
  const forecasts = played.flatMap((games) => games.forecasts);
  return Promise.resolve([
    ...played.flatMap(figuresOf),
    ...CLAIMS.map((claim) => calibrationOf(claim, forecasts)),
  ]);
}
