import { UNCLEAR } from '../../../lambda/dialog/input';
import { readNumbers, repairNumbers } from '../../../lambda/languages/fr/numbers';
import { and, countFeminine, listed, or } from '../../../lambda/languages/fr/words';
import { createPlayer } from '../../support/player';

async function inCave(cave) {
  const player = createPlayer({ locale: 'fr-FR' });
  await player.launch();
  const secret = { wumpus: 15, pits: [6, 14], bats: [7, 16], luck: 0 };
  await player.edit({ wumpus: { known: { cave, arrows: 5 }, secret } }).say('où suis-je');
  return player;
}

describe('fr hearing', () => {
  test.each([
    ['Dix-sept', [17]],
    ['dix, sept', [10, 7]],
    ['vingt et une', [21]],
    ['soixante et onze', [71]],
    ['quatre-vingts', [80]],
    ['quatre-vingt-dix-sept', [97]],
    ['zéro', [0]],
    ['deux trois', [2, 3]],
    ['twelve', [UNCLEAR]],
  ])('reads "%s"', (value, numbers) => {
    expect(readNumbers(value)).toEqual(numbers);
  });

  test.each([
    ['de', [2]],
    ['de trois', [3]],
    ['cette', [7]],
    ['la cinquième', [5]],
    ['douzième', [12]],
    ['dix puis sept', [10, 7]],
    ['2,3,4', [2, 3, 4]],
    ['3,5', [UNCLEAR]],
  ])('repairs "%s"', (value, numbers) => {
    expect(repairNumbers(value)).toEqual(numbers);
  });

  // Cave 12 leads to 3, 11 and 13.
  test.each([
    ['treize', 13],
    ['23', 3],
    ['213', 13],
  ])('a move to "%s" reaches cave %i', async (cave, reached) => {
    const player = await inCave(12);
    await player.send('MoveIntent', { cave });
    expect(player.known.cave).toBe(reached);
  });

  test.each(['30', 'thirteen', 'tree', '3,5'])('a move to "%s" goes nowhere', async (cave) => {
    const player = await inCave(12);
    const before = player.stakes;
    await player.send('MoveIntent', { cave });
    expect(player.stakes).toEqual(before);
  });

  test.each([
    [1, '234', '2, puis la 3, puis la 4'],
    [19, '1817', '18, puis la 17'],
    [19, '29', '20, puis la 9'],
    [3, '80', '4, puis la 20'],
    [2, '19', '10, puis la 9'],
  ])('from cave %i, a shot heard as %s is read back as %s', async (cave, caveOne, path) => {
    const player = await inCave(cave);
    expect(await player.send('ShootIntent', { caveOne })).toContain(`Vous tirez par la ${path}`);
    expect(player.known.arrows).toBe(5);
  });

  test('numbers are written so that a voice keeps them apart, and makes them agree', () => {
    expect(and([20, 1])).toBe('20 et aussi 1');
    expect(and([20, 12])).toBe('20 et 12');
    expect(or([4, 20, 23])).toBe('4 ou 20 ou 23');
    expect(listed([3, 4, 20])).toBe('3, 4 et 20');
    expect(listed([10, 7, 20, 1])).toBe('10 et 7, 20 et aussi 1');
    expect(listed([14, 20, 12])).toBe('14, 20, 12');
    expect([0, 1, 2, 21].map((amount) => countFeminine(amount, 'étoile'))).toEqual([
      '0 étoile',
      'une étoile',
      '2 étoiles',
      'vingt et une étoiles',
    ]);
  });
});
