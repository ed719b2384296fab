import { MOST_JOURNAL_BYTES } from '../../lambda/storage/journal';
import { english } from '../../lambda/languages/en';
import {
  describeWithDynamo,
  describeWithEachStore,
  useMemoryStore,
  fixture,
  newDevice,
  underWay,
  win,
} from '../support/saving';

/** A device that opens the skill while the store is down, which then recovers. */
async function launchedBlind() {
  fixture.breakDown();
  const player = newDevice();
  expect(await player.launch()).toMatch(/^I can't reach your saved games/);
  fixture.recover();
  return player;
}

describeWithEachStore(() => {
  test('while the store is down play goes on, the player is told once, and it catches up', async () => {
    const player = await underWay();
    fixture.breakDown();
    expect(await player.say('three')).toMatch(/^I can't save just now.*cave 3/);
    expect(await player.say('four')).toMatch(/^You're in cave 4/);
    fixture.recover();
    await player.fallSilent();
    expect(await newDevice().launch()).toContain('cave 4');
  });
});

describe('with any store', () => {
  useMemoryStore();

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

  test('a game dealt in an outage fills a store that turns out to be empty', async () => {
    fixture.breakDown();
    const player = newDevice();
    await player.launch();
    fixture.recover();
    await player.say('look');
    expect((await fixture.record()).wumpus).toEqual(player.attributes.wumpus);
  });

  test('after an outage at the launch, the record is taken up and the streak goes on', async () => {
    await win(await underWay());
    const saved = await fixture.record();
    const yesterday = Date.parse('2029-12-31') / 86_400_000;
    const streak = { dailyBegun: yesterday, dailyFinished: yesterday, dailyStreak: 3 };
    await fixture.put({ ...saved, record: { ...saved.record, ...streak } });
    const player = await launchedBlind();
    await win(player);
    await player.say("today's cave");
    expect(await win(player)).toContain('4 days');
    expect((await fixture.record()).record).toMatchObject({ wins: 3, dailyStreak: 4 });
  });

  test('no record or streak is stated until the store has it', async () => {
    const player = await underWay();
    await win(player);
    await player.say("today's cave");
    fixture.breakDown();
    expect(await win(player)).not.toMatch(/streak|in a row|quickest/i);
    expect(await player.say("what's my record")).toMatch(/^I can't get at your record/);
    expect(await player.say('stop')).toMatch(
      /^I can't save just now, so your latest play may be lost/,
    );
  });

  test.each(['no', 'stop', 'cancel'])(
    '"%s" after a win that is unsaved gives a warning',
    async (words) => {
      const player = await underWay();
      fixture.breakDown();
      await win(player);
      expect(await player.say(words)).toMatch(
        /^I can't save just now, so your latest play may be lost/,
      );
      expect(player.open).toBe(false);
    },
  );

  test('so does the apology for a farewell that fails', async () => {
    const player = await underWay({ log: () => {} });
    fixture.breakDown();
    await win(player);
    const broken = jest
      .spyOn(english.messages.common(), 'goodbye')
      .mockImplementation(() => JSON.parse('{'));
    const heard = await player.say('stop').finally(() => broken.mockRestore());
    expect(heard).toMatch(/^Sorry, something went wrong.*your latest play may be lost\.$/);
  });

  test.each([
    ['only looks', ['stop'], false],
    ['plays the same hunt', ['three', 'stop'], true],
    ['plays another game', ['enter the labyrinth', 'stop'], false],
  ])('three wins in an outage count if another device then %s', async (_, words, isBehind) => {
    const [player, other] = [await underWay(), newDevice()];
    fixture.breakDown();
    await player.say('one');
    for (let wins = 0; wins < 3; wins++) {
      await win(player);
      await player.say('new game');
    }
    fixture.recover();
    await other.launch();
    await other.say(...words);
    expect((await player.say('look')).includes('moved on')).toBe(isBehind);
    expect(await fixture.record()).toMatchObject({
      record: { wins: 3, streak: 3 },
      wumpus: player.attributes.wumpus,
    });
  });

  test('attributes that a developer wrote never replace a saved game', async () => {
    const player = await underWay();
    const stored = await fixture.everything();
    expect(await player.edit({ link: undefined }).say('three')).toMatch(/^I can't save.*cave 3/);
    expect(await player.say('four', 'stop')).not.toContain('saved');
    expect(await fixture.everything()).toBe(stored);
  });

  test('results that wait have a limit, and the player is told of one that is past it', async () => {
    const player = await underWay();
    fixture.breakDown();
    await win(player);
    await player.say('new game');
    const { journal } = player.attributes.link.unsaved;
    while (JSON.stringify(journal).length < MOST_JOURNAL_BYTES - 1) journal.order.push(0);
    expect(await win(player)).toMatch(/^I still can't save, and I can't hold any more results/);
    expect(journal.order.length).toBeGreaterThan(1000);
  });
});

describeWithDynamo('with DynamoDB misbehaving', () => {
  test.each(['throttle', 'crash', 'deny'])('%s: play goes on', async (fault) => {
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
