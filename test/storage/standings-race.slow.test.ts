import { readable } from '../../simulator/readable';
import { startContainer } from '../support/built-lambda';
import { createEcho } from '../support/cheating-player';
import { startDynalite } from '../support/dynalite';
import { oneTurnFrom } from '../support/finisher';

test('with four processes racing, and every request sent twice, the standings never say too much', async () => {
  const dynamo = await startDynalite();
  const containers = [0, 1, 2, 3].map(() => startContainer(dynamo.env));
  const now = () => new Date('2030-01-07');
  const seat = (userId, ...served) =>
    createEcho({
      userId,
      now,
      handler: async (event) => (await Promise.all(served.map((each) => each.handler(event))))[0],
    });
  try {
    const ends = [];
    for (let n = 0; n < 80; n++) {
      const echo = seat(`user-${n}`, containers[n % 4], containers[(n + 1) % 4]);
      ends.push(await oneTurnFrom(echo, { won: n % 2 === 0 }));
    }
    const queue = ends.values();
    await Promise.all(
      containers.map(async () => {
        for (const end of queue) await end();
      }),
    );
    // Asking writes what each process still holds.
    let heard;
    for (const container of containers) {
      const { response } = await seat('onlooker', container).send('StandingsIntent');
      heard = readable(response.response.outputSpeech);
    }
    const [, finished, won] = /At least (\d+) hunters.* (\d+) percent won/.exec(heard).map(Number);
    // A write that runs out of time on a busy machine is dropped, but none is ever made twice.
    expect(finished).toBeLessThanOrEqual(80);
    expect(finished).toBeGreaterThan(60);
    const wins = Math.round((finished * won) / 100);
    expect(Math.max(wins, finished - wins)).toBeLessThanOrEqual(40);
  } finally {
    await Promise.all(containers.map((container) => container.stop()));
    await dynamo.stop();
  }
});
