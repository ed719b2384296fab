import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The program of that major version of Node: where NODE_16 or NODE_24 says, or .ci/run puts it. */
export function findNode(version: 16 | 24): string | null {
  const installed = join(__dirname, '..', '..', '.runtimes', `node${version}`, 'bin', 'node');
  const path = process.env[`NODE_${version}`] ?? installed;
  return existsSync(path) ? path : null;
}
