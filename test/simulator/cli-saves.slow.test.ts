import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin } from '../../package.json';
import { scratchFolder } from '../support/player';

const ROOT = join(__dirname, '../..');

function run(args, home, output = 'pipe') {
  return spawnSync(process.execPath, [join(ROOT, bin.wumpus), ...args], {
    env: { ...process.env, XDG_DATA_HOME: home },
    stdio: ['ignore', output, 'pipe'],
    encoding: 'utf8',
  });
}

test.each([
  [
    'a trailing comma',
    ['"bestHaul": 0', '"bestHaul": 0,'],
    /line \d+, column 3\./,
    /Welcome back to the hunt/,
  ],
  ['a bad value', ['"arrows": 5', '"arrows": 2.5'], /wumpus\.known\.arrows/, /new hunt/],
])('the terminal names the place of %s, and the copy', (_, [sound, broken], place, opening) => {
  const home = scratchFolder();
  const path = join(home, 'hunt-the-wumpus', 'save.json');
  cpSync(join(ROOT, 'test/fixtures/saves/v1/mid-aim/save.json'), path);
  const damaged = readFileSync(path, 'utf8').replace(sound, broken);
  writeFileSync(path, damaged);
  const { stdout, stderr } = run([], home);
  expect(stderr).toMatch(place);
  expect(stderr).toContain(`A copy is in ${path}.damaged-1\n`);
  expect(stdout).toMatch(opening);
  expect(readFileSync(`${path}.damaged-1`, 'utf8')).toBe(damaged);
  expect(JSON.parse(readFileSync(path, 'utf8')).record.wins).toBe(1);
});

(existsSync('/dev/full') ? test : test.skip)('output to a full disk gets one line', () => {
  const full = openSync('/dev/full', 'w');
  const { stderr, status } = run(['labyrinth', '--export'], scratchFolder(), full);
  expect(stderr).toMatch(/^error: the output can't be written\. ENOSPC.*\n$/);
  expect(status).toBe(1);
});
