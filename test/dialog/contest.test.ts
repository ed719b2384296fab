import { PLAN } from '../../lambda/games/contest/rules';
import { RESERVE_SEED, tryToDeal } from '../../lambda/games/levels/deal';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { adviceInWords, inContest } from '../support/contest';
import { createPlayer, inCave, wordsIn } from '../support/player';

test.each([
  [2, 4],
  [3, 3],
  [4, 4],
])(
  '%i players begin in one sentence and 60 words, and each leads in turn over %i rounds',
  async (players, rounds) => {
    const player = createPlayer({ seed: players });
    expect(wordsIn(await player.say(`${players} of us want to play`))).toBeLessThanOrEqual(60);
    const leaders = new Map();
    while (player.known.asking !== null) {
      const { round, turn, gems } = player.known;
      if (!leaders.has(round)) leaders.set(round, turn);
      const heard = await player.say(adviceInWords(player.attributes));
      expect(player.known.gems.filter((held, seat) => held < gems[seat])).toEqual([]);
      const name = ['Fox', 'Owl', 'Badger', 'Hare'][player.known.turn];
      expect(heard).toMatch(new RegExp(`(${name}, [^.]*|round( \\d)?|rematch)\\?$`));
    }
    expect([...leaders.values()]).toEqual([0, 1, 2, 3].slice(0, rounds).map((at) => at % players));
  },
);

test('a round can be dealt from the reserve seed, so that dealing always ends', () => {
  expect(tryToDeal(PLAN, RESERVE_SEED)).not.toBeNull();
});

describe('beginning', () => {
  test.each(['five', 'one'])('asks how many, and again after "%s"', async (words) => {
    const player = await inCave(1);
    const { wumpus } = player.attributes;
    expect(await player.say('can we take turns', words)).toMatch(/seats two to four.*How many/);
    await player.say('three');
    expect(player.attributes).toMatchObject({ playing: 'contest', wumpus });
    expect(player.known.gems).toEqual([0, 0, 0]);
  });

  test('never throws a match away without asking', async () => {
    const player = await inContest({ gems: [3, 1] });
    expect(await player.say('back to the hunt', 'two of us want to play')).toContain(
      'Fox has 3 gems, Owl 1.',
    );
    expect(await player.say('three of us want to play')).toContain('would end the match');
    await player.say('yes');
    expect(player.known.gems).toEqual([0, 0, 0]);
  });
});

test.each([
  ['a quiet tunnel', {}, ['2'], [6, 5], 'step', 1],
  ['a cave beside a warning', { pits: [3] }, ['2', '10'], [6, 8], 'step', 0],
  ['the pit', { pits: [3] }, ['2', '3'], [6, 3], 'step', 0],
  ['the bats', { bats: [3] }, ['2', '3'], [6, 3], 'step', 0],
  ['the Wumpus', { wumpuses: [3] }, ['2', 'no', '3'], [6, 3], 'step', 0],
  ['a step to a smell', { wumpuses: [3] }, ['2'], [6, 5], 'shot', 0],
  ['a miss', { wumpuses: [3] }, ['2', '10'], [4, 5], 'step', 1],
  ['a hit', { wumpuses: [3] }, ['2', 'shoot 3'], [9, 5], 'next-round', 0],
  ['a far cave', { pits: [3] }, ['2', '8'], [6, 6], 'step', 0],
])('%s', async (_, position, words, gems, asking, turn) => {
  const player = await inContest({ ...position, gems: [5, 5] });
  await player.say(...words);
  expect(player.known).toMatchObject({ gems, asking, turn });
});

test('nobody goes below zero, and a hazard is known from then on', async () => {
  const player = await inContest({ pits: [3] });
  expect(await player.say('2', '3')).toMatch(/no gems to lose.*The pit is in 3\./);
  await player.say('3');
  expect(player.known).toMatchObject({ gems: [1, 0], turn: 0 });
});

test.each([
  ['go to 1', "You've all been in 1."],
  ['go to 13', 'No tunnel that you know leads to 13.'],
  ['go to 99', '20'],
  ['pass', 'You have to pick a cave'],
  ['how many arrows', 'all the arrows'],
  ['give Hare help', "Hare isn't in this match."],
  ['what does a draft mean', 'draft'],
  ['what is next to 1', '2, 5, and 8'],
  ['the rules', 'name any unexplored cave'],
  ["what's my record", 'Fox has won no contests.'],
])('"%s" costs no gem and no turn', async (words, heard) => {
  const player = await inContest({ gems: [2, 2] });
  expect(await player.say(words)).toContain(heard);
  expect(player.known).toMatchObject({ gems: [2, 2], turn: 0, asking: 'step' });
});

