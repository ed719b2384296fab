// Keeps a copy of the site, so that it loads offline. scripts/build/page.ts fills in the first four.

/** The files that each language needs. The page names its language in this worker's address. */
declare const FILES: Readonly<Record<string, readonly string[]>>;
/** Each file's digest, as `integrity` takes it. */
declare const DIGESTS: Readonly<Record<string, string>>;
/** The script that this release's page loads first. */
declare const FIRST_SCRIPT: string;
/** A digest of all the files, which names this release's cache. */
declare const VERSION: string;

/** The little of a worker's scope that is used. TypeScript can't load its types beside the DOM's. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(task: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

const { scope } = self.registration;
// Other sites on this host keep caches too, and those are left alone.
const PREFIX = `wumpus ${scope} `;
const CACHE = PREFIX + VERSION;

/** One wrong file fails it all. The last release then stays, and the browser tries again at the next visit. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const files = FILES[new URLSearchParams(location.search).get('language') ?? ''] ?? [];
  await cache.addAll(
    files.map((file) => new Request(file, { cache: 'no-cache', integrity: DIGESTS[file] })),
  );
  await self.skipWaiting();
}

/** A tab that runs an older release needs its files for as long as it is open. */
async function dropOlderCopiesIfAlone(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  // They are listed oldest first, and a later one may be being installed.
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(
    ours.slice(0, Math.max(0, ours.indexOf(CACHE))).map((name) => caches.delete(name)),
  );
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, '/');
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  // A script's name holds its digest, so any release's copy of it is the same.
  const older = url.endsWith('.js') && !kept ? await caches.match(url) : undefined;
  return kept ?? older ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  event.respondWith(answer(event.request));
  if (event.request.url === scope + FIRST_SCRIPT) event.waitUntil(dropOlderCopiesIfAlone());
});

export {};
