import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHandler } from '../../../lambda/skill';
import { createFileStore } from '../../../simulator/file-store';
import { createEcho, safeExits, winningShot } from '../../support/cheating-player';
import { DESKTOP, PHONE, useBrowser } from './browsing';
import { ARROW_KEYS, dungeonOf, huntOf, meetBeholder, safeWays } from './positions';
import { seededDevice, startServer } from './serving';

const open = useBrowser();

test('reloading keeps the game and the transcript, and costs no turn', async () => {
  const { page, server, type, reload } = await open();
  await type(`move to ${safeExits(huntOf(server))[0]}`);
  const shown = await page.locator('main').ariaSnapshot();
  const before = await server.look();
  await reload();
  expect(await page.locator('main').ariaSnapshot()).toBe(shown);
  expect(await server.look()).toEqual(before);
  expect(before.view?.known.turns).toBe(1);
});

test('after quitting, the game is picked up from the save', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wumpus-web-'));
  try {
    const store = createFileStore(join(folder, 'save.json'));
    const device = createEcho({ handler: createHandler({ store, newSeed: () => 7 }) });
    const { server, type, press, lastReply } = await open({ device });
    const cave = safeExits(huntOf(server))[0];
    await type(`move to ${cave}`);
    await press('q');
    expect(await lastReply()).toContain('saved');
    await press('Enter');
    expect(await lastReply()).toContain('Welcome back');
    expect(huntOf(server).known.cave).toBe(cave);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("another tab's turn appears, and an action chosen before it is not played", async () => {
  const { page, server, press, panel } = await open();
  const cave = safeExits(huntOf(server))[0];
  await server.say('help');
  await page.locator('.you', { hasText: 'help' }).waitFor();

  await page.route('**/api/game', async (route) => {
    await server.say(`move to ${cave}`);
    await route.continue();
  });
  await press('q');
  expect(await page.getByRole('alert').innerText()).toContain('moved on');
  expect(await panel('Here')).toContain(`Cave ${cave}`);
  expect((await server.look()).open).toBe(true);
});

test('the page says when the server has gone, keeps what was typed, and reconnects', async () => {
  const { page, server, type, sayBox, violations } = await open();
  const notice = page.getByRole('alert').getByText('The server has gone');
  await server.close();
  await notice.waitFor();
  await type('help');
  expect(await sayBox.inputValue()).toBe('help');
  expect(await violations()).toEqual([]);

  const again = await startServer(seededDevice(8), server.port);
  try {
    await notice.waitFor({ state: 'detached' });
    await type('help');
    expect((await again.look()).turns.at(-1)?.text).toBe('help');
  } finally {
    await again.close();
  }
});

test('typed markup stays text, and text that is too long is refused and kept', async () => {
  const { page, type, sayBox } = await open();
  const markup = '<img src=x onerror="document.title=1"><em>&amp;</em>';
  await type(markup);
  await page.getByText('Request and response JSON').click();
  expect(await page.locator('.you bdi').last().innerText()).toBe(markup);
  expect(await page.getByRole('option').last().innerText()).toBe(`2. ${markup}`);
  expect(await page.locator('img, em').count()).toBe(0);

  await type('a'.repeat(201));
  expect(await page.getByRole('alert').innerText()).toBe('Say 200 characters at most.');
  expect(await sayBox.inputValue()).toHaveLength(201);
});

test("the JSON pane starts closed, and shows any turn's envelopes", async () => {
  const { page, type, server } = await open();
  const pane = (name: string) => page.getByRole('region', { name, exact: true });
  await type('help');
  expect(await page.content()).not.toContain('"secret"');
  await page.getByText('Request and response JSON').click();
  await pane('Request').getByText('AMAZON.HelpIntent').waitFor();
  const { sessionAttributes } = JSON.parse(await pane('Response').innerText());
  expect(sessionAttributes).toEqual(server.state());
  await page.getByRole('combobox', { name: 'Turn' }).selectOption('1');
  await pane('Request').getByText('LaunchRequest').waitFor();
  await type('where am I');
  await pane('Request').getByText('LookIntent').waitFor();
});

test.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('on %s, every state fits the width and passes axe', async (_, viewport) => {
  const { page, server, press, type, reload, violations } = await open({ viewport });
  async function check(state: string) {
    const overflow = await page.evaluate(`Math.max(
      ...[...document.querySelectorAll('html, dialog, section')].map((box) => box.scrollWidth - box.clientWidth))`);
    expect({ state, overflow, violations: await violations() }).toEqual({
      state,
      overflow: 0,
      violations: [],
    });
  }
  await check('hunting');
  await press('b', 's', '1', 'Enter');
  await check('aiming in the hunt');
  await type(`shoot ${winningShot(huntOf(server)).join(' ')}`);
  await press('y');
  await page.getByText('Request and response JSON').click();
  await page.getByRole('region', { name: 'Request' }).waitFor();
  await check('won, with the JSON pane open');

  await server.say('enter the labyrinth', 'large dungeon');
  await reload();
  await check('exploring');
  await press('s', ARROW_KEYS[safeWays(dungeonOf(server))[0]!]);
  await check('aiming in the labyrinth');
  await press('Escape', 'm');
  await page.getByLabel('Pits').fill('999');
  await check('the menu, with a bad setting');
  await meetBeholder(server);
  await reload();
  await check('combat');
  Object.assign(dungeonOf(server).known, { health: 1 });
  await press('f');
  expect(dungeonOf(server).known.outcome).toBe('slain');
  await check('slain');
  await press('q');
  await check('closed');
});
