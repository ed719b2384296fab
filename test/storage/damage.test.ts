import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDice } from '../../lambda/games/random';
import { withValueAt } from '../../lambda/dialog/json';
import { parseSession } from '../../lambda/storage/session';
import { createFileStore } from '../../simulator/file-store';
import { browserSave } from '../../web/page/site/browser-save';
import { loadPageLanguage } from '../../web/words';
import { chatter } from '../support/chatter';
import { createPlayer, scratchFolder } from '../support/player';
import { useMemoryStore, fixture, newDevice, underWay, win } from '../support/saving';

const withoutNulls = (value) => JSON.parse(JSON.stringify(value, (_, inner) => inner ?? undefined));

/** A record with a win, and both games under way. */
async function wellUsed() {
  const player = await underWay();
  await win(player);
  await player.say('enter the labyrinth', 'back to the hunt', 'sounds off');
  return fixture.record();
}

useMemoryStore();

test.each([
  ['wumpus.known.arrows', 2.5, 'wumpus'],
  ['wumpus.known.visited', Array(20_000).fill(1), 'wumpus'],
  ['wumpus.aim', 'marmalade', 'wumpus'],
  ['labyrinth.known.health', -1, 'labyrinth'],
  ['record.losses.fell', 'marmalade', null],
  ['player.system', 7, null],
  ['playing', 'chess', null],
  ['version', '2', null],
  ['revision', 7, null],
])(
  'a bad %s loses nothing else, and the fault and its copy are named',
  async (place, value, lost) => {
    const sound = await wellUsed();
    await fixture.put(withValueAt(sound, place.split('.'), value));
    const log = jest.fn();
    const player = newDevice({ log });
    expect(await player.say('ask hunt the wumpus to stop')).toMatch(
      /^Your saved game was damaged, so I've kept/,
    );
    const { wumpus, labyrinth, player: settings, record } = sound;
    const kept = { wumpus, labyrinth, player: settings, record, ...(lost && { [lost]: null }) };
    expect(await fixture.record()).toMatchObject(kept);
    expect(log.mock.calls).toEqual([[expect.objectContaining({ event: 'store-fault' })]]);
    const named = Array.isArray(value) ? 'wumpus holds more than 10000 values' : place;
    expect(log.mock.calls[0][0].error).toMatch(new RegExp(`${named}.*A copy is in .*damaged-1`));
    expect(await player.launch()).toMatch(/^Welcome back/);
  },
);

test.each([
  ['the game being played', '"wumpus":{', '"wumpsu":{', '"wumpsu" should be wumpus'],
  ['another game', '"labyrinth":{', '"labyrnth":{', '"labyrnth" should be labyrinth'],
  ["the expedition's scores", '"expedition":{', '"exped":{', '"exped" should be expedition'],
])('a misspelt name for %s is told of, and refused on import', async (_, right, wrong, cause) => {
  const text = JSON.stringify(await wellUsed()).replace(right, wrong);
  const file = new File([text], 'save.json');
  const { problem } = await browserSave(null).import(file, await loadPageLanguage('en-US'));
  expect(problem).toContain(cause);
  await fixture.put(JSON.parse(text));
  expect(await newDevice().launch()).toMatch(/^Your saved game was damaged, so I've kept/);
  expect(await fixture.everything()).toContain(wrong);
});

test('a spare copy of a game beside the real one is no fault', async () => {
  const sound = await wellUsed();
  await fixture.put({ ...sound, spare: sound.wumpus });
  expect(await newDevice().launch()).toMatch(/^Welcome back/);
});

test('a save file with 60,000 faults is set aside', async () => {
  const path = join(scratchFolder(), 'save.json');
  writeFileSync(path, `{${'"a":x,'.repeat(60_000)}`);
  const player = createPlayer({ store: createFileStore(path) });
  expect(await player.launch()).toMatch(/^Your saved game was damaged, so I've set it aside/);
  expect(existsSync(`${path}.damaged-1`)).toBe(true);
});

test('a record that is none of ours is kept aside through later saves', async () => {
  await fixture.put({ keepsake: 'marmalade' });
  const player = newDevice();
  expect(await player.launch()).toMatch(/^Your saved game was damaged, so I've set it aside/);
  await win(player);
  expect((await fixture.record()).record.wins).toBe(1);
  expect(await fixture.everything()).toContain('marmalade');
});

test('a record with its nulls stripped opens whole', async () => {
  const sound = await wellUsed();
  await fixture.put(withoutNulls(sound));
  const player = newDevice();
  expect(await player.launch()).toMatch(/^Welcome back to the hunt/);
  expect(player.attributes).toMatchObject({ wumpus: sound.wumpus, labyrinth: sound.labyrinth });
});

test('a record damaged during a session is kept aside, and the game goes on', async () => {
  const player = await underWay();
  await fixture.put({ keepsake: 'marmalade' });
  expect(await player.say('three')).toMatch(/^Your saved game was damaged.*cave 3/);
  expect((await fixture.record()).wumpus.known.cave).toBe(3);
  expect(await fixture.everything()).toContain('marmalade');
});

test('damaged session attributes give way to the saved game', async () => {
  const player = await underWay();
  expect(await player.edit({ wumpus: 7 }).say('three')).toMatch(/^Sorry.*cave 2\./);
});

test('damaged session attributes lose no result that was waiting', async () => {
  const player = await underWay();
  fixture.breakDown();
  await win(player);
  fixture.recover();
  await player.edit({ wumpus: 7 }).say('look');
  expect((await fixture.record()).record.wins).toBe(1);
});

test('with no store, damage to one game in the session leaves the other and the record', async () => {
  const player = createPlayer();
  await player.launch();
  await win(player);
  await player.say('enter the labyrinth');
  const { labyrinth, record } = player.attributes;
  expect(await player.edit({ wumpus: 7 }).say('look')).toMatch(/^Sorry/);
  expect(player.attributes).toMatchObject({ labyrinth, record });
});

test('session attributes with their nulls stripped mean the same, whatever is being played', async () => {
  const [dice, player] = [createDice(3), createPlayer()];
  await player.launch();
  for (let turn = 0; turn < 150; turn++) {
    await player.say(chatter(player, dice));
    expect(parseSession(withoutNulls(player.attributes))).toEqual(parseSession(player.attributes));
  }
});
