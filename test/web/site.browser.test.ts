import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { GAME_NAMES } from '../../lambda/dialog/state';
import { LANGUAGE_OF, LOCALES } from '../../lambda/languages/locales';
import type { Locale } from '../../lambda/languages/locales';
import { loadPageLanguage } from '../../web/words';
import { safeExits } from '../support/cheating-player';
import { DESKTOP, PHONE, playerOn, useBrowser } from './browsing';
import { keysFor } from './positions';
import { savingTo, scratchSave } from './serving';
import { keptIn, savedIn, startHost, untilKept } from './static-host';
import { INPUTS, playOut, saveAtTheBottom } from './winning';

const { newPage } = useBrowser();

/** The site draws each deal's seed from Math.random. */
const SEEDED = `{ let state = 7; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }`;

let host: Awaited<ReturnType<typeof startHost>>;
beforeEach(async () => {
  host = await startHost();
});
afterEach(() => host.close());

async function visit(page: Page, touches = false) {
  await page.goto(host.url);
  const player = playerOn(page, touches);
  await player.settle();
  return player;
}

const open = async (screen: object = DESKTOP, script = '') =>
  visit(await newPage({ screen, script: SEEDED + script }), 'hasTouch' in screen);

const stepOn = async ({ page, press }: ReturnType<typeof playerOn>) => {
  const cave = safeExits((await savedIn(page)).wumpus!)[0]!;
  await press(...keysFor(cave));
  return cave;
};

let atTheBottom: Promise<string>;

test.each(INPUTS)('all four games are won by %s', async (input) => {
  const player = await open(input === 'touch' ? PHONE : DESKTOP);
  const { page } = player;
  const { tabs } = (await loadPageLanguage('en-US')).page;
  for (const game of GAME_NAMES) {
    if (game === 'expedition') {
      await keptIn(page, undefined, { text: await (atTheBottom ??= saveAtTheBottom()) });
      await player.reload();
    } else await player.click(tabs[game], 'nav');
    if (game === 'contest') await player.click('2 players');
    const state = await playOut(player, input, () => savedIn(page));
    expect([game, state[game]?.known.outcome]).toEqual([
      game,
      expect.stringMatching(/won|cleared/),
    ]);
  }
});

const firstLocales = LOCALES.filter(
  (locale) => LOCALES.find((each) => LANGUAGE_OF[each] === LANGUAGE_OF[locale]) === locale,
);

test.each(firstLocales)(
  'in %s it loads that language alone, in 170 KB, and then works offline',
  async (locale: Locale) => {
    const player = await open({ ...DESKTOP, locale, serviceWorkers: 'allow' });
    const { page } = player;
    const cave = await stepOn(player);
    const toPlay = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1)!),
    );
    const sizes = ['index.html', ...toPlay].map((name) => gzipSync(host.files.get(name)!).length);
    expect(toPlay).toContainEqual(expect.stringMatching(/^page-.*\.js$/));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(170_000);

    await untilKept(page);
    const fetched = [...new Set(host.asked)].map((name) => host.files.get(name)!);
    expect(fetched).not.toContain(undefined);
    for (const each of firstLocales) {
      // The longest run of plain letters, since the build escapes any others.
      const runs = (await loadPageLanguage(each)).page.howToPlay.wumpus.split(/[^A-Za-z ,.]/);
      const [words] = runs.sort((a, b) => b.length - a.length);
      expect([each, fetched.some((file) => file.includes(words!))]).toEqual([
        each,
        each === locale,
      ]);
    }

    await host.close();
    await player.reload();
    expect(await page.getAttribute('html', 'lang')).toBe(locale);
    expect(await player.textOf('.panels h2:not(.wordy)')).toContain(String(cave));
    await player.type(String(safeExits((await savedIn(page)).wumpus!)[0]));
    expect((await savedIn(page)).wumpus?.known.turns).toBe(2);
  },
);

