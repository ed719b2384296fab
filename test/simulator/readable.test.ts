import { readable } from '../../simulator/readable';

test.each([
  ['<audio src="a"/> Bats! <break time="1s"/> <audio src="b"/>Run.', 'Bats! Run.'],
  ['The <phoneme alphabet="ipa" ph="w">Wumpus</phoneme>, asleep.', 'The Wumpus, asleep.'],
  ['<prosody rate="120%">Where to?</prosody>', 'Where to?'],
  ['Say "<sub alias="oh tee ug">Otyugh</sub>s".', 'Say "Otyughs".'],
  ['4, <break time="250ms"/>2 and 3<break time="250ms"/>5', '4, 2 and 3 5'],
  ['Cave 4 <break time="1s"/>. Where to<break time="1s"/>?', 'Cave 4. Where to?'],
  ['&lt;b&gt; &amp;lt; \x1b[2J', '<b> &lt; [2J'],
])('%j reads as %j', (ssml, text) => {
  expect(readable({ type: 'SSML', ssml: `<speak>${ssml}</speak>` })).toBe(text);
});
