import { here } from '../../../lambda/games/labyrinth/chart';
import { crossesEdge, DIRECTIONS, OPPOSITE } from '../../../lambda/games/labyrinth/grid';
import type { Command } from '../../../lambda/games/labyrinth/state';
import { nextCommand } from '../../support/labyrinth-solver';
import { PHONE, useBrowser } from './browsing';
import type { Game } from './browsing';
import { ARROW_KEYS, beyond, dungeonOf, meetBeholder, safeWays } from './positions';

const open = useBrowser();
const ENTER = 'enter the labyrinth';

async function win({ server, controls }: Game, perform: (command: Command) => Promise<void>) {
  for (let turns = 0; turns < 60 && dungeonOf(server).known.outcome === null; turns++) {
    await perform(nextCommand(dungeonOf(server)));
  }
  expect(dungeonOf(server).known.outcome).toBe('won');
  expect(dungeonOf(server).known.kills).toBeGreaterThan(0);
  expect(await controls.innerText()).toContain('You made it!');
}

test('the labyrinth is won by mouse', async () => {
  const game = await open();
  const { server, chooseFromMenu, clickMap, clickControl } = game;
  await chooseFromMenu('Enter the labyrinth');
  await win(game, async (command) => {
    if (command.kind === 'move') return clickMap(`Go ${command.direction}`);
    if (command.kind === 'shoot') {
      await clickControl('Aim');
      await clickMap(`Aim ${command.direction}`);
      return clickControl('Fire');
    }
    const { treasure } = here(dungeonOf(server).known);
    return clickControl(treasure.length > 0 ? 'Pick up Treasure' : 'Pick up Arrows');
  });
});

test('the labyrinth is won by keyboard alone', async () => {
  const game = await open();
  const { press } = game;
  await press('Tab', 'Tab', 'Enter');
  await win(game, (command) => {
    if (command.kind === 'move') return press(ARROW_KEYS[command.direction]);
    if (command.kind === 'shoot') return press('s', ARROW_KEYS[command.direction], 'Enter');
    return press('p', 'e');
  });
});

test('P then T takes only treasure, and P then W only arrows', async () => {
  const { server, press, panel } = await open({
    said: [ENTER, 'set treasure to 100 percent', 'set arrows to 100 percent'],
  });
  const lying = () => here(dungeonOf(server).known);
  const { treasure, arrows } = lying();
  expect(await panel('Here')).toMatch(/ruby|sapphire|diamond/);
  await press('t', 'w', 'p', 'Escape', 't');
  expect(lying()).toMatchObject({ treasure, arrows });
  await press('p', 't');
  expect(lying()).toMatchObject({ treasure: [], arrows });
  expect(await panel('Here')).not.toMatch(/ruby|sapphire|diamond/);
  expect(await panel('Player')).toMatch(/Treasure worth [1-9]/);
  await press('p', 'w');
  expect(lying().arrows).toBe(0);
  expect(await panel('Player')).toContain(`${3 + arrows} arrows`);
  expect(arrows).toBeGreaterThan(0);
});

test('S then an arrow key aims, and the slider or a digit sets the distance', async () => {
  const { page, server, press } = await open({ said: [ENTER] });
  const direction = safeWays(dungeonOf(server))[0]!;
  const key = ARROW_KEYS[direction];
  const { position } = dungeonOf(server).known;
  await press('s', key, 'ArrowRight', 'ArrowRight');
  expect(await page.getByRole('slider', { name: 'Distance' }).inputValue()).toBe('3');
  await press('Enter');
  expect(dungeonOf(server).known.lastShot).toMatchObject({ direction, distance: 3 });
  await press('s', key, '5', 'Enter');
  expect(dungeonOf(server).known.lastShot).toMatchObject({ direction, distance: 5 });
  await press('s', key, 'Escape');
  expect(dungeonOf(server).known).toMatchObject({ arrows: 1, position });
});

test('a wall, a click off the neighbours, a held key and typing all move nobody', async () => {
  const { page, server, map, sayBox, press, lastReply, turnsTaken } = await open({ said: [ENTER] });
  const { exits } = here(dungeonOf(server).known);
  const key = ARROW_KEYS[safeWays(dungeonOf(server))[0]!];
  await map.click({ position: { x: 30, y: 30 } });
  await map.getByRole('img', { name: 'you are here' }).click();
  await page.dispatchEvent('body', 'keydown', { key, repeat: true });
  await press('/', 'q', 'r', 's', key, 'Escape');
  expect(await sayBox.inputValue()).toBe('qrs');
  await page.getByRole('switch', { name: 'Use these keys' }).uncheck();
  await press(key, 'q');
  expect(await turnsTaken()).toBe(2);

  await page.getByRole('switch', { name: 'Use these keys' }).check();
  const wall = DIRECTIONS.find((way) => !exits.includes(way))!;
  await press(ARROW_KEYS[wall]);
  expect(await lastReply()).toMatch(new RegExp(wall, 'i'));
  expect([await turnsTaken(), dungeonOf(server).known.turns]).toEqual([3, 0]);
});

