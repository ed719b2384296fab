import { createMemoryStore } from '../../lambda/storage/memory-store';
import { drawn } from '../games/labyrinth/fixtures';
import { atDepth } from '../support/expedition';
import { createPlayer, inCave, inDungeon } from '../support/player';

async function atFirstDepth(...words) {
  const player = createPlayer({ seed: 3 });
  expect(await player.say('expedition', '5', '6')).toContain('Say "shoot 3"');
  await player.say(...words);
  return player;
}

describe('a cave that the player has been told is deadly', () => {
  test.each([[[]], [['help', 'wibble']], [['8']]])(
    'gets the shot offered, after %j',
    async (words) => {
      const player = await atFirstDepth(...words);
      expect(await player.say('three')).toMatch(/^The Wumpus is in cave 3. Shoot .*3\b.*\?$/);
      await player.say('yes');
      expect(player.known.outcome).toBe('cleared');
    },
  );

  test('can still be walked into, by a player who insists and says "yes"', async () => {
    const player = await atFirstDepth('three');
    expect(await player.say('move to three')).toBe('The Wumpus is in cave 3. Walk in anyway?');
    await player.send('OkayIntent');
    expect(player.known.outcome).toBeNull();
    await player.say('yes');
    expect(player.known.outcome).toBe('eaten');
  });

  test('gets a question, and no shot, from a click', async () => {
    const player = await atFirstDepth();
    await player.device.press('MoveIntent', { cave: '3' });
    expect(player.attributes.talk.offer).toMatchObject({ kind: 'walk', deadly: true });
  });

  test.each([
    ['a rope', ['rope'], ['two']],
    ['a stone', ['stone'], ['throw the stone into two']],
    ['a stone, from afar', ['stone'], ['throw the stone into two', 'five']],
  ])('is named when %s has shown a pit, even with read-backs off', async (_, gear, words) => {
    const player = await atDepth(2, { pits: [2], gear });
    await player.say('read-backs off', ...words);
    for (const again of ['two', 'two', 'move to two']) {
      expect(await player.say(again)).toBe('Cave 2 has a pit. Walk in anyway?');
    }
  });

  test('is remembered in the next session', async () => {
    const player = await atDepth(2, { pits: [2] }, { store: createMemoryStore() });
    expect(await player.say('5', '4', '3', '1', 'is two safe')).toContain('2 holds a pit');
    await player.say('stop');
    await player.launch();
    expect(await player.say('two')).toBe('Cave 2 has a pit. Walk in anyway?');
  });

  test.each([
    ['P-@-o-E', ['east', 'west'], 'where are the pits', 'west', 'A pit lies to the west'],
    ['@-o-o-E', ['east', 'east'], 'hint', 'east', 'An Otyugh lies to the east'],
  ])(
    'in the labyrinth %s is one that the coach has named',
    async (maze, walk, asking, step, named) => {
      const [told, untold] = [await inDungeon(drawn(maze)), await inDungeon(drawn(maze))];
      await told.say(...walk, asking, 'never mind');
      for (const words of [step, `follow the tunnel ${step}`, `${step}, ${step}`]) {
        expect(await told.say(words)).toBe(`${named}. Walk in anyway?`);
      }
      await told.say('yes');
      await untold.say(...walk, step);
      expect([told.known.outcome, told.known.turns]).toEqual([untold.known.outcome, 3]);
      expect(untold.known.outcome).not.toBeNull();
    },
  );

  test('in the hunt is one that the notebook has named, until he is woken', async () => {
    const player = await inCave(1, { wumpus: 2 });
    await player.say('five', 'four', 'three');
    const untold = structuredClone(player.attributes);
    await player.say('where is the wumpus');
    expect(await player.say('two')).toBe('The Wumpus is in cave 2. Shoot into cave 2?');
    player.attributes.wumpus.known.naps.push({
      smelled: [],
      unsmelled: [],
      empty: [],
      bumped: null,
    });
    expect(await player.say('no', 'two')).not.toContain('The Wumpus is in');
    // The clues have placed him, but to ask would be to say so.
    expect(await player.edit(untold).say('two')).not.toContain('The Wumpus is in');
    expect(player.known.cave).toBe(2);
  });
});

