import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { v1 } from 'ask-smapi-model';
import { readJson } from './project';

type Manifest = v1.skill.Manifest.SkillManifest;

const asText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/**
 * Amazon gives a hosted skill its endpoint, and refuses a subscription that has none. An import
 * isn't known to take icons from files. So both are left to the console.
 */
function forImport({ publishingInformation, ...rest }: Manifest): Manifest {
  const locales = Object.entries(publishingInformation?.locales ?? {}).map(
    ([locale, text]) =>
      [locale, { ...text, smallIconUri: undefined, largeIconUri: undefined }] as const,
  );
  return {
    ...rest,
    publishingInformation: { ...publishingInformation, locales: Object.fromEntries(locales) },
    events: undefined,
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
  // In a clone of a hosted skill, skill.json holds the endpoint and the events that Amazon set.
  const target = join(folder, 'skill-package', 'skill.json');
  const theirs = existsSync(target) ? readJson<{ manifest: Manifest }>(target).manifest : {};
  const ours = forImport(readJson<{ manifest: Manifest }>(join(source, 'skill.json')).manifest);
  const custom = { ...theirs.apis?.custom, ...ours.apis?.custom };
  writeFileSync(target, asText({ manifest: { ...ours, apis: { custom }, events: theirs.events } }));
}
