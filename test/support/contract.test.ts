import { faultsIn } from './contract';
import { createPlayer } from './player';

const speech = (text) => ({ type: 'SSML', ssml: `<speak>${text}</speak>` });
const CLIP = '<audio src="soundbank://soundlibrary/water/dripping/dripping_01"/>';

const PLANTED = [
  ['invalid SSML', { outputSpeech: speech('Bats & pits?') }],
  ['unknown sound', { outputSpeech: speech(`${CLIP.replace('_01', '_99')} Well?`) }],
  ['more than five clips', { outputSpeech: speech(`${CLIP.repeat(6)} Well?`) }],
  ['ten seconds', { outputSpeech: speech('<break time="10s"/> <break time="250ms"/> Well?') }],
  ['no pause', { outputSpeech: speech('Cave 4. 2 bats. Well?') }],
  ['8,000 characters', { outputSpeech: speech(`${'drip '.repeat(1600)}well?`) }],
  ['24,576 bytes', { padding: 'é'.repeat(12_288) }],
  ['not open exactly', { shouldEndSession: true }],
  ['not open exactly', { shouldEndSession: undefined }],
  ['not open exactly', { outputSpeech: speech('Goodbye.') }],
  ['no reprompt', { reprompt: undefined }],
  ['no speech', { outputSpeech: undefined }],
  ['not heard as promised', { outputSpeech: speech('Say "xyzzy". Well?') }],
  ['a hole', { outputSpeech: speech('Cave undefined. Well?') }],
  ['a card', { card: { title: 'Map', content: '#'.repeat(8000) } }],
  ['APL for a device', { directives: [{}] }],
];

test.each(PLANTED)('the shared check finds %s', async (fault, change) => {
  const { request, response } = await createPlayer().device.launch();
  expect(await faultsIn(request, response)).toEqual([]);
  const faults = await faultsIn(request, { response: { ...response.response, ...change } });
  expect(faults).toContainEqual(expect.stringContaining(fault));
});

test('the shared check finds speech sent to a SessionEndedRequest', async () => {
  const { response } = await createPlayer().device.launch();
  const faults = await faultsIn({ request: { type: 'SessionEndedRequest' } }, response);
  expect(faults).toEqual(['an answer to a request that takes none']);
});

test('the shared check stands behind every handler that a test makes', async () => {
  const player = createPlayer();
  await player.launch();
  player.edit({ said: ['Say "xyzzy".'] });
  await expect(player.say('repeat')).rejects.toThrow('"xyzzy" is not heard as promised');
});
