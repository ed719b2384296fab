import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** A script that puts the exports of these modules of simulator/web on the global `parts`. */
export function scriptOf(...modules: string[]) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: modules.map((path) => `export * from './${path}';`).join(''),
      resolveDir: join(__dirname, '..', '..', 'web'),
    },
    bundle: true,
    write: false,
    globalName: 'window.parts',
  });
  return outputFiles[0]!.text;
}
