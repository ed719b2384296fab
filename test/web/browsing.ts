import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Locale } from '../../lambda/languages/locales';
import type { Store } from '../../lambda/storage/store';
import type { Device } from '../../simulator/device';
import { LETTER_WAIT_MS } from '../../web/page/input/letters';
import { launchChromium, newLocalPage } from '../support/chromium';
import { seededDevice, startServer } from './serving';

export const DESKTOP = { viewport: { width: 1000, height: 600 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const NO_SPEECH =
  'delete window.speechSynthesis; delete window.SpeechRecognition; delete window.webkitSpeechRecognition;';

// The page judges presses by when they were made. Here no time passes until a test lets it, so a
// quick press is quick however busy the machine is, and a slow one costs no waiting.
const STILL_TIME = `{
  let now = 0;
  const stamps = new WeakMap();
  const letters = new Map();
  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (task, ms) => {
    if (ms !== ${LETTER_WAIT_MS}) return setTimeout(task, ms);
    const id = setTimeout(() => {});
    letters.set(id, [task, ms]);
    return id;
  };
  window.clearTimeout = (id) => (letters.delete(id), clearTimeout(id));
  window.waitOutLetters = (waited = Infinity) =>
    [...letters.values()].forEach(([task, ms]) => ms <= waited && task());
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(window.isImpatient ? ms : 60_000);
  window.pause = () => (now += 1000);
  performance.now = () => (now += 0.001);
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      if (!stamps.has(this)) stamps.set(this, performance.now());
      return stamps.get(this);
    },
  });
}`;

/** The middle of the button with this name, once it has been scrolled to and isn't covered. */
function middleOf([area, name]: string[]) {
  const button = [...document.querySelectorAll(`${area} :is(button, [role=button])`)].find(
    (each) => (each.getAttribute('aria-label') ?? each.firstChild?.textContent) === name,
  );
  if (!button) throw new Error(`There is no "${name}" in ${area}.`);
  button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  if (!button.contains(document.elementFromPoint(middle.x, middle.y))) {
    throw new Error(`"${name}" is covered.`);
  }
  return middle;
}

/** What a player can do and see on a page. Each action follows a pause, and waits for its reply. */
export function playerOn(page: Page, touches = false) {
  const settle = () =>
    page.waitForFunction(
      () => {
        window.waitOutLetters();
        return document.querySelector(
          'main[data-busy=false] .map svg, main[data-busy=false]:not(:has(.map))',
        );
      },
      null,
      { polling: 10 },
    );
  const pause = () => page.evaluate('pause()');
  const textOf = (selector: string) =>
    page.evaluate(
      (all) => [...document.querySelectorAll(all)].at(-1)?.textContent?.trim(),
      selector,
    );
  const find = (name: string, area = '.controls') => page.evaluate(middleOf, [area, name]);
  async function clickAt({ x, y }: { x: number; y: number }, clickCount = 1) {
    await pause();
    if (!touches) await page.mouse.click(x, y, { clickCount });
    else for (let taps = 0; taps < clickCount; taps++) await page.touchscreen.tap(x, y);
    await settle();
  }
  const click = async (name: string, area?: string) => clickAt(await find(name, area));
  const sayBox = page.locator('.say-box input');
  return {
    page,
    sayBox,
    settle,
    pause,
    find,
    clickAt,
    click,
    textOf,
    clickMap: (name: string) => click(name, '.map'),
    doubleClick: async (name: string, area?: string) => clickAt(await find(name, area), 2),
    async chooseFromMenu(name: string) {
      await click('Menu', 'header');
      await click(name, 'dialog');
    },
    /** The keys follow each other with no pause at all. */
    async press(...keys: string[]) {
      await pause();
      for (const key of keys) await page.keyboard.press(key);
      await settle();
    },
    async type(text: string) {
      await pause();
      await page.evaluate("document.querySelector('.say-box input').select()");
      await sayBox.focus();
      await page.keyboard.insertText(text);
      for (const key of ['Enter', 'Escape']) await page.keyboard.press(key);
      await settle();
    },
    async reload() {
      await page.reload();
      await settle();
    },
    lastReply: () => textOf('.reply'),
    prompt: () => textOf('.prompt'),
    notice: () => textOf('.notice'),
    alert: async () => (await textOf('.alert span')) ?? '',
    panel: (name: 'Here' | 'Player') => textOf(`section[aria-label=${name}]`),
    /** The descriptions of the places on the map that hold these words. */
    places: (words = '') =>
      page.evaluate(
        (wanted) =>
          [...document.querySelectorAll('.map [role=img]')]
            .map((place) => place.getAttribute('aria-label')!)
            .filter((label) => label.includes(wanted)),
        words,
      ),
    async violations() {
      if (await page.evaluate('window.axe === undefined')) await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>(
        "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))",
      );
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
}

export type Player = ReturnType<typeof playerOn>;

interface PageOptions {
  screen?: BrowserContextOptions;
  /** Runs in the page before its own script, with the browser's own speech already removed. */
  script?: string;
}

interface Options extends PageOptions {
  seed?: number;
  device?: Device;
  store?: Store;
  locale?: Locale;
  /** Said before the page opens. */
  said?: string[];
}

/** Call once in a test file. Every test also fails on a script error, a breach of the CSP, or
 * an exception that the site's skill logs. */
export function useBrowser() {
  let browser: Browser;
  let closers: (() => Promise<unknown>)[] = [];
  let faults: string[] = [];
  /** A new context is costly, and each server is a new origin anyway. */
  const shared = new Map<unknown, Page>();

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    const found = faults;
    for (const close of closers) await close();
    closers = [];
    faults = [];
    expect(found).toEqual([]);
  });

  function watch(page: Page) {
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => {
      faults.push(error.message);
      page.setDefaultTimeout(1000);
    });
    page.on('console', (message) => {
      if (/Content Security Policy|exception/.test(message.text())) faults.push(message.text());
    });
    return page;
  }

  async function makePage({ screen = DESKTOP, script = '' }: PageOptions) {
    const page = watch(await newLocalPage(browser, { reducedMotion: 'reduce', ...screen }));
    page.context().on('page', watch);
    await page.context().addInitScript(NO_SPEECH + STILL_TIME + script);
    return page;
  }

  /** In a context of its own, which ends with the test. */
  async function newPage(options: PageOptions = {}) {
    const page = await makePage(options);
    closers.push(() => page.context().close());
    return page;
  }

  async function sharedPage({ screen = DESKTOP }: PageOptions) {
    const page = shared.get(screen) ?? (await makePage({ screen }));
    shared.set(screen, page);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    return page;
  }

  async function open(options: Options = {}) {
    const { seed = 7, device = seededDevice(seed), store, said = [], screen, script } = options;
    const page = await (script === undefined ? sharedPage : newPage)(options);
    const server = await startServer(device, 0, { store, locale: options.locale });
    closers.push(server.close);
    await server.say(...said);
    await page.goto(server.url);
    const player = playerOn(page, screen?.hasTouch);
    await player.settle();
    const texts = async () => (await server.look()).turns.map(({ text }) => text);
    return { ...player, server, texts, turnsTaken: async () => (await texts()).length };
  }

  return { open, newPage };
}

export type Game = Awaited<ReturnType<ReturnType<typeof useBrowser>['open']>>;
