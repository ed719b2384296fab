import { existsSync, writeFileSync } from 'node:fs';
import { askOutput } from './ask-cli';
import { readJson, STATES } from './project';

interface ProfileState {
  skillId?: string;
  readonly skillMetadata?: { readonly lastImportId?: string };
}

interface ImportStatus {
  readonly status: string;
  readonly skill?: { readonly skillId?: string };
}

function parseStatus(output: string | null): ImportStatus | null {
  try {
    return JSON.parse(output?.slice(output.indexOf('{')) ?? '') as ImportStatus;
  } catch {
    return null;
  }
}

/**
 * When a first deploy's model fails to build, Amazon keeps the skill but ask-cli doesn't note its
 * id, so the next deploy would make a second. It does note the import, which names the skill.
 */
export async function recordUnrecordedSkill(profile: string): Promise<void> {
  if (!existsSync(STATES)) return;
  const states = readJson<{ profiles?: Record<string, ProfileState> }>(STATES);
  const state = states.profiles?.[profile];
  const importId = state?.skillMetadata?.lastImportId;
  if (state === undefined || state.skillId || !importId) return;

  const query = ['smapi', 'get-import-status', '--import-id', importId, '--profile', profile];
  const found = /^[\w.-]+$/.test(importId) ? parseStatus(await askOutput(query)) : null;
  if (found?.skill?.skillId) {
    state.skillId = found.skill.skillId;
    writeFileSync(STATES, JSON.stringify(states, null, 2));
    console.log(`Going on with ${state.skillId}, which the last deploy created.`);
  } else if (found?.status !== 'FAILED') {
    throw new Error(
      'The last deploy may have created a skill without noting its id. If the Alexa console ' +
        `lists it, put its id in ${STATES} as this profile's "skillId". If not, delete that file.`,
    );
  }
}
