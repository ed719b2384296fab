import { viewOf } from '../../lambda/dialog/view';
import { pictureOf } from '../../lambda/screen';
import { PHASES } from '../support/phases';
import { viewOf } from '../../lambda/dialog/view';
import { PRESETS } from '../../lambda/games/labyrinth/settings';
import { parseSession } from '../../lambda/storage/session';
import { drawn } from '../games/labyrinth/fixtures';
import { createPlayer, inCave, inDungeon, wordsIn } from '../support/player';

const at = (picture, luck, edits) => inDungeon(drawn(picture, luck, edits));
const isRevealed = (player) => viewOf(parseSession(player.attributes).state).revealed !== null;
const cardOf = (player) => player.last.response.response.card;

const BESIDE_IT = 'o\n|\n@-E\n|\no';

async function offeredAShot() {
  const player = await at(BESIDE_IT);
  expect(await player.say('north', 'south', 'south', 'north', 'hint')).toMatch(
    /Shoot east, 1 cave\?$/,
  );
  return player;
}

describe('shooting again', () => {
  test.each(['again', 'finish it off'])('"%s" kills what was just wounded', async (words) => {
    const player = await at(BESIDE_IT);
    expect(await player.say('shoot east one cave')).toContain('To finish it, say "again".');
    expect(await player.say(words)).toContain("You've killed the Otyugh");
  });

  test('"again" asks where it may mean "repeat", and "repeat" still has the words', async () => {
    const player = await at(BESIDE_IT);
    const notes = await player.say('shoot east one cave', 'what do I know');
    expect(await player.say('again')).toBe('To hear that again, say "repeat". Shoot east, 1 cave?');
    expect(await player.say('repeat')).toContain(notes.replace(' Which way?', ''));
    expect(player.known.arrows).toBe(2);
    await player.say('yes');
    expect(player.known.kills).toBe(1);
  });

  test('"again" asks after a miss, and only repeats once the player has moved', async () => {
    const player = await at(BESIDE_IT);
    expect(await player.say('shoot north two caves', 'again')).toMatch(/Shoot north, 2 caves\?$/);
    const step = await player.say('no', 'north');
    expect(await player.say('again')).toBe(step);
    expect(await player.say('finish it off')).toMatch(/^You haven't shot from here/);
    expect(player.known.arrows).toBe(2);
  });

  test.each(['help', 'look', 'how many arrows'])('"again" asks after %j too', async (words) => {
    const player = await at(BESIDE_IT);
    expect(await player.say('shoot east one cave', words, 'again')).toMatch(/1 cave\?$/);
    expect(player.known.arrows).toBe(2);
  });

  test('no arrow is spent on a dead Otyugh unasked', async () => {
    const player = await at(BESIDE_IT);
    await player.say('shoot east one cave', 'again');
    expect(await player.say('finish it off')).toMatch(/^That Otyugh is dead already/);
    expect(player.known.arrows).toBe(1);
  });

  test('in a fight it is another blow, but not before the first', async () => {
    const player = await at('@-B-o-o-o-E');
    expect(await player.say('east', 'again')).toMatch(/^To hear that again.*Fight, or flee\?$/);
    expect(await player.say('fight', 'again')).toMatch(/^You strike/);
  });
});

describe('an answer is heard in the light of its question', () => {
  const WEST_ONE = ['DirectionIntent', { direction: 'west', distance: '1' }];

  test('"west one cave" finishes a shot, and is read back if no bow is raised', async () => {
    const player = await at('E-@-o');
    expect(await player.send(...WEST_ONE)).toBe('Shoot west, 1 cave?');
    expect(player.known.turns).toBe(0);
    await player.say('no', 'shoot');
    expect(await player.send(...WEST_ONE)).toMatch(/^A hit!/);
    const walker = await at('o-@-o');
    expect(await walker.say('west one cave', 'west')).toMatch(/East leads back/);
    const unarmed = await at('E-@-o', 0, { arrows: 0 });
    expect(await unarmed.send(...WEST_ONE)).toBe('Go west?');
  });

  test('a distance that had to be mended, or was only aimed at, is read back', async () => {
    const player = await at('E-@-o');
    const mended = await player.send('ShootDirectionIntent', {
      direction: 'west',
      distance: 'won',
    });
    expect(mended).toBe('Shoot west, 1 cave?');
    expect(await player.say('no', 'shoot west', 'aim at one')).toBe('Shoot west, 1 cave?');
    expect(player.known.arrows).toBe(3);
  });

  test.each(['shoot', 'shoot east', 'shoot east one cave', 'finish it off'])(
    '"%s" fires a hinted shot',
    async (words) => expect(await (await offeredAShot()).say(words)).toMatch(/^A hit!/),
  );

  test.each(['east', 'straight on', 'follow the tunnel', 'purple monkey dishwasher'])(
    '"%s" leaves a hinted shot standing',
    async (words) => {
      const player = await offeredAShot();
      const before = player.stakes;
      expect(await player.say(words)).toMatch(/Shoot east, 1 cave\?$/);
      expect(player.stakes).toEqual(before);
    },
  );

  test('the words that choose an arrow as gear pick one up', async () => {
    const player = await at('@-$');
    await player.say('east');
    expect(await player.send('GearIntent', { gear: 'arrow' })).toMatch(/^You take an arrow\./);
  });

  test.each(['try again', 'again', 'same dungeon again'])('"%s" replays', async (words) => {
    const player = await at('@-P');
    expect(await player.say('east', words)).toMatch(/^The same dungeon/);
  });

  test.each([
    ['@-$', ['east', 'leave it'], 'Which way?'],
    ['@-B-o', ['east', 'cancel'], 'Fight, or flee?'],
    ['@-P', ['east', 'never mind'], 'Try the same dungeon again?'],
    ['@-P', ['east', "that's not fair"], 'Try the same dungeon again?'],
    ['@-P', ['east', 'what do I know'], 'Try the same dungeon again?'],
    ['@-o', ['shoot', "that's it"], 'Shoot which way?'],
    ['@-o', ['shoot', 'explore'], 'Shoot which way?'],
  ])('%s: %j does nothing', async (picture, [first, words], question) => {
    const player = await at(picture);
    await player.say(first);
    const before = player.stakes;
    expect((await player.say(words)).endsWith(question)).toBe(true);
    expect([player.stakes, isRevealed(player)]).toEqual([before, false]);
  });
});

describe('what was asked about comes first', () => {
  test.each([
    ['pits', [], /^You've felt no draft/],
    ['pits', ['west'], /^The draft comes from the west\./],
    ['pits', ['west', 'east'], /^A pit lies 2 moves west\./],
    ['otyughs', [], /^You've no smell to go on/],
    ['otyughs', ['east', 'east', 'east', 'west', 'west'], /^An Otyugh lies .*3 moves east\./],
    [
      'way-out',
      ['east', 'east'],
      /^You haven't found the way out\. It's in an Otyugh's cave\. The smell/,
    ],
    ['treasure', [], /^You've left no treasure/],
    [
      'treasure',
      ['east', 'west'],
      /^You left a ruby, a diamond, and an arrow behind, to the east\./,
    ],
    ['unexplored', ['west'], /^The nearest safe, new place is 2 moves east\./],
    ['bats', [], /^There are no bats/],
  ])('%s after %j', async (sought, steps, answer) => {
    const player = await at('P-o-@-$-o-o-E');
    await player.say(...steps);
    expect(await player.send('NotesIntent', { sought })).toMatch(answer);
  });

  test('the way out, once it has been seen, can be asked for and walked to', async () => {
    const player = await at('o-@-X');
    await player.say('shoot east one cave', 'again', 'east', 'flee west');
    expect(await player.send('NotesIntent', { sought: 'way-out' })).toMatch(
      /^The way out is to the east/,
    );
  });

  test.each(['missing', 'smell', 'draft', 'notebook'])('%s has a short answer', async (topic) => {
    const answer = await (await at('@-o')).send('RulesIntent', { topic });
    expect(answer).not.toMatch(/Wumpus|bats/);
    expect(wordsIn(answer)).toBeLessThan(55);
  });

  test('the map on a card reads in any font', async () => {
    const player = await at('P-o-@-$-T-o-E');
    await player.say('west', 'east', 'east', 'east', 'east', 'map');
    const { content } = cardOf(player);
    expect(content).toContain('The start: 3 columns west.');
    expect(content).toContain(
      'Otyughs: 1 column east.\nPits: 5 columns west.\nThieves: 1 column west.',
    );
    expect(content).not.toMatch(/ {2}|[|@]/);
  });
});

describe('the ending', () => {
  const WIN = ['shoot east one cave', 'again', 'explore'];

  test.each([
    [
      '$-@-E',
      [],
      'with empty pockets. There was treasure worth 11.',
      'You missed treasure worth 11',
    ],
    ['$-@-E', ['west', 'pick up', 'east'], 'with every last gem, worth 11.', 'You missed nothing'],
    ['$-$-@-E', ['west', 'pick up', 'east'], 'worth 11 out of 22.', 'worth 11, out of 22'],
  ])('sets the treasure against all there was: %s %j', async (picture, steps, haul, missed) => {
    const player = await at(picture);
    expect(await player.say(...steps, ...WIN)).toContain(haul);
    expect(isRevealed(player)).toBe(true);
    expect(await player.say('where was everything')).toContain(missed);
  });

  test.each(['no', 'cancel', 'where was everything'])(
    'after a death, "%s" reveals',
    async (words) => {
      const player = await at('P-@-$\n    |\n    E');
      expect(await player.say('where was everything')).toContain('keeps its secrets');
      await player.say('west');
      expect([isRevealed(player), cardOf(player)]).toEqual([false, undefined]);
      expect(await player.say(words)).toBe(
        'The way out was 1 row south and 2 columns east of you. The treasure was worth 11, and you had none of that. A new dungeon?',
      );
      expect(isRevealed(player)).toBe(true);
      expect(cardOf(player).content).toContain('Treasure: 2 columns east.');
    },
  );
});

describe('changing the dungeon in plain words', () => {
  const change = (player, change) => player.send('ChangeDungeonIntent', { change });

  test('deals at once if nothing is lost by it, and otherwise waits', async () => {
    const player = createPlayer();
    await player.say('enter the labyrinth');
    expect(await change(player, 'bigger')).toContain('This dungeon has 7 rows and 7 columns.');
    expect(player.known.settings).toEqual(PRESETS.medium);
    await player.say('hint', 'yes');
    expect(await change(player, 'more-monsters')).toMatch(
      /^Your next dungeon has 4 Otyughs.*afresh\?$/,
    );
    await player.say('no');
    expect([player.known.settings.otyughs, player.attributes.player.dungeon.otyughs]).toEqual([
      3, 4,
    ]);
  });

  test('leaves a hunter in the hunt, and says when there is no further to go', async () => {
    const player = await inCave(1);
    expect(await change(player, 'fewer-pits')).toMatch(/^Your next dungeon has no pits\./);
    expect(await change(player, 'fewer-pits')).toMatch(/^There are no pits as it is\./);
    expect(player.attributes.playing).toBe('wumpus');
  });

  test('harder adds monsters, and easier ends at the gentlest dungeon there is', async () => {
    const player = createPlayer();
    await player.say('enter the labyrinth', 'make it harder');
    expect(player.known.settings.otyughs).toBe(3);
    expect(await player.say(...Array(9).fill('make it easier'))).toMatch(/^Dungeons don't come/);
    expect(player.known.settings).toMatchObject({ rows: 4, otyughs: 1, pits: 0 });
  });

  test('the settings have no jargon, and no two numbers side by side', async () => {
    const player = createPlayer();
    const settings = await player.say('enter the labyrinth', 'wrapping on');
    expect(settings).toContain('5 rows and 5 columns, with 4 shortcuts. Its edges wrap round.');
    expect(settings).not.toMatch(/interconnectivity|\d\W+\d/);
  });
});

test('nothing roars unless it is met, or is hit next door', async () => {
  const player = await at('@-o-o-o-M\n|   |\nB   o');
  expect(await player.say('look')).toContain('Beholder');
  expect(player.ssml).not.toContain('<audio');
  expect(await player.say('shoot east two caves')).toMatch(/^A hit/);
  expect(player.ssml).not.toContain('roar');
  const other = await at('@-o-M');
  expect(await other.say('east')).toContain('strong smell');
  expect(other.ssml).not.toContain('<audio');
});

test('after a fall, the description and the panel agree on the health', async () => {
  const player = await PHASES.dead[0]();
  expect(await player.say('describe me')).toMatch(/^You have 0 health/);
  expect(pictureOf(viewOf(player.attributes), {}).panel.health).toBe(0);
});
