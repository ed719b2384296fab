import { DODECAHEDRON } from '../games/expedition/fixtures';
import { useBrowser } from './browsing';
import { savingTo, scratchSave } from './serving';
import { playOut } from './winning';

const { open } = useBrowser();

test.each(['mouse', 'keyboard'] as const)('a match of three is played by %s', async (input) => {
  const game = await open();
  const { page, server, press, click, textOf, violations } = game;
  if (input === 'keyboard') {
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    await press('3');
  } else {
    await click('Contest', 'nav');
    expect(await violations()).toEqual([]);
    await click('3 players');
  }
  expect(await textOf('.scoreboard h2')).toBe("Fox's turn");
  const { known } = (await playOut(game, input, server.state)).contest!;
  expect(known.round).toBe(3);
  expect(await textOf('.ending h2')).toMatch(/wins!|a tie!/);
  expect(await page.locator('.scoreboard .gem').allTextContents()).toEqual(known.gems.map(String));
  expect(await violations()).toEqual([]);
});

test('a pit and a miss are marked, Pass waits for a step, and help is turned on and off', async () => {
  const game = await open({ said: ['two of us want to play'] });
  const { page, server, press, click, clickMap, chooseFromMenu, places, notice } = game;
  const known = () => server.state().contest!.known;
  const { counts } = known();
  Object.assign(server.state().contest!, {
    known: { round: 1, turn: 0, asking: 'step', cave: 1, gems: [5, 5], counts },
    secret: { wumpuses: [20], pits: [5], bats: [16], map: DODECAHEDRON },
  });
  await press('k');
  await press('p');
  expect(await notice()).toContain('only after a step');
  await clickMap('Move to cave 5');
  await click('Aim');
  await click('Shoot into cave 8');
  expect(known().gems).toEqual([3, 3]);
  expect(await places('A pit')).toEqual([expect.stringContaining('Cave 5')]);
  expect(await places('A miss')).toEqual([expect.stringContaining('Cave 8')]);

  await press('h');
  await chooseFromMenu('Give Owl help');
  expect([known().helped, await page.locator('.helped').count()]).toEqual([[0, 1], 2]);
  await click('No more help for Fox');
  expect(known().helped).toEqual([1]);
});

test('the hunter is shown only once the player has asked', async () => {
  const { press, click, chooseFromMenu, textOf, lastReply, violations } = await open(
    savingTo(scratchSave(), 1),
  );
  expect(await textOf('.hunter')).toBeUndefined();
  await chooseFromMenu('Switch hunter');
  expect([await textOf('.hunter'), await violations()]).toEqual(['Fox', []]);
  await click('Badger');
  expect(await textOf('.hunter')).toBe('Badger');
  await chooseFromMenu("Who's winning");
  expect(await lastReply()).toContain('Nobody has');
  await chooseFromMenu('Switch hunter');
  await press('2');
  expect(await textOf('.hunter')).toBe('Owl');
});

test.each([
  ['switch player', 'Owl', { hunter: 'owl' }],
  ['play together', '4 players', { playing: 'contest' }],
])('"%s" can be answered with no game behind it', async (words, answer, state) => {
  const { server, type, click, violations } = await open({ said: ['erase my data', 'yes'] });
  await type(words);
  expect([(await server.look()).view, await violations()]).toEqual([null, []]);
  await click(answer);
  expect(server.state()).toMatchObject(state);
});
