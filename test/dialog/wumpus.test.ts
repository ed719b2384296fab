import { CHOICES } from '../../lambda/dialog/choices';
import { exitsOf } from '../../lambda/games/caves';
import { createDice } from '../../lambda/games/random';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { createPlayer, inCave, withLuck, wordsIn } from '../support/player';

describe('opening the skill', () => {
  test('puts a new player in a cave in about 60 words, with exactly the warnings that apply', async () => {
    for (let seed = 0; seed < 150; seed++) {
      const player = createPlayer({ seed });
      const heard = await player.launch();
      const { known, secret } = player.attributes.wumpus;
      const exits = exitsOf(CAVE_TABLES.dodecahedron, known.cave);
      const near = (caves) => caves.some((cave) => exits.includes(cave));
      expect(wordsIn(heard)).toBeLessThanOrEqual(62);
      expect(heard).toContain(`You're in cave ${known.cave}.`);
      expect(heard).toContain(`${exits[0]}, ${exits[1]}, and ${exits[2]}.`);
      expect(['You smell', 'feel a draft', 'bats'].map((words) => heard.includes(words))).toEqual(
        [[secret.wumpus], secret.pits, secret.bats].map(near),
      );
    }
  });

  test('keeps the documented paths in the session attributes', async () => {
    const player = createPlayer();
    await player.launch();
    const [cave, two] = [expect.any(Number), [expect.any(Number), expect.any(Number)]];
    expect(player.attributes).toMatchObject({
      version: 3,
      wumpus: {
        known: { cave, arrows: 5, outcome: null },
        secret: { wumpus: cave, pits: two, bats: two },
      },
    });
  });
});

describe('a turn', () => {
  test('gives the warnings in order, with no roar from a sleeper, explained only the first time', async () => {
    const player = await inCave(6, { wumpus: 8, pits: [2, 19], bats: [17, 18] });
    expect(await player.say('five', 'one')).toBe(
      "You're in cave 1. You smell the Wumpus: he's one cave away. You feel a draft: a pit is one cave away. Tunnels lead to 2, 5, and 8. Where to?",
    );
    expect(player.ssml).toMatch(/^<speak>[^<]*You smell.*wind[^>]*> You feel/);
    expect(await player.say('five', 'one')).toContain('You smell the Wumpus. You feel a draft. ');
    expect(player.reprompt).toBe(
      'Tunnels lead to 2, 5, and 8. Say a cave number, "shoot", or "help". Where to?',
    );
  });

  test('averages 16 words or fewer after the first five', async () => {
    const lengths = [];
    for (let seed = 0; seed < 40; seed++) {
      const [player, dice] = [createPlayer({ seed }), createDice(seed)];
      await player.launch();
      for (let turn = 1; turn <= 20; turn++) {
        const { wumpus, pits, bats } = player.attributes.wumpus.secret;
        const exits = exitsOf(CAVE_TABLES.dodecahedron, player.known.cave);
        const clear = exits.filter((cave) => ![wumpus, ...pits, ...bats].includes(cave));
        if (clear.length === 0) break;
        const heard = await player.say(`${dice.pick(clear)}`);
        if (turn > 5) lengths.push(wordsIn(heard));
      }
    }
    expect(lengths.length).toBeGreaterThan(500);
    expect(lengths.reduce((sum, words) => sum + words) / lengths.length).toBeLessThanOrEqual(16);
  });

  test('after a miss gives the arrows left and the warnings', async () => {
    const player = await inCave(1, { pits: [5, 19] });
    expect(await player.say('shoot two')).toMatch(
      /miss.*4 arrows left.*cave 1.*draft.*2, 5, and 8/,
    );
    expect(await player.say('how many arrows do I have')).toBe('You have 4 arrows left. Where to?');
  });

  test('tells of a bump that the player survives', async () => {
    const heard = await withLuck(async (luck) => {
      const player = await inCave(1, { wumpus: 2, luck });
      const reply = await player.say('two');
      return player.known.outcome === null && reply;
    });
    expect(heard).toMatch(/^You bump into the Wumpus in cave 2!.*You smell/);
  });

  test('tells a chain of bat rides once, within five clips, however long it is', async () => {
    const bats = Array.from({ length: 17 }, (_, at) => at + 2);
    const replies = [];
    for (let luck = 0; luck < 30; luck++) {
      const player = await inCave(1, { wumpus: 3, pits: [19], bats, luck });
      replies.push(await player.say('two'));
    }
    expect(replies.every((reply) => reply.startsWith('Bats snatch you out of cave 2!'))).toBe(true);
    expect(replies).toContainEqual(expect.stringMatching(/among the bats of caves.*You land in/));
  });

  test('is honoured from edited attributes, even where the remembered clues no longer fit', async () => {
    const player = await inCave(1);
    await player.say('two', 'three');
    Object.assign(player.attributes.wumpus.secret, { wumpus: 4, pits: [1, 2], bats: [10, 12] });
    expect(await player.say('where am I')).toMatch(/smell.*draft.*bats/);
    await player.say('what do I know', 'hint', 'no', 'shoot four');
    expect(player.known.outcome).toBe('won');
  });
});

