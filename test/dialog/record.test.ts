import { NO_SCORES, withResult } from '../../lambda/dialog/scores';
import { finish } from '../support/hunter';
import { createPlayer, inCave } from '../support/player';

describe('the record', () => {
  test('counts wins, losses by cause, streaks and the quickest win, each game once', async () => {
    const player = await inCave(1);
    expect(await player.say("what's my record")).toBe("You haven't finished a hunt yet. Where to?");
    const killCleanly = async (...moves) => {
      const secret = { wumpus: 10, pits: [16, 19], bats: [17, 18] };
      player.edit({ wumpus: { known: { cave: 1, arrows: 5 }, secret } });
      return player.say(...moves, 'shoot 3, 12, 11, 10', 'yes');
    };
    await killCleanly('five', 'one', 'two');
    await player.say('shoot four', 'repeat');
    expect(await killCleanly('two')).toContain(
      "A clean kill. At 2 turns, that's your quickest yet.",
    );
    await player.say('yes');
    expect(await finish(player, 'won')).toContain("That's 3 in a row.");
    await player.say('yes');
    await finish(player, 'fell');
    expect(await player.say("what's my record")).toBe(
      "You've won 3 hunts. You've made 2 clean kills. You've lost 1 to a pit. Your winning streak is 0, and your best is 3. Your quickest win took 2 turns. Try the same caves again?",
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

describe('a result', () => {
  const win = { kind: 'hunt', outcome: 'won', hinted: false, clean: true, turns: 5, daily: null };
  const scored = (...results) => results.reduce(withResult, NO_SCORES);

  test('that is worse leaves the best streak, the quickest win and the best haul alone', () => {
    const loss = { ...win, outcome: 'fell', clean: false };
    expect(scored(win, win, loss, { ...win, turns: 9 })).toMatchObject({
      streak: 1,
      bestStreak: 2,
      quickestWin: 5,
    });
    const hauls = [12, 30, 7].map((haul) => ({ kind: 'dungeon', haul }));
    expect(scored(...hauls)).toMatchObject({ dungeonsWon: 3, bestHaul: 30 });
  });

  test('for a day already finished, as after an outage, is not scored again', () => {
    const daily = { ...win, daily: 21_915 };
    expect(scored(daily, daily)).toEqual(scored(daily));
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
