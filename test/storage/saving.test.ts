import { FORMAT_VERSION } from '../../lambda/dialog/state';
import { screenTokenOf } from '../../lambda/dialog/view';
import { createDice } from '../../lambda/games/random';
import { english } from '../../lambda/languages/en';
import { parseSession } from '../../lambda/storage/session';
import { readable } from '../../simulator/readable';
import { chatter } from '../support/chatter';
import { useMemoryStore, fixture, newDevice, onFixture, underWay, win } from '../support/saving';

const stateOf = (attributes) => parseSession(attributes).state;
const speechOf = ({ response }) => readable(response.outputSpeech);

useMemoryStore();

test('leaving after any turn and reopening gives the same game, with the same luck', async () => {
  const dice = createDice(8);
  const player = newDevice();
  const aims = new Set();
  let isShared = false;
  await player.launch();
  for (let turn = 0; turn < 150; turn++) {
    await player.say(chatter(player, dice));
    const left = stateOf(player.attributes);
    isShared ||= left.hunter !== 'fox';
    if (left[left.playing]?.known.outcome !== null || turn % 2 === 1) continue;
    if (left[left.playing].aim) aims.add(left.playing);
    await player.fallSilent();
    const who = isShared ? `You're playing as ${left.hunter}\\. ` : '';
    const welcome = new RegExp(`^${who}Welcome back to the (hunt|labyrinth|expedition)`, 'i');
    expect(await player.launch()).toMatch(welcome);
    expect(player.attributes[left.playing]).toEqual(left[left.playing]);
    expect(player.attributes.record).toEqual(left.record);
  }
  expect(aims.size).toBeGreaterThan(0);
});

