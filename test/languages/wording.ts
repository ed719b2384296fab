import { CHOICES } from '../../lambda/dialog/choices';
import { OUTCOMES as LABYRINTH_ENDINGS, WARNINGS } from '../../lambda/games/labyrinth/state';
import { OUTCOMES as WUMPUS_ENDINGS } from '../../lambda/games/wumpus/state';
import { plainText } from '../../lambda/languages/catalogue';
import { inputFor } from '../../simulator/locale-input';
import { languageOf, phrasesIn, profileOf } from './profiles';

/** The ids, and some of the commonest words of the English game. */
const ENGLISH_WORDS = new Set([
  ...Object.values(CHOICES).flat(),
  ...[...LABYRINTH_ENDINGS, ...WUMPUS_ENDINGS, ...WARNINGS],
  ...'the you your and with cave caves tunnel ruby sapphire diamond pit depth shoot'.split(' '),
]);

export function heardAs(phrase, locale) {
  const { name, slots = {} } = inputFor(locale).recogniser.recognise(phrase);
  const filled = Object.values(slots)
    .filter(({ value }) => value !== undefined)
    .map((slot) => [
      slot.name,
      slot.resolutions?.resolutionsPerAuthority[0].values?.[0].value.id ?? slot.value,
    ]);
  return { name, slots: Object.fromEntries(filled) };
}

/** Faults in anything that is said, put on a card or shown in a locale. */
export function wordingFaults(text, locale) {
  const { hole, sharedWords } = profileOf(locale);
  const words = new Set(text.toLowerCase().match(/[\p{L}-]+/gu));
  return [
    ...(hole.test(text) ? ['a hole in the wording'] : []),
    ...[...words]
      .filter((word) => ENGLISH_WORDS.has(word) && !sharedWords.test(word))
      .map((word) => `the English word "${word}"`),
  ];
}

/** Faults in one message, held against what it says in English given the same facts. */
export function translationFaults(line, locale) {
  const [english, text] = ['en-US', locale].map((each) =>
    plainText(line, languageOf(each).messages),
  );
  const meanings = (words, spoken) =>
    phrasesIn(words, spoken).map((phrase) => [phrase, JSON.stringify(heardAs(phrase, spoken))]);
  const promised = meanings(english, 'en-US').map(([, meaning]) => meaning);
  const suggested = meanings(text, locale);
  const { question, misreadNumber } = profileOf(locale);
  return [
    ...wordingFaults(text, locale),
    ...suggested
      .filter(([, meaning]) => !promised.includes(meaning))
      .map(([phrase, meaning]) => `"${phrase}" is heard as ${meaning}`),
    promised.length > 0 && suggested.length === 0 && 'it suggests nothing to say',
    misreadNumber.test(text) && 'a number that could be misread',
    english.endsWith('?') !== question.test(text) && 'a question in one language only',
    /\p{L}{2} \p{L}{2}/u.test(text) && text === english && 'it is still in English',
  ]
    .filter(Boolean)
    .map((fault) => `${locale} ${line.id}: ${fault}: ${text}`);
}
