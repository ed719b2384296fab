import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inputFor } from '../simulator/locale-input';
import type { Figure } from './figure';
import { judge, parsePhrases } from './phrases/score';

const FOLDER = join(__dirname, 'phrases');
const TARGET_PERCENT = 92;

async function score(file: string): Promise<Figure[]> {
  const { recogniser } = inputFor('en-US');
  const verdicts = parsePhrases(await readFile(join(FOLDER, file), 'utf8')).map((phrase) =>
    judge(phrase, recogniser.recognise(phrase.utterance)),
  );
  const understood = verdicts.filter((verdict) => verdict === 'understood').length;
  const costly = verdicts.filter((verdict) => verdict === 'costly').length;
  const percent = (100 * understood) / verdicts.length;
  return [
    {
      name: `Phrases understood (${file})`,
      value: `${percent.toFixed(1)}% (${understood} of ${verdicts.length})`,
      target: { text: `at least ${TARGET_PERCENT}%`, met: percent >= TARGET_PERCENT },
    },
    {
      name: `Costly actions not meant (${file})`,
      value: `${costly} of ${verdicts.length}`,
      target: { text: 'none', met: costly === 0 },
    },
  ];
}

/** Scores the local recogniser on each table of phrases in bench/phrases. */
export async function measure(): Promise<Figure[]> {
  const files = (await readdir(FOLDER)).filter((file) => file.endsWith('.tsv')).sort();
  if (files.length === 0) throw new Error('bench/phrases holds no .tsv file to score.');
  return (await Promise.all(files.map(score))).flat();
}
