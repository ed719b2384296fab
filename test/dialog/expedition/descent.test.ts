import { LAST_DEPTH, PLAN_COUNT } from '../../../lambda/games/expedition/depths';
import { VILLAGE_THINGS } from '../../../lambda/games/expedition/things';
import { atDepth, clearDepth, dealtDepth } from '../../support/expedition';
import { createPlayer, inCave, wordsIn } from '../../support/player';
import { fileFixture } from '../../support/store-fixtures';

test('hint, hint, yes plays a whole expedition, and each depth opens in 45 words or fewer', async () => {
  const player = createPlayer({ seed: 5 });
  const openings = [await player.say('expedition')];
  while (player.known.depth <= LAST_DEPTH) {
    const { depth } = player.known;
    const heard = await player.say('hint', 'hint', 'yes');
    expect(player.known.torches).toBe(3);
    if (player.known.depth > depth) openings.push(heard);
  }
  const lengths = openings.map((heard) => wordsIn(/Depth \d+, .*?(?= Cave \d)/.exec(heard)[0]));
  expect([lengths.length, lengths.filter((words) => words > 45)]).toEqual([11, []]);
  expect(player.attributes.record.expedition).toMatchObject({ deepest: 11, home: VILLAGE_THINGS });
  expect(player.attributes.record.expedition.stars.every((stars) => stars < 3)).toBe(true);
  expect(await player.say("what's my record")).toMatch(
    /^On the expedition you've reached depth 11, and hold \d+ stars, which makes you a \w+\. \d more/,
  );
  expect(JSON.stringify(player.attributes.expedition).length).toBeLessThan(1200);
});

test('past the ending, a depth states its twists', async () => {
  const player = await dealtDepth(PLAN_COUNT, 1);
  expect(await player.say('help')).toContain('Shoot from two caves away. He takes 3 hits');
  await clearDepth(player);
  expect(player.known.outcome).toBe('cleared');
});

test('the ending is told in full once, and "no" after it leaves', async () => {
  const player = await atDepth(10, { wumpuses: [2] });
  const { expedition } = structuredClone(player.attributes);
  expect(await player.say('shoot two')).toContain('tie it round the clapper');
  expect(await player.say('yes', 'yes')).toMatch(/Will you take/);
  expect(await player.edit({ expedition }).say('shoot two')).toContain('The sock fell off');
  await player.say('no');
  expect(player.open).toBe(false);
});

test('no rank is announced from a record that could not be read', async () => {
  const down = () => Promise.reject(new Error('down'));
  const store = { read: down, write: down, erase: down };
  const said = async (options) =>
    (await atDepth(2, { wumpuses: [3], thing: 2 }, options)).say('2', '5', '4', 'shoot three');
  expect(await said({})).toContain("You're now a Torchbearer.");
  expect(await said({ store, log: () => {} })).not.toContain('Torchbearer');
});

describe('setting out', () => {
  test.each([
    ['won', { wumpus: 2 }, 'shoot two'],
    ['lost', { pits: [2, 19] }, 'two'],
  ])('a first hunt, %s, ends with word of the expedition', async (_, position, words) => {
    expect(await (await inCave(1, position)).say(words)).toContain('say "expedition"');
  });

  test('each game keeps its place', async () => {
    const player = await inCave(1);
    await player.say('two', 'expedition');
    const { stakes } = player;
    expect(await player.say('back to the hunt')).toContain('cave 2');
    expect(await player.say('expedition')).toMatch(
      /^Back to the expedition, at depth 1 with 3 torches\./,
    );
    expect(player.stakes).toEqual(stakes);
  });

  test('only the top and a camp that was reached can be set out from', async () => {
    const player = await atDepth(5);
    expect(await player.say('start from depth 8')).toContain('from the camp at depth 4.');
    expect(await player.say('start from depth 4')).toContain(
      'Start again from your camp at depth 4?',
    );
    expect(await player.say('yes')).toMatch(
      /^You set out from camp.*Depth 4, the Counting House\. 1 Wumpus.*sheep/,
    );
    expect(await player.say('start from depth 1', 'yes')).toMatch(
      /^A new expedition, with 3 torches/,
    );
    expect(await createPlayer().say('start from depth 8')).toMatch(
      /^You haven't reached a camp.*Depth 1/,
    );
  });

  test('with the last torch out, the next starts from camp', async () => {
    const player = await atDepth(9, { pits: [2], torches: 1, stars: 17 });
    expect(await player.say('two')).toMatch(
      /ends at depth 9, with 17 stars\..* Set out again, from your camp at depth 8\?$/,
    );
    await player.say('yes');
    expect(player.known).toMatchObject({ depth: 8, torches: 3, stars: 0 });
  });
});

