import type { v1 } from 'ask-smapi-model';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export type Model = v1.skill.interactionModel.InteractionModelData;

export interface SkillPackage {
  manifest: v1.skill.Manifest.SkillManifest;
  models: Record<string, Model>;
  /** By the address that the manifest would give. */
  images: Record<string, Buffer>;
}

const ROOT = join(__dirname, '../../skill-package');
const MODEL_LOCALES = readdirSync(join(ROOT, 'interactionModels/custom')).map((file) =>
  basename(file, '.json'),
);

export function modelFile(locale: string): string {
  return readFileSync(join(ROOT, `interactionModels/custom/${locale}.json`), 'utf8');
}

/** A fresh copy of what would be uploaded, which a test may damage. */
export function loadPackage(locales = MODEL_LOCALES): SkillPackage {
  const images = readdirSync(join(ROOT, 'assets/images')).map((file) => `assets/images/${file}`);
  return {
    manifest: JSON.parse(readFileSync(join(ROOT, 'skill.json'), 'utf8')).manifest,
    models: Object.fromEntries(locales.map((locale) => [locale, JSON.parse(modelFile(locale))])),
    images: Object.fromEntries(
      images.map((path) => [`file://${path}`, readFileSync(join(ROOT, path))]),
    ),
  };
}

export function languageOf(model: Model) {
  const { invocationName = '', intents = [], types = [] } = model.interactionModel!.languageModel!;
  return { invocationName, intents, types };
}

/** Every sample with each slot filled: numbers from 3 up, and the choices' words in rotation. */
export function filledSamples(model: Model) {
  const { intents, types } = languageOf(model);
  let turn = 0;
  return intents.flatMap(({ name, samples = [], slots = [] }) =>
    samples.map((sample) => {
      const values: Record<string, string> = {};
      const text = sample.replace(/{(\w+)}/g, (_, slot) => {
        const choices = types.find(
          (type) => type.name === slots.find((each) => each.name === slot)!.type,
        )?.values;
        const choice = choices?.[turn++ % choices.length];
        values[slot] = choice?.id ?? String(3 + Object.keys(values).length);
        return choice?.name?.value ?? values[slot];
      });
      return { intent: name!, text, values };
    }),
  );
}
