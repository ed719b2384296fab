import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { v1 } from 'ask-smapi-model';
import { LANGUAGE_OF } from '../lambda/languages/locales';
import type { LanguageCode, Locale } from '../lambda/languages/locales';
import type { Utterances } from './utterances';

// eslint-disable-next-line no-restricted-globals -- Only the generator and the tests come here.
const ROOT = join(__dirname, '..');
const QUOTATION = /["„«]([^"“»\n]*)["“»]/g;
const SLOT = '\\{\\w+\\}';
/** A message's `${value}` may bring a small word or two with it: "the rope", « au nord ». */
const VALUE = `(?:\\S{1,4} ){0,2}${SLOT}`;

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
const quotedIn = (text: string): string[] =>
  [...text.matchAll(QUOTATION)].map(([, phrase = '']) => phrase);

/** Messages are functions of a game's facts, so their source is the one list of what they quote. */
function inMessages(code: LanguageCode): string[] {
  const folder = join(ROOT, 'lambda/languages', code);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => quotedIn(read(folder, file).replace(/^\s*(\/\/|\/?\*).*/gm, '')));
}

/** Every ending of the store's phrases, since a request may follow the skill's name. */
function inStore(code: LanguageCode): string[] {
  const { manifest } = JSON.parse(
    read(ROOT, 'skill-package/skill.json'),
  ) as v1.skill.Manifest.SkillManifestEnvelope;
  return Object.entries(manifest?.publishingInformation?.locales ?? {})
    .filter(([locale]) => LANGUAGE_OF[locale as Locale] === code)
    .flatMap(([, { examplePhrases = [], description = '' }]) => [
      ...examplePhrases,
      ...quotedIn(description),
    ])
    .flatMap((phrase) => phrase.split(' ').map((_, at, words) => words.slice(at).join(' ')));
}

/** Lower-case words, with `$` for a message's value. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\$\{.*?\}/g, '$')
    .replace(/[^\p{L}\d${}]+/gu, ' ')
    .trim();

/** Gives a test of whether a sample fits a phrase that the skill or its store page suggests. */
export function suggestedIn(
  code: LanguageCode,
  { choices }: Utterances,
): (sample: string) => boolean {
  const wordings = Object.values(choices)
    .flatMap((type) => Object.values(type).flat().map(plain))
    .sort((a, b) => b.length - a.length);
  const fillsSlot = new RegExp(`(?<!\\S)(?:\\d+|${wordings.join('|')})(?!\\S)`, 'g');
  const shapes = [...new Set([...inMessages(code), ...inStore(code)].map(plain))].map((phrase) =>
    phrase.replace(/[{}]/g, '').replace(fillsSlot, `(?:$&|${SLOT})`).replaceAll('$', VALUE),
  );
  const suggested = new RegExp(`^(?:${shapes.join('|')})$`);
  return (sample) => suggested.test(plain(sample));
}
