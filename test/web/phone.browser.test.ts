import { loadPageLanguage } from '../../web/words';
import { position } from '../games/expedition/fixtures';
import { DESKTOP, PHONE, useBrowser } from './browsing';
import type { Game } from './browsing';
import { ARROW_KEYS, dungeonOf, meetBeholder, safeWays } from './positions';

const { open } = useBrowser();

const SIZES = [
  [844, 390],
  [667, 375],
  [640, 360],
  [390, 664],
  [360, 640],
] as const;

function layoutFaults(here: string) {
  const faults: string[] = [];
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const boxOf = (selector: string) => all(selector).at(-1)!.getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const holds = (outer: DOMRect, { left, right, top, bottom }: DOMRect) =>
    left >= outer.left - 1 &&
    right <= outer.right + 1 &&
    top >= outer.top - 1 &&
    bottom <= outer.bottom + 1;

  for (const part of ['header', '.map', '.transcript', '.controls', '.speaking']) {
    if (!holds(screen, boxOf(part))) faults.push(`${part} is off the screen`);
  }
  if (boxOf('.map').height < 160) faults.push('the map is squeezed');
  if (!holds(boxOf('.map'), boxOf(`[aria-label*="${here}"]`)))
    faults.push('the player is out of view');
  const undo = boxOf('.undo');
  if (!holds(screen, undo)) faults.push('the take-back is off the screen');
  for (const part of all('header, .stage, .transcript, .asking, .tools')) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    if (left < undo.right && right > undo.left && top < undo.bottom && bottom > undo.top)
      faults.push(`the take-back covers ${part.className}`);
  }
  const { x, y, width, height } = boxOf('.reply');
  const threeLines = new DOMRect(x, y, width, Math.min(height, 56));
  if (!holds(boxOf('.transcript'), threeLines)) faults.push('the reply is out of view');
  for (const target of all('.table :is(button, input, .target)')) {
    const box = target.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 44) faults.push(`${target.outerHTML} is too small`);
  }
  for (const box of all('html, header, .controls, .controls button, .panels')) {
    const spills = box.scrollWidth > box.clientWidth + 1;
    if (spills) faults.push(`${box.outerHTML.slice(0, 90)} overflows`);
  }
  return faults;
}

async function checkEverySize({ page }: Game, state: string, here = 'you are here') {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    const where = `${state} at ${width}×${height}`;
    expect({ where, faults: await page.evaluate(layoutFaults, here) }).toEqual({
      where,
      faults: [],
    });
  }
}

test('a phone shows the map, the reply and the controls together, with targets of 44 px', async () => {
  const game = await open({ screen: PHONE, seed: 3 });
  const { server, click, type, reload, violations } = game;
  await checkEverySize(game, 'the first screen');
  await type('aim at 4 and 3');
  await checkEverySize(game, 'a shot with a warning');
  expect(await violations()).toEqual([]);
  await type('shoot 4 14');
  await click('Yes');
  await checkEverySize(game, 'a win');

  await server.say('enter the labyrinth', 'set rows to 30', 'set columns to 30', 'explore');
  await reload();
  await click('Aim');
  await click(`Aim ${safeWays(dungeonOf(server))[0]}`);
  await checkEverySize(game, 'choosing a distance');
  await click('Cancel');
  await meetBeholder(server);
  await reload();
  await checkEverySize(game, 'a fight');
  await click('Expedition', 'nav');
  await checkEverySize(game, 'the expedition');
  expect(await violations()).toEqual([]);
});

test.each(['en-US', 'de-DE', 'es-ES', 'fr-FR'] as const)(
  'in %s, the take-back is in reach at a death and covers nothing',
  async (locale) => {
    const game = await open({ screen: PHONE, seed: 3, locale, said: ['2', '10'] });
    const { page, labels } = await loadPageLanguage(locale);
    await checkEverySize(game, 'a death', labels.statuses.here);
    await game.click(page.actions.undo);
    await game.click(page.actions.undo);
    await checkEverySize(game, 'the question before losing again', labels.statuses.here);
  },
);

test.each(['en-US', 'de-DE', 'es-ES', 'fr-FR'] as const)(
  'in %s, a riddle and a full pack fit',
  async (locale) => {
    const game = await open({ screen: PHONE, locale });
    const { page, labels } = await loadPageLanguage(locale);
    const riddle = { kind: 'claims', isOdd: true, above: 12 };
    const gear = ['arrow', 'rope', 'rope'];
    await game.click(page.tabs.expedition, 'nav');
    Object.assign(
      game.server.state().expedition!,
      position({ depth: 9, hard: true, wumpuses: [5], thing: 2, gear, riddle }),
    );
    // A riddle is set only after a turn, by when the note on how to play has gone.
    for (const cave of ['8', '1']) await game.press(cave, 'Enter');
    await checkEverySize(game, 'a riddle', labels.statuses.here);
    await game.press('s', '5', 'f');
    await game.find(page.actions.keepPack);
    await checkEverySize(game, 'a full pack', labels.statuses.here);
  },
);

test.each(['en-US', 'de-DE', 'es-ES', 'fr-FR'] as const)(
  'in %s, a contest of four and the choice of hunter fit',
  async (locale) => {
    const game = await open({ screen: PHONE, locale });
    const { page, labels } = await loadPageLanguage(locale);
    const { here } = labels.statuses;
    await game.click(page.tabs.contest, 'nav');
    await checkEverySize(game, 'how many', here);
    await game.click(page.actions.players(4));
    await checkEverySize(game, 'the first turn', here);
    const scores = { gems: [12, 10, 21, 18], helped: [0, 1, 2, 3] };
    Object.assign(game.server.state().contest!.known, scores);
    await game.click(page.actions.aim);
    await checkEverySize(game, 'a shot', here);
    expect(await game.violations()).toEqual([]);
    await game.click(page.menu.title, 'header');
    await game.click(page.actions.switchHunter, 'dialog');
    await checkEverySize(game, 'who', here);
  },
);

test('the map frames what has been discovered, and a large one can be seen whole', async () => {
  const { page, server, click, reload } = await open({
    screen: PHONE,
    seed: 2,
    said: ['large dungeon'],
  });
  const measure = () =>
    page.evaluate(() => {
      const pane = document.querySelector('.map')!;
      const place = pane.querySelector('[role=img]')!.getBoundingClientRect();
      return { place: place.width, scrolls: pane.scrollHeight > pane.clientHeight };
    });
  expect((await measure()).place).toBeGreaterThan(55);
  await server.say('explore', 'explore', 'explore');
  await reload();
  expect(await measure()).toEqual({ place: expect.closeTo(50, -0.5), scrolls: true });
  await click('Whole map');
  expect((await measure()).scrolls).toBe(false);
});

test('axe finds nothing on a desktop, and the dead have no health and no quiet', async () => {
  const game = await open({ screen: DESKTOP, said: ['enter the labyrinth'] });
  const { page, server, press, reload, violations, panel } = game;
  await press('s', ARROW_KEYS[safeWays(dungeonOf(server))[0]!]);
  expect(await violations()).toEqual([]);
  await press('Escape', 'm');
  await page.getByLabel('Pits').fill('999');
  expect(await violations()).toEqual([]);

  await meetBeholder(server);
  await reload();
  Object.assign(dungeonOf(server).known, { health: 1 });
  await press('f');
  expect([await panel('Player'), await panel('Here')]).toEqual([
    expect.stringContaining('Health 0'),
    expect.stringContaining('Your remains'),
  ]);
  await press('q');
  await page.click('summary');
  await page.locator('pre').first().waitFor();
  expect(await violations()).toEqual([]);
});
