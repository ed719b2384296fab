import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';
import type { Benchmark } from './figure';

/**
 * Loads a part of the benchmark bundled, as the skill is when it ships. tsx names every closure as
 * it is made and reads every import through a getter, which slows the games several times over.
 */
export function bundled(path: string): Benchmark {
  const { outputFiles } = buildSync({
    absWorkingDir: __dirname,
    entryPoints: [path],
    bundle: true,
    packages: 'external',
    platform: 'node',
    write: false,
  });
  const loaded = { exports: {} };
  const run = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require', '__dirname']);
  run.call(undefined, loaded, require, __dirname);
  return loaded.exports as Benchmark;
}
