import fc from 'fast-check';
import { CHOICES } from '../../lambda/dialog/choices';
import { PHASES } from '../support/phases';
import { inCave } from '../support/player';
import { byTier } from '../support/tier';

const FILLERS = ['hmm', 'um', 'uh', 'er', 'well', 'oh', 'huh', 'so', 'really', 'wow', 'oops'];
const REMARKS = [
  'maybe yes',
  'just another time please',
  'no going back',
  'shoot five next time',
  'that was close',
  "that's not fair",
  "I don't want to quit",
  "don't go to five",
  "don't go north",
  'what if I shot into nine',
  'I should have shot into eleven',
  'I nearly said yes',
  'this is too scary',
  'what is a peso worth',
  "hang on we're deciding",
  'mum can I have a biscuit',
];

/** All that a reply may not change when nothing was meant: the whole state, and what was asked. */
function standing({ attributes }) {
  const { version, playing, wumpus, labyrinth, expedition, player, record, talk } = attributes;
  return { version, playing, wumpus, labyrinth, expedition, player, record, offer: talk.offer };
}

test.each(Object.entries(PHASES))(
  'fillers and remarks change nothing and close nothing: %s',
  async (_, [reach, question]) => {
    const player = await reach();
    const before = structuredClone(standing(player));
    const fillers = fc.array(fc.constantFrom(...FILLERS), { maxLength: 2 });
    const utterance = fc
      .tuple(fillers, fc.constantFrom(...FILLERS, ...REMARKS))
      .map(([first, last]) => [...first, last].join(' '));
    const holds = async (words) => {
      const heard = await player.say(words);
      expect([player.open, heard.slice(-question.length)]).toEqual([true, question]);
      expect(standing(player)).toEqual(before);
    };
    const examples = [...FILLERS, ...REMARKS].map((words) => [words]);
    await fc.assert(fc.asyncProperty(utterance, holds), {
      seed: 12,
      numRuns: examples.length + byTier(2, 21),
      examples,
    });

    // As Amazon may deliver them, whatever the local recogniser makes of the words.
    for (const slots of [{}, { cave: '2' }, { cave: '?' }, { direction: 'north' }]) {
      await player.send('RemarkIntent', slots);
      expect([player.open, standing(player)]).toEqual([true, before]);
    }
  },
);

test.each(Object.entries(PHASES))(
  '"never mind" spends nothing, and never leaves: %s',
  async (_, [reach]) => {
    const player = await reach();
    const before = player.stakes;
    await player.say('never mind', "don't shoot", 'leave it');
    expect([player.open, player.stakes]).toEqual([true, before]);
  },
);

test('a supposition about a cave is told how to ask about it', async () => {
  const player = await inCave(1);
  expect(await player.say('what if I shot into five')).toMatch(/say "is 5 safe"\. Where to\?$/);
});

test('a complaint or "never mind" keeps the replay on offer, and "try again" takes it', async () => {
  const player = await inCave(1, { pits: [2, 19] });
  await player.say('two');
  for (const words of ["that's not fair", 'never mind', 'done']) {
    expect(await player.say(words)).toMatch(/Try the same caves again\?$/);
    expect(player.attributes.wumpus.revealed).toBe(false);
  }
  expect(await player.say('try again')).toMatch(/^Everything is back where it began/);
  expect(player.attributes.wumpus.secret.pits).toEqual([2, 19]);
});

test('"again" is the replay when one is on offer, and otherwise "repeat"', async () => {
  const player = await inCave(1, { pits: [10, 19] });
  const arrival = await player.say('two');
  expect(await player.say('again')).toBe(arrival);
  expect(await player.say('ten', 'again')).toMatch(/^Everything is back where it began/);
});

test.each([
  'HuntIntent system',
  'DirectionIntent direction',
  'GoToIntent place',
  'GearIntent gear',
])('stray words in the slot of %s leave a hint standing', async (name) => {
  const [intent, slot] = name.split(' ');
  const player = await inCave(1);
  const [question] = /Go to cave \d+\?$/.exec(await player.say('hint'));
  expect(await player.send(intent, { [slot]: 'banana' })).toBe(
    `Sorry, I didn't catch that. ${question}`,
  );
  await player.say('yes');
  expect(player.known.turns).toBe(1);
});

test('each kind of play has a joke of its own, and costs nothing', async () => {
  const player = await inCave(1);
  const before = player.stakes;
  const jokes = new Set();
  for (const banter of CHOICES.BANTER) jokes.add(await player.send('BanterIntent', { banter }));
  expect(jokes.size).toBe(CHOICES.BANTER.length);
  expect(await player.say('hello wumpus')).toContain('Take that as hello');
  expect(player.stakes).toEqual(before);
});

test('"resume" says where the player is, and a pause is "hold on"', async () => {
  const player = await inCave(1);
  const here = await player.say('where am I');
  expect(await player.say('resume')).toBe(here);
  expect(await player.say('continue')).toBe(here);
  expect(await player.send('AMAZON.PauseIntent')).toMatch(/^Take your time/);
});

test('"done" with the bow down says how to leave, and stays', async () => {
  const player = await inCave(1);
  expect(await player.say('done')).toContain('say "stop"');
  expect(player.open).toBe(true);
});

test.each([
  'never mind five',
  'no going back',
  'shoot five next time',
  'uh oh, five',
  'in 5 I think',
])('"%s" takes no turn', async (words) => {
  const player = await inCave(4, { wumpus: 5 });
  await player.say('three', 'four', words);
  expect(player.known).toMatchObject({ cave: 4, turns: 2, arrows: 5 });
});

test.each(['ok...', 'maybe yes', 'all good', 'yes, carry on', 'please correct'])(
  '"%s" erases nothing, and the question is asked again',
  async (words) => {
    const player = await inCave(1);
    const question = await player.say('delete my data');
    expect((await player.say(words)).slice(-question.length)).toBe(question);
    expect(await player.say("yes, that's true")).toMatch(/^Everything is erased/);
  },
);

test.each(["don't shoot, go to two", 'I changed my mind, go to two'])(
  '"%s" lowers the bow',
  async (words) => {
    const player = await inCave(1);
    expect(await player.say('aim', words)).toMatch(/^You lower the bow/);
  },
);

test('a question with no answer is told so, and chatter is not', async () => {
  const player = await inCave(1);
  expect(await player.say('does the wumpus have a wife')).toMatch(/^I can't tell you that/);
  expect(await player.say('does the baker have a wife')).toMatch(/^Sorry/);
});
