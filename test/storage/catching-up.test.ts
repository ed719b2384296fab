import { safeExits } from '../support/cheating-player';
import { atDepth } from '../support/expedition';
import { useMemoryStore, fixture, newDevice, onFixture, underWay, win } from '../support/saving';

/** A device that opens the skill while the store is down. */
async function launchedBlind() {
  fixture.breakDown();
  const player = newDevice();
  await player.launch();
  return player;
}

useMemoryStore();

test('three stars and a rescue earned in an outage reach the record', async () => {
  const player = await atDepth(1, { wumpuses: [3], thing: 2, hard: true }, onFixture());
  fixture.breakDown();
  await player.say('2', '5', '4', 'shoot three');
  expect(player.known.outcome).toBe('cleared');
  fixture.recover();
  await player.say('stop');
  expect((await fixture.record()).record.expedition).toMatchObject({
    stars: [3],
    home: ['clock'],
    hard: 1,
  });
});

test('a session that began in an outage adds its settings, and replaces no saved one', async () => {
  await (await underWay()).say('speak slower', 'stop');
  const player = await launchedBlind();
  await player.say('speak faster', 'sounds off');
  expect(player.attributes.player.rate).toBe(115);
  fixture.recover();
  await player.say('stop');
  expect((await fixture.record()).player).toMatchObject({ rate: 85, sounds: false });
});

const BACK = /^I can reach your saved game again, so I've gone back to it/;

test('a hunt finished in an outage counts, and the saved one is then taken up and saved', async () => {
  await underWay();
  const { wumpus } = await fixture.record();
  const player = await launchedBlind();
  await win(player);
  fixture.recover();
  expect(await player.say('three')).toMatch(new RegExp(`${BACK.source}.*cave 2`));
  expect(await fixture.record()).toMatchObject({ wumpus, record: { wins: 1 } });
  expect(await player.say('three')).toMatch(/^You're in cave 3/);
  expect((await fixture.record()).wumpus.known.cave).toBe(3);
});

test.each([
  ['expedition', 'expedition', 'start over'],
  ['expedition', 'expedition', 'stop'],
  ['labyrinth', 'enter the labyrinth', 'new dungeon'],
  ['labyrinth', 'enter the labyrinth', 'north'],
  ['wumpus', 'back to the hunt', 'play the torus'],
  ['wumpus', 'back to the hunt', 'shoot three'],
])(
  'the saved %s, asked for by "%s" in an outage, is intact after "%s"',
  async (name, ask, next) => {
    const first = await atDepth(6, {}, onFixture());
    await first.say('enter the labyrinth', 'explore', 'back to the hunt');
    await first.say(`move to ${safeExits(first.attributes.wumpus)[0]}`, 'stop');
    const saved = (await fixture.record())[name];
    const player = await launchedBlind();
    await player.say(ask);
    fixture.recover();
    expect(await player.say(next)).toMatch(BACK);
    expect(player.attributes).toMatchObject({ playing: name, [name]: saved });
    expect(await fixture.record()).toMatchObject({ playing: name, [name]: saved });
  },
);

test('an expedition started over after an outage is saved', async () => {
  await atDepth(6, {}, onFixture());
  const player = await launchedBlind();
  await player.say('expedition');
  fixture.recover();
  await player.say('look', 'start over', 'yes');
  const { expedition } = player.attributes;
  expect(expedition.known.depth).toBeLessThan(6);
  expect(await player.say('stop')).toMatch(/^Your game is saved/);
  expect((await fixture.record()).expedition).toEqual(expedition);
});

test('a hunt left for another game in an outage gives way too, and the player is told', async () => {
  await underWay();
  const { wumpus } = await fixture.record();
  const player = await launchedBlind();
  await player.say(`move to ${safeExits(player.attributes.wumpus)[0]}`, 'enter the labyrinth');
  const { labyrinth } = player.attributes;
  fixture.recover();
  expect(await player.say('look')).toMatch(/^I can reach your saved games again\. They replace/);
  expect(await fixture.record()).toMatchObject({ playing: 'labyrinth', wumpus, labyrinth });
});