test('a click on a passage that wraps leads to the far side', async () => {
  const { server, clickMap, reload } = await open({
    said: [ENTER, 'turn wrapping on', 'set interconnectivity to 20'],
  });
  const wrappingWay = (labyrinth = dungeonOf(server)) =>
    safeWays(labyrinth).find((way) =>
      crossesEdge(labyrinth.known.settings, labyrinth.known.position, way),
    );
  for (let moves = 0; moves < 5 && !wrappingWay(); moves++) {
    await server.say(`go ${safeWays(dungeonOf(server))[0]}`);
  }
  await reload();
  const way = wrappingWay()!;
  const farSide = beyond(dungeonOf(server), way);
  await clickMap(`Go ${way}`);
  expect(dungeonOf(server).known.position).toBe(farSide);
});

test('keys pressed before the reply arrives are played in order', async () => {
  const { page, server, press } = await open({ said: [ENTER] });
  const way = safeWays(dungeonOf(server))[0]!;
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/game', (route) => held.then(() => route.continue()));
  const [there, back] = [ARROW_KEYS[way], ARROW_KEYS[OPPOSITE[way]]];
  for (const key of [there, back, there, 'r', 'y']) await page.keyboard.press(key);
  release();
  await page.locator('.you', { hasText: 'Yes' }).waitFor();
  await press();
  expect((await server.look()).turns.slice(2).map(({ text }) => text)).toEqual([
    `Go ${way}`,
    `Go ${OPPOSITE[way]}`,
    `Go ${way}`,
    'Same dungeon again',
    'Yes',
  ]);
});

test('R asks, then restarts the same dungeon; D describes; Q quits', async () => {
  const { server, press, prompt, lastReply } = await open({ said: [ENTER] });
  const { known, secret } = dungeonOf(server);
  await press(`Shift+${ARROW_KEYS[safeWays(dungeonOf(server))[0]!]}`);
  expect((await server.look()).turns.at(-1)?.text).toMatch(/^Follow/);
  await press('r');
  expect(await prompt()).toMatch(/\?$/);
  await press('n');
  expect(dungeonOf(server).known.position).not.toBe(known.start);
  await press('r', 'y');
  expect(dungeonOf(server)).toMatchObject({ known, secret: { exits: secret.exits } });
  await press('d');
  expect(await lastReply()).toMatch(/10.*3 arrows/);
  await press('q');
  expect(await prompt()).toBe('The skill has closed.');
  expect(server.state()).toBeNull();
});

test('F fights the Beholder, and an arrow key flees', async () => {
  const { server, press, panel, reload } = await open({ said: [ENTER] });
  await meetBeholder(server);
  await reload();
  expect(await panel('Here')).toContain('Beholder: health 8');
  await press('f');
  const { combat, health } = dungeonOf(server).known;
  expect(combat?.beholderHealth).toBeLessThan(8);
  expect(await panel('Here')).toContain(`Beholder: health ${combat?.beholderHealth}`);
  expect(await panel('Player')).toContain(`Health ${health}`);
  const way = safeWays(dungeonOf(server))[0]!;
  const position = beyond(dungeonOf(server), way);
  await press(ARROW_KEYS[way]);
  expect(dungeonOf(server).known).toMatchObject({ combat: null, position });
});

test('a dungeon larger than the view scrolls, and follows the player', async () => {
  const { page, server, map, press } = await open({
    viewport: PHONE,
    said: [ENTER, 'set rows to 30', 'set columns to 30'],
  });
  const scrolled = () => map.evaluate((frame) => [frame.scrollLeft, frame.scrollTop]);
  const before = await scrolled();
  for (let turns = 0; turns < 12; turns++) {
    const command = nextCommand(dungeonOf(server));
    await (command.kind === 'move' ? press(ARROW_KEYS[command.direction]) : press('p', 'e'));
  }
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  const frame = (await map.boundingBox())!;
  const player = (await map.getByRole('img', { name: 'you are here' }).boundingBox())!;
  expect(await scrolled()).not.toEqual(before);
  expect(player.width).toBeGreaterThan(44);
  expect(Math.abs(player.x + player.width / 2 - frame.x - frame.width / 2)).toBeLessThan(20);
  expect(Math.abs(player.y + player.height / 2 - frame.y - frame.height / 2)).toBeLessThan(20);
});
