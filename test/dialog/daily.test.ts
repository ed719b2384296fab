import { INTENT_NAMES } from '../../lambda/dialog/intents';
import { createDice } from '../../lambda/games/random';
import { dealDaily } from '../../lambda/games/wumpus/daily';
import underWayV1 from '../fixtures/saves/v1/daily-under-way/save.json';
import { anySlots } from '../support/any-intent';
import { finish, followHints } from '../support/hunter';
import { createPlayer } from '../support/player';
import { fileFixture } from '../support/store-fixtures';

const DAY = 86_400_000;
const dayOf = (date) => Math.floor(Date.parse(date) / DAY);
const ZONES = {
  utc: { name: 'UTC', offset: 0 },
  california: { name: 'America/Los_Angeles', offset: -480 },
  tokyo: { name: 'Asia/Tokyo', offset: 540 },
};

/** A player with a saved game, whose clock and zone can be set. */
function regular(options = {}) {
  const fixture = fileFixture();
  const clock = { time: Date.parse('2030-01-01T12:00Z'), zone: ZONES.utc, asked: 0 };
  const player = createPlayer({
    store: fixture.newStore(),
    userId: fixture.userId,
    now: () => new Date(clock.time),
    timeZone: async () => (clock.asked++, clock.zone),
    ...options,
  });
  const at = (time, zone = clock.zone) => {
    Object.assign(clock, { time: typeof time === 'number' ? time : Date.parse(time), zone });
    return player;
  };
  /** Noon on a day of January 2030. */
  const on = (date) => at(Date.UTC(2030, 0, date, 12));
  const play = async (how = 'won') => {
    await player.say("today's cave");
    const heard = await finish(player, how);
    await player.say('stop');
    return heard;
  };
  const playOn = (date, how) => (on(date), play(how));
  return { player, fixture, clock, at, on, play, playOn };
}

describe('the deal', () => {
  test('is the same for everyone, in the dodecahedron whatever they have chosen', async () => {
    const { known, secret, par } = dealDaily(dayOf('2030-01-01'));
    for (const [seed, choice] of ['play the torus', 'classic rules', 'look'].entries()) {
      const player = createPlayer({ seed });
      expect(await player.say(choice, "today's cave")).toContain(`Par is ${par} moves`);
      expect(player.attributes.wumpus).toMatchObject({ known, secret });
      expect(player.known.system).toBe('dodecahedron');
    }
  });

  test("changes at the player's own midnight", async () => {
    const dailyAt = async (time) => {
      const player = regular().at(time, ZONES.california);
      await player.say("today's cave");
      return player.attributes.wumpus.daily;
    };
    expect(await dailyAt('2030-01-02T07:59:59Z')).toBe(dayOf('2030-01-01'));
    expect(await dailyAt('2030-01-02T08:00:00Z')).toBe(dayOf('2030-01-02'));
  });

  test.each([[['hint', 'play the torus', 'yes']], [['same caves again', 'yes']]])(
    'cannot be scouted by %j, and then scored',
    async (scouting) => {
      const player = createPlayer();
      await player.say("today's cave", ...scouting, "today's cave");
      expect(player.attributes.wumpus).toMatchObject({ scored: false, daily: 21_915 });
    },
  );

  test('is resumed when asked for again, and is not scored after being given up', async () => {
    const player = createPlayer();
    await player.say("today's cave", 'hint', 'yes', "today's cave");
    expect(player.known.turns).toBe(1);
    expect(await player.say('new game', 'yes', "today's cave")).toContain('just for practice');
    expect(await player.say("today's cave")).toContain('just for practice');
    expect(await finish(player, 'won')).not.toMatch(/Wumpus day|streak/);
    expect(player.last.response.response.card).toBeUndefined();
  });
});

