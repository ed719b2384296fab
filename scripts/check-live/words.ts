import { UTTERANCES } from '../../interaction-models/model';
import { INTENT_NAMES, rowOf } from '../../lambda/dialog/intents';
import type { Playable } from '../../lambda/dialog/state';
import type { Direction } from '../../lambda/games/labyrinth/grid';
import { LANGUAGE_OF } from '../../lambda/languages/locales';
import type { LanguageCode, Locale } from '../../lambda/languages/locales';
import { PACK as GERMAN } from '../../simulator/languages/de/pack';
import { PACK as ENGLISH } from '../../simulator/languages/en/pack';
import { PACK as SPANISH } from '../../simulator/languages/es/pack';
import { PACK as FRENCH } from '../../simulator/languages/fr/pack';

const PACKS = { en: ENGLISH, de: GERMAN, es: SPANISH, fr: FRENCH };

/** `open` comes before the skill's name, and `move` before a cave's number. `match` resumes a contest. */
type Phrases = Record<Playable | 'match' | 'open' | 'move' | 'undo' | 'stop', string>;

// prettier-ignore
const PHRASES: Readonly<Record<LanguageCode, Phrases>> = {
  en: {
    open: 'open', move: 'move to', undo: 'take that back', stop: 'stop',
    hunt: 'back to the hunt', daily: "today's cave", expedition: 'start the expedition',
    labyrinth: 'enter the labyrinth', contest: 'there are two of us', match: 'contest',
  },
  de: {
    open: 'öffne', move: 'geh nach', undo: 'rückgängig', stop: 'stopp',
    hunt: 'zurück zur Jagd', daily: 'Höhle des Tages', expedition: 'starte die Expedition',
    labyrinth: 'ins Labyrinth', contest: 'wir sind zwei Personen', match: 'zurück zum Wettkampf',
  },
  es: {
    open: 'abre', move: 've a la', undo: 'deshacer', stop: 'para',
    hunt: 'vuelve a la cacería', daily: 'cueva del día', expedition: 'jugar la expedición',
    labyrinth: 'entra en el laberinto', contest: 'torneo para dos', match: 'vuelve al torneo',
  },
  fr: {
    open: 'ouvre', move: 'va en', undo: 'annule mon coup', stop: 'stop',
    hunt: 'retour à la chasse', daily: 'la grotte du jour', expedition: "lance l'expédition",
    labyrinth: 'entre dans le labyrinthe', contest: 'un tournoi à deux', match: 'retour au tournoi',
  },
};

export function phraseFor(locale: Locale, name: Exclude<keyof Phrases, 'move'>): string {
  const code = LANGUAGE_OF[locale];
  const phrase = PHRASES[code][name];
  return name === 'open' ? `${phrase} ${UTTERANCES[code].invocationName}` : phrase;
}

const spelled = (locale: Locale, number: number): string | undefined =>
  PACKS[LANGUAGE_OF[locale]].spellings[number]?.[0];

export const namesCave = (locale: Locale, speech: string, cave: number): boolean =>
  speech
    .split(/[^\p{L}\d]+/u)
    .some((word) => word === String(cave) || word === spelled(locale, cave));

/** Amazon's simulator wants numbers spelled out. */
export function stepFor(locale: Locale, way: number | Direction): string {
  const code = LANGUAGE_OF[locale];
  return typeof way === 'number'
    ? `${PHRASES[code].move} ${spelled(locale, way)}`
    : UTTERANCES[code].choices.DIRECTION[way][0];
}

/** The types of an intent's slots, by name. Amazon may name an intent that the skill lacks. */
export function slotsOf(intent: string): Readonly<Partial<Record<string, string>>> {
  const known = INTENT_NAMES.find((name) => name === intent);
  return known ? rowOf(known).slots : {};
}

/** A slot's words as a number in digits or a choice's id, if they are either. */
export function valueMeant(locale: Locale, intent: string, slot: string, words: string): string {
  const code = LANGUAGE_OF[locale];
  const type = slotsOf(intent)[slot];
  const [, meanings = PACKS[code].spellings] =
    Object.entries(UTTERANCES[code].choices).find(([name]) => name === type) ?? [];
  const isSame = (each: string): boolean =>
    each.localeCompare(words, code, { sensitivity: 'base' }) === 0;
  return (
    Object.entries<readonly string[]>(meanings).find(([, all]) => all.some(isSame))?.[0] ?? words
  );
}
