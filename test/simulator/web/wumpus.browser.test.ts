import { exits, safeExits, winningShot } from '../../support/cheating-player';
import { useBrowser } from './browsing';
import { huntOf } from './positions';

const open = useBrowser();
const keysFor = (...caves: number[]) => caves.flatMap((cave) => [...String(cave), 'Enter']);

test('the hunt is won by mouse, and only then is the whole map shown', async () => {
  const { server, map, controls, clickMap, clickControl, panel, lastReply } = await open();
  expect(await map.getByRole('img').count()).toBe(4);
  const cave = safeExits(huntOf(server))[0]!;
  await clickMap(`Move to cave ${cave}`);
  expect(await panel('Here')).toContain(`Cave ${cave}`);
  expect(await map.getByRole('img').count()).toBe(6);

  const path = winningShot(huntOf(server));
  expect(path.length).toBeGreaterThan(1);
  await clickControl('Aim');
  for (const leg of path) await clickMap(`Aim at cave ${leg}`);
  await clickControl('Fire');
  expect(await lastReply()).toContain('You win!');
  expect(await controls.innerText()).toContain('You got him!');
  expect(await panel('Player')).toContain('4 arrows');
  expect(await map.getByRole('img').count()).toBe(20);

  await clickControl('Yes');
  expect(huntOf(server).known).toMatchObject({ outcome: null, turns: 0 });
});

test('the hunt is won by keyboard alone', async () => {
  const { server, press, lastReply } = await open();
  const cave = safeExits(huntOf(server))[0]!;
  await press(...keysFor(cave));
  expect(huntOf(server).known.cave).toBe(cave);
  await press('s', ...keysFor(...winningShot(huntOf(server))), 'f');
  expect(await lastReply()).toContain('You win!');
});

test('Tab reaches the exits, and focus stays in the controls when a button goes', async () => {
  const { page, server, press } = await open();
  const cave = safeExits(huntOf(server))[0]!;
  const focused = () => page.evaluate('document.activeElement.textContent');
  for (let tabs = 0; tabs < 10 && (await focused()) !== `Move to cave ${cave}`; tabs++) {
    await press('Tab');
  }
  await press('Enter');
  expect(huntOf(server).known.cave).toBe(cave);
  await press('Tab');
  expect(await focused()).toBe(`Move to cave ${exits(huntOf(server))[0]}`);
});

test('a number waits for Enter, and can be corrected', async () => {
  const { server, press, prompt, turnsTaken, lastReply } = await open();
  await press('9', '9', 'Enter');
  expect(await prompt()).toBe("There's no cave 99.");
  await press('Backspace');
  expect(await prompt()).toBe('Cave 9? Press Enter.');
  expect(await turnsTaken()).toBe(1);
  await press('Enter');
  expect(await lastReply()).toContain('No tunnel leads to 9');
  expect(huntOf(server).known.turns).toBe(0);
});

test('aiming warns before the shot, refuses a crooked path, and costs nothing', async () => {
  const { server, map, press, prompt, turnsTaken } = await open();
  const home = huntOf(server).known.cave;
  const exit = exits(huntOf(server))[0]!;
  await press('s', 'f', ...keysFor(exit));
  expect(await prompt()).toBe(`The arrow's path: ${exit}.`);
  await press(...keysFor(home));
  expect(await prompt()).toContain('comes back to your own cave');
  expect(await map.getByRole('button', { name: `Aim at cave ${exit}`, exact: true }).count()).toBe(
    0,
  );
  await press('Backspace', ...keysFor(1, 2, 3, 4, 5));
  expect(await prompt()).toBe(
    `The arrow's path: ${exit}, 1, 2, 3, 4. You know of no tunnel from ${exit} to 1, so the arrow may stray.`,
  );
  await press('Escape');
  expect(await prompt()).toContain('Choose a cave to move to');
  expect(await turnsTaken()).toBe(1);
});

test('a shot begun in words can be finished, confirmed or lowered on the page', async () => {
  const { server, type, press, clickMap, clickControl, prompt } = await open();
  await type('shoot');
  await press('Escape');
  expect(huntOf(server).aim).toBeNull();

  await type('shoot 1 2');
  expect(await prompt()).toBe('Shoot through 1, then 2?');
  await press('n');
  expect(huntOf(server)).toMatchObject({ aim: null, known: { arrows: 5 } });

  const home = huntOf(server).known.cave;
  const [first, second] = exits(huntOf(server));
  for (const text of ['shoot', 'two', `${first}`]) await type(text);
  await clickControl('Undo');
  await clickMap(`Aim at cave ${second}`);
  await clickControl('Fire');
  expect(huntOf(server).known.flight).toEqual([home, second]);
});

test('a key pressed just after Fire never comes between the shot and its confirmation', async () => {
  const { page, server, press } = await open();
  await press('s', ...keysFor(...winningShot(huntOf(server))));
  await page.route(
    '**/api/game',
    (route) => page.keyboard.press('d').then(() => route.continue()),
    { times: 1 },
  );
  await press('f');
  const texts = (await server.look()).turns.map(({ text }) => text);
  expect(texts.slice(2)).toEqual(['Yes', 'Describe the player']);
  expect(huntOf(server).known.outcome).toBe('won');
});

test('a double click moves once', async () => {
  const { page, server, controls, map, press, turnsTaken } = await open();
  for (const area of [controls, map]) {
    const name = `Move to cave ${safeExits(huntOf(server))[0]}`;
    const before = await turnsTaken();
    await area.getByRole('button', { name, exact: true }).dblclick({ delay: 60 });
    await page.mouse.move(0, 0);
    await press();
    expect(await turnsTaken()).toBe(before + 1);
  }
});

test('the notebook marks the map on request', async () => {
  const { map, press } = await open();
  const suspects = () => map.getByRole('img', { name: 'Suspect' }).count();
  expect(await suspects()).toBe(0);
  await press('b');
  expect(await suspects()).toBe(3);
  await press('b');
  expect(await suspects()).toBe(0);
  await press('k');
  expect(await suspects()).toBe(3);
});

test('H asks for a hint, and Escape turns down what it offers', async () => {
  const { server, press, prompt } = await open();
  await press('h');
  expect(huntOf(server).hinted).toBe(true);
  expect(await prompt()).toMatch(/\?$/);
  await press('Escape');
  expect(await prompt()).toContain('Choose a cave to move to');
  expect(huntOf(server).known.turns).toBe(0);
});

test('a loss keeps its secrets until the replay is declined', async () => {
  const { server, map, controls, clickMap, press } = await open();
  const hunt = huntOf(server);
  await clickMap(`Move to cave ${exits(hunt).find((cave) => hunt.secret.pits.includes(cave))}`);
  const wumpuses = () => map.getByRole('img', { name: 'The Wumpus' }).count();
  expect(await controls.innerText()).toContain('You fell!');
  expect(await wumpuses()).toBe(0);
  await press('n');
  expect(await wumpuses()).toBe(1);
});