test('the next player, stepping in too soon, is not taken for a shot', async () => {
  const player = await inContest({ wumpuses: [3] });
  expect(await player.say('2', 'go to 5')).toMatch(/^One step a turn\..*Fox, shoot or pass\?$/);
});

test('a shot that was mended or only supposed is asked about, and a bare "shoot" asks for its cave', async () => {
  const player = await inContest({ wumpuses: [2] });
  expect(await player.send('ShootIntent', { caveOne: 'to' })).toBe('Fox, shoot into cave 2?');
  expect(await player.say('no', 'he must be in five')).toBe('Fox, shoot into cave 5?');
  expect(await player.say('no', 'shoot', 'five')).toContain('A miss, in 5.');
});

test('before a shot, the clues say where he is not', async () => {
  const player = await inContest({ wumpuses: [10] });
  expect(await player.say('2', 'pass', '5', 'pass', '4')).toContain(
    "A smell from 3 or 10. He's not in 3.",
  );
});

test("help lasts for the match, on that hunter's turns alone, and guards against walking into him", async () => {
  const player = await inContest({ wumpuses: [10] });
  await player.say('give Owl help');
  expect(await player.say('2')).not.toContain("I'd pass");
  expect(await player.say('pass')).toContain('so try 5');
  expect(await player.say('5')).toContain("He could be in 3 or 10, so I'd pass.");
  expect(await player.say('pass', '4', 'pass')).toContain('"shoot 10"');
  expect(await player.say('10')).toContain('Owl, shoot into cave 10?');
  expect(await player.say('no', 'stop helping Owl')).toContain('Owl plays with no help.');
});

test.each([
  [{ pits: [10], bats: [14] }, ['2', '5', '4'], 'Cave 4 borders 3, and had no draft.'],
  [{ pits: [3] }, ['2', '5', '4'], 'The pit is surely in 3. So 10 is safe.'],
])('help gives its reasons: %j', async (position, words, reason) => {
  const player = await inContest(position);
  expect(await player.say(...words, 'hint')).toContain(reason);
});

test('a turn taken back restores the gems and the turn, and a glimpse of the pit earns nothing', async () => {
  const player = await inContest({ pits: [3], gems: [5, 5] });
  expect(await player.say('2', '3', 'undo')).toMatch(/The pit is in 3\..*Owl, which cave\?$/);
  expect(player.known.gems).toEqual([6, 5]);
  await player.say('10');
  expect(player.known).toMatchObject({ gems: [6, 6], peeked: false });
});

test.each([
  [[5, 9], /Owl has 9 gems, Fox 8\. Owl wins!/, [0, 1, 0, 0]],
  [[6, 9], /A tie, between Fox and Owl!/, []],
])('a match that stood at %j ends', async (gems, heard, wins) => {
  const player = await inContest({ wumpuses: [2], gems, round: 4, helped: [1] });
  expect(await player.say('shoot 2')).toMatch(heard);
  expect(await player.say('where was everything')).toContain('The pit is in 19.');
  await player.say('yes');
  expect(player.attributes.contestWins).toEqual(wins);
  expect(player.known).toMatchObject({ round: 1, gems: [0, 0], helped: [1] });
});

test('a match belongs to the household, and is taken up after hanging up', async () => {
  const player = await inContest({ gems: [4, 2] }, { store: createMemoryStore() });
  await player.say('2');
  await player.fallSilent();
  expect(await player.launch()).toMatch(/round 1\. Fox has 5 gems, Owl 2\..*Owl, which cave\?$/);
  expect(await player.say("it's Owl's turn")).toMatch(/Owl, which cave\?$/);
  expect(await player.say('back to the hunt', "I'm Hare", 'contest', "what's the score")).toContain(
    'Fox has 5 gems',
  );
});

test('one of the party can go off and play alone', async () => {
  const player = await inContest({ gems: [4, 2] });
  expect(await player.say('can I play on my own', 'fox')).toMatch(/Where to\?$/);
  expect(player.attributes.contest.known.gems).toEqual([4, 2]);
});

test('after a finished match, the skill opens in the hunt', async () => {
  const player = await inContest({ wumpuses: [2], round: 4 }, { store: createMemoryStore() });
  await player.say('shoot 2', 'no');
  expect(await player.launch()).toMatch(/Where to\?$/);
  expect(await player.say("who's winning")).toContain('Fox has 1 contest win.');
});
