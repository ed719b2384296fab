import { DEADLINE_MS, SLOWEST_CALL_IN_OUTAGE_MS } from '../../lambda/storage/connection';
import { fixture, newDevice, underWay, useMemoryStore, win } from '../support/saving';

useMemoryStore();
beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const taking = (milliseconds) => () => new Promise((resolve) => setTimeout(resolve, milliseconds));
const never = () => new Promise(() => {});

/** What the player hears, and how long they wait for it. */
async function timed(speak) {
  const began = Date.now();
  const reply = speak().then((heard) => [heard, Date.now() - began]);
  await jest.runAllTimersAsync();
  return reply;
}

test('with calls of a second each, a launch that repairs, meets a conflict and writes is saved', async () => {
  await win(await underWay());
  await fixture.put({ ...(await fixture.record()), playing: 'chess' });
  let calls = 0;
  fixture.line.meanwhile = async () => {
    if (++calls === 2) await fixture.put({ ...(await fixture.record()), revision: 'other' });
    await taking(1000)();
  };
  const player = newDevice();
  expect(await timed(player.launch)).toEqual([expect.not.stringContaining("can't"), 5000]);
  expect((await fixture.record()).wumpus).toEqual(player.attributes.wumpus);
});

test('a store that hangs is told to stop, and later turns wait less until it answers', async () => {
  const store = fixture.newStore();
  const player = await underWay({ store });
  const reads = jest.spyOn(store, 'read');
  fixture.line.meanwhile = never;
  expect(await timed(() => player.say('help'))).toEqual([expect.any(String), DEADLINE_MS]);
  expect(reads.mock.calls[0][1].aborted).toBe(true);
  const [heard, wait] = await timed(() => player.say('three'));
  expect(heard).toMatch(/^I can't save just now.*cave 3/);
  expect(wait).toBe(SLOWEST_CALL_IN_OUTAGE_MS);

  fixture.line.meanwhile = taking(1000);
  expect(await timed(() => player.say('four'))).toEqual([expect.stringContaining('cave 4'), 2000]);
  fixture.line.meanwhile = taking(3000);
  expect(await timed(() => player.say('stop'))).toEqual([
    expect.stringContaining('is saved'),
    3000,
  ]);
});

test('the slowest store and time-zone look-up leave two of the eight seconds', async () => {
  fixture.line.meanwhile = taking(3000);
  const player = newDevice({ timeZone: () => taking(500)().then(() => null) });
  const [heard, wait] = await timed(() => player.say("ask hunt the wumpus for today's cave"));
  expect(heard).toMatch(/^I can't save just now/);
  expect(wait).toBe(6000);
});
