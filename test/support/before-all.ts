import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One scratch folder for the run, which also keeps every test away from the real save file. */
export default function beforeAll() {
  const folder = mkdtempSync(join(tmpdir(), 'wumpus-tests-'));
  process.env.TEST_SCRATCH = folder;
  process.env.XDG_DATA_HOME = folder;
  process.env.REACHED_MESSAGES ??= join(folder, 'reached');
  writeFileSync(process.env.REACHED_MESSAGES, '');
}
