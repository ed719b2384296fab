import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export interface Patch {
  /** Of the file that is replaced, so that a change to it is looked at before it is ignored. */
  readonly sha256: string;
  readonly contents: string;
}

/** Modules that slow a cold start for things that this skill never does, by path in node_modules. */
export const PATCHES: Readonly<Record<string, Patch>> = {
  // The skill uses none of the SDK's service clients, and the rest of this package is types.
  'ask-sdk-model/index.js': {
    sha256: 'f1da0c5919551e865e429ec4bb414fdfc3e52d4bb278f0e9dd4e8bc2a3034627',
    contents: `
      function ServiceClientFactory() {
        throw new Error("Alexa's service clients are left out by scripts/build/patches.ts.");
      }
      export const services = { ServiceClientFactory };`,
  },
  // A CommonJS index can't be shaken, and the skill imports one name from this one.
  'ask-sdk-core/dist/index.js': {
    sha256: '0e09aff1a8029c4a441eecb52921acfd11af9ad7b6bb8122b02e279c07045d66',
    contents: `export { SkillBuilders } from './skill/SkillBuilders';`,
  },
};

export interface Patcher {
  /** What to bundle in place of a file, if anything. Throws if a patched file has changed. */
  readonly contentsOf: (path: string) => string | undefined;
  /** Throws if a patched file was never asked for. */
  readonly checkAllUsed: () => void;
}

/** For one run of a bundler. */
export function patcher(patches: Readonly<Record<string, Patch>>): Patcher {
  const unused = new Set(Object.keys(patches));
  return {
    contentsOf(path) {
      const name = path.replaceAll('\\', '/').replace(/.*node_modules\//, '');
      const patch = patches[name];
      if (patch === undefined) return undefined;
      unused.delete(name);
      const sha256 = createHash('sha256').update(readFileSync(path)).digest('hex');
      if (sha256 === patch.sha256) return patch.contents;
      throw new Error(`${name} has changed. Check its patch, then set its sha256 to ${sha256}.`);
    },
    checkAllUsed() {
      const [name] = unused;
      if (name !== undefined) throw new Error(`${name} is patched, but not imported.`);
    },
  };
}
