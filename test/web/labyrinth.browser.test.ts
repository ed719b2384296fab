import { here } from '../../lambda/games/labyrinth/chart';
import { crossesEdge, DIRECTIONS, OPPOSITE } from '../../lambda/games/labyrinth/grid';
import { PRESETS } from '../../lambda/games/labyrinth/settings';
import { PALETTE } from '../../lambda/screen/artwork';
import { fullyCharted, newDungeon, standingAt } from '../screen/positions';
import { DESKTOP, PHONE, useBrowser } from './browsing';
import { controlFaults, textFaults } from './faults';
import { ARROW_KEYS, beyond, dungeonOf, meetBeholder, safeWays } from './positions';
import { INPUTS, playOut } from './winning';

const browser = useBrowser();
const ENTER = 'enter the labyrinth';
const open = (...said: string[]) => browser.open({ said: [ENTER, ...said] });

test.each(INPUTS)('the labyrinth is won by %s, and its whole map is shown', async (input) => {
  const game = await browser.open({ screen: input === 'touch' ? PHONE : DESKTOP });
  if (input === 'keyboard') await game.press('Tab', 'Tab', 'Tab', 'Enter');
  else await game.click('Labyrinth', 'nav');
  const { labyrinth } = await playOut(game, input, game.server.state);
  expect(labyrinth?.known.outcome).toBe('won');
  expect(labyrinth?.known.kills).toBeGreaterThan(0);
  expect(await game.textOf('.ending h2')).toBe('You made it!');
  expect(await game.places()).toHaveLength(25);
});

test('P then T takes only treasure, P then W only arrows, and S after P aims', async () => {
  const { server, press, panel } = await open(
    'set treasure to 100 percent',
    'set arrows to 100 percent',
  );
  const lying = () => here(dungeonOf(server).known);
  const { arrows } = lying();
  expect(arrows).toBeGreaterThan(0);
  expect(await panel('Here')).toMatch(/ruby|sapphire|diamond/);
  await press('p', 't');
  expect(lying()).toMatchObject({ treasure: [], arrows });
  expect(await panel('Here')).not.toMatch(/ruby|sapphire|diamond/);
  await press('p', 'w');
  expect(await panel('Player')).toContain(`${3 + arrows} arrows`);
  for (const key of ['p', 's']) await press(key);
  expect(dungeonOf(server).aim).not.toBeNull();
});

test('arrow keys turn the aim, and a digit and Enter fire it', async () => {
  const { server, press, type, texts } = await open();
  const [first, second] = here(dungeonOf(server).known).exits;
  const { position } = dungeonOf(server).known;
  await press('s', ARROW_KEYS[first!], '3', ARROW_KEYS[second!]);
  expect(dungeonOf(server).aim).toEqual({ direction: second, distance: null });
  await press('Enter');
  expect(dungeonOf(server).known.lastShot).toMatchObject({ direction: second, distance: 3 });
  await press('s', ARROW_KEYS[first!], 'k');
  await type('two');
  expect(dungeonOf(server).known.lastShot).toMatchObject({ direction: first, distance: 2 });
  expect(await texts()).toContain('Notes');
  await press('s', ARROW_KEYS[first!], 'Escape');
  expect(dungeonOf(server)).toMatchObject({ aim: null, known: { arrows: 1, position } });
});

test('Explore walks on, the map and the menu lead back, and a shot is repeated', async () => {
  const { server, press, click, clickMap, chooseFromMenu } = await browser.open({
    seed: 2,
    said: [ENTER, 'large dungeon'],
  });
  const known = () => dungeonOf(server).known;
  await press('x');
  const { position, start, turns } = known();
  expect(turns).toBeGreaterThan(1);
  await clickMap('Go to the start');
  expect(known().position).toBe(start);
  await click('Explore');
  expect([start, position]).not.toContain(known().position);
  await chooseFromMenu('Go to the start');
  const { arrows } = known();
  await press('s', ARROW_KEYS[here(known()).exits[0]!], 'Enter');
  await click('Shoot again');
  await press('a');
  expect(known()).toMatchObject({ position: start, arrows: arrows - 3 });
});

test('with no arrows, the key that was to aim walks nobody', async () => {
  const { server, press } = await open();
  Object.assign(dungeonOf(server).known, { arrows: 0 });
  await press('s', ARROW_KEYS[safeWays(dungeonOf(server))[0]!]);
  expect(dungeonOf(server).known.turns).toBe(0);
});

