import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions, type Metafile } from 'esbuild';
import { licenceNotices } from './licences';

export const ROOT = join(__dirname, '..', '..');

/** The text of each file in a folder, by name. */
export type Files = Record<string, string>;

/** As `Files`, with pictures among them. */
export type Contents = Record<string, string | Buffer>;

export interface Bundle {
  readonly files: Files;
  /** The paths, from the root, of the modules that went in. */
  readonly sources: readonly string[];
  /** What each file was made from, and which others it imports. */
  readonly outputs: Metafile['outputs'];
}

/** Bundles in memory, with the notices of the libraries that went in. */
export async function bundle(options: BuildOptions): Promise<Bundle> {
  const { outputFiles, metafile, warnings } = await build({
    absWorkingDir: ROOT,
    outdir: 'dist',
    bundle: true,
    logLevel: 'silent',
    // Its default build loads its own files in a way that no bundler can follow.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    ...options,
    write: false,
    metafile: true,
  });
  for (const { text, location } of warnings) console.warn(`${location?.file ?? 'build'}: ${text}`);
  const sources = Object.values(metafile.outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([source]) => source);
  const files = {
    ...Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    'LICENCES.txt': licenceNotices(ROOT, sources),
  };
  return { files, sources, outputs: metafile.outputs };
}

/**
 * Leaves exactly `files` in `folder`. Each is renamed into place, so that a game or another build
 * that is running never finds one missing or half written.
 */
export function writeFolder(folder: string, files: Contents): void {
  mkdirSync(folder, { recursive: true });
  const draft = `${folder}.${process.pid}.tmp`;
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(draft, text, {
      mode: typeof text === 'string' && text.startsWith('#!') ? 0o755 : 0o644,
    });
    renameSync(draft, join(folder, name));
  }
  for (const stale of readdirSync(folder).filter((name) => !Object.hasOwn(files, name))) {
    rmSync(join(folder, stale), { recursive: true, force: true });
  }
}
