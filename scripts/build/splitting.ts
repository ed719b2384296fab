import { dirname, relative } from 'node:path';
import type { ChunkingContext, OutputOptions, Plugin } from 'rolldown';
import { ROOT } from './bundle';

// Tells rolldown which of the function's modules go into which file. An "entry" is the main module,
// or any that is loaded on first use, by `import()` or by `require()`.

/** Every new player starts here, so what it shares with other entries is loaded at once. */
const FIRST_GAME = 'dialog-wumpus';

export const fromRoot = (path: string): string => relative(ROOT, path).replaceAll('\\', '/');

/** lambda/storage/dynamo/store.ts is built into storage-dynamo-store.js. */
const nameOf = (path: string): string =>
  fromRoot(path)
    .replace(/^lambda\/|(\/index)?\.ts$/g, '')
    .replaceAll('/', '-');

/** For each module that is loaded by `require()`, the modules that load it. */
type Requirers = Map<string, string[]>;

/** The entries that import a module, less those that are sure to find it already loaded. */
function entriesThatLoad(module: string, graph: ChunkingContext, requirers: Requirers): string[] {
  const loadersOf = (id: string): string[] => [
    ...(graph.getModuleInfo(id)?.dynamicImporters ?? []),
    ...(requirers.get(id) ?? []),
  ];
  const entriesAbove = (id: string): string[] => {
    const above = new Set([id]);
    for (const each of above) graph.getModuleInfo(each)?.importers.forEach((by) => above.add(by));
    return [...above].filter((at) => graph.getModuleInfo(at)?.isEntry || loadersOf(at).length > 0);
  };
  const entries = entriesAbove(module);
  const findsItLoaded = (entry: string): boolean => {
    const earlier = loadersOf(entry).flatMap(entriesAbove);
    return earlier.length > 0 && earlier.every((by) => entries.includes(by) || findsItLoaded(by));
  };
  return entries.filter((entry) => !findsItLoaded(entry));
}

/** Each file that is read slows a cold start, so what entries share goes into one file a folder. */
function fileFor(module: string, entries: readonly string[]): string | undefined {
  const names = entries.map(nameOf);
  if (names.length <= 1) return names[0];
  return names.includes(FIRST_GAME) ? 'index' : `shared-${nameOf(dirname(module))}`;
}

/** For one run of the bundler. */
export function splitting(): { plugin: Plugin; output: OutputOptions } {
  const requirers: Requirers = new Map();
  const fileNames = new Map<string, () => string>();
  return {
    // Rolldown splits at `import()` by itself, but would put what is required in the same file.
    plugin: {
      name: 'split-at-require',
      async resolveId(source, by, { kind }) {
        if (kind !== 'require-call' || !by || !fromRoot(by).startsWith('lambda/')) return null;
        const found = await this.resolve(source, by);
        if (found === null || found.external) return found;
        requirers.set(found.id, [...(requirers.get(found.id) ?? []), by]);
        const name = nameOf(found.id);
        const chunk = this.emitFile({ type: 'chunk', id: found.id });
        fileNames.set(name, () => `./${this.getFileName(chunk)}`);
        return { id: name, external: true };
      },
    },
    output: {
      paths: (id) => fileNames.get(id)?.() ?? id,
      chunkFileNames: '[name].js',
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [
          {
            debugName: 'entries',
            name: (module, graph) => fileFor(module, entriesThatLoad(module, graph, requirers)),
          },
        ],
      },
    },
  };
}
