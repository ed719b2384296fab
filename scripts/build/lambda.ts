import type { Plugin } from 'esbuild';
import { bundle, type Bundle } from './bundle';
import { trimSdks } from './trim-sdks';

/** The store is a file of its own, so that Node reads the AWS SDK only when there is a table. */
const keepStoreApart: Plugin = {
  name: 'keep-store-apart',
  setup(build) {
    build.onResolve({ filter: /\/dynamo-store\.js$/ }, () => ({
      path: './dynamo-store.js',
      external: true,
    }));
  },
};

export function bundleLambda(): Promise<Bundle> {
  return bundle({
    entryPoints: { index: 'lambda/index.ts', 'dynamo-store': 'lambda/storage/dynamo-store.ts' },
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
    plugins: [keepStoreApart, trimSdks],
  });
}
