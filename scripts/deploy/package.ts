import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { v1 } from 'ask-smapi-model';
import { copyModels, manifestFor } from './locales';
import { type Project, readJson, RESOURCES, type Resources } from './project';

type Manifest = v1.skill.Manifest.SkillManifest;

const UPLOADED = './dist/skill-package';

/**
 * Runs `deploy` on a copy of the skill package, as Amazon will accept it, so that the repository
 * never holds one account's endpoints. Meanwhile ask-resources.json names the copy.
 */
export async function withDeployablePackage<T>(
  { profile, source, endpoint }: Project,
  locales: readonly string[] | undefined,
  deploy: () => Promise<T>,
): Promise<T> {
  if (source === UPLOADED) {
    throw new Error(
      `A deploy was cut short. In ${RESOURCES}, change ${UPLOADED} to ./skill-package.`,
    );
  }
  const whole = readJson<{ manifest: Manifest }>(join(source, 'skill.json')).manifest;
  rmSync(UPLOADED, { recursive: true, force: true });
  cpSync(source, UPLOADED, { recursive: true });
  if (locales) copyModels(source, UPLOADED, locales);
  const manifest = pointAt(endpoint, locales ? manifestFor(whole, locales) : whole);
  // In ask-cli's own style, so that its rewriting of the file is no change to upload again.
  writeFileSync(join(UPLOADED, 'skill.json'), JSON.stringify({ manifest }, null, 2));

  const original = readFileSync(RESOURCES);
  const resources = readJson<Resources>(RESOURCES);
  Object.assign(resources.profiles?.[profile]?.skillMetadata ?? {}, { src: UPLOADED });
  try {
    writeFileSync(RESOURCES, JSON.stringify(resources, null, 2));
    return await deploy();
  } finally {
    writeFileSync(RESOURCES, original);
  }
}

/**
 * ask-cli uploads the manifest before it creates the function, and Amazon refuses a subscription
 * with no endpoint. So a first upload has no `events`. Once the stack exists, ask-cli makes them
 * from `skillEvents` in ask-resources.json and uploads again.
 */
function pointAt(uri: string | undefined, manifest: Manifest): Manifest {
  const endpoint = uri === undefined ? undefined : { uri };
  return {
    ...manifest,
    apis: { ...manifest.apis, custom: { ...manifest.apis?.custom, endpoint } },
    events: endpoint && { ...manifest.events, endpoint },
  };
}
