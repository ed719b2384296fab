import type { services as sdk } from 'ask-sdk-model';
import { services } from 'ask-smapi-model';
import { askOutput, configure, settingsOf } from '../deploy/ask-cli';
import { Failure, print, SignedOut } from './report';

export type Amazon = services.skillManagement.SkillManagementServiceClient;
type ApiClientRequest = sdk.ApiClientRequest;
type ApiClientResponse = sdk.ApiClientResponse;

/** The only stage that Amazon's tools can test before a skill is published. */
export const STAGE = 'development';

const ENDPOINT = process.env.ASK_SMAPI_SERVER_BASE_URL ?? 'https://api.amazonalexa.com';
const CALL_SECONDS = 60;
const RETRY_SECONDS = [1, 2, 4, 8, 16, 32];
/** A call that is refused so has done nothing. After any other fault, only a read is safe to repeat. */
const BUSY = [409, 429, 503];
const LONGEST_POLL_SECONDS = 10;
const PROGRESS_SECONDS = 30;
const TRY_AGAIN = 'Run the check again in a few minutes.';
const ADVICE: Readonly<Record<number, string>> = {
  403: "Check that this account owns the skill, and that the console's Test tab is set to Development.",
  404: 'Check the skill id, and that the skill is deployed in this locale.',
  409: "Close the console's simulator, and run the check again.",
  400: "Amazon's API may have changed. The calls are in scripts/check-live/.",
};

const sleep = (seconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Status 0 is for a call that got no answer. */
async function send(
  { url, method, headers, body }: ApiClientRequest,
  token: string,
): Promise<ApiClientResponse> {
  const given = Object.fromEntries(headers.map(({ key, value }) => [key, value]));
  try {
    const response = await fetch(url, {
      method,
      body,
      headers: { ...given, Authorization: `Bearer ${token}` },
      signal: AbortSignal.timeout(CALL_SECONDS * 1000),
    });
    return { statusCode: response.status, body: await response.text(), headers: [] };
  } catch (fault) {
    return { statusCode: 0, body: String((fault as Error).cause ?? fault), headers: [] };
  }
}

function failureOf({ statusCode, body = '' }: ApiClientResponse): Failure {
  return statusCode === 0
    ? new Failure(`Couldn't reach ${ENDPOINT}: ${body}`, 'Check the network, and try again.')
    : new Failure(
        `Amazon answered ${statusCode}: ${body.slice(0, 300)}`,
        ADVICE[statusCode] ?? TRY_AGAIN,
      );
}

/** Amazon's own client, signed in as ask-cli is, and patient with a busy service. */
export function connect(profile: string): Amazon {
  const tokenOf = (): string => settingsOf(profile).token?.access_token ?? '';

  if (tokenOf() === '') {
    throw new Error(
      'There is no access token. Set ASK_ACCESS_TOKEN, or name a signed-in --profile.',
    );
  }

  async function sendSignedIn(request: ApiClientRequest): Promise<ApiClientResponse> {
    const first = await send(request, tokenOf());
    if (first.statusCode !== 401) return first;
    // Any call of ask-cli's renews an expired token, and saves it.
    await askOutput(['smapi', 'get-vendor-list', '--profile', profile]);
    const second = await send(request, tokenOf());
    if (second.statusCode !== 401) return second;
    throw new SignedOut(
      `The sign-in has expired, or the skill is another account's. ${configure(profile)} to sign in again.`,
    );
  }

  async function invoke(request: ApiClientRequest): Promise<ApiClientResponse> {
    for (let tries = 0; ; tries++) {
      const response = await sendSignedIn(request);
      const { statusCode } = response;
      if (statusCode >= 200 && statusCode < 300) return response;
      const isFault = statusCode === 0 || statusCode >= 500;
      const mayRepeat = BUSY.includes(statusCode) || (isFault && request.method === 'GET');
      const wait = RETRY_SECONDS[tries];
      if (!mayRepeat || wait === undefined) throw failureOf(response);
      if (wait > 2) print(`      Amazon is busy or out of reach. Trying again in ${wait} s.`);
      await sleep(wait);
    }
  }

  return new services.skillManagement.SkillManagementServiceClient(
    { apiClient: { invoke }, apiEndpoint: ENDPOINT, authorizationValue: '' },
    { clientId: '', clientSecret: '', accessToken: 'set for each call' },
  );
}

/** Asks after a job, less and less often, until it is no longer in progress. */
export async function finished<Job extends { status?: string }>(
  name: string,
  minutes: number,
  read: () => Promise<Job>,
): Promise<Job> {
  let [waited, reported] = [0, 0];
  while (waited < minutes * 60) {
    const job = await read();
    if (job.status !== 'IN_PROGRESS') return job;
    const wait = Math.min(0.5 + waited / 2, LONGEST_POLL_SECONDS);
    await sleep(wait);
    waited += wait;
    if (waited - reported < PROGRESS_SECONDS) continue;
    reported = waited;
    print(`      Still waiting for ${name}, after ${Math.round(waited)} s.`);
  }
  throw new Failure(`Amazon hadn't finished ${name} after ${minutes} minutes.`, TRY_AGAIN);
}

export async function allPages<Item>(
  read: (token?: string) => Promise<[items: Item[] | undefined, next: string | undefined]>,
  token?: string,
): Promise<Item[]> {
  const [items = [], next] = await read(token);
  return next ? [...items, ...(await allPages(read, next))] : items;
}
