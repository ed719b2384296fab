import { readFileSync, rmSync } from 'node:fs';
import { require as requireTypeScript } from 'tsx/cjs/api';

export default function afterAll(run) {
  const reached = new Set(readFileSync(process.env.REACHED_MESSAGES, 'utf8').split('\n'));
  rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
  if (process.env.SKIPPED_TESTS) console.warn(process.env.SKIPPED_TESTS);

  const filtered = run.testPathPatterns.isSet() || run.testNamePattern || run.onlyChanged;
  if (filtered || run.onlyFailures || run.shard || run.watchAll) return;
  const { messageFaults } = requireTypeScript('./messages.ts', __filename);
  const faults = messageFaults([...reached].filter(Boolean).map((line) => JSON.parse(line)));
  if (faults.length > 0) throw new Error([...new Set(faults)].join('\n'));
}