describe('the result', () => {
  const { par } = dealDaily(dayOf('2030-01-01'));
  test.each([
    ['a lucky shot in 1 move', (player) => finish(player, 'won')],
    ['down a pit in 1 move', (player) => finish(player, 'fell')],
    ['a clean kill in \\d+ moves with hints', followHints],
  ])('%s is one line, spoken and on a card', async (how, end) => {
    const player = createPlayer({ screen: { aplVersion: '1.4' } });
    await player.say("today's cave");
    const heard = await end(player);
    const { content } = player.last.response.response.card;
    expect(content).toMatch(new RegExp(`^Wumpus day 3654: ${how}, par ${par}\\.$`));
    expect(heard).toContain(content);
  });
});

describe('a streak', () => {
  test('grows by one a day, won or lost, and a missed day ends it', async () => {
    const { player, on, playOn } = regular();
    expect(await playOn(1)).toContain('Your daily streak is 1 day.');
    expect(await playOn(1)).not.toContain('streak');
    expect(await playOn(2, 'fell')).toContain('Your daily streak is 2 days.');
    expect(await on(3).say("what's my record")).toContain('daily streak is 2');
    expect(await on(4).say("what's my record")).not.toContain('daily');
    expect(await player.say("today's cave")).toMatch(/^Your daily streak ended at 2 days\./);
    expect(await playOn(4)).toContain('Your daily streak is 1 day.');
  });

  test("opens the skill onto today's cave, until that is played", async () => {
    const { player, on, playOn } = regular();
    await playOn(1);
    // This deals a hunt that is never touched, and so is no game under way.
    expect(await player.launch()).not.toMatch(/daily|today/);
    for (const time of [1, 2]) {
      expect([time, await on(2).launch()]).toEqual([
        time,
        expect.stringMatching(
          /^Welcome back\. Your daily streak stands at 1 day\. This is today's/,
        ),
      ]);
    }
    expect(await finish(player, 'won')).toContain('2 days');
  });

  test.each([[['new game', 'hint', 'yes']], [['enter the labyrinth']]])(
    'leaves a game begun by %j alone, and only mentions the daily',
    async (words) => {
      const { player, on, playOn } = regular();
      await playOn(1);
      await player.say(...words);
      const { games } = player.stakes;
      expect(await on(2).launch()).toContain('say "today\'s cave"');
      expect(player.stakes.games).toEqual(games);
    },
  );

  test('that has ended is mentioned once, even if the last cave was glanced at', async () => {
    const { player, on, playOn } = regular();
    await playOn(1);
    await on(2).launch();
    expect(await on(3).launch()).toMatch(/^Welcome back\. Your daily streak ended at 1 day\./);
    expect(player.attributes.wumpus.daily).toBeNull();
    expect(await on(4).launch()).not.toContain('streak');
    expect(await player.say("today's cave")).not.toContain('streak');
  });

  test('is kept by finishing the next day, but not three weeks on', async () => {
    const { player, on, playOn } = regular();
    await playOn(1);
    await on(2).say("today's cave", 'hint', 'yes');
    expect(await on(3).launch()).toMatch(/^(?!.*ended).*counts if you finish it today/);
    expect(await player.say("today's cave")).toMatch(/counts if you finish.*Give it up\?$/);
    expect(await finish(player, 'won', 'no')).toContain('2 days');
    await player.say("today's cave", 'hint', 'yes');
    expect(await on(24).launch()).toMatch(/ended at 2 days.*no longer counts/);
    expect(await finish(player, 'won')).toContain('adds nothing to a streak');
    expect(player.attributes.record).toMatchObject({ dailyStreak: 2, hintedWins: 2 });
    expect(await playOn(24)).toContain('streak is 1 day');
  });

  test('is not spoken of while the store is out of reach', async () => {
    const { player, fixture, on, playOn } = regular({ log: () => {} });
    await playOn(1);
    fixture.breakDown();
    expect(await on(2).launch()).not.toContain('streak');
    await player.say("today's cave");
    expect(await finish(player, 'won')).not.toContain('streak');
  });
});

