import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RESOURCES = 'ask-resources.json';
export const STATES = join('.ask', 'ask-states.json');

export interface Resources {
  readonly profiles?: Record<
    string,
    { skillMetadata: { src: string }; code: { default: { src: string } } }
  >;
}

interface StackState {
  readonly outputs?: readonly { OutputKey: string; OutputValue: string }[];
}

interface States {
  readonly profiles?: Record<
    string,
    {
      skillId?: string;
      skillInfrastructure?: Record<string, { deployState?: { default?: StackState } }>;
    }
  >;
}

export interface Project {
  readonly profile: string;
  /** The skill package's folder. */
  readonly source: string;
  /** The function's ARN, once this profile's stack has been deployed. */
  readonly endpoint: string | undefined;
}

/** What ask-cli will deploy from the current folder. */
export function readProject(profile: string): Project {
  const settings = readJson<Resources>(RESOURCES).profiles?.[profile];
  if (!settings) {
    throw new Error(`${RESOURCES} has no profile "${profile}". Copy "default" under that name.`);
  }
  const code = settings.code.default.src;
  // ask-cli zips any folder without complaint, even one of TypeScript that Lambda can't run.
  if (!existsSync(join(code, 'index.js'))) {
    throw new Error(`${code} has no index.js. ${RESOURCES} must name the built ./dist/lambda.`);
  }
  return {
    profile,
    source: settings.skillMetadata.src,
    endpoint: deployedEndpoint(profile),
  };
}

/** What ask-cli has noted of this profile's deploys. */
export const deployed = (profile: string): NonNullable<States['profiles']>[string] | undefined =>
  existsSync(STATES) ? readJson<States>(STATES).profiles?.[profile] : undefined;

function deployedEndpoint(profile: string): string | undefined {
  const deployers = deployed(profile)?.skillInfrastructure;
  const outputs = deployers?.['@ask-cli/cfn-deployer']?.deployState?.default?.outputs;
  return outputs?.find(({ OutputKey }) => OutputKey === 'SkillEndpoint')?.OutputValue;
}

export function readJson<T>(path: string): T {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path))) as T;
  } catch (error) {
    throw new Error(`Couldn't read ${path}: ${(error as Error).message}`, { cause: error });
  }
}
