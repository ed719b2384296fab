import type { Page } from 'playwright-core';
import { safeExits } from '../../support/cheating-player';
import { useBrowser } from './browsing';
import { huntOf } from './positions';

const open = useBrowser();

// Stand-ins for the Web Speech API, which a test drives through `voice` and `ear`.
const SYNTHESIS = `
  window.voice = {
    queue: [],
    finish() {
      const spoken = voice.queue.splice(0);
      for (const utterance of spoken) utterance.onend?.();
      return spoken.map(({ text }) => text).join(' ');
    },
  };
  window.speechSynthesis = {
    speak: (utterance) => voice.queue.push(utterance),
    cancel: () => voice.queue.splice(0),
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

const microphone = (page: Page) => page.getByRole('switch', { name: 'Microphone' });
const isListening = (page: Page) => page.evaluate('ear !== null');

test('replies are spoken, and the microphone listens after each one and never during it', async () => {
  const { page, server, press, lastReply, violations } = await open({
    script: SYNTHESIS + RECOGNITION,
  });
  expect(await page.locator('.voice').innerText()).toContain('may send the audio to its maker');
  expect(await page.evaluate('voice.finish()')).toBe(await lastReply());
  expect(await isListening(page)).toBe(false);
  await microphone(page).check();
  expect(await page.evaluate('ear.lang')).toBe('en-US');
  expect(await violations()).toEqual([]);

  for (let moves = 0; moves < 2; moves++) {
    const cave = safeExits(huntOf(server))[0];
    await page.evaluate(`ear.hear('move to ${cave}')`);
    await press();
    expect(huntOf(server).known.cave).toBe(cave);
    expect(await isListening(page)).toBe(false);
    expect(await page.evaluate('voice.finish()')).toBe(await lastReply());
    expect(await isListening(page)).toBe(true);
  }

  await page.evaluate("ear.hear('stop')");
  await press();
  await page.evaluate('voice.finish()');
  expect(await isListening(page)).toBe(false);
});

test('a new reply cuts off the last, and speech stays off once turned off', async () => {
  const { page, press, lastReply, reload } = await open({ script: SYNTHESIS + RECOGNITION });
  await press('d');
  expect(await page.evaluate('voice.finish()')).toBe(await lastReply());
  await page.getByRole('switch', { name: 'Speak replies' }).uncheck();
  await reload();
  await microphone(page).check();
  await press('d');
  expect(await page.evaluate('voice.queue.length')).toBe(0);
  expect(await isListening(page)).toBe(true);
  await microphone(page).uncheck();
  expect(await isListening(page)).toBe(false);
});

test('the microphone turns off, and says why, when refused or after a long silence', async () => {
  const { page } = await open({ script: RECOGNITION });
  const note = () => page.locator('.voice').innerText();
  expect(await note()).toContain("can't speak");
  await microphone(page).check();
  await page.evaluate("ear.fail('not-allowed')");
  expect(await note()).toContain("wasn't allowed to use the microphone");
  expect(await microphone(page).isChecked()).toBe(false);

  await microphone(page).check();
  for (let silences = 0; silences < 4; silences++) await page.evaluate("ear.fail('no-speech')");
  expect(await note()).toContain('Nothing was heard');
  expect(await isListening(page)).toBe(false);
});

test.each([
  ['', "can't speak or listen"],
  [SYNTHESIS, "can't listen"],
])('missing speech %# is explained, and the game carries on', async (script, note) => {
  const { page, type, lastReply } = await open({ script });
  expect(await page.locator('.voice').innerText()).toContain(note);
  expect(await microphone(page).count()).toBe(0);
  await type('how many arrows');
  expect(await lastReply()).toContain('5 arrows');
});
