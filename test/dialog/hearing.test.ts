import fc from 'fast-check';
import { readingsOf } from '../../lambda/dialog/caves/hearing';
import { INTENTS } from '../../lambda/dialog/intents';
import { exitsOf } from '../../lambda/games/caves';
import { ALL_CAVES, CAVE_SYSTEMS, CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { english } from '../../lambda/languages/en';
import { CONTEST_PHASES, PHASES } from '../support/phases';
import { inCave } from '../support/player';
import { byTier } from '../support/tier';

const LEGS = ['caveOne', 'caveTwo', 'caveThree', 'caveFour', 'caveFive'];
const legs = (values) => Object.fromEntries(values.map((value, at) => [LEGS[at], value]));
const EMPTY = { pits: [], bats: [] };

describe('a move from cave 12', () => {
  test.each([
    ['30', 13],
    ['23', 3],
    ['213', 13],
    ['230', 13],
    ['eleven', 11],
    ['Eleven', 11],
    [' 11', 11],
    ['011', 11],
  ])('%j goes to %i, with or without a verb', async (value, cave) => {
    for (const [intent, slot] of [
      ['MoveIntent', 'cave'],
      ['NumberIntent', 'caveOne'],
    ]) {
      const player = await inCave(12);
      await player.send(intent, { [slot]: value });
      expect(player.known.cave).toBe(cave);
    }
  });

  test.each([
    [['?', '', undefined, 'banana', '<b>&', '3 11', '1e1'], /3, 11, and 13\. Which cave\?$/],
    [['7'], /^No tunnel leads to 7 from here\. Tunnels lead to 3, 11, and 13\./],
    [['12'], /^You're already in cave 12/],
    [['0', '-3', '3.5', '999', '40', '3'.repeat(100_000)], /^There's no such cave/],
  ])('case %# costs nothing, and a bare number then moves', async (values, reply) => {
    for (const value of values) {
      const player = await inCave(12);
      const before = player.stakes;
      expect(await player.send('MoveIntent', value === undefined ? {} : { cave: value })).toMatch(
        reply,
      );
      expect(player.stakes).toEqual(before);
      await player.say('three');
      expect(player.known.cave).toBe(3);
    }
  });
});

describe('a shot', () => {
  test.each([
    [1, ['234'], 'Shoot through 2, 3, then 4?'],
    [5, ['12'], 'Shoot through 1, then 2?'],
    [1, ['2', '9'], 'Shoot through 2, then 9?'],
    [1, ['2', '10'], 'Shoot through 2, then 10?'],
    [1, ['87', '70'], 'Shoot through 8, 7, then 17?'],
    [1, ['23', '2', '?'], /double straight back/],
    [12, ['30'], 'Shoot into cave 13?'],
    [12, ['213'], 'Shoot into cave 13?'],
    [1, ['21011'], 'Shoot through 2, 10, then 11?'],
    [1, ['two three'], 'Shoot through 2, then 3?'],
    [1, ['2', '?'], /What's the second cave\?$/],
    [1, ['2', '99'], /^There's no such cave.*What's the second cave\?$/],
    [1, ['?'], /Into which cave\?$/],
    [1, ['', '2'], /What's the first cave\?$/],
    [1, ['7'], /^No tunnel leads to 7 from here, so the arrow will stray\. Shoot into cave 7\?$/],
    [1, ['2', '1'], /^Careful: that path comes back.*Shoot through 2, then 1\?$/],
    [1, ['1'], /^Careful: 1 is your own cave/],
    [1, ['2', '3', '2'], /can't double straight back.*Where to\?$/],
    [1, ['2 3 4', '5 6 7'], /5 caves at most/],
    [1, ['999'], /^There's no such cave.*Where to\?$/],
  ])('from %i, %j is not fired', async (cave, values, reply) => {
    const player = await inCave(cave);
    const before = player.stakes;
    const heard = await player.send('ShootIntent', legs(values));
    if (typeof reply === 'string') expect(heard).toBe(reply);
    else expect(heard).toMatch(reply);
    expect(player.stakes).toEqual(before);
  });

  test('into one exit, heard cleanly, flies at once', async () => {
    const player = await inCave(1);
    await player.say('shoot two');
    expect(player.known).toMatchObject({ arrows: 4, flight: [1, 2] });
  });

  test('that was read back flies on yes, and strays where the rules say', async () => {
    const player = await inCave(1);
    expect(await player.say('shoot two then nine', 'yes')).toMatch(
      /^No tunnel leads from 2 to 9, so the arrow veers into cave (1|3|10)\./,
    );
  });

  test('with an unheard cave is completed by a bare number, and then read back', async () => {
    const player = await inCave(1);
    await player.send('ShootIntent', legs(['2', '?']));
    expect(await player.say('three')).toBe('Shoot through 2, then 3?');
  });

  test.each([
    [['three', 'two', 'three', 'four'], 'Shoot through 2, 3, then 4?'],
    [['three', 'two', 'into three', 'to four'], 'Shoot through 2, 3, then 4?'],
    [['three', 'two and three', 'four'], 'Shoot through 2, 3, then 4?'],
    [['two and three'], 'Shoot through 2, then 3?'],
    [['twelve'], /will stray\. Shoot into cave 12\?$/],
    [['into five'], 'Shoot into cave 5?'],
    [['go to five'], 'Shoot into cave 5?'],
    [['one', 'go to five'], 'Shoot into cave 5?'],
    [['three', 'eight', 'seven', 'seventy'], 'Shoot through 8, 7, then 17?'],
    [['three', 'twenty two'], "So far: 2. What's the second cave?"],
    [['three', 'two', 'three', 'two'], /double straight back.*What's the third cave\?$/],
    [['three', 'two', 'shoot'], 'Shoot into cave 2?'],
    [['zero'], /no such cave.*Through how many caves/],
    [['two and three', 'five'], 'Shoot into cave 5?'],
  ])('step by step, %j', async (utterances, reply) => {
    const player = await inCave(1);
    const heard = await player.say('shoot', ...utterances);
    if (typeof reply === 'string') expect(heard).toBe(reply);
    else expect(heard).toMatch(reply);
    expect(player.known).toMatchObject({ cave: 1, arrows: 5 });
  });

  test.each([[['shoot five']], [['one', 'five']], [['eight']]])(
    'step by step, %j flies',
    async (utterances) => {
      const player = await inCave(1);
      await player.say('shoot', ...utterances);
      expect(player.known.arrows).toBe(4);
    },
  );
});

describe.each([
  ['a read-back', 'shoot seven'],
  ['a hinted shot', 'hint'],
])('at %s', (_, words) => {
  const asked = async () => {
    const player = await inCave(1, { wumpus: 2 });
    expect(await player.say(words)).toMatch(/Shoot .*\?$/);
    return player;
  };

  test.each([
    ['two', /^Shoot into cave 2\?$/],
    ['to two', /say "shoot 2"\. Go to cave 2\?$/],
    ["that's it", /^To fire, say "yes"/],
    ['is two safe', /gamble.*Shoot .*\?$/],
  ])('%j neither walks nor fires', async (answer, reply) => {
    const player = await asked();
    expect(await player.say(answer)).toMatch(reply);
    expect(player.known.turns).toBe(0);
  });
});

test('a move to a safe cave at a read-back simply happens', async () => {
  const player = await inCave(1);
  await player.say('shoot seven', 'go to five');
  expect(player.known).toMatchObject({ cave: 5, arrows: 5 });
});

test.each(CAVE_SYSTEMS)('in %s, every exit survives every mishearing', async (system) => {
  const player = await inCave(1);
  for (const cave of ALL_CAVES) {
    for (const exit of exitsOf(CAVE_TABLES[system], cave)) {
      const tens = exit >= 13 && exit <= 19 ? [`${exit - 10}0`, `2${exit - 10}0`] : [];
      for (const value of [`2${exit}`, ...tens]) {
        const known = { system, cave, arrows: 5 };
        player.edit({ wumpus: { known, secret: { ...EMPTY, wumpus: cave } } });
        await player.send('MoveIntent', { cave: value });
        expect([value, player.known.cave]).toEqual([value, exit]);
      }
    }
  }
});

test('splitting is bounded, whatever the digits', () => {
  const listener = { table: CAVE_TABLES.dodecahedron, mishearings: english.mishearings };
  expect(readingsOf(222_222_222_222_222, 5, listener)).toEqual([]);
  expect(readingsOf(Infinity, 5, listener)).toEqual([]);
  fc.assert(
    fc.property(fc.stringMatching(/^[12][0-3]{0,14}$/), (digits) => {
      const readings = readingsOf(Number(digits), 5, listener);
      return readings.length < 300 && readings.every((caves) => caves.length <= 5);
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('no slot value uses a turn or an arrow unless it should', () => {
  const WORDS = { two: 2, five: 5, eight: 8, three: 3, twelve: 12, thirty: 30 };
  const value = fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: -1, max: 12 }).map(String) },
    { weight: 3, arbitrary: fc.integer({ min: 13, max: 300 }).map(String) },
    fc.constantFrom(
      '?',
      '',
      ' ',
      '2.5',
      '02',
      '2 5',
      '22',
      '25',
      '212',
      'north',
      'east',
      ...Object.keys(WORDS),
    ),
    fc.stringMatching(/^[0-9]{3,20}$/),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const numberIn = (text) => WORDS[text] ?? (/^\s*\d+\s*$/.test(text) ? Number(text) : NaN);
  /** Written from the rules of listening, with nothing of the skill's own mechanism. */
  const mayMean = (heard, cave) => {
    const forms = cave >= 13 && cave <= 19 ? [cave, (cave - 10) * 10] : [cave];
    return forms.some((form) => heard === form || heard === Number(`2${form}`));
  };
  const SLOTTED = [
    'MoveIntent',
    'NumberIntent',
    'ShootIntent',
    'CaveIntent',
    'ShootDirectionIntent',
    'RulesIntent',
  ];

  // A contest's turns aren't the player's own, and only a number heard cleanly takes one.
  test.each(Object.keys(CONTEST_PHASES))('%s', async (phase) => {
    const player = await CONTEST_PHASES[phase][0]();
    const position = structuredClone(player.attributes);
    const holds = fc.asyncProperty(fc.constantFrom(...SLOTTED), value, async (intent, heard) => {
      const [slot] = Object.keys(INTENTS[intent].slots);
      await player.edit(position).send(intent, { [slot]: heard });
      const [before, after] = [position.contest?.known, player.attributes.contest?.known];
      if (JSON.stringify(after) === JSON.stringify(before)) return;
      const acted = before
        ? [after.cave, after.flight.at(-1), ...after.found.draft]
        : [after.gems.length];
      expect(acted).toContain(numberIn(heard));
    });
    await fc.assert(holds, { seed: 2, numRuns: byTier(15, 150) });
  });

  const SOLO_PHASES = Object.keys(PHASES).filter((phase) => !(phase in CONTEST_PHASES));
  test.each(SOLO_PHASES)('%s', async (phase) => {
    const [reach, question] = PHASES[phase];
    const player = await reach();
    const position = structuredClone(player.attributes);
    const before = player.known;
    const values = fc.array(value, { minLength: 1, maxLength: 3, size: 'xsmall' });
    const holds = fc.asyncProperty(fc.constantFrom(...SLOTTED), values, async (intent, heard) => {
      const names = Object.keys(INTENTS[intent].slots).slice(0, heard.length);
      const slots = Object.fromEntries(names.map((name, at) => [name, heard[at]]));
      await player.edit(position).send(intent, slots);
      const { known } = player;
      if (position.talk.offer?.kind === 'which-game' && intent === 'NumberIntent') {
        // It may choose a game, and must leave the hunt behind the menu alone.
        expect(player.attributes.wumpus.known).toEqual(before);
        return;
      }
      if (player.attributes.player.turns === position.player.turns) {
        expect(known).toEqual(before);
        return;
      }
      const given = names.filter((name) => name !== 'discarded' && slots[name].trim() !== '');
      if (intent === 'ShootIntent' && given.length === 0) {
        expect(question).toMatch(/^(Shoot .*\d( caves?)?|leave the piano behind)\?$/);
        return;
      }
      if (position.playing === 'labyrinth') {
        const distance = numberIn(slots.distance ?? slots.cave ?? slots.caveOne);
        expect(known.position).toBe(before.position);
        expect([1, 2, 3, 4, 5]).toContain(distance);
        expect(known.lastShot.distance).toBe(distance);
        return;
      }
      expect(given).toEqual([names[0]]);
      const number = numberIn(heard[0]);
      if (before.outcome === 'cleared') {
        // The first or the second piece of gear on offer.
        expect([1, 2]).toContain(number);
        return;
      }
      if (position.playing === 'expedition') {
        // Here a walk or an arrow finds its own way, and a stone is thrown at a number too.
        const shot = known.arrows < before.arrows;
        const thrown = known.gear.length < before.gear.length;
        const named = shot ? known.flight.slice(-1) : thrown ? before.exits : [known.cave];
        expect(named.filter((cave) => mayMean(number, cave))).toHaveLength(1);
        if (shot) expect([intent, known.flight]).toEqual(['ShootIntent', [before.cave, number]]);
        return;
      }
      const exits = exitsOf(CAVE_TABLES.dodecahedron, before.cave);
      if (known.arrows === before.arrows) {
        expect(['MoveIntent', 'NumberIntent']).toContain(intent);
        const offered = position.talk.offer?.route?.slice(-1) ?? [];
        expect(
          [...new Set([...exits, ...offered])].filter((exit) => mayMean(number, exit)),
        ).toEqual([known.cave]);
      } else {
        expect(intent === 'ShootIntent' || position.wumpus.aim !== null).toBe(true);
        expect(exits).toContain(number);
        expect(known.flight).toEqual([before.cave, number]);
      }
    });
    await fc.assert(holds, { seed: 2, numRuns: byTier(25, 250) });
  });
});
