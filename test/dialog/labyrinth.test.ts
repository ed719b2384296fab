import { PRESETS } from '../../lambda/games/labyrinth/settings';
import { drawn, dungeon, fullyExplored } from '../games/labyrinth/fixtures';
import { createPlayer, inCave, inDungeon, withLuck, wordsIn } from '../support/player';

const at = (picture, luck, edits) => inDungeon(drawn(picture, luck, edits));

describe('getting in and out', () => {
  test('starts a small dungeon with no questions', async () => {
    const player = createPlayer();
    await player.launch();
    expect(await player.say('enter the labyrinth')).toMatch(
      /^Welcome to the Eternal.*Which way\?$/,
    );
    expect(player.known.settings).toEqual(PRESETS.small);
  });

  test('switching loses neither game, even in the middle of aiming', async () => {
    const player = await inCave(1);
    await player.say('two', 'shoot', 'two', 'three', 'enter the labyrinth', 'shoot');
    const both = player.stakes;
    expect(await player.say('back to the hunt')).toMatch(/cave 2.*So far: 3\. What's the second/);
    expect(await player.say('enter the labyrinth')).toMatch(
      /^Back to the labyrinth.*Shoot which way/,
    );
    expect(player.stakes).toEqual(both);
  });

  test('the same dungeon starts again from the start, and is not scored', async () => {
    const player = await at('@-o-o-o-o-E');
    await player.say('east', 'same dungeon again', 'yes');
    expect(player.known).toMatchObject({ position: 0, turns: 0 });
    await player.say('shoot east one cave', 'shoot east one cave', 'follow the tunnel');
    expect(player.known.outcome).toBe('won');
    expect(player.attributes.record.dungeonsWon).toBe(0);
  });

  test('the record has dungeons won and the best haul', async () => {
    const player = await at('@-o-o-o-o-E');
    const win = ['shoot east one cave', 'shoot east one cave', 'follow the tunnel'];
    expect(await player.say(...win)).toContain('you win, with empty pockets');
    player.edit({
      labyrinth: drawn('@-o-o-o-o-E', 0, { treasure: { ruby: 2, sapphire: 0, diamond: 1 } }),
    });
    expect(await player.say(...win)).toContain("worth 12. That's your best haul yet.");
    expect(await player.say("what's my record")).toMatch(
      /^You've won 2 dungeons, and your best haul is 12/,
    );
  });
});

describe('settings by voice', () => {
  test.each([
    ['medium dungeon', PRESETS.medium],
    ['a large dungeon', PRESETS.large],
    ['set rows to eight', { ...PRESETS.small, rows: 8 }],
    ['set columns to nine', { ...PRESETS.small, cols: 9 }],
    ['set interconnectivity to zero', { ...PRESETS.small, interconnectivity: 0 }],
    ['wrapping on', { ...PRESETS.small, wrapping: true }],
    ['set otyughs to three', { ...PRESETS.small, otyughs: 3 }],
    ['set pits to two', { ...PRESETS.small, pits: 2 }],
    ['set thieves to two', { ...PRESETS.small, thieves: 2 }],
    ['set beholders to one', { ...PRESETS.small, beholders: 1 }],
    ['set treasure to fifty percent', { ...PRESETS.small, treasure: 50 }],
    ['set arrows to ten percent', { ...PRESETS.small, arrows: 10 }],
    ['a dungeon of ten by ten', PRESETS.large],
  ])('%s', async (words, settings) => {
    const player = createPlayer();
    await player.say('enter the labyrinth', words);
    expect(player.known.settings).toEqual(settings);
  });

  test.each([
    [{ rows: '31' }, 'Rows must be a whole number from 4 to 30.'],
    [{ cols: '4.5' }, 'Columns must be a whole number from 4 to 30.'],
    [{ interconnectivity: '99' }, 'Interconnectivity must be a whole number from 0 to 16, given'],
    [{ otyughs: '0' }, 'Otyughs must be a whole number from 1 to'],
    [{ treasure: '101' }, 'The treasure percentage must be a whole number from 0 to 100.'],
    [{ rows: '9'.repeat(500), cols: '9' }, 'Rows must be'],
    [{ rows: '?' }, "Sorry, I didn't catch that setting."],
    [{ size: 'wobbly' }, "Sorry, I didn't catch that setting."],
  ])('case %# is refused by name, and changes nothing', async (slots, message) => {
    const player = createPlayer();
    await player.say('enter the labyrinth');
    const before = structuredClone([player.stakes, player.attributes.player]);
    expect(await player.send('LabyrinthIntent', slots)).toContain(message);
    expect([player.stakes, player.attributes.player]).toEqual(before);
  });

  test('a change waits for the next dungeon unless the one under way is given up', async () => {
    const player = await at('@-o-o-o-o-E');
    await player.say('east', 'set rows to nine', 'no');
    expect(player.known.position).toBe(1);
    expect(await player.say('dungeon settings')).toMatch(/next dungeon has 9 rows and 5 columns/);
    await player.say('new dungeon', 'yes');
    expect(player.known.settings.rows).toBe(9);
  });

  test('impossible settings in edited attributes give way to the small preset', async () => {
    const player = createPlayer();
    await player.say('enter the labyrinth');
    player.attributes.player.dungeon.otyughs = 25;
    expect(await player.say('new dungeon', 'yes')).toMatch(/^Otyughs must be/);
    expect(player.known.settings).toEqual(PRESETS.small);
  });
});

describe('exploring', () => {
  const CROSSROADS = `
  o-o
    |
  o-@-o-$-o-o-o-E`;

  test('says which exits are unexplored, and goes left, right and back', async () => {
    const player = await at(CROSSROADS);
    expect(await player.say('look')).toMatch(/north, east, (and|or) west/i);
    expect(await player.say('go left')).toContain('East leads back.');
    expect(await player.say('go right', 'north', 'go back', 'look')).toMatch(
      /east( is new)?\. You've been west\. You came from the north\./i,
    );
  });

  test('follows a tunnel as far as anything of note, and picks up by kind', async () => {
    const player = await at(CROSSROADS);
    expect(await player.say('follow the tunnel')).toContain('Say which one');
    expect(await player.say('follow the tunnel east')).toMatch(
      /2 moves.*You see a ruby, a diamond, and an arrow/,
    );
    expect(await player.say('take the treasure')).toMatch(
      /^You take a ruby and a diamond\. You see an arrow/,
    );
    expect(await player.say('describe me')).toContain(
      '10 health and 3 arrows. You carry a ruby and a diamond, worth 11.',
    );
    expect(await player.say('follow the tunnel')).toContain('faint smell');
    expect(await player.say('what do I know')).toMatch(/^The smell comes from the east\./);
    expect(player.last.response.response.card.content).toContain('Arrows: 2 columns west.');
    expect(await player.say('more')).toContain('You left an arrow behind, 2 moves west.');
  });

  test.each([
    [['south'], "There's a wall to the south. You can go north, east, or west."],
    [['move'], 'You can go north, east, or west. Which way?'],
    [['five'], 'goes by direction'],
    [['go back'], 'no step to retrace'],
    [['pick up'], 'nothing like that here'],
    [['fight'], 'Nothing is attacking you.'],
    [['flee'], 'Nothing is attacking you.'],
    [['shoot south two caves'], "There's a wall to the south. You can shoot north, east, or west."],
    [['shoot east twenty two caves'], 'from 1 to 5 caves. How many caves east'],
    [['shoot east', 'zero'], 'from 1 to 5 caves. How many caves east'],
    [['shoot south two caves', 'go east'], 'How many caves east'],
    [['shoot two', 'follow the tunnel east'], 'Your bow is raised. Shoot which way?'],
    [['shoot', 'north', 'west'], 'How many caves west'],
  ])('%j costs nothing', async (utterances, reply) => {
    const player = await at(CROSSROADS);
    const before = player.stakes;
    expect(await player.say(...utterances)).toContain(reply);
    expect(player.stakes).toEqual(before);
  });

  test('a direction that was not understood costs nothing', async () => {
    const player = await at(CROSSROADS);
    expect(await player.send('DirectionIntent', { direction: '<up&>' })).toMatch(
      /^Sorry.*Which way/,
    );
    expect(player.known.turns).toBe(0);
  });

  test('a shot is asked for piece by piece, in either order', async () => {
    const player = await at(CROSSROADS);
    expect(await player.say('shoot', 'east', 'one')).toMatch(/^A hit! The Otyugh is wounded/);
    expect(await player.say('shoot one', 'east')).toContain("You've killed the Otyugh");
    await player.say('shoot west one cave');
    expect(await player.say('shoot')).toMatch(/^Your quiver is empty/);
  });

  test('tells of thieves, a wounded Otyugh and a dead one', async () => {
    const player = await at('@-T-$-T-o-o-E');
    expect(await player.say('east')).toContain('looks sorry for you');
    expect(await player.say('east', 'pick up', 'east')).toContain('darts off with a diamond');
    const slipped = await withLuck(async (luck) => {
      const other = await at('o\n|\n@-M-o-o-o-o-E\n| |\no o', luck);
      await other.say('shoot east one cave', 'east');
      return other.known.outcome === null && other;
    });
    expect(slipped.ssml).toContain('you slip past');
    expect(await slipped.say('west', 'shoot east one cave', 'east')).toContain('a dead Otyugh');
  });

  test('in combat, only fighting and fleeing are possible', async () => {
    const player = await at('@-B-o-o-o-E');
    expect(await player.say('east')).toMatch(/^The Beholder is upon you.*10 health, and it has 8/);
    const before = player.stakes;
    expect(await player.say('shoot east one cave')).toMatch(/^The Beholder is in the way/);
    expect(await player.say('flee')).toMatch(/Flee which way\?$/);
    expect(player.stakes).toEqual(before);
    expect(await player.say('fight')).toMatch(/^You strike for \d\. It bites for \d\./);
    expect(await player.say('west')).toMatch(/You run west.*health left/);
  });

  test('beside a warning, nothing walks the player into it unasked', async () => {
    const player = await at('o\n|\n@-E\n|\no');
    await player.say('north', 'south', 'south', 'north');
    const before = player.stakes;
    expect(await player.say('follow the tunnel')).toContain('Say which one');
    expect(await player.say('hint', 'east')).toMatch(/^To fire, say "yes"\. Shoot east/);
    expect(await player.say('cancel')).toMatch(/Which way\?$/);
    expect(player.stakes).toEqual(before);
  });

  test('no way is called safe from the Beholder', async () => {
    const player = await at('@-B-o-o-o-E');
    expect(await player.say('hint')).toContain('Mind the Beholder');
  });

  test('a hint offers a fresh start when every way is death', async () => {
    const player = await at('@-E\n  |\n  o-o', 0, { arrows: 0 });
    expect(await player.say('hint')).toMatch(/^Every way on is certain death.*start afresh\?$/);
  });

  test.each(Object.keys(PRESETS))(
    'hints see a %s dungeon through, a breath at a time',
    async (size) => {
      for (let seed = 0; seed < 3; seed++) {
        const player = createPlayer({ seed });
        await player.say(`${size} dungeon`);
        while (player.known.outcome === null) {
          expect(wordsIn(await player.say('hint'))).toBeLessThan(35);
          expect(wordsIn(await player.say('yes'))).toBeLessThan(65);
        }
      }
    },
  );
});

test('the largest dungeon and a long hunt fit one response, with a map or a screen', async () => {
  const given = {
    rows: 30,
    wrapping: true,
    treasure: 100,
    otyughs: 300,
    thieves: 200,
    beholders: 10,
  };
  const labyrinth = fullyExplored(dungeon({ ...given, interconnectivity: 400 }, 1));
  const all = Array.from({ length: 20 }, (_, cave) => cave + 1);
  const nap = { smelled: all.slice(17), unsmelled: all.slice(0, 17), empty: all, bumped: 20 };
  const memory = { visited: all, drafts: all, squeaks: all, roosts: all, naps: Array(8).fill(nap) };
  for (const screen of [undefined, { aplVersion: '2024.3' }]) {
    const player = await inCave(1, memory, { screen });
    player.edit({ labyrinth });
    for (const words of [
      'enter the labyrinth',
      'map',
      'help',
      'the rules',
      'back to the hunt',
      'map',
    ]) {
      await player.say(words);
      expect(player.attributes.labyrinth.known.settings.rows).toBe(30);
      expect(player.last.response.response.directives?.length).toBe(screen && 1);
      expect(Buffer.byteLength(JSON.stringify(player.last.response))).toBeLessThan(24_576);
    }
  }
});
