import { DESKTOP, PHONE, useBrowser } from './browsing';
import type { Game } from './browsing';
import { dungeonOf, huntOf, keysFor, meetBeholder } from './positions';
import { savingTo, scratchSave } from './serving';

const browser = useBrowser();

// The hunt starts in cave 3, beside 2, 4 and 12. The Wumpus is in 14, and a pit is in 10.
const SEED = 3;
const open = (...said: string[]) => browser.open({ seed: SEED, said });

const isAvailable = async ({ page }: Game) =>
  (await page.getAttribute('.controls [aria-label=Undo]', 'aria-disabled')) === 'false';

/** Each game is brought to the step before a death, and gives that step. */
const DEATHS = {
  async hunt({ server }: Game) {
    await server.say('4');
    return 'Move to cave 14';
  },
  async expedition({ server }: Game) {
    await server.say('expedition');
    const { known, secret } = server.state().expedition!;
    Object.assign(secret, { wumpuses: [known.exits[0]] });
    Object.assign(known.warned, { smell: [known.cave] });
    await server.say('where am I');
    return `Move to cave ${known.exits[0]}`;
  },
  async labyrinth({ server }: Game) {
    await server.say('enter the labyrinth');
    await meetBeholder(server);
    Object.assign(dungeonOf(server).known, { health: 1 });
    await server.say('describe me');
    return 'Fight';
  },
};

describe.each(Object.entries(DEATHS))('a death in the %s', (_, prepare) => {
  test.each(['click', 'touch', 'Control+z', 'Meta+z'])('is taken back by %s', async (input) => {
    const game = await browser.open({ seed: SEED, screen: input === 'touch' ? PHONE : DESKTOP });
    const { page, click, press, find, panel, places, textOf } = game;
    const fatal = await prepare(game);
    await game.reload();
    const shown = async () => [
      await panel('Player'),
      await places('you are here'),
      await page.getAttribute('main', 'data-outcome'),
      await textOf('.ending h2'),
      await find('Undo'),
    ];
    const before = await shown();

    await game.doubleClick(fatal);
    expect(await textOf('.ending h2')).toMatch(/Eaten|Slain/);
    expect([await isAvailable(game), await find('Undo')]).toEqual([true, before.at(-1)]);
    await (input.includes('+') ? press(input) : click('Undo'));
    expect(await game.lastReply()).toContain('Taken back');
    expect(await shown()).toEqual(before);
    await find(fatal);
  });
});

test('it is dim until there is something to take back, and once the skill has closed', async () => {
  const game = await open();
  const { click, press, notice, texts } = game;
  await click('Notes');
  await press('Control+z');
  expect([await isAvailable(game), await notice()]).toEqual([
    false,
    "There's nothing to take back.",
  ]);
  await click('Move to cave 4');
  await click('Notes');
  expect([await isAvailable(game), await game.violations()]).toEqual([true, []]);
  await game.chooseFromMenu('Quit');
  await click('Undo');
  expect([await isAvailable(game), await notice()]).toEqual([
    false,
    expect.stringContaining('closed'),
  ]);
  expect(await texts()).not.toContain('Undo');
});

test('a double click takes back once, and the button keeps the focus', async () => {
  const { page, server, doubleClick, texts } = await open('12');
  await doubleClick('Undo');
  expect([huntOf(server).known.cave, (await texts()).slice(2)]).toEqual([3, ['Undo']]);
  expect(await page.evaluate('document.activeElement.ariaLabel')).toBe('Undo');
});

test('the key is in the guide, and is neither a letter nor taken from the text box', async () => {
  const { page, sayBox, press, texts } = await open('12');
  expect(await page.innerText('.guide dl')).toMatch(/Ctrl \+ Z\s+Undo/);
  await press('Control+Shift+z', 'Control+Alt+z', 'Control+h', 'z', 'u');
  expect(await sayBox.inputValue()).toBe('zu');
  await press('Control+z');
  expect([await sayBox.inputValue(), (await texts()).slice(1)]).toEqual(['', ['12']]);
});

test('a take-back is saved, and the map forgets the ending', async () => {
  const save = scratchSave();
  const first = await browser.open({ ...savingTo(save, SEED), said: ['12', 'shoot 13 14', 'yes'] });
  expect(await first.places()).toHaveLength(20);
  await first.click('Undo');
  expect(await first.places('The Wumpus')).toEqual([]);
  const { textOf, panel } = await browser.open(savingTo(save, SEED + 1));
  expect([await textOf('.ending h2'), await panel('Here'), await panel('Player')]).toEqual([
    undefined,
    expect.stringContaining('Cave 12'),
    expect.stringContaining('5 arrows'),
  ]);
});

test('read-backs are turned off and on in the menu', async () => {
  const { page, server, press, settle } = await open();
  for (const wanted of [false, true]) {
    await press('m');
    const toggle = page.getByRole('switch', { name: 'Read-backs' });
    expect(await toggle.isChecked()).toBe(!wanted);
    await toggle.click();
    await settle();
    expect(server.state().player.readBacks).toBe(wanted);
  }
});

describe('Yes and No answer', () => {
  test('the offer of a game', async () => {
    const { server, reload, click } = await open();
    for (const [answer, playing] of [
      ['No', 'wumpus'],
      ['Yes', 'expedition'],
    ] as const) {
      await server.play({
        kind: 'send',
        text: '?',
        intent: 'RulesIntent',
        slots: { topic: 'expedition' },
      });
      await reload();
      await click(answer);
      expect(server.state()).toMatchObject({ playing, talk: { offer: null } });
    }
  });

  test('"lose after all?", where the key needs Shift', async () => {
    const { server, click, press, prompt, notice, textOf } = await open('2', '10');
    for (const name of ['Undo', 'Undo']) await click(name);
    expect(await prompt()).toContain('lose after all?');
    await click('No');
    expect(huntOf(server).known).toMatchObject({ cave: 2, outcome: null });
    await click('Undo');
    await press('y');
    expect(await notice()).toContain('Shift and Y');
    await click('Yes');
    expect(await textOf('.ending h2')).toBe('You fell!');
  });

  test('"Walk in anyway?", where the key needs Shift', async () => {
    const { server, reload, click, press, prompt, notice, textOf } = await open();
    await server.say('expedition');
    const { known, secret } = server.state().expedition!;
    const [pit] = known.exits as [number];
    Object.assign(secret, { pits: [pit] });
    Object.assign(known, { gear: ['stone'] });
    await server.say('where am I');
    await reload();
    await click('Throw a stone');
    await click(`Throw the stone into cave ${pit}`);
    await click(`Move to cave ${pit}`);
    expect(await prompt()).toBe('Walk in anyway?');
    await click('No');
    expect(server.state().expedition?.known).toMatchObject({ cave: known.cave, outcome: null });
    await press(...keysFor(pit));
    await press('y');
    expect(await notice()).toContain('Shift and Y');
    await click('Yes');
    expect(await textOf('.ending h2')).toBe('You fell!');
  });
});
