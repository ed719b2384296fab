import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { readJson } from './project';

const INSTALL = 'Run "npm install --global ask-cli", then "ask configure".';
const OLDEST_VERSION = '2.30.0';
/** ask-cli's name for credentials that come from environment variables. */
const ENVIRONMENT_PROFILE = '__ENVIRONMENT_ASK_PROFILE__';
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface ProfileSettings {
  readonly vendor_id?: string;
  readonly aws_profile?: string;
  readonly token?: { readonly access_token?: string };
}

/** Only such a word is safe to hand to ask-cli through a shell. */
export function plainWord(word: string): string {
  if (/^[\w-]+$/.test(word)) return word;
  throw new Error(
    `${JSON.stringify(word)} must be made of letters, digits, hyphens and underscores.`,
  );
}

/** The profile that ask-cli would choose. */
export function chooseProfile(named: string | undefined): string {
  const { env } = process;
  const hasCredentials =
    env.AWS_ACCESS_KEY_ID &&
    env.AWS_SECRET_ACCESS_KEY &&
    env.ASK_VENDOR_ID &&
    (env.ASK_REFRESH_TOKEN || env.ASK_ACCESS_TOKEN);
  return plainWord(
    named ?? (hasCredentials ? ENVIRONMENT_PROFILE : env.ASK_DEFAULT_PROFILE || 'default'),
  );
}

/** What ask-cli prints for a command, or null if it fails. */
export async function askOutput(args: readonly string[]): Promise<string | null> {
  const ask = start(args, 'pipe');
  ask.stderr?.resume();
  const [output, status] = await Promise.all([text(ask.stdout!), statusOf(ask)]);
  return status === 0 ? output : null;
}

export async function checkInstalled(): Promise<void> {
  const version = /^\d+\.\d+\.\d+/m.exec((await askOutput(['--version'])) ?? '')?.[0];
  if (!version) throw new Error(`ask-cli isn't installed. ${INSTALL}`);
  if (version.localeCompare(OLDEST_VERSION, 'en', { numeric: true }) < 0) {
    throw new Error(`ask-cli ${version} is older than ${OLDEST_VERSION}. ${INSTALL}`);
  }
}

export const configure = (profile: string): string =>
  `Run "ask configure${profile === 'default' ? '' : ` --profile ${profile}`}"`;

/** What ask-cli keeps for a profile that is signed in. */
export function settingsOf(profile: string): ProfileSettings & { readonly vendor_id: string } {
  const { ASK_VENDOR_ID = '', ASK_ACCESS_TOKEN: access_token } = process.env;
  if (profile === ENVIRONMENT_PROFILE) {
    return { vendor_id: ASK_VENDOR_ID, aws_profile: profile, token: { access_token } };
  }
  const path = join(homedir(), '.ask', 'cli_config');
  const config = existsSync(path)
    ? readJson<{ profiles?: Record<string, ProfileSettings> }>(path)
    : {};
  const settings = config.profiles?.[profile];
  if (!settings) {
    throw new Error(`ask-cli has no profile "${profile}". ${configure(profile)} to sign in.`);
  }
  if (!settings.vendor_id) {
    throw new Error(
      `ask-cli's profile "${profile}" has no vendor id. ` +
        `Finish registering at developer.amazon.com. ${configure(profile)} afterwards.`,
    );
  }
  return { ...settings, vendor_id: settings.vendor_id };
}

/** ask-cli itself would notice a missing AWS profile only after it had created the skill. */
export function checkConfigured(profile: string): void {
  if (settingsOf(profile).aws_profile) return;
  throw new Error(
    `ask-cli's profile "${profile}" has no AWS account. ${configure(profile)} to link one.`,
  );
}

/** Gives the exit status. An interruption ends ask-cli and not the caller, which can tidy up. */
export async function runAsk(args: readonly string[]): Promise<number> {
  const ask = start(args, 'inherit');
  const passOn = (signal: NodeJS.Signals): void => void ask.kill(signal);
  for (const signal of INTERRUPTIONS) process.on(signal, passOn);
  const status = await statusOf(ask);
  for (const signal of INTERRUPTIONS) process.off(signal, passOn);
  return status;
}

function start(args: readonly string[], stdio: 'pipe' | 'inherit'): ChildProcess {
  // On Windows `ask` is a .cmd file, which only a shell can start. The arguments are plain words.
  return process.platform === 'win32'
    ? spawn(['ask', ...args].join(' '), { stdio, shell: true })
    : spawn('ask', args, { stdio });
}

async function statusOf(child: ChildProcess): Promise<number> {
  await once(child, 'close').catch(() => undefined);
  return child.exitCode ?? 1;
}
