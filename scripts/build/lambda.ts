import { basename } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundle, type Bundle } from './bundle';
import { trimAwsSdk } from './trim-aws-sdk';

/**
 * dynamo-store is apart so that it is read only when a table is configured, and store so that
 * both of the others share one ConflictError.
 */
const ENTRY_POINTS = {
  index: 'lambda/index.ts',
  'dynamo-store': 'lambda/storage/dynamo-store.ts',
  store: 'lambda/storage/store.ts',
};

/** Leaves one entry point's import of another as a `require` of its file. */
const keepEntriesApart: Plugin = {
  name: 'keep-entries-apart',
  setup(build) {
    build.onResolve({ filter: /^\..*\/(dynamo-)?store(\.js)?$/ }, ({ path, importer }) =>
      importer.includes('node_modules')
        ? undefined
        : { path: `./${basename(path, '.js')}.js`, external: true },
    );
  },
};

export function bundleLambda(): Promise<Bundle> {
  return bundle({
    entryPoints: ENTRY_POINTS,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    minify: true,
    // The AWS SDK's ES modules shake down to the three commands in use.
    mainFields: ['module', 'main'],
    // A real import() would start Node's ES module loader, which is slow to load.
    supported: { 'dynamic-import': false },
    // The SDK is pinned, so its notice that later releases will drop Node 20 is only noise.
    define: { 'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"' },
    plugins: [keepEntriesApart, trimAwsSdk],
  });
}
