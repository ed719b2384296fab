import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { newLocalPage } from '../support/chromium';
import type { Viewport } from './apl-viewports';

export interface Screen {
  readonly page: Page;
  /** Everything that the renderer complained of, other than its missing fonts. */
  readonly warnings: string[];
  show(directive: unknown, viewport: Viewport): Promise<void>;
  click(at: { x: number; y: number }): Promise<void>;
  /** The arguments of each SendEvent since the last call. */
  events(): Promise<unknown[][]>;
}

// This runs in the page, where the renderer is a global with no types.
const SHOW = `async ({ directive, viewport }) => {
  window.renderer?.destroy();
  document.body.innerHTML = '<div id="view"></div>';
  const content = AplRenderer.Content.create(JSON.stringify(directive.document));
  content.addData('payload', JSON.stringify(directive.datasources));
  window.renderer = AplRenderer.default.create({
    content,
    view: document.getElementById('view'),
    viewport: {
      width: viewport.pixelWidth,
      height: viewport.pixelHeight,
      dpi: viewport.dpi,
      shape: viewport.shape,
      isRound: viewport.shape === 'ROUND',
    },
    mode: viewport.mode,
    theme: 'dark',
    environment: { agentName: 'test', agentVersion: '1', allowOpenUrl: false, disallowVideo: true },
    utcTime: 0,
    localTimeAdjustment: 0,
    onSendEvent: (event) => window.sent.push(event.arguments),
  });
  await window.renderer.init();
}`;

const TWO_FRAMES =
  'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

/** Amazon's own APL renderer, in a page that has no network. */
export async function openScreen(browser: Browser): Promise<Screen> {
  const page = await newLocalPage(browser);
  const warnings: string[] = [];
  page.on('pageerror', (error) => warnings.push(String(error)));
  page.on('console', (message) => {
    const isAboutFonts = /font|\.(ttf|woff2?)$/i.test(
      `${message.text()} ${message.location().url}`,
    );
    if (['warning', 'error'].includes(message.type()) && !isAboutFonts)
      warnings.push(message.text());
  });
  // Without Amazon's fonts the page would fall back on a serif, which is much narrower than theirs.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.setFontFamilies', { fontFamilies: { standard: 'Arial' } });
  await page.setContent('<body style="margin: 0"></body>');
  // `initEngine` never settles if the engine has loaded before it is called.
  const renderer = readFileSync(require.resolve('apl-viewhost-web'), 'utf8');
  await page.addScriptTag({ content: `${renderer}\n;window.engine = AplRenderer.initEngine();` });
  await page.evaluate('window.sent = []; window.engine');
  return {
    page,
    warnings,
    async show(directive, viewport) {
      await page.setViewportSize({ width: viewport.pixelWidth, height: viewport.pixelHeight });
      await page.evaluate(`(${SHOW})(${JSON.stringify({ directive, viewport })})`);
      await page.evaluate(TWO_FRAMES);
    },
    async click({ x, y }) {
      // The renderer ignores the mouse for its first half second.
      await page.waitForFunction('Date.now() - window.renderer.lastPointerEventTimestamp > 500');
      await page.mouse.click(x, y);
    },
    events: () => page.evaluate(`${TWO_FRAMES}.then(() => window.sent.splice(0))`),
  };
}
