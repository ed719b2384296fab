import { inCave, withLuck, wordsIn } from '../support/player';

describe('a win', () => {
  test('is a clean kill when the clues left no way to miss, explained the first time', async () => {
    const player = await inCave(1, { wumpus: 10 });
    const heard = await player.say('two', 'shoot 3, 12, 11, 10', 'yes');
    expect(heard).toContain('A clean kill: your clues left no way to miss.');
    expect(wordsIn(heard)).toBeLessThan(65);
    expect(player.attributes.record).toMatchObject({ wins: 1, cleanKills: 1, quickestWin: 2 });
    expect(await player.say("what's my record")).toContain("You've made 1 clean kill.");
  });

  test('is otherwise a lucky shot, which leaves the quickest win as it was', async () => {
    const player = await inCave(1, { wumpus: 2 });
    player.attributes.record.quickestWin = 4;
    expect(await player.say('shoot two')).toContain('A lucky shot');
    expect(player.attributes.record).toMatchObject({ wins: 1, cleanKills: 0, quickestWin: 4 });
  });
});

test.each([
  [
    { pits: [3, 19] },
    ['two', 'one', 'five', 'four', 'five', 'one', 'eight', 'nine', 'ten', 'two', 'three'],
    'fell',
    'A clue could have saved you: the drafts in 2 and 4 pointed to 3.',
  ],
  [
    { pits: [3, 19] },
    ['two', 'three'],
    'fell',
    /A clue could have saved you: the draft in 2 warned you, and [58] was safe\./,
  ],
  [
    { pits: [2, 19] },
    ['two'],
    'fell',
    'No clue could have saved you: the draft in 1 left only a gamble.',
  ],
  [{ bats: [3, 18] }, ['two', 'three'], 'fell', 'the sound of bats in 2 warned you'],
  [
    { wumpus: 10 },
    ['two', 'ten'],
    'eaten',
    'The smell in 2 warned you, and your clues had him in 3 or 10: one arrow could have made sure.',
  ],
  [{ wumpus: 10 }, ['two', 'shoot three'], 'eaten', 'Your clues had him in 3 or 10'],
  [{ arrows: 1 }, ['shoot two'], 'out-of-arrows', 'You shot before the clues had found him'],
  [{}, ['shoot 2, 3, 4, 5, 1', 'yes'], 'shot-self', 'No clue was to blame, only the path.'],
])('after a death with %j by %j (%s), it says: %s', async (position, words, outcome, expected) => {
  const heard = await withLuck(async (luck) => {
    const player = await inCave(1, { ...position, luck });
    const reply = await player.say(...words);
    return player.known.outcome === outcome && reply;
  });
  expect(heard).toMatch(expected);
  expect(heard).toMatch(/Try the same caves again\?$/);
});

test('the reveal says where he began, if he has moved', async () => {
  const heard = await withLuck(async (luck) => {
    const player = await inCave(1, { wumpus: 20, arrows: 1, luck });
    await player.say('shoot two');
    return player.attributes.wumpus.secret.wumpus === 13 && player.say('where was everything');
  });
  expect(heard).toMatch(/^The Wumpus began in cave 20, and ended in 13\./);
});
