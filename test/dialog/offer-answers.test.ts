import { atDepth } from '../support/expedition';
import { inCave } from '../support/player';

describe('at "Walk to cave 1?", by way of 3 and 2', () => {
  test.each([
    ['one', 1],
    ['move to one', 1],
    ['three', 3],
    ['move to three', 3],
  ])('"%s" ends in cave %i', async (words, cave) => {
    const player = await inCave(1);
    await player.say('two', 'three', 'four', 'take me to cave one', words);
    expect(player.known.cave).toBe(cave);
  });
});

describe('at "the torch or the rope?"', () => {
  test.each([
    ['the first one', 'torch'],
    ['the last one', 'rope'],
  ])('"%s" takes the %s', async (words, piece) => {
    const player = await atDepth(2, { wumpuses: [2], torches: 2, gear: ['arrow', 'stone'] });
    expect(await player.say('shoot two')).toContain('the torch or the rope?');
    expect(await player.say(words)).toMatch(new RegExp(`^You take the ${piece}`));
  });
});
