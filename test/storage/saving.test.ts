import { screenTokenOf } from '../../lambda/dialog/view';
import { createDice } from '../../lambda/games/random';
import { english } from '../../lambda/languages/en';
import { parseSession } from '../../lambda/storage/session';
import { PATIENCE_MS } from '../../lambda/storage/timed-store';
import { readable } from '../../simulator/readable';
import savedV1 from '../fixtures/save-v1.json';
import sessionV1 from '../fixtures/session-v1.json';
import { chatter } from '../support/chatter';
import { startDynalite } from '../support/dynalite';
import { createPlayer, inCave } from '../support/player';
import { dynamoFixture, fileFixture } from '../support/store-fixtures';

let dynalite;
let fixture;
beforeAll(async () => (dynalite = await startDynalite()));
afterAll(() => dynalite.stop());
afterEach(async () => {
  await fixture?.stop();
  fixture = undefined;
});

const onFixture = (options) => ({ store: fixture.newStore(), userId: fixture.userId, ...options });
const newDevice = (options) => createPlayer(onFixture({ seed: 99, ...options }));
const stateOf = (attributes) => parseSession(attributes).state;
const speechOf = ({ response }) => readable(response.outputSpeech);

/** A saved hunt, one move in: in cave 2, whose exits are 1, 3 and 10. */
async function underWay(options) {
  const player = await inCave(1, {}, onFixture(options));
  await player.say('two');
  return player;
}

