import { createMemoryStore } from '../../lambda/storage/memory-store';
import { disabling } from '../support/skill-disabled';
import { createPlayer, inCave } from '../support/player';
import { standingOf } from '../support/standing';
import { unreliable } from '../support/unreliable-store';

const ownPart = ({ attributes: { playing, wumpus, labyrinth, expedition, record, player } }) =>
  structuredClone({ playing, wumpus, labyrinth, expedition, record, sounds: player.sounds });

function household() {
  const texts = new Map();
  const store = createMemoryStore(texts);
  return { texts, store, record: () => JSON.parse([...texts.values()][0][0]) };
}

describe.each([
  ['a store', () => ({ store: createMemoryStore() })],
  ['no store', () => ({})],
])('with %s', (_, options) => {
  test('each hunter has their own games, record and settings', async () => {
    const player = await inCave(1, { wumpus: 2 }, options());
    await player.say('shoot two', 'sounds off', 'expedition', 'explore');
    const fox = { ...ownPart(player), wumpus: null };
    expect(await player.say("I'm Owl")).toMatch(/^Welcome, Owl\./);
    expect(player.attributes).toMatchObject({
      hunter: 'owl',
      expedition: null,
      record: { wins: 0 },
      player: { sounds: true },
    });
    await player.say('expedition', 'new game', 'yes');
    const owl = ownPart(player);
    expect(await player.say('switch player', 'fox')).toMatch(/^Hello, Fox\./);
    expect(ownPart(player)).toEqual(fox);
    await player.say("it's Owl's turn");
    expect(ownPart(player)).toEqual(owl);
  });

  test("a misheard undo, taken back, leaves a new hunter's first cave as it was", async () => {
    const player = await inCave(1, {}, options());
    await player.say("I'm Owl");
    const before = standingOf(player.attributes);
    await player.say('undo', 'undo');
    expect(standingOf(player.attributes)).toEqual(before);
  });

  test('one hunter can be started afresh, and only by themselves', async () => {
    const player = await inCave(1, { wumpus: 2 }, options());
    await player.say('shoot two', "I'm Hare", 'expedition', 'sounds off');
    expect(await player.say('start Fox afresh')).toContain('Only Fox can');
    expect(await player.say('delete my data')).toContain('every hunter');
    await player.say('start me afresh', 'yes');
    expect(player.attributes).toMatchObject({
      hunter: 'hare',
      expedition: null,
      record: { expedition: { deepest: 0 } },
      player: { sounds: true },
    });
    await player.say("I'm Fox");
    expect(player.attributes.record.wins).toBe(1);
  });
});

test('with no store, a switch that the session has no room for is refused, and loses nothing', async () => {
  const player = createPlayer();
  const replies = [];
  for (const hunter of ['Owl', 'Badger', 'Hare', 'Fox']) {
    await player.say('expedition', 'contest', 'cancel');
    await player.send('LabyrinthIntent', { rows: '30', cols: '30', interconnectivity: '200' });
    replies.push(await player.say(`I'm ${hunter}`));
    if (replies.at(-1).includes("can't change")) break;
  }
  expect(replies.at(-1)).toContain("can't change hunters");
  expect(player.attributes.labyrinth).not.toBeNull();
  expect(await player.say("who's winning")).toContain('Nobody has a star');
});

test('with no store, every switch that is allowed can be taken back, however full the session', async () => {
  const outcomes = new Set();
  for (let size = 14; size <= 30; size += 2) {
    const player = createPlayer({ seed: size });
    const dungeon = { rows: `${size}`, cols: `${size}`, interconnectivity: '200' };
    for (const hunter of ['owl', 'badger', 'hare', 'fox', 'owl']) {
      await player.send('LabyrinthIntent', dungeon);
      const before = standingOf(player.attributes);
      await player.send('HunterIntent', { hunter });
      outcomes.add(player.attributes.hunter === hunter);
      if (player.attributes.hunter !== hunter) break;
      await player.send('UndoIntent');
      expect(standingOf(player.attributes)).toEqual(before);
      expect((player.attributes.others ?? '').length).toBeLessThanOrEqual(4000);
      await player.send('HunterIntent', { hunter });
    }
  }
  expect(outcomes).toEqual(new Set([true, false]));
});

