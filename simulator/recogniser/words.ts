import type { LanguagePack, Phrases } from './pack';

/** In lower case, with no accents and with numbers in digits. A sample's slot is `{TYPE}`. */
export type Words = readonly string[];

export const NUMBER_SLOT = '{AMAZON.NUMBER}';

/** A number, a word, or any other sign but the punctuation that speech leaves out. */
const TOKEN =
  /(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?\p{L}*|\p{L}+|[^\s\p{Pd}\p{Pi}\p{Pf}'"`.:!?¡¿…#&>]/gu;
const PAUSES = new Set([',', ';']);
const LIGATURES: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae' };
const CORRECTION = '<correction>';

export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[ßœæ]/g, (letter) => LIGATURES[letter] ?? letter);
}

export function tokensOf(text: string): string[] {
  return fold(text).match(TOKEN) ?? [];
}

export function isNumber(word: string | undefined): boolean {
  return word !== undefined && (word === NUMBER_SLOT || /^-?[\d.]+$/.test(word));
}

interface Entry {
  readonly phrase: Words;
  readonly replacement: Words;
}

/** Gives the phrases that start at a place in some words, longest first. */
export type PhraseFinder = (words: Words, at: number) => readonly Entry[];

const NONE: readonly Entry[] = [];

export function phraseFinder(
  table: Readonly<Record<string, Phrases>>,
  split: (text: string) => Words,
): PhraseFinder {
  const byFirstWord = new Map<string | undefined, Entry[]>();
  for (const [key, phrases] of Object.entries(table)) {
    const replacement = split(key);
    for (const phrase of phrases.map(split)) {
      const entries = byFirstWord.get(phrase[0]) ?? [];
      entries.push({ phrase, replacement });
      byFirstWord.set(phrase[0], entries);
    }
  }
  for (const entries of byFirstWord.values()) {
    entries.sort((a, b) => b.phrase.length - a.phrase.length);
  }
  return (words, at) =>
    byFirstWord
      .get(words[at])
      ?.filter(({ phrase }) => phrase.every((word, index) => word === words[at + index])) ?? NONE;
}

/** Replaces the longest phrase at each place, where the words on either side allow it. */
function rewrite(
  words: Words,
  find: PhraseFinder,
  allows: (before: string | undefined, after: string | undefined) => boolean = () => true,
): string[] {
  const result: string[] = [];
  for (let at = 0; at < words.length;) {
    const entry = find(words, at).find(({ phrase }) =>
      allows(result.at(-1), words[at + phrase.length]),
    );
    result.push(...(entry?.replacement ?? [words[at] ?? '']));
    at += entry?.phrase.length ?? 1;
  }
  return result;
}

export interface Reader {
  /** Gives tokens one spelling. A comma keeps "twenty, one" two numbers, and is then dropped. */
  spell(tokens: Words): Words;
  read(text: string): Words;
  /** The words without their fillers or stumbles, and with one word for each set of synonyms. */
  outline(words: Words): Words;
}

export function createReader(pack: LanguagePack): Reader {
  const spellings = phraseFinder(pack.spellings, tokensOf);
  const spell = (tokens: Words): Words =>
    rewrite(tokens, spellings).filter((word) => !PAUSES.has(word));
  const read = (text: string): Words =>
    text === CORRECTION ? [CORRECTION] : spell(tokensOf(text));

  const light = phraseFinder({ '': pack.light }, read);
  const bare = (text: string): Words => rewrite(read(text), light);
  const synonyms = phraseFinder(pack.synonyms, bare);
  const plain = (text: string): Words => rewrite(bare(text), synonyms);
  const labels = phraseFinder({ '': pack.labels }, plain);
  const links = phraseFinder({ '': pack.links }, plain);
  const corrections = phraseFinder({ [CORRECTION]: pack.corrections }, plain);

  function outline(words: Words): Words {
    let result = rewrite(rewrite(words, light), synonyms);
    result = rewrite(result, corrections, (before, after) => !!before && !!after);
    result = rewrite(result, labels, (_, after) => isNumber(after));
    result = rewrite(result, links, (before, after) => isNumber(before) && isNumber(after));
    const isStumble = (word: string, at: number): boolean =>
      word === result[at - 1] && !isNumber(word) && !word.startsWith('{');
    return result.filter((word, at) => !isStumble(word, at));
  }

  return { spell, read: (text) => spell(tokensOf(text)), outline };
}