describe.each([
  ['the file', fileFixture],
  ['DynamoDB', () => dynamoFixture(dynalite)],
])('with %s', (_, openFixture) => {
  beforeEach(async () => (fixture = await openFixture()));

  test('leaving after any turn and reopening gives the same game, with the same luck', async () => {
    const dice = createDice(8);
    const player = newDevice();
    const aims = new Set();
    await player.launch();
    for (let turn = 0; turn < 250; turn++) {
      await player.say(chatter(player, dice));
      const left = stateOf(player.attributes);
      if (left[left.playing]?.known.outcome !== null || turn % 2 === 1) continue;
      if (left[left.playing].aim) aims.add(left.playing);
      await player.fallSilent();
      expect(await player.launch()).toMatch(/^Welcome back to the (hunt|labyrinth)/);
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
    expect(await player.launch()).toMatch(/^Welcome back\. A .*Where to\?$/);
    expect(player.attributes.record.losses.fell).toBe(1);
  });

  test('a turn that changes nothing writes nothing', async () => {
    const options = onFixture();
    const player = await underWay(options);
    const writes = jest.spyOn(options.store, 'saveAttributes');
    await player.say('help', 'look', 'what do I know', "what's my record", 'nineteen', 'wibble');
    await player.say('new game', 'no', 'sounds on', 'repeat');
    expect(await player.say('hold on')).toContain('open the skill again');
    expect(await player.say('hold on')).not.toContain('open the skill again');
    expect(await player.say('stop')).toMatch(/^Your game is saved/);
    await player.launch();
    expect(writes).not.toHaveBeenCalled();
  });

  test('while the store is down play goes on, the player is told once, and it catches up', async () => {
    const player = await underWay();
    fixture.breakDown();
    expect(await player.say('three')).toMatch(/^I can't save just now.*cave 3/);
    expect(await player.say('four')).toMatch(/^You're in cave 4/);
    fixture.recover();
    await player.fallSilent();
    expect(await newDevice().launch()).toContain('cave 4');
  });

  test('a reply that cannot be worded saves nothing, so the game is as it was', async () => {
    const player = await underWay({ log: () => {} });
    const stored = await fixture.everything();
    const broken = jest.spyOn(english.messages, 'inCave').mockImplementation(() => JSON.parse('{'));
    const heard = await player.say('three');
    broken.mockRestore();
    expect(heard).toMatch(/^Sorry, something went wrong.*Where to\?$/);
    expect(await fixture.everything()).toBe(stored);
    expect(await player.say('ten')).toMatch(/^You're in cave 10/);
  });

  test('a second outage is told too', async () => {
    const player = await underWay();
    for (const [during, afterwards] of [
      ['three', 'four'],
      ['five', 'six'],
    ]) {
      fixture.breakDown();
      expect(await player.say(during)).toMatch(/^I can't save just now/);
      fixture.recover();
      await player.say(afterwards);
    }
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

  test('a game dealt while the store was unreadable never replaces the stored one', async () => {
    await underWay();
    const stored = await fixture.everything();
    fixture.breakDown();
    const player = newDevice();
    expect(await player.launch()).toMatch(/^I can't reach your saved games.*Where to\?$/);
    fixture.recover();
    expect(await player.say('sounds off')).toMatch(/^Sounds are off/);
    expect(await player.say("what's my record")).toMatch(/^I can't get at your record/);
    expect(await player.say('new game', 'yes', 'stop')).not.toContain('saved');
    expect(await fixture.everything()).toBe(stored);
  });

  test('but it fills a store that turns out to be empty', async () => {
    fixture.breakDown();
    const player = newDevice();
    await player.launch();
    fixture.recover();
    await player.say('look');
    expect((await fixture.record()).wumpus).toEqual(player.attributes.wumpus);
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
    await fixture.put({ ...(await fixture.record()), version: 3 });
    const stored = await fixture.everything();
    expect(await player.say('three')).toMatch(/^Your saved game is from a newer version.*cave 3/);
    expect(await player.launch()).toMatch(/^Your saved game is from a newer version.*Where to\?$/);
    expect(await player.say('sounds off')).toMatch(/^Sounds are off/);
    expect(await fixture.everything()).toBe(stored);
  });

  test.each([
    ['foreign', () => ({ keepsake: 'marmalade' })],
    ['a bad cave', (good) => ({ ...good, keepsake: 'marmalade', wumpus: { known: { cave: 99 } } })],
    ['no scores', (good) => ({ ...good, record: 'marmalade' })],
  ])('a damaged record is kept aside: %s', async (_, damage) => {
    await underWay();
    await fixture.put(damage(await fixture.record()));
    const player = newDevice();
    expect(await player.launch()).toMatch(/^Your saved game was damaged.*Where to\?$/);
    expect(await player.launch()).toMatch(/^Welcome back to the hunt/);
    expect(await fixture.everything()).toContain('marmalade');
  });

  test('a record damaged during a session is kept aside, and the game goes on', async () => {
    const player = await underWay();
    await fixture.put({ keepsake: 'marmalade' });
    expect(await player.say('three')).toMatch(/^Your saved game was damaged.*cave 3/);
    expect((await fixture.record()).wumpus.known.cave).toBe(3);
    expect(await fixture.everything()).toContain('marmalade');
  });

  test('damaged session attributes give way to the saved game', async () => {
    const player = await underWay();
    expect(await player.edit({ wumpus: 7 }).say('three')).toMatch(/^Sorry.*cave 2\./);
  });

  test('"delete my data" erases after asking, and another device does not bring it back', async () => {
    const [player, other] = [await underWay(), newDevice()];
    await other.launch();
    await player.say('delete my data', 'no');
    expect(await fixture.everything()).not.toBe('');
    expect(await player.say('delete my data', 'yes')).toMatch(/^Everything is erased/);
    expect(await fixture.everything()).toBe('');
    expect(await other.say('three')).toMatch(/^Your saved data was erased.*Welcome to Hunt/);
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

  test('the version 1 record opens whole, and plays on as it always has', async () => {
    await fixture.put(savedV1);
    const player = newDevice();
    await player.launch();
    expect({ ...savedV1, ...stateOf(player.attributes) }).toMatchObject({ ...savedV1, version: 2 });
    await player.say('yes');
    expect(player.attributes.wumpus).toMatchObject(AFTER_THE_SAVED_SHOT);
  });
});

const AFTER_THE_SAVED_SHOT = {
  known: { arrows: 3, flight: [2, 7, 3, 19] },
  secret: { wumpus: 19, luck: 514881553 },
};

test('the version 1 session attributes open whole', async () => {
  const player = createPlayer();
  await player.launch();
  await player.edit(sessionV1).say('repeat');
  expect(player.attributes).toMatchObject({ ...sessionV1, version: 2 });
  expect(player.attributes.labyrinth.known.landmarks).toEqual({ garden: 24 });
});

describe('with DynamoDB misbehaving', () => {
  beforeEach(async () => (fixture = await dynamoFixture(dynalite)));

  test.each(['throttle', 'crash', 'deny', 'hang', 'stall'])('%s: play goes on', async (fault) => {
    const log = jest.fn();
    const player = await underWay({ log });
    fixture.breakDown(fault);
    expect(await player.say('three')).toMatch(/^I can't save just now.*cave 3/);
    expect(log).toHaveBeenCalledWith(expect.objectContaining({ event: 'store-fault' }));
  });

  test('the last try at the end of a session replaces a write whose reply was lost', async () => {
    const player = await underWay();
    fixture.breakDown('lose-reply');
    await player.say('three');
    fixture.breakDown();
    await player.say('four');
    fixture.recover();
    await player.fallSilent();
    expect((await fixture.record()).wumpus.known.cave).toBe(4);
  });

  test("a write whose reply is lost is known for the session's own", async () => {
    const player = await underWay();
    fixture.breakDown('lose-reply');
    await player.say('three');
    fixture.recover();
    expect(await player.say('four')).toMatch(/^You're in cave 4/);
    expect((await fixture.record()).wumpus.known.cave).toBe(4);
  });
});

test('a store that never answers holds a reply up for under 2 seconds in all', async () => {
  jest.useFakeTimers();
  const never = () => new Promise(() => {});
  const player = createPlayer({ store: { getAttributes: never, saveAttributes: never } });
  const reply = player.launch();
  await jest.advanceTimersByTimeAsync(PATIENCE_MS);
  jest.useRealTimers();
  expect(await reply).toMatch(/^I can't reach your saved games/);
  expect(PATIENCE_MS).toBeLessThan(2000);
});
