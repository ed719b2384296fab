import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { v1 } from 'ask-smapi-model';
import { isLocale, LOCALES } from '../../lambda/languages/locales';
import type { Locale } from '../../lambda/languages/locales';

type Manifest = v1.skill.Manifest.SkillManifest;

/** From a list such as "en-US,de-DE". */
export function parseLocales(list: string): Locale[] {
  return [...new Set(list.split(',').map((name) => name.trim()))].map((name) => {
    if (isLocale(name)) return name;
    throw new Error(`${JSON.stringify(name)} is not one of the locales: ${LOCALES.join(', ')}.`);
  });
}

export function manifestFor(manifest: Manifest, locales: readonly string[]): Manifest {
  const within = <Part extends { locales?: object }>(part?: Part): Part | undefined => {
    if (!part?.locales) return part;
    const kept = Object.entries(part.locales).filter(([locale]) => locales.includes(locale));
    return { ...part, locales: Object.fromEntries(kept) };
  };
  return {
    ...manifest,
    publishingInformation: within(manifest.publishingInformation),
    privacyAndCompliance: within(manifest.privacyAndCompliance),
  };
}

/** From one skill package to another, which is left with no other model. */
export function copyModels(from: string, to: string, locales: readonly string[]): void {
  rmSync(join(to, 'interactionModels'), { recursive: true, force: true });
  for (const locale of locales) {
    const model = join('interactionModels', 'custom', `${locale}.json`);
    cpSync(join(from, model), join(to, model));
  }
}
