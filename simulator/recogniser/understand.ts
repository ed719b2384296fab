import { createTrimmer } from './fillers';
import type { Trimmed } from './fillers';
import { createGuesser } from './guess';
import type { LanguagePack } from './pack';
import { createMatcher, outlineGrammar, readGrammar } from './samples';
import type { LanguageModel, Match } from './samples';
import { createReader, isNumber } from './words';
import type { Words } from './words';

/** More than anyone says in one turn. */
const MAX_WORDS = 30;
const LEAST_SCORE = 0.42;
/** A guess is dropped when a costly sample is nearer by this much: that was probably meant. */
const COSTLY_LEAD = 0.15;
const ANSWERS = ['AMAZON.YesIntent', 'AMAZON.NoIntent'];

function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Finds the sample that a text means: exactly, then allowing for fillers, then by a guess. */
export function createUnderstanding(
  model: LanguageModel,
  pack: LanguagePack,
  isFree: (intent: string) => boolean,
): (text: string) => Match | undefined {
  const reader = createReader(pack);
  const grammar = readGrammar(model, pack, reader);
  const exactly = createMatcher(grammar);
  // Most turns are a sample word for word, so the rest is built when first needed.
  const trim = lazy(() => createTrimmer(pack, reader));
  const outlines = lazy(() => outlineGrammar(grammar, reader));
  const inOutline = lazy(() => createMatcher(outlines()));
  const guesser = lazy(() => createGuesser(outlines(), pack.endings));
  const onlyAlone = new Set(pack.onlyAlone.map((phrase) => reader.read(phrase).join(' ')));
  const soundAlikes = new Set(pack.numberSoundAlikes.flatMap(reader.read));

  const costsNothing = ({ sample }: Match): boolean => isFree(sample.intent);

  function isRequest({ sample }: Match): boolean {
    return !ANSWERS.includes(sample.intent) && !sample.words.every(isNumber);
  }

  function withFillers({ words, led }: Trimmed): Match | undefined {
    const outline = reader.outline(words);
    if (onlyAlone.has(outline.join(' '))) return undefined;
    const fits = (match: Match): boolean => !led || isRequest(match);
    const exact = exactly(words).find(fits);
    if (exact) return exact;
    // One word is too little to act on: "the exit" is not "exit".
    const isEnough = (match: Match): boolean => outline.length > 1 || match.values.length > 0;
    const matches = inOutline()(outline).filter(fits);
    const free = matches.find(costsNothing);
    const agree = matches.every(({ sample }) => sample.intent === matches[0]?.sample.intent);
    return free ?? (agree ? matches.find(isEnough) : undefined);
  }

  function guess(trimmings: readonly Trimmed[]): Match | undefined {
    const [whole, core] = [trimmings[0], trimmings.at(-1)];
    const guesses = [...new Set([whole, core])]
      .flatMap((trimmed) => guesser()(reader.outline(trimmed?.words ?? [])))
      .sort((a, b) => b.score - a.score);
    const least = Math.max(LEAST_SCORE, (guesses[0]?.score ?? 0) - COSTLY_LEAD);
    return guesses.find((each) => each.score >= least && costsNothing(each));
  }

  function exactlyAsHeard(words: Words): Match | undefined {
    const endsLikeNumber = words.length > 2 && soundAlikes.has(words.at(-1) ?? '');
    return exactly(words)[0] ?? (endsLikeNumber ? exactly(words, true)[0] : undefined);
  }

  return (text) => {
    const words = reader.read(text);
    if (words.length === 0 || words.length > MAX_WORDS) return undefined;
    const exact = exactlyAsHeard(words);
    if (exact) return exact;
    const trimmings = trim()(words);
    for (const trimmed of trimmings) {
      const match = withFillers(trimmed);
      if (match) return match;
    }
    return guess(trimmings);
  };
}
