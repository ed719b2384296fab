import { CAVE_SYSTEMS } from '../../lambda/games/wumpus/systems';
import { createPlayer, inCave, withLuck, wordsIn } from '../support/player';

describe('the notebook', () => {
  test('gives the main facts in one breath, and more on request', async () => {
    const player = await inCave(1, { wumpus: 10, pits: [3, 19] });
    expect(await player.say('two', 'what do I know')).toBe(
      'Of the exits here, only 1 is certainly safe. The Wumpus is in 3 or 10. Safe and unexplored: 5 and 8. Say "more" for the rest. Where to?',
    );
    expect(await player.say('more')).toBe(
      "Pits: perhaps in 3 or 10. No sign of bats yet. You've been in caves 1 and 2. Where to?",
    );
  });

  test('answers for one cave: safe, dangerous, or the odds', async () => {
    const player = await inCave(1, { pits: [3, 19] });
    await player.say('two');
    expect(await player.say('is five safe')).toBe('Cave 5 is certainly safe. Where to?');
    expect(await player.say('tell me about cave one')).toContain('It leads to 2, 5, and 8.');
    expect(await player.say('is three safe')).toMatch(
      /gamble\. The odds are about 1 in 2 for a pit\./,
    );
    await player.say('one', 'eight', 'nine', 'ten');
    expect(await player.say('is three safe')).toContain('certainly dangerous: it holds a pit.');
    expect(await player.say('is thirty safe')).toMatch(/^Cave 13 /);
    expect(await player.say('is ninety nine safe')).toMatch(/^There's no such cave/);
    expect(player.known.turns).toBe(5);
  });

  test('goes back only where a tunnel leads', async () => {
    const player = await inCave(1);
    expect(await player.say('go back')).toMatch(/^There's nowhere to go back/);
    await player.say('two', 'go back');
    expect(player.known.cave).toBe(1);
    const oneWay = await inCave(1, { system: 'lattice' });
    expect(await oneWay.say('four', 'go back')).toMatch(/^No tunnel leads back to 1\./);
  });

  test('walks a safe route in one turn, after saying it and asking', async () => {
    const player = await inCave(1);
    expect(await player.say('two', 'three', 'four', 'take me to cave one')).toBe(
      "Cave 1 isn't next door, but there's a safe way through 3, then 2. Walk to cave 1?",
    );
    expect(player.known.cave).toBe(4);
    await player.say('yes');
    expect(player.known).toMatchObject({ cave: 1, turns: 4, previous: 2 });
    expect(await player.say('take me to cave twenty')).toMatch(/^No tunnel leads to 20/);
  });

  test('stops a walk at a new smell', async () => {
    const player = await inCave(1);
    await player.say('two', 'three', 'four', 'take me to cave one');
    player.attributes.wumpus.secret.wumpus = 12;
    expect(await player.say('yes')).toMatch(/^You stop short\..*cave 3\. You smell/);
  });

  test('refuses a walk that edited attributes have made impossible', async () => {
    const player = await inCave(1);
    await player.say('two', 'three', 'take me to cave one');
    player.known.cave = 7;
    expect(await player.say('yes')).toMatch(/^That can't be done from here/);
  });
});

describe('a hint', () => {
  test('gives a reason, asks, and is done on yes', async () => {
    const player = await inCave(1);
    const heard = await player.say('give me a hint');
    const [, cave] = /No warnings in 1, so its neighbour (\d) is safe.* Go to cave \1\?$/.exec(
      heard,
    );
    expect(player.known.turns).toBe(0);
    await player.say('yes');
    expect(player.known.cave).toBe(Number(cave));
  });

  test('gives the odds of a gamble', async () => {
    const player = await inCave(1, { pits: [2, 19] });
    expect(await player.say('hint')).toMatch(/\d in \d/);
  });

  test('says when a gamble is with the last arrow', async () => {
    const player = await inCave(1, { wumpus: 2, pits: [5, 19], arrows: 1 });
    expect(await player.say('hint')).toMatch(
      /chance of a hit.*last arrow, so a miss loses\. Shoot/,
    );
  });

  test.each(CAVE_SYSTEMS)('sees a hunt through in %s, a breath at a time', async (system) => {
    for (let seed = 0; seed < 12; seed++) {
      const player = createPlayer({ seed });
      await player.send('HuntIntent', { system });
      expect(player.known.system).toBe(system);
      while (player.known.outcome === null) {
        expect(wordsIn(await player.say('what do I know'))).toBeLessThan(40);
        expect(wordsIn(await player.say('hint'))).toBeLessThan(60);
        const { turns } = player.known;
        await player.say('yes');
        expect(player.known.turns).toBe(turns + 1);
      }
    }
  });

  test('allows for a Wumpus who may have moved', async () => {
    const heard = await withLuck(async (luck) => {
      const player = await inCave(1, { wumpus: 10, luck });
      await player.say('two', 'shoot three');
      return player.known.outcome === null && player.say('is ten safe');
    });
    expect(heard).not.toContain('certainly dangerous');
  });
});

describe('cave systems', () => {
  test('are listed, described, and kept for the next hunt', async () => {
    const player = createPlayer();
    await player.launch();
    expect(await player.say('what caves are there')).toMatch(
      /Mobius.*beads.*torus.*dendrite.*lattice/,
    );
    expect(await player.say('play the torus')).toMatch(/^The torus is.*begins, in the torus/);
    await player.say('new game', 'yes');
    expect(player.known.system).toBe('torus');
    expect(await player.send('HuntIntent', { system: 'cube' })).toMatch(/^Sorry.*Where to/);
  });

  test('do not replace a hunt under way without asking', async () => {
    const player = await inCave(1);
    expect(await player.say('two', 'play the dendrite')).toMatch(/Give it up\?$/);
    await player.say('no');
    expect(player.known).toMatchObject({ system: 'dodecahedron', cave: 2 });
  });

  test("name each of the dendrite's exits once, with no loops", async () => {
    const player = await inCave(1, { system: 'dendrite' });
    expect(await player.say('look')).toContain('The only tunnel leads to 5.');
    expect(await (await inCave(8, { system: 'dendrite' })).say('look')).toContain('leads to 9.');
  });
});
