import type { LanguagePack, Phrases } from './pack';

/** In lower case, with no accents and with numbers in digits. A sample's slot is `{TYPE}`. */
export type Words = readonly string[];

export const NUMBER_SLOT = '{AMAZON.NUMBER}';

/** A number, a word, or any other sign but the punctuation that speech leaves out. */
const TOKEN =
  /(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?\p{L}*|\p{L}+|[^\s\p{Pd}\p{Pi}\p{Pf}'"`.:!?¡¿…#&>]/gu;
const PAUSES = [',', ';'];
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
  allows?: (before: string | undefined, after: string | undefined) => boolean,
): Words {
  // Most words are left alone, and are then not copied.
  let result: string[] | undefined;
  for (let at = 0; at < words.length; at++) {
    const entries = find(words, at);
    const before = result ? result[result.length - 1] : words[at - 1];
    const entry = allows
      ? entries.find(({ phrase }) => allows(before, words[at + phrase.length]))
      : entries[0];
    if (entry) {
      (result ??= words.slice(0, at)).push(...entry.replacement);
      at += entry.phrase.length - 1;
    } else result?.push(words[at] ?? '');
  }
  return result ?? words;
}

export interface Reader {
  /** Gives tokens one spelling. A comma keeps "twenty, one" two numbers, and is then dropped. */
  readonly spell: (tokens: Words) => Words;
  readonly read: (text: string) => Words;
  /** The words without those that may fall anywhere. */
  readonly bare: (words: Words) => Words;
  /** The words without their fillers or stumbles, and with one word for each set of synonyms. */
  readonly outline: (words: Words) => Words;
}

/** "Go go to" and "go to go to" are "go to". A number or a slot said twice is meant twice. */
function withoutStumbles(words: Words): Words {
  const isEcho = (at: number, gap: number): boolean =>
    words[at] === words[at + gap] && !isNumber(words[at]) && !words[at]?.startsWith('{');
  const at = words.findIndex((_, at) => isEcho(at, 1) || (isEcho(at, 2) && isEcho(at + 1, 2)));
  if (at < 0) return words;
  return withoutStumbles([...words.slice(0, at), ...words.slice(at + (isEcho(at, 1) ? 1 : 2))]);
}

export function createReader(pack: LanguagePack): Reader {
  const spellings = phraseFinder({ ...pack.spellings, '': PAUSES }, tokensOf);
  const spell = (tokens: Words): Words => rewrite(tokens, spellings);
  const read = (text: string): Words => spell(tokensOf(text));

  const light = phraseFinder({ '': pack.light }, read);
  const bare = (words: Words): Words => rewrite(words, light);
  const synonyms = phraseFinder(pack.synonyms, (text) => bare(read(text)));
  function plain(words: Words): Words {
    const once = rewrite(words, synonyms);
    return once === words ? once : rewrite(once, synonyms);
  }
  const readPlain = (text: string): Words => plain(bare(read(text)));
  const labels = phraseFinder({ '': pack.labels }, readPlain);
  const links = phraseFinder({ '': pack.links }, readPlain);
  const corrections = phraseFinder({ [CORRECTION]: pack.corrections }, (text) =>
    text === CORRECTION ? [text] : readPlain(text),
  );

  function outline(words: Words): Words {
    let result = rewrite(plain(bare(words)), corrections, (before, after) => !!before && !!after);
    result = rewrite(result, labels, (_, after) => isNumber(after));
    result = rewrite(result, links, (before, after) => isNumber(before) && isNumber(after));
    return withoutStumbles(result);
  }

  return { spell, read, bare, outline };
}
