import type { IncomingMessage } from 'node:http';
import type { RequestEnvelope } from 'ask-sdk-model';
import type { FindTimeZone } from './calendar';

const DEADLINE_MS = 500;
const LONGEST_ANSWER = 256;
const ZONE_NAME = /^[A-Z][\w+-]{1,31}(\/[\w+-]{1,31}){0,2}$/;
/** Where the zones that never leave UTC are listed. */
const UTC_ALL_YEAR = /^(Africa\/|Atlantic\/|Etc\/|UTC$|GMT|America\/Danmarkshavn$)/;
const HALF_A_YEAR_MS = 182 * 86_400_000;
const LOOPBACK = ['127.0.0.1', '[::1]', 'localhost'];

/** By events, because a stream's iterator is slow on first use. */
async function nameIn(response: IncomingMessage): Promise<string> {
  if (response.statusCode !== 200) throw new Error(`Alexa answered ${response.statusCode}.`);
  const json = await new Promise<string>((resolve, reject) => {
    let body = '';
    response.setEncoding('utf8').on('data', (chunk: string) => {
      body += chunk;
      if (body.length > LONGEST_ANSWER) reject(new Error('The answer is too long.'));
    });
    response.on('end', () => resolve(body)).on('error', reject);
  });
  const name: unknown = JSON.parse(json);
  if (typeof name === 'string') return name;
  throw new Error('The answer is not a name.');
}

/** Asks Alexa's Settings API. The SDK's own client has no deadline. */
async function askForName({ context }: RequestEnvelope): Promise<string | null> {
  const { apiEndpoint, apiAccessToken, device } = context?.System ?? {};
  if (!apiEndpoint || !apiAccessToken || !device?.deviceId) return null;
  const path = `/v2/devices/${encodeURIComponent(device.deviceId)}/settings/System.timeZone`;
  const url = new URL(`${apiEndpoint.replace(/\/$/, '')}${path}`);
  // The token goes unencrypted only to a stand-in on this machine.
  const isStandIn = url.protocol === 'http:' && LOOPBACK.includes(url.hostname);
  const { get } = isStandIn ? await import('node:http') : await import('node:https');
  const headers = { Authorization: `Bearer ${apiAccessToken}` };
  // The connection is used once, so there is none to keep alive.
  const request = get(url, { headers, agent: false });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('Alexa did not answer in time.')), DEADLINE_MS);
      request.on('error', reject).on('response', (response) => {
        nameIn(response).then(resolve, reject);
      });
    });
  } finally {
    clearTimeout(timer);
    request.destroy();
  }
}

/**
 * Minutes ahead of UTC, or null for a zone that Node doesn't know. The first use of Intl costs
 * about 20 ms, and switching TZ almost nothing. TZ is put back before anything else can run.
 */
export function offsetIn(name: string, time: number): number | null {
  if (!ZONE_NAME.test(name)) return null;
  const usual = process.env.TZ;
  process.env.TZ = name;
  const [offset = 0, later] = [time, time + HALF_A_YEAR_MS].map(
    (moment) => 0 - new Date(moment).getTimezoneOffset(),
  );
  if (usual === undefined) delete process.env.TZ;
  else process.env.TZ = usual;
  // An unknown name is silently read as UTC.
  return offset === 0 && later === 0 && !UTC_ALL_YEAR.test(name) ? null : offset;
}

/** The device's zone, or else the remembered one. */
export const deviceTimeZone: FindTimeZone = async (envelope, time, remembered, report) => {
  for (const name of [await askForName(envelope).catch(report), remembered]) {
    if (typeof name !== 'string') continue;
    const offset = offsetIn(name, time);
    if (offset !== null) return { name, offset };
    // The name would say where the player is.
    report('Node does not know the zone.');
  }
  return null;
};
