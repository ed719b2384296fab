import { atDepth, clearDepth, dealtDepth } from '../../support/expedition';
import { wordsIn } from '../../support/player';

describe('walking', () => {
  test('an old clue that shares an exit is restated, with nothing deduced', async () => {
    const player = await atDepth(2, { wumpuses: [10], pits: [14] });
    expect(await player.say('two')).toBe('Cave 2. A smell. Ahead, 3, 10. Where to?');
    expect(await player.say('one', 'five', 'four')).toContain(
      'Ahead, 3, 14. The smell in 2 meant 3 or 10.',
    );
    expect(await player.say('where am I')).toContain('Ahead, 3, 14. Behind, 5.');
  });

  test('a suspect that is walked into is left for the player to strike off', async () => {
    const player = await atDepth(2, { wumpuses: [10] });
    expect(await player.say('two', 'three')).toContain('The smell in 2 meant 10 or this cave.');
  });

  test('a far cave is reached at once if explored or off a quiet cave, and otherwise asked about', async () => {
    const player = await atDepth(2, { pits: [10] });
    await player.say('two', 'one', 'five');
    expect(await player.say('ten')).toBe('10 borders the draft in 2. Walk to cave 10?');
    expect(await player.say('no', 'two')).toMatch(/^Cave 2\. A draft\./);
    expect(await player.say('take me to the library')).toMatch(/^Cave 5, the Library\./);
    expect(await player.say('take me to the draft')).toMatch(/^Cave 2\./);
    expect(await player.say('eight')).toMatch(/^Cave 8\./);
    expect(await player.say('take me to the forge')).toContain("You haven't found that");
    expect(await player.send('GoToIntent')).toContain('Name a cave by its number');
  });

  test('a dead end points to the quiet tunnels or, with none left, lays out the clues', async () => {
    const player = await atDepth(2, { wumpuses: [10], pits: [4, 7] });
    expect(await player.say('two', 'one', 'five', 'one', 'eight', 'one')).not.toContain('from');
    expect(await player.say('where am I')).toContain('No quiet tunnel is left.');
    const calm = await atDepth(2);
    expect(await calm.say('two', 'one', 'five', 'one', 'eight', 'one')).toContain(
      'Nothing new ahead. There is more to "explore".',
    );
  });

  test('edited attributes that leave nothing to explore still get notes and a hint', async () => {
    const player = await atDepth(2, { visited: [1, 2, 5, 8] });
    expect(await player.say('what do I know')).toContain("You've been down every tunnel.");
    expect(await player.say('hint', 'hint')).toMatch(/^Nothing is certain.*Go to cave 2\?$/);
  });

  test('across a chasm there is no way back', async () => {
    const player = await atDepth(8, { bats: [2], landing: 14 });
    expect(await player.say('two')).toContain('They drop you on the far side.');
    expect(await player.say('go back to the start')).toContain('the other side of the chasm');
  });

  test('in brief, a move takes 8 words at most and loses no fact', async () => {
    const worst = await atDepth(3, { wumpuses: [2], pits: [5], bats: [8] });
    expect(await worst.say('be brief', 'where am I')).toBe('1. Smell, draft, bats. 2, 5, 8. Next?');
    const player = await dealtDepth(9, 2);
    await player.say('be brief');
    const moves = (await clearDepth(player)).filter((heard) => /^\d+\./.test(heard));
    expect(moves.length).toBeGreaterThan(5);
    expect(moves.filter((heard) => wordsIn(heard) > 8)).toEqual([]);
  });
});

describe('shooting', () => {
  test.each([
    ['shoot two, three', 'only tunnels that you know'],
    ['shoot nineteen', 'only tunnels that you know'],
    ['shoot two, one', 'comes through your own cave'],
  ])('"%s" is refused at no cost', async (words, refusal) => {
    const player = await atDepth(2);
    const { stakes } = player;
    expect(await player.say(words)).toContain(refusal);
    expect(player.stakes).toEqual(stakes);
  });

  test('a shot into an explored cave is read back', async () => {
    const player = await atDepth(2);
    expect(await player.say('two', 'shoot one')).toMatch(/can only miss\. Shoot into cave 1\?$/);
    await player.say('yes');
    expect(player.known.outcome).toBe('out-of-arrows');
  });

  test('a target out of range is walked towards, unless it was only a thought', async () => {
    const player = await atDepth(2, { wumpuses: [10], pits: [] });
    await player.say('two', 'one', 'five', 'six', 'fifteen', 'sixteen');
    expect(await player.say('he must be in ten')).toBe(
      "That's too far for an arrow. Walk to cave 1?",
    );
    expect(await player.say('shoot ten')).toBe(
      'You walk back to 1, to be in range. Shoot into cave 10?',
    );
  });

  test('"shoot" aims at a Wumpus that a stone has found', async () => {
    const player = await atDepth(2, { wumpuses: [2], gear: ['stone'] });
    expect(await player.say('throw the stone into two', 'shoot him')).toBe('Shoot into cave 2?');
  });

  test('a watched doorway is explained, and the words that it suggests work', async () => {
    const player = await atDepth(6, { wumpuses: [3] });
    expect(await player.say('two', 'shoot three')).toContain('Say "go back", then "shoot 2, 3".');
    expect(await player.say('go back', 'shoot 2, 3', 'yes')).toContain('Got him, in cave 3!');
  });
});

