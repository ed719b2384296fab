import { spawnSync } from 'node:child_process';

/** The words of a text that the dictionary lacks, or null if hunspell or the dictionary is missing. */
export function misspelt(text, dictionary) {
  const options = { input: text, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C.UTF-8' } };
  const { status, stdout } = spawnSync(
    'hunspell',
    ['-i', 'utf-8', '-l', '-d', dictionary],
    options,
  );
  return status === 0 ? [...new Set(stdout.split('\n').filter(Boolean))] : null;
}
