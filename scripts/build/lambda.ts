import type { Bundle } from './bundle';
import { bundleInChunks } from './chunks';
import { PATCHES, patching } from './patches';

export function bundleLambda(): Promise<Bundle> {
  return bundleInChunks('lambda/index.ts', 'lambda/dialog/wumpus/index.ts', {
    platform: 'node',
    // Alexa-hosted skills run on nothing newer.
    target: 'node16',
    // Node 16 has these. Rewritten as calls, unused ones would stay in, and be compiled at once.
    supported: { 'regexp-unicode-property-escapes': true },
    plugins: [patching(PATCHES)],
  });
}
