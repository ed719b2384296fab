import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { safeExits } from '../support/cheating-player';
import { DESKTOP, playerOn, useBrowser } from './browsing';
import { keysFor } from './positions';
import { keptIn, savedIn, startHost, untilKept } from './static-host';

const { newPage } = useBrowser();

type Release = Map<string, Buffer>;

/** What that release built, for English alone. */
const LAST_RELEASE: Release = new Map(
  Object.entries(unzipSync(readFileSync(join(__dirname, '../fixtures/site-478db2c.zip')))).map(
    ([name, bytes]) => [name, Buffer.from(bytes)],
  ),
);

let host: Awaited<ReturnType<typeof startHost>>;
let thisRelease: Release;
let firstScript: string;
beforeEach(async () => {
  host = await startHost();
  thisRelease = new Map(host.files);
  firstScript = [...thisRelease.keys()].find((name) => /^page-.*\.js$/.test(name))!;
});
afterEach(() => host.close());

function publish(release: Release, ...stale: [string, Buffer][]) {
  host.files.clear();
  for (const [name, content] of [...release, ...stale]) host.files.set(name, content);
}

async function visit(page: Page) {
  await page.goto(host.url);
  const player = playerOn(page);
  await player.settle();
  return player;
}

/** A tab on that release, with its worker in place and one move saved. */
async function playing(release: Release) {
  publish(release);
  const player = await visit(await newPage({ screen: { ...DESKTOP, serviceWorkers: 'allow' } }));
  await untilKept(player.page);
  await player.press(...keysFor(await safeExit(player.page)));
  return player;
}

const safeExit = async (page: Page) => safeExits((await savedIn(page)).wumpus!)[0]!;
const cachesIn = (page: Page) => page.evaluate(() => caches.keys());
const scriptIn = (page: Page) => page.getAttribute('script[src]', 'src');

/** Has the browser look for a new worker, and gives the state in which that ends. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active!;
    while (!['activated', 'redundant'].includes(worker.state))
      await new Promise((done) => setTimeout(done, 20));
    return worker.state;
  });

test("478db2c's open tab goes on working, and its next load is this release, with the save", async () => {
  const old = await playing(LAST_RELEASE);
  const { page } = old;
  publish(thisRelease);
  expect(await update(page)).toBe('activated');
  const second = await page.context().newPage();
  await second.goto(`${host.url}#second`);
  await second.locator('main').waitFor();
  expect(await cachesIn(page)).toHaveLength(2);
  await second.close();

  // It has yet to load its recogniser, which the host no longer has.
  await old.type('how many arrows');
  await old.type('how many arrows');
  expect(await old.textOf('.transcript')).toContain('5 arrows left');
  const { known, secret } = (await savedIn(page)).wumpus!;

  await old.reload();
  expect(await scriptIn(page)).toBe(firstScript);
  await page.waitForFunction(async () => (await caches.keys()).length === 1);
  await host.close();
  await old.reload();
  expect((await savedIn(page)).wumpus).toMatchObject({ known, secret });
  await old.type('expedition');
  expect(await savedIn(page)).toMatchObject({ version: 3, playing: 'expedition' });
});

test('a first visit keeps its files when another release arrives', async () => {
  const { page, type } = await playing(thisRelease);
  publish(LAST_RELEASE);
  await type('enter the labyrinth');
  expect((await savedIn(page)).playing).toBe('labyrinth');
});

test.each(['index.html', 'the first script'])(
  'a release with a stale %s is not taken, until the host is right',
  async (which) => {
    const { page, reload } = await playing(LAST_RELEASE);
    const [name, old] = which === 'index.html' ? [which, which] : [firstScript, 'page.js'];
    publish(thisRelease, [name, LAST_RELEASE.get(old)!]);
    expect(await update(page)).toBe('redundant');
    await reload();
    expect(await scriptIn(page)).toBe('page.js');
    publish(thisRelease);
    await page.waitForFunction(async () => {
      const registration = await navigator.serviceWorker.ready;
      return !registration.installing;
    });
    expect(await update(page)).toBe('activated');
    await reload();
    expect([await scriptIn(page), (await savedIn(page)).wumpus?.known.turns]).toEqual([
      firstScript,
      1,
    ]);
  },
);

test.each([
  ['missing', undefined, /couldn't be fetched/],
  ['faulty', 'export default )', /is faulty/],
  ['silent', 'await new Promise(() => {})', /taking too long/],
])(
  'if a script is %s, the page says so, and its button gets a sound copy and keeps the save',
  async (_, source, why) => {
    const { page, settle } = await playing(thisRelease);
    const kept = await savedIn(page);
    await page.evaluate(
      async ([name, text]) => {
        const cache = await caches.open((await caches.keys())[0]!);
        const headers = { 'Content-Type': 'text/javascript' };
        await cache.put(name!, new Response(text, { headers, status: text ? 200 : 404 }));
      },
      [firstScript, source],
    );
    page.removeAllListeners('pageerror');
    await page.reload({ waitUntil: 'commit' });
    await page.locator('#starting [role=alert]', { hasText: why }).waitFor();
    expect(await playerOn(page).violations()).toEqual([]);
    await page.getByRole('button', { name: 'Fetch the game afresh' }).click();
    await page.locator('main').waitFor();
    await settle();
    expect(JSON.parse((await keptIn(page)).text!).wumpus).toEqual(kept.wumpus);
    expect(await page.locator('#starting').count()).toBe(0);
  },
);
