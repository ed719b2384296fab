import { availableParallelism, cpus } from 'node:os';
import * as brief from './brief';
import * as coach from './coach';
import * as coldStart from './cold-start';
import * as daily from './daily';
import * as dungeon from './dungeon';
import * as expedition from './expedition';
import type { Figure } from './figure';
import * as phrases from './phrases';
import * as players from './players';
import * as warmTurn from './warm-turn';
import * as writeUnits from './write-units';

const BENCHMARKS = new Map<string, { measure(): Promise<Figure[]> }>([
  ['cold-start', coldStart],
  ['warm-turn', warmTurn],
  ['players', players],
  ['write-units', writeUnits],
  ['dungeon', dungeon],
  ['phrases', phrases],
  ['coach', coach],
  ['daily', daily],
  ['expedition', expedition],
  ['brief', brief],
]);

function rowFor({ name, value, target }: Figure): string {
  const verdict = target ? `  [${target.met ? 'met' : 'MISSED'}: ${target.text}]` : '';
  return `  ${name}: ${value}${verdict}`;
}

async function run(names: string[]): Promise<void> {
  const unknown = names.find((name) => !BENCHMARKS.has(name));
  if (unknown !== undefined) {
    throw new Error(
      `There is no benchmark "${unknown}". Try ${[...BENCHMARKS.keys()].join(', ')}.`,
    );
  }
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  for (const [name, benchmark] of BENCHMARKS) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n${name}`);
    const figures = await benchmark.measure();
    console.log(figures.map(rowFor).join('\n'));
    if (figures.some(({ target }) => target?.met === false)) process.exitCode = 1;
  }
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
