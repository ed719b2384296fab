import { LESSONS } from '../../lambda/dialog/player';
import { summarise } from '../../lambda/games/labyrinth/coach/notebook';
import { landmarkAt } from '../../lambda/games/labyrinth/landmarks';
import { LANDMARKS } from '../../lambda/games/landmarks';
import { line } from '../../lambda/dialog/lines';
import { plainText } from '../../lambda/languages/catalogue';
import { english } from '../../lambda/languages/en';
import { drawn, dungeon, fullyExplored, play, seeds } from '../games/labyrinth/fixtures';
import { createPlayer, inDungeon, wordsIn } from '../support/player';
import { byTier } from '../support/tier';

const at = (picture, luck, edits) => inDungeon(drawn(picture, luck, edits));
const RICH = { treasure: { ruby: 3, sapphire: 0, diamond: 0 } };

describe('"explore"', () => {
  test('is suggested at the start, and sums up a walk and its finds', async () => {
    expect(await createPlayer().say('enter the labyrinth')).toContain('"explore"');
    const player = await at('@-a-$-o-o-o-E');
    expect(await player.say('explore')).toMatch(
      /^You walk 4 moves, picking up 3 arrows and treasure worth 11\. You reach a tunnel\. A faint smell/,
    );
    expect(await player.say('explore')).toMatch(
      /^You go east\. The tunnel continues east\. A strong smell/,
    );
  });

  test('says when nothing safe is left, changes nothing, and points to what is', async () => {
    const player = await at('@-o-o-E');
    await player.say('east', 'east');
    const before = player.stakes;
    expect(await player.say('explore', 'explore')).toMatch(/^Nothing safe is left.*"shoot"/);
    expect(player.stakes).toEqual(before);
    expect(await player.say('west', 'explore')).toContain('"take me back to the smell"');
    expect(await (await at('o-@-P')).say('explore')).toContain('Pick a way yourself');
  });

  test('turns back to the smell, or stops, when it runs out', async () => {
    const player = await at('o-o-@-o-E');
    expect(await player.say('east', 'explore')).toMatch(/so you turn back\..*strong smell/);
    const other = await at('o-o-@-o-P');
    expect(await other.say('east', 'explore')).toMatch(/Nothing safe is left to explore\. Which/);
  });

  test('asks before passing a thief with a gem, and takes itself for a yes', async () => {
    const player = await at('o-@-T-o', 0, RICH);
    await player.say('east', 'east');
    expect(await player.say('explore')).toBe('The way leads past a thief. Go on anyway?');
    expect(await player.say('help')).toMatch(/best gem.*Go on anyway\?$/);
    expect(player.known.treasure.ruby).toBe(2);
    expect(await player.say('explore')).toMatch(
      /^You walk 3 moves\..*A thief darts off with a ruby/,
    );
  });

  test('asks before setting out with the Beholder near', async () => {
    const player = await at('@-B-o-o-o-E');
    const before = player.stakes;
    expect(await player.say('explore')).toMatch(/^Mind the Beholder.*Go on anyway\?$/);
    await player.say('no');
    expect(player.stakes).toEqual(before);
    expect(await player.say('explore', 'yes')).toMatch(/upon you.*Fight, or flee\?$/);
    expect(await player.say('explore')).toMatch(/^The Beholder is in the way/);
  });

  test('stops for breath in a huge, empty dungeon', async () => {
    const empty = { rows: 30, otyughs: 1, pits: 0, thieves: 0, beholders: 0 };
    expect(await (await inDungeon(dungeon(empty, 1))).say('explore')).toContain('stop for breath');
  });

  test('takes 45 words at most, however crowded the dungeon and new the player', async () => {
    const crowded = { rows: 6, otyughs: 3, pits: 3, thieves: 8, beholders: 3, treasure: 100 };
    const replies = [];
    for (const seed of seeds(byTier(12, 24))) {
      const player = await inDungeon(dungeon(seed % 2 ? crowded : { rows: 8, pits: 0 }, seed));
      while (player.known.outcome === null) {
        if (seed % 4 < 2) player.attributes.player.lessons = [];
        const { turns } = player.known;
        replies.push(await player.send('ExploreIntent'));
        if (player.known.turns > turns) continue;
        await player.send('HintIntent');
        if (/start afresh/.test(player.ssml)) break;
        await player.send('AMAZON.YesIntent');
      }
    }
    expect(replies.filter((reply) => wordsIn(reply) > 45)).toEqual([]);
    expect(replies.join()).toContain('To come back, say "take me to the');
    expect(
      replies.filter((reply) => /You (pass|reach) the \w+, wh/.test(reply)).length,
    ).toBeGreaterThan(5);
  });
});

