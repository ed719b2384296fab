import { exitsOf } from '../../lambda/games/caves';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { createFileStore } from '../../simulator/file-store';
import { inCave, scratchFolder } from '../support/player';

// Cave 1 leads to 2, 5 and 8.

describe('ending a path', () => {
  test.each(["that's it", 'done', 'fire'])('%j reads back the path so far', async (words) => {
    const player = await inCave(1);
    expect(await player.say('shoot', 'four', 'two', 'three', words)).toBe(
      'Shoot through 2, then 3?',
    );
    expect(player.known.arrows).toBe(5);
  });

  test('a count that is also an exit can be had either way', async () => {
    const player = await inCave(1, { wumpus: 5 });
    expect(await player.say('shoot')).toContain('"into 2"');
    expect(await player.say('five')).toMatch(
      /If you meant cave 5 itself, say "that's it".*first cave\?$/,
    );
    expect(await player.say("that's it")).toBe('Shoot into cave 5?');
    expect(await player.say('shoot')).toContain('You win');
  });

  test('saying the count again as a shot is that shot', async () => {
    const player = await inCave(1, { wumpus: 5 });
    expect(await player.say('shoot', 'five', 'shoot five')).toContain('You win');
  });

  test('with no cave named, there is nothing to end', async () => {
    const player = await inCave(1);
    expect(await player.say('shoot', 'three', "that's it")).toMatch(/needs a cave.*first cave\?$/);
  });

  test('"shoot" fires a hinted shot', async () => {
    const player = await inCave(1, { wumpus: 2 });
    expect(await player.say('hint', 'shoot')).toContain('You win');
  });
});

describe('aiming', () => {
  test.each([
    [['aim at two'], 'Shoot into cave 2?'],
    [['aim at two', 'aim at two'], 'Shoot into cave 2?'],
    [['aim at two', 'aim at three'], 'Shoot through 2, then 3?'],
    [['aim at two', 'aim at five'], 'Shoot into cave 5?'],
    [['aim at two', 'aim at three', 'go back'], 'Not cave 3, then. Shoot into cave 2?'],
    [['shoot', 'three', 'two', 'three', 'go back'], "Not cave 3, then. What's the second cave?"],
    [['aim at two', 'go back'], 'Not cave 2, then. Into which cave?'],
    [['aim at two', 'go back', 'five'], 'Shoot into cave 5?'],
    [['aim at two', 'three'], 'Shoot through 2, then 3?'],
    [['aim at two', 'five'], 'Shoot into cave 5?'],
    [
      ['aim at two', 'go back', 'go back'],
      'You lower the bow. Tunnels lead to 2, 5, and 8. Where to?',
    ],
  ])('%j spends nothing', async (utterances, reply) => {
    const player = await inCave(1);
    expect(await player.say(...utterances)).toBe(reply);
    expect(player.known.turns).toBe(0);
  });
});

test('a path is said to stray only where the player knows that it will', async () => {
  const player = await inCave(1);
  expect(await player.say('shoot two then nine')).toBe('Shoot through 2, then 9?');
  expect(await player.say('no', 'two', 'one', 'shoot two then nine')).toBe(
    'No tunnel leads from 2 to 9, so the arrow will stray. Shoot through 2, then 9?',
  );
});

test('a tunnel is known to be missing from its far end too, unless tunnels run one way', async () => {
  const player = await inCave(3, { visited: [1, 2] });
  expect(await player.say('shoot twelve then one')).toMatch(/^No tunnel leads from 12 to 1, so/);
  const oneWay = await inCave(1, { system: 'lattice', visited: [9] });
  const [exit] = exitsOf(CAVE_TABLES.lattice, 1);
  expect(exitsOf(CAVE_TABLES.lattice, exit)).not.toContain(9);
  expect(await oneWay.say(`shoot ${exit} then 9`)).toMatch(/^Shoot through/);
});

