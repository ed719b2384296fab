import { withDigits } from './numbers';

export type Words = readonly string[];

/** Applied in order, to lower-case text. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\p{M}/gu, ''],
  [/[‘’ʼ`]/g, "'"],
  [/[−–]/g, '-'],
  [/&/g, ' and '],
  [/%|\bper cent\b/g, ' percent '],
  [/->|→/g, ' then '],
  [/(?<=\d) ?[x×] ?(?=\d)/g, ' by '],
  // With a pause after it, "no" opens a sentence and does not negate it.
  [/^\W*no ?[,.!]+ (?=\w)/, 'nope '],
  [/\b(can'?t|cannot)\b/g, 'can not'],
  [/\bwon't\b/g, 'will not'],
  [/\b(do|does|did|is|are|was|were|have|has|had|should|would|could|must)n'?t\b/g, '$1 not'],
  [/\blet('s| us)\b/g, 'lets'],
  [/\b(what|where|that|there|how|who|here)'?s\b|\b(it|he|she)'s\b/g, '$1$2 is'],
  [/\bi'?m\b/g, 'i am'],
  [/\bive\b/g, 'i have'],
  [/(?<=\d|one|two|three|four|five|six|en|eight|nine|twelve|twenty)'s\b/g, ' is'],
  [/\b(what|where|how)'d\b/g, '$1 did'],
  [/'re\b/g, ' are'],
  [/'ve\b/g, ' have'],
  [/'ll\b/g, ' will'],
  [/'d\b/g, ' would'],
  [/'/g, ''],
  [/\bgonna\b/g, 'going to'],
  [/\bwanna\b/g, 'want to'],
  [/\bgotta\b/g, 'got to'],
  [/\bgimme\b/g, 'give me'],
  [/\boutta\b/g, 'out of'],
  [/\b(kinda|sorta|literally)\b/g, 'just'],
  [/\blemme\b/g, 'let me'],
  [/\bdunno\b/g, 'do not know'],
  [/\bgoto\b/g, 'go to'],
  [/\b(us|myself|ourselves|my (guy|character|player))\b/g, 'me'],
  [/\b(with the number|numbered|marked|labell?ed)\b/g, 'number'],
  [/\bnext to\b/g, 'beside'],
  [/\ball of (?=my|the)/g, 'all '],
  [/\b(rather than|as opposed to|and not)\b/g, 'instead of'],
  [/\bwith (caution|care)\b/g, 'carefully'],
  [/\bthru\b/g, 'through'],
  [/\bnevermind\b/g, 'never mind'],
  [/\b(ok|okey|kay)\b/g, 'okay'],
  [/\ball ?right\b|\balrighty\b/g, 'alright'],
  [/\bright (now|away)\b/g, 'now'],
  [/\b(on earth|the hell)\b/g, ''],
  [/\b(a )?couple( of)?(?= (sec|min|mom))/g, 'a'],
  [/\b(pls|plz)\b/g, 'please'],
  [/\b(u+[mh]+|e+r+m*|h+m+|m{2,}|a+h+)\b(?![ -]huh)/g, 'um'],
];

/** A slot, an ordinal, a number, a word, or a mark. A hyphen is a sign only after a space. */
const TOKEN = /\{[\w.]+\}|\d+(?:st|nd|rd|th)\b|(?:(?<!\S)-?\.?)?\d+(?:\.\d+)*|\p{L}+|[^\s-]/gu;
const PUNCTUATION = /^[,.;:!?"“”()#—]$/;

/** Lower-case words with contractions spelt out, numbers as digits, and no punctuation. */
export function toWords(text: string): string[] {
  const spelt = SPELLINGS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    text.normalize('NFKD').toLowerCase(),
  );
  return withDigits(spelt.match(TOKEN) ?? []).filter((word) => !PUNCTUATION.test(word));
}

/** How many words come before each pause that the text's punctuation marks. */
export function pauses(text: string): number[] {
  let count = 0;
  return text
    .split(/(?<=[,.;:!?—]) /)
    .slice(0, -1)
    .map((part) => (count += toWords(part).length));
}

/** Splits a comma-separated list. */
export function list(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

/** Whether a word of a sample or a reading stands for a slot's value. */
export function isSlot(word: string | undefined): boolean {
  return word !== undefined && word.length > 1 && word.startsWith('{');
}

export const NUMBER_SLOT = '{AMAZON.NUMBER}';
