import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportDungeon } from '../../lambda/games/labyrinth/dungeon';
import { bin, version } from '../../package.json';
import { wrap } from '../../simulator/cli/console';
import { checkResponse } from '../support/contract';
import { scratchFolder } from '../support/player';

const ROOT = join(__dirname, '../..');
const WUMPUS = join(ROOT, bin.wumpus);
const AS_TERMINAL = ['--require', join(ROOT, 'test/support/as-terminal.js')];

let home;
beforeEach(() => (home = scratchFolder()));
const savePath = () => join(home, 'hunt-the-wumpus', 'save.json');

function run(args, input = '', node = []) {
  const env = { ...process.env, XDG_DATA_HOME: home };
  const argv = [...node, WUMPUS, ...args.split(' ').filter(Boolean)];
  return spawnSync(process.execPath, argv, { input, env, encoding: 'utf8' });
}

async function turnsOf(args, input, node) {
  const { stdout, status } = run(`${args} --json`, input, node);
  expect(status).toBe(0);
  const turns = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const { request, response } of turns) await checkResponse(request, response);
  return turns;
}

const dungeonIn = ([{ response }]) => response.sessionAttributes.labyrinth;

describe('wumpus', () => {
  test('plays from a pipe, reprompts on an empty line, and leaves at stop', () => {
    const { stdout, stderr, status } = run('--seed 3', '\uFEFF2\r\n\nstop\nthree\n');
    expect([stderr, status]).toEqual(['', 0]);
    expect(stdout.split('\n')).toEqual([
      expect.stringMatching(/^Welcome to Hunt the Wumpus\. He's asleep/),
      '> 2',
      expect.stringMatching(/^You're in cave 2\. You feel a draft/),
      '>',
      expect.stringMatching(/^Tunnels lead to 1, 3, and 10\. Say/),
      '> stop',
      'Until next time.',
      '',
    ]);
  });

  test('--json prints whole envelopes, one turn a line and nothing else', async () => {
    const turns = await turnsOf('--seed 3 --locale en-GB', 'go to two\n\nhelp');
    expect(turns.map(({ utterance }) => utterance)).toEqual([null, 'go to two', 'help']);
    expect(turns[1].request.request).toMatchObject({
      locale: 'en-GB',
      intent: { name: 'MoveIntent', slots: { cave: { value: '2' } } },
    });
    expect(turns[1].request.session.attributes).toEqual(turns[0].response.sessionAttributes);
  });

  test('typed control characters never reach the terminal', () => {
    for (const args of ['--seed 1', '--seed 1 --json', '--\x1b[2J']) {
      const { stdout, stderr } = run(args, '\x1b[2J\x9b31m five\n');
      expect((stdout + stderr).replaceAll('\n', '')).toMatch(/^\P{Cc}+$/u);
    }
  });

  test('saves by default, and --seed and --no-save leave the save alone', () => {
    run('--no-save');
    run('--seed 1');
    expect(existsSync(savePath())).toBe(false);
    const [cave] = /You're in cave \d+\./.exec(run('').stdout);
    const saved = readFileSync(savePath(), 'utf8');
    expect(run('--no-save', 'sounds off').stdout).toMatch(/^Welcome to Hunt/);
    expect(run('--seed 1', 'delete my data\nyes').stdout).toMatch(/^Welcome to Hunt/);
    expect(readFileSync(savePath(), 'utf8')).toBe(saved);
    expect(run('').stdout).toContain(`Welcome back to the hunt, with 5 arrows left. ${cave}`);
  });

  test('Ctrl-C leaves cleanly', async () => {
    const child = spawn(process.execPath, [WUMPUS, '--no-save']);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('takes short commands, and moves nowhere on a question', async () => {
    const turns = await turnsOf('--seed 3', 'm 2\ncan I go to 10?\nq\nl');
    expect(turns.map(({ utterance }) => utterance)).toEqual([null, 'm 2', 'can I go to 10?', 'q']);
    expect(turns[2].response.sessionAttributes.wumpus.known).toMatchObject({ cave: 2 });
  });

  test('Tab completes a command', async () => {
    const withScreen = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];
    const child = spawn(process.execPath, [...AS_TERMINAL, ...withScreen, WUMPUS, '--seed', '3']);
    let shown = '';
    child.stdout.on('data', (text) => (shown += text));
    const until = async (text) => {
      while (!shown.includes(text)) await once(child.stdout, 'data');
    };
    await until('> ');
    child.stdin.write('arr\t');
    await until('ows');
    child.stdin.end('\r');
    await once(child, 'close');
    expect(shown).toContain('5 arrows');
  });

  test('opens the expedition, with the usual flags', async () => {
    const [opening] = await turnsOf('expedition --seed 3 --locale en-GB');
    expect(opening.request.request.locale).toBe('en-GB');
    expect(opening.response.sessionAttributes).toMatchObject({
      playing: 'expedition',
      expedition: { known: { depth: 1 } },
    });
  });

  test('opens as a hunter, and opens the contest', async () => {
    const [opening] = await turnsOf('--hunter owl --seed 3');
    expect(opening.response.sessionAttributes).toMatchObject({ hunter: 'owl', playing: 'wumpus' });
    const [asked] = await turnsOf('contest --hunter hare --seed 3');
    expect(asked.response.sessionAttributes).toMatchObject({
      hunter: 'hare',
      talk: { offer: { kind: 'how-many' } },
    });
    expect(run('--hunter wolf').stderr).toContain('fox, owl, badger, hare');
  });

  test('has --help and --version', () => {
    expect(run('--version').stdout).toBe(`${version}\n`);
    expect(run('--help').stdout).toMatch(/--seed[^]*--json[^]*labyrinth[^]*web/);
  });

  test.each([
    ['--sed 1', '--sed'],
    ['--seed', '--seed'],
    ['--seed 1.5', 'whole number'],
    ['--seed 4294967296', '0 to 4294967295'],
    ['--locale it-IT', 'en-US'],
    ['dungeon', 'too many arguments'],
    ['web --port 70000', '0 to 65535'],
    ['labyrinth --rows 3', 'Rows must be a whole number from 4 to 30'],
    ['labyrinth --cols 1e9', '--cols 1e9: Columns must be'],
    ['labyrinth --rows 6 --interconnectivity 26 --export', 'from 0 to 25'],
    ['labyrinth --rows 4 --otyughs 16', 'Otyughs must be'],
    ['labyrinth --treasure -1', 'from 0 to 100'],
  ])('%s is refused in one line', (args, cause) => {
    const { stdout, stderr, status } = run(args);
    expect([stdout, status]).toEqual(['', 1]);
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toContain(cause);
  });
});

describe('wumpus labyrinth', () => {
  test('--export prints the very dungeon that is played', async () => {
    const args = 'labyrinth --seed 7 --rows 6 --cols 8 --wrapping --otyughs 3 --treasure 50';
    const exported = JSON.parse(run(`${args} --export`).stdout);
    expect(exported).toMatchObject({ rows: 6, cols: 8, wrapping: true });
    expect(exportDungeon(dungeonIn(await turnsOf(args, '', AS_TERMINAL)))).toEqual(exported);
  });

  test('sums up the dungeon, and draws the map', () => {
    const { stdout } = run('labyrinth --seed 3 --rows 5', 'map\n');
    expect(stdout).toContain('5 rows and 5 columns');
    expect(stdout).toMatch(/\?---\(@/);
  });

  test('from a pipe with no settings, asks nothing', () => {
    expect(run('labyrinth').stdout).toMatch(/^Welcome to the Eternal Labyrinth/);
  });

  test.each([
    ['\n'.repeat(7), { rows: 6, cols: 6, wrapping: false, treasure: 30, arrows: 30 }],
    [
      '7\n8\n50\nY\n40%\n0\n10\n',
      { cols: 8, interconnectivity: 50, wrapping: true, treasure: 40, otyughs: 1, arrows: 10 },
    ],
    ['6\n6\n30\nmaybe\n2\n\n\n\n', { interconnectivity: 2, wrapping: false }],
  ])('at a terminal, takes the answers %j', async (answers, settings) => {
    const turns = await turnsOf('labyrinth --seed 1', answers, AS_TERMINAL);
    expect(dungeonIn(turns).known.settings).toMatchObject(settings);
  });

  test('explains a bad answer, asks again, and can be left part-way', () => {
    const { stdout, status } = run('labyrinth', 'lots\n5\n5\n0\nn\n101\n', AS_TERMINAL);
    expect(stdout).toMatch(/Rows must be a whole number from 4 to 30\.\nRows \[6\]/);
    expect(stdout).toContain('The treasure percentage must be a whole number from 0 to 100.');
    expect([status, existsSync(savePath())]).toEqual([0, false]);
  });
});

test('the package holds the command, the Lambda and the page', () => {
  const npm = ['pack', '--dry-run', '--json', '--ignore-scripts'];
  const listing = execFileSync('npm', npm, { cwd: ROOT, shell: process.platform === 'win32' });
  const [{ files }] = JSON.parse(listing);
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining([bin.wumpus, 'dist/lambda/index.js', 'dist/web/index.html', 'LICENSE']),
  );
});

test('prose is wrapped between words', () => {
  expect(wrap('one two three four five', 9)).toBe('one two\nthree\nfour five');
});

test('wumpus web --hunter opens the page as that hunter', async () => {
  const args = [WUMPUS, 'web', '--port', '0', '--no-save', '--hunter', 'owl'];
  const server = spawn(process.execPath, args);
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec((await once(server.stdout, 'data'))[0]);
    expect(await (await fetch(`${url}/api/game`)).json()).toMatchObject({ hunter: 'owl' });
  } finally {
    server.kill();
  }
});
