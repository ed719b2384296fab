import { GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { createDynamoStore } from '../../lambda/storage/dynamo/store';
import { readable } from '../../simulator/readable';
import { startDynalite } from '../support/dynalite';
import { startDynamoProxy } from '../support/dynamo-proxy';
import { oneTurnFrom } from '../support/finisher';
import { createPlayer } from '../support/player';

const DAY = 86_400_000;
let dynamo, proxy;
let [users, day] = [0, 21_915];

beforeAll(async () => {
  dynamo = await startDynalite();
  proxy = await startDynamoProxy(dynamo.endpoint);
});
afterAll(() => Promise.all([proxy.stop(), dynamo.stop()]));
/** Each test has a later day in the same slot, which the last test has left full. */
beforeEach(() => {
  day += 7;
  proxy.intercept = () => undefined;
  // The standings' deadline never passes unless a test says so, however busy the machine.
  const { setTimeout } = globalThis;
  jest
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((act, wait) =>
      wait === 250 ? ((deadline.pass = act), setTimeout(() => {}, 0)) : setTimeout(act, wait),
    );
});
afterEach(() => jest.restoreAllMocks());
const deadline = { pass: null };

const newStore = () =>
  createDynamoStore(dynamo.tableName, { ...dynamo.env, AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint });
const someone = (options = {}) =>
  createPlayer({
    store: newStore(),
    userId: `user-${users++}`,
    now: () => new Date(day * DAY),
    log: () => {},
    ...options,
  });
const isTally = ({ input }) => (input.Key ?? input.Item).id.S.startsWith('standings-');
const heardIn = ({ response }) => readable(response.response.outputSpeech);
const finish = async (player, ending) =>
  heardIn(await (await oneTurnFrom(player.device, ending))());
const key = () => ({ id: { S: `standings-${day % 7}` } });
const item = async () =>
  (await dynamo.client.send(new GetItemCommand({ TableName: dynamo.tableName, Key: key() }))).Item;

/** The day's stored counts, as lucky wins, wins with help and losses. */
async function stored() {
  const tally = JSON.parse((await item())?.tally.S ?? '{}');
  const among = (from, to) => tally.counts.slice(from, to).reduce((a, b) => a + b);
  return tally.day === day ? [among(40, 80), among(80, 120), among(120)] : [0, 0, 0];
}

/** Ten wins in 5 to 14 moves, four with help, and five losses. */
async function nineteenFinish() {
  for (let n = 0; n < 19; n++)
    await finish(someone(), { won: n < 14, hinted: n >= 10, turns: 5 + n });
}

test('the twentieth result makes a crowd, in one sentence at the end and on request', async () => {
  await nineteenFinish();
  expect(await someone().say('how did everyone else do')).toMatch(/^Too few have finished/);
  const player = someone();
  const sentence =
    'At least 20 hunters have finished: 55 percent won on their own, and 20 percent with help, and you beat 80 percent.';
  expect(await finish(player, { won: true, turns: 7 })).toContain(sentence);
  expect(await player.say('repeat')).toContain(sentence);
  expect(await player.say('stop', 'Alexa, ask hunt the wumpus for the standings')).toContain(
    sentence,
  );
  expect(await someone().say('how did everyone else do')).toContain('20 percent with help. ');
  expect(await finish(someone(), { won: false })).toContain('nobody did worse than you');
  expect(Object.keys(await item())).toEqual(['id', 'tally']);
  expect((await item()).tally.S).toMatch(/^{"day":\d+,"counts":\[[\d,]+]}$/);
});

test.each(['de-DE', 'es-ES', 'fr-FR'])('the crowd is told in %s too', async (locale) => {
  await nineteenFinish();
  expect(await finish(someone({ locale }), { won: true, turns: 7 })).toMatch(/80|achtzig/);
});

test('a practice run, an ordinary hunt and a question count for nothing, and write nothing', async () => {
  const player = someone();
  await finish(player, { won: false });
  proxy.calls.length = 0;
  await finish(player, { won: true });
  await player.say('yes', 'hint', 'yes', 'my result', 'stop');
  expect(proxy.calls.filter(isTally)).toEqual([]);
  await player.say('standings');
  expect(proxy.calls.filter(isTally).map(({ action }) => action)).toEqual(['GetItem']);
  expect(await stored()).toEqual([0, 0, 1]);
});

test.each(['after the first', 'beside the first', 'and is throttled once'])(
  'a finishing request counts once when it arrives again %s',
  async (how) => {
    let time = 0;
    const [first, second] = [0, 1].map(() => someone({ clock: () => time++ }).handler);
    let deliver = first;
    const player = createPlayer({
      userId: `user-${users++}`,
      now: () => new Date(day * DAY),
      handler: (event) => deliver(event),
    });
    const end = await oneTurnFrom(player.device, { won: true });
    deliver = async (event) => {
      if (how.includes('beside')) return (await Promise.all([first(event), second(event)]))[0];
      await first(event);
      const faults = how.includes('throttled') ? ['throttle'] : [];
      proxy.intercept = (call) => (isTally(call) ? undefined : faults.pop());
      return second(event);
    };
    expect(heardIn(await end())).toContain('Wumpus day');
    expect(await stored()).toEqual([1, 0, 0]);
  },
);

test('a result that is taken back leaves the standings, and the try then counts as one with help', async () => {
  const player = someone();
  await finish(player, { won: false });
  expect(await stored()).toEqual([0, 0, 1]);
  await player.say('undo');
  expect(await stored()).toEqual([0, 0, 0]);
  expect(await player.say('my result')).toContain('no result');
  await player.say('undo', 'yes');
  expect(await stored()).toEqual([0, 0, 1]);
  await player.say('undo');
  await finish(player, { won: true });
  expect(await stored()).toEqual([0, 1, 0]);
});

test('each hunter of a household counts, and a change of hunter counts nothing', async () => {
  const player = someone();
  await finish(player, { won: true });
  await player.say("I'm Owl");
  await finish(player, { won: false });
  await player.say("I'm Fox", 'undo', "I'm Hare");
  expect(await stored()).toEqual([1, 0, 1]);
});

test('a cave that is finished in an outage counts once the store is back', async () => {
  const player = someone();
  const end = await oneTurnFrom(player.device, { won: true });
  proxy.intercept = () => 'deny';
  expect(heardIn(await end())).toContain("can't get everyone's results just now, but you were");
  proxy.intercept = () => undefined;
  await player.say('my result', 'my streak');
  expect(await stored()).toEqual([1, 0, 0]);
});

test.each([
  ...['throttle', 'deny', 'reset', 'hang'].map((fault) => ['GetItem', fault, 2]),
  ['PutItem', 'hang', 1],
  ['PutItem', 'lose-reply', 2],
])(
  "if the tally's %s meets a %s, the turn is saved, and nothing counts twice",
  async (action, fault, total) => {
    const store = newStore();
    const [player, next] = [someone({ store }), someone({ store })];
    const end = await oneTurnFrom(player.device, { won: true });
    deadline.pass = null;
    let hangs = false;
    proxy.intercept = (call) => {
      if (!isTally(call) || call.action !== action) return undefined;
      hangs = fault === 'hang';
      return fault;
    };
    // The deadline is set only once the save is done, so a save that waited would hang the test.
    const watch = setInterval(() => hangs && deadline.pass?.(), 5);
    const heard = heardIn(await end());
    clearInterval(watch);
    expect(heard).toMatch(/Wumpus day.*daily streak is 1 day/);
    expect(heard).not.toContain("can't save");
    proxy.intercept = () => undefined;
    await finish(next, { won: true });
    expect(await stored()).toEqual([total, 0, 0]);
  },
);

test('a result that loses a race goes with the next write of its instance', async () => {
  const store = newStore();
  const end = await oneTurnFrom(someone({ store }).device, { won: true });
  proxy.intercept = async (call) => {
    if (!isTally(call) || call.action !== 'PutItem') return;
    proxy.intercept = () => undefined;
    await finish(someone(), { won: false });
  };
  await end();
  expect(await stored()).toEqual([0, 0, 1]);
  await finish(someone({ store }), { won: true, hinted: true });
  expect(await stored()).toEqual([1, 1, 1]);
});

test("a later day's tally is never written over, and a damaged one is", async () => {
  await finish(someone(), { won: true });
  await finish(someone({ now: () => new Date((day - 7) * DAY) }), { won: false });
  expect(await stored()).toEqual([1, 0, 0]);
  const Item = { ...key(), tally: { S: '{"day":' } };
  await dynamo.client.send(new PutItemCommand({ TableName: dynamo.tableName, Item }));
  await finish(someone(), { won: false });
  expect(await stored()).toEqual([0, 0, 1]);
});
