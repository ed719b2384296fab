import type { Words } from './words';

/** Room for every run of words in the longest utterance. */
const CAPACITY = 1000;

/** Keeps recent answers, since trimming and cutting an utterance reach the same words many times. */
export function remember<Answer>(find: (words: Words) => Answer): (words: Words) => Answer {
  const answers = new Map<string, { answer: Answer }>();
  return (words) => {
    const key = words.join(' ');
    const kept = answers.get(key) ?? { answer: find(words) };
    if (answers.size >= CAPACITY) answers.clear();
    answers.set(key, kept);
    return kept.answer;
  };
}
