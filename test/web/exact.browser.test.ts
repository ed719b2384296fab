import { readFileSync } from 'node:fs';
import { playerOn, useBrowser } from './browsing';
import { keysFor } from './positions';
import { savingTo, scratchSave } from './serving';
import { keptIn, startHost } from './static-host';

const { open, newPage } = useBrowser();

let host: Awaited<ReturnType<typeof startHost>>;
beforeAll(async () => {
  host = await startHost();
});
afterAll(() => host.close());

/** A hunt in cave 4, beside 3, 5 and 14. */
const PAGES = {
  'the server': () => open({ seed: 3, said: ['4'] }),
  async 'the static site'() {
    const save = scratchSave();
    const { device } = savingTo(save, 3);
    await device.launch();
    await device.say('4');
    const player = playerOn(await newPage());
    await player.page.goto(host.url);
    await player.settle();
    await keptIn(player.page, undefined, { text: readFileSync(save, 'utf8') });
    await player.reload();
    return player;
  },
};

describe.each(Object.entries(PAGES))('on %s', (_, inCaveFour) => {
  test('keys that name no cave walk nowhere, though the same number is mended in words', async () => {
    const { press, type, panel, lastReply } = await inCaveFour();
    await press(...keysFor(23));
    expect(await lastReply()).toMatch(/1 to 20|20 caves/);
    expect(await panel('Here')).toContain('Cave 4');
    await type('move 23');
    expect(await panel('Here')).toContain('Cave 3');
  });

  test('a click on cave 12 aims at 12, and not through 1 and 2', async () => {
    const { click, clickMap, prompt } = await inCaveFour();
    await click('Move to cave 5');
    await click('Aim');
    await clickMap('Aim at cave 12');
    expect(await prompt()).toMatch(/\b12\b/);
    expect(await prompt()).not.toMatch(/\b[12]\b/);
  });
});
