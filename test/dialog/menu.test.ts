import { OPENERS } from '../../lambda/dialog/menu';
import { ONE_LOCALE_EACH } from '../../lambda/languages/locales';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { inContest } from '../support/contest';
import { atDepth } from '../support/expedition';
import { finish } from '../support/hunter';
import { PHASES } from '../support/phases';
import { createPlayer, inCave, wordsIn } from '../support/player';

test('a new player is in the hunt at once, and hears of the warnings and the menu that once', async () => {
  const player = createPlayer({ store: createMemoryStore() });
  expect(await player.launch()).toMatch(/A smell means.*a draft, a pit.*say "menu".*Where to\?$/);
  expect(await player.launch()).not.toMatch(/menu|smell means/);
});

describe('the menu', () => {
  test.each(['menu', 'main menu', 'what can I play', 'what games are there'])(
    '"%s" names the games in one breath, and asks which',
    async (words) => {
      const heard = await (await inCave(1)).say(words);
      expect(heard).toMatch(/hunt.*today's cave.*expedition.*labyrinth.*contest.*Which.*\?$/);
      expect(heard).not.toMatch(/torus|partway/);
      expect(wordsIn(heard)).toBeLessThan(30);
    },
  );

  test('marks the games that are under way', async () => {
    const player = await inCave(1);
    expect(await player.say('two', 'enter the labyrinth', 'menu')).toContain(
      'partway through the hunt and the labyrinth.',
    );
    await player.say("today's cave", 'yes', 'hint');
    expect(await player.say('menu')).toContain("partway through today's cave and the labyrinth.");
  });

  test.each([
    [['the expedition'], 'expedition'],
    [['labyrinth'], 'labyrinth'],
    [['the third one'], 'expedition'],
    [['four'], 'labyrinth'],
    [['the last one', 'two'], 'contest'],
    [['tell me about the labyrinth', "okay let's do that"], 'labyrinth'],
    [['um', 'yes', 'eight', 'help', 'expedition'], 'expedition'],
    [['you choose', 'yes'], 'expedition'],
    [['no'], 'wumpus'],
  ])('is answered by %j, and moves nobody', async (words, game) => {
    const player = await inCave(1);
    await player.say('menu', ...words);
    expect(player.attributes).toMatchObject({ playing: game, wumpus: { known: { turns: 0 } } });
    expect(player.attributes.talk.offer).toBeNull();
  });

  test.each(ONE_LOCALE_EACH)(
    'takes each game by the very words that named it, in %s',
    async (locale) => {
      const player = createPlayer({ locale });
      const [, list] = /^(?:There's|Es gibt|Están|Il y a) (.*?)\./.exec(
        await player.send('MenuIntent'),
      );
      const named = list.split(/,? (?:and|und|y|et) |, /);
      const heard = [];
      for (const words of named) {
        await player.say(words);
        heard.push(player.last.request.request.intent.name);
      }
      expect([named, heard]).toEqual([named, Object.values(OPENERS)]);
    },
  );

  test("tells the hunt from today's cave", async () => {
    const player = createPlayer();
    await player.say("today's cave", 'menu', 'the hunt');
    expect(player.attributes.wumpus.daily).toBeNull();
    await player.say('menu', 'two', 'hint');
    expect(await player.say('menu', 'the hunt')).toMatch(/one scored try.*Give it up\?$/);
  });

  test('can open the skill, and leaves the cave systems to their own question', async () => {
    const player = createPlayer();
    expect(await player.send('MenuIntent')).toMatch(/^There's the classic hunt/);
    expect(await player.say('cancel')).toMatch(/Where to\?$/);
    expect(await player.say('what caves are there')).toContain('torus');
  });
});

describe('the next game', () => {
  const offered = (heard) =>
    /say "(expedition|today's cave|enter the labyrinth|play together)"/.exec(heard)?.[1];

  test('depends on how the last one went', async () => {
    const sharp = await inCave(1, { wumpus: 2 });
    const household = await inCave(1, {}, { store: createMemoryStore() });
    await household.say("I'm Owl");
    const heard = [
      await finish(await inCave(1), 'fell'),
      await sharp.say('five', 'one', 'eight', 'one', 'shoot two'),
      await finish(household, 'won'),
      await (await atDepth(2, { pits: [2], torches: 1 })).say('two'),
      await (await inContest({ wumpuses: [2], round: 4 })).say('shoot two'),
    ];
    expect(heard.map(offered)).toEqual([
      'expedition',
      "today's cave",
      'play together',
      'enter the labyrinth',
      "today's cave",
    ]);
  });

  test('is offered once, and never to someone who has found it', async () => {
    const player = createPlayer();
    await player.say('enter the labyrinth', 'back to the hunt');
    const offers = [];
    for (let game = 0; game < 5; game++) {
      offers.push(offered(await finish(player, 'won')));
      await player.say('yes');
    }
    expect(offers).toEqual(['expedition', "today's cave", undefined, undefined, undefined]);
  });
});

const GOALS = {
  wumpus: /^The goal is to find the Wumpus.*\d arrows?/,
  labyrinth: /^The goal is to gather treasure.*\d health/,
  expedition: /^The Old Wumpus.*at depth \d+/,
  contest: /^The goal is the most gems.*round \d of \d.*gem/,
};

test.each(Object.entries(PHASES))(
  '"what\'s going on" gives the goal and how things stand, and costs nothing: %s',
  async (_, [reach, question]) => {
    const player = await reach();
    const { stakes } = player;
    const heard = await player.say("remind me what's going on");
    expect(heard).toMatch(GOALS[player.attributes.playing]);
    expect(heard.endsWith(question)).toBe(true);
    expect(player.stakes).toEqual(stakes);
  },
);
