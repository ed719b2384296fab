import { advise } from '../../lambda/games/expedition/coach/advice';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { drawn } from '../games/labyrinth/fixtures';
import { atDepth, clearDepth, dealtDepth } from '../support/expedition';
import { createPlayer, inCave, inDungeon, withLuck } from '../support/player';
import { standingOf } from '../support/standing';
import { unreliable } from '../support/unreliable-store';

const LESSON = 'If I ever mishear you, say "undo".';
const standing = (player) => standingOf(structuredClone(player.attributes));

describe('in the hunt', () => {
  test('a death comes back with the streak, as a hunt with help', async () => {
    const player = await inCave(1, { pits: [2, 19] });
    player.attributes.record.streak = 3;
    const before = standing(player);
    expect(await player.say('two')).toContain(LESSON);
    expect(player.attributes.record.streak).toBe(0);
    expect(await player.say('you misheard me')).toBe(
      "Taken back. You've had a glimpse, so a win here counts as one with hints. You're in cave 1. You feel a draft. Tunnels lead to 2, 5, and 8. Where to?",
    );
    expect([standing(player), player.attributes.wumpus.hinted]).toEqual([before, true]);
    expect(await player.say('two')).toBe('Cave 2 has a pit. Walk in anyway?');
    expect(await player.say('yes')).not.toContain(LESSON);
    expect(await player.say('undo')).not.toContain('glimpse');
  });

  test('questions and misunderstandings in between do not use it up', async () => {
    const player = await inCave(1, { pits: [2, 19] });
    await player.say('two', 'help', 'wibble', 'repeat', "what's my record", 'hold on');
    await player.say('delete my data', 'no', 'undo');
    expect(player.known).toMatchObject({ cave: 1, outcome: null });
  });

  test('"I said eight" takes back a turn that was played, and answers one that only asked', async () => {
    const player = await inCave(1);
    expect(await player.say('two', 'no, I said eight')).toMatch(/^Taken back. You're in cave 1/);
    expect(await player.say('I said eight')).toMatch(/^You're in cave 8/);
    expect(await player.say('wibble', 'I said seven')).toMatch(/^You're in cave 7/);
  });

  test('the luck to come is the same', async () => {
    const player = await inCave(1, { wumpus: 3, luck: 7 });
    await player.say('shoot five');
    const { secret } = player.attributes.wumpus;
    await player.say('undo', 'shoot five');
    expect(player.attributes.wumpus.secret).toEqual(secret);
  });

  test('a harmless step is just going back', async () => {
    const [undoer, walker] = [await inCave(1, { wumpus: 3 }), await inCave(1, { wumpus: 3 })];
    await undoer.say('two', 'undo');
    await walker.say('two', 'go back');
    expect(undoer.known).toEqual({ ...walker.known, previous: null });
    expect([undoer.known.turns, undoer.attributes.wumpus.hinted]).toEqual([2, false]);
  });

  test('waking him is not harmless', async () => {
    const player = await withLuck(async (luck) => {
      const bumper = await inCave(1, { wumpus: 2, luck });
      await bumper.say('two');
      return bumper.known.outcome === null && bumper;
    });
    expect(await player.say('undo')).toContain('glimpse');
    expect(player.attributes.wumpus.secret.wumpus).toBe(2);
  });

  test("a hint can't be unheard", async () => {
    const player = await inCave(1);
    expect(await player.say('hint', 'undo')).toMatch(
      /^Taken back. A win with hints is counted apart/,
    );
    expect([player.attributes.wumpus.hinted, player.attributes.talk.offer]).toEqual([true, null]);
  });

  test("a look at today's cave can't be had for nothing", async () => {
    const player = createPlayer();
    await player.say("today's cave", 'hint', 'undo');
    expect(player.attributes.record.dailyBegun).toBeNull();
    expect(await player.say('play the torus')).toContain('your one scored try');
    await player.say('yes', "today's cave");
    expect(player.attributes.wumpus).toMatchObject({ scored: false, daily: expect.any(Number) });
  });
});

describe('a second take-back', () => {
  test('puts back exactly what the first took', async () => {
    const player = await inCave(1, { wumpus: 2 });
    await player.say('shoot two');
    const { wumpus, record } = structuredClone(player.attributes);
    expect(await player.say('undo', 'undo')).toContain('only one step');
    expect(player.attributes).toMatchObject({ wumpus, record });
  });

  test('asks before it brings back a death', async () => {
    const player = await inCave(1, { pits: [2, 19] });
    expect(await player.say('two', 'undo', 'undo')).toMatch(/lose after all\?$/);
    await player.say('undo');
    expect(player.known.outcome).toBeNull();
    await player.say('undo', 'yes');
    expect([player.known.outcome, player.attributes.record.losses.fell]).toEqual(['fell', 1]);
  });
});

describe('a protest at a death', () => {
  const DEATHS = [
    ['hunt', () => inCave(1, { pits: [2, 19] }), 'two'],
    ['expedition', () => atDepth(2, { pits: [2] }), 'two'],
    ['labyrinth', () => inDungeon(drawn('P-@-o-E')), 'west'],
  ];

  test.each(DEATHS)('in the %s is a take-back, or is told of one', async (_, reach, step) => {
    for (const protest of [
      "no, that's wrong",
      'no, five',
      'I said shoot two',
      'no I said east',
      'I said shoot east',
    ]) {
      const player = await reach();
      expect(await player.say(step, 'wibble', protest)).toMatch(/^Taken back/);
      expect(player.known.outcome).toBeNull();
    }
    const player = await reach();
    await player.say(step);
    for (const protest of ['five', 'go back', 'oops', 'wibble']) {
      expect(await player.say(protest)).toContain(LESSON);
    }
    expect(await player.say('wibble')).not.toContain(LESSON);
    expect(await player.say("what's my record")).not.toContain(LESSON);
  });

  test.each(DEATHS)('in the %s survives being heard as an answer', async (name, reach, step) => {
    // The expedition's "no" leaves.
    for (const answer of name === 'expedition' ? ['yes'] : ['yes', 'no']) {
      for (const agreeing of [['yes'], ['undo'], ['five', 'go back', 'yes']]) {
        const player = await reach();
        const before = standing(player);
        expect(await player.say(step, answer, 'undo')).toMatch(/fatal turn as well\?$/);
        expect(await player.say(...agreeing)).toContain('glimpse');
        expect(standing(player)).toEqual(before);
      }
    }
  });

  test.each([
    ...DEATHS,
    ['hunt', () => inCave(1, { wumpus: 2, arrows: 1 }), 'two'],
    ['expedition', () => atDepth(2, { wumpuses: [2] }), 'two'],
    ['labyrinth', () => inDungeon(drawn('M-@-o-E')), 'west'],
  ])(
    'in the %s leaves the danger known, to the questions and the hints',
    async (_, reach, step) => {
      const player = await reach();
      await player.say(step, 'undo');
      const place = ({ known }) => known.cave ?? known.position;
      const start = place(player);
      expect(await player.say(step)).toMatch(/(Walk in anyway|Shoot into cave 2)\?$/);
      expect(place(player)).toBe(start);
      await player.say('no', 'hint', 'hint', 'yes');
      expect([null, 'won', 'cleared']).toContain(player.known.outcome);
    },
  );
});

describe('anywhere', () => {
  test.each(['new game', 'delete my data'])(
    'the question after "%s" is withdrawn',
    async (words) => {
      const player = await inCave(1);
      await player.say('two', words, 'undo');
      expect([player.known.cave, player.attributes.talk.offer]).toEqual([2, null]);
    },
  );

  test("erasing says that it can't be taken back, and help says what can", async () => {
    const player = await inCave(1);
    expect(await player.say('help')).toContain(LESSON);
    expect(await player.say('delete my data')).toContain("can't be taken back");
  });

  test('a setting comes back without the cave being described again', async () => {
    const player = await inCave(1);
    expect(await player.say('sounds off', 'undo')).toBe('Taken back. Where to?');
    expect(player.attributes.player.sounds).toBe(true);
  });

  test("the first words of a session can be taken back, but not the last session's", async () => {
    const player = createPlayer({ seed: 3, store: createMemoryStore() });
    await player.launch();
    expect(await player.say('undo')).toMatch(/^There's nothing to take back/);
    await player.say('four', 'stop', 'shoot five', 'undo');
    expect(player.known).toMatchObject({ cave: 4, arrows: 5 });
    expect(await player.say('shoot five', 'stop', 'undo')).toMatch(/^There's nothing to take back/);
  });

  test.each(['[99]', '[', '', 'not base 64', 'AAAA', '/////w=='])(
    'values edited to %j are left alone',
    async (values) => {
      const player = await inCave(1);
      await player.say('two');
      Object.assign(player.attributes.talk.undo, { paths: [['wumpus', 'known', 'cave']], values });
      expect(await player.say('undo')).toMatch(/^There's nothing to take back/);
      expect(player.known.cave).toBe(2);
    },
  );
});

describe('on the expedition', () => {
  test.each([
    ['a torch', { pits: [2] }, 'two'],
    ['a rope', { pits: [2], gear: ['rope'] }, 'two'],
    ['a stone', { gear: ['stone'] }, 'throw the stone into two'],
    ['an arrow', { gear: ['arrow'] }, 'shoot two'],
  ])('saving %s costs the star for no hints', async (_, position, words) => {
    const player = await atDepth(2, position);
    const before = standing(player);
    expect(await player.say(words, 'undo')).toContain("this depth's star");
    expect([standing(player), player.known.aided]).toEqual([before, true]);
  });

  test('what a stone has shown stays known', async () => {
    const player = await atDepth(2, { pits: [2], gear: ['stone'] });
    expect(await player.say('throw the stone into two', 'undo', 'two')).toMatch(
      /^Cave 2 has a pit/,
    );
  });

  test('a step counts against par, and what was heard is kept', async () => {
    const player = await atDepth(2, { wumpuses: [3] });
    await player.say('two', 'undo');
    expect(player.known).toMatchObject({ cave: 1, visited: [1, 2], aided: false });
    expect(player.known.warned.smell).toEqual([2]);
  });

  test('a choice of gear is free to change, and leads to the same depth', async () => {
    const player = await atDepth(2, { wumpuses: [2], torches: 2, gear: ['arrow', 'stone'] });
    await player.say('shoot two', 'the rope');
    const { secret } = player.attributes.expedition;
    expect(await player.say('undo')).toMatch(/^Taken back.*the torch or the rope\?$/);
    await player.say('the torch');
    expect(player.attributes.expedition).toMatchObject({
      secret,
      known: { torches: 3, aided: false },
    });
  });

  test('after a ride over the chasm is taken back, the hints still clear the depth', async () => {
    const player = await dealtDepth(8, 1);
    const { landing } = player.attributes.expedition.secret;
    while (player.known.cave !== landing) await player.say(`${advise(player.known).route[0]}`);
    await player.say('undo');
    expect([player.known.visited.includes(landing), player.known.aided]).toEqual([false, false]);
    expect(await player.say('ride the bats')).toMatch(/to cave \d+\?$/);
    await clearDepth(player);
    expect(player.known.outcome).toBe('cleared');
  });
});

describe('in the labyrinth', () => {
  test("a death comes back, and the haul can't be a best", async () => {
    const player = await inDungeon(drawn('P-@-E'));
    player.known.treasure.diamond = 1;
    expect(await player.say('west', 'undo')).toContain("can't be your best");
    await player.say('shoot east one cave', 'shoot east one cave', 'east');
    expect(player.attributes.record).toMatchObject({ dungeonsWon: 1, bestHaul: 0 });
  });

  test('a step is counted both ways, and what was picked up lies where it lay', async () => {
    const player = await inDungeon(drawn('@-$-o-E'));
    await player.say('pick things up as I go', 'east');
    expect(player.known.treasure.ruby).toBe(1);
    await player.say('undo');
    expect(player.attributes.labyrinth).toMatchObject({
      helped: false,
      known: { position: player.known.start, treasure: { ruby: 0 } },
    });
    await player.say('east');
    expect(player.known.treasure.ruby).toBe(1);
  });

  test("a thief's take comes back, with the mark", async () => {
    const player = await inDungeon(drawn('@-T-o-E'));
    player.known.treasure.ruby = 1;
    await player.say('east', 'undo');
    expect([player.known.treasure.ruby, player.attributes.labyrinth.helped]).toEqual([1, true]);
  });
});

describe('with a store', () => {
  async function withStreak() {
    const real = createMemoryStore();
    const line = unreliable(real);
    const open = () => createPlayer({ seed: 3, store: line.store, userId: 'id', log: () => {} });
    const first = open();
    await first.launch();
    await first.say('four', 'shoot fourteen');
    // The next session has the same deal, and mustn't be warned of its pits.
    first.attributes.player.told = [];
    await first.say('sounds off', 'stop');
    const record = async () => (await real.read('id')).record;
    return { line, open, record };
  }
  const DIE = ['two', 'ten'];

  test.each([
    ['before', ['look', 'undo'], []],
    ['after', [], ['undo']],
  ])(
    'a streak that the session never saw survives a loss, if the store is back %s the take-back',
    async (_, later, meanwhile) => {
      const { line, open, record } = await withStreak();
      const before = await record();
      expect(before.streak).toBe(1);
      line.mishap = () => 'down';
      const player = open();
      await player.launch();
      expect(await player.say(...DIE)).toContain('Game over');
      await player.say(...meanwhile);
      line.mishap = () => undefined;
      await player.say(...later, 'settings');
      expect([player.known.outcome, await record()]).toEqual([null, before]);
    },
  );

  test("another device's results stay", async () => {
    const { open, record } = await withStreak();
    const [kitchen, bedroom] = [open(), open()];
    await kitchen.launch();
    await kitchen.say(...DIE);
    await bedroom.say('expedition');
    // The second device has cleared the lost hunt away, so there is no going back to it.
    const heard = await kitchen.say('undo');
    expect(heard).toMatch(/moved on.*nothing to take back/);
    expect(await record()).toMatchObject({ losses: { fell: 1 }, expedition: { deepest: 1 } });
  });
});

test('the first depth names a Wumpus that a death has shown only once a known tunnel leads there', async () => {
  const player = createPlayer({ seed: 1 });
  await player.launch();
  await player.say('start the expedition');
  expect(await player.say('shoot 5')).toContain('He strolls out of cave 7');
  expect(await player.say('undo')).not.toContain('7');
  expect(await player.say('explore')).toContain('Ahead, 2, 7. Say "shoot 7"');
});
