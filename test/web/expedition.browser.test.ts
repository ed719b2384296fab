import { gearOnOffer } from '../../lambda/games/expedition/gear';
import { VILLAGE_THINGS } from '../../lambda/games/expedition/things';
import { position } from '../games/expedition/fixtures';
import { DESKTOP, PHONE, useBrowser } from './browsing';
import { keysFor } from './positions';
import { INPUTS, playOut } from './winning';

const { open } = useBrowser();

/** In cave 1 of the dodecahedron. */
async function openAt(changes: object) {
  const game = await open({ said: ['expedition'] });
  Object.assign(game.server.state().expedition!, position(changes));
  await game.press('d');
  return { ...game, known: () => game.server.state().expedition!.known };
}

test.each(INPUTS)('a depth is cleared by %s, with stars, and gear leads on down', async (input) => {
  const game = await open({ screen: input === 'touch' ? PHONE : DESKTOP });
  const { page, server, press, click, textOf, panel } = game;
  if (input === 'keyboard') await press('Tab', 'Tab', 'Enter');
  else await click('Expedition', 'nav');
  expect(await panel('Player')).toContain('3 torches');
  const { expedition, record } = await playOut(game, input, server.state);
  const stars = `${record.expedition.stars[0]} stars`;
  expect(await textOf('.ending h2')).toBe('Cleared!');
  for (const place of ['.ending', '.descent [aria-current=step]']) {
    expect(await page.getAttribute(`${place} .stars`, 'aria-label')).toBe(stars);
  }

  const [, gear] = gearOnOffer(expedition!.known);
  if (input === 'keyboard') await press('2');
  else await click(`Take the ${gear === 'arrow' ? 'spare arrow' : gear}`);
  expect(server.state().expedition?.known).toMatchObject({ depth: 2, gear: [gear] });
  expect(await textOf('.descent [aria-current=step] b')).toBe('2');
});

test('a stone is thrown and not followed, and a death costs a torch', async () => {
  const { server, press, click, clickMap, notice, panel, textOf } = await open({
    said: ['expedition'],
  });
  const game = () => server.state().expedition!;
  await press('b');
  expect(await notice()).toContain('no stone');
  Object.assign(game().known, { gear: ['stone'] });
  await press('d');
  const { cave, exits } = game().known;
  await press('b', 'Escape');
  expect(game().throwing).toBe(false);
  await click('Throw a stone');
  await clickMap(`Throw the stone into cave ${exits[0]}`);
  expect(game().known).toMatchObject({ cave, gear: [], probed: [exits[0]] });

  Object.assign(game().secret, { wumpuses: [exits[1]] });
  await press(...keysFor(exits[1]!));
  expect(await textOf('.ending h2')).toBe('Eaten!');
  await press('y');
  expect(await panel('Player')).toContain('2 torches');
});

test('exploring stops at the thing, which is rescued and comes home', async () => {
  const { page, known, press, click, clickMap, textOf, places, violations } = await openAt({
    depth: 4,
    wumpuses: [12],
    thing: 3,
  });
  expect(await textOf('.stakes')).toMatch(/Sheep: still missing.*No help, no guess/);
  // The second press was made before the sheep was heard.
  await press('x', 'x');
  expect(known().visited).toEqual([1, 2]);
  expect(await textOf('.stakes')).toContain('Sheep: heard here');
  expect(await places('Stolen thing nearby')).toEqual([expect.stringContaining('Cave 2')]);
  await clickMap('Move to cave 3');
  expect(await textOf('.stakes')).toContain('Sheep: rescued!');
  expect(await page.locator('[data-home=true]').count()).toBe(0);
  await click('Aim');
  await clickMap('Aim at cave 12');
  await click('Fire');
  expect(await page.getAttribute('[data-home=true]', 'aria-label')).toBe('Sheep: rescued!');
  expect(await violations()).toEqual([]);
});

