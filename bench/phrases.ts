import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGE_OF, ONE_LOCALE_EACH } from '../lambda/languages/locales';
import type { Locale } from '../lambda/languages/locales';
import { inputFor } from '../simulator/locale-input';
import type { Figure } from './figure';
import { judge, parsePhrases } from './phrases/score';

const FOLDER = join(__dirname, 'phrases');
const TARGET_PERCENT = { english: 92, others: 85 };

async function score(locale: Locale): Promise<Figure[]> {
  const { recogniser } = inputFor(locale);
  const file = `${LANGUAGE_OF[locale]}.tsv`;
  const least = TARGET_PERCENT[locale.startsWith('en-') ? 'english' : 'others'];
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
      target: { text: `at least ${least}%`, met: percent >= least },
    },
    {
      name: `Costly actions not meant (${file})`,
      value: `${costly} of ${verdicts.length}`,
      target: { text: 'none', met: costly === 0 },
    },
  ];
}

/** Scores the local recogniser on each language's table of phrases in bench/phrases. */
export async function measure(): Promise<Figure[]> {
  return (await Promise.all(ONE_LOCALE_EACH.map(score))).flat();
}
