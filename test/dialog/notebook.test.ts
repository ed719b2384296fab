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

  test.each([
    ['pits', /^Pits: perhaps in 3 or 10\./],
    ['bats', /^No sign of bats yet\./],
    ['wumpus', /^The Wumpus could be in any of/],
    ['unexplored', /^Safe and unexplored: 5 and 8\./],
    ['way-out', /^The only way out of a hunt/],
    ['treasure', /^You'll find that only in the labyrinth/],
  ])('answers first about %s, when that was asked', async (sought, expected) => {
    const player = await inCave(1, { pits: [3, 19] });
    await player.say('two');
    expect(await player.send('NotesIntent', { sought })).toMatch(expected);
  });

  test('recalls what was sensed in a cave, or everywhere', async () => {
    const player = await inCave(1, { wumpus: 10, pits: [3, 19], bats: [6, 18] });
    const recall = (cave) => player.send('RecallIntent', cave ? { cave: `${cave}` } : {});
    expect(await recall()).toMatch(/^You have no warnings to go on/);
    await player.say('two', 'one', 'five');
    expect(await recall(2)).toBe('In cave 2, you smelled the Wumpus and felt a draft. Where to?');
    expect(await recall(1)).toMatch(/^In cave 1, there was no warning\. Where/);
    expect(await recall(9)).toMatch(/^You haven't stood in cave 9/);
    expect(await recall()).toMatch(/^You smelled the Wumpus in 2\. .*draft in 2\. .*bats in 5\./);
    await player.say('shoot four');
    expect(await recall(2)).toMatch(/smelled the Wumpus.*He may have moved since/);
    player.known.roosts = [6];
    expect(await recall(6)).toMatch(/^Bats carried you out of cave 6/);
  });

  test('goes back to the start, a smell or a draft, by a safe way only', async () => {
    const player = await inCave(1, { wumpus: 10 });
    const goTo = (place) => player.send('GoToIntent', { place });
    expect(await goTo('start')).toMatch(/^You're already in cave 1/);
    expect(await goTo('draft')).toMatch(/^You haven't had that warning/);
    expect(await goTo('well')).toMatch(/^These caves go by number/);
    expect(await goTo('way-out')).toMatch(/^The only way out/);
    await player.say('two');
    expect(await goTo('start')).toMatch(/cave 1\./i);
    await player.say('five');
    expect(await goTo('smell')).toBe('The way is through 1. Walk to cave 2?');
    await player.say('no', 'shoot four');
    expect(await goTo('smell')).toMatch(/^You know of no safe way to cave 2/);
    expect(player.known).toMatchObject({ cave: 5, turns: 4 });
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

  test('says what it costs the first time that it costs anything', async () => {
    const player = await inCave(1);
    expect(await player.say('same caves again', 'yes', 'hint')).not.toContain('counted apart');
    expect(await player.say('new game', 'yes', 'hint')).toMatch(
      /^A win with hints is counted apart/,
    );
    expect(await player.say('hint')).not.toContain('counted apart');
  });

  test('with nothing certain says so, gives the odds, and names no cave unheard of', async () => {
    const player = await inCave(1, { pits: [2, 19] });
    expect(await player.say('hint')).toMatch(
      /Nothing is certain.*\d in \d.* Shoot into [258], and on through 4 more caves\?$/,
    );
    await player.say('yes');
    expect(player.known.arrows).toBe(4);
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

  test('are listed again when Alexa matches two of them', async () => {
    const player = await inCave(1);
    await player.send('HuntIntent', { system: 'dodecahedron' });
    const { request } = player.last;
    const [{ values }] = request.request.intent.slots.system.resolutions.resolutionsPerAuthority;
    values.push({ value: { id: 'torus', name: 'torus' } });
    request.request.intent.slots.system.value = 'round one';
    const { response } = await player.handler(request);
    expect(response.outputSpeech.ssml).toContain("I don't know that cave system. There are six");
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
