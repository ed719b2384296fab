import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { v1 } from 'ask-smapi-model';
import { LANGUAGE_OF } from '../../lambda/languages/locales';
import type { Locale } from '../../lambda/languages/locales';
import type { LanguagePack } from '../../simulator/recogniser/pack';
import type { LanguageModel } from '../../simulator/recogniser/samples';
import type * as Score from '../phrases/score';
import { readTables } from '../phrases/tables';

/** An utterance, and the intents that are right for it. */
export type Labels = ReadonlyMap<string, readonly string[]>;

/** One language of a checkout: what it ships, and its own labels and costs. */
export interface Release {
  readonly model: LanguageModel;
  readonly pack: LanguagePack;
  readonly heldOut: Labels;
  readonly traps: Labels;
  readonly isCostly: (intent: string) => boolean;
}

export function readRelease(root: string, locale: Locale): Release {
  const code = LANGUAGE_OF[locale];
  const load = createRequire(join(root, 'package.json'));
  const { judge, parsePhrases } = load('./bench/phrases/score.ts') as typeof Score;
  const { PACK } = load(`./simulator/languages/${code}/pack.ts`) as { PACK: LanguagePack };
  const { interactionModel } = load(
    `./skill-package/interactionModels/custom/${locale}.json`,
  ) as v1.skill.interactionModel.InteractionModelData;

  const { heldOut, traps } = readTables(root, code, parsePhrases);
  const labelsOf = (rows: typeof traps): Labels =>
    new Map(rows.map((row) => [row.utterance, row.intents]));
  const nothingMeant = { utterance: '', intents: [], values: {} };
  return {
    model: interactionModel?.languageModel ?? {},
    pack: PACK,
    heldOut: labelsOf(heldOut),
    traps: labelsOf(traps),
    isCostly: (name) => judge(nothingMeant, { name, confirmationStatus: 'NONE' }) === 'costly',
  };
}
