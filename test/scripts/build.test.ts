import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle, writeFolder } from '../../scripts/build/bundle';
import { bundleLambda } from '../../scripts/build/lambda';
import { PATCHES, patching } from '../../scripts/build/patches';
import { BUILT_LAMBDA } from '../support/built-lambda';

it("makes dist/lambda from lambda/ and libraries alone, with none of the simulator's code", async () => {
  const { files, sources } = await bundleLambda();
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
  ['has changed', "require('ask-sdk-model')", { sha256: 'another' }],
  ['is patched, but not imported', '', {}],
])('fails if a file that it patches %s', async (complaint, contents, changes) => {
  const name = 'ask-sdk-model/index.js';
  const plugins = [patching({ [name]: { ...PATCHES[name], ...changes } })];
  const building = bundle({ stdin: { contents, resolveDir: __dirname }, plugins });
  await expect(building).rejects.toThrow(`${name} ${complaint}`);
});