test('a wall, a held key and typing move nobody, but arrows work after a click on the transcript', async () => {
  const { page, server, sayBox, press, lastReply, turnsTaken } = await open();
  const { exits } = here(dungeonOf(server).known);
  const key = ARROW_KEYS[safeWays(dungeonOf(server))[0]!];
  await page.dispatchEvent('body', 'keydown', { key, repeat: true });
  await press('/', 'q', 'r', 's', key, 'Escape');
  expect(await sayBox.inputValue()).toBe('qrs');
  await page.getByLabel('Use these keys').uncheck();
  await press(key, 'd');
  expect(await turnsTaken()).toBe(2);

  await page.getByLabel('Use these keys').check();
  const wall = DIRECTIONS.find((way) => !exits.includes(way))!;
  await press(ARROW_KEYS[wall]);
  expect(await lastReply()).toMatch(new RegExp(wall, 'i'));
  await page.click('.transcript');
  await press(key);
  expect([await turnsTaken(), dungeonOf(server).known.turns]).toEqual([4, 1]);
});

test("a passage that wraps leads to the far side, and its target covers none of the cave's marks", async () => {
  const { page, server, clickMap, reload } = await open(
    'turn wrapping on',
    'set interconnectivity to 20',
    'set treasure to 100 percent',
  );
  const wrappingWay = (labyrinth = dungeonOf(server)) =>
    safeWays(labyrinth).find((way) =>
      crossesEdge(labyrinth.known.settings, labyrinth.known.position, way),
    );
  for (let moves = 0; moves < 5 && !wrappingWay(); moves++) {
    await server.say(`go ${safeWays(dungeonOf(server))[0]}`);
  }
  await reload();
  const covered = await page.evaluate(() => {
    const box = (selector: string) => document.querySelector(selector)!.getBoundingClientRect();
    const { x, y, width } = box('[aria-label*="you are here"]');
    // Just inside the reach of the marks on the rim, all the way round.
    return Array.from({ length: 24 }, (_, at) =>
      document.elementFromPoint(
        x + width * (0.5 + 0.59 * Math.sin(at / 3.82)),
        y + width * (0.5 + 0.59 * Math.cos(at / 3.82)),
      ),
    ).filter((element) => element!.closest('.target')).length;
  });
  expect(covered).toBe(0);
  const way = wrappingWay()!;
  const farSide = beyond(dungeonOf(server), way);
  await clickMap(`Go ${way}`);
  expect(dungeonOf(server).known.position).toBe(farSide);
});

test('keys pressed before the reply are played in order, but not as the answer to a new question', async () => {
  const { page, server, pause, settle, texts, notice } = await open('set pits to 0');
  const way = safeWays(dungeonOf(server))[0]!;
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/game', (route) => held.then(() => route.continue()));
  await pause();
  for (const key of [ARROW_KEYS[way], ARROW_KEYS[OPPOSITE[way]], 'r', 'Shift+Y']) {
    await page.keyboard.press(key);
    await page.evaluate('waitOutLetters()');
  }
  await pause();
  release();
  await settle();
  expect((await texts()).slice(3)).toEqual([
    `Go ${way}`,
    `Go ${OPPOSITE[way]}`,
    'Same dungeon again',
  ]);
  expect(await notice()).toContain("wasn't played");
});

test.each([
  ['click', DESKTOP],
  ['tap', PHONE],
])('a double %s on an answer, or in the menu, is one action', async (_, screen) => {
  const { click, doubleClick, texts } = await browser.open({ screen, said: [ENTER, 'new game'] });
  await doubleClick('No');
  await click('Menu', 'header');
  await doubleClick('Same dungeon again', 'dialog');
  await doubleClick('Yes');
  await click('Menu', 'header');
  await doubleClick('Quit', 'dialog');
  await doubleClick('Open the skill again');
  expect((await texts()).slice(3)).toEqual([
    'No',
    'Same dungeon again',
    'Yes',
    'Quit',
    'Open the skill again',
  ]);
});

test('in a fight F strikes, H and K are answered, and an arrow key flees', async () => {
  const { server, press, panel, reload, texts } = await open();
  await meetBeholder(server);
  await reload();
  expect(await panel('Here')).toContain('Beholder: health 8');
  for (const key of ['h', 'k', 'f']) await press(key);
  expect((await texts()).slice(-3)).toEqual(['Hint', 'Notes', 'Fight']);
  const { combat, health } = dungeonOf(server).known;
  expect(combat?.beholderHealth).toBeLessThan(8);
  expect(await panel('Here')).toContain(`Beholder: health ${combat?.beholderHealth}`);
  expect(await panel('Player')).toContain(`Health ${health}`);
  const way = safeWays(dungeonOf(server))[0]!;
  const position = beyond(dungeonOf(server), way);
  await press(ARROW_KEYS[way]);
  expect(dungeonOf(server).known).toMatchObject({ combat: null, position });
});

