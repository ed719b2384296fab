import { createPlayer } from '../../support/player';

/** In cave 4, which smells. He is in 14. */
async function besideHim() {
  const player = createPlayer({ seed: 3, locale: 'es-MX' });
  await player.launch();
  await player.say('cuatro');
  return player;
}

describe('es meaning', () => {
  test.each([
    'quizá la catorce',
    'en la catorce, creo',
    'uy, catorce',
    'dale a la catorce',
    'olvida la catorce',
    'no hay vuelta atrás',
    'dispara a la cinco la próxima vez',
    'una cueva',
  ])('%j neither walks nor fires', async (words) => {
    const player = await besideHim();
    await player.say(words);
    expect(player.known).toMatchObject({ cave: 4, arrows: 5, outcome: null });
  });

  test('after "cázalo", a number is his cave', async () => {
    const player = await besideHim();
    await player.say('cázalo', 'la catorce');
    expect(player.known.outcome).toBe('won');
  });

  test('"caza al wumpus" stays in the expedition', async () => {
    const player = createPlayer({ seed: 3, locale: 'es-ES' });
    await player.say('expedición');
    expect(await player.say('caza al wumpus')).toContain('¿A qué cueva disparas?');
    expect(player.attributes.playing).toBe('expedition');
  });

  test.each(['u', 'deshacer', 'me entendiste mal'])('%j takes back a shot', async (words) => {
    const player = await besideHim();
    await player.say('dispara a la cinco');
    expect(player.known.arrows).toBe(4);
    expect(await player.type(words)).toContain('Queda anulado.');
    expect(player.known.arrows).toBe(5);
  });

  test.each(['vale', 'todo bien', 'tal vez sí', 'sí, sigue'])(
    '%j does not erase',
    async (words) => {
      const player = await besideHim();
      await player.say('borra mis datos');
      expect(await player.say(words)).toContain('¿Borro para siempre');
    },
  );
});
