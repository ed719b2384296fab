import { randomInt } from 'node:crypto';
import type { Locale } from '../interaction-models/locales';
import { computerTimeZone } from '../lambda/alexa/calendar';
import type { Log } from '../lambda/alexa/log';
import { digest, MAX_SEED } from '../lambda/games/random';
import { createHandler } from '../lambda/skill';
import type { Store } from '../lambda/storage/store';
import { createDevice } from './device';
import type { Device } from './device';
import { createFileStore, defaultSavePath } from './file-store';
import { inputFor } from './locale-input';

/** `first` deals the first game, and the games after it follow from it. */
export function seedsFrom(first: number): () => number {
  let dealt = 0;
  return () => (dealt++ === 0 ? first : digest(`${first} ${dealt}`));
}

export function randomSeed(): number {
  return randomInt(MAX_SEED + 1);
}

export interface LocalOptions {
  /** A seeded game starts fresh, and leaves the save file alone. */
  readonly seed?: number;
  readonly locale: Locale;
  readonly save: boolean;
  readonly log?: Log;
}

/** This user's save file, unless the game is to leave it alone. */
export function localStore({ seed, save }: LocalOptions): Store | undefined {
  return save && seed === undefined ? createFileStore(defaultSavePath()) : undefined;
}

/** The real handler behind a local Alexa, saving to this user's file. */
export function createLocalDevice(options: LocalOptions): Device {
  const { seed, locale, log } = options;
  const handler = createHandler({
    store: localStore(options),
    newSeed: seed === undefined ? randomSeed : seedsFrom(seed),
    seeded: seed !== undefined,
    timeZone: computerTimeZone,
    log,
  });
  return createDevice({ handler, ...inputFor(locale) });
}
