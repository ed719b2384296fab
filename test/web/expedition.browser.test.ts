import { gearOnOffer } from '../../lambda/games/expedition/gear';
import { DESKTOP, PHONE, useBrowser } from './browsing';
import { keysFor } from './positions';
import { INPUTS, playOut } from './winning';

const { open } = useBrowser();

test.each(INPUTS)('a depth is cleared by %s, with stars, and gear leads on down', async (input) => {
  const game = await open({ screen: input === 'touch' ? PHONE : DESKTOP });
  const { page, server, press, click, textOf, panel } = game;
  if (input === 'keyboard') await press('Tab', 'Tab', 'Enter');
  else await click('Expedition', 'nav');
  expect(await panel('Player')).toContain('3 torches');
  const { expedition, record } = await playOut(game, input, server.state);
  const stars = `${record.expedition.stars[0]} stars`;
  expect(await textOf('.ending h2')).toBe('Cleared!');
  for (const place of ['.ending', '.descent [aria-current=step]']) {
    expect(await page.getAttribute(`${place} .stars`, 'aria-label')).toBe(stars);
  }

  const [, gear] = gearOnOffer(expedition!.known);
  if (input === 'keyboard') await press('2');
  else await click(`Take the ${gear === 'arrow' ? 'spare arrow' : gear}`);
  expect(server.state().expedition?.known).toMatchObject({ depth: 2, gear: [gear] });
  expect(await textOf('.descent [aria-current=step] b')).toBe('2');
});

test('a stone is thrown and not followed, and a death costs a torch', async () => {
  const { server, press, click, clickMap, notice, panel, textOf } = await open({
    said: ['expedition'],
  });
  const game = () => server.state().expedition!;
  await press('b');
  expect(await notice()).toContain('no stone');
  Object.assign(game().known, { gear: ['stone'] });
  await press('d');
  const { cave, exits } = game().known;
  await press('b', 'Escape');
  expect(game().throwing).toBe(false);
  await click('Throw a stone');
  await clickMap(`Throw the stone into cave ${exits[0]}`);
  expect(game().known).toMatchObject({ cave, gear: [], probed: [exits[0]] });

  Object.assign(game().secret, { wumpuses: [exits[1]] });
  await press(...keysFor(exits[1]!));
  expect(await textOf('.ending h2')).toBe('Eaten!');
  await press('y');
  expect(await panel('Player')).toContain('2 torches');
});
