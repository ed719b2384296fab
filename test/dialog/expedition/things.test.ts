import { VILLAGE_THINGS } from '../../../lambda/games/expedition/things';
import { createMemoryStore } from '../../../lambda/storage/memory-store';
import released from '../../fixtures/expedition-478db2c.json';
import { atDepth, clearDepth } from '../../support/expedition';
import { createPlayer } from '../../support/player';

/** With him in 3, these place him with no guess. */
const KILL = ['2', '5', '4', 'shoot 3'];
const scores = (player) => player.attributes.record.expedition;

describe('a stolen thing', () => {
  test('is heard next door with its own sound, is no warning, and is rescued by walking in', async () => {
    const player = await atDepth(4, { thing: 3 });
    expect(player.known).toMatchObject({ hearsThing: false, rescued: false });
    expect(await player.say('two')).toContain('Quiet, but for the bleating.');
    expect(player.ssml).toContain('sheep_baa');
    expect(player.known).toMatchObject({ hearsThing: true, warnings: [] });
    expect(await player.say('three')).toContain("You've found the sheep!");
    expect(player.known).toMatchObject({ hearsThing: false, rescued: true });
    expect(player.attributes.expedition.secret.thing).toBeNull();
  });

  test('is drowned by a waterfall', async () => {
    const player = await atDepth(5, { thing: 3, falls: [2] });
    await player.say('two');
    expect(player.known.hearsThing).toBe(false);
  });

  test('goes home at the last hit, and is remembered in a later session and expedition', async () => {
    const player = await atDepth(2, { wumpuses: [3], thing: 5 }, { store: createMemoryStore() });
    expect(await player.say(...KILL)).toMatch(/The piano goes home to the teacher.*3 stars!/);
    await player.say('new game', 'yes', 'back to the hunt', 'stop');
    expect(await player.say('Alexa, ask hunt the wumpus what have I rescued')).toMatch(
      /You've brought home the piano\. He still has the clock, the rooster, .* The clock is at depth 1\./,
    );
  });

  test('is left behind by the last hit, and a read-back says that it would be', async () => {
    const player = await atDepth(2, { wumpuses: [3], thing: 8 });
    expect(await player.say('2', '5', '4', '5', 'shoot 3')).toBe(
      'Shoot into cave 3, and leave the piano behind?',
    );
    expect(await player.say('yes')).toContain('2 stars, as you left the piano behind.');
    expect(scores(player).home).toEqual([]);
  });

  test('is lost with a torch, and hidden again in the new caves', async () => {
    const player = await atDepth(2, { pits: [3], thing: 2 });
    expect(await player.say('two', 'three')).toContain('drags the piano back');
    await player.say('yes');
    expect([scores(player).home, player.known.seeking]).toEqual([[], true]);
  });

  test('is shown by a stone, and then offered', async () => {
    const player = await atDepth(2, { pits: [5], thing: 2, gear: ['stone'] });
    expect(await player.say('throw the stone into two')).toContain("That's the piano");
    expect(await player.say('get the piano', 'yes')).toContain("You've found the piano!");
    expect(player.known.guessed).toBe(false);
  });

  test('goes back to its cave when the rescue is taken back, and stays known', async () => {
    const player = await atDepth(2, { thing: 2 });
    await player.say('two', 'undo');
    expect(player.known).toMatchObject({ cave: 1, rescued: false, aided: false, thingShown: 2 });
    expect(await player.say('explore')).toContain("You've found the piano!");
  });

  test.each([3, 10])('said to be in %i is offered the walk, right or wrong', async (cave) => {
    const player = await atDepth(2, { pits: [10], thing: 3 });
    expect(await player.say('two', `the piano must be in ${cave}`)).toBe(`Go to cave ${cave}?`);
    expect(await player.say('where is the piano')).toContain('plinking in 2 point to 3 or 10');
  });

  test('is what the hints lead to first', async () => {
    const player = await atDepth(2, { wumpuses: [3], thing: 8 });
    expect(await player.say('2', '5', '4', 'hint')).toContain('the piano comes first');
    expect(await player.say('hint', 'yes')).toContain("You've found the piano!");
  });
});

