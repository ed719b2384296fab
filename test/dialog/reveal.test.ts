import { exitsOf } from '../../lambda/games/caves';
import { exitsOn } from '../../lambda/games/levels/map';
import { createDice } from '../../lambda/games/random';
import { CAVE_SYSTEMS, tableOf } from '../../lambda/games/wumpus/systems';
import { adviceInWords } from '../support/contest';
import { carefulWords, dealtDepth } from '../support/expedition';
import { createPlayer } from '../support/player';
import { byTier } from '../support/tier';

const seeds = (quick, full) => Array.from({ length: byTier(quick, full) }, (_, seed) => seed);
const SUBJECTS = { smell: /Wumpus/, draft: /\bpit/, bats: /\bbats/i };

/** Notes each warning as it is heard, and finds those that no cave named in a reveal explains. */
function listener(exitsFrom) {
  const heard = [];
  return {
    heard,
    listen: ({ cave, warnings }) => heard.push(...warnings.map((kind) => ({ cave, kind }))),
    unexplained(reveal) {
      const clauses = reveal.split(/[.;]|, and the (?=bats)/);
      const named = (kind) =>
        clauses
          .filter((each) => SUBJECTS[kind].test(each))
          .flatMap((each) => each.match(/\d+/g) ?? []);
      return heard
        .filter(
          ({ cave, kind }) => !named(kind).some((each) => exitsFrom(cave).includes(Number(each))),
        )
        .map((warning) => ({ ...warning, reveal }));
    },
  };
}

test('the reveal explains every warning of a hunt, for a player who shoots on a smell', async () => {
  let wanderers = 0;
  for (const seed of seeds(120, 600)) {
    const dice = createDice(seed);
    const player = createPlayer({ seed });
    await player.send('HuntIntent', { system: dice.pick(CAVE_SYSTEMS) });
    await player.send('ReadBacksOffIntent');
    const exitsFrom = (cave) => exitsOf(tableOf(player.known), cave);
    const { listen, unexplained } = listener(exitsFrom);
    for (let turn = 0; turn < 80 && player.known.outcome === null; turn++) {
      listen(player.known);
      const cave = String(dice.pick(exitsFrom(player.known.cave)));
      const shoots = player.known.warnings.includes('smell') && dice.below(3) > 0;
      await (shoots
        ? player.send('ShootIntent', { caveOne: cave })
        : player.send('MoveIntent', { cave }));
    }
    if (player.known.outcome === null) continue;
    const reveal = await player.send('RevealIntent');
    expect(unexplained(reveal)).toEqual([]);
    wanderers += Number(reveal.includes('moved to'));
  }
  expect(wanderers).toBeGreaterThan(5);
});

test.each([2, 5, 7, 8, 9, 10])('the reveal explains every warning of depth %i', async (depth) => {
  for (const seed of seeds(2, 12)) {
    const player = await dealtDepth(depth, seed);
    const { heard, listen, unexplained } = listener((cave) => exitsOn(player.known.map, cave));
    while (player.known.outcome === null) {
      listen(player.known);
      await player.say(carefulWords(player.attributes));
    }
    expect(heard.length).toBeGreaterThan(0);
    expect(unexplained(await player.send('RevealIntent'))).toEqual([]);
  }
});

test("the reveal explains every warning of a contest's round", async () => {
  for (const seed of seeds(4, 30)) {
    const player = createPlayer({ seed });
    await player.say('two of us want to play');
    const { heard, listen, unexplained } = listener((cave) => exitsOn(player.known.map, cave));
    while (player.known.asking !== 'next-round') {
      listen(player.known);
      await player.say(adviceInWords(player.attributes));
    }
    expect(heard.length).toBeGreaterThan(0);
    expect(
      unexplained(
        (await player.send('RevealIntent')).replaceAll(/\bHe\b/g, 'Wumpus').replace(/Ready.*/, ''),
      ),
    ).toEqual([]);
  }
});

test('a Wumpus who came home is not said to have stayed there', async () => {
  const player = createPlayer({ seed: 841 });
  await player.launch();
  await player.say(
    'shoot 9',
    'yes',
    'shoot 9',
    'move to 9',
    'shoot 13',
    'move to 13',
    'move to 12',
  );
  expect(await player.say('where was everything')).toMatch(
    /began in cave 17, moved to .* back in 17\./,
  );
});
