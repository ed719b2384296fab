import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { names } from '../../lambda/languages/en/names';
import { PALETTE } from '../../lambda/screen/artwork';
import { bundle, type Bundle, type Contents, type Files, ROOT } from './bundle';
import { patcher, PATCHES } from './patches';
import { type Needs, needsOf, refuseOversized } from './site-sizes';

const PAGE = 'web/page';

const FOR_BROWSERS: BuildOptions = {
  platform: 'browser',
  target: 'es2022',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  minify: true,
  charset: 'utf8',
};

const read = (path: string): Buffer => readFileSync(join(ROOT, path));

async function bundleFrom(main: string, options: BuildOptions = {}): Promise<Bundle> {
  const bundled = await bundle({
    ...FOR_BROWSERS,
    entryPoints: [
      { in: `${PAGE}/${main}`, out: 'page' },
      { in: `${PAGE}/page.css`, out: 'page' },
    ],
    ...options,
  });
  const html = String(read(`${PAGE}/index.html`));
  return { ...bundled, files: { ...bundled.files, 'index.html': html } };
}

/** What `wumpus web` serves. */
export const bundlePage = async (): Promise<Files> => (await bundleFrom('main.ts')).files;

/** The rest of the SDK includes an HTTP client that needs Node. */
const patching: Plugin = {
  name: 'patches',
  setup(build) {
    const { contentsOf } = patcher(PATCHES);
    build.onLoad({ filter: /node_modules/ }, ({ path }) => ({ contents: contentsOf(path) }));
  },
};

/** The page's device has no Echo Show screen to draw on, so the skill never loads this. */
const withoutApl: Plugin = {
  name: 'without-apl',
  setup(build) {
    build.onLoad({ filter: /lambda.alexa.apl.index\.ts$/ }, () => ({ contents: 'export {};' }));
  },
};

/** A new player opens in the hunt, so the other games are fetched when first needed, as is deflating. */
const gamesLater: Plugin = {
  name: 'games-later',
  setup(build) {
    build.onLoad(
      { filter: /lambda.(languages.\w+.index|dialog.(games|undo))\.ts$/ },
      ({ path }) => {
        const source = readFileSync(path, 'utf8').replace(
          /require\('\.\/(expedition|labyrinth|contest|compression)'\)/g,
          `later('${basename(dirname(path))}/$1', () => import('./$1'))`,
        );
        const later = JSON.stringify(join(ROOT, PAGE, 'site/later'));
        return { contents: `import { later } from ${later};\n${source}`, loader: 'ts' };
      },
    );
  },
};

const digestOf = (content: string | Buffer = ''): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** A static host sends no policy of its own, so the page carries the server's. */
const policyWith = (inlineScript: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' '${digestOf(inlineScript)}'`,
    "style-src 'self'",
    "manifest-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

const headWith = (script: string): string[] => [
  `<meta http-equiv="Content-Security-Policy" content="${policyWith(script)}" />`,
  '<link rel="manifest" href="manifest.webmanifest" />',
  '<link rel="apple-touch-icon" href="icon-192.png" />',
  `<script>${script}</script>`,
];

const ICON_SIZES = [192, 512];

const MANIFEST = {
  name: names.games.wumpus,
  short_name: 'Wumpus',
  start_url: '.',
  display: 'standalone',
  background_color: PALETTE.night,
  theme_color: PALETTE.night,
  icons: ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
  })),
};

async function bundleAlone(name: string, define: Record<string, unknown> = {}): Promise<string> {
  const { files } = await bundle({
    ...FOR_BROWSERS,
    entryPoints: [`${PAGE}/site/${name}.ts`],
    define: Object.fromEntries(
      Object.entries(define).map(([key, value]) => [key, JSON.stringify(value)]),
    ),
  });
  return String(files[`${name}.js`]);
}

function serviceWorkerFor(
  files: Contents,
  needs: readonly Needs[],
  first: string,
): Promise<string> {
  const addressOf = (name: string): string => (name === 'index.html' ? './' : name);
  const kept = [...new Set(needs.flatMap(({ offline }) => offline))];
  const DIGESTS = Object.fromEntries(kept.map((name) => [addressOf(name), digestOf(files[name])]));
  return bundleAlone('service-worker', {
    FILES: Object.fromEntries(needs.map(({ code, offline }) => [code, offline.map(addressOf)])),
    DIGESTS,
    FIRST_SCRIPT: first,
    VERSION: createHash('sha256').update(JSON.stringify(DIGESTS)).digest('hex').slice(0, 16),
  });
}

/** The page with the skill inside it, as files for any static host. Every address is relative. */
export async function bundleSite(): Promise<Contents> {
  const { files: page, outputs } = await bundleFrom('site/main.ts', {
    format: 'esm',
    splitting: true,
    // No cache can then mix one release's files with another's.
    entryNames: '[name]-[hash]',
    plugins: [withoutApl, gamesLater, patching],
    // ask-sdk-core puts Node's version in its user agent.
    define: { 'process.version': '""' },
  });
  const named = (ending: string): string =>
    Object.keys(page).find((name) => name.startsWith('page-') && name.endsWith(ending)) ?? '';
  const head = headWith((await bundleAlone('rescue')).trim()).join('\n    ');
  const files = {
    ...page,
    'index.html': String(page['index.html'])
      .replace(/page(\.js|\.css)/g, (_, ending: string) => named(ending))
      .replace('<title>', (tag) => `${head}\n    ${tag}`),
    'manifest.webmanifest': JSON.stringify(MANIFEST, null, 2),
    'icon-192.png': read('artwork/icon-192.png'),
    'icon-512.png': read('skill-package/assets/images/icon-512.png'),
  };
  const needs = needsOf(outputs, named('.js'), ['index.html', named('.css')]);
  refuseOversized(files, needs);
  return { ...files, 'service-worker.js': await serviceWorkerFor(files, needs, named('.js')) };
}