describe('a change of zone', () => {
  test('eastward may skip a date, and the streak survives it once', async () => {
    const { at, play } = regular();
    at('2030-01-02T06:00Z', ZONES.california);
    await play();
    at('2030-01-03T09:00Z', ZONES.tokyo);
    expect(await play()).toContain('2 days');
    at('2030-01-05T09:00Z');
    expect(await play()).toContain('streak is 1 day');
  });

  test('westward gives no second try at either date, and keeps the streak', async () => {
    const { player, at, play } = regular();
    at('2030-01-01T16:00Z', ZONES.tokyo);
    await play();
    const { record } = player.stakes;
    for (const time of ['2030-01-01T20:00Z', '2030-01-02T20:00Z']) {
      at(time, ZONES.california);
      await play();
      expect(player.stakes.record).toEqual(record);
    }
    at('2030-01-03T20:00Z');
    expect(await play()).toContain('2 days');
  });

  test('for daylight saving forgives no missed day', async () => {
    const { at, play } = regular();
    at('2030-03-09T20:00Z', ZONES.california);
    await play();
    at('2030-03-11T20:00Z', { ...ZONES.california, offset: -420 });
    expect(await play()).toContain('streak is 1 day');
  });
});

describe.each(Object.entries(ZONES))('after the upgrade, in %s', (_, zone) => {
  const { daily, known, secret } = underWayV1.wumpus;

  test.each([1, 12, 23])('a daily begun at %i:00 UTC plays on, and counts', async (hour) => {
    const { player, fixture, at } = regular();
    await fixture.put(underWayV1);
    await at((daily + hour / 24) * DAY, zone).launch();
    expect(player.attributes.wumpus).toMatchObject({ known, secret, scored: true });
    expect(await finish(player, 'won')).toMatch(/Wumpus day \d+: [^,]*\./);
    const { dailyStreak } = player.attributes.record;
    expect(dailyStreak).toBe(underWayV1.record.dailyStreak + 1);
  });

  test.each([1, 12, 23])('whoever plays at %i:00 UTC every day keeps the streak', async (hour) => {
    const { player, fixture, at, play } = regular();
    const record = {
      ...underWayV1.record,
      dailyBegun: daily,
      dailyFinished: daily,
      dailyStreak: 5,
    };
    await fixture.put({ ...underWayV1, wumpus: null, record });
    for (const later of [1, 2]) {
      expect(await at((daily + later + hour / 24) * DAY, zone).launch()).not.toContain('ended');
      await play();
    }
    // West of UTC, the first of those days may be one whose cave is already in the record.
    expect(player.attributes.record.dailyStreak).toBe(hour * 60 + zone.offset < 0 ? 6 : 7);
  });
});

test('anyone who has finished a game hears of it once a day at most, at no call for the zone', async () => {
  const { player, clock, at, on } = regular();
  const MENTION = 'For the daily puzzle, say "today\'s cave".';
  await player.launch();
  expect(await player.launch()).not.toContain(MENTION);
  await finish(player, 'fell');
  expect(await player.launch()).toContain(`Welcome back. ${MENTION}`);
  for (let games = 0; games < 4; games++) {
    expect(await finish(player, 'won')).not.toContain(MENTION);
    expect(await at('2030-01-02T11:59Z').launch()).not.toContain(MENTION);
  }
  expect(await on(2).launch()).toContain(MENTION);
  await player.say("what's my record");
  expect(clock.asked).toBe(0);
});

describe("today's line", () => {
  test("can be had all day, in any game and on any device, and the next day as yesterday's", async () => {
    const { player, fixture, on, play } = regular();
    expect(await player.say("what's my result")).toMatch(/^I have no result.*say "today's cave"/);
    const [line] = /Wumpus day .*?\./.exec(await play());
    expect(await player.say('expedition', "what's my result")).toContain(line);
    const other = createPlayer({ store: fixture.newStore(), userId: fixture.userId });
    expect(await other.send('ResultIntent')).toContain(line);
    expect(other.last.response.response.card.content).toBe(line);
    expect(await on(2).say('stop', 'my result')).toContain(`Here's yesterday's. ${line}`);
    expect(await on(3).say('my result')).not.toContain(line);
  });

  test('is compared with par and with the household, where there is no table', async () => {
    const player = createPlayer();
    const { par } = dealDaily(dayOf('2030-01-01'));
    await player.say("today's cave");
    const alone = await finish(player, 'won');
    expect(alone).toContain(
      `no crowd to compare with here, but you were ${par - 1} moves under par.`,
    );
    expect(alone).not.toContain('Fox');
    const home = 'at home: Fox, a lucky shot in 1 move; then Owl, down a pit in 1 move.';
    await player.say("I'm Owl", "today's cave");
    expect(await finish(player, 'fell')).toContain(home);
    expect(await player.say('how did everyone else do')).toMatch(
      /^There's no crowd to compare with here\. /,
    );
    expect(await player.say("I'm Hare", 'how did everyone else do')).toContain(home);
  });
});

