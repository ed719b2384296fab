import { existsSync, readFileSync } from 'node:fs';
import { loadPageLanguage } from '../../web/words';
import { PHONE, useBrowser } from './browsing';
import { huntOf, keysFor } from './positions';
import { savingTo, scratchSave, seededDevice, startServer } from './serving';

const { open } = useBrowser();

// The player starts in cave 3, beside 2, 4 and 12.
const seed = 3;

test('reloading keeps the game and the transcript, and costs no turn', async () => {
  const { server, type, reload, textOf } = await open(savingTo(scratchSave(), seed));
  await type('m 4');
  const [shown, before] = [await textOf('main'), await server.look()];
  await reload();
  expect([await textOf('main'), await server.look()]).toEqual([shown, before]);
  expect(before.view?.known.turns).toBe(1);
});

test('a turn played in the terminal is on show after a reload, and the next move is played', async () => {
  const save = scratchSave();
  const { server, press, reload, panel } = await open(savingTo(save, seed));
  const terminal = savingTo(save, seed).device;
  await terminal.launch();
  await terminal.say('move to 12');
  await reload();
  expect(await panel('Here')).toContain('Cave 12');
  await press(...keysFor(13));
  expect(huntOf(server).known.cave).toBe(13);
});

test('after Quit the page says why nothing plays, and Enter or the header opens the skill', async () => {
  const game = await open({ ...savingTo(scratchSave(), seed), said: ['move to 4'] });
  const { server, press, click, chooseFromMenu, notice } = game;
  const isOpen = async () => (await server.look()).question !== null;
  await chooseFromMenu('Quit');
  await press('h');
  expect(await notice()).toContain('has closed');
  await click('Move to cave 3');
  expect([await notice(), await isOpen()]).toEqual([expect.stringContaining('has closed'), false]);
  await press('Enter');
  expect(huntOf(server).known.cave).toBe(4);
  await press('q');
  expect(await isOpen()).toBe(false);
  await click('Hunt', 'nav');
  expect(huntOf(server).known.cave).toBe(4);
});

test('erasing from the menu leaves no transcript, envelope or save', async () => {
  const save = scratchSave();
  const game = await open({ ...savingTo(save, seed), said: ['move to 4'] });
  const { server, chooseFromMenu, click, reload, texts, textOf } = game;
  expect(readFileSync(save, 'utf8')).toContain('secret');
  await chooseFromMenu('Erase my data');
  await click('Yes');
  await reload();
  expect([await texts(), existsSync(save)]).toEqual([['Yes'], false]);
  expect(await textOf('main')).not.toMatch(/cave 4/i);
  for (const id of [1, 2, 3, 4])
    expect((await fetch(`${server.url}api/turns/${id}`)).status).toBe(404);
});

test("another tab's turn appears, and an action chosen before it is not played", async () => {
  const { page, server, press, panel, notice } = await open({ seed });
  await server.say('help');
  await page.locator('.you', { hasText: 'help' }).waitFor();
  await page.route('**/api/game', async (route) => {
    await server.say('move to 4');
    await route.continue();
  });
  await press('h');
  expect(await notice()).toContain('moved on');
  expect(await panel('Here')).toContain('Cave 4');
  expect(huntOf(server).hinted).toBe(false);

  await server.say('move to 3');
  await page.locator('.notice:empty').waitFor({ state: 'attached' });
});

test('a reply that is lost leaves the box empty, and the shot on show', async () => {
  const { page, server, type, sayBox, panel } = await open({ seed });
  await page.route('**/api/game', (route) => route.fetch().then(() => route.abort()));
  await type('shoot 12');
  expect(huntOf(server).known.arrows).toBe(4);
  expect(await sayBox.inputValue()).toBe('');
  expect(await panel('Player')).toContain('4 arrows');
});

test('the page says when the server has gone, in the menu too, and reconnects', async () => {
  const { page, server, type, press, sayBox, textOf } = await open();
  await server.close();
  await page.locator('.alert:not(:empty)').waitFor();
  await type('help');
  expect(await sayBox.inputValue()).toBe('help');
  await press('m');
  expect(await textOf('dialog .alert')).toContain('The server has gone');
  await press('Escape');

  const again = await startServer(seededDevice(8), server.port);
  try {
    await page.locator('main .alert:empty').waitFor({ state: 'attached' });
    await type('help');
    expect((await again.look()).turns.at(-1)?.text).toBe('help');
  } finally {
    await again.close();
  }
});

test('typed markup stays text, a question costs nothing, and too long a line is kept', async () => {
  const { page, server, type, sayBox, textOf, notice } = await open({ seed });
  const markup = '<img src=x onerror="document.title=1"><em>&amp;</em>';
  await type(markup);
  expect(await textOf('.you bdi')).toBe(markup);
  expect(await page.locator('img, em').count()).toBe(0);
  await type('go to 4?');
  expect(huntOf(server).known.cave).toBe(3);
  await type('a'.repeat(201));
  expect(await notice()).toBe('Say 200 characters at most.');
  expect(await sayBox.inputValue()).toHaveLength(201);
});

