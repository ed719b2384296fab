import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { v1 } from 'ask-smapi-model';
import { readJson } from './project';

type Manifest = v1.skill.Manifest.SkillManifest;

const asText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/**
 * Amazon gives a hosted skill its endpoint, and refuses a subscription that has none. An import
 * isn't known to take icons from files. So all three are left to the console, and what it has set
 * in a clone of the hosted skill is kept.
 */
function hostedManifest(ours: Manifest, theirs: Manifest): Manifest {
  const locales = Object.entries(ours.publishingInformation?.locales ?? {}).map(
    ([locale, text]) => {
      const { smallIconUri, largeIconUri } = theirs.publishingInformation?.locales?.[locale] ?? {};
      return [locale, { ...text, smallIconUri, largeIconUri }] as const;
    },
  );
  return {
    ...ours,
    publishingInformation: { ...ours.publishingInformation, locales: Object.fromEntries(locales) },
    apis: { custom: { ...theirs.apis?.custom, ...ours.apis?.custom } },
    events: theirs.events,
  };
}

/** Writes the built skill as an Alexa-hosted project. Anything else in `folder`, such as .git, stays. */
export function writeHostedTree(root: string, folder: string): void {
  const built = join(root, 'dist', 'lambda');
  if (!existsSync(join(built, 'index.js'))) throw new Error('Run "npm run build" first.');
  if (existsSync(join(folder, 'lambda', 'index.ts'))) {
    throw new Error("It holds the skill's source, which would be overwritten.");
  }
  const replace = (from: string, ...to: string[]): void => {
    rmSync(join(folder, ...to), { recursive: true, force: true });
    cpSync(from, join(folder, ...to), { recursive: true });
  };

  replace(built, 'lambda');
  const { name, version, license } = readJson<Record<string, string>>(join(root, 'package.json'));
  const description = 'A built skill, with every library inside it. There is nothing to install.';
  const bundle = {
    name,
    version,
    description,
    license,
    private: true,
    main: 'index.js',
    dependencies: {},
  };
  writeFileSync(join(folder, 'lambda', 'package.json'), asText(bundle));

  const source = join(root, 'skill-package');
  replace(join(source, 'interactionModels'), 'skill-package', 'interactionModels');
  const target = join(folder, 'skill-package', 'skill.json');
  const theirs = existsSync(target) ? readJson<{ manifest: Manifest }>(target).manifest : {};
  const ours = readJson<{ manifest: Manifest }>(join(source, 'skill.json')).manifest;
  writeFileSync(target, asText({ manifest: hostedManifest(ours, theirs) }));
}
