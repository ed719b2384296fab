import { exitsOf } from '../../lambda/games/caves';
import { start } from '../../lambda/games/wumpus/deal';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { finish } from '../support/hunter';
import { createPlayer, inCave, withLuck, wordsIn } from '../support/player';
import { fileFixture } from '../support/store-fixtures';

/** The warnings at the start of each of 20 new hunts. */
async function openings(player) {
  const warnings = [];
  for (let hunts = 0; hunts < 20; hunts++) {
    await player.say('new game', 'yes');
    warnings.push(...player.known.warnings);
  }
  return warnings;
}

describe('a start', () => {
  test('is quiet, until the classic rules are asked for, and again afterwards', async () => {
    const player = createPlayer({ seeded: false });
    await player.launch();
    expect(await openings(player)).toEqual([]);
    expect(await player.say('classic rules')).toMatch(/^Classic rules.*new hunt/);
    expect(await openings(player)).not.toEqual([]);
    await player.say('quiet starts');
    expect(await openings(player)).toEqual([]);
  });

  test("with a chosen seed is that seed's first deal, unless quiet starts are asked for", async () => {
    const player = createPlayer({ seed: 1 });
    await player.launch();
    expect(player.attributes.wumpus).toMatchObject(start('dodecahedron', 1));
    expect(player.known.warnings).toEqual(['bats']);
    expect(await player.say('what are my settings')).toContain('the classic rules');
    await player.say('quiet starts');
    expect(await openings(player)).toEqual([]);
  });

  test.each([[['hint', 'yes']], [["today's cave"]], [['enter the labyrinth']]])(
    'after %j is changed for the next hunt only',
    async (words) => {
      const player = await inCave(1, {}, { seeded: false });
      await player.say(...words);
      const { stakes } = player;
      expect(await player.say('classic rules')).toContain('from your next hunt');
      expect(player.stakes).toEqual(stakes);
    },
  );

  test('is changed without giving away a lost hunt', async () => {
    const player = await inCave(1);
    await finish(player, 'fell');
    expect(await player.say('make it easier')).toMatch(/next hunt\. Try the same caves again\?$/);
  });
});

test('harder is the classic rules and then harder caves, and easier is the way back', async () => {
  const player = createPlayer({ seeded: false });
  await player.launch();
  const climb = async (words, limit) => {
    const steps = [];
    while (!(await player.say(words)).includes(limit)) {
      steps.push([player.known.system, player.attributes.player.classic]);
    }
    return steps;
  };
  const up = await climb('make it harder', 'as hard as');
  expect(up).toEqual(
    ['dodecahedron', 'torus', 'lattice', 'beads', 'dendrite'].map((system) => [system, true]),
  );
  expect(await climb('make it easier', 'as easy as')).toEqual([
    ...up.slice(0, -1).reverse(),
    ['dodecahedron', false],
  ]);
});

describe('brief', () => {
  test('a move gives the cave, every warning and every exit, in 8 words or fewer on average', async () => {
    const lengths = [];
    for (let seed = 0; seed < 10; seed++) {
      const player = createPlayer({ seed, seeded: false });
      await player.say('be brief');
      while (player.known.outcome === null) {
        const isShot = (await player.say('hint')).includes('Shoot');
        const heard = await player.say('yes');
        if (isShot || player.known.outcome !== null) continue;
        const { cave, warnings } = player.known;
        const facts = [cave, ...warnings, ...exitsOf(CAVE_TABLES.dodecahedron, cave)].map(String);
        expect(heard.toLowerCase().match(/\d+|smell|draft|bats/g)).toEqual(facts);
        lengths.push(wordsIn(heard));
      }
    }
    expect(lengths.length).toBeGreaterThan(30);
    expect(lengths.reduce((a, b) => a + b) / lengths.length).toBeLessThanOrEqual(8);
  });

  test('a miss still gives the arrows, and a ride both caves', async () => {
    const player = await inCave(1);
    expect(await player.say('be brief', 'shoot two')).toMatch(
      /4 arrows left\. Cave 1\. Exits 2, 5, 8\. Next\?$/,
    );
    const ride = await withLuck(async (luck) => {
      const rider = await inCave(1, { bats: [2, 18], luck });
      const heard = await rider.say('be brief', 'two');
      return rider.known.outcome === null && rider.known.cave === 7 && heard;
    });
    expect(ride).toMatch(/out of cave 2!.* Cave 7\. Exits 6, 8, 17\./);
  });

  test('"tell me more" ends it, or after the notebook reads on first', async () => {
    const player = await inCave(1);
    expect(await player.say('tell me more')).toContain("You're getting full descriptions");
    expect(await player.say('be brief', 'what do I know', 'tell me more')).toContain(
      'No sign of pits',
    );
    expect(await player.say('tell me more')).toMatch(/^Full descriptions/);
    expect(await player.say('two')).toContain('Tunnels lead to');
  });
});

