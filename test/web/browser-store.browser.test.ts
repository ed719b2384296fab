import type { Browser, Page } from 'playwright-core';
import type { Store } from '../../lambda/storage/store';
import { launchChromium, newLocalPage } from '../support/chromium';
import { describeStoreContract } from '../support/store-contract';
import { scriptOf } from './in-page';
import { keptIn, startHost } from './static-host';

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await newLocalPage(browser);
  // Any document of a real origin will do.
  const host = await startHost();
  await page.goto(`${host.url}LICENCES.txt`);
  await host.close();
  await page.evaluate(scriptOf('page/site/browser-store'));
});
afterAll(() => browser.close());

/** Each call makes a store of its own in the page, with its own connection, as another tab has. */
function storeIn(database: string) {
  async function call(method: string, ...all: unknown[]) {
    const given = all.filter((each) => !(each instanceof AbortSignal));
    const answer = await page.evaluate<string>(`
      parts.createBrowserStore('${database}').${method}(...JSON.parse(${JSON.stringify(JSON.stringify(given))}))
        .then((value) => ({ value }), ({ name, message }) => ({ error: { name, message } }))
        .then(JSON.stringify)`);
    const { value, error } = JSON.parse(answer);
    if (error) throw Object.assign(new Error(), error);
    return value;
  }
  return new Proxy({} as Store, { get: (_, method: string) => call.bind(null, method) });
}

describeStoreContract("the browser's store", (database) => ({
  open: () => storeIn(database),
  plant: async (value) => void (await keptIn(page, database, { text: JSON.stringify(value) })),
  async contents() {
    const { text, setAside = [] } = await keptIn(page, database);
    return [...(text === undefined ? [] : [text]), ...setAside].map((each) => JSON.parse(each));
  },
}));