describe('a guess', () => {
  test.each([
    [{ wumpus: 2 }, 'Shoot into cave 2?'],
    [{ pits: [2, 19] }, 'Do you mean to go there? Say "move to 2", or ask "is 2 safe". Where to?'],
    [{}, 'Go to cave 2?'],
  ])('with %j gets "%s", with read-backs off too', async (position, reply) => {
    const player = await inCave(1, position);
    await player.say('read-backs off');
    expect(await player.send('GuessIntent', { cave: '2' })).toBe(reply);
  });
});

describe('a loose yes', () => {
  test.each(['delete my data', 'new game'])('is asked again after "%s"', async (words) => {
    const player = await inCave(1);
    await player.say('read-backs off', 'two', words);
    const { offer } = player.attributes.talk;
    for (const intent of ['OkayIntent', 'PlayIntent']) {
      expect(await player.send(intent)).toMatch(/^Say "yes" or "no"/);
      expect(player.attributes.talk.offer).toEqual(offer);
    }
    expect(offer).not.toBeNull();
  });

  test('serves at a read-back', async () => {
    const player = await inCave(1, { wumpus: 3 });
    expect(await player.say('shoot two then three', 'ugh fine')).toContain('You win');
  });
});

describe('with read-backs off', () => {
  test('a long shot flies and a long walk is taken, until they are back on', async () => {
    const player = await inCave(1, { wumpus: 11 });
    expect(await player.say('read-backs off', 'settings')).toContain('Read-backs are off.');
    await player.say('two', 'three', 'take me to cave one');
    expect(player.known.cave).toBe(1);
    await player.say('read-backs on');
    expect(await player.say('shoot two, ten, eleven')).toMatch(/then 11\?$/);
    expect(await player.say('no', 'read-backs off', 'shoot two, ten, eleven')).toContain('You win');
  });

  test.each([['aim at two'], ['shoot three'], ['hint']])('"%s" still asks', async (words) => {
    const player = await inCave(1);
    await player.say('read-backs off', words);
    expect([player.known.turns, player.reprompt]).toEqual([0, expect.stringContaining('"yes"')]);
  });

  test('so it is on the expedition and in the labyrinth', async () => {
    const caver = await atDepth(2, { wumpuses: [3] });
    await caver.say('read-backs off', 'two', 'one', 'shoot three');
    expect(caver.known.outcome).toBe('cleared');
    const delver = await inDungeon(drawn('@-o-o-E'));
    await delver.say('read-backs off', 'the first one');
    expect(delver.known.turns).toBe(1);
  });
});

describe('exact input', () => {
  test.each([
    ['MoveIntent', { cave: '25' }],
    ['AimIntent', { caveOne: '23' }],
  ])(
    '%s with %j is mended when it is heard, and never when it is pressed',
    async (intent, slots) => {
      const [speaker, clicker] = [await inCave(1), await inCave(1)];
      const { wumpus } = structuredClone(clicker.attributes);
      await speaker.send(intent, slots);
      await clicker.device.press(intent, slots);
      expect(speaker.attributes.wumpus).not.toEqual(wumpus);
      expect(clicker.attributes.wumpus).toEqual(wumpus);
    },
  );

  test('cave 12 is not 1 and then 2', async () => {
    const player = await inCave(5);
    await player.device.press('AimIntent', { caveOne: '12' });
    expect(player.attributes.wumpus.aim.path).toEqual([12]);
  });
});

