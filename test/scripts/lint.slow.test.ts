import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../support/player';

const ROOT = join(__dirname, '../..');

/** A file, what it imports, the rule that this breaks, and how it imports unless as a type. */
const IMPORTS = [
  ['web/a.ts', 'web/b.ts', 'no-circles'],
  ['web/b.ts', 'web/a.ts', 'no-circles'],
  ['lambda/dialog/a.ts', 'lambda/screen/b.ts', 'layers-import-downwards'],
  ['lambda/turn.ts', 'lambda/skill.ts', 'layers-import-downwards'],
  ['lambda/index.ts', 'lambda/helpers/b.ts', 'every-file-is-in-a-layer'],
  ['lambda/games/a.ts', 'web/c.ts', 'lambda-stands-alone'],
  ['lambda/games/wumpus/a.ts', 'lambda/games/labyrinth/b.ts', 'no-game-imports-another'],
  [
    'lambda/languages/de/wumpus/a.ts',
    'lambda/languages/de/expedition/b.ts',
    'no-game-imports-another',
  ],
  ['simulator/device.ts', 'lambda/games/b.ts', 'the-local-alexa-knows-no-game'],
  ['lambda/languages/de/a.ts', 'lambda/games/b.ts', 'languages-hold-only-words', 'import'],
  ['lambda/languages/de/b.ts', 'lambda/games/b.ts', null],
  ['lambda/dialog/wumpus/a.ts', 'lambda/games/wumpus/b.ts', null],
];

test('dependency-cruiser finds each planted breach', () => {
  const cwd = scratchFolder();
  function put(file, text) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), `${text}\nexport type Own = 1;`);
  }
  for (const [, target] of IMPORTS) put(target, '');
  for (const [file, target, , how = 'import type'] of IMPORTS) {
    const path = '../'.repeat(file.split('/').length - 1) + target.replace('.ts', '');
    put(file, `${how} { Own as Other } from '${path}';`);
  }
  const cruise = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruise, '.', '--config', join(ROOT, '.dependency-cruiser.js')];
  const run = (...more) =>
    spawnSync(process.execPath, [...args, ...more], { cwd, encoding: 'utf8' });

  const { modules } = JSON.parse(run('--output-type', 'json').stdout);
  const broken = (file) =>
    modules.find(({ source }) => source === file).dependencies[0].rules?.[0].name ?? null;
  expect(IMPORTS.map(([file]) => [file, broken(file)])).toEqual(
    IMPORTS.map(([file, , rule]) => [file, rule]),
  );
  expect(run().status).toBeGreaterThan(0);
});

const SENTENCE = "export const at = (way: 'north' | 'east') => `Im ${way}`;";

/** A file, what is added to it, and the rule that this breaks. */
const PLANTED = [
  ['lambda/dialog/view.ts', "void (state.playing === 'wumpus');", 'no-restricted-syntax'],
  ['lambda/dialog/view.ts', "void ('depth' in view.known);", 'no-restricted-syntax'],
  ['web/status.ts', "void ('depth' in panel);", 'no-restricted-syntax'],
  ['lambda/dialog/view.ts', "import 'ask-sdk-core';", 'no-restricted-imports'],
  ['lambda/games/random.ts', 'Date.now();', 'no-restricted-globals'],
  ['lambda/games/random.ts', 'Math.random();', 'no-restricted-properties'],
  ['lambda/index.ts', 'structuredClone(1);', 'no-restricted-globals'],
  ['lambda/turn.ts', 'void process.env;', 'no-restricted-globals'],
  ['lambda/languages/en/index.ts', SENTENCE, 'project/no-raw-ids'],
  ['web/words/de.ts', SENTENCE, 'project/no-raw-ids'],
];

// ESLint loads its configuration as an ES module, which Jest's sandbox can't.
const SCRIPT = `
  const { ESLint } = require('eslint');
  const { readFileSync } = require('node:fs');
  (async () => {
    const [eslint, found] = [new ESLint(), []];
    for (const [filePath, planted] of JSON.parse(process.argv[1])) {
      const [{ messages }] = await eslint.lintText(readFileSync(filePath, 'utf8') + planted, { filePath });
      found.push(messages.map(({ ruleId }) => ruleId));
    }
    console.log(JSON.stringify(found));
  })();`;

test("ESLint finds each planted breach of the project's own rules", () => {
  const options = { cwd: ROOT, encoding: 'utf8' };
  const found = execFileSync(process.execPath, ['-e', SCRIPT, JSON.stringify(PLANTED)], options);
  expect(JSON.parse(found)).toEqual(PLANTED.map(([, , rule]) => expect.arrayContaining([rule])));
});