test('another device resumes in the middle of aiming, and a stray yes there fires nothing', async () => {
  await (await underWay()).say('shoot', 'two', 'three');
  const other = newDevice();
  expect(await other.launch()).toMatch(/cave 2\..*So far: 3\. What's the second cave\?$/);
  await other.say('four');
  const third = newDevice();
  expect(await third.say('ask hunt the wumpus yes')).toMatch(/Shoot through 3, then 4\?$/);
  expect(third.known.arrows).toBe(5);
});

test('a move with no launch before it applies to the saved game', async () => {
  await underWay();
  expect(await newDevice().say('ask hunt the wumpus to move to three')).toMatch(
    /^You're in cave 3/,
  );
});

test('the game last played is resumed, and a finished one is not', async () => {
  const player = await underWay();
  await player.say('enter the labyrinth', 'stop');
  expect(await player.launch()).toMatch(/^Welcome back to the labyrinth/);
  await player.say('back to the hunt');
  player.attributes.wumpus.secret.pits = [3];
  await player.say('three');
  expect(await player.launch()).toMatch(/^Welcome back\. .*A new hunt.*Where to\?$/);
  expect(player.attributes.record.losses.fell).toBe(1);
});

test('a turn that changes nothing writes nothing', async () => {
  const options = onFixture();
  const player = await underWay(options);
  const writes = jest.spyOn(options.store, 'write');
  await player.say('help', 'look', 'what do I know', "what's my record", 'nineteen', 'wibble');
  await player.say('new game', 'no', 'sounds on', 'repeat');
  expect(await player.say('hold on')).toContain('open the skill again');
  expect(await player.say('hold on')).not.toContain('open the skill again');
  expect(await player.say('stop')).toMatch(/^Your game is saved/);
  await player.launch();
  expect(writes).not.toHaveBeenCalled();
});

test('a turn in an open session makes one call to the store', async () => {
  const player = await underWay();
  const calls = [];
  fixture.line.mishap = (method) => void calls.push(method);
  await player.say('three', 'help', 'four', 'stop');
  await player.launch();
  expect(calls).toEqual(['write', 'read', 'write', 'read', 'read']);
});

test('a request that names no user plays unsaved', async () => {
  const log = jest.fn();
  expect(await newDevice({ userId: '', log }).launch()).toMatch(/^I can't reach your saved games/);
  expect(log.mock.calls[0][0].error).toContain('no user id');
});

test('a reply that cannot be worded saves nothing, so the game is as it was', async () => {
  const player = await underWay({ log: () => {} });
  const stored = await fixture.everything();
  const broken = jest
    .spyOn(english.messages.caves(), 'inCave')
    .mockImplementation(() => JSON.parse('{'));
  const heard = await player.say('three');
  broken.mockRestore();
  expect(heard).toMatch(/^Sorry, something went wrong.*Where to\?$/);
  expect(await fixture.everything()).toBe(stored);
  expect(await player.say('ten')).toMatch(/^You're in cave 10/);
});

test('a lost deal can still be replayed after the session has ended', async () => {
  const player = await underWay();
  player.attributes.wumpus.secret.pits = [3];
  await player.say('three');
  await player.fallSilent();
  expect(await player.say('ask hunt the wumpus same caves again')).toMatch(
    /^Everything is back.*cave 1\./,
  );
});

test('the device that is behind says so, and picks up the newer game', async () => {
  const [behind, ahead] = [await underWay(), newDevice()];
  await ahead.launch();
  await ahead.say('three');
  expect(await behind.say('shoot ten')).toMatch(/^Your game has moved on.*cave 3\./);
  expect(behind.stakes).toEqual(ahead.stakes);
  await behind.say('four');
  expect((await fixture.record()).wumpus.known).toMatchObject({ cave: 4, arrows: 5 });
});

test('of two moves at the same moment, one counts and the other is told', async () => {
  const [one, other] = [await underWay(), newDevice()];
  await other.launch();
  const replies = await Promise.all([one.say('three'), other.say('ten')]);
  expect(replies.filter((reply) => reply.startsWith('Your game has moved on'))).toHaveLength(1);
  expect(one.stakes).toEqual(other.stakes);
});

test('a request delivered twice counts once', async () => {
  const player = await underWay();
  player.attributes.wumpus.secret.wumpus = 3;
  for (const words of ['shoot three', 'yes']) {
    const { request, response } = await player.device.say(words);
    const stored = await fixture.everything();
    const again = await player.handler(request);
    expect(again.sessionAttributes.wumpus).toEqual(response.sessionAttributes.wumpus);
    expect(speechOf(again)).not.toContain('moved on');
    expect(await fixture.everything()).toBe(stored);
  }
  expect((await fixture.record()).record.wins).toBe(1);
});

test('so does a shot with no launch before it', async () => {
  const player = await underWay();
  await player.fallSilent();
  const { request } = await player.device.say('ask hunt the wumpus to shoot three');
  await player.handler(request);
  expect((await fixture.record()).wumpus.known.arrows).toBe(4);
});

test('a fatal move with no launch before it, delivered twice, is told twice and counted once', async () => {
  const player = await underWay();
  player.attributes.wumpus.secret.pits = [3];
  await player.say('stop');
  const { request, response } = await player.device.say('ask hunt the wumpus to move to three');
  expect(response.sessionAttributes.wumpus.known.outcome).toBe('fell');
  const again = await player.handler(request);
  expect(again.response).toEqual(response.response);
  expect((await fixture.record()).record.losses.fell).toBe(1);
});

test('a new deal delivered twice is the same deal', async () => {
  const player = await underWay();
  await player.say('new game');
  const { request, response } = await player.device.say('yes');
  const again = await player.handler(request);
  expect(again.response).toEqual(response.response);
  expect(again.sessionAttributes.wumpus).toEqual(response.sessionAttributes.wumpus);
});

test('a doubled touch moves once, and both halves get the same reply', async () => {
  const player = await underWay({ screen: { aplVersion: '2024.3' } });
  const token = screenTokenOf(stateOf(player.attributes));
  const { request, response } = await player.device.touch(token, ['move', 3]);
  const again = await player.handler({
    ...request,
    request: { ...request.request, requestId: 'b' },
  });
  expect(speechOf(again)).toBe(speechOf(response));
  expect((await fixture.record()).wumpus.known.turns).toBe(2);
});

test('a question is answered from the newer game, and a move in another game goes on', async () => {
  const [player, other] = [await underWay(), newDevice()];
  await other.say('ask hunt the wumpus to enter the labyrinth');
  expect(await player.say('three')).toMatch(/^You're in cave 3/);
  expect(player.attributes.labyrinth).toEqual(other.attributes.labyrinth);
  await other.launch();
  await win(other);
  expect(await player.say("what's my record")).toMatch(/^Your game has moved on/);
  expect(player.attributes.record.wins).toBe(1);
});

test('the store keeps a finished game after a hang-up, and it can be revealed', async () => {
  const player = await underWay();
  player.attributes.wumpus.secret.pits = [3];
  await player.say('three');
  await player.fallSilent();
  expect((await fixture.record()).wumpus.known.outcome).toBe('fell');
  expect(await player.say('ask hunt the wumpus where was everything')).toMatch(/Wumpus was.* 20/);
});

test('a touch picks up the saved game once the session has ended, and counts once', async () => {
  const player = await underWay({ screen: { aplVersion: '2024.3' } });
  const token = screenTokenOf(stateOf(player.attributes));
  await player.fallSilent();
  expect(await player.touch(token, ['move', '3'])).toMatch(/^You're in cave 3/);
  expect(await player.touch(token, ['move', 4])).toBe('Where to?');
  await player.fallSilent();
  expect(await player.touch(token, ['move', 4])).toMatch(/^Welcome back.*cave 3/);
});

test('a record from a newer version is left untouched', async () => {
  const player = await underWay();
  await fixture.put({ ...(await fixture.record()), version: FORMAT_VERSION + 1 });
  const stored = await fixture.everything();
  expect(await player.say('three')).toMatch(/^Your saved game is from a newer version.*cave 3/);
  expect(await player.launch()).toMatch(/^Your saved game is from a newer version.*Where to\?$/);
  expect(await player.say('sounds off')).toMatch(/^Sounds are off/);
  expect(await fixture.everything()).toBe(stored);
});