describe('what was meant', () => {
  test('"shoot him" asks which cave, so a small number is no count', async () => {
    const player = await inCave(1, { wumpus: 2 });
    expect(await player.send('ShootHimIntent')).toMatch(/Into which cave\?$/);
    expect(await player.say('two')).toContain('You win');
  });

  test('"two caves" is a count, and never a step into cave 2', async () => {
    const player = await inCave(1);
    await player.say('two caves');
    expect(player.known.turns).toBe(0);
    expect(await player.say('shoot', 'eight caves')).toMatch(/from 1 to 5\?$/);
    expect(await player.say('two caves')).toMatch(/first cave\?$/);
  });

  test('a step in place of a shot lowers the bow, and is asked about', async () => {
    const player = await inCave(1);
    expect(await player.say('shoot', "don't shoot, go to two")).toMatch(/bow.* Go to cave 2\?$/);
    await player.say('yes');
    expect(player.known).toMatchObject({ cave: 2, arrows: 5 });
    const delver = await inDungeon(drawn('@-o-o-E'));
    await delver.say('shoot', "don't shoot, go east");
    expect(delver.attributes.labyrinth.aim).toBeNull();
  });

  test('"the first one" is the first that was said', async () => {
    const player = await atDepth(2);
    expect(await player.say('two')).toContain('Ahead, 3, 10.');
    expect(await player.say('the first one')).toBe('Go to cave 3?');
  });

  test('two suspects get a known path through both, or the reason why there is none', async () => {
    const player = await inCave(1, { wumpus: 3 });
    await player.say('two');
    expect(await player.say('shoot three and ten')).toMatch(
      /^The tunnels you know give .* 3 and 10/,
    );
    expect(await player.send('ShootBothIntent')).toMatch(/^The tunnels you know give .* 3 and 10/);
    player.known.visited.push(11, 12);
    expect(await player.say('shoot three and ten')).toBe('Shoot through 3, 12, 11, then 10?');
    const unwarned = await inCave(1);
    await unwarned.say('what is a peso worth');
    expect(await unwarned.send('ShootBothIntent')).toBe(
      'Name the two caves, like "shoot 9 and 17". Where to?',
    );
  });

  test('giving up the daily cave says what would be lost', async () => {
    const player = createPlayer();
    await player.say("today's cave", 'hint');
    const { daily } = player.attributes.wumpus;
    Object.assign(player.attributes.record, { dailyFinished: daily - 1, dailyStreak: 6 });
    for (const words of ['play the torus', 'new game', 'same caves again']) {
      expect(await player.say(words)).toMatch(/one scored try.*6-day streak.*Give it up\?$/);
    }
  });

  test('a lost game keeps its question while another is played', async () => {
    const hunter = await inCave(1, { pits: [2, 19] });
    expect(await hunter.say('two', 'expedition', 'back to the hunt')).toBe(
      'You lost your last hunt. Try the same caves again?',
    );
    const delver = await inDungeon(drawn('P-@-E'));
    expect(await delver.say('west', 'expedition', 'enter the labyrinth')).toBe(
      'You died in your last dungeon. Try the same dungeon again?',
    );
  });

  test.each([
    ['expedition', 'expedition'],
    ['labyrinth', 'labyrinth'],
    ['daily', 'wumpus'],
  ])('describing the %s offers it', async (topic, game) => {
    const player = await inCave(1, { wumpus: 2 });
    await player.say('shoot two');
    await player.send('RulesIntent', { topic });
    await player.send('OkayIntent');
    const { playing, wumpus } = player.attributes;
    expect([playing, wumpus.daily !== null]).toEqual([game, topic === 'daily']);
    await player.send('RulesIntent', { topic });
    expect(player.attributes.talk.offer).toBeNull();
  });

  test('"play" starts a game after one has ended, and disturbs none under way', async () => {
    const player = await inCave(1, { wumpus: 2 });
    expect(await player.send('PlayIntent')).toMatch(/^You're in cave 1/);
    await player.say('shoot two');
    await player.send('PlayIntent');
    expect(player.known).toMatchObject({ outcome: null, arrows: 5 });
  });
});
