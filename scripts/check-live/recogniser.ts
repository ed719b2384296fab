import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Intent } from 'ask-sdk-model';
import type { v1 } from 'ask-smapi-model';
import { judge, parsePhrases } from '../../bench/phrases/score';
import type { Phrase } from '../../bench/phrases/score';
import { readTables } from '../../bench/phrases/tables';
import { LANGUAGE_OF } from '../../lambda/languages/locales';
import type { Locale } from '../../lambda/languages/locales';
import { allPages, finished, STAGE } from './amazon';
import { asText, Failure } from './report';
import type { Row } from './report';
import type { Skill } from './skill';
import { slotsOf, valueMeant } from './words';

type TestCase = v1.skill.nlu.evaluations.TestCase;

const SET_NAME = 'check-live';
const MINUTES = 30;
const MOST_LISTED = 10;
/** The benchmark asks as much of the local recogniser. */
const LEAST_UNDERSTOOD = 0.85;
/** Speech has no punctuation, so a line that has some tests only typing. */
const SPOKEN = /^[\p{L}\d' -]+$/u;

/** The set is kept and used again, so that the console can show its evaluations. */
async function annotationSet({ amazon, id }: Skill, locale: Locale): Promise<string> {
  const sets = await allPages(async (token) => {
    const page = await amazon.listNLUAnnotationSetsV1(id, locale, token);
    return [page.annotationSets, page.paginationContext?.nextToken];
  });
  const kept = sets.find(({ name }) => name === SET_NAME)?.annotationId;
  return kept ?? (await amazon.createNLUAnnotationSetV1(id, { locale, name: SET_NAME })).id ?? '';
}

async function evaluate(
  skill: Skill,
  locale: Locale,
  phrases: readonly Phrase[],
): Promise<TestCase[]> {
  const { amazon, id } = skill;
  const annotationId = await annotationSet(skill, locale);
  // Slots are judged here instead, since Amazon doesn't say how it wants a number written.
  const data = phrases.map(({ utterance, intents }) => ({
    inputs: { utterance },
    expected: [{ intent: { name: intents[0] ?? 'RemarkIntent' } }],
  }));
  await amazon.updateAnnotationsForNLUAnnotationSetsV1(id, annotationId, 'application/json', {
    data,
  });
  // That call only starts the update.
  await finished('the annotation set', MINUTES, async () => {
    const { numberOfEntries } = await amazon.getPropertiesForNLUAnnotationSetsV1(id, annotationId);
    return { status: numberOfEntries ? 'READY' : 'IN_PROGRESS' };
  });
  const request = { stage: STAGE, locale, source: { annotationId } };
  const { id: job = '' } = await amazon.createNLUEvaluationsV1(request, id);
  const { status, errorMessage } = await finished('the evaluation', MINUTES, () =>
    amazon.getNLUEvaluationV1(id, job),
  );
  if (status === 'ERROR') {
    throw new Failure(
      `The evaluation couldn't run: ${errorMessage}`,
      'Deploy this checkout, so that the model has the intents of its tables, and try again.',
    );
  }
  const all = undefined;
  return allPages(async (token) => {
    const page = await amazon.getResultForNLUEvaluationsV1(id, job, all, all, all, all, token);
    return [page.testCases, page.paginationContext?.nextToken];
  });
}

/** With each slot as the tables have it: a number in digits, and a choice by its id. */
function intentHeard(locale: Locale, { actual }: TestCase): Intent {
  const { name = 'AMAZON.FallbackIntent', slots = {} } = actual?.intent ?? {};
  const filled = Object.entries(slots).flatMap(([slot, { value }]) =>
    value ? [[slot, { name: slot, value: valueMeant(locale, name, slot, value) }]] : [],
  );
  const hasSlots = Object.keys(slotsOf(name)).length > 0;
  return {
    name,
    confirmationStatus: 'NONE',
    slots: hasSlots ? (Object.fromEntries(filled) as Intent['slots']) : undefined,
  };
}

const withValues = (name: string, values: [string, unknown][]): string =>
  [name, ...values.map(([slot, value]) => `${slot}=${String(value)}`)].join(' ');

function describe({ utterance, intents, values }: Phrase, { name, slots = {} }: Intent): string {
  const heard = withValues(
    name,
    Object.values(slots).map((slot) => [slot.name, slot.value]),
  );
  const meant = withValues(intents.join(' or ') || 'something harmless', Object.entries(values));
  return `"${utterance}" was heard as ${heard}, and not ${meant}`;
}

export async function checkRecogniser(skill: Skill, locale: Locale): Promise<Row> {
  const { heldOut, traps } = readTables(
    join(__dirname, '../..'),
    LANGUAGE_OF[locale],
    parsePhrases,
  );
  const spoken = [...traps, ...heldOut].filter(({ utterance }) => SPOKEN.test(utterance));
  const phrases = new Map(spoken.map((phrase) => [phrase.utterance.toLowerCase(), phrase]));
  const cases = await evaluate(skill, locale, [...phrases.values()]);
  const heardFor = new Map(cases.map((each) => [each.inputs?.utterance?.toLowerCase(), each]));
  const judged = [...phrases].flatMap(([utterance, phrase]) => {
    const found = heardFor.get(utterance);
    const heard = found && intentHeard(locale, found);
    return heard ? [{ phrase, verdict: judge(phrase, heard), text: describe(phrase, heard) }] : [];
  });
  if (judged.length < phrases.size) {
    throw new Failure(
      `Amazon scored ${judged.length} of ${phrases.size} phrases.`,
      'Run this part again.',
    );
  }

  const costly = judged.filter(({ verdict }) => verdict === 'costly');
  const missed = judged.filter(
    ({ verdict, phrase }) => verdict === 'missed' && phrase.intents.length > 0,
  );
  const table = judged.filter(({ phrase }) => heldOut.includes(phrase));
  const understood = table.filter(({ verdict }) => verdict === 'understood').length;
  const misheard = [...costly, ...missed].map(({ verdict, text }) => asText(`${verdict}: ${text}`));
  const file = join('.ask', `misheard-${locale}.txt`);
  mkdirSync('.ask', { recursive: true });
  writeFileSync(file, misheard.map((each) => `${each}\n`).join(''));
  const advice = [
    `All ${misheard.length} are in ${file}. A player can take any of them back.`,
    `Look for a kind of phrase that interaction-models/${LANGUAGE_OF[locale]}/ lacks, as docs/language.md describes.`,
  ];
  return {
    locale,
    check: 'recogniser',
    result: `${understood} of ${table.length} phrases understood; ${costly.length} of ${judged.length} costly, with the traps`,
    failed: costly.length > 0 || understood < LEAST_UNDERSTOOD * table.length,
    details: misheard.length > 0 ? [...misheard.slice(0, MOST_LISTED), ...advice] : [],
  };
}
