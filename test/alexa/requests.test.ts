import fc from 'fast-check';
import { english } from '../../lambda/languages/en';
import { ssmlOf } from '../../lambda/alexa/ssml';
import { INTENTS } from '../../lambda/dialog/intents';
import { NEW_PLAYER } from '../../lambda/dialog/player';
import { english } from '../../lambda/languages/en';
import { createHandler } from '../../lambda/skill';
import { readable } from '../../simulator/readable';
import { manifest } from '../../skill-package/skill.json';
import { REQUESTS } from '../fixtures/requests';
import { createPlayer, inCave } from '../support/player';
import { byTier } from '../support/tier';

const speechOf = ({ response }) => readable(response.outputSpeech);

function skill(options = {}) {
  const logged = [];
  const log = (entry) => logged.push(entry);
  return { logged, handler: createHandler({ newSeed: () => 1, log, ...options }) };
}

describe.each(Object.entries(REQUESTS))('%s', (_, request) => {
  test('gets a valid response, with a game or without, and with no session at all', async () => {
    const { handler, logged } = skill();
    const { attributes } = await inCave(1);
    for (const session of [request.session, { ...request.session, attributes }, undefined]) {
      expect((await handler({ ...request, session })).version).toBe('1.0');
    }
    expect(logged.filter(({ event }) => event === 'exception')).toEqual([]);
  });
});

test('a request type that we do not know gets an empty response, and an intent the fallback', async () => {
  const player = await inCave(1);
  const { request } = await player.device.say('look');
  const sending = (change) =>
    player.handler({ ...request, request: { ...request.request, ...change } });
  expect((await sending({ type: 'Future.Request' })).response).toEqual({});
  for (const name of ['FutureIntent', 'constructor', '__proto__', undefined]) {
    expect(speechOf(await sending({ intent: { name } }))).toMatch(/^Sorry.*Where to\?$/);
  }
  expect(speechOf(await sending({ locale: 'ja-JP' }))).toMatch(/^You're in cave 1/);
});

test('slots of any shape at all are read without throwing', async () => {
  const player = await inCave(1);
  const { request } = await player.device.say('look');
  const junk = fc.jsonValue({ maxDepth: 2 });
  const slot = fc.oneof(junk, fc.record({ value: junk, slotValue: junk, resolutions: junk }));
  const slots = fc.oneof(junk, fc.record({ cave: slot, caveOne: slot, topic: slot, system: slot }));
  const name = fc.constantFrom('MoveIntent', 'ShootIntent', 'RulesIntent', 'HuntIntent');
  const holds = fc.asyncProperty(fc.record({ name, slots }), async (intent) => {
    const { response } = await player.handler({
      ...request,
      request: { ...request.request, intent },
    });
    return response.shouldEndSession === false;
  });
  await fc.assert(holds, { seed: 3, numRuns: byTier(60, 300) });
});

test("a multiple-value path, which the model doesn't declare, fires nothing", async () => {
  const player = await inCave(2);
  const request = REQUESTS['a multiple-value slot'];
  const reply = await player.handler({ ...request, session: { attributes: player.attributes } });
  expect(reply.sessionAttributes.wumpus.known.arrows).toBe(5);
});

test('text stays text in SSML, and clips are capped at five', () => {
  expect(ssmlOf(['<b> & </b>'], NEW_PLAYER, english)).toBe('&lt;b&gt; &amp; &lt;/b&gt;');
  const ssml = ssmlOf(
    [...Array(9).fill({ sound: 'wings' }), { sound: 'defeat' }],
    NEW_PLAYER,
    english,
  );
  expect(ssml.match(/<audio/g)).toHaveLength(5);
  expect(ssml).toContain('negative_response');
});

describe('with no launch before it', () => {
  test.each(Object.keys(INTENTS))('%s is answered, and no turn is taken', async (intent) => {
    const player = createPlayer();
    const heard = await player.send(intent);
    const game = player.attributes[player.attributes.playing];
    expect(game?.known.turns ?? 0).toBe(0);
    // A game that was dealt has been heard.
    if (game) expect(heard).toMatch(/You're (in|at) (cave \d|a cave|the )|Cave \d/);
  });

  test('a move or a shot is never applied to a deal that has not been heard', async () => {
    for (let cave = 1; cave <= 20; cave++) {
      for (const verb of ['move to', 'shoot']) {
        const player = createPlayer();
        expect(await player.say(`ask hunt the wumpus to ${verb} ${cave}`)).toMatch(
          /^First, get your/,
        );
        expect(player.known).toMatchObject({ turns: 0, arrows: 5 });
      }
    }
  });

  test('each store example phrase gets an answer of its own', async () => {
    for (const [locale, { examplePhrases }] of Object.entries(
      manifest.publishingInformation.locales,
    )) {
      const replies = [];
      for (const phrase of examplePhrases) {
        const player = createPlayer({ locale });
        replies.push(await player.say(phrase));
        expect(player.last.request.request.intent?.name).not.toBe('AMAZON.FallbackIntent');
      }
      expect(new Set(replies).size).toBe(3);
      if (!locale.startsWith('en-')) continue;
      expect(replies).toEqual([
        expect.stringMatching(/^Welcome to Hunt the Wumpus/),
        expect.stringMatching(/^The Old Wumpus is stealing your village/),
        expect.stringMatching(/^Welcome to the Eternal Labyrinth/),
      ]);
    }
  });

  test.each(['how to play', 'for help'])(
    '"%s" is not followed by the same advice again',
    async (words) => {
      const heard = await createPlayer().say(`ask hunt the wumpus ${words}`);
      expect(heard).toMatch(/"\. A new hunt begins\. You're in cave \d+\.[^"]*Where to\?$/);
    },
  );

  test('declining to erase leads into a game', async () => {
    expect(await createPlayer().say('delete my data', 'no')).toMatch(/^Nothing is erased.*cave \d/);
  });
});

describe('damaged or foreign attributes', () => {
  const DAMAGE = {
    foreign: () => ({ STATE: 'other skill' }),
    'a string': () => 'wumpus',
    'a newer version': (good) => ({ ...good, version: good.version + 1 }),
    'cave 21': (good) => ({ ...good, wumpus: { ...good.wumpus, known: { cave: 21, arrows: 5 } } }),
    'no secret': (good) => ({ ...good, wumpus: { known: good.wumpus.known } }),
    'a bad dungeon': (good) => ({ ...good, labyrinth: { known: 1 } }),
  };

  test.each(Object.entries(DAMAGE))(
    '%s: a short explanation and a playable game',
    async (_, damage) => {
      const player = await inCave(1);
      const { request } = await player.device.say('shoot two');
      const session = { ...request.session, attributes: damage(request.session.attributes) };
      const reply = await player.handler({ ...request, session });
      expect(speechOf(reply)).toMatch(/^Sorry, I couldn't make sense.*cave \d+\..*Where to\?$/);
      expect(await player.edit(reply.sessionAttributes).say('arrows')).toContain('5 arrows');
    },
  );

  test('any one value replaced by any other never throws', async () => {
    const player = await inCave(1);
    await player.say('enter the labyrinth', 'back to the hunt', 'two', 'shoot three', 'hint');
    const good = structuredClone(player.attributes);
    const pathsIn = (value, path) =>
      Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
        [...path, key],
        ...pathsIn(inner, [...path, key]),
      ]);
    const holds = fc.asyncProperty(
      fc.constantFrom(...pathsIn(good, [])),
      fc.constantFrom(
        null,
        undefined,
        0,
        1,
        7,
        20,
        -1,
        1e9,
        '',
        'won',
        'labyrinth',
        true,
        [],
        [3],
        {},
      ),
      fc.constantFrom('yes', 'hint', 'what do I know', 'enter the labyrinth', 'repeat', 'one'),
      async (path, value, words) => {
        player.edit(good);
        path.slice(0, -1).reduce((inner, key) => inner[key], player.attributes)[path.at(-1)] =
          value;
        await player.say(words);
        return player.open;
      },
    );
    await fc.assert(holds, { seed: 4, numRuns: byTier(100, 600) });
  });
});

