import { join } from 'node:path';
import { bundle, type Contents, type Files, ROOT, writeFolder } from './build/bundle';
import { bundleLambda } from './build/lambda';
import { bundlePage, bundleSite } from './build/page';

async function bundleCli(): Promise<Files> {
  const { files } = await bundle({
    entryPoints: { wumpus: 'simulator/cli/main.ts' },
    platform: 'node',
    target: 'node20',
  });
  const script = String(files['wumpus.js']);
  const hasShebang = script.startsWith('#!');
  return { ...files, 'wumpus.js': hasShebang ? script : `#!/usr/bin/env node\n${script}` };
}

async function build(folder: string, bundleFiles: () => Promise<Contents>): Promise<void> {
  try {
    writeFolder(join(ROOT, folder), await bundleFiles());
  } catch (error) {
    console.error(`Couldn't build ${folder}. ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

void build('dist/lambda', async () => (await bundleLambda()).files);
void build('dist/cli', bundleCli);
void build('dist/web', bundlePage);
void build('dist/site', bundleSite);