describe('the menu', () => {
  test('sends every setting, and afterwards shows what the next dungeon will be', async () => {
    const { page, server, press, click, chooseFromMenu, textOf } = await open();
    await press(ARROW_KEYS[safeWays(dungeonOf(server))[0]!]);
    const fields = {
      Rows: 6,
      Columns: 8,
      Interconnectivity: 5,
      Otyughs: 4,
      Pits: 3,
      Thieves: 2,
      Beholders: 0,
      'Treasure %': 55,
      'Arrows %': 45,
    };
    const field = (name: string) => page.locator(`label:text-is("${name}") input`);
    await press('m');
    for (const [name, value] of Object.entries(fields)) await field(name).fill(String(value));
    await page.getByLabel('Wrapping').check();
    await click('Make this dungeon', 'dialog');
    await click('No');
    expect(await textOf('.caption ul')).toContain('5 × 5');
    await press('m');
    expect(await field('Columns').inputValue()).toBe('8');
    await press('Escape');

    await chooseFromMenu('New dungeon');
    await click('Yes');
    expect(await page.locator('.caption li').allTextContents()).toEqual([
      '6 × 8',
      'wrapping',
      'interconnectivity 5',
      '4 Otyughs',
      '3 pits',
      '2 thieves',
      'no Beholders',
      'treasure 55%',
      'arrows 45%',
    ]);
  });

  test('marks every bad setting at once, and sends nothing until they are mended', async () => {
    const { page, server, press, click, textOf, turnsTaken } = await browser.open();
    const field = (name: string) => page.locator(`label:text-is("${name}") input`);
    await press('m');
    const bad = { Rows: '', Columns: '4.5', Otyughs: '0', Beholders: '11', 'Treasure %': '-1' };
    for (const [name, value] of Object.entries(bad)) await field(name).fill(value);
    await click('Make this dungeon', 'dialog');
    const marked = page.locator('label:has([aria-invalid=true])');
    expect(await marked.allTextContents()).toEqual(Object.keys(bad));
    expect(await textOf('.settings .problem')).toMatch(/4 to 30.*4 to 30.*0 to 10.*0 to 100/);
    expect([await textOf('label:has(:focus)'), await turnsTaken()]).toEqual(['Rows', 1]);
    await click('Medium', 'dialog');
    await click('Make this dungeon', 'dialog');
    expect(dungeonOf(server).known.settings).toEqual(PRESETS.medium);
  });
});

describe.each([
  ['phone', PHONE],
  ['laptop', DESKTOP],
])('in a 20×20 dungeon that wraps, on a %s', (_, screen) => {
  const settings = {
    rows: 20,
    cols: 20,
    wrapping: true,
    interconnectivity: 300,
    pits: 0,
    beholders: 0,
  };
  const charted = fullyCharted(newDungeon(settings, 1));
  async function standAt(position: number) {
    const game = await browser.open({ screen, said: [ENTER] });
    Object.assign(dungeonOf(game.server), standingAt(charted, position));
    await game.type('look');
    return game;
  }

  test.each([0, 10, 219, 399])('every passage from location %i is in view', async (position) => {
    const game = await standAt(position);
    const { known } = dungeonOf(game.server);
    expect(here(known).exits.some((way) => crossesEdge(known.settings, position, way))).toBe(true);
    expect(await controlFaults(game)).toEqual([]);
  });

  test('no exit is lit on the whole map, and the names can be read close up', async () => {
    const { page, click } = await standAt(210);
    const lit = () => page.locator(`.map g[aria-hidden] > path[stroke="${PALETTE.torch}"]`).count();
    expect(await lit()).toBeGreaterThan(0);
    const height = await page
      .locator('.map text')
      .first()
      .evaluate((name) => name.getBoundingClientRect().height);
    expect(height).toBeGreaterThan(11);
    await click('Whole map');
    expect([await lit(), await page.locator('.target').count()]).toEqual([0, 0]);
  });
});

test('sideways on a phone, no warning is cut off, however much is carried', async () => {
  const { page, server, type, reload } = await browser.open({ screen: PHONE, locale: 'de-DE' });
  const charted = fullyCharted(
    newDungeon({ rows: 8, cols: 8, pits: 9, otyughs: 6, treasure: 100 }, 1),
  );
  const warned = Array.from({ length: 64 }, (_, at) => standingAt(charted, at)).find(
    ({ known }) => known.warnings.length > 1 && here(known).treasure.length > 0,
  )!;
  const treasure = { ruby: 14, sapphire: 17, diamond: 13 };
  await server.play({ kind: 'send', text: 'Labyrinth', intent: 'LabyrinthIntent', slots: {} });
  Object.assign(dungeonOf(server), { ...warned, known: { ...warned.known, arrows: 48, treasure } });
  await reload();
  await page.setViewportSize({ width: 640, height: 360 });
  await type('wo bin ich');
  expect(await page.locator('.panels section:first-child li').count()).toBeGreaterThan(2);
  expect(await page.evaluate(textFaults)).toEqual([]);
});
