import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const PLANTED = [
  ['lambda/dialog/intents.ts', "import type { Line } from './lines';", 'project/no-import-circles'],
  ['lambda/dialog/view.ts', "import type { Icon } from '../screen/artwork';", 'project/layers'],
  ['lambda/games/random.ts', "void import('../../simulator/readable');", 'project/layers'],
  ['lambda/games/wumpus/walk.ts', "import '../labyrinth/grid';", 'project/layers'],
  [
    'lambda/dialog/view.ts',
    "export const is = (s: State) => s.playing === 'wumpus';",
    'no-restricted-syntax',
  ],
  [
    'lambda/languages/en/words.ts',
    "export const at = (way: 'north' | 'east') => `Im ${way}`;",
    'project/no-raw-ids',
  ],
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

test("lint finds each planted breach of the project's own rules", () => {
  const options = { cwd: join(__dirname, '../..'), encoding: 'utf8' };
  const found = execFileSync(process.execPath, ['-e', SCRIPT, JSON.stringify(PLANTED)], options);
  expect(JSON.parse(found)).toEqual(PLANTED.map(([, , rule]) => expect.arrayContaining([rule])));
});
