import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const RESOURCES = 'ask-resources.json';
export const STATES = join('.ask', 'ask-states.json');

interface Resources {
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
    { skillInfrastructure?: Record<string, { deployState?: { default?: StackState } }> }
  >;
}

export interface Project {
  readonly manifestPath: string;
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
    manifestPath: join(settings.skillMetadata.src, 'skill.json'),
    endpoint: deployedEndpoint(profile),
  };
}

function deployedEndpoint(profile: string): string | undefined {
  if (!existsSync(STATES)) return undefined;
  const deployers = readJson<States>(STATES).profiles?.[profile]?.skillInfrastructure;
  const outputs = deployers?.['@ask-cli/cfn-deployer']?.deployState?.default?.outputs;
  return outputs?.find(({ OutputKey }) => OutputKey === 'SkillEndpoint')?.OutputValue;
}

export function readJson<T>(path: string): T {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as T;
  } catch (error) {
    throw new Error(`Couldn't read ${path}: ${(error as Error).message}`, { cause: error });
  }
}
