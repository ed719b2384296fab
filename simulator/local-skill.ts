import { randomInt } from 'node:crypto';
import type { v1 } from 'ask-smapi-model';
import type { Locale } from '../interaction-models/locales';
import { computerTimeZone } from '../lambda/alexa/calendar';
import type { Log } from '../lambda/alexa/log';
import { digest, MAX_SEED } from '../lambda/games/random';
import { createHandler } from '../lambda/skill';
import enAU from '../skill-package/interactionModels/custom/en-AU.json';
import enCA from '../skill-package/interactionModels/custom/en-CA.json';
import enGB from '../skill-package/interactionModels/custom/en-GB.json';
import enIN from '../skill-package/interactionModels/custom/en-IN.json';
import enUS from '../skill-package/interactionModels/custom/en-US.json';
import { createDevice } from './device';
import type { Device } from './device';
import { createFileStore, defaultSavePath } from './file-store';
import { createRecogniser } from './recogniser';

const MODELS = { 'en-US': enUS, 'en-GB': enGB, 'en-CA': enCA, 'en-AU': enAU, 'en-IN': enIN };

export function modelFor(locale: Locale): v1.skill.interactionModel.InteractionModelData {
  return MODELS[locale] as v1.skill.interactionModel.InteractionModelData;
}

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

/** The real handler behind a local Alexa, saving to this user's file. */
export function createLocalDevice({ seed, locale, save, log }: LocalOptions): Device {
  const handler = createHandler({
    store: save && seed === undefined ? createFileStore(defaultSavePath()) : undefined,
    newSeed: seed === undefined ? randomSeed : seedsFrom(seed),
    seeded: seed !== undefined,
    timeZone: computerTimeZone,
    log,
  });
  return createDevice({ handler, locale, recogniser: createRecogniser(modelFor(locale)) });
}
