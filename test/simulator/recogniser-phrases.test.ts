import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge, parsePhrases, valuesOf } from '../../bench/phrases/score';
import { buildModel } from '../../interaction-models/model';
import { isFree } from '../../interaction-models/roles';
import { INTENTS } from '../../lambda/dialog/intents';
import { PACK } from '../../simulator/languages/en/pack';
import { inputFor } from '../../simulator/locale-input';
import { createRecogniser } from '../../simulator/recogniser';
import { filledSamples } from '../skill-package/package';

const model = buildModel('en-US');
const { recognise, intent } = inputFor('en-US').recogniser;
const read = (file: string) => readFileSync(join(__dirname, file), 'utf8');
const TRAPS = read('recogniser-traps.txt').trim().split('\n');

const acts = (utterance: string) => !isFree(recognise(utterance).name);

describe('natural speech', () => {
  it('is understood', () => {
    const missed = parsePhrases(read('recogniser-tuning.tsv')).filter(
      (phrase) => judge(phrase, recognise(phrase.utterance)) !== 'understood',
    );
    expect(missed).toEqual([]);
  });

  it('costs nothing when it is a remark, a question or a muddle', () => {
    expect(TRAPS.filter(acts)).toEqual([]);
  });

  // An Echo has none of the local caution. This takes the nearest sample, whatever it costs.
  it("is mostly kept from costing anything by the model's samples alone", () => {
    const reckless = createRecogniser(model, PACK, { isFree: () => true });
    const sprung = TRAPS.filter((trap) => !isFree(reckless.recognise(trap).name));
    expect(sprung.length / TRAPS.length).toBeLessThan(0.12);
  });

  it('costs nothing when it is only fillers', () => {
    const hesitations = ['um', 'hmm', 'er', 'well', 'so', 'oh', 'like', 'I mean', 'really', 'wait'];
    const mumble = fc.array(fc.constantFrom(...hesitations), { minLength: 1, maxLength: 5 });
    const aside = fc.constantFrom('', 'okay', 'right', 'alright', 'please', 'maybe');
    fc.assert(
      fc.property(mumble, aside, (words, last) => !acts(`${words.join(' ')} ${last}`)),
      { seed: 1973, numRuns: 300 },
    );
  });
});

describe('a sample that moves or shoots', () => {
  const ORDERS = ['Move', 'Shoot', 'Direction', 'ShootDirection'].map((name) => `${name}Intent`);
  const orders = filledSamples(model).filter(
    ({ intent, values }) => ORDERS.includes(intent) && Object.keys(values).length > 0,
  );
  const someOrder = fc.nat(orders.length - 1).map((at) => orders[at]);
  const acts = (text) => INTENTS[recognise(text).name].cost === 'turn';
  const RUNS = { seed: 1973, numRuns: 60, endOnFailure: true };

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
    'never mind …',
    '… next time',
    'probably …',
    'maybe …',
    '… I think',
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
      fc.property(someOrder, fc.nat(), ({ text, values }, place) => {
        // A number that is taken back, or only remarked on, is rightly lost.
        fc.pre(values.discarded === undefined);
        const words = text.split(' ');
        const changed = words.toSpliced(place % (words.length + 1), 0, '19').join(' ');
        return !acts(changed) || Object.values(valuesOf(recognise(changed))).includes('19');
      }),
      { ...RUNS, numRuns: 300 },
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
    ['MoveIntent\tcave=5', 'MoveIntent', { cave: '4' }, 'costly'],
    ['ShootIntent\tcaveOne=5', 'NumberIntent', { caveOne: '5' }, 'costly'],
    ['ShootIntent\tcaveOne=2 caveTwo=3', 'ShootIntent', { caveOne: '3', caveTwo: '2' }, 'costly'],
    ['AMAZON.FallbackIntent', 'BackIntent', {}, 'costly'],
    ['RemarkIntent', 'AMAZON.StopIntent', {}, 'costly'],
    ['NotesIntent', 'HintIntent', {}, 'costly'],
    ['ReplayIntent', 'AMAZON.NoIntent', {}, 'costly'],
    ['HintIntent', 'NotesIntent', {}, 'missed'],
    ['RemarkIntent', 'RemarkIntent', { cave: '5' }, 'understood'],
  ])('given %j, finds %s with %j %s', (label, name, values, verdict) => {
    const [phrase] = parsePhrases(`# A comment\r\nwords\t${label}\r\n`);
    expect(judge(phrase, intent(name, values))).toBe(verdict);
  });

  it('names the line of a bad label', () => {
    expect(() => parsePhrases('\ngo\tGoIntent')).toThrow('Line 2: no intent is named "GoIntent"');
    expect(() => parsePhrases('go\tMoveIntent\t5')).toThrow('Line 1: "5" is not name=value');
  });
});
