import { readFileSync, writeFileSync } from 'node:fs';
import type { v1 } from 'ask-smapi-model';
import { type Project, readJson } from './project';

type Manifest = v1.skill.Manifest.SkillManifest;

/**
 * Runs `deploy` with skill.json as Amazon will accept it, then puts the file back, so that the
 * repository never holds one account's endpoints.
 */
export async function withDeployableManifest<T>(
  { manifestPath, endpoint }: Project,
  deploy: () => Promise<T>,
): Promise<T> {
  const original = readFileSync(manifestPath);
  const { manifest } = readJson<{ manifest: Manifest }>(manifestPath);
  try {
    // In ask-cli's own style, so that its rewriting of the file is no change to upload again.
    writeFileSync(manifestPath, JSON.stringify({ manifest: pointAt(endpoint, manifest) }, null, 2));
    return await deploy();
  } finally {
    writeFileSync(manifestPath, original);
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