test('the skill opens as the last hunter, and says who that is only once there are two', async () => {
  const { store } = household();
  const player = await inCave(1, {}, { store });
  await player.say('two', "I'm Owl", 'undo', 'stop');
  expect(await player.launch()).not.toMatch(/Fox|Owl/);
  await player.say("I'm Badger", 'stop');
  expect(await player.launch()).toMatch(/^You're playing as Badger\./);
  expect(await player.say('stop', "Alexa, tell hunt the wumpus I'm Fox")).toMatch(
    /^Hello, Fox\..*cave 2\b/,
  );
});

test('a name is not kept, and the hunters are offered', async () => {
  const { store, texts } = household();
  const player = await inCave(1, {}, { store });
  for (const ask of [
    () => player.say('my name is Priya'),
    () => player.send('HunterIntent', { hunter: 'Priya' }),
  ]) {
    expect(await ask()).toMatch(/^I don't keep names.*Fox, Owl, Badger, or Hare\?$/);
  }
  expect(JSON.stringify([...texts, player.attributes])).not.toContain('Priya');
});

test("a player alone makes one write a turn and no read, and a household's turn reads first", async () => {
  const calls = [];
  const { store } = household();
  const counting =
    (name) =>
    (...args) => (calls.push(name), store[name](...args));
  const player = await inCave(
    1,
    {},
    { store: { ...store, read: counting('read'), write: counting('write') } },
  );
  const callsFor = async (words) => ((calls.length = 0), await player.say(words), [...calls]);
  expect(await callsFor('two')).toEqual(['write']);
  await player.say("I'm Owl");
  expect(await callsFor('sounds off')).toEqual(['read', 'write']);
});

test('two hunters play at once on two devices, and neither notices', async () => {
  const { store, record } = household();
  const fox = await inCave(1, { wumpus: 20 }, { store });
  const owl = createPlayer({ store, seed: 2 });
  await owl.say("I'm Owl", 'expedition');
  for (const cave of ['two', 'one', 'five']) {
    expect(`${await fox.say(cave)} ${await owl.say('explore')}`).not.toMatch(/moved on|can't/);
  }
  expect(record().wumpus).toEqual(fox.attributes.wumpus);
  expect(record().owl.expedition).toEqual(owl.attributes.expedition);
});

test('in an outage the hunter stays, and what they played is theirs once it ends', async () => {
  const { store, record } = household();
  const line = unreliable(store);
  const player = await inCave(1, { wumpus: 2 }, { store: line.store, log: () => {} });
  line.mishap = () => 'down';
  expect(await player.say('shoot two', "I'm Owl")).toContain("can't change hunters");
  line.mishap = () => undefined;
  await player.say("I'm Owl");
  expect([record().record.wins, record().owl.record.wins]).toEqual([1, 0]);
});

test.each(['down', 'lost', 'late'])(
  'a change of hunter is taken back while the store is %s, and the play since then is saved',
  async (mishap) => {
    const { store, record } = household();
    const line = unreliable(store);
    const player = await inCave(1, { wumpus: 3 }, { store: line.store, log: () => {} });
    const fox = ownPart(player);
    await player.say("I'm Owl");
    line.mishap = () => mishap;
    expect(await player.say('undo')).toContain("You're playing as Fox");
    expect(ownPart(player)).toEqual(fox);
    await player.say('two', 'shoot three');
    await line.settle();
    line.mishap = () => undefined;
    await player.say('stop');
    expect(record()).toMatchObject({ hunter: 'fox', record: { wins: 1 } });
    expect(await player.launch()).not.toMatch(/Fox|Owl/);
  },
);

test("what is played after such a take-back is merged with another device's play", async () => {
  const { store, record } = household();
  const line = unreliable(store);
  const player = await inCave(1, { wumpus: 20 }, { store: line.store, log: () => {} });
  await player.say("I'm Owl");
  line.mishap = () => 'down';
  await player.say('undo', 'two');
  await createPlayer({ store, seed: 2 }).say("I'm Hare", 'expedition');
  line.mishap = () => undefined;
  await player.say('stop');
  expect(record().wumpus.known.cave).toBe(2);
  expect(record().hare.expedition).not.toBeNull();
});

test.each(['by voice', 'by disabling the skill'])(
  'erasing %s takes every hunter and the contest',
  async (how) => {
    const { store, texts } = household();
    const player = await inCave(1, {}, { store });
    await player.say("I'm Owl", "I'm Hare", 'two of us want to play');
    if (how === 'by voice') await player.say('delete my data', 'yes');
    else await player.handler(disabling(player.last.request));
    expect(texts.size).toBe(0);
  },
);

test("damage to one hunter's game loses that game alone", async () => {
  const { store, texts, record } = household();
  const player = await inCave(1, {}, { store, log: () => {} });
  await player.say("I'm Owl", 'expedition', "I'm Fox", 'stop');
  const before = record();
  texts.set([...texts.keys()][0], [
    JSON.stringify({ ...before, owl: { ...before.owl, wumpus: 7 } }),
  ]);
  await player.launch();
  expect(record()).toMatchObject({ wumpus: before.wumpus, owl: { ...before.owl, wumpus: null } });
});

test("who's winning compares stars, contests and today's cave", async () => {
  const player = await inCave(1);
  await player.say("I'm Owl");
  const { record } = player.attributes;
  const day = Date.parse('2030-01-01') / 86_400_000;
  record.lastDaily = { day, how: 'clean', hinted: false, turns: 9, par: 8 };
  record.expedition.stars = [3, 2];
  player.edit({ contestWins: [2] });
  expect(await player.say("who's winning")).toMatch(
    /^Owl has 5 stars\. Fox has 2 contest wins\. In the daily cave at home: Owl, a clean kill in 9 moves\./,
  );
});
