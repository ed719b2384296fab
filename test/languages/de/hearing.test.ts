import { german } from '../../../lambda/languages/de';
import { numberWord } from '../../../lambda/languages/de/number-words';
import { readNumbers } from '../../../lambda/languages/de/numbers';
import { createPlayer } from '../../support/player';

async function inCave(cave) {
  const player = createPlayer({ locale: 'de-DE' });
  await player.launch();
  const secret = { wumpus: 7, pits: [6, 15], bats: [16, 17], luck: 0 };
  await player.edit({ wumpus: { known: { cave, arrows: 5 }, secret } }).say('wo bin ich');
  return player;
}

describe('de hearing', () => {
  test.each([
    [12, '30', 13],
    [12, 'dreißig', 13],
    [12, 'DREISSIG', 13],
    [12, 'elf', 11],
    [12, 'die dritte', 3],
    [12, '13.', 13],
    [3, 'zwo', 2],
    [3, 'zwoelf', 12],
    [3, 'zwölf'.normalize('NFD'), 12],
    [2, 'eine', 1],
    [2, 'zehen', 10],
  ])('from cave %i, %j goes to %i', async (from, value, to) => {
    const player = await inCave(from);
    await player.send('MoveIntent', { cave: value });
    expect(player.known.cave).toBe(to);
  });

  // In English the first six would each be mended into one of these exits.
  test.each([
    [12, '23'],
    [12, '213'],
    [12, 'eleven'],
    [12, 'tree'],
    [3, 'for'],
    [3, 'too'],
    [10, 'nein'],
    [12, '3,5'],
    [12, '?'],
  ])('from cave %i, %j costs nothing', async (from, value) => {
    const player = await inCave(from);
    const before = player.stakes;
    await player.send('MoveIntent', { cave: value });
    await player.send('NumberIntent', { caveOne: value });
    expect(player.stakes).toEqual(before);
  });

  test.each([
    [1, '234', 'durch zwei, drei, dann vier'],
    [1, '2,3,4', 'durch zwei, drei, dann vier'],
    [1, 'zwo und drei', 'durch zwei, dann drei'],
    [12, '30', 'in Höhle dreizehn'],
    [12, 'die dritte', 'in Höhle drei'],
    [1, '28', 'durch acht, dann zwanzig'],
  ])('from cave %i, a shot at %j is read back', async (from, value, path) => {
    const player = await inCave(from);
    expect(await player.send('ShootIntent', { caveOne: value })).toContain(
      `Willst du ${path} schießen?`,
    );
    expect(player.known.arrows).toBe(5);
  });

  test('"eine" answers how many caves, and is an article before another noun', async () => {
    const player = await inCave(12);
    expect(await player.say('schießen', 'eine')).toMatch(/In welche Höhle\?$/);
    expect(await player.say('abbrechen', 'ist da eine Grube in elf')).toMatch(/^Höhle elf /);
  });
});

describe('de words that are no order', () => {
  test.each([
    'eine Höhle',
    'in eins glaube ich',
    'vielleicht die eins',
    'oh oh, eins',
    'vergiss die eins',
    'geh in die eins nächstes Mal',
    'vielleicht zurück',
    'eine Frage',
    'Spieler wechseln',
  ])('%j costs nothing beside cave 1', async (words) => {
    const player = await inCave(2);
    const before = player.stakes;
    await player.say(words);
    expect(player.stakes).toEqual(before);
  });

  test.each(['ok', 'passt schon', 'vielleicht ja', 'ja, weiter'])(
    '%j erases nothing, and is asked again',
    async (words) => {
      const player = await inCave(2);
      expect(await player.say('lösch meine Daten', words)).toMatch(/für immer löschen\?$/);
    },
  );

  test.each(['rückgängig', 'das habe ich nicht gesagt', 'r'])(
    '%j takes back a death',
    async (words) => {
      const player = await inCave(5);
      await player.say('geh in die sechs');
      expect(player.known.outcome).toBe('fell');
      await player.type(words);
      expect(player.known).toMatchObject({ cave: 5, outcome: null });
    },
  );
});

describe('de numbers in speech', () => {
  test.each([
    [16, 'sechzehn'],
    [21, 'einundzwanzig'],
    [70, 'siebzig'],
    [101, 'einhunderteins'],
    [1234, 'eintausendzweihundertvierunddreißig'],
  ])('%i is %s', (value, word) => {
    expect(numberWord(value)).toBe(word);
  });

  test('every number up to a hundred is heard as it is said', () => {
    const values = Array.from({ length: 101 }, (_, value) => value);
    expect(values.flatMap((value) => readNumbers(numberWord(value)))).toEqual(values);
  });

  test('neighbours in a list cannot run together into another number', async () => {
    const player = await inCave(1);
    await player.send('ShootIntent', {
      caveOne: '8',
      caveTwo: '9',
      caveThree: '10',
      caveFour: '11',
    });
    expect(player.ssml).toContain('neun, <break time="0.25s"/> zehn');
    expect(german.messages.caves().exits([3, 20], true)).toEqual(['Gänge zur drei sowie zwanzig.']);
  });
});

test('a cave that is named with an oath is not walked into', async () => {
  const player = await inCave(1);
  await player.say('verdammt zwei');
  expect(player.known.cave).toBe(1);
});