describe('after the game', () => {
  const lose = async () => {
    const player = await inCave(1, { pits: [2, 19] });
    expect(await player.say('two')).not.toMatch(/19|20|17/);
    return player;
  };
  const SECRETS =
    'The Wumpus was in cave 20. The pits were in 2 and 19, and the bats in 17 and 18.';

  test.each(['no', 'where was everything', 'new game'])(
    'a loss keeps its secrets until %j',
    async (words) => {
      expect(await (await lose()).say(words)).toContain(SECRETS);
    },
  );

  test('a live hunt keeps them whatever is asked', async () => {
    expect(await (await inCave(1)).say('where was everything')).not.toMatch(/\d/);
  });

  test('the death is said once', async () => {
    const player = await lose();
    for (const words of ['five', 'shoot five', 'where am I', 'hint']) {
      expect(await player.say(words)).toMatch(
        /^That game is over\. (If I ever mishear you, say "undo"\. )?Try the same caves again\?$/,
      );
    }
  });

  test('the same deal puts all six back, and the Wumpus in his first cave', async () => {
    const player = createPlayer({ seed: 5 });
    await player.launch();
    const dealt = structuredClone(player.attributes.wumpus);
    Object.assign(player.attributes.wumpus.secret, { wumpus: dealt.known.cave });
    Object.assign(player.known, { cave: 1, arrows: 0, outcome: 'out-of-arrows' });
    await player.say('yes');
    expect(player.attributes.wumpus).toEqual({ ...dealt, scored: false });
  });

  test('no twice leaves, and no then yes deals afresh', async () => {
    const [leaver, stayer] = [await lose(), await lose()];
    await leaver.say('no', 'no');
    await stayer.say('no', 'yes');
    expect(leaver.open).toBe(false);
    expect(stayer.attributes.wumpus).toMatchObject({ scored: true, known: { turns: 0 } });
  });
});

describe('questions', () => {
  test('a new game is asked about first', async () => {
    const player = await inCave(1);
    const before = player.stakes;
    expect(await player.say('new game', 'no')).toMatch(/^Carrying on\. You're in cave 1/);
    expect(player.stakes).toEqual(before);
    await player.say('new game', 'yes');
    expect(player.stakes).not.toEqual(before);
  });

  test('yes answers only the last question', async () => {
    const player = await inCave(1);
    const before = player.stakes;
    expect(await player.say('new game', 'where am I', 'yes')).toMatch(/^Whenever you're ready/);
    await player.say('shoot two then three', 'new game', 'no', 'no');
    expect(player.stakes).toEqual(before);
  });

  test.each(['look', 'enter the labyrinth'])(
    'after %j, no rule runs past 60 words',
    async (start) => {
      const player = createPlayer();
      await player.say(start);
      const rules = [await player.say('the rules')];
      for (const topic of CHOICES.TOPIC) rules.push(await player.send('RulesIntent', { topic }));
      expect(new Set(rules).size).toBe(CHOICES.TOPIC.length + 1);
      for (const rule of rules) expect(wordsIn(rule) - 2).toBeLessThanOrEqual(60);
    },
  );

  test('hold on fills about 30 seconds, with or without sounds', async () => {
    const player = await inCave(1);
    const DRIP_SECONDS = 3.76;
    for (const setting of ['sounds on', 'sounds off']) {
      await player.say(setting, 'hold on');
      const pauses = [...player.ssml.matchAll(/time="(\d+)s"/g)].map(([, seconds]) => +seconds);
      const drips = (player.ssml.match(/<audio/g) ?? []).length * DRIP_SECONDS;
      expect(Math.round(pauses.reduce((sum, seconds) => sum + seconds, drips))).toBe(30);
    }
  });

  test('sounds go off and on, and the words stay the same', async () => {
    const player = await inCave(1, { pits: [2, 19] });
    const silent = await player.say('sounds off', 'where am I');
    expect(player.ssml).not.toContain('<audio');
    expect(await player.say('sounds on', 'where am I')).toBe(silent);
    expect(player.ssml).toContain('<audio');
  });
});
