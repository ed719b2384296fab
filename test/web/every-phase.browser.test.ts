import { ONE_LOCALE_EACH } from '../../lambda/languages/locales';
import { loadPageLanguage } from '../../web/words';
import { finish } from '../support/hunter';
import { PHASES } from '../support/phases';
import { createPlayer } from '../support/player';
import { PHONE, useBrowser } from './browsing';
import type { Game } from './browsing';
import { controlFaults, textFaults } from './faults';

const { open } = useBrowser();

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
const LAPTOP = { width: 1280, height: 590 };

/** The session attributes of every phase, and of the fullest screens besides. */
let positions: [string, object][];
beforeAll(async () => {
  positions = [];
  for (const [name, [reach]] of Object.entries(PHASES))
    positions.push([name, (await reach()).attributes]);
  const daily = createPlayer({ now: () => new Date() });
  await daily.say("today's cave");
  await finish(daily, 'fell');
  const laden = await PHASES['in the dungeon'][0]();
  const { known } = laden.attributes.labyrinth;
  Object.assign(known, { arrows: 48, treasure: { ruby: 14, sapphire: 17, diamond: 13 } });
  positions.push(
    ['a daily result', daily.attributes],
    ['laden', { ...laden.attributes, hunter: 'owl' }],
  );
});

/** Shows each position at each size, and gathers what `check` finds there. */
async function sweep(game: Game, sizes, check: () => Promise<string[]>, intents: string[]) {
  const { page, server, settle } = game;
  const faults: string[] = [];
  for (const [name, attributes] of positions) {
    for (const intent of intents) {
      Object.assign(server.state(), structuredClone(attributes));
      await server.play({ kind: 'send', text: name, intent, slots: {} });
      await page.evaluate("dispatchEvent(new Event('focus'))");
      await page.waitForFunction(
        (turns) =>
          document.querySelector('.turn:last-child .reply')?.textContent?.length ===
            turns.at(-1).reply.length &&
          document.querySelector('.turn:last-child bdi')?.textContent === turns.at(-1).text,
        (await server.look()).turns.slice(-1),
        { polling: 10 },
      );
      for (const size of sizes) {
        await page.setViewportSize(size);
        await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
        await settle();
        const where = `${name}, ${intent}, at ${size.width}×${size.height}`;
        faults.push(...(await check()).map((fault) => `${where}: ${fault}`));
      }
    }
  }
  return faults;
}

test('every answer has a control, every target can be reached, and every cave that is named is drawn', async () => {
  const game = await open({ screen: PHONE });
  const intents = ['AMAZON.RepeatIntent', 'NotesIntent', 'HintIntent'];
  expect(await sweep(game, [UPRIGHT, LAPTOP], () => controlFaults(game), intents)).toEqual([]);
}, 300_000);

test.each(ONE_LOCALE_EACH)(
  'in %s, no text is cut off or overflows, on a phone either way up',
  async (locale) => {
    const game = await open({ screen: PHONE, locale });
    const { page } = game;
    // It is the widest of the usual fonts.
    await page.evaluate("document.body.style.fontFamily = 'DejaVu Sans'");
    const check = () => page.evaluate(textFaults);
    expect(await sweep(game, [UPRIGHT, SIDEWAYS], check, ['RecapIntent'])).toEqual([]);
    await game.click((await loadPageLanguage(locale)).page.menu.title, 'header');
    for (const size of [UPRIGHT, SIDEWAYS]) {
      await page.setViewportSize(size);
      expect(await check()).toEqual([]);
    }
  },
);

test('axe finds nothing in any phase', async () => {
  const game = await open({ screen: PHONE });
  expect(await sweep(game, [UPRIGHT], game.violations, ['AMAZON.RepeatIntent'])).toEqual([]);
}, 300_000);
