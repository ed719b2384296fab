import { dirname, relative } from 'node:path';
import type { ChunkingContext, OutputOptions, Plugin } from 'rolldown';
import { ROOT } from './bundle';

// Tells rolldown which of the function's modules go into which file. An "entry" is the main module,
// or any that is loaded on first use, by `import()` or by `require()`.

/** The entries that a new player's launch loads: the store, a language, and the hunt's dialog and words. */
const AT_LAUNCH = /^(storage-dynamo-store|languages-\w+|(dialog|languages-\w+)-wumpus)$/;

export const fromRoot = (path: string): string => relative(ROOT, path).replaceAll('\\', '/');

/** lambda/storage/dynamo/store.ts is built into storage-dynamo-store.js. */
const nameOf = (path: string): string =>
  fromRoot(path)
    .replace(/^lambda\/|(\/index)?\.ts$/g, '')
    .replaceAll('/', '-');

/** For each module that is loaded by `require()`, the modules that load it. */
type Requirers = Map<string, string[]>;

function fileFor(module: string, graph: ChunkingContext, requirers: Requirers): string | undefined {
  const loadersOf = (id: string): string[] => [
    ...(graph.getModuleInfo(id)?.dynamicImporters ?? []),
    ...(requirers.get(id) ?? []),
  ];
  const entriesAbove = (id: string): string[] => {
    const above = new Set([id]);
    for (const each of above) graph.getModuleInfo(each)?.importers.forEach((by) => above.add(by));
    return [...above].filter((at) => graph.getModuleInfo(at)?.isEntry || loadersOf(at).length > 0);
  };
  /** The entries that import a module, less those that are sure to find it already loaded. */
  const usersOf = (id: string): string[] => {
    const entries = entriesAbove(id);
    const findsItLoaded = (entry: string, later: readonly string[] = []): boolean => {
      const earlier = loadersOf(entry).flatMap(entriesAbove);
      const hasIt = (by: string): boolean =>
        entries.includes(by) || later.includes(by) || findsItLoaded(by, [...later, entry]);
      return earlier.length > 0 && earlier.every(hasIt);
    };
    return entries.filter((entry) => !findsItLoaded(entry));
  };

  const users = usersOf(module);
  const names = users.map(nameOf);
  if (names.length <= 1) return names[0];
  // Each file that is read slows a cold start. So what a launch shares with other entries joins the
  // file that loads them all, and the rest of what is shared makes one file a folder.
  if (!names.some((name) => AT_LAUNCH.test(name))) return `shared-${nameOf(dirname(module))}`;
  const [loader, ...others] = new Set(users.flatMap(loadersOf).flatMap(usersOf));
  return loader && others.length === 0 ? nameOf(loader) : 'index';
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
            name: (module, graph) => fileFor(module, graph, requirers),
          },
        ],
      },
    },
  };
}
