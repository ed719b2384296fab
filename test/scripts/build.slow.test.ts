import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, writeFolder } from '../../scripts/build/bundle';
import { PATCHES } from '../../scripts/build/patches';
import { BUILT_LAMBDA } from '../support/built-lambda';

/** In another process, because rolldown is an ES module, which Jest can't load. */
function bundleLambda(patches = PATCHES) {
  const input = `require('./scripts/build/lambda').bundleLambda(${JSON.stringify(patches)})
    .then((bundle) => console.log(JSON.stringify(bundle)))`;
  const options = { cwd: ROOT, input, stdio: 'pipe', maxBuffer: Infinity };
  return JSON.parse(execFileSync(process.execPath, ['--require', 'tsx/cjs'], options));
}

it("makes dist/lambda from lambda/ and libraries alone, with none of the simulator's code", () => {
  const { files, sources } = bundleLambda();
  expect(sources).toContain('lambda/skill.ts');
  expect(sources.filter((path) => !/^lambda\/|(^|\/)node_modules\//.test(path))).toEqual([]);
  const stale = Object.keys(files).filter(
    (name) => readFileSync(join(BUILT_LAMBDA, name), 'utf8') !== files[name],
  );
  expect(stale).toEqual([]);
});

it('replaces what is in a folder, and leaves nothing of an earlier build', () => {
  const dist = mkdtempSync(join(tmpdir(), 'wumpus-build-'));
  const folder = join(dist, 'lambda');
  mkdirSync(join(folder, 'old'), { recursive: true });
  for (const name of ['index.js', 'old.js']) writeFileSync(join(folder, name), 'old');

  writeFolder(folder, { 'index.js': 'new' });
  expect(readdirSync(dist)).toEqual(['lambda']);
  expect(readdirSync(folder)).toEqual(['index.js']);
  expect(readFileSync(join(folder, 'index.js'), 'utf8')).toBe('new');
  rmSync(dist, { recursive: true });
});

it.each([
  ['ask-sdk-model/index.js', 'has changed'],
  ['ask-sdk-model/unused.js', 'is patched, but not imported'],
])('fails if %s %s', (name, complaint) => {
  const patches = { ...PATCHES, [name]: { sha256: 'another', contents: '' } };
  expect(() => bundleLambda(patches)).toThrow(`${name} ${complaint}`);
});