test('a full pack names what would go, and can be kept', async () => {
  const gear = ['rope', 'rope', 'rope'];
  const { known, type, press, click } = await openAt({ wumpuses: [2], gear });
  await type('shoot 2');
  await click('Take the stone (drops rope)');
  expect(known().gear).toEqual(['rope', 'rope', 'stone']);
  await click('Undo');
  await press('n');
  expect(known()).toMatchObject({ depth: 3, gear });
});

test.each([
  ['a Lookout, a click on the target', false, [3]],
  ['a Lookout, a click on each cave', false, [2, 3]],
  ['a hard Lookout, a click on each cave', true, [2, 3]],
])('at %s lines up the shot', async (_, hard, caves) => {
  const { known, click, clickMap } = await openAt({ depth: 6, wumpuses: [3], hard });
  for (const cave of [2, 1]) await clickMap(`Move to cave ${cave}`);
  await click('Aim');
  for (const cave of caves) await clickMap(`Aim at cave ${cave}`);
  await click('Fire');
  expect(known()).toMatchObject({ outcome: 'cleared', flight: [1, 2, 3] });
});

test("the riddle is on show, and the ending's two questions come before the gear", async () => {
  const riddle = { kind: 'claims', isOdd: true, above: 8 };
  const { page, type, click, textOf } = await openAt({ depth: 10, wumpuses: [5], riddle });
  const gear = page.locator('.tools [aria-label^=Take]');
  expect(await textOf('.riddle')).toBe('His cave is odd or above 8, but not both');
  await type('shoot 5');
  for (let question = 0; question < 2; question++) {
    expect(await gear.count()).toBe(0);
    await click('Yes');
  }
  expect(await gear.count()).toBe(2);
});

test('the menu turns the hard descent on and off, and asks after the village', async () => {
  const { page, server, press, settle, chooseFromMenu, lastReply } = await open({
    said: ['expedition'],
  });
  for (const hard of [true, false]) {
    await press('m');
    await page.getByRole('switch', { name: 'The hard descent' }).press('Space');
    await settle();
    expect(server.state().player.hard).toBe(hard);
  }
  await chooseFromMenu('The village');
  expect(await lastReply()).toContain('Nothing has come home yet');
});

test('a click on a second target takes the place of the first', async () => {
  const { known, click, clickMap } = await openAt({ depth: 2, wumpuses: [10] });
  for (const cave of [2, 1]) await clickMap(`Move to cave ${cave}`);
  await click('Aim');
  for (const cave of [3, 5, 10]) await clickMap(`Aim at cave ${cave}`);
  await click('Fire');
  expect(known()).toMatchObject({ outcome: 'cleared', flight: [1, 2, 10] });
});

test('the map draws what a reveal names, and only then', async () => {
  const { click, clickMap, places } = await openAt({ depth: 2, wumpuses: [17], pits: [2] });
  await clickMap('Move to cave 2');
  expect(await places('Cave 17')).toEqual([]);
  await click('Where was everything?');
  expect(await places('Cave 17')).toEqual([expect.stringContaining('Wumpus')]);
});

test.each([0, 4, 10])(
  'with %i things home, the ending has its scene, and he lives',
  async (home) => {
    const { page, server, type, textOf, places, violations } = await openAt({
      depth: 10,
      wumpuses: [5],
    });
    server.state().record.expedition.home = VILLAGE_THINGS.slice(0, home);
    await type('shoot 5');
    expect(await textOf('.ending h2')).toBe('The End');
    expect(await page.locator('.village [data-home=true]').count()).toBe(home);
    expect(await page.locator('.turn:last-child .reply span').count()).toBeGreaterThan(5);
    expect(await violations()).toEqual([]);
    await type('where was everything');
    expect(await places('Cave 5')).toEqual([expect.not.stringMatching(/dead|slain/i)]);
    expect(await page.locator('[data-icon=dead-wumpus]').count()).toBe(0);
  },
);
