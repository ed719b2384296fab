import { useBrowser } from './browsing';
import { huntOf } from './positions';

const { open } = useBrowser();

// prettier-ignore
const WORDS = [
  'help', 'Help', 'hmm', 'shoot 4', 's 4', 'new game', 'no', 'yes', 'move to 4', 'quit', 'perhaps', 'xyzzy',
  'ffs', "d'accord", 'fire', 'again', 'back', 'keep it', 'rules', '4, please', '12 first', '4 f',
];

test.each([
  'body',
  '.map',
  '.transcript',
  '.tools button',
  'nav button',
  '.voice input',
  'summary',
])(
  'with the focus on %s, a word goes whole into the text box, and never acts as keys',
  async (focused) => {
    const { page, sayBox, pause, settle, turnsTaken } = await open({ seed: 3 });
    for (const words of WORDS) {
      await sayBox.clear();
      await sayBox.blur();
      await page.locator(focused).first().focus();
      await pause();
      await page.keyboard.type(words);
      await settle();
      expect([await sayBox.inputValue(), await turnsTaken()]).toEqual([words, 1]);
    }
    expect(await page.locator('dialog').count()).toBe(0);
  },
);

test('a word that is typed with one finger is a word, even straight after a key', async () => {
  const { page, sayBox, settle, press, turnsTaken } = await open({ seed: 3 });
  async function typeSlowly(words, gap) {
    await sayBox.clear();
    await sayBox.blur();
    for (const letter of words) {
      await page.keyboard.type(letter);
      await page.evaluate(`pause(), waitOutLetters(${gap})`);
    }
  }
  for (const [played, words] of WORDS.entries()) {
    await typeSlowly(words, 1500);
    await settle();
    expect([await sayBox.inputValue(), await turnsTaken()]).toEqual([words, played + 1]);
    await sayBox.blur();
    await press('k');
    await page
      .locator('.turn')
      .nth(played + 1)
      .waitFor();
  }
});

test('"new game", typed after a loss, reveals nothing until it is sent', async () => {
  const { page, server, pause, settle, texts } = await open({ seed: 3, said: ['2', '10'] });
  await pause();
  await page.keyboard.type('new game');
  await settle();
  expect(huntOf(server).revealed).toBe(false);
  await page.keyboard.press('Enter');
  await settle();
  expect((await texts()).slice(3)).toEqual(['new game']);
});

test('a held letter is on show, and is played by Enter or a click, or dropped by Backspace', async () => {
  const { page, sayBox, pause, settle, press, texts, find } = await open({ seed: 3 });
  await page.keyboard.press('h');
  await page.locator('.say-box [placeholder=h]').waitFor();
  await press('Backspace', 'k', 'Enter');
  const { x, y } = await find('Move to cave 4', '.map');
  await pause();
  await page.keyboard.press('s');
  await page.mouse.click(x, y);
  await settle();
  expect((await texts()).slice(1, 3)).toEqual(['Notes', 'Aim']);
  expect([await sayBox.inputValue(), (await texts()).includes('Move to cave 4')]).toEqual([
    '',
    false,
  ]);
});

test.each([
  ['where am I', 'counts apart'],
  ['expedition', '−1 ★'],
])('after "%s", the Hint button says "%s" until that is spent', async (opener, cost) => {
  const { page, click } = await open({ seed: 3, said: [opener] });
  const note = page.locator('[aria-label=Hint] small');
  expect(await note.evaluate((small) => getComputedStyle(small, '::before').content)).toContain(
    cost,
  );
  expect(await page.getAttribute('[aria-label=Hint]', 'aria-description')).toBe(cost);
  await click('Hint');
  expect(await note.count()).toBe(0);
});
