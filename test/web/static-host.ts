import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Page } from 'playwright-core';
import type { State } from '../../lambda/dialog/state';

const SITE = join(__dirname, '..', '..', 'dist', 'site');
const FOLDER = '/games/wumpus/';
export const DATABASE = `wumpus ${FOLDER}`;

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
};

/** Serves the built site from a subfolder, as plainly as any host would. */
export async function startHost() {
  const files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    const name = url.split('?')[0]!.replace(FOLDER, '') || 'index.html';
    asked.push(name);
    const headers = { 'Content-Type': TYPES[extname(name)] ?? 'text/plain' };
    response.writeHead(files.has(name) ? 200 : 404, headers).end(files.get(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    /** They may be edited, as a new release would. */
    files,
    asked,
    close: () => new Promise((done) => server.close(done).closeAllConnections()),
  };
}

/** All that a browser store keeps, read round the store. With `kept`, that is written first. */
export function keptIn(page: Page, database = DATABASE, kept?: object) {
  return page.evaluate(
    ([name, value]) =>
      new Promise<{ text?: string; setAside?: string[] }>((resolve) => {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
        opening.onsuccess = () => {
          const table = opening.result.transaction('saves', 'readwrite').objectStore('saves');
          if (value) table.put(value, 'player');
          const read = table.get('player');
          table.transaction.oncomplete = () => resolve(read.result ?? {});
          opening.result.close();
        };
      }),
    [database, kept] as const,
  );
}

export const savedIn = async (page: Page) => JSON.parse((await keptIn(page)).text!) as State;

export const untilKept = (page: Page) =>
  page.evaluate(async () => {
    const worker = (await navigator.serviceWorker.ready).active!;
    while (worker.state !== 'activated') await new Promise((done) => setTimeout(done, 20));
  });
