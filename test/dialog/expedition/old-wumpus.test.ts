import { ruledOutByRiddle } from '../../../lambda/games/expedition/riddles';
import { has } from '../../../lambda/games/deduction/cave-set';
import { atDepth, carefulWords, dealtDepth } from '../../support/expedition';
import { byTier } from '../../support/tier';

const hisWords = ({ ssml }) =>
  [...ssml.matchAll(/<voice [^>]*><lang [^>]*>(.*?)<\/lang>/g)].map(([, words]) => words);

test('he heckles once in a depth, in words that depend on nothing in the caves', async () => {
  const heckles = [];
  for (const position of [{ wumpuses: [20] }, { wumpuses: [18], pits: [15], thing: 14 }]) {
    const player = await atDepth(3, position);
    const heard = [];
    for (const cave of ['2', '3', '4', '5', '6']) {
      await player.say(cave);
      heard.push(...hisWords(player));
    }
    heckles.push(heard);
  }
  expect(heckles[0]).toHaveLength(1);
  expect(heckles[1]).toEqual(heckles[0]);
});

test('the Bedroom has two claims, then calls, then silence, and none of them rules out his cave', async () => {
  const orders = new Set();
  for (let seed = 0; seed < byTier(2, 25); seed++) {
    const player = await dealtDepth(10, seed);
    const puzzles = [];
    while (player.known.outcome === null) {
      const [his] = player.attributes.expedition.secret.wumpuses;
      expect(has(ruledOutByRiddle(player.known), his)).toBe(false);
      puzzles[2 - player.known.escapes] = player.known.riddle?.kind ?? 'smell';
      await player.say(carefulWords(player.attributes));
    }
    orders.add(puzzles.join());
  }
  expect([...orders]).toEqual(['claims,calls,smell']);
});

test('exactly one of his claims is true, as he words them', async () => {
  for (const his of [3, 6, 12, 17, 20]) {
    const player = await atDepth(10, { wumpuses: [his], escapes: 2 });
    const [, parity, limit] = /cave is (odd|even)\. My cave is above (\d+)/.exec(
      await player.say('8'),
    );
    const claims = [his % 2 === Number(parity === 'odd'), his > Number(limit)];
    expect(claims.filter(Boolean)).toHaveLength(1);
  }
});

test('he calls higher or lower, and the calls can settle a smell with no guess', async () => {
  const player = await atDepth(10, { wumpuses: [10], escapes: 1 });
  await player.say('five');
  expect(hisWords(player).at(-1)).toBe('Higher!');
  expect(await player.say('1', '2')).toContain("Ahead, 3, 10. By his calls, he's above 5.");
  await player.say('shoot ten');
  expect(player.known).toMatchObject({ escapes: 0, guessed: false, riddle: null });
});

describe('the hard descent', () => {
  test('begins with the next level, is marked in the record, and is undone by "make it easier"', async () => {
    const player = await atDepth(2, { wumpuses: [2] });
    const { stakes } = player;
    expect(await player.say('make it harder', 'settings')).toContain('The hard descent is on.');
    expect(player.stakes).toEqual(stakes);
    await player.say('shoot two', 'hint', 'yes', 'make it easier');
    expect(player.known).toMatchObject({ depth: 3, hard: true });
    while (player.known.depth === 3) await player.say(carefulWords(player.attributes));
    expect(player.known.hard).toBe(false);
    expect(await player.say("what's my record")).toContain(
      "On the hard descent, you've cleared depth 3.",
    );
  });

  test.each(['shoot 3', 'he must be in 3', 'aim at 3'])(
    'at the Lookout, "%s" is not routed',
    async (words) => {
      const player = await atDepth(6, { wumpuses: [3], hard: true });
      expect(await player.say('two', 'one')).toContain('Behind, 2.');
      expect(await player.say(words)).toContain('the path is yours to find');
      expect(player.attributes.expedition.aim).toBeNull();
      await player.say('shoot 2, 3', 'yes');
      expect(player.known.outcome).toBe('cleared');
    },
  );
});