describe('a mended number', () => {
  test.each([
    ['5th', 5],
    ['fifth', 5],
    ['too', 2],
    ['ate', 8],
    ['to 5', 5],
    ['cave 8', 8],
  ])('%j moves to %i, but is read back as a shot', async (value, cave) => {
    const player = await inCave(1);
    expect(await player.send('ShootIntent', { caveOne: value })).toBe(`Shoot into cave ${cave}?`);
    await player.say('no');
    await player.send('MoveIntent', { cave: value });
    expect(player.known).toMatchObject({ cave, arrows: 5 });
  });

  test.each([
    [3, 'for', 4],
    [2, 'won', 1],
  ])('from %i, %j is %i', async (from, value, cave) => {
    const player = await inCave(from);
    await player.send('MoveIntent', { cave: value });
    expect(player.known.cave).toBe(cave);
  });

  test.each([
    ['3 4 and 14', 'Shoot through 3, 4, then 14?'],
    ['twenty and one', expect.stringMatching(/through 20, then 1\?$/)],
    ['3 and banana', expect.stringMatching(/^Sorry, I didn't catch the number/)],
  ])('a path as the one value %j', async (caveOne, reply) => {
    const player = await inCave(2);
    expect(await player.send('ShootIntent', { caveOne })).toEqual(reply);
  });
});

describe('an exit by its place in the list', () => {
  test.each([
    ['the first one', 2],
    ['the middle one', 5],
    ['the second one', 5],
    ['the third one', 8],
    ['the last one', 8],
  ])('%j is offered, and taken on yes', async (words, cave) => {
    const player = await inCave(1);
    expect(await player.say(words)).toBe(`Go to cave ${cave}?`);
    expect(player.known.cave).toBe(1);
    await player.say('yes');
    expect(player.known.cave).toBe(cave);
  });

  test('the untried one is offered only if there is just one', async () => {
    const player = await inCave(1);
    const untried = () => player.send('PickOneIntent', { position: 'untried' });
    await player.say('two', 'one');
    expect(await untried()).toBe("You haven't tried 5 or 8. Where to?");
    await player.say('five', 'one');
    expect(await untried()).toBe('Go to cave 8?');
  });

  test('with the bow raised it is the target, and is read back', async () => {
    const player = await inCave(1);
    expect(await player.say('shoot', 'the last one')).toBe('Shoot into cave 8?');
  });
});

test.each([
  ["what's next to cave two", 'Cave 2 leads to 1, 3, and 10.'],
  ["what's next to cave ten", "You haven't been in cave 10. You know that 2 leads there."],
  ["what's next to cave twelve", "You haven't been in cave 12, or found a tunnel to it."],
  ['does two connect to ten', 'Yes, a tunnel leads from 2 to cave 10.'],
  ['does ten connect to two', 'Yes, a tunnel leads from 2 to cave 10.'],
  ['does two connect to nine', 'No tunnel leads from 2 to cave 9.'],
  ['does nine connect to ten', "You haven't been in 9 or 10, so you don't know yet."],
])('%j tells only the tunnels that the player knows', async (words, reply) => {
  const player = await inCave(1);
  expect(await player.say('two', words)).toBe(`${reply} Where to?`);
});

test("naming an offered walk's end takes it", async () => {
  const player = await inCave(1);
  await player.say('two', 'three', 'take me to cave one', 'one');
  expect(player.known.cave).toBe(1);
});

test.each(['ExploreIntent', 'GearIntent', 'StoneIntent', 'StrikeAgainIntent'])(
  '%s takes no turn in the hunt, and says why',
  async (intent) => {
    const player = await inCave(1);
    expect(await player.send(intent)).toMatch(
      /choose each step|for the expedition|Into which cave/,
    );
    expect(player.known.turns).toBe(0);
  },
);

describe('after losing and hanging up', () => {
  const lost = async () => {
    const store = createFileStore(`${scratchFolder()}/save.json`);
    const player = await inCave(1, { pits: [2, 19] }, { store });
    await player.say('two');
    await player.fallSilent();
    return player;
  };

  test.each([
    ['where was everything', /pits were in 2 and 19/],
    ['same caves again', /^Everything is back where it began.*cave 1\b/],
    ['resume', /^Try the same caves again\?$/],
  ])('%j is about that hunt', async (words, reply) => {
    expect(await (await lost()).say(`ask hunt the wumpus ${words}`)).toMatch(reply);
  });
});
