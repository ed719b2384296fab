import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION } from '../../lambda/dialog/state';
import { parseSession } from '../../lambda/storage/session';
import { createFileStore } from '../../simulator/file-store';
import savedV1 from '../fixtures/save-v1.json';
import sessionV1 from '../fixtures/session-v1.json';
import { createPlayer, scratchFolder } from '../support/player';
import { callsFor } from '../support/revisions';
import { positionIn } from '../support/saved-position';
import {
  describeWithDynamo,
  useMemoryStore,
  fixture,
  newDevice,
  underWay,
  win,
} from '../support/saving';

const SAMPLES = join(__dirname, '..', 'fixtures', 'saves');
const ALL = readdirSync(SAMPLES).flatMap((version) =>
  readdirSync(join(SAMPLES, version)).map((name) => `${version}/${name}`),
);

test('there are samples of every version', () => {
  const versions = Array.from({ length: FORMAT_VERSION }, (_, index) => `v${index + 1}`);
  expect(readdirSync(SAMPLES)).toEqual(versions);
});

const read = (sample, file) => JSON.parse(readFileSync(join(SAMPLES, sample, file), 'utf8'));
const stateOf = (attributes) => parseSession(attributes).state;
const welcomeFor = (sample) =>
  sample === 'v3/household' ? /^You're playing as Fox\. Welcome back/ : /^Welcome back/;

const AFTER_THE_SAVED_SHOT = {
  known: { arrows: 3, flight: [2, 7, 3, 19] },
  secret: { wumpus: 19, luck: 514881553 },
};

function expectWhole({ attributes }, { playing, wumpus, labyrinth, player, record }) {
  // The first reply may teach something that is new since, or mention today's cave.
  const lessons = expect.arrayContaining(player.lessons);
  const { dailyMentioned } = attributes.player;
  const kept = {
    playing,
    wumpus,
    labyrinth,
    player: { ...player, lessons, dailyMentioned },
    record,
  };
  expect(attributes).toMatchObject(kept);
}

