import { readFileSync, rmSync } from 'node:fs';
import { require as requireTypeScript } from 'tsx/cjs/api';

const { unmetNeeds } = requireTypeScript('./needs.ts', __filename);

/** Every message must have been heard in English, and is then tried in each other language. */
function messageFaults(lines) {
  const { languageOf, TRANSLATIONS } = requireTypeScript('../languages/profiles.ts', __filename);
  const { translationFaults } = requireTypeScript('../languages/wording.ts', __filename);
  const reached = new Set(lines.map(({ id }) => id));
  const unreached = Object.keys(languageOf('en-US').messages).filter((id) => !reached.has(id));
  return [
    ...unreached.map((id) => `No test reaches ${id}`),
    ...TRANSLATIONS.flatMap(([, locale]) =>
      lines.flatMap((line) => translationFaults(line, locale).slice(0, 1)),
    ),
  ];
}

export default function afterAll(run) {
  const reached = new Set(readFileSync(process.env.REACHED_MESSAGES, 'utf8').split('\n'));
  rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
  for (const { ending, note } of unmetNeeds())
    console.warn(`\nSKIPPED: every *.${ending}.test.ts, for ${note}`);

  const filtered = run.testPathPatterns.isSet() || run.testNamePattern || run.onlyChanged;
  if (filtered || run.onlyFailures || run.shard || run.watchAll) return;
  const faults = messageFaults([...reached].filter(Boolean).map((line) => JSON.parse(line)));
  if (faults.length > 0) throw new Error([...new Set(faults)].join('\n'));
}
