import { join, resolve } from 'node:path';
import { ROOT } from './build/bundle';
import { writeHostedTree } from './deploy/hosted';

const folder = resolve(process.argv[2] ?? join(ROOT, 'dist', 'hosted'));

try {
  writeHostedTree(ROOT, folder);
  console.log(`Wrote ${folder}. docs/deploying.md says how to import it.`);
} catch (error) {
  console.error(`Couldn't write ${folder}. ${(error as Error).message}`);
  process.exitCode = 1;
}
