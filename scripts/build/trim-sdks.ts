import type { Plugin } from 'esbuild';

const SMITHY = '@smithy/core/dist-es/submodules';

/**
 * Modules of the two SDKs that slow a cold start for things that this skill never does on Lambda,
 * each with what takes its place. test/bundle.test.ts plays through the result.
 */
const REPLACEMENTS: Record<string, string> = {
  // The skill calls none of Alexa's web services, and the rest of this package is types.
  'ask-sdk-model/index.js': `
    function ServiceClientFactory() {
      throw new Error("Alexa's service clients are left out by scripts/build/trim-sdks.ts.");
    }
    export const services = { ServiceClientFactory };`,

  // Lambda puts the role's credentials and the region in the environment.
  '@aws-sdk/credential-provider-node/dist-es/index.js': `
    export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env';`,
  [`${SMITHY}/config/config-resolver/regionConfig/getInstanceMetadataRegion.js`]: `
    export const getInstanceMetadataRegion = async () => undefined;`,

  // It has no ~/.aws, in which the SDK would look for each of its settings.
  [`${SMITHY}/config/node-config-provider/configLoader.js`]: `
    export const loadConfig = (setting, options) => async () =>
      setting.environmentVariableSelector(process.env, options) ??
      (typeof setting.default === 'function' ? setting.default() : setting.default);`,

  // None of the store's commands streams events.
  [`${SMITHY}/event-streams/index.js`]: `export {};`,

  // Replies come as Node streams. Merely naming the web's classes makes Node load them.
  [`${SMITHY}/serde/util-stream/stream-type-check.js`]: `
    export const isReadableStream = () => false;
    export const isBlob = () => false;`,
  [`${SMITHY}/serde/uuid/v4.js`]: `
    import { randomUUID } from 'node:crypto';
    export const bindV4 = () => randomUUID;`,
};

export const trimSdks: Plugin = {
  name: 'trim-sdks',
  setup(build) {
    const unused = new Set(Object.keys(REPLACEMENTS));
    build.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const name = path.replaceAll('\\', '/').replace(/.*node_modules\//, '');
      const contents = REPLACEMENTS[name];
      unused.delete(name);
      return contents === undefined ? undefined : { contents };
    });
    build.onEnd(({ errors }) => {
      if (errors.length > 0 || unused.size === 0) return;
      console.warn(`Update ${__filename}. These modules have gone:`, ...unused);
    });
  },
};