test('"what\'s my streak" gets the streaks, and not the record', async () => {
  const { player, on, playOn } = regular();
  expect(await player.say("what's my streak")).toMatch(/^You have no daily streak/);
  await playOn(1);
  await playOn(2);
  await on(3).say('expedition');
  expect(await player.say("what's my streak")).toBe(
    "Your daily streak stands at 2 days. Today's cave is still to play. Your winning streak is 2, and your best is 2. Where to?",
  );
});

test("the opening says what starts the scored try, and each day's first hint says what it costs", async () => {
  const player = createPlayer();
  await player.say('hint', 'no', "today's cave");
  expect(await player.say('yes')).toContain('A move or a hint starts your one scored try.');
  expect(await player.say('hint')).toMatch(/^A win with hints is counted apart\./);
  expect(await player.say('no', 'hint')).not.toContain('counted apart');
  expect(await player.say('yes', "today's cave")).toMatch(/^It's your scored try.*1 move so far/);
  expect(await player.say('how did everyone do')).toContain('no result for you');
});

test.each([[[]], [['hint', 'no']], [['hint', 'yes']]])(
  'after %j, no intent gives up the scored try before saying so',
  async (words) => {
    const first = createPlayer();
    expect(await first.say("today's cave")).toContain('one scored try');
    await first.say('read-backs off', ...words);
    const dice = createDice(1);
    let warned = 0;
    for (const intent of [...INTENT_NAMES, ...Array(6).fill('HuntIntent')]) {
      const player = createPlayer();
      await player.launch();
      player.edit(first.attributes);
      const isSpent = ({ hunter, wumpus, record } = player.attributes) =>
        hunter === 'fox' && record.dailyBegun !== null && !(wumpus.scored && wumpus.daily);
      const heard = await player.send(intent, anySlots(dice, intent, player.attributes));
      expect([intent, isSpent()]).toEqual([intent, false]);
      if (player.open) await player.say('yes');
      if (isSpent())
        expect([intent, heard, warned++]).toContainEqual(expect.stringContaining('one scored try'));
    }
    expect(warned).toBeGreaterThan(0);
  },
);

describe.each([1, 2, 365])('a clock that was %i days ahead', (ahead) => {
  test('for one move costs neither the day nor the streak', async () => {
    const { player, on, playOn } = regular();
    await playOn(1);
    await on(2 + ahead).say("today's cave", 'hint', 'yes', 'stop');
    expect(await on(2).say("today's cave")).toMatch(/no longer counts.*Give it up\?$/);
    expect(await player.say('yes')).toContain('one scored try');
    expect(await finish(player, 'won')).toContain('streak is 2 days');
    expect(await player.say("today's cave")).toContain('just for practice');
    await player.say('new game', 'yes');
    expect(await playOn(3)).toContain('streak is 3 days');
  });

  test('for a whole cave leaves every real day to play', async () => {
    const { player, on, playOn } = regular();
    await playOn(1 + ahead);
    expect(await on(1).say('my result')).toContain('no result');
    expect(await playOn(1, 'fell')).toContain('Wumpus day 3654');
    expect(await player.say('my result')).toContain('Wumpus day 3654');
    expect(await playOn(2)).toContain('Wumpus day 3655');
  });
});

test('a clock that is behind for a look costs nothing', async () => {
  const { on, playOn } = regular();
  await playOn(1);
  await on(-400).launch();
  await on(-400).say('stop');
  expect(await playOn(2)).toContain('streak is 2 days');
});
