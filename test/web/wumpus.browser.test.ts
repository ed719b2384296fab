import { DESKTOP, PHONE, useBrowser } from './browsing';
import { huntOf, keysFor } from './positions';
import { savingTo, scratchSave, startServer } from './serving';
import { INPUTS, playOut } from './winning';

const browser = useBrowser();

// The player starts in cave 3, beside 2, 4 and 12. The Wumpus is in 14, and a pit is in 10.
const SEED = 3;
const open = (...said: string[]) => browser.open({ seed: SEED, said });

test.each(INPUTS)('the hunt is won by %s, and only then is the whole map shown', async (input) => {
  const game = await browser.open({ screen: input === 'touch' ? PHONE : DESKTOP });
  expect(await game.places()).toHaveLength(4);
  expect(await game.textOf('.how-to-play')).toMatch(/smell.*Aim/);
  const { wumpus } = await playOut(game, input, game.server.state);
  expect(wumpus?.known.outcome).toBe('won');
  expect(await game.textOf('.ending h2')).toBe('You got him!');
  expect(await game.panel('Player')).toContain('4 arrows');
  expect(await game.places()).toHaveLength(20);
  await game.click('Yes');
  expect(huntOf(game.server).known).toMatchObject({ outcome: null, turns: 0 });
  expect(await game.textOf('.how-to-play')).toBeUndefined();
});

describe('the aim is held by the skill', () => {
  test('so a cave typed after a click on Aim is a target, and "cancel" lowers the bow', async () => {
    const { server, click, type } = await open('move to 4');
    await click('Aim');
    await type('cancel');
    expect(huntOf(server).aim).toBeNull();
    await click('Aim');
    await type('14');
    expect(huntOf(server).known.cave).toBe(4);
    await type('fire');
    expect(huntOf(server).known.outcome).toBe('won');
  });

  test('so clicks, keys and words make one shot, which outlasts a reload', async () => {
    const { server, click, press, type, reload } = await open();
    await click('Aim');
    await click('Aim at cave 12');
    await press(...keysFor(13));
    await reload();
    await type('14');
    expect(huntOf(server).aim?.path).toEqual([12, 13, 14]);
    await type('fire');
    expect(huntOf(server).known).toMatchObject({ outcome: 'won', flight: [3, 12, 13, 14] });
  });

  test("and the warning on show is the skill's own, which the page doesn't answer", async () => {
    const { server, press, textOf, lastReply, texts } = await open();
    await press('s', ...keysFor(9), 'f');
    expect(await textOf('.prompt .problem')).toContain('will stray');
    expect(await lastReply()).toContain(await textOf('.prompt .problem'));
    expect(huntOf(server)).toMatchObject({ aim: { path: [9] }, known: { arrows: 5 } });
    await press('f');
    expect((await texts()).slice(1)).toEqual(['Aim', 'Aim at cave 9', 'Fire']);
    expect(huntOf(server).known.arrows).toBe(4);
  });
});

test('every button keeps its place while aiming, so Back never becomes Fire', async () => {
  const { server, click, clickMap, clickAt, find, notice } = await open('move to 12');
  const placesOf = () => Promise.all(['Back', 'Fire', 'Hint', 'Notes'].map((name) => find(name)));
  const places = await placesOf();
  await click('Aim');
  for (const cave of [3, 4, 5]) await clickMap(`Aim at cave ${cave}`);
  for (const path of [[3, 4], [3], [], []]) {
    expect(await placesOf()).toEqual(places);
    await clickAt(places[0]!);
    expect(huntOf(server)).toMatchObject({ aim: { path }, known: { arrows: 5, cave: 12 } });
  }
  expect(await notice()).toContain('no cave to remove');
});

test('a number waits for Enter, and F settles it before firing', async () => {
  const { server, press, prompt, turnsTaken } = await open('move to 12');
  await press('1', '3', 'Backspace');
  expect([await prompt(), await turnsTaken()]).toEqual(['Cave 1? Press Enter.', 2]);
  await press('Escape', 's', ...keysFor(3, 4), '1', '4', 'f');
  expect(huntOf(server).known).toMatchObject({ outcome: 'won', flight: [12, 3, 4, 14] });
});

test('Enter takes the number that was typed, and not the button that had the focus', async () => {
  const { page, server, press } = await open('shoot through 4 and 5');
  await page.locator('[aria-label=Fire]').focus();
  await press('6', '7', 'Backspace', 'Enter');
  expect(huntOf(server)).toMatchObject({ aim: { path: [4, 5, 6] }, known: { arrows: 5 } });
});

test('Tab reaches the exits, and the focus stays in the controls when a button goes', async () => {
  const { page, server, press } = await open();
  const focused = () => page.evaluate('document.activeElement.ariaLabel');
  for (let tabs = 0; tabs < 10 && (await focused()) !== 'Move to cave 4'; tabs++)
    await press('Tab');
  await press('Enter', 'Enter');
  expect(huntOf(server).known).toMatchObject({ cave: 4, turns: 1 });
  await press('Tab');
  expect(await focused()).toBe('Move to cave 3');
});

test('a double click moves once', async () => {
  const { doubleClick, texts } = await open();
  await doubleClick('Move to cave 12');
  await doubleClick('Move to cave 13', '.map');
  expect((await texts()).slice(1)).toEqual(['Move to cave 12', 'Move to cave 13']);
});