describe('a death names the clue that would have saved the player', () => {
  test.each([
    [{ pits: [3] }, [2, 1, 5, 4, 3], 'The drafts in 2 and 4 both pointed to 3.'],
    [
      { pits: [10] },
      [5, 4, 5, 1, 2, 10],
      'The draft in 2 meant 3 or 10. Cave 4 borders 3 too, and had no draft. That left 10.',
    ],
    [
      { wumpuses: [3] },
      [2, 3],
      'The smell in 2 could have come from 3 or 10. There was no need to guess: 5 was safe. Cave 1 was quiet',
    ],
    [{ pits: [3], falls: [2] }, [2, 3], 'The waterfall in 2 would have drowned any draft from 3.'],
    [
      { wumpuses: [10] },
      [5, 4, 5, 1, 2, 'shoot 3'],
      'out of cave 10, and eats you. Cave 4 had no smell, and it borders 3.',
    ],
  ])('%j, %j', async (hazards, moves, clue) => {
    const player = await atDepth(2, hazards);
    expect(await player.say(...moves.map(String))).toContain(clue);
    expect(await player.say('hint')).toMatch(/^Next time, wait/);
    expect(await player.say('where was everything')).toMatch(/^This depth had a Wumpus in \d/);
  });
});

describe('memory is free, and thinking costs a star', () => {
  const explored = async (changes = {}) => {
    const player = await atDepth(2, { wumpuses: [10], pits: [14], ...changes });
    await player.say('two', 'one', 'five', 'four');
    return player;
  };

  test.each([
    [
      'what do I know',
      'Quiet cave 5 leads to 6. Quiet cave 1 leads to 8. The draft in 4 points to 3 or 14. The smell in 2 points to 3 or 10.',
    ],
    ['where is the wumpus', 'The smell in 2 points to 3 or 10. 3 borders the draft in 4.'],
    ['where are the bats', 'no sounds of bats to go on'],
    ['what did I hear in two', 'Cave 2 had a smell. It leads on to 3 and 10, and back to 1.'],
    [
      "what's next to three",
      "You haven't been in 3. It borders the smell in 2, and the draft in 4.",
    ],
    ['is five safe', "You've stood in 5"],
    ['is twenty safe', "You haven't found a tunnel to 20"],
    ['more', "You've stood in caves 1, 2, 5, and 4. Cave 5 is the Library."],
    ['the rules', 'Depth 2, the Cellar. New here: a pit.'],
    ['how many pits are there', '1 Wumpus, 1 pit, and 1 arrow.'],
    ['make it easier', 'one star a depth'],
  ])('"%s" is free', async (words, answer) => {
    const player = await explored();
    expect(await player.say(words)).toContain(answer);
    expect(player.known.aided).toBe(false);
  });

  test('"is three safe" asks before it costs a star, and only once', async () => {
    const player = await explored();
    expect(await player.say('is three safe')).toMatch(
      /It borders the smell in 2.*for one of this depth's stars\?$/,
    );
    await player.say('no');
    expect(player.known.aided).toBe(false);
    expect(await player.say('is three safe', 'yes')).toContain('So 3 is safe.');
    expect(await player.say('is ten safe')).toMatch(
      /^The smell in 2 meant.*So 10 holds a Wumpus\./,
    );
    expect(player.known.aided).toBe(true);
  });

  test('the first hint points at the clues, and the second offers the action', async () => {
    const player = await explored();
    expect(await player.say('hint')).toMatch(
      /costs one star.*Compare these\. The smell in 2 points to 3 or 10\. The draft in 4 points to 3 or 14\..*Where to\?$/,
    );
    expect(await player.say('hint')).toMatch(/That left 10\..*Shoot into cave 10\?$/);
    expect(await player.say('yes')).toContain('1 star, as you had help.');
  });

  test('nothing that is said depends on the secret', async () => {
    const hazards = { wumpuses: [20], pits: [19] };
    const players = [await explored(hazards), await explored({ wumpuses: [17], pits: [12] })];
    for (const words of [
      'what do I know',
      'where is the pit',
      'is three safe',
      'yes',
      'hint',
      'hint',
      'help',
    ]) {
      expect(await players[0].say(words)).toBe(await players[1].say(words));
    }
  });
});