describe('picking things up as you go', () => {
  test('is mentioned after the second pick-up, and only then', async () => {
    const player = await at('@-a-a-a-o');
    const replies = [];
    for (let turn = 0; turn < 3; turn++) replies.push(await player.say('east', 'pick up'));
    expect(replies.map((reply) => reply.includes('"pick things up as I go"'))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('holds for steps, tunnels and later dungeons, until it is turned off', async () => {
    const player = await at('@-a-a-$-o-a-a');
    await player.say('pick things up as I go');
    expect(await player.say('east')).toContain('You take 2 arrows.');
    expect(await player.say('follow the tunnel')).toMatch(/^You walk 5 moves, picking up 7 arrows/);
    expect(await player.send('DungeonSettingsIntent')).toContain('You pick things up as you go.');
    await player.say('new dungeon', 'yes');
    expect(player.attributes.player.autoPickUp).toBe(true);
    player.edit({ labyrinth: drawn('@-a-o') });
    expect(await player.say('stop picking things up', 'east')).toContain('You see 2 arrows.');
  });
});

describe('landmarks', () => {
  const COMB = 'o-o-@-o-o-o-o-o\n  | | | | | |\n  o o o o o o';

  test('each has its own line of colour, with no word of a danger', () => {
    const lines = LANDMARKS.map((name) =>
      plainText(line('labyrinth.passedLandmarks', [name], true), english.messages).replace(
        /^[^,]*, /,
        '',
      ),
    );
    expect(new Set(lines).size).toBe(LANDMARKS.length);
    const telling = /smell|stink|draft|wind|pit|fall|hear|eye|bone|blood|thie|otyugh|way out/i;
    expect(lines.filter((each) => telling.test(each) || wordsIn(each) > 7)).toEqual([]);
  });

  test('is described once, named afterwards, and can be walked back to', async () => {
    const game = drawn(COMB);
    const [place, index] = Object.entries(fullyExplored(game).known.landmarks).find(
      ([, each]) => each > 12 && each < 19,
    );
    const name = english.names.landmarks[place];
    const player = await inDungeon(game);
    expect(await player.send('GoToIntent', { place })).toContain(`You haven't found ${name}.`);
    const across = index - 14;
    await player.say(...Array(Math.abs(across)).fill(across < 0 ? 'west' : 'east'));
    expect(await player.say('south')).toMatch(new RegExp(`^${name}, wh`, 'i'));
    expect(await player.say('north', 'south')).toMatch(new RegExp(`^${name} again`, 'i'));
    expect(await player.say('explore', 'what do I know', 'more')).toContain(name);
    expect(await player.say(`take me to ${name}`)).toContain(`You reach ${name}.`);
    expect(player.known.position).toBe(index);
    expect(await player.say(`take me to ${name}`)).toMatch(/^You're there already/);
  });

  test('the notebook and the hints place things by them', async () => {
    const said = [];
    for (const seed of seeds(6)) {
      const player = await inDungeon(dungeon({ rows: 7, beholders: 0 }, seed));
      for (let turn = 0; turn < 8 && player.known.outcome === null; turn++) {
        await player.send('ExploreIntent');
        said.push(await player.send('NotesIntent'), await player.send('HintIntent'));
      }
    }
    expect(said.join('\n')).toMatch(/The smell is strongest (at|near|\w+ of) the [A-Z]/);
    expect(said.join('\n')).toMatch(/(north|east|south|west) of the [A-Z].*Go there\?/);
  });
});

describe('walking back', () => {
  test('goes to the start and the smell, and nowhere unknown', async () => {
    const player = await at('@-o-o-o-E');
    for (const place of ['smell', 'draft', 'way-out']) {
      expect(await player.send('GoToIntent', { place })).toMatch(/^You (know of no|haven't found)/);
    }
    await player.say('east', 'east', 'east');
    expect(await player.say('go back to the start')).toMatch(/^You walk 3 moves\. You reach the/);
    expect(await player.say('take me back to the smell')).toContain('A strong smell.');
    expect(player.known.position).toBe(3);
  });

  test('asks before passing a thief', async () => {
    const player = await at('@-T-T-o', 0, { treasure: { ruby: 4, sapphire: 0, diamond: 0 } });
    await player.say('east', 'east', 'east');
    expect(await player.say('go back to the start')).toMatch(/thief\. Go on anyway\?$/);
    expect(await player.say('yes')).toContain('Thieves take 2 gems.');
  });

  // The Beholder has one way to go, so that it is heard after the first step of three.
  const besideABeholder = () => {
    const { known, secret } = play(
      drawn('o-@-o-o\n    |\n    o\n    |\n    o'),
      'east',
      'south',
      'south',
      'north',
      'north',
      'east',
    );
    return { known, secret: { ...secret, beholders: [{ lair: 26, position: 26, health: 8 }] } };
  };

  test.each([
    [['hint', 'yes'], 'Which way?'],
    [['go back to the start'], 'Go on anyway?'],
    [['explore'], 'Go on anyway?'],
  ])('%j stops where the Beholder is heard', async (words, question) => {
    const player = await inDungeon(besideABeholder());
    const reply = await player.say(...words);
    expect([player.known.position, player.known.warnings]).toEqual([2, ['beholder']]);
    expect(reply.endsWith(question)).toBe(true);
  });
});

describe('shortcuts', () => {
  const BEND = '@-o-o-o\n    |\n    o-o-P';

  test('a list of steps is walked until something stops it', async () => {
    const player = await at(BEND);
    expect(await player.say('east east south')).toMatch(/^You walk 3 moves/);
    expect(await player.say('north north east')).toMatch(/^You go north\..*into a wall\./);
    expect(await player.say('south east east')).toContain('You feel a draft');
    expect(await player.say('west east east')).toContain('the next step may be deadly');
    expect(player.known).toMatchObject({ position: 15, outcome: null });
    expect(await player.say('north north')).toMatch(/^There's a wall to the north/);
  });

  test('"south east" may be one direction, so it is read back', async () => {
    const player = await at(BEND);
    expect(await player.say('east east', 'south east')).toBe('Go south, then east?');
    await player.say('yes');
    expect(player.known.position).toBe(15);
  });

  test('"straight on" keeps the heading in a cave, and takes the bend in a tunnel', async () => {
    const player = await at(BEND);
    expect(await player.say('straight on')).toBe('You can go east. Which way?');
    await player.say('east', 'straight on', 'straight on');
    expect(player.known.position).toBe(3);
    expect(await player.say('straight on')).toMatch(/^There's a wall to the east/);
    await player.say('west', 'south', 'straight on');
    expect(player.known.position).toBe(15);
  });

  test('"the last one" is checked, and is the last that was said', async () => {
    const player = await at(BEND);
    expect(await player.say('east', 'east')).toMatch(/east (and|or) south/i);
    expect(await player.send('PickOneIntent', { position: 'last' })).toBe('Go south?');
    await player.say('yes');
    expect(player.known.position).toBe(14);
  });
});

describe('a step', () => {
  test('is told in sentences, and a look adds the way back', async () => {
    const player = await at('@-o\n  |\no-o-o\n  |\n  o');
    expect(await player.say('east')).toBe('The tunnel bends south. Which way?');
    expect(await player.say('south', 'south')).toMatch(/North leads back\. Which way\?$/);
    expect(await player.say('north')).toMatch(/east (and|or) west( are new)?\. Which/i);
    expect(await player.say('look')).toContain("You've been north. You came from the south.");
    expect(await player.say('north')).toBe('A familiar tunnel bends west. Which way?');
  });

  test('loses no fact when it is brief', async () => {
    const facts = (reply) =>
      reply
        .toLowerCase()
        .replace('familiar', 'been')
        .match(
          /north|east|south|west|been|faint|strong|draft|beholder|thief|rub|sapphire|diamond|\d|arrow|tunnel|dead end/g,
        )
        .sort();
    const landmarks = [];
    for (const seed of seeds(12)) {
      const game = dungeon({ rows: 7, otyughs: 1, pits: 1, beholders: 0 }, seed);
      const [plain, brief] = [await inDungeon(game), await inDungeon(game)];
      plain.attributes.player.lessons = [...LESSONS];
      Object.assign(brief.attributes.player, { brief: true, lessons: [...LESSONS] });
      for (let turn = 0; turn < 30; turn++) {
        const direction = summarise(plain.known).unexplored;
        if (direction?.suspected !== null) break;
        const step = { direction: direction.route[0] };
        const [long, short] = [
          await plain.send('DirectionIntent', step),
          await brief.send('DirectionIntent', step),
        ];
        expect(facts(short)).toEqual(facts(long));
        expect(wordsIn(short)).toBeLessThan(wordsIn(long) + 1);
        const landmark = landmarkAt(brief.known, brief.known.position);
        if (landmark) landmarks.push([short, english.labels.landmarks[landmark]]);
      }
    }
    expect(landmarks).not.toEqual([]);
    for (const [reply, name] of landmarks) expect(reply).toContain(name);
  });
});