test("the JSON pane starts closed, and shows any turn's envelopes", async () => {
  const { page, type, server, textOf } = await open();
  const request = (text: string) => page.locator('[aria-label=Request]', { hasText: text });
  await type('help');
  expect(await page.content()).not.toContain('"secret"');
  await page.click('summary');
  await request('AMAZON.HelpIntent').waitFor();
  expect(JSON.parse((await textOf('[aria-label=Response]'))!).sessionAttributes).toEqual(
    server.state(),
  );
  await page.selectOption('select', '1');
  await request('LaunchRequest').waitFor();
  await type('where am I');
  await request('LookIntent').waitFor();
});

test('the menu switches systems and preferences, and gives the focus back', async () => {
  const { page, server, chooseFromMenu, press, click, settle, textOf } = await open();
  await chooseFromMenu('Torus');
  expect(huntOf(server).known.system).toBe('torus');
  for (const [label, setting, value] of [
    ['Sounds', 'sounds', false],
    ['Brief replies', 'brief', true],
    ['Brief replies', 'brief', false],
    ['Classic 1973 deals', 'classic', true],
    ['Pick things up as I go', 'autoPickUp', true],
  ] as const) {
    await click('Menu', 'header');
    await page.click(`label:has-text("${label}")`);
    await settle();
    expect(server.state().player[setting]).toBe(value);
  }
  await press('Enter');
  await press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await textOf(':focus')).toMatch(/^Menu/);
});

test('a server that stops answering is reported, and the typed line is kept', async () => {
  const { page, type, sayBox, alert } = await open({ seed, script: '' });
  await page.evaluate('window.isImpatient = true');
  await page.route('**/api/game*', () => undefined);
  await type('move to 4');
  expect([await alert(), await sayBox.inputValue()]).toEqual([
    expect.stringContaining('server'),
    'move to 4',
  ]);
});

test.each(['en-US', 'de-DE'] as const)(
  'in %s, neither a notice nor the banner covers a target',
  async (locale) => {
    const game = await open({ seed, locale, screen: PHONE });
    const { page, server, press, click } = game;
    const overlaps = () =>
      page.evaluate(() => {
        const map = document.querySelector('.map')!.getBoundingClientRect();
        return [...document.querySelectorAll('.alert span, .notice span')].map((each) => {
          const { top, bottom } = each.getBoundingClientRect();
          return top < map.bottom && bottom > map.top;
        });
      });
    await press('f');
    await server.close();
    await page.locator('.alert span').waitFor();
    expect(await overlaps()).toEqual([false, false]);
    await click((await loadPageLanguage(locale)).page.menu.close, '.alert');
    expect(await overlaps()).toEqual([false]);
  },
);

test("the page's texts stay true when the browser translates them", async () => {
  const game = await open({ seed });
  const { page, type, press, reload, textOf } = game;
  // As Chrome does, it puts each text inside elements of its own.
  const translate = () =>
    page.evaluate(() => {
      for (const holder of document.querySelectorAll('.table *:not(font, svg, svg *)')) {
        for (const text of [...holder.childNodes].filter((node) => node instanceof Text)) {
          text.replaceWith(
            Object.assign(document.createElement('font'), { textContent: text.data }),
          );
        }
      }
    });
  for (const line of [
    '4',
    'shoot 5',
    'expedition',
    'explore',
    'labyrinth',
    'explore',
    'two of us want to play',
    'hint',
  ]) {
    await translate();
    await type(line);
    await translate();
    await press('f');
    const translated = [
      await textOf('header'),
      await textOf('.panels'),
      await textOf('.stage'),
      await textOf('.controls'),
    ];
    await reload();
    expect([
      await textOf('header'),
      await textOf('.panels'),
      await textOf('.stage'),
      await textOf('.controls'),
    ]).toEqual(translated);
  }
});

test('a screen reader is told the reply, and neither the command nor the question again', async () => {
  const { page, clickMap, lastReply } = await open({ seed });
  await clickMap('Move to cave 4');
  const log = await page.getByRole('log').ariaSnapshot();
  expect(log).toContain((await lastReply())!.slice(0, 16));
  expect(log).not.toContain('Move to cave 4');
  expect(await page.getAttribute('.prompt', 'aria-live')).toBe('off');
});

test('help says how to play with a mouse, and then what to say', async () => {
  const { click, lastReply } = await open({ seed, said: ['2'] });
  await click('Help');
  expect(await lastReply()).toMatch(/^Choose a lit cave.*Aim.*\n.*To move, say/);
});

test('the menu of games is answered by a button or a key', async () => {
  const { server, type, click, press } = await open({ seed });
  await type('what can I play');
  await click('Labyrinth');
  await type('menu');
  await press('3');
  expect([server.state().labyrinth === null, server.state().playing]).toEqual([
    false,
    'expedition',
  ]);
});
