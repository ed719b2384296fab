import type { Page } from 'playwright-core';
import { position } from '../games/expedition/fixtures';
import { useBrowser } from './browsing';
import { huntOf, keysFor } from './positions';

const browser = useBrowser();

// Stand-ins for the Web Speech API, which a test drives through `voice` and `ear`. `played` lists
// what was spoken, and each sound as it reaches the loudspeaker.
const SYNTHESIS = `
  window.played = [];
  window.voice = { holds: false, saying: null };
  window.speechSynthesis = {
    speak(utterance) {
      if (utterance.text === '') return;
      played.push({ text: utterance.text, rate: Math.round(100 * utterance.rate) });
      if (voice.holds) voice.saying = utterance;
      else queueMicrotask(() => utterance.onend?.());
    },
    cancel: () => (voice.saying = null),
    getVoices: () => [],
  };
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) played.push('sound');
    return connect.call(this, to);
  };`;
const RECOGNITION = `
  window.ear = null;
  window.webkitSpeechRecognition = class {
    start() { ear = this; }
    abort() { if (ear === this) ear = null; }
    end() { this.abort(); this.onend?.(); }
    hear(transcript) { this.onresult({ results: [[{ transcript }]] }); this.end(); }
    fail(error) { this.onerror({ error }); this.end(); }
  };`;

// The player starts in cave 3. Cave 2 has a draft, which has a sound.
const open = (script: string, ...said: string[]) => browser.open({ seed: 3, script, said });
const microphone = (page: Page) => page.getByLabel('Microphone', { exact: true });
const speech = (page: Page) => page.getByLabel('Speak replies');
const listens = (page: Page) => page.waitForFunction(() => ear !== null, null, { polling: 20 });

type Played = 'sound' | { text: string; rate: number };

test("a reply's sounds and words are played in order, at the player's rate, and then it listens", async () => {
  const { page, server, settle, lastReply, notice } = await open(
    SYNTHESIS + RECOGNITION,
    'talk faster',
  );
  async function say(text: string) {
    await listens(page);
    await page.evaluate(`played.length = 0; ear.hear('${text}')`);
    await settle();
    await listens(page);
    return page.evaluate<Played[]>('played');
  }
  await microphone(page).check();
  expect(await notice()).toContain('may send the audio to its maker');

  const played = await say('move to 2');
  const words = played.filter((each) => each !== 'sound');
  const { ssml } = await server.look();
  expect(words.map(({ text }) => text).join(' ')).toBe(await lastReply());
  expect(new Set(words.map(({ rate }) => rate))).toEqual(new Set([server.state().player.rate]));
  expect(server.state().player.rate).toBeGreaterThan(100);
  const afterSound = played[played.lastIndexOf('sound') + 1] as { text: string };
  expect(ssml.split('<audio').at(-1)).toMatch(new RegExp(`^[^>]*> ?${afterSound.text}`));

  for (const text of ['sounds off', 'move to 3']) await say(text);
  expect(await say('move to 2')).not.toContain('sound');

  await page.evaluate("ear.hear('stop')");
  await settle();
  expect([await microphone(page).isChecked(), await page.evaluate('ear')]).toEqual([false, null]);
  expect(await notice()).toContain('microphone is off');
});

test('any action cuts the speech short, and it never listens while it speaks', async () => {
  const { page, press, reload } = await open(SYNTHESIS + RECOGNITION + 'voice.holds = true;');
  const now = () => page.evaluate('[voice.saying !== null, ear !== null]');
  await microphone(page).check();
  await press('d');
  expect(await now()).toEqual([true, false]);
  await press('4');
  expect(await now()).toEqual([false, true]);

  await speech(page).uncheck();
  await reload();
  await press(...keysFor(2));
  await page.waitForFunction(() => played.length > 0);
  expect(await page.evaluate('played')).toEqual(['sound']);
});

test('speech that fails or never ends is explained, and its switch goes off', async () => {
  const { page, press, notice } = await open(`${SYNTHESIS} voice.holds = true;
    window.timers = [];
    const wait = setTimeout;
    window.setTimeout = (task, ms) => (ms > 5000 && timers.push(task), wait(task, ms));`);
  await press('d');
  await page.evaluate("voice.saying.onerror({ error: 'synthesis-failed' })");
  expect([await notice(), await speech(page).isChecked()]).toEqual([
    expect.stringContaining("couldn't speak"),
    false,
  ]);
  await speech(page).check();
  expect(await notice()).toBe('');
  await page.evaluate('timers.at(-1)()');
  expect([await notice(), await speech(page).isChecked()]).toEqual([
    expect.stringContaining('stopped answering'),
    false,
  ]);
});

test('the microphone turns off, and says why, when refused or after a long silence', async () => {
  const { page, notice, textOf } = await open(RECOGNITION);
  expect(await textOf('.voice-note')).toContain("can't speak");
  await microphone(page).check();
  await page.evaluate("ear.fail('not-allowed')");
  expect(await notice()).toContain("wasn't allowed to use the microphone");
  expect(await microphone(page).isChecked()).toBe(false);

  await microphone(page).check();
  for (let silences = 0; silences < 4; silences++) await page.evaluate("ear.fail('no-speech')");
  expect(await notice()).toContain('Nothing was heard');
  expect(await page.evaluate('ear')).toBeNull();
});

test('with no speech at all, the switches say so, and the game carries on', async () => {
  const { page, server, type, notice } = await browser.open({ seed: 3 });
  for (const [toggle, why] of [
    [microphone(page), "can't listen"],
    [speech(page), "can't speak"],
  ] as const) {
    await toggle.click();
    expect([await notice(), await toggle.isChecked()]).toEqual([
      expect.stringContaining(why),
      false,
    ]);
  }
  await type('4');
  expect(huntOf(server).known.cave).toBe(4);
});

test.each(['hold on', 'a'.repeat(201)])('it listens again after hearing "%s"', async (text) => {
  const { page, server, settle } = await open(SYNTHESIS + RECOGNITION);
  await microphone(page).check();
  for (const said of [text, 'move to 4']) {
    await listens(page);
    await page.evaluate(`ear.hear('${said}')`);
    await settle();
  }
  expect(huntOf(server).known.cave).toBe(4);
});

test.each([
  [['de-DE', 'en-US', 'en-GB'], 'en-GB'],
  [['en-US', 'de-DE'], null],
])('among the voices %j, the Old Wumpus gets %s, and a lower pitch', async (langs, expected) => {
  const { page, server, type } = await open(
    `window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    window.speechSynthesis = {
      getVoices: () => ${JSON.stringify(langs.map((lang) => ({ lang })))},
      speak: (said) => (spoken.push(said), queueMicrotask(() => said.onend?.())),
      cancel() {},
    };`,
    'expedition',
  );
  Object.assign(server.state().expedition!, position({ depth: 10, wumpuses: [5] }));
  await type('shoot 5');
  const voiceOf = (start: string) =>
    page
      .waitForFunction((words) => {
        const said = spoken.find(({ text }) => text.startsWith(words));
        return said && [said.voice?.lang ?? null, said.pitch < 1];
      }, start)
      .then((handle) => handle.jsonValue());
  expect(await voiceOf('This time')).toEqual([null, false]);
  expect(await voiceOf('Three hundred')).toEqual([expected, true]);
});
