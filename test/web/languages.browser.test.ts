import { LOCALES } from '../../lambda/languages/locales';
import { loadPageLanguage } from '../../web/words';
import { DESKTOP, useBrowser } from './browsing';
import { huntOf } from './positions';

const { open } = useBrowser();

const VOICE = `window.speechSynthesis = { speak: ({ lang }) => (window.voice = lang), cancel() {} };`;
const speaking = (...tags: string[]) =>
  `${VOICE} Object.defineProperty(navigator, 'languages', { value: ${JSON.stringify(tags)} });`;

test.each([
  [['xx', LOCALES.at(-1)!], undefined, LOCALES.at(-1)],
  [['en-NZ', 'en-GB'], undefined, 'en-US'],
  [['en-GB'], 'en-AU', 'en-AU'],
] as const)(
  'a browser that speaks %j, with --locale %s, gets %s',
  async (tags, locale, expected) => {
    const { page } = await open({ script: speaking(...tags), locale });
    expect(await page.getAttribute('html', 'lang')).toBe(expected);
  },
);

test('the chooser switches the words, the replies and the voice, and keeps the game', async () => {
  const game = await open({ screen: DESKTOP, script: VOICE, seed: 3, said: ['move to 4'] });
  const { page, server, press, settle, textOf, prompt, lastReply } = game;
  const { known } = huntOf(server);
  for (const locale of [...LOCALES].reverse()) {
    const { page: words } = await loadPageLanguage(locale);
    await press('m');
    await page.selectOption('#locale', locale);
    await page.locator('.locale-chooser button').press('Enter');
    await settle();
    await page.locator(`html[lang=${locale}] nav`, { hasText: words.tabs.labyrinth }).waitFor();
    await page.waitForFunction((lang) => window.voice === lang, locale, { polling: 20 });
    expect(await textOf('.say-box button')).toBe(words.say);
    expect(await lastReply()).toContain(await prompt());
    expect(huntOf(server).known).toEqual(known);
    expect(await page.evaluate("localStorage.getItem('wumpus-locale')")).toBe(locale);
  }
});
