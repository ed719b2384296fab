import type { Agent, IncomingMessage } from 'node:http';
import { isObject } from '../../dialog/json';
import type { Json } from '../store';
import { DynamoError } from './errors';
import { signedRequest } from './request';
import type { Environment, SignedRequest } from './request';

/** AWS refuses a signature that is further than this from its own time. */
const MOST_SKEW_MS = 300_000;

/** Gives a way to close the socket, whether it is connecting, waiting or half-way through a reply. */
export type OnAbort = (abort: () => void) => void;

/** Makes one attempt at one call. */
export type Client = (action: string, input: Json, onAbort: OnAbort) => Promise<Json>;

function parsed(text: string): Json | null {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

function errorIn(
  { statusCode = 0, headers }: IncomingMessage,
  body: Json,
  isSkewed: boolean,
): Error {
  const text = (...values: unknown[]): string | undefined =>
    values.find((value) => typeof value === 'string');
  const type = text(headers['x-amzn-errortype'], body.code, body.__type) ?? 'UnknownError';
  const name = type.replace(/[,:].*/, '').replace(/.*#/, '');
  const message = text(body.message, body.Message) ?? `DynamoDB answered ${statusCode}.`;
  return new DynamoError(name, message, statusCode, isSkewed);
}

export function createClient(env: Environment): Client {
  let agent: Agent | undefined;
  let clockError = 0;

  async function post(
    { url, headers, body }: SignedRequest,
    onAbort: OnAbort,
  ): Promise<[IncomingMessage, string]> {
    const transport = await (url.protocol === 'http:' ? import('node:http') : import('node:https'));
    agent ??= new transport.Agent({ keepAlive: true });
    return new Promise((resolve, reject) => {
      const request = transport.request(url, { method: 'POST', headers, agent }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
        response.on('end', () => resolve([response, text])).on('error', reject);
      });
      onAbort(() => request.destroy());
      request.on('error', reject).end(body);
    });
  }

  return async (action, input, onAbort) => {
    const signedAt = Date.now() + clockError;
    const request = signedRequest(env, action, JSON.stringify(input), signedAt);
    const [response, text] = await post(request, onAbort);
    const body = parsed(text);
    if (response.statusCode === 200 && body !== null) return body;
    const serverTime = Date.parse(response.headers.date ?? '');
    const isSkewed = Math.abs(serverTime - signedAt) >= MOST_SKEW_MS;
    if (isSkewed) clockError = serverTime - Date.now();
    throw errorIn(response, body ?? {}, isSkewed);
  };
}
