import { spokenOrTouched } from '../../lambda/alexa/said';
import { english } from '../../lambda/languages/en';
import { drawn } from '../games/labyrinth/fixtures';
import { inDungeon } from '../support/player';

const slotWith = (value, ids) => ({
  value,
  resolutions: ids && {
    resolutionsPerAuthority: [{ values: ids.map((id) => ({ value: { id, name: id } })) }],
  },
});
const intentWith = (name, slots) => ({ type: 'IntentRequest', intent: { name, slots } });

test.each([
  ['DirectionIntent', 'direction', 'left', undefined, 'west'],
  ['DirectionIntent', 'direction', ' North ', [], 'north'],
  ['HuntIntent', 'system', 'String of Beads', undefined, 'beads'],
  ['HuntIntent', 'system', 'bead things', ['beads'], 'beads'],
  ['DirectionIntent', 'direction', 'north', ['north', 'north'], 'north'],
  ['DirectionIntent', 'direction', 'west', ['east', 'west'], 'west'],
  ['DirectionIntent', 'direction', 'north east', ['north', 'east'], 'unclear'],
])('%s: %s holding %j, resolved to %j, is %s', (intent, slot, value, ids, choice) => {
  const { said } = spokenOrTouched(intentWith(intent, { [slot]: slotWith(value, ids) }), english);
  expect([said.intent, said.slots[slot]]).toEqual([intent, choice]);
});

test('a direction that resolves two ways is asked about, and nobody moves', async () => {
  const player = await inDungeon(drawn('o\n|\n@-o-o-o-o-E'));
  const { request } = await player.device.say('look');
  request.request.intent = intentWith('DirectionIntent', {
    direction: slotWith('north east', ['north', 'east']),
  }).intent;
  const { response, sessionAttributes } = await player.handler(request);
  expect(response.outputSpeech.ssml).toMatch(/north or east.*Which way\?/);
  expect(sessionAttributes.labyrinth.known.turns).toBe(0);
});
