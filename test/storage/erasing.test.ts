import { useMemoryStore, fixture, newDevice, underWay, win } from '../support/saving';
import { disabling } from '../support/skill-disabled';

async function eraseElsewhere() {
  const other = newDevice();
  await other.launch();
  expect(await other.say('delete my data', 'yes')).toMatch(/^Everything is erased/);
}

useMemoryStore();

test('"delete my data" erases after asking, and another device does not bring it back', async () => {
  const [player, other] = [await underWay(), newDevice()];
  await other.launch();
  await player.say('delete my data', 'no');
  expect(await fixture.everything()).not.toBe('');
  expect(await player.say('delete my data', 'yes')).toMatch(/^Everything is erased/);
  expect(await fixture.everything()).toBe('');
  expect(await other.say('three')).toMatch(/^Your saved data was erased.*Welcome to Hunt/);
});

test('a store that is full erases all the same, and then has room for the note', async () => {
  const player = await underWay();
  let isFull = true;
  fixture.line.mishap = (method) => {
    isFull &&= method !== 'erase';
    return isFull && method !== 'read' ? 'down' : undefined;
  };
  expect(await player.say('delete my data', 'yes')).toMatch(/^Everything is erased/);
  expect(await fixture.everything()).toBe('');
  expect(await fixture.newStore().lastErasure(fixture.userId)).toMatchObject({ disabled: false });
});

test('with no note possible the record still goes, and a disabling is delivered again', async () => {
  fixture.line.mishap = (method) => (method === 'noteErasure' ? 'down' : undefined);
  expect(await (await underWay()).say('delete my data', 'yes')).toMatch(/^Everything is erased/);
  const player = await underWay();
  await expect(player.handler(disabling(player.last.request))).rejects.toThrow(
    "couldn't be erased",
  );
  expect(await fixture.everything()).toBe('');
});

test('an erasure that fails is not called done', async () => {
  const player = await underWay();
  fixture.breakDown();
  expect(await player.say('delete my data', 'yes')).toMatch(/may not be erased.*cave 2/);
});

test.each([
  ['PERSISTED', true],
  ['NOT_PERSISTED', false],
  [undefined, false],
])('disabling the skill with status %s keeps the data: %s', async (status, kept) => {
  const player = await underWay();
  const { context } = player.last.request;
  const body = status && { userInformationPersistenceStatus: status };
  await player.handler({ context, request: { type: 'AlexaSkillEvent.SkillDisabled', body } });
  expect((await fixture.everything()) !== '').toBe(kept);
});

test('"saved" is not said after an erasure on another device', async () => {
  const player = await underWay();
  await eraseElsewhere();
  expect(await player.say('stop')).toMatch(/^Your saved data was erased(?!.*is saved)/);
  expect(await fixture.everything()).toBe('');
});

test('a session that hears of an erasure saves only what is played after it', async () => {
  const player = await underWay();
  fixture.breakDown();
  await win(player);
  fixture.recover();
  await eraseElsewhere();
  await player.say('yes', 'look');
  expect(await fixture.everything()).toBe('');
  await win(player);
  expect((await fixture.record()).record.wins).toBe(1);
});

test.each([
  ['has nothing', false, ''],
  ['has a new game', true, expect.stringContaining('"wins":0')],
])(
  'a session begun in an outage stores nothing from before an erasure, if the store %s',
  async (_, playsAgain, left) => {
    fixture.breakDown();
    const player = newDevice();
    await player.launch();
    await win(player);
    fixture.recover();
    await eraseElsewhere();
    if (playsAgain) await newDevice().launch();
    await player.fallSilent();
    expect((await fixture.everything()).replaceAll(' ', '')).toEqual(left);
  },
);

test('no move after the skill is disabled brings the record back', async () => {
  const player = await underWay();
  await player.handler(disabling(player.last.request));
  expect(await player.say('three')).toMatch(/^Your saved data was erased/);
  await win(player);
  await player.fallSilent();
  expect(await fixture.everything()).toBe('');
});

test('disabling the skill fails while the store is down, so that it is delivered again', async () => {
  const player = await underWay();
  const event = disabling(player.last.request);
  fixture.breakDown();
  await expect(player.handler(event)).rejects.toThrow("couldn't be erased");
  fixture.recover();
  await player.handler(event);
  expect(await fixture.everything()).toBe('');
});