describe('faults', () => {
  afterEach(() => jest.restoreAllMocks());

  test('an exception is one JSON line with no id or token, and the game is as it was', async () => {
    const player = await inCave(1);
    await player.say('shoot', 'three', 'two');
    const { request } = await player.device.say('where am I');
    request.context.System.apiAccessToken = 'secret-token';
    jest.spyOn(english.messages.caves(), 'inCave').mockImplementation(() => {
      throw new Error(`Failed on ${JSON.stringify(request.context)}\nand more`);
    });
    const printed = jest.spyOn(console, 'error').mockImplementation(() => {});
    const { logAsJson } = jest.requireActual('../../lambda/alexa/log');
    const reply = await skill({ log: logAsJson }).handler(request);

    expect(speechOf(reply)).toMatch(/^Sorry, something went wrong.*What's the second cave\?$/);
    expect(reply.sessionAttributes).toEqual(request.session.attributes);
    expect(printed).toHaveBeenCalledTimes(1);
    const [entry] = printed.mock.calls[0];
    expect(JSON.parse(entry)).toMatchObject({
      event: 'exception',
      requestId: request.request.requestId,
    });
    expect(entry).not.toMatch(/\n|secret-token|amzn1\.ask\.(account|device)/);
  });

  test('an exception at launch offers another try, which works', async () => {
    const newSeed = jest.fn(() => 1).mockImplementationOnce(() => JSON.parse('{'));
    const player = createPlayer({ newSeed, log: () => {} });
    expect(await player.launch()).toMatch(/^Sorry.*Shall we try again\?$/);
    expect(await player.say('yes')).toMatch(/^Welcome to Hunt/);
  });

  test("a SessionEndedRequest's error is logged", async () => {
    const { handler, logged } = skill();
    await handler(REQUESTS['the end, by an error']);
    expect(logged).toEqual([
      expect.objectContaining({ error: expect.stringContaining('INVALID_RESPONSE') }),
    ]);
  });

  test("another skill's request is refused when a skill id is set", async () => {
    const { handler } = skill({ skillId: 'amzn1.ask.skill.ours' });
    await expect(handler(REQUESTS['launch on a speaker'])).rejects.toThrow('verification failed');
  });
});
