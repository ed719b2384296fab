// Keeps a copy of the site, so that it loads offline. scripts/build/site.ts fills in the first two.

/** The files that each language needs. The page names its language in this worker's address. */
declare const FILES: Readonly<Record<string, readonly string[]>>;
/** A digest of the files. A new one makes the browser install this worker again. */
declare const VERSION: string;

/** The little of a worker's scope that is used. TypeScript can't load its types beside the DOM's. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(task: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

const { scope } = self.registration;
// Other sites on this host keep caches too, and those are left alone.
const PREFIX = `wumpus ${scope} `;
const CACHE = PREFIX + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const files = FILES[new URLSearchParams(location.search).get('language') ?? ''] ?? [];
  // Checked with the host, so that the files are all of one version.
  await cache.addAll(files.map((file) => new Request(file, { cache: 'no-cache' })));
  await self.skipWaiting();
}

async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, '/');
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderCopies()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

export {};
