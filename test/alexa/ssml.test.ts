import { ssmlOf } from '../../lambda/alexa/ssml';
import { english } from '../../lambda/languages/en';
import { readable } from '../../simulator/readable';

const { pronunciations } = english;
const ssml = (speech, voice = {}) => ssmlOf(speech, { sounds: true, rate: 100, ...voice }, english);

test.each([
  [['interconnectivity 4.', '2 Otyughs.'], /4\. <break time="500ms"\/>2 /],
  [['Through 20, 1, 2, then 3.'], /20, <break time="250ms"\/>1, <break time="250ms"\/>2, then 3/],
  [['Cave 4. You have 2 arrows, 3.5 and 1,000.'], /^[^<]*$/],
])('numbers that could run together are kept apart: %j', (speech, expected) => {
  expect(ssml(speech)).toMatch(expected);
});

test.each(Object.keys(pronunciations))('%s is pronounced whole, and reads as before', (word) => {
  const spoken = ssml([`Mind the ${word}, & go.`]);
  expect(spoken).toBe(
    `Mind the <phoneme alphabet="ipa" ph="${pronunciations[word]}">${word}</phoneme>, &amp; go.`,
  );
  expect(readable({ type: 'SSML', ssml: spoken })).toBe(`Mind the ${word}, & go.`);
});

test('pauses that a dropped sound leaves in a row come to ten seconds at most', () => {
  const speech = [{ pause: 6 }, { sound: 'drips' }, { pause: 7 }, 'Well?', { pause: 1 }];
  expect(ssml(speech, { sounds: false })).toBe('<break time="10s"/> Well? <break time="1s"/>');
  expect(ssml(speech)).toMatch(/"6s"\/> <audio[^>]*> <break time="7s"/);
});

test("the Old Wumpus has a voice of his own, and Alexa's with sounds off", () => {
  const speech = ['He says:', { oldOne: 'Tea & <b>.' }];
  expect(ssml(speech)).toBe(
    'He says: <voice name="Brian"><lang xml:lang="en-GB">Tea &amp; &lt;b&gt;.</lang></voice>',
  );
  expect(ssml(speech, { sounds: false })).toBe('He says: Tea &amp; &lt;b&gt;.');
});

test('a rate covers the whole reply', () => {
  expect(ssml(['One.', 'Two?'], { rate: 115 })).toBe('<prosody rate="115%">One. Two?</prosody>');
});
