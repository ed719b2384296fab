import { availableParallelism, cpus } from 'node:os';
import * as brief from './brief';
import { bundled } from './bundled';
import * as coldStart from './cold-start';
import type { Benchmark, Figure } from './figure';
import * as phrases from './phrases';
import * as players from './players';
import * as standIn from './stand-in';
import * as standings from './standings';
import * as warmTurn from './warm-turn';
import * as writeUnits from './write-units';

const BENCHMARKS = new Map<string, () => Benchmark>([
  ['cold-start', () => coldStart],
  ['warm-turn', () => warmTurn],
  ['players', () => players],
  ['standings', () => standings],
  ['write-units', () => writeUnits],
  ['dungeon', () => bundled('./dungeon')],
  ['phrases', () => phrases],
  ['stand-in', () => standIn],
  ['coach', () => bundled('./coach')],
  ['daily', () => bundled('./daily')],
  ['expedition', () => bundled('./expedition')],
  ['contest', () => bundled('./contest')],
  ['mishearing', () => bundled('./mishearing')],
  ['brief', () => brief],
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
  for (const [name, load] of BENCHMARKS) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n${name}`);
    const began = performance.now();
    const figures = await load().measure();
    console.log(figures.map(rowFor).join('\n'));
    console.log(`  Took ${((performance.now() - began) / 1000).toFixed(0)} s.`);
    if (figures.some(({ target }) => target?.met === false)) process.exitCode = 1;
  }
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