async function expectSameLuck(player, sample) {
  for (const { intent, slots, position } of read(sample, 'continuation.json')) {
    expect(await player.send(intent, slots)).not.toMatch(/damaged|moved on|can't save|erased/);
    expect(positionIn(player.attributes)).toEqual(position);
  }
}

/** A session that the sample's build began. */
async function resuming(sample, player) {
  await player.launch();
  return player.edit(read(sample, 'session.json'));
}

describe.each(ALL)('the sample %s opens whole, and plays on with the same luck', (sample) => {
  test('from the save file, which the next write upgrades', async () => {
    const folder = scratchFolder();
    const saves = readdirSync(join(SAMPLES, sample)).filter((name) => name.startsWith('save.json'));
    for (const name of saves) cpSync(join(SAMPLES, sample, name), join(folder, name));
    const store = createFileStore(join(folder, 'save.json'));
    const player = createPlayer({ store });
    expect(await player.launch()).toMatch(welcomeFor(sample));
    expectWhole(player, read(sample, 'save.json'));
    await expectSameLuck(player, sample);
    expect(await callsFor(store, 'player').read()).toMatchObject(stateOf(player.attributes));
    expect(readdirSync(folder)).toEqual(saves);
  });

  test('from the session attributes', async () => {
    const player = await resuming(sample, createPlayer());
    await player.say('repeat');
    expectWhole(player, read(sample, 'session.json'));
    await expectSameLuck(player, sample);
  });
});

describeWithDynamo('with DynamoDB', () => {
  const setAsideIn = (item) => Object.entries(item).filter(([name]) => name.startsWith('damaged'));

  test.each(ALL)('the item of %s opens whole, plays on, and is upgraded', async (sample) => {
    const item = read(sample, 'item.json');
    await fixture.putItem(item);
    const before = await fixture.record();
    const player = newDevice();
    expect(await player.launch()).toMatch(welcomeFor(sample));
    expectWhole(player, before);
    await expectSameLuck(player, sample);
    expect(await fixture.record()).toMatchObject(stateOf(player.attributes));
    expect(setAsideIn(await fixture.item())).toEqual(setAsideIn(item));
  });

  test.each(ALL)(
    'the session of %s, begun before an upgrade, is saved after it',
    async (sample) => {
      const player = await resuming(sample, newDevice());
      await fixture.putItem(read(sample, 'item.json'));
      await expectSameLuck(player, sample);
      await player.fallSilent();
      expect(await fixture.record()).toMatchObject(stateOf(player.attributes));
    },
  );

  // Version 1 leaves alone a record whose `version` it reads as a greater number. Without reading,
  // it makes only these two writes, which are kept as it sent them.
  test("version 1's own writes are refused by a newer record, even one with their revision", async () => {
    await underWay();
    const record = await fixture.record();
    expect(record.version).toBeGreaterThan(1);
    const writes = read('v1/set-aside', 'writes.json');
    const follows = writes.map(({ input }) => input.ExpressionAttributeValues[':replaces']?.S);
    expect(follows).toEqual([undefined, expect.any(String)]);
    await fixture.put({ ...record, revision: follows[1] });
    const stored = await fixture.everything();
    for (const { input } of writes) {
      await expect(fixture.update(input)).rejects.toThrow('conditional request failed');
    }
    expect(await fixture.everything()).toBe(stored);
    await fixture.put({ ...record, revision: follows[1], version: 1 });
    await fixture.update(writes[1].input);
  });
});

useMemoryStore();

test('the version 1 record opens whole, and plays on as it always has', async () => {
  await fixture.put(savedV1);
  const player = newDevice();
  await player.launch();
  expect({ ...savedV1, ...stateOf(player.attributes) }).toMatchObject({
    ...savedV1,
    version: FORMAT_VERSION,
  });
  await player.say('yes');
  expect(player.attributes.wumpus).toMatchObject(AFTER_THE_SAVED_SHOT);
});

test.each([
  ['never landed', {}],
  ['landed unseen', { revision: 'unsure', replaces: savedV1.revision }],
])('a version 1 session whose last write %s saves its win when it ends', async (_, changes) => {
  const player = newDevice();
  await player.launch();
  await fixture.put({ ...savedV1, ...changes });
  const wins = savedV1.record.wins + 1;
  const link = { revision: savedV1.revision, pending: 'unsure', mode: 'linked', warned: true };
  await player.edit({ ...sessionV1, record: { ...savedV1.record, wins }, link }).fallSilent();
  expect(await fixture.record()).toMatchObject({ version: FORMAT_VERSION, record: { wins } });
});

test('a version 2 session with a game played apart goes back to the saved one', async () => {
  const [saved, session] = ['save.json', 'session.json'].map((file) => read('v2/mid-aim', file));
  const player = newDevice();
  await player.launch();
  const { revision, created, writers } = saved;
  const link = { ...session.link, session: 'open', revision, created, writers, apart: ['wumpus'] };
  const wumpus = { ...saved.wumpus, known: { ...saved.wumpus.known, turns: 1 } };
  await fixture.put({ ...saved, wumpus });
  player.edit({ ...session, wumpus: read('v2/set-aside', 'session.json').wumpus, link });
  expect(await player.say('shoot')).toMatch(/^I can reach your saved game again.*Welcome back/);
  expect(player.attributes.wumpus).toMatchObject(wumpus);
  expect(await player.say('cancel', 'sounds off', 'stop')).toMatch(/^Your game is saved/);
  expect(await fixture.record()).toMatchObject({ wumpus: { aim: null }, record: saved.record });
});

test('a version 1 session stores nothing after an erasure', async () => {
  const [player, other] = [newDevice(), newDevice()];
  await player.launch();
  await other.launch();
  await other.say('delete my data', 'yes');
  await other.launch();
  await win(other);
  expect(await player.edit(sessionV1).say('yes')).toMatch(/^Your saved data was erased/);
  expect(await fixture.record()).toMatchObject({
    labyrinth: null,
    record: other.attributes.record,
  });
});

test('the version 1 session attributes open whole', async () => {
  const player = createPlayer();
  await player.launch();
  await player.edit(sessionV1).say('repeat');
  expect(player.attributes).toMatchObject({ ...sessionV1, version: FORMAT_VERSION, link: null });
  expect(player.attributes.labyrinth.known.landmarks).toEqual({ garden: 24 });
});
