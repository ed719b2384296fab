import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { BuildOptions, Metafile, Plugin } from 'esbuild';
import { names } from '../../lambda/languages/en/names';
import { LANGUAGE_OF } from '../../lambda/languages/locales';
import { PALETTE } from '../../lambda/screen/artwork';
import { bundle, type Bundle, type Contents, type Files, ROOT } from './bundle';
import { patcher, PATCHES } from './patches';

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

/** A new player opens in the hunt, so the other games' words are fetched when they are first needed. */
const wordsLater: Plugin = {
  name: 'words-later',
  setup(build) {
    build.onLoad({ filter: /lambda.languages.\w+.index\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8').replace(
        /require\('\.\/(expedition|labyrinth|contest)'\)/g,
        `later('${basename(dirname(path))}/$1', () => import('./$1'))`,
      );
      return {
        contents: `import { later } from '../../../${PAGE}/site/later';\n${source}`,
        loader: 'ts',
      };
    });
  },
};

/** A static host sends no policy of its own, so the page carries the server's. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "manifest-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const SITE_HEAD = [
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
  '<link rel="manifest" href="manifest.webmanifest" />',
  '<link rel="apple-touch-icon" href="icon-192.png" />',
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

const LANGUAGE_CODES: readonly string[] = [...new Set(Object.values(LANGUAGE_OF))];

/** The scripts that the site can load in one language: all but those named for the others. */
function scriptsFor(code: string, outputs: Metafile['outputs']): string[] {
  const isForeign = (source = ''): boolean =>
    source.split(/[/.]/).some((name) => name !== code && LANGUAGE_CODES.includes(name));
  const needed = new Set(Object.keys(outputs).filter((path) => basename(path) === 'page.js'));
  for (const script of needed) {
    for (const { path } of outputs[script]?.imports ?? []) {
      if (!isForeign(outputs[path]?.entryPoint)) needed.add(path);
    }
  }
  return [...needed].map((path) => basename(path));
}

async function serviceWorkerFor(files: Contents, outputs: Metafile['outputs']): Promise<string> {
  const needs = LANGUAGE_CODES.map((code) => [
    code,
    ['./', 'page.css', 'manifest.webmanifest', ...scriptsFor(code, outputs)],
  ]);
  const digest = createHash('sha256');
  for (const content of Object.values(files)) digest.update(content);
  const worker = await bundle({
    ...FOR_BROWSERS,
    entryPoints: [`${PAGE}/site/service-worker.ts`],
    define: {
      FILES: JSON.stringify(Object.fromEntries(needs)),
      VERSION: JSON.stringify(digest.digest('hex').slice(0, 16)),
    },
  });
  return String(worker.files['service-worker.js']);
}

/** The page with the skill inside it, as files for any static host. Every address is relative. */
export async function bundleSite(): Promise<Contents> {
  const { files: page, outputs } = await bundleFrom('site/main.ts', {
    format: 'esm',
    splitting: true,
    plugins: [withoutApl, wordsLater, patching],
    // ask-sdk-core puts Node's version in its user agent.
    define: { 'process.version': '""' },
  });
  const files = {
    ...page,
    'index.html': String(page['index.html']).replace(
      /<title>/,
      `${SITE_HEAD.join('\n    ')}\n    $&`,
    ),
    'manifest.webmanifest': JSON.stringify(MANIFEST, null, 2),
    'icon-192.png': read('artwork/icon-192.png'),
    'icon-512.png': read('skill-package/assets/images/icon-512.png'),
  };
  return { ...files, 'service-worker.js': await serviceWorkerFor(files, outputs) };
}