test('stray letters end no game', async () => {
  const { page, server, sayBox, click, press, notice } = await open('move to 4');
  const hunt = huntOf(server);
  await click('Say', '.say-box');
  await page.keyboard.type('try 14');
  expect(await sayBox.inputValue()).toBe('try 14');
  await sayBox.clear();
  await press('Escape');
  await page.keyboard.type('try 14');
  expect(await sayBox.inputValue()).toBe('try 14');
  await press('Escape');

  for (const key of ['q', 'r', 'y']) await press(key);
  expect(await notice()).toContain('Shift and Y');
  expect(huntOf(server)).toEqual(hunt);
  await press('Shift+Y');
  expect(huntOf(server)).toMatchObject({ scored: false, known: { cave: 3 } });
  expect(await page.locator('.tag').innerText()).toBe('Practice');
});

test('a second N, meant for the first question, is not an answer to the next', async () => {
  const { server, press, notice, places, panel, textOf } = await open('2', '10');
  expect(await textOf('.ending h2')).toBe('You fell!');
  expect(await panel('Here')).toContain('Your remains');
  expect(await places('The Wumpus')).toEqual([]);
  await press('n', 'n');
  expect(await notice()).toContain("wasn't played");
  expect(await places('The Wumpus')).toEqual([expect.stringContaining('Cave 14')]);
  expect((await server.look()).question).not.toBeNull();
  await press('h');
  expect(await notice()).toContain('Answer the question');
});

test('the map shows what the notebook and a hint name, and its button tells the truth', async () => {
  const said = ['4', '3', '12', '13', 'shoot 12', 'shoot 12'];
  const { page, server, press, places, lastReply } = await open(...said);
  const isOn = () => page.getAttribute('[aria-label="Notebook marks"]', 'aria-pressed');
  const marked = async (mark: string) => (await places(mark)).map((place) => /\d+/.exec(place)![0]);
  expect([await isOn(), await marked('Suspect')]).toEqual(['false', []]);
  await press('k');
  expect(await lastReply()).toMatch(/4 or 15/);
  expect([await isOn(), await marked('Suspect')]).toEqual([
    'true',
    expect.arrayContaining(['4', '15']),
  ]);
  await press('b');
  expect([await isOn(), await marked('Suspect')]).toEqual(['false', []]);

  await press('h');
  const { view, offer } = await server.look();
  const named = offer && 'route' in offer ? offer.route : (view!.aim as { path: number[] }).path;
  expect(await marked('Cave')).toEqual(expect.arrayContaining(named.map(String)));
});

test('keys work while a hint stands and while aiming, and a refused cave is explained', async () => {
  const { page, server, press, texts, lastReply } = await open();
  await press('h');
  expect(await page.locator('.route').count()).toBeGreaterThan(0);
  await press(...keysFor(4));
  for (const keys of [['s'], ['k'], ['h'], ['Escape'], ['s'], keysFor(99)]) await press(...keys);
  expect((await texts()).slice(1)).toEqual([
    'Hint',
    'Move to cave 4',
    'Aim',
    'Notes',
    'Hint',
    'Cancel',
    'Aim',
    'Aim at cave 99',
  ]);
  expect(await lastReply()).toMatch(/1 to 20|20 caves/);
  expect(huntOf(server).known).toMatchObject({ cave: 4, arrows: 5 });
});

test("today's cave is marked, and its result can be copied", async () => {
  const game = await open("today's cave");
  await game.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  expect(await game.textOf('.tag')).toMatch(/^Wumpus day \d+, par \d+$/);
  await playOut(game, 'keyboard', game.server.state);
  await game.click('Copy result');
  await game.page.locator('.notice:not(:empty)').waitFor();
  const copied = await game.page.evaluate('navigator.clipboard.readText()');
  expect(copied).toMatch(/\d.*par/i);
  expect(await game.textOf('.result')).toBe(copied);

  await game.click('Expedition', 'nav');
  await game.page.evaluate('navigator.clipboard.writeText("")');
  await game.page.reload();
  await game.page.getByRole('button', { name: 'Menu' }).click();
  expect(await game.textOf('.menu .result')).toBe(copied);
  await game.page.getByRole('button', { name: 'Copy result' }).click();
  await game.page.locator('.notice:not(:empty)').waitFor();
  expect(await game.page.evaluate('navigator.clipboard.readText()')).toBe(copied);
});

test('the ending, the replay and the reveal outlast the server', async () => {
  const save = scratchSave();
  const first = await browser.open({ ...savingTo(save, SEED), said: ['2', '10'] });
  const question = await first.prompt();
  await first.server.close();
  const { device, store } = savingTo(save, SEED + 1);
  const again = await startServer(device, first.server.port, { store });
  try {
    await first.reload();
    expect([await first.textOf('.ending h2'), await first.prompt()]).toEqual([
      'You fell!',
      question,
    ]);
    await first.find('Same caves again');
    await first.click('Where was everything?');
    expect(await first.places('The Wumpus')).toEqual([expect.stringContaining('Cave 14')]);
  } finally {
    await again.close();
  }
});

test("the notebook's marks stay while aiming, and go with the next turn", async () => {
  const { press, places } = await open('4');
  for (const key of ['k', 's']) await press(key);
  expect(await places('Suspect')).toHaveLength(2);
  await press('Escape');
  await press(...keysFor(3));
  expect(await places('Suspect')).toEqual([]);
});

test('a click on a far cave that has been visited walks there', async () => {
  const { server, clickMap } = await open('12', '3', '2');
  await clickMap('Move to cave 12');
  expect(huntOf(server).known.cave).toBe(12);
});
