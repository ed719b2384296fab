import { createTrimmer } from './fillers';
import { createGuesser } from './guess';
import type { LanguagePack, Phrases } from './pack';
import { createMatcher, outlineGrammar, readGrammar } from './samples';
import type { LanguageModel, Match } from './samples';
import { createReader, isNumber, phraseFinder } from './words';
import type { PhraseFinder, Words } from './words';

/** What the recogniser is told about a skill's intents, beyond their samples. */
export interface IntentRoles {
  /** Whether a wrong guess at the intent costs the user nothing. */
  readonly isFree: (intent: string) => boolean;
  /** The intent for thinking aloud. One of its samples may come before a request. */
  readonly remark?: string;
}

/** More than anyone says in one turn. */
const MAX_WORDS = 30;
const LEAST_SCORE = 0.45;
/** A guess is dropped when a costly sample is nearer by this much: that was probably meant. */
const COSTLY_LEAD = 0.15;
const ANSWERS = ['AMAZON.YesIntent', 'AMAZON.NoIntent', 'OkayIntent'];

function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Finds the sample that a text means: exactly, then allowing for fillers, then by a guess. */
export function createUnderstanding(
  model: LanguageModel,
  pack: LanguagePack,
  { isFree, remark }: IntentRoles,
): (text: string) => Match | undefined {
  const reader = createReader(pack);
  const grammar = readGrammar(model, pack, reader);
  const exactly = createMatcher(grammar);
  // Most turns are a sample word for word, so the rest is built when first needed.
  const trim = lazy(() => createTrimmer(pack, reader));
  const outlines = lazy(() => outlineGrammar(grammar, reader));
  const inOutline = lazy(() => createMatcher(outlines()));
  const guesser = lazy(() => createGuesser(outlines(), pack.endings));
  const onlyAlone = new Set(pack.onlyAlone.flatMap(reader.read));
  const runsOn = new Set(pack.runsOn.flatMap(reader.read));
  const negations = new Set(pack.negations.flatMap(reader.read));
  const soundAlikes = new Set(pack.numberSoundAlikes.flatMap(reader.read));
  const finderOf = (phrases: Phrases = []): PhraseFinder =>
    phraseFinder({ '': phrases }, (text) => reader.outline(reader.read(text)));
  const questionStarts = finderOf(pack.questions?.starts);
  const subjects = finderOf(pack.questions?.subjects);

  const numberIntents = new Set(exactly(['1']).map(({ sample }) => sample.intent));

  const costsNothing = ({ sample }: Match): boolean => isFree(sample.intent);
  const isAnswer = ({ sample }: Match): boolean => ANSWERS.includes(sample.intent);

  /** "Five, not five" asks for a value and refuses it. */
  function isContradiction(words: Words): boolean {
    const [value, negation = '', again] = words.slice(-3);
    return isNumber(value) && value === again && negations.has(negation);
  }

  function wordForWord(words: Words): Match | undefined {
    const endsLikeNumber = words.length > 2 && soundAlikes.has(words.at(-1) ?? '');
    return exactly(words)[0] ?? (endsLikeNumber ? exactly(words, true)[0] : undefined);
  }

  /** Where samples of several intents share an outline, only a free one can be taken. */
  function byOutline(words: Words): Match | undefined {
    const matches = inOutline()(reader.outline(words));
    const agree = matches.every(({ sample }) => sample.intent === matches[0]?.sample.intent);
    const match = matches.find(costsNothing) ?? (agree ? matches[0] : undefined);
    // One word is too little to act on: "the exit" is not "exit".
    return match?.values.length || reader.bare(words).length > 1 ? match : undefined;
  }

  function withFillers(words: Words): Match | undefined {
    for (const trimmings of trim()(words)) {
      for (const find of [(each: Words) => exactly(each)[0], byOutline]) {
        for (const { words, led } of trimmings) {
          const outline = reader.outline(words);
          if (outline.length === 1 && onlyAlone.has(outline[0] ?? '')) continue;
          const match = find(words);
          if (match && !(led && (isAnswer(match) || outline.every(isNumber)))) return match;
        }
      }
    }
    return undefined;
  }

  /** A number, or what starts with a value or a preposition, may be only the end of a sentence. */
  function standsAlone({ sample }: Match): boolean {
    const [opening = ''] = reader.outline(sample.words);
    return !numberIntents.has(sample.intent) && !runsOn.has(opening) && !opening.startsWith('{');
  }

  /** Two samples in a row: a remark or the request's own number and then a request, or one request made twice. */
  function inTwoParts(words: Words): Match | undefined {
    let longest: Match | undefined;
    for (let cut = 1; cut < words.length; cut++) {
      const [before, after] = [words.slice(0, cut), words.slice(cut)];
      const second = withFillers(after);
      if (!second) continue;
      // A later cut would split a request in two: "don't go west one more" is no "one more".
      if (longest && second.sample !== longest.sample) return undefined;
      if (!costsNothing(second)) longest = second;
      const isDenied = negations.has(reader.bare(before).at(-1) ?? '');
      const first = !isDenied && standsAlone(second) && withFillers(before);
      if (!first) continue;
      if (first.sample.intent === remark && !isAnswer(second) && after.length > 1) return second;
      const namesIt =
        numberIntents.has(first.sample.intent) && first.values.join() === second.values.join();
      if (namesIt) return second;
      if (first.sample.intent === second.sample.intent && first.values.length === 0) return second;
    }
    return undefined;
  }

  /** A question is no remark, and one about the skill's own subjects is owed more than "sorry". */
  function asQuestion(outline: Words, near: readonly Match[]): Match | undefined {
    const { intent = '' } = pack.questions ?? {};
    const answered = near.find(({ sample }) => ![remark, intent].includes(sample.intent));
    if (answered && near[0]?.sample.intent !== intent) return answered;
    const isOurs = outline.some((_, at) => subjects(outline, at)[0]);
    return isOurs ? { sample: { intent, words: outline, slots: [] }, values: [] } : undefined;
  }

  function guess(words: Words): Match | undefined {
    const core = trim()(words).at(-1)?.[0]?.words ?? [];
    const guesses = (core.length < words.length ? [words, core] : [words])
      .flatMap((each) => guesser()(reader.outline(each)))
      .sort((a, b) => b.score - a.score);
    const least = Math.max(LEAST_SCORE, (guesses[0]?.score ?? 0) - COSTLY_LEAD);
    // Of two numbers, there is no telling which belongs in a sample's one slot.
    const numbers = reader.outline(words).filter(isNumber).length;
    const picksANumber = ({ sample, values }: Match): boolean =>
      sample.intent !== remark && values.some(isNumber) && values.length < numbers;
    const near = guesses.filter(
      (each) => each.score >= least && costsNothing(each) && !picksANumber(each),
    );
    const isQuestion = [words, core].some((each) => questionStarts(reader.outline(each), 0)[0]);
    return isQuestion ? asQuestion(reader.outline(words), near) : near[0];
  }

  return (text) => {
    const words = reader.read(text);
    if (words.length === 0 || words.length > MAX_WORDS || isContradiction(words)) return undefined;
    return wordForWord(words) ?? withFillers(words) ?? inTwoParts(words) ?? guess(words);
  };
}
