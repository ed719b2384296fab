import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LanguageCode } from '../../lambda/languages/locales';
import type { Phrase } from './score';

export interface Tables {
  readonly heldOut: readonly Phrase[];
  /** Words that are easily taken for a costly action. One with no intents only has to be harmless. */
  readonly traps: readonly Phrase[];
}

export const linesOf = (path: string): string[] => readFileSync(path, 'utf8').trim().split(/\r?\n/);

/** One language's labelled phrases in a checkout, read by that checkout's own `parse`. */
export function readTables(
  root: string,
  code: LanguageCode,
  parse: (table: string) => Phrase[],
): Tables {
  const table = (path: string): Phrase[] => parse(readFileSync(join(root, path), 'utf8'));
  const unlabelled = (path: string): Phrase[] =>
    linesOf(join(root, path)).map((utterance) => ({ utterance, intents: [], values: {} }));
  const traps =
    code === 'en'
      ? [
          ...unlabelled('test/simulator/recogniser-traps.txt'),
          ...table('test/simulator/recogniser-tuning.tsv'),
        ]
      : table(`test/languages/${code}/tuning.tsv`);
  return { heldOut: table(`bench/phrases/${code}.tsv`), traps };
}