test('the rate moves a step at a time between its limits, reprompt and goodbye included', async () => {
  const player = await inCave(1);
  const rate = (ssml = player.ssml) =>
    Number(/^<speak><prosody rate="(\d+)%">/.exec(ssml)?.[1] ?? 100);
  const rates = async (words) => {
    const heard = [];
    while (!(await player.say(words)).includes('as I go')) heard.push(rate());
    return heard;
  };
  expect(await rates('talk faster')).toEqual([115, 130, 150]);
  expect(await rates('talk slower')).toEqual([130, 115, 100, 85, 70]);
  expect(rate(player.last.response.response.reprompt.outputSpeech.ssml)).toBe(70);
  await player.say('normal speed');
  expect(player.ssml).not.toContain('prosody');
  await player.say('talk faster', 'stop');
  expect(rate()).toBe(115);
});

test('settings are remembered, and told for the game being played', async () => {
  const { newStore, userId } = fileFixture();
  const first = createPlayer({ store: newStore(), userId, seeded: false });
  expect(await first.say('what are my settings')).toContain(
    'You hunt in the dodecahedron, with quiet starts. Descriptions are full, at normal speed, with sounds on.',
  );
  await first.say(
    'classic rules',
    'play the torus',
    'be brief',
    'talk slower',
    'sounds off',
    'stop',
  );
  const player = createPlayer({ store: newStore(), userId, seeded: false });
  await player.launch();
  const voice = 'Descriptions are brief, at 85 percent speed, with sounds off.';
  expect(await player.say('what are my settings')).toBe(
    `You hunt in the torus, with the classic rules. ${voice} Where to?`,
  );
  const inLabyrinth = await player.say('enter the labyrinth', 'what are my settings');
  expect(inLabyrinth).toMatch(/^(?!.*torus).*Otyugh/);
  expect(inLabyrinth).toContain(voice);
});

describe('a setting that is changed at a question', () => {
  test.each([
    'full descriptions',
    'settings',
    'classic rules',
    'make it harder',
    'add more monsters',
  ])('"%s" keeps a walk on offer', async (words) => {
    const player = await inCave(1);
    await player.say('two', 'three', 'four', 'take me to cave two');
    expect(await player.say(words)).toMatch(/Walk to cave 2\?$/);
    await player.say('yes');
    expect(player.known.cave).toBe(2);
  });

  test('applies to the hunt that was asked about', async () => {
    const player = await inCave(1);
    await player.say('two', 'new game');
    expect(await player.say('make it harder')).toMatch(/Give it up\?$/);
    await player.say('yes');
    expect([player.known.system, player.attributes.player.system]).toEqual(['torus', 'torus']);
  });

  test('drops the question if it deals a new hunt', async () => {
    const player = await inCave(1);
    expect(await player.say('the first one')).toMatch(/Go to cave 2\?$/);
    expect(await player.say('classic rules')).toMatch(/Where to\?$/);
  });
});
