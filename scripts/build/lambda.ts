import { transformSync } from 'esbuild';
import { build, RUNTIME_MODULE_ID } from 'rolldown';
import { type Bundle, ROOT } from './bundle';
import { licenceNotices } from './licences';
import { patcher, PATCHES } from './patches';
import { fromRoot, splitting } from './splitting';

/**
 * Most of a cold start is compiling. V8 skims a function until it is called, but parses the whole of
 * an arrow with no braces, so arrows become functions. The result is ASCII, which is faster too.
 */
const quickToCompile = (code: string): string =>
  transformSync(code, { minify: true, legalComments: 'none', supported: { arrow: false } }).code;

/**
 * By rolldown, because it can split into CommonJS files. esbuild splits only into ES modules, and
 * Node's loader for those is slow to start.
 */
export async function bundleLambda(patches = PATCHES): Promise<Pick<Bundle, 'files' | 'sources'>> {
  const split = splitting();
  const { contentsOf, checkAllUsed } = patcher(patches);
  const { output } = await build({
    cwd: ROOT,
    input: 'lambda/index.ts',
    platform: 'node',
    // Alexa-hosted skills run on nothing newer.
    transform: { target: 'node16' },
    // An entry's file may also export what other files need, which saves reading a second file.
    preserveEntrySignatures: 'allow-extension',
    plugins: [split.plugin, { name: 'patches', load: contentsOf, generateBundle: checkAllUsed }],
    // A package that isn't found would otherwise fail only on Lambda.
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    write: false,
    output: {
      ...split.output,
      format: 'cjs',
      strict: true,
      dynamicImportInCjs: false,
      minify: true,
      topLevelVar: true,
    },
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  const sources = chunks
    .flatMap(({ moduleIds }) => moduleIds)
    .filter((id) => id !== RUNTIME_MODULE_ID)
    .map(fromRoot);
  const code = Object.fromEntries(
    chunks.map(({ fileName, code }) => [fileName, quickToCompile(code)]),
  );
  return { files: { ...code, 'LICENCES.txt': licenceNotices(ROOT, sources) }, sources };
}
