import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import type { Device } from '../../../simulator/device';
import { launchChromium, newLocalPage } from '../../support/chromium';
import { seededDevice, startServer } from './serving';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

interface Options {
  seed?: number;
  device?: Device;
  /** Said before the page opens. */
  said?: string[];
  viewport?: typeof DESKTOP;
  /** Runs in the page before its own script, with the browser's own speech already removed. */
  script?: string;
}

const NO_SPEECH =
  'delete window.speechSynthesis; delete window.SpeechRecognition; delete window.webkitSpeechRecognition;';

/** Waits until nothing is in flight. */
const settle = (page: Page) => page.locator('main[data-busy=false]').waitFor();

/** Call once in a test file. Every test also fails on a script error or a breach of the CSP. */
export function useBrowser() {
  let browser: Browser;
  let closers: (() => Promise<void>)[] = [];
  let faults: string[] = [];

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

  return async function open(options: Options = {}) {
    const { seed = 7, said = [], viewport = DESKTOP, script = '' } = options;
    const server = await startServer(options.device ?? seededDevice(seed));
    const page = await newLocalPage(browser, { viewport, reducedMotion: 'reduce' });
    closers.push(() => page.context().close(), server.close);
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await page.addInitScript(NO_SPEECH + script);
    await server.say(...said);
    await page.goto(server.url);
    await settle(page);

    const controls = page.getByRole('region', { name: 'Controls' });
    const map = page.getByRole('region', { name: 'Map', exact: true });
    const sayBox = page.getByRole('textbox', { name: "Type what you'd say" });
    const clickIn = (area: typeof map) => async (name: string) => {
      await area.getByRole('button', { name, exact: true }).last().click();
      await settle(page);
    };
    return {
      page,
      server,
      controls,
      map,
      sayBox,
      clickMap: clickIn(map),
      clickControl: clickIn(controls),
      async chooseFromMenu(name: string) {
        await page.getByRole('button', { name: 'Menu' }).click();
        await clickIn(page.getByRole('dialog'))(name);
      },
      async press(...keys: string[]) {
        for (const key of keys) await page.keyboard.press(key);
        await settle(page);
      },
      async type(text: string) {
        await sayBox.fill(text);
        await sayBox.press('Enter');
        await sayBox.press('Escape');
        await settle(page);
      },
      /** Reloads after the server has been played on directly. */
      async reload() {
        await page.reload();
        await settle(page);
      },
      lastReply: () => page.locator('.reply').last().innerText(),
      prompt: () => controls.getByRole('status').innerText(),
      panel: (name: 'Here' | 'Player') =>
        page.getByRole('region', { name, exact: true }).innerText(),
      turnsTaken: async () => (await server.look()).turns.length,
      async violations() {
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      },
    };
  };
}

export type Game = Awaited<ReturnType<ReturnType<typeof useBrowser>>>;
