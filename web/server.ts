import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { isLocale } from '../lambda/languages/locales';
import { readPlay, refuseStrangers } from './guards';
import { Refusal } from './refusal';
import { createConversation, TURNS_KEPT } from './conversation';
import type { ConversationOptions } from './conversation';
import type { Transport } from './protocol';

export interface ServeOptions extends ConversationOptions {
  /** 0 takes any free port. */
  readonly port: number;
  /** The folder that holds the built page. */
  readonly assets: string;
}

export interface Serving {
  readonly url: string;
  close(): Promise<void>;
}

interface HttpReply {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

/** Read once at the start, so that no request's path ever reaches the file system. */
const FILES = [
  { path: '/', name: 'index.html', type: 'text/html' },
  { path: '/page.js', name: 'page.js', type: 'text/javascript' },
  { path: '/page.css', name: 'page.css', type: 'text/css' },
];

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

async function readFiles(folder: string): Promise<Map<string, HttpReply>> {
  const files = new Map<string, HttpReply>();
  for (const { path, name, type } of FILES) {
    const body = await readFile(join(folder, name), 'utf8').catch((cause: unknown) => {
      throw new Error(`Can't read ${name} in ${folder}. "npm run build" makes it.`, { cause });
    });
    files.set(path, { status: 200, type, body });
  }
  return files;
}

function json(value: unknown): HttpReply {
  return { status: 200, type: 'application/json', body: JSON.stringify(value) };
}

async function route(
  request: IncomingMessage,
  files: Map<string, HttpReply>,
  conversation: Transport,
): Promise<HttpReply> {
  refuseStrangers(request);
  const [path = '', query] = (request.url ?? '').split('?');
  if (request.method === 'POST' && path === '/api/game') {
    return json(await conversation.play(await readPlay(request)));
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    throw new Refusal(405, 'Use GET, or POST to /api/game.');
  }
  if (path === '/api/game') {
    const { seen, locale } = Object.fromEntries(new URLSearchParams(query));
    return json(await conversation.look(seen, isLocale(locale) ? locale : undefined));
  }
  const turn = /^\/api\/turns\/(\d+)$/.exec(path);
  if (turn) {
    const exchange = await conversation.envelopes(Number(turn[1]));
    if (!exchange) throw new Refusal(404, `No such turn. The last ${TURNS_KEPT} are kept.`);
    return json(exchange);
  }
  const file = files.get(path);
  if (!file) throw new Refusal(404, 'There is nothing at that path.');
  return file;
}

function failure(error: unknown): HttpReply {
  const { status, message } =
    error instanceof Refusal ? error : new Refusal(500, `The skill failed. ${String(error)}`);
  return { status, type: 'text/plain', body: message };
}

function send(response: ServerResponse, { status, type, body }: HttpReply): void {
  // Hanging up saves reading the rest of a body that was refused.
  if (status >= 400) response.setHeader('Connection', 'close');
  response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

function explainPort(port: number, { code, message }: NodeJS.ErrnoException): string {
  const advice = 'Choose another with --port, or any free one with --port 0.';
  if (code === 'EADDRINUSE') return `Port ${port} is in use, perhaps by another game. ${advice}`;
  if (code === 'EACCES') return `You aren't allowed to use port ${port}. ${advice}`;
  return `Can't listen on port ${port}. ${message}`;
}

/** Serves the page on 127.0.0.1, and plays what it sends on the device. */
export async function serve({ port, assets, ...options }: ServeOptions): Promise<Serving> {
  const files = await readFiles(assets);
  const conversation = createConversation(options);
  const server = createServer((request, response) => {
    void route(request, files, conversation)
      .catch(failure)
      .then((answer) => send(response, answer));
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (cause) {
    throw new Error(explainPort(port, cause as NodeJS.ErrnoException), { cause });
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
