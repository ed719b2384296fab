import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import type { BuildOptions, ImportKind, Plugin } from 'esbuild';
import { bundle, ROOT } from './bundle';
import type { Bundle, Files } from './bundle';

/** A source that is loaded by `require` or `import()`. Paths are from the root. */
interface Later {
  readonly source: string;
  readonly loadedBy: string;
}

const isLazy = (kind: ImportKind): boolean => kind === 'require-call' || kind === 'dynamic-import';
const fromRoot = (path: string): string => relative(ROOT, path).replaceAll('\\', '/');
const stemOf = (source: string): string => source.replace(/(\/index)?\.[jt]s$/, '');

/** lambda/storage/dynamo/store.ts is built into dynamo-store.js. */
const nameOf = (source: string): string => stemOf(source).split('/').slice(-2).join('-');

async function findLater(main: string): Promise<Later[]> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [main],
    bundle: true,
    packages: 'external',
    platform: 'node',
    logLevel: 'silent',
    write: false,
    metafile: true,
  });
  return Object.entries(metafile.inputs).flatMap(([loadedBy, { imports }]) =>
    imports
      .filter(({ kind, external }) => isLazy(kind) && !external)
      .map(({ path }) => ({ source: path, loadedBy })),
  );
}

function loadingLater(main: string, withMain: string, later: readonly Later[]): Plugin {
  const find = (path: string): Later | undefined =>
    later.find(({ source }) => stemOf(source) === stemOf(path));
  return {
    name: 'loading-later',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        const found = isLazy(kind) ? find(fromRoot(join(resolveDir, path))) : undefined;
        return found && { path: `./${nameOf(found.source)}.js`, external: true };
      });
      // esbuild makes a chunk for each set of entries that share code. If each imports what is
      // sure to be loaded with it, that code stays together, and a cold start opens few files.
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const found = find(fromRoot(path));
        if (found === undefined && fromRoot(path) !== main) return undefined;
        const companion = found ? (find(found.loadedBy)?.source ?? main) : withMain;
        const added = `import ${JSON.stringify(join(ROOT, companion))};`;
        return { contents: `${readFileSync(path, 'utf8')}\n${added}`, loader: 'ts' };
      });
    },
  };
}

/**
 * Builds `main` into index.js, and each source that it loads lazily into a file of its own,
 * but for `withMain`, which nearly every request needs. esbuild splits only ES modules, and Node's loader for those is slow to
 * start, so the pieces are then turned into CommonJS.
 */
export async function bundleInChunks(
  main: string,
  withMain: string,
  options: BuildOptions,
): Promise<Bundle> {
  const later = await findLater(main);
  const entries = [...new Set(later.map(({ source }) => source))];
  const { files, sources, outputs } = await bundle({
    ...options,
    entryPoints: [
      { in: main, out: 'index' },
      ...entries.map((source) => ({ in: source, out: nameOf(source) })),
    ],
    format: 'esm',
    splitting: true,
    chunkNames: 'shared-[hash]',
    minify: true,
    supported: { ...options.supported, 'dynamic-import': false },
    plugins: [loadingLater(main, withMain, later), ...(options.plugins ?? [])],
  });
  const converted = Object.entries(files).map(([name, text]) => [
    name,
    name.endsWith('.js') ? asCommonJs(text) : text,
  ]);
  return { files: Object.fromEntries(converted) as Files, sources, outputs };
}

/**
 * For esbuild's minified chunks. Its own conversion makes a getter of every name, which is slower,
 * and is needed only by an export that is assigned again. The function has none.
 */
function asCommonJs(chunk: string): string {
  const IMPORTS = /import(?:\{([\w$ ,]*)\}from|\s*)("[\w./:-]+");/g;
  const code = chunk
    .replace(IMPORTS, (_, names: string | undefined, file: string) =>
      names ? `const{${names.replaceAll(' as ', ':')}}=require(${file});` : `require(${file});`,
    )
    .replace(/export\{([\w$ ,]*)\};/, (_, names: string) => {
      return `module.exports={${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}};`;
    });
  return `"use strict";${code}`;
}
