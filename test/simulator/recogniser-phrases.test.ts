import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge, parsePhrases, valuesOf } from '../../bench/phrases/score';
import { buildModel } from '../../interaction-models/model';
import { createRecogniser } from '../../simulator/recogniser';
import { compile } from '../../simulator/recogniser/grammar';
import { filledSamples } from '../skill-package/package';

const model = buildModel('en-US');
const { recognise, intent } = createRecogniser(model);
const read = (file: string) => readFileSync(join(__dirname, file), 'utf8');

function acts(utterance: string): boolean {
  return judge({ utterance, intents: [], values: {} }, recognise(utterance)) === 'wrong';
}

describe('natural speech', () => {
  it('is understood', () => {
    const missed = parsePhrases(read('recogniser-tuning.tsv')).filter(
      (phrase) => judge(phrase, recognise(phrase.utterance)) !== 'understood',
    );
    expect(missed).toEqual([]);
  });

  it('does not move or shoot on a remark, a question or a muddle', () => {
    expect(read('recogniser-traps.txt').trim().split('\n').filter(acts)).toEqual([]);
  });
});

describe('a sample that moves or shoots', () => {
  const orders = filledSamples(model).filter(
    ({ intent, text }) => !intent.startsWith('AMAZON.') && acts(text),
  );
  const someOrder = fc.constantFrom(...orders);
  const RUNS = { seed: 1973, numRuns: 100 };

  it('belongs to an intent that is never guessed at', () => {
    const { guessable } = compile(model.interactionModel!.languageModel!);
    expect(orders.filter(({ intent }) => guessable.has(intent))).toEqual([]);
  });

  it.each([
    "don't …",
    'never …',
    "I don't want to …",
    "I'm not going to …",
    'should I …',
    'what if I …',
    'did you …',
    '… or not',
    '… or 19',
    '… no wait',
    "… if it's safe",
    '… is a bad idea',
    '…, never mind',
    'go to 19 and …',
    '… and go to 19',
    '… and shoot 19',
  ])('does neither inside "%s"', (frame) => {
    fc.assert(
      fc.property(someOrder, ({ text }) => !acts(frame.replace('…', text))),
      RUNS,
    );
  });

  it.each(['um, …', 'okay so … please', 'Well, … thanks!'])(
    'means the same inside "%s"',
    (frame) => {
      fc.assert(
        fc.property(someOrder, ({ intent, text, values }) => {
          const heard = recognise(frame.replace('…', text));
          expect([heard.name, valuesOf(heard)]).toEqual([intent, values]);
        }),
        RUNS,
      );
    },
  );

  it('never loses a number that is added to it', () => {
    fc.assert(
      fc.property(someOrder, fc.nat(), ({ text }, place) => {
        const words = text.split(' ');
        const changed = words.toSpliced(place % (words.length + 1), 0, '19').join(' ');
        return !acts(changed) || Object.values(valuesOf(recognise(changed))).includes('19');
      }),
      { ...RUNS, numRuns: 500 },
    );
  });
});

describe('the scoring of phrases', () => {
  it.each([
    ['MoveIntent\tcave=5', 'MoveIntent', { cave: '5', discarded: '4' }, 'understood'],
    ['MoveIntent|NumberIntent\tcave=5', 'NumberIntent', { caveOne: '5' }, 'understood'],
    ['DirectionIntent\tdirection=west', 'DirectionIntent', { direction: 'left' }, 'understood'],
    ['MoveIntent\tcave=5', 'AMAZON.FallbackIntent', {}, 'missed'],
    ['MoveIntent\tcave=5', 'NumberIntent', { caveOne: '5' }, 'missed'],
    ['ShootIntent\tcaveOne=5', 'ShootIntent', {}, 'missed'],
    ['MoveIntent\tcave=5', 'MoveIntent', { cave: '4' }, 'wrong'],
    ['ShootIntent\tcaveOne=5', 'NumberIntent', { caveOne: '5' }, 'wrong'],
    ['ShootIntent\tcaveOne=2 caveTwo=3', 'ShootIntent', { caveOne: '3', caveTwo: '2' }, 'wrong'],
    ['AMAZON.FallbackIntent', 'BackIntent', {}, 'wrong'],
  ])('given %j, finds %s with %j %s', (label, name, values, verdict) => {
    const [phrase] = parsePhrases(`# A comment\r\nwords\t${label}\r\n`);
    expect(judge(phrase, intent(name, values))).toBe(verdict);
  });

  it('names the line of a bad label', () => {
    expect(() => parsePhrases('\ngo\tGoIntent')).toThrow('Line 2: no intent is named "GoIntent"');
    expect(() => parsePhrases('go\tMoveIntent\t5')).toThrow('Line 1: "5" is not name=value');
  });
});
