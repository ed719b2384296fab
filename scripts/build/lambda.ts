import type { Plugin } from 'esbuild';
import { bundle, type Bundle } from './bundle';
import { PATCHES, patching } from './patches';

/** The store is a file of its own, so that Node reads it only when there is a table. */
const keepStoreApart: Plugin = {
  name: 'keep-store-apart',
  setup(build) {
    build.onResolve({ filter: /^\.\/storage\/dynamo\/store$/ }, () => ({
      path: './dynamo-store.js',
      external: true,
    }));
  },
};

export function bundleLambda(): Promise<Bundle> {
  return bundle({
    entryPoints: { index: 'lambda/index.ts', 'dynamo-store': 'lambda/storage/dynamo/store.ts' },
    platform: 'node',
    target: 'node16',
    format: 'cjs',
    minify: true,
    // A real import() would start Node's ES module loader, which is slow to load.
    supported: { 'dynamic-import': false },
    plugins: [keepStoreApart, patching(PATCHES)],
  });
}
