import { CHOICES } from '../../lambda/dialog/choices';
import { drawn } from '../games/labyrinth/fixtures';
import { atDepth } from '../support/expedition';
import { inCave, inDungeon } from '../support/player';

test('"how could one arrow have made sure" gets the shot', async () => {
  const player = await inCave(1, { wumpus: 3, arrows: 1 });
  expect(await player.say('two', 'shoot ten')).toContain('one arrow could have made sure');
  const heard = await player.say('how could one arrow have made sure');
  expect(heard).toMatch(
    /^Here's the hint I'd have given, just before\..*Try the same caves again\?$/,
  );
  const path = /The shot was through (.*?)\./.exec(heard)[1];
  expect(await player.say('undo', `shoot ${path}`, 'yes')).toContain('You win');
});

test.each([
  ['the hunt', () => inCave(1, { pits: [2, 19] }), 'two'],
  ['the expedition', () => atDepth(2, { pits: [10] }), 'two', 'ten'],
  ['the labyrinth', () => inDungeon(drawn('P-@-o-E')), 'west'],
])(
  'in %s, "why" is answered after a death, and gives no hint before it',
  async (_, reach, ...death) => {
    const player = await reach();
    expect(await player.send('WhyIntent')).toMatch(/^I can't tell you that.*"what do I know"/);
    await player.say(...death);
    expect(await player.send('WhyIntent')).toMatch(
      /^Here's the hint I'd have given, just before\. .+\. .*\?$/,
    );
    expect(await player.send('QuestionIntent')).toMatch(
      /^I can't tell you that.*"where was everything"/,
    );
  },
);

test('every topic has an answer of its own', async () => {
  const player = await inCave(1);
  const answers = new Set();
  for (const topic of CHOICES.TOPIC) answers.add(await player.send('RulesIntent', { topic }));
  expect(answers.size).toBe(CHOICES.TOPIC.length);
});

test.each([
  ['hunt', () => inCave(1)],
  ['expedition', () => atDepth(2)],
])("in the %s, the start's tunnels can be asked for", async (_, reach) => {
  const player = await reach();
  await player.say('two', 'three');
  expect(await player.send('TunnelsIntent', { place: 'start' })).toMatch(
    /^Cave 1 leads to 2, 5, and 8/,
  );
});

test('"ride the bats" says how, until their cave is known', async () => {
  const player = await atDepth(8, { bats: [2], landing: 19 });
  expect(await player.say('ride the bats')).toMatch(/^To ride the bats/);
  expect(player.known.cave).toBe(1);
});

test("a dungeon's size is this one's, and the next one's only if that differs", async () => {
  const player = await inCave(1);
  await player.say('large dungeon');
  expect(await player.send('DungeonSettingsIntent')).toMatch(/^This dungeon(?!.*next dungeon has)/);
  await player.say('back to the hunt', 'make it smaller', 'enter the labyrinth');
  expect(await player.send('DungeonSettingsIntent')).toMatch(/^This dungeon.*next dungeon has/);
});
