// Stands in for ask-cli 2.30.7 and for Amazon behind it. It takes ask-cli's steps in their order,
// and refuses a subscription with no endpoint as Amazon does. What happens goes in amazon.log.
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import process from 'node:process';
import { setInterval } from 'node:timers';

const { ASK_VERSION = '2.30.7', STACK = 'succeeds', MODEL = 'builds', IMPORT_STATUS } = process.env;
const STATES = '.ask/ask-states.json';
const SKILL_ID = 'amzn1.ask.skill.1';
const args = process.argv.slice(2);

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const write = (path, value) => writeFileSync(path, JSON.stringify(value, null, 2));
const log = (entry) => appendFileSync('amazon.log', `${JSON.stringify(entry)}\n`);

function fail(message) {
  process.stderr.write(`${message}\n`);
  process.exit(1);
}

function upload(path, state) {
  const text = readFileSync(path, 'utf8');
  if (text === state.uploaded) return;
  const { manifest } = JSON.parse(text);
  if (manifest.events && !manifest.events.endpoint) fail('The events have no endpoint.');
  log({ manifest, models: readdirSync(path.replace('skill.json', 'interactionModels/custom')) });
  state.uploaded = text;
}

function deploy(profile) {
  log({ args });
  const { skillMetadata, skillInfrastructure } = read('ask-resources.json').profiles[profile];
  const path = `${skillMetadata.src}/skill.json`;
  const states = existsSync(STATES) ? read(STATES) : { profiles: {} };
  const state = (states.profiles[profile] ??= {});
  if (!state.skillId) log({ created: SKILL_ID });
  upload(path, state);
  mkdirSync('.ask', { recursive: true });
  state.skillMetadata = { lastImportId: 'amzn1.ask-package.import.1' };
  write(STATES, states);
  if (MODEL === 'fails') fail('The model failed to build.');
  state.skillId = SKILL_ID;
  write(STATES, states);

  if (STACK === 'fails') fail('The stack failed.');
  if (STACK === 'hangs') {
    process.stdout.write('Creating the stack\n');
    return setInterval(() => undefined, 1000);
  }
  const uri = `arn:aws:lambda:us-east-1:000000000000:function:${profile}`;
  const outputs = [
    { OutputKey: 'TableName', OutputValue: 'games' },
    { OutputKey: 'SkillEndpoint', OutputValue: uri },
  ];
  state.skillInfrastructure = {
    [skillInfrastructure.type]: { deployState: { default: { outputs } } },
  };

  const { manifest } = read(path);
  manifest.apis.custom.endpoint = { uri };
  const { skillEvents } = skillInfrastructure.userConfig;
  if (skillEvents) {
    const subscriptions = skillEvents.subscriptions.map((eventName) => ({ eventName }));
    manifest.events = { ...manifest.events, endpoint: { uri }, subscriptions };
  }
  write(path, { manifest });
  upload(path, state);
  write(STATES, states);
}

if (args[0] === '--version') process.stdout.write(`${ASK_VERSION}\n`);
else if (args[1] === 'get-vendor-list') {
  // As ask-cli does before any call, it renews the token if it can.
  const path = `${process.env.HOME}/.ask/cli_config`;
  const { profiles } = read(path);
  const { token } = profiles[args.at(-1)];
  token.access_token = token.refresh_token ?? token.access_token;
  write(path, { profiles });
} else if (args[0] === 'smapi') {
  if (IMPORT_STATUS === 'unknown') fail('No such import.');
  const skill = IMPORT_STATUS === 'no-skill' ? undefined : { skillId: SKILL_ID };
  process.stdout.write(JSON.stringify({ status: 'FAILED', skill }));
} else deploy(args.includes('--profile') ? args[args.indexOf('--profile') + 1] : 'default');
