import { answerTo } from '../../../bench/expedition/forgetful';
import { spokenDescent } from '../../../bench/expedition/spoken';
import { hazardIn } from '../../../lambda/games/levels/hazards';
import { createMemoryStore } from '../../../lambda/storage/memory-store';
import { atDepth, carefulWords, dealtDepth } from '../../support/expedition';
import { byTier } from '../../support/tier';

describe('"explore"', () => {
  test.each(['explore', 'keep going'])(
    'said as "%s", stops at the next warning or thing',
    async (words) => {
      const player = await atDepth(2, { pits: [4], thing: 11 });
      const stops = [];
      for (let turn = 0; turn < 3; turn++) {
        await player.say(words);
        stops.push(
          player.known.warnings.length > 0 || player.known.hearsThing || player.known.rescued,
        );
      }
      expect(stops).toEqual([true, true, true]);
      expect(player.known.visited.length).toBeGreaterThan(4);
      expect(player.known).toMatchObject({ aided: false, guessed: false });
    },
  );

  test('is explained once to a player who missed the first depth', async () => {
    const player = await atDepth(2);
    player.attributes.player.lessons = [];
    expect(await player.say('two')).toContain('Say "explore"');
    expect(await player.say('three')).not.toContain('Say "explore"');
  });

  test('takes no tunnel that needs a deduction, and lays out the clues instead', async () => {
    const player = await atDepth(2, { wumpuses: [3], pits: [6, 7], thing: 10 });
    await player.say('explore', 'explore', 'explore');
    const { stakes } = player;
    const heard = await player.say('explore');
    expect(heard).toMatch(/^No quiet tunnel is left\./);
    expect(heard).toMatch(/smell and plinking, from 3 or 10\./);
    expect(heard).toMatch(/draft, from 4 or 6; and from 7 or 9\./);
    expect(player.stakes).toEqual(stakes);
  });
});

test.each(byTier([false], [false, true]))(
  'a player who remembers only the last reply brings everything home, when hard is %s',
  async (hard) => {
    const turns = await spokenDescent(3, ({ reply }) => answerTo(reply), hard);
    expect(turns.at(-1).known).toMatchObject({ depth: 10, outcome: 'cleared', stars: 30, hard });
  },
);

test.each([3, 10])(
  '"he must be in %i" is offered the shot, right or wrong, near or far',
  async (cave) => {
    const player = await atDepth(2, { wumpuses: [3] });
    for (const step of ['two', 'five']) {
      expect(await player.say('cancel the shot', step, `he must be in ${cave}`)).toBe(
        `Shoot into cave ${cave}?`,
      );
    }
  },
);

test('a smell from before a hit is recalled as one that may be out of date', async () => {
  const player = await atDepth(7, { wumpuses: [3, 10] });
  await player.say('2', '5', '4', 'shoot 3');
  expect(await player.say('what did I hear in 2')).toContain(
    'Cave 2 had a smell, which may be out of date.',
  );
  expect(await player.say('2', 'what did I hear in 2')).toContain('Cave 2 had a smell. ');
});

test.each([
  [23, false],
  [24, true],
])('after a break of %i hours, a recap is %s', async (hours, isTold) => {
  let time = Date.parse('2030-01-01');
  const options = { store: createMemoryStore(), now: () => new Date(time) };
  const player = await atDepth(2, { wumpuses: [3], thing: 9 }, options);
  await player.say('two', 'five', 'stop');
  time += hours * 3_600_000;
  const heard = await player.launch();
  const parts = [/stolen your village/, /piano/, /smell, from 3 or 10/i];
  expect(parts.map((part) => part.test(heard))).toEqual([isTold, isTold, isTold]);
});

test('a full pack names the piece that will go, before the choice and at it', async () => {
  const player = await atDepth(2, { wumpuses: [2], gear: ['rope', 'rope', 'rope'] });
  expect(await player.say('shoot two')).toContain('would replace the rope');
  expect(await player.say('hint')).toMatch(/in place of the rope\?$/);
});

test('nothing that is said or asked for depends on where an unheard hazard or thing lies', async () => {
  const asked = [
    'where am I',
    'what do I know',
    'where is the wumpus',
    'what am I looking for',
    'help',
    'hint',
    'hint',
  ];
  for (let depth = 1; depth <= 10; depth += byTier(3, 1)) {
    const player = await dealtDepth(depth, depth);
    for (let turn = 0; turn < 3 && player.known.outcome === null; turn++)
      await player.say(carefulWords(player.attributes));
    const saved = structuredClone(player.attributes);
    const { known, secret } = saved.expedition;
    // Two caves that aren't next door trade all that they hold.
    const far = [1, 2, 3, 4, 5, 6, 7, 8].filter(
      (cave) => !known.exits.includes(cave) && !known.visited.includes(cave),
    );
    const held = [...secret.wumpuses, secret.thing, ...secret.pits].find(
      (cave) => cave && !known.exits.includes(cave),
    );
    const empty = far.find((cave) => !hazardIn(secret, cave) && cave !== held);
    if (!held || !empty) continue;
    const swap = (cave) => ({ [held]: empty, [empty]: held })[cave] ?? cave;
    const moved = {
      ...secret,
      wumpuses: secret.wumpuses.map(swap),
      pits: secret.pits.map(swap),
      thing: swap(secret.thing),
    };
    const heard = [];
    for (const each of [secret, moved]) {
      player.edit({ ...saved, expedition: { ...saved.expedition, secret: each } });
      const replies = [];
      for (const words of asked) replies.push(await player.say(words));
      heard.push(replies);
    }
    expect(heard[1]).toEqual(heard[0]);
  }
  expect.hasAssertions();
});
