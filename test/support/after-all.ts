import { readFileSync, rmSync } from 'node:fs';
import { require as requireTypeScript } from 'tsx/cjs/api';

const { english } = requireTypeScript('../../lambda/languages/en/index.ts', __filename);
const { findChromium } = requireTypeScript('./chromium.ts', __filename);

const NO_CHROMIUM = `
SKIPPED: every *.browser.test.ts (the browser page and the Echo Show screens), as Chromium was
not found. Install Chromium or Chrome (apt install chromium, brew install --cask chromium), or
set CHROMIUM_PATH to the program.`;

export default function afterAll(run) {
  const reached = readFileSync(process.env.REACHED_MESSAGES, 'utf8').split('\n');
  rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
  if (findChromium() === null) console.warn(NO_CHROMIUM);

  const filtered = run.testPathPatterns.isSet() || run.testNamePattern || run.onlyChanged;
  if (filtered || run.onlyFailures || run.shard || run.watchAll) return;
  const unreached = Object.keys(english.messages).filter((id) => !reached.includes(id));
  if (unreached.length > 0) throw new Error(`No test reaches: ${unreached.join(', ')}`);
}