describe('reopening', () => {
  async function reopened(changes, ...words) {
    const store = fileFixture().newStore();
    const player = await atDepth(2, changes, { store });
    await player.say(...words);
    player.fallSilent();
    return createPlayer({ store }).launch();
  }

  test('finds the same cave', async () => {
    expect(await reopened({}, 'two')).toMatch(
      /^Welcome back to the expedition, at depth 2.*Cave 2\./,
    );
  });

  test('finds the choice of gear still open', async () => {
    expect(await reopened({ wumpuses: [2] }, 'shoot two')).toMatch(
      /Depth 2 is cleared\. Will you take/,
    );
  });

  test('after a death deals the depth again, and never retells it', async () => {
    const heard = await reopened({ pits: [2] }, 'two');
    expect(heard).toMatch(/with 2 torches\..* The tunnels have shifted\. Depth 2/);
    expect(heard).not.toContain('fall');
  });
});

describe('gear', () => {
  const choosing = async (changes = {}) => {
    const player = await atDepth(2, {
      wumpuses: [2],
      torches: 2,
      gear: ['arrow', 'stone'],
      ...changes,
    });
    await player.say('shoot two');
    return player;
  };

  test.each(['the rope', "I'll take the rope", 'the second one', 'two'])(
    '"%s" takes it down',
    async (words) => {
      const player = await choosing();
      expect(await player.say(words)).toMatch(/^You take the rope\. Depth 3/);
      expect(player.known.gear).toEqual(['arrow', 'stone', 'rope']);
    },
  );

  test('an unclear answer leaves the choice standing, and declining is asked about', async () => {
    const player = await choosing();
    for (const words of ['yes', 'the stone', 'go to five', 'throw the stone']) {
      expect(await player.say(words)).toMatch(/Will you take the torch or the rope\?$/);
    }
    expect(await player.say("what's the difference")).toMatch(/^A torch is.*A rope saves/);
    expect(await player.say('no')).toBe('Go down without either?');
    await player.say('yes');
    expect(player.known).toMatchObject({ depth: 3, torches: 2, gear: ['arrow', 'stone'] });
  });

  test('"no" keeps a full pack, with no second question', async () => {
    const player = await choosing({ torches: 3, gear: ['arrow', 'stone', 'rope'] });
    await player.say('no');
    expect(player.known).toMatchObject({ depth: 3, gear: ['arrow', 'stone', 'rope'] });
  });

  test('a stone is thrown at a named cave, or asks for one, and a number then never walks', async () => {
    const player = await atDepth(2, { pits: [2], gear: ['stone', 'stone'] });
    expect(await player.say('throw the stone', 'go to two')).toContain(
      "It never lands. That's a pit.",
    );
    expect(await player.say('throw the stone into two')).toContain('you keep the stone');
    expect(await player.say('throw the stone into nine')).toMatch(
      /^No tunnel leads to 9.*Where to\?$/,
    );
    expect(await player.say('throw the stone', 'cancel')).toBe('You pocket the stone. Where to?');
    expect(await player.say('throw the stone into five')).toContain('bare floor');
    expect(await player.say('throw the stone into eight')).toContain("You haven't a stone");
    expect(await player.say('where am I')).toContain('You found a pit in 2. You know 5 is empty.');
    expect(player.known).toMatchObject({ cave: 1, aided: false });
  });

  test('a rope, a spare arrow and bats each say what became of the pack', async () => {
    const player = await atDepth(3, { pits: [2], bats: [5], gear: ['rope', 'arrow', 'stone'] });
    expect(await player.say('what am I carrying')).toMatch(
      /^You have 3 torches, 2 arrows, 1 stone, and 1 rope\./,
    );
    expect(await player.say('two')).toContain('Your rope holds');
    expect(await player.say('shoot eight')).toContain('A miss. You have 1 arrow left.');
    expect(await player.say('five')).toContain('They keep the stone.');
  });
});
