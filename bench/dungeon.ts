import { advise } from '../lambda/games/labyrinth/coach/coach';
import { step } from '../lambda/games/labyrinth/rules';
import { labyrinthSchema } from '../lambda/games/labyrinth/schema';
import {
  PRESETS,
  PRESET_NAMES,
  completeSettings,
  settingsProblem,
} from '../lambda/games/labyrinth/settings';
import { start } from '../lambda/games/labyrinth/start';
import type { Labyrinth, Settings } from '../lambda/games/labyrinth/state';
import { parse } from 'valibot';
import { measurePlay } from './dungeon-play';
import { percentile } from './figure';
import type { Figure } from './figure';

const WARM_UPS = 10;
const TIMED_RUNS = 50;
const GAMES = Number(process.env.DUNGEONS ?? 1_000);
const MOST_MILLISECONDS = 20;

function medianMilliseconds(work: (seed: number) => unknown): number {
  const times = Array.from({ length: WARM_UPS + TIMED_RUNS }, (_, seed) => {
    const began = performance.now();
    work(seed);
    return performance.now() - began;
  });
  return percentile(times.slice(WARM_UPS), 0.5);
}

function timed(name: string, limit: number, work: (seed: number) => unknown): Figure {
  const median = medianMilliseconds(work);
  return {
    name,
    value: `${median.toFixed(2)} ms`,
    target: { text: `under ${limit} ms`, met: median < limit },
  };
}

function dungeon(settings: Settings, seed: number): Labyrinth {
  const started = start(settings, seed);
  if ('problem' in started) throw new Error(`Refused: ${JSON.stringify(started.problem)}`);
  return started.labyrinth;
}

function making(name: string, given: Partial<Settings>): Figure {
  const settings = completeSettings(given);
  return timed(`Making a dungeon: ${name}`, MOST_MILLISECONDS, (seed) => dungeon(settings, seed));
}

function takeEveryHint(from: Labyrinth): Labyrinth {
  let labyrinth = from;
  for (let advice = advise(from.known); advice !== null; advice = advise(labyrinth.known)) {
    const result = step(labyrinth, advice.command);
    if ('refusal' in result) throw new Error(`A hint was refused: ${result.refusal}`);
    labyrinth = result.labyrinth;
  }
  return labyrinth;
}

const hintedGames = (): Figure[] =>
  PRESET_NAMES.map((name) => {
    const ends = Array.from(
      { length: GAMES },
      (_, seed) => takeEveryHint(dungeon(PRESETS[name], seed)).known,
    );
    const won = (100 * ends.filter(({ outcome }) => outcome === 'won').length) / GAMES;
    const turns = percentile(
      ends.map((known) => known.turns),
      0.5,
    );
    return {
      name: `Taking every hint in ${GAMES} ${name} dungeons`,
      value: `${won.toFixed(1)}% won, median ${turns} turns`,
      target: { text: 'most won', met: won > 50 },
    };
  });

export async function measure(): Promise<Figure[]> {
  const tooMany = completeSettings({ rows: 30, otyughs: 9999 });
  const largest = dungeon(completeSettings({ rows: 30 }), 0);
  return [
    ...[10, 20, 30].map((rows) => making(`${rows}×${rows}`, { rows })),
    making('30×30, every wall open, wrapping', {
      rows: 30,
      wrapping: true,
      interconnectivity: 901,
    }),
    making('30×30, the most pits', { rows: 30, pits: 894 }),
    making('30×30, the most Otyughs', { rows: 30, otyughs: settingsProblem(tooMany)?.max }),
    making('4×4, the most open, wrapping', { rows: 4, wrapping: true, interconnectivity: 14 }),
    timed('Refusing too many Otyughs for 30×30', MOST_MILLISECONDS, (seed) => start(tooMany, seed)),
    timed('Validating a 30×30 dungeon', 1, () => parse(labyrinthSchema, largest)),
    ...hintedGames(),
    ...(await measurePlay(GAMES)),
  ];
}
