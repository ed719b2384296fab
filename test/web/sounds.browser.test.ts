import type { Browser, Page } from 'playwright-core';
import { SOUNDS } from '../../lambda/alexa/sound-addresses';
import { launchChromium, newLocalPage } from '../support/chromium';
import { scriptOf } from './in-page';

const RATE = 22_050;
const RENDERED_SECONDS = 3;
const BANDS = [0, 150, 300, 600, 1200, 2400, 4800];
const SLICE_SECONDS = 0.05;

// Each sound is rendered whole, and again through each band's filter, a channel apiece.
const MEASURE = `async (sound) => {
  const bands = ${JSON.stringify(BANDS)};
  const context = new OfflineAudioContext(bands.length, ${RENDERED_SECONDS * RATE}, ${RATE});
  const output = parts.synthesise(context, parts.RECIPES[sound]);
  output.disconnect();
  const merger = new ChannelMergerNode(context, { numberOfInputs: bands.length });
  merger.connect(context.destination);
  bands.forEach((frequency, channel) => {
    const band = frequency && new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 3 });
    (band ? output.connect(band) : output).connect(merger, 0, channel);
  });
  const rendered = await context.startRendering();
  const slice = Math.floor(${SLICE_SECONDS * RATE});
  const loudness = (samples) => Array.from({ length: samples.length / slice }, (_, at) =>
    Math.hypot(...samples.subarray(at * slice, (at + 1) * slice)) / Math.sqrt(slice));
  const [whole, ...inBands] = bands.map((_, channel) => rendered.getChannelData(channel));
  return {
    peak: whole.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    seconds: whole.findLastIndex((sample) => Math.abs(sample) > 0.002) / ${RATE},
    declared: parts.lengthOf(parts.RECIPES[sound]),
    loudest: Math.max(...loudness(whole)),
    loudestOnAPhone: Math.max(...inBands.slice(1).flatMap(loudness)),
    spectrogram: inBands.flatMap(loudness),
  };
}`;

type Measured = Record<'peak' | 'seconds' | 'declared' | 'loudest' | 'loudestOnAPhone', number> & {
  spectrogram: number[];
};

const NAMES = Object.keys(SOUNDS);
const measured: Record<string, Measured> = {};
let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await newLocalPage(browser);
  await page.evaluate(scriptOf('page/sound/recipes', 'page/sound/synthesis', 'page/sound/ssml'));
  for (const name of NAMES) measured[name] = await page.evaluate(`(${MEASURE})('${name}')`);
});
afterAll(() => browser.close());

test.each(NAMES)('%s is audible, short and unclipped', (name) => {
  const { peak, seconds, declared, loudest, loudestOnAPhone } = measured[name]!;
  expect(loudest).toBeGreaterThan(0.05);
  // A phone's speaker gives little below 300 Hz.
  expect(loudestOnAPhone).toBeGreaterThan(0.015);
  expect(peak).toBeLessThan(0.9);
  expect(seconds).toBeGreaterThan(0.3);
  expect(seconds).toBeLessThan(declared + 0.02);
  expect(declared).toBeLessThan(2);
});

test('no two sounds are alike in pitch and rhythm', () => {
  const likeness = (a: number[], b: number[]) =>
    a.reduce((sum, each, at) => sum + each * b[at]!, 0) / Math.hypot(...a) / Math.hypot(...b);
  const alike = NAMES.flatMap((one, at) =>
    NAMES.slice(at + 1)
      .map((other) => {
        const score = likeness(measured[one]!.spectrogram, measured[other]!.spectrogram);
        return { one, other, score };
      })
      .filter(({ score }) => !(score < 0.8)),
  );
  expect(alike).toEqual([]);
});

test("another voice's words are marked, and are not run together with Alexa's", async () => {
  const ssml =
    '<speak>He calls: <voice name="Brian"><lang xml:lang="en-GB">Higher!</lang></voice> Where to?</speak>';
  expect(await page.evaluate(`parts.cuesOf(${JSON.stringify(ssml)})`)).toEqual([
    { kind: 'words', text: 'He calls:', rate: 1 },
    { kind: 'words', text: 'Higher!', rate: 1, isOther: true },
    { kind: 'words', text: 'Where to?', rate: 1 },
  ]);
});

test('SSML becomes words, sounds and pauses, in order and at its rate', async () => {
  const ssml = `<speak><prosody rate="120%"><audio src="${SOUNDS.wind}"/> You smell the
<phoneme alphabet="ipa" ph="ˈwʌmpəs">Wumpus</phoneme>. An <sub alias="oh-tee-ug">Otyugh</sub> &amp; a
&lt;pit&gt;. <break time="300ms"/> 4 <break time="2s"/></prosody><prosody rate="slow">Where to?</prosody></speak>`;
  expect(
    await page.evaluate(`parts.cuesOf(${JSON.stringify(ssml.replaceAll('\n', ' '))})`),
  ).toEqual([
    { kind: 'sound', sound: 'wind' },
    { kind: 'words', text: 'You smell the Wumpus.', rate: 1.2 },
    { kind: 'words', text: 'An oh-tee-ug & a <pit>.', rate: 1.2 },
    { kind: 'pause', seconds: 0.3 },
    { kind: 'words', text: '4', rate: 1.2 },
    { kind: 'pause', seconds: 2 },
    { kind: 'words', text: 'Where to?', rate: 0.8 },
  ]);
});
