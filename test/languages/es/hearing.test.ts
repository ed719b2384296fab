import { readingsOf } from '../../../lambda/dialog/caves/hearing';
import { spanish } from '../../../lambda/languages/es';
import { and, count, NOUNS, numbers, or, remaining } from '../../../lambda/languages/es/words';
import { createPlayer } from '../../support/player';

/** In the dodecahedron, with every danger far from caves 1 and 12. */
async function inCave(cave) {
  const player = createPlayer({ locale: 'es-MX' });
  await player.launch();
  const secret = { wumpus: 7, pits: [15, 17], bats: [16, 18], luck: 0 };
  await player.edit({ wumpus: { known: { cave, arrows: 5 }, secret } }).say('dónde estoy');
  return player;
}

describe('es hearing', () => {
  test.each([
    ['once', 11],
    ['Trece', 13],
    ['la tres', 3],
    ['cueva número once', 11],
    ['tercera', 3],
    ['3ª', 3],
    ['tren', 3],
  ])('from cave 12, %j goes to %i', async (value, cave) => {
    const player = await inCave(12);
    await player.send('MoveIntent', { cave: value });
    expect(player.known.cave).toBe(cave);
  });

  test.each(['una', 'un', 'uno'])('%j is cave 1', async (value) => {
    const player = await inCave(2);
    await player.send('NumberIntent', { caveOne: value });
    expect(player.known.cave).toBe(1);
  });

  test.each(['30', '23', '213', 'eleven', 'tree', 'to three'])(
    "English's repair of %j does not apply",
    async (value) => {
      const player = await inCave(12);
      const before = player.stakes;
      await player.send('MoveIntent', { cave: value });
      expect(player.stakes).toEqual(before);
    },
  );

  test('a real cave is never taken for one that sounds like it', async () => {
    const player = await inCave(1);
    expect(await player.send('MoveIntent', { cave: '12' })).toMatch(/no hay túnel a la 12/);
    expect(player.known.cave).toBe(1);
  });

  test.each([
    [1, '234', 'la 2, la 3 y luego la 4'],
    [1, 'dos y diez', 'la 2 y luego la 10'],
    [19, '21', 'la 20 y luego la 1'],
    [19, 'veintiuno', 'la 20 y luego la 1'],
  ])('from cave %i, a shot heard as %j is read back', async (cave, value, path) => {
    const player = await inCave(cave);
    expect(await player.send('ShootIntent', { caveOne: value })).toContain(
      `¿Disparas por ${path}?`,
    );
    expect(player.known.arrows).toBe(5);
  });

  test.each([
    [12, 1, [2]],
    [13, 1, [3]],
    [16, 2, [10, 6]],
  ])('on a map of ten caves, %i in room for %i may be %j', (value, room, run) => {
    const table = Array.from({ length: 10 }, () => []);
    expect(readingsOf(value, room, { table, mishearings: spanish.mishearings })).toContainEqual(
      run,
    );
  });

  test.each([
    ['dieciseis', [16]],
    ['dieciséis', [16]],
    ['treinta y cinco', [35]],
    ['dos, tres', [2, 3]],
    ['plátano', ['unclear']],
  ])('%j is read as %j', (value, heard) => {
    expect(spanish.readNumbers(value)).toEqual(heard);
  });
});

describe('es typing', () => {
  test('"o" is west alone, and "or" between two directions', async () => {
    const player = createPlayer({ seed: 3, locale: 'es-ES' });
    await player.say('entra en el laberinto');
    const before = player.stakes;
    await player.type('norte o sur');
    expect(player.stakes).toEqual(before);
    await player.type('o');
    expect(player.last.request.request.intent.slots.direction.value).toBe('oeste');
  });
});

describe('es numbers in speech', () => {
  test.each([
    [count(1, NOUNS.arrow), 'una flecha'],
    [count(1, NOUNS.pit), 'un pozo'],
    [count(11, NOUNS.star), '11 estrellas'],
    [count(21, NOUNS.star), 'veintiuna estrellas'],
    [count(21, NOUNS.turn), 'veintiún turnos'],
    [count(131, NOUNS.point), 'ciento treinta y un puntos'],
    [remaining(0, NOUNS.arrow), 'no te quedan flechas'],
    [remaining(1, NOUNS.arrow), 'te queda una flecha'],
    [or([7, 8]), '7 u 8'],
    [or([3, 11]), '3 u 11'],
    [and([2, 5, 8]), '2, 5 y 8'],
    [numbers([10, 6]), '10 y la 6'],
  ])('%j', (text, wanted) => {
    expect(text).toBe(wanted);
  });
});