test('it can be installed, and asks no other host for anything', async () => {
  const page = await newPage({ screen: { ...DESKTOP, serviceWorkers: 'allow' } });
  const elsewhere: string[] = [];
  page.context().on('request', (request) => {
    if (!request.url().startsWith(host.url)) elsewhere.push(request.url());
  });
  const player = await visit(page);
  await untilKept(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's context is a private one, in which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data!).icons) expect(host.files.has(src)).toBe(true);
  expect(await player.violations()).toEqual([]);
  expect(elsewhere).toEqual([]);
});

test("two tabs don't lose each other's results", async () => {
  const first = await open();
  const second = await visit(await first.page.context().newPage());
  await playOut(first, 'keyboard', () => savedIn(first.page));
  // The second tab still shows the hunt that the first has won, and learns of it as it plays.
  for (let tries = 0; tries < 2 && (await savedIn(second.page)).playing !== 'labyrinth'; tries++) {
    await second.type('enter the labyrinth');
  }
  await playOut(second, 'keyboard', () => savedIn(second.page));
  await first.type('yes');
  expect((await savedIn(first.page)).record).toMatchObject({ wins: 1, dungeonsWon: 1 });
});

test('storage that is full is explained until it has room again, and nothing is lost', async () => {
  const player = await open(
    DESKTOP,
    `{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
      if (window.isFull) throw new DOMException('No room.', 'QuotaExceededError');
      return put.apply(this, given);
    };
  }`,
  );
  const { page, press, alert } = player;
  const { cave } = (await savedIn(page)).wumpus!.known;
  await page.evaluate('window.isFull = true');
  await stepOn(player);
  expect(await alert()).toContain('storage is full');
  await page.evaluate('window.isFull = false');
  await press(...keysFor(cave));
  expect([await alert(), (await savedIn(page)).wumpus?.known.turns]).toEqual(['', 2]);
});

test('with storage blocked, the page says so and plays on', async () => {
  const { alert, press, click, textOf, prompt } = await open(
    DESKTOP,
    `
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, { get() { throw new DOMException('No.', 'SecurityError'); } });
    }`,
  );
  expect(await alert()).toContain("won't let the page store anything");
  const question = await prompt();
  await press('s');
  expect(await prompt()).not.toBe(question);
  await press('m');
  await click('Export save', 'dialog');
  expect(await textOf('.save-message')).toContain("can't be used");
});

test("a save goes to the terminal and comes back, and a file that isn't sound changes nothing", async () => {
  const player = await open();
  const { page, press, click, textOf, panel } = player;
  const path = scratchSave();
  const cave = await stepOn(player);
  await press('m');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    click('Export save', 'dialog'),
  ]);
  expect(download.suggestedFilename()).toBe('save.json');
  await download.saveAs(path);
  const terminal = savingTo(path, 1).device;
  await terminal.launch();
  expect(terminal.attributes()).toMatchObject({ wumpus: { known: { cave, turns: 1 } } });
  await terminal.say('enter the labyrinth');

  const text = readFileSync(path, 'utf8');
  const kept = await keptIn(page);
  async function offer(content: string | Buffer, answer: RegExp) {
    writeFileSync(path, content);
    await page.setInputFiles('input[type=file]', path);
    await page.locator('.save-message', { hasText: answer }).waitFor();
  }
  await offer('', /isn't a sound save file/);
  await offer(text.replace(/"arrows": 5/, '"arrows": 2.5'), /wumpus\.known\.arrows/);
  await offer(text.slice(0, -200), /at line \d+/);
  await offer(text.replace(/"version": \d+/, '"version": 99'), /newer version/);
  await offer(text.padEnd(5_000_000), /over \d+ bytes/);
  await offer(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'), /^Replace/);
  expect(await keptIn(page)).toEqual(kept);

  await click('Replace', 'dialog');
  await page.locator('nav [aria-current=true]', { hasText: 'Labyrinth' }).waitFor();
  expect(await panel('Player')).toContain('Health 10');
  expect(await textOf('.transcript')).not.toContain('Move to cave');
});

test('an exported save carries every hunter, and the match, to another browser', async () => {
  const first = await open();
  const path = scratchSave();
  const caves = [];
  for (const hunter of ['Fox', 'Owl', 'Badger', 'Hare']) {
    await first.chooseFromMenu('Switch hunter');
    await first.click(hunter);
    if (hunter === 'Owl') await first.click('Expedition', 'nav');
    if (hunter === 'Badger') await first.click('Labyrinth', 'nav');
    caves.push([hunter, await first.places()] as const);
  }
  expect(new Set(caves.map(([, places]) => places.join())).size).toBe(4);
  await first.type('three of us want to play');
  const match = await first.places();
  await first.click('Hunt', 'nav');
  await first.press('m');
  const [download] = await Promise.all([
    first.page.waitForEvent('download'),
    first.click('Export save', 'dialog'),
  ]);
  await download.saveAs(path);

  const second = await open(DESKTOP, 'Math.random();'.repeat(99));
  await second.press('m');
  await second.page.setInputFiles('input[type=file]', path);
  await second.page.locator('.save-message', { hasText: /^Replace/ }).waitFor();
  await second.click('Replace', 'dialog');
  await second.page.locator('.hunter', { hasText: 'Hare' }).waitFor();
  for (const [hunter, places] of caves) {
    await second.type(`I'm ${hunter}`);
    expect([await second.textOf('.hunter'), await second.places()]).toEqual([hunter, places]);
  }
  await second.click('Contest', 'nav');
  expect(await second.places()).toEqual(match);
});

test('storage that never answers is explained, and the game plays on', async () => {
  const { alert, press, prompt } = await open(DESKTOP, 'indexedDB.open = () => ({});');
  expect(await alert()).toContain("isn't answering");
  const question = await prompt();
  await press('s');
  expect(await prompt()).not.toBe(question);
});

test("a file that is refused has its cause named in the page's language", async () => {
  const { page, press } = await open({ ...DESKTOP, locale: 'de-DE' });
  const { text } = await keptIn(page);
  await press('m');
  for (const [content, cause] of [
    [text!.slice(0, -200), /: Fehler in Zeile \d+, Spalte \d+\.$/],
    [
      text!.replace('"arrows": 5', '"arrows": 2.5'),
      /: wumpus\.known\.arrows fehlt oder ist falsch\.$/,
    ],
    [text!.padEnd(500_000), /mehr als 400000 Bytes\.$/],
    ['[]', /enthält keine Spiele\.$/],
  ] as const) {
    await page.setInputFiles('input[type=file]', {
      name: 'save.json',
      mimeType: '',
      buffer: Buffer.from(content),
    });
    await page.locator('.save-message', { hasText: cause }).waitFor();
  }
  expect((await keptIn(page)).text).toBe(text);
});
