import { metricLine } from '../../lambda/alexa/metrics';
import { INTENT_NAMES, rowOf } from '../../lambda/dialog/intents';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { createPlayer, inCave } from '../support/player';
import { unreliable } from '../support/unreliable-store';

async function logged(position = {}) {
  const [turns, faults] = [[], []];
  const line = unreliable(createMemoryStore());
  const player = await inCave(1, position, {
    store: line.store,
    logTurn: (entry) => turns.push(entry),
    log: (entry) => faults.push(entry),
  });
  turns.length = 0;
  return { player, turns, faults, line };
}

test('each turn logs one entry, with the question that stood and how it went', async () => {
  const { player, turns, line } = await logged();
  await player.say('go to two', 'purple monkey dishwasher', 'new game', 'no');
  line.mishap = () => 'down';
  await player.say('expedition');
  const well = { locale: 'en-US', game: 'wumpus', misunderstood: 0, takenBack: 0, unsaved: 0 };
  expect(turns).toMatchObject([
    { ...well, input: 'speech', intent: 'MoveIntent', milliseconds: expect.any(Number) },
    { ...well, intent: 'AMAZON.FallbackIntent', misunderstood: 1 },
    well,
    { ...well, intent: 'AMAZON.NoIntent', question: 'wumpus.askAbandonHunt' },
    { ...well, intent: 'ExpeditionIntent', unsaved: 1 },
  ]);
  await player.launch();
  expect(turns.slice(5)).toMatchObject([{ input: 'launch', intent: null, question: null }]);
});

test.each([
  [['go to five', 'where am I', 'undo'], ['MoveIntent']],
  [['sounds off', 'undo'], ['SoundsOffIntent']],
  [["I'm Owl", 'undo'], ['HunterIntent']],
  [
    ['two', 'no', 'undo', 'yes'],
    ['AMAZON.NoIntent', 'NumberIntent'],
  ],
  [['undo'], []],
])('after %j, the log names what was taken back: %j', async (words, intents) => {
  const { player, turns } = await logged({ pits: [2, 19] });
  await player.say(...words);
  expect(turns.filter(({ takenBack }) => takenBack).map(({ undid }) => undid)).toEqual(intents);
});

test("no line holds an id or a word of the player's, whatever arrives", async () => {
  const lines = [];
  const logTurn = (entry) => lines.push(metricLine(entry, 'skill'));
  const player = createPlayer({ store: createMemoryStore(), userId: 'secret', logTurn });
  for (const intent of INTENT_NAMES) {
    const slots = Object.keys(rowOf(intent).slots).map((slot) => [slot, 'secret']);
    await player.send(intent, Object.fromEntries(slots));
  }
  const { request } = player.last;
  const odd = { ...request.request, locale: 'secret', intent: { name: 'secret' } };
  await player.handler({ ...request, request: odd });
  expect(lines).toHaveLength(INTENT_NAMES.length + 1);
  expect(lines.join('')).not.toMatch(/secret|amzn1/);
});

test("a line is in CloudWatch's embedded format, and five metrics are all that is billed", async () => {
  const { player, turns, faults, line } = await logged();
  line.mishap = () => 'down';
  await player.say('five', 'expedition');
  const billed = new Set();
  for (const entry of [...turns, ...faults]) {
    const { _aws, ...values } = JSON.parse(metricLine(entry, 'skill'));
    expect(_aws.Timestamp).toEqual(expect.any(Number));
    const [{ Dimensions, Metrics }] = _aws.CloudWatchMetrics;
    expect(Dimensions.flat().map((name) => values[name])).toEqual(['skill']);
    for (const { Name } of Metrics) {
      expect(values[Name]).toEqual(expect.any(Number));
      billed.add(Name);
    }
  }
  expect(billed.size).toBe(5);
});

test("each of a broken screen's errors is logged", async () => {
  const { player, faults } = await logged();
  const errors = [
    { type: 'LINK_ERROR', reason: 'NOT_FOUND_ERROR', message: 'No such link' },
    { type: 'RENDER_ERROR', message: 'No such graphic' },
  ];
  const request = { type: 'Alexa.Presentation.APL.RuntimeError', token: 'screen', errors };
  await player.handler({ ...player.last.request, request });
  expect(faults.map(({ event, error }) => `${event} ${error}`)).toEqual([
    'alexa-error LINK_ERROR: NOT_FOUND_ERROR: No such link',
    'alexa-error RENDER_ERROR: No such graphic',
  ]);
});
