import { PRESETS } from '../../../lambda/games/labyrinth/settings';
import { useBrowser } from './browsing';
import { dungeonOf, huntOf, safeWays } from './positions';

const open = useBrowser();

test('every setting reaches the dungeon, and is shown', async () => {
  const { page, server, press } = await open();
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
  await press('m');
  for (const [name, value] of Object.entries(fields)) {
    await page.getByLabel(name, { exact: true }).fill(String(value));
  }
  await page.getByLabel('Wrapping').check();
  await press('Enter');
  expect(dungeonOf(server).known.settings).toMatchObject({ rows: 6, cols: 8, wrapping: true });
  expect(await page.getByLabel('Current settings').getByRole('listitem').allInnerTexts()).toEqual([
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
  await press('m');
  expect(await page.getByLabel('Columns').inputValue()).toBe('8');
});

test('a bad setting is explained in place, and nothing is sent until it is mended', async () => {
  const { page, server, press, turnsTaken } = await open();
  const menu = page.getByRole('dialog');
  const make = () => menu.getByRole('button', { name: 'Make this dungeon' }).click();
  await press('m', 'q');
  for (const [name, value, explanation] of [
    ['Rows', '31', 'from 4 to 30'],
    ['Rows', '', 'from 4 to 30'],
    ['Columns', '4.5', 'whole number'],
    ['Interconnectivity', '17', 'from 0 to 16, given the other settings'],
    ['Otyughs', '0', 'from 1 to'],
    ['Treasure %', '-1', 'from 0 to 100'],
  ] as const) {
    await menu.getByRole('button', { name: 'Small' }).click();
    await menu.getByLabel(name, { exact: true }).fill(value);
    await make();
    expect(await menu.getByRole('status').innerText()).toContain(explanation);
    expect(await menu.locator('label:has(:focus[aria-invalid=true])').innerText()).toBe(name);
  }
  expect(await turnsTaken()).toBe(1);
  await menu.getByRole('button', { name: 'Medium' }).click();
  await make();
  await press();
  expect(dungeonOf(server).known.settings).toEqual(PRESETS.medium);
});

test('the menu restarts, renews, describes, switches and quits', async () => {
  const { page, server, chooseFromMenu, clickControl, lastReply, prompt } = await open();
  const hunt = huntOf(server);
  await chooseFromMenu('Enter the labyrinth');
  expect(await page.title()).toBe('Eternal Labyrinth');
  const first = dungeonOf(server);

  await clickControl(`Go ${safeWays(first)[0]}`);
  await chooseFromMenu('Same dungeon again');
  await clickControl('Yes');
  expect(dungeonOf(server).known).toEqual(first.known);

  await clickControl(`Go ${safeWays(first)[0]}`);
  await chooseFromMenu('New dungeon');
  expect(dungeonOf(server).secret.exits).toBe(first.secret.exits);
  await clickControl('Yes');
  expect(dungeonOf(server).secret.exits).not.toBe(first.secret.exits);

  await chooseFromMenu('Describe the player');
  expect(await lastReply()).toContain('3 arrows');
  await chooseFromMenu('Back to the hunt');
  expect(huntOf(server)).toEqual(hunt);
  await chooseFromMenu('Torus');
  expect(huntOf(server).known.system).toBe('torus');
  await chooseFromMenu("Today's cave");
  expect(huntOf(server).daily).not.toBeNull();
  await chooseFromMenu('Quit');
  expect(await prompt()).toBe('The skill has closed.');
});

test('Escape closes the menu, and focus goes back to its button', async () => {
  const { page, press } = await open();
  await press('Tab', 'Tab', 'Tab', 'Enter');
  await page.getByRole('dialog').waitFor();
  await press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await page.locator(':focus').innerText()).toMatch(/^Menu/);
});