test('the last of the ten, rescued above the Bedroom, sends the player down to tell him', async () => {
  const player = await atDepth(2, { wumpuses: [3], thing: 5 });
  scores(player).home = VILLAGE_THINGS.filter((thing) => thing !== 'piano');
  expect(await player.say(...KILL)).toContain("That's all ten!");
});

describe('a guess', () => {
  test('costs a star, and is pointed out once', async () => {
    const player = await atDepth(2, { pits: [3, 11] });
    expect(await player.say('two', 'ten')).toContain('That was a guess');
    expect(await player.say('nine')).not.toContain('guess');
    expect(await player.say('undo', 'hint')).not.toContain('costs');
  });

  test.each([
    ['a step to where the thing must be', { pits: [10, 14], thing: 3 }, ['2', '5', '4', '3']],
    [
      'a ride on bats that may be there, at a chasm',
      { depth: 8, bats: [3], landing: 15 },
      ['2', '3'],
    ],
  ])('is not %s', async (_, position, words) => {
    const player = await atDepth(position.depth ?? 2, position);
    await player.say(...words);
    expect(player.known.guessed).toBe(false);
  });
});

describe('the ending', () => {
  async function ending(home) {
    const player = await atDepth(10, { wumpuses: [3], thing: home.includes('cat') ? 5 : 8 });
    scores(player).home = home.filter((thing) => thing !== 'cat');
    return [await player.say(...KILL), player];
  }

  test.each([
    [[], /all ten things are still down/],
    [
      ['clock', 'cat'],
      /The baker has the clock.*grandmother has the cat.*The piano, .* and the turkey are still down there/,
    ],
    [VILLAGE_THINGS, /all ten things are home.*sleeps for a year/],
  ])('with %j home', async (home, told) => {
    expect((await ending(home))[0]).toMatch(told);
  });

  test('is left to stand, and can be heard again, before the stars and the offers', async () => {
    const [heard, player] = await ending(VILLAGE_THINGS);
    expect(heard).toMatch(/The end\. Would you like to know what happened next\?$/);
    expect(heard).not.toMatch(/\bstars?\b|spoon|harder/);
    expect(await player.say('repeat')).toBe(heard);
    expect(await player.say('yes')).toMatch(/spoons.*3 stars!.*"make it harder".*spoons\?$/);
    expect(await player.say('make it harder', 'yes')).toContain(
      'Depth 1, the Doorstep. A hard one.',
    );
  });
});

test.each([
  [8, /9 spoons back/],
  [9, /tenth spoon.*Keeper of the Spoons/],
  [10, /You are Keeper of the Spoons, with 11\./],
])('a spoon rescued after %i others', async (spoons, told) => {
  const player = await atDepth(12, { wumpuses: [3], thing: 5 });
  scores(player).spoons = spoons;
  expect(await player.say(...KILL)).toMatch(told);
  expect(scores(player)).toMatchObject({ spoons: spoons + 1, home: [] });
});

test.each(Object.entries(released.saved))(
  'an expedition saved at 478db2c, %s, plays on, and the next depth has a thing',
  async (_, expedition) => {
    const player = createPlayer();
    await player.say('expedition');
    player.edit({
      version: 2,
      expedition,
      record: { ...player.attributes.record, expedition: { deepest: 10, stars: [3, 3] } },
    });
    await player.say('where am I');
    expect(player.attributes.expedition.secret).toEqual({ ...expedition.secret, thing: null });
    const { par, ...kept } = expedition.known;
    expect([par > 0, player.known]).toMatchObject([true, kept]);
    await clearDepth(player);
    await player.say('hint', 'yes');
    expect(player.known).toMatchObject({ depth: kept.depth + 1, seeking: true, torches: 3 });
    expect(scores(player).stars.slice(0, 2)).toEqual([3, 3]);
  },
);
