import { parseArgs } from 'node:util';
import { checkConfigured, checkInstalled, chooseProfile, runAsk } from './deploy/ask-cli';
import { withDeployableManifest } from './deploy/manifest';
import { readProject } from './deploy/project';
import { recordUnrecordedSkill } from './deploy/unrecorded-skill';

/** Those of `ask deploy`, which gets them as they were given. */
const OPTIONS = {
  profile: { type: 'string', short: 'p' },
  target: { type: 'string', short: 't' },
  'ignore-hash': { type: 'boolean' },
  debug: { type: 'boolean' },
} as const;

async function deploy(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const odd = args.find((arg) => !/^[\w=-]+$/.test(arg));
  if (odd !== undefined) {
    throw new Error(`"${odd}" must be made of letters, digits, hyphens and underscores.`);
  }
  const profile = chooseProfile(values.profile);
  await checkInstalled();
  checkConfigured(profile);
  const project = readProject(profile);
  await recordUnrecordedSkill(profile);
  return withDeployableManifest(project, () => runAsk(['deploy', ...args]));
}

deploy(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: Error) => {
    console.error(`${error.message}\nSee docs/deploying.md.`);
    process.exitCode = 1;
  },
);
