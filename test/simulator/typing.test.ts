import fc from 'fast-check';
import { valuesOf } from '../../bench/phrases/score';
import { buildModel } from '../../interaction-models/model';
import { isFree } from '../../interaction-models/roles';
import { TYPING } from '../../simulator/languages/en/typing';
import { inputFor } from '../../simulator/locale-input';
import { filledSamples } from '../skill-package/package';
import { PHASES } from '../support/phases';
import { createPlayer } from '../support/player';

const reach = (phase) => PHASES[phase][0]();

async function inExpedition() {
  const player = createPlayer();
  await player.say('start the expedition');
  return player;
}

async function typedAs(player, line) {
  await player.type(line);
  const { intent } = player.last.request.request;
  return [intent.name.replace(/AMAZON\.|Intent/g, ''), ...Object.values(valuesOf(intent))].join(
    ' ',
  );
}

test.each([
  ['exploring', 'l', 'Look'],
  ['exploring', 'I', 'Player'],
  ['exploring', 'q', 'Stop'],
  ['dead', 'u', 'Undo'],
  ['exploring', '?', 'Help'],
  ['exploring', 'm 5', 'Move 5'],
  ['exploring', 'M5', 'Move 5'],
  ['exploring', 's', 'Shoot'],
  ['exploring', 's 5, 6, 15', 'Shoot 5 6 15'],
  ['exploring', 'n', 'Direction north'],
  ['exploring', 'a small dungeon', 'Labyrinth small'],
  ['exploring', 'constructor', 'Fallback'],
  ['confirming', 'n', 'No'],
  ['confirming', 'y', 'Yes'],
  ['in the dungeon', 'n', 'Direction north'],
  ['in the dungeon', 's', 'Direction south'],
  ['in the dungeon', 'go w', 'Direction west'],
  ['in the dungeon', 's n', 'ShootDirection north'],
  ['in the dungeon', 's e 2', 'ShootDirection east 2'],
  ['in the dungeon', 'n, n, e', 'Route north north east'],
  ['in the dungeon', 's s e', 'Route south south east'],
  ['pointing', 'n', 'Direction north'],
  ['dead', 'n', 'No'],
  ['offered a dungeon hint', 'n', 'No'],
])('%s, typing "%s" is %s', async (phase, line, heard) => {
  expect(await typedAs(await reach(phase), line)).toBe(heard);
});

describe('a line with a question mark', () => {
  test.each([
    ['can I go to 5?', 'Cave 5'],
    ['m 5？', 'Cave 5'],
    ['ask hunt the wumpus to shoot 5?', 'Cave 5'],
    ['is 5 safe?', 'Cave 5'],
    ['quit?', 'Question'],
    ['undo?', 'Rules take-back'],
    ['what should I do?', 'Rules notebook'],
    ['where am I?', 'Look'],
  ])('"%s" is %s', async (line, heard) => {
    expect(await typedAs(await reach('exploring'), line)).toBe(heard);
  });

  test('keeps the star that "is 5 safe" costs in the expedition', async () => {
    const player = await inExpedition();
    const question = `is ${player.known.exits[0]} safe`;
    await player.type(`${question}?`);
    expect(player.known.aided).toBe(false);
    await player.type(question);
    await player.type('yes');
    expect(player.known.aided).toBe(true);
  });

  const samples = filledSamples(buildModel('en-US')).filter(({ intent }) => !isFree(intent));
  const byIntent = [...new Set(samples.map(({ intent }) => intent))].map((name) =>
    samples.filter(({ intent }) => intent === name),
  );
  const costly = fc
    .tuple(fc.constantFrom(...byIntent), fc.nat())
    .map(([group, at]) => group[at % group.length]);

  test.each(Object.keys(PHASES))('costs nothing and closes nothing when %s', async (phase) => {
    const player = await reach(phase);
    const before = player.stakes;
    const lines = fc.sample(costly, { seed: phase.length, numRuns: 8 }).map(({ text }) => text);
    for (const line of ['yes', 'no', ...lines]) {
      await player.type(`${line}?`);
      expect([line, player.open, player.stakes]).toEqual([line, true, before]);
    }
  });
});

describe('completion', () => {
  test('offers the commands of the game being played', async () => {
    expect((await reach('exploring')).device.complete('Mo')).toEqual(['move to']);
    const { device } = await reach('in the dungeon');
    expect([device.complete('mo'), device.complete('fl')]).toEqual([[], ['flee']]);
  });

  test('offers only what is understood, once any cave or place is added', () => {
    const { recognise } = inputFor('en-US').recogniser;
    const isKnown = (text) => !/Fallback|Remark/.test(recognise(text).name);
    const unknown = Object.values(TYPING.completions)
      .flat()
      .filter((command) => !['', ' 5', ' well'].some((rest) => isKnown(command + rest)));
    expect(unknown).toEqual([]);
  });
});
