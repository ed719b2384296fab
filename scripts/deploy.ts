import { parseArgs } from 'node:util';
import {
  checkConfigured,
  checkInstalled,
  chooseProfile,
  plainWord,
  runAsk,
} from './deploy/ask-cli';
import { parseLocales } from './deploy/locales';
import { withDeployablePackage } from './deploy/package';
import { readProject } from './deploy/project';
import { recordUnrecordedSkill } from './deploy/unrecorded-skill';

const OPTIONS = {
  locales: { type: 'string', multiple: true },
  // The rest are passed on to `ask deploy`.
  profile: { type: 'string', short: 'p' },
  target: { type: 'string', short: 't' },
  'ignore-hash': { type: 'boolean' },
  debug: { type: 'boolean' },
} as const;

const WAIT = 'ask-cli waits up to 39 minutes for the models to build, twice on a first deploy.';
const NEXT = 'Now test it with "npm run check:live".';
const IF_A_MODEL_FAILED =
  'If a model failed to build, leave its locale out: "npm run deploy -- --locales en-US".';

async function deploy(given: string[]): Promise<number> {
  const {
    values: { locales: lists, ...values },
  } = parseArgs({ args: given, options: OPTIONS });
  const locales = lists && parseLocales(lists.join());
  const args = Object.entries(values).flatMap(([name, value]) =>
    typeof value === 'string' ? [`--${name}`, plainWord(value)] : `--${name}`,
  );
  const profile = chooseProfile(values.profile);
  await checkInstalled();
  checkConfigured(profile);
  const project = readProject(profile);
  await recordUnrecordedSkill(profile);
  console.log(`Deploying ${locales?.join(', ') ?? 'every locale'}. ${WAIT}`);
  const status = await withDeployablePackage(project, locales, () => runAsk(['deploy', ...args]));
  if (status === 0) console.log(NEXT);
  else if (locales?.length !== 1) console.log(IF_A_MODEL_FAILED);
  return status;
}

deploy(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: Error) => {
    console.error(`${error.message}\nSee docs/deploying.md.`);
    process.exitCode = 1;
  },
);
