import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { v1 } from 'ask-smapi-model';
import { LOCALES } from '../../lambda/languages/locales';
import { copyModels, manifestFor } from './locales';
import { readJson } from './project';

type Manifest = v1.skill.Manifest.SkillManifest;

const asText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export interface HostedOptions {
  readonly locales?: readonly string[];
  /** The public address of the exported icons folder. */
  readonly icons?: string;
}

const DISABLING_ERASES = ', and so does disabling the skill';

/**
 * Amazon gives a hosted skill its endpoint, and refuses a subscription that has none. An import
 * isn't known to take icons from files. So what the console has set in a clone of the hosted skill
 * is kept, and one locale's icons serve for those that have none.
 */
function hostedManifest(ours: Manifest, theirs: Manifest, icons?: string): Manifest {
  const listed = theirs.publishingInformation?.locales ?? {};
  const locales = Object.entries(ours.publishingInformation?.locales ?? {}).map(
    ([locale, text]) => {
      const iconFor = (size: 'smallIconUri' | 'largeIconUri'): string | undefined =>
        icons
          ? `${icons.replace(/\/$/, '')}/${basename(text[size] ?? '')}`
          : [listed[locale], ...Object.values(listed)].map((each) => each?.[size]).find(Boolean);
      const [smallIconUri, largeIconUri] = [iconFor('smallIconUri'), iconFor('largeIconUri')];
      return [locale, { ...text, smallIconUri, largeIconUri }] as const;
    },
  );
  const hearsOfDisabling = theirs.events?.subscriptions?.some(
    ({ eventName }) => eventName === 'SKILL_DISABLED',
  );
  const instructions = ours.publishingInformation?.testingInstructions;
  return {
    ...ours,
    publishingInformation: {
      ...ours.publishingInformation,
      locales: Object.fromEntries(locales),
      testingInstructions: hearsOfDisabling
        ? instructions
        : instructions?.replace(DISABLING_ERASES, ''),
    },
    apis: { custom: { ...theirs.apis?.custom, ...ours.apis?.custom } },
    events: theirs.events,
  };
}

/** Writes the built skill as an Alexa-hosted project. Anything else in `folder`, such as .git, stays. */
export function writeHostedTree(
  root: string,
  folder: string,
  { locales = LOCALES, icons }: HostedOptions = {},
): void {
  if (icons !== undefined && !icons.startsWith('https://')) {
    throw new Error('--icons must be an address that begins with https://.');
  }
  const built = join(root, 'dist', 'lambda');
  if (!existsSync(join(built, 'index.js'))) throw new Error('Run "npm run build" first.');
  if (existsSync(join(folder, 'lambda', 'index.ts'))) {
    throw new Error("It holds the skill's source, which would be overwritten.");
  }

  rmSync(join(folder, 'lambda'), { recursive: true, force: true });
  cpSync(built, join(folder, 'lambda'), { recursive: true });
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
  copyModels(source, join(folder, 'skill-package'), locales);
  cpSync(join(source, 'assets', 'images'), join(folder, 'icons'), { recursive: true });
  const target = join(folder, 'skill-package', 'skill.json');
  const theirs = existsSync(target) ? readJson<{ manifest: Manifest }>(target).manifest : {};
  const ours = readJson<{ manifest: Manifest }>(join(source, 'skill.json')).manifest;
  writeFileSync(
    target,
    asText({ manifest: hostedManifest(manifestFor(ours, locales), theirs, icons) }),
  );
}
