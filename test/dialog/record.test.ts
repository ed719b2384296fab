import { exitsOf } from '../../lambda/games/caves';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { createPlayer, inCave } from '../support/player';

/** Moves the Wumpus or a pit next door, and ends the hunt on it. */
async function finish(player, how, ...first) {
  const [exit] = exitsOf(CAVE_TABLES[player.known.system], player.known.cave);
  const far = player.known.cave;
  const secret = how === 'won' ? { wumpus: exit } : { wumpus: far, pits: [exit] };
  Object.assign(player.attributes.wumpus.secret, secret);
  return player.say(...first, how === 'won' ? `shoot ${exit}` : `move to ${exit}`);
}

describe('the record', () => {
  test('counts wins, losses by cause, streaks and the quickest win, each game once', async () => {
    const player = await inCave(1);
    expect(await player.say("what's my record")).toBe("You haven't finished a hunt yet. Where to?");
    await player.say('two', 'three');
    await finish(player, 'won');
    await player.say('shoot four', 'repeat', 'yes');
    expect(await finish(player, 'won')).toContain("At 1 turn, that's your quickest yet.");
    await player.say('yes');
    expect(await finish(player, 'won')).toContain("That's 3 in a row.");
    await player.say('yes');
    await finish(player, 'fell');
    expect(await player.say("what's my record")).toBe(
      "You've won 3 hunts. You've lost 1 to a pit. Your winning streak is 0, and your best is 3. Your quickest win took 1 turn. Try the same caves again?",
    );
  });

  test('counts a hinted win apart, even if the hint was turned down', async () => {
    const player = await inCave(1);
    await finish(player, 'won', 'hint', 'no');
    expect(player.attributes.record).toMatchObject({
      wins: 0,
      hintedWins: 1,
      streak: 0,
      quickestWin: null,
    });
    expect(await player.say("what's my record")).toContain('won 1 hunt with hints.');
  });

  test('does not count a replayed deal, won or lost', async () => {
    const player = await inCave(1);
    await finish(player, 'fell');
    const { record } = player.stakes;
    await player.say('yes');
    await finish(player, 'won');
    await player.say('same caves again');
    await finish(player, 'fell');
    expect(player.attributes.record).toEqual(record);
  });
});

describe("today's cave", () => {
  const dealOn = async (time, seed) => {
    const player = createPlayer({ seed, now: () => new Date(time) });
    await player.say("today's cave");
    return player.stakes.games;
  };

  test('is the same for everyone on one UTC date, and changes at midnight', async () => {
    const morning = await dealOn('2030-03-01T00:00:00Z', 1);
    expect(await dealOn('2030-03-01T23:59:59Z', 2)).toEqual(morning);
    expect(await dealOn('2030-03-02T00:00:00Z', 1)).not.toEqual(morning);
  });

  test('is scored once a day, with a streak that a missed day ends', async () => {
    let day = 1;
    const player = createPlayer({ now: () => new Date(Date.UTC(2030, 0, day)) });
    const playOn = async (date, how) => {
      day = date;
      await player.say("today's cave");
      return finish(player, how);
    };
    expect(await playOn(1, 'won')).toContain('Your daily streak is 1 day.');
    expect(await playOn(1, 'won')).not.toContain('streak');
    expect(await playOn(2, 'fell')).toContain('Your daily streak is 2 days.');
    expect(player.attributes.record.wins).toBe(1);
    day = 4;
    expect(await player.say("what's my record")).not.toContain('daily');
    expect(await playOn(4, 'won')).toContain('Your daily streak is 1 day.');
  });

  test.each([[['hint', 'play the torus']], [['same caves again', 'yes']]])(
    'cannot be scouted by %j, and then scored',
    async (scouting) => {
      const player = createPlayer({ now: () => new Date('2030-01-01') });
      await player.say("today's cave", ...scouting, "today's cave");
      expect(player.attributes.wumpus).toMatchObject({ scored: false, daily: 21_915 });
    },
  );

  test('is resumed when asked for again, and is not scored after being given up part-way', async () => {
    const player = createPlayer({ now: () => new Date('2030-01-01') });
    await player.say("today's cave");
    Object.assign(player.attributes.wumpus.secret, {
      wumpus: player.known.cave,
      pits: [],
      bats: [],
    });
    await player.say(`${exitsOf(CAVE_TABLES.dodecahedron, player.known.cave)[0]}`, "today's cave");
    expect(player.known.turns).toBe(1);
    expect(await player.say('new game', 'yes', "today's cave")).toContain('just for practice');
  });
});

test('features are offered after a game, one at a time and never twice', async () => {
  const player = createPlayer();
  expect(await player.launch()).not.toMatch(/hint|record|today|labyrinth/);
  const offers = [];
  for (let game = 0; game < 8; game++) {
    await finish(player, 'fell');
    offers.push((await player.say('no')).match(/"[^"]+"/g) ?? []);
    await player.say('yes');
  }
  expect(offers).toEqual([
    ['"hint"'],
    ['"what do I know"'],
    ['"today\'s cave"'],
    ['"enter the labyrinth"'],
    ['"what\'s my record"'],
    ['"what caves are there"'],
    [],
    [],
  ]);
});
