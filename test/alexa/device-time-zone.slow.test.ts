import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { startContainer } from '../support/built-lambda';
import { byTier } from '../support/tier';

// The built Lambda runs in a process of its own, because switching TZ does nothing inside Jest.

const DAY = 86_400_000;
/** The afternoon of 1 January in California, and the next day in UTC. */
const TIME = '2030-01-02T01:00:00Z';
const [FIRST, SECOND] = [21_915, 21_916];
const gives = (zone) => (response) => response.end(JSON.stringify(zone));
const status = (code, headers) => (response) => response.writeHead(code, headers).end();

const PRELOAD = JSON.stringify(join(__dirname, 'patient-timers.js'));
const startPatient = () => startContainer({ TZ: ':UTC', NODE_OPTIONS: `--require ${PRELOAD}` });

let answer, asked, apiEndpoint, patient, punctual;
const standIn = createServer((request, response) => {
  asked.push([request.url, request.headers.authorization]);
  answer(response);
});

beforeAll(async () => {
  await once(standIn.listen(0, '127.0.0.1'), 'listening');
  apiEndpoint = `http://127.0.0.1:${standIn.address().port}`;
  patient = startPatient();
  punctual = startContainer({ TZ: ':UTC' });
});
beforeEach(() => (asked = []));
afterAll(async () => {
  const logs = `${await patient.stop()}${await punctual.stop()}`;
  standIn.closeAllConnections();
  standIn.close();
  expect(logs).toMatch(/^({"event":"time-zone-fault".*\n)*$/);
});

async function send(name, { timestamp = TIME, attributes, container = patient, ...system } = {}) {
  const ids = { application: { applicationId: 'skill' }, user: { userId: 'user' } };
  const device = { deviceId: 'a/b', supportedInterfaces: {} };
  const request = name ? { type: 'IntentRequest', intent: { name } } : { type: 'LaunchRequest' };
  const { sessionAttributes } = await container.handler({
    version: '1.0',
    session: { new: !attributes, sessionId: 'session', attributes, ...ids },
    context: { System: { ...ids, device, apiEndpoint, apiAccessToken: 'token', ...system } },
    request: { requestId: 'request', locale: 'en-US', timestamp, ...request },
  });
  return sessionAttributes;
}

/** The attributes of a player whose zone is remembered, and who has no game. */
async function remembering(zone, timestamp = TIME) {
  answer = gives(zone);
  return { ...(await send('DailyIntent', { timestamp })), wumpus: null };
}

test("asks for the device's zone with the request's token, and remembers it", async () => {
  answer = gives('America/Los_Angeles');
  const { wumpus, player } = await send('DailyIntent');
  expect(asked).toEqual([['/v2/devices/a%2Fb/settings/System.timeZone', 'Bearer token']]);
  expect([wumpus.daily, player.zone.name]).toEqual([FIRST, 'America/Los_Angeles']);
});

test('asks nothing for other requests, or with no token or device', async () => {
  answer = gives('America/Los_Angeles');
  const attributes = await send(null);
  for (const name of ['HintIntent', 'StatsIntent', 'LabyrinthIntent', 'AMAZON.StopIntent']) {
    await send(name, { attributes });
  }
  for (const lacking of [
    { apiAccessToken: undefined },
    { apiAccessToken: '' },
    { device: undefined },
  ]) {
    expect((await send('DailyIntent', lacking)).wumpus.daily).toBe(SECOND);
  }
  expect(asked).toEqual([]);
});

test.each([
  ['refuses', status(403)],
  ['is overloaded', status(429)],
  ['has no value', status(204)],
  ['redirects', (response) => status(302, { location: `${apiEndpoint}/elsewhere` })(response)],
  ['gives an empty body', status(200)],
  ['gives no string', gives({ zone: 'Asia/Tokyo' })],
  ['gives an unknown zone', gives('Mars/Olympus_Mons')],
  ['gives a path', gives('../../etc/localtime')],
  ['gives far too much', gives('x'.repeat(100_000))],
  ['drops the connection', (response) => response.destroy()],
])('when the API %s, it falls back to the remembered zone, then to UTC', async (_, fault) => {
  const attributes = await remembering('America/Los_Angeles');
  [answer, asked] = [fault, []];
  expect((await send('DailyIntent', { attributes })).wumpus.daily).toBe(FIRST);
  const { wumpus, player } = await send('DailyIntent');
  expect([wumpus.daily, player.zone, asked.length]).toEqual([SECOND, null, 2]);
});

test.each([
  ['hangs', () => {}],
  ['hangs half-way', (response) => response.write('"Asia/')],
])('when the API %s, it gives up at its deadline, and falls back likewise', async (_, fault) => {
  const attributes = await remembering('America/Los_Angeles');
  [answer, asked] = [fault, []];
  expect((await send('DailyIntent', { attributes, container: punctual })).wumpus.daily).toBe(FIRST);
  const { wumpus, player } = await send('DailyIntent', { container: punctual });
  expect([wumpus.daily, player.zone]).toEqual([SECOND, null]);
  // On a busy machine the deadline may pass before a request is sent, but none is sent twice.
  expect(asked.length).toBeLessThanOrEqual(2);
});

test.each([
  ['Alexa answered 403.', status(403)],
  ['Alexa did not answer in time.', () => {}],
  ['Node does not know the zone.', gives('Mars/Olympus_Mons')],
  [null, gives('Asia/Tokyo')],
])('the log says why there is no zone: %s', async (why, given) => {
  answer = given;
  const container = why?.includes('in time') ? startContainer() : startPatient();
  await send('DailyIntent', { container });
  const lines = (await container.stop()).split('\n').slice(0, -1);
  expect(lines.map((line) => JSON.parse(line).error)).toEqual(
    why ? [expect.stringContaining(why)] : [],
  );
});

test('a new zone replaces the remembered one', async () => {
  const attributes = await remembering('America/Los_Angeles');
  answer = gives('Asia/Tokyo');
  const { wumpus, player } = await send('DailyIntent', { attributes });
  expect([wumpus.daily, player.zone]).toEqual([SECOND, { name: 'Asia/Tokyo', offset: 540 }]);
});

test.each([
  ['2030-03-10T07:59:59Z', '2030-03-09'],
  ['2030-03-10T08:00:00Z', '2030-03-10'],
  ['2030-03-11T06:59:59Z', '2030-03-10'],
  ['2030-03-11T07:00:00Z', '2030-03-11'],
  ['2030-11-04T07:59:59Z', '2030-11-03'],
  ['2030-11-04T08:00:00Z', '2030-11-04'],
])('a zone remembered in winter follows daylight saving: %s is %s', async (timestamp, date) => {
  const attributes = await remembering('America/Los_Angeles');
  answer = status(403);
  const { wumpus } = await send('DailyIntent', { attributes, timestamp });
  expect(wumpus.daily).toBe(Date.parse(date) / DAY);
});

test('every zone has the offset that Intl gives it', async () => {
  const listed = Intl.supportedValuesOf('timeZone');
  const zones = [
    ...listed.filter((_, at) => at % byTier(8, 1) === 0),
    'UTC',
    'Asia/Kolkata',
    'Etc/GMT+5',
  ];
  const attributes = await send('DailyIntent', { apiAccessToken: undefined });
  for (const timeZone of zones) {
    const local = new Date(TIME).toLocaleString('sv', { timeZone }).replace(' ', 'T');
    const offset = (Date.parse(`${local}Z`) - Date.parse(TIME)) / 60_000;
    answer = gives(timeZone);
    const { player } = await send('DailyIntent', { attributes });
    expect(player.zone).toEqual({ name: timeZone, offset });
  }
});
