import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Metafile } from 'esbuild';
import { LANGUAGE_OF } from '../../lambda/languages/locales';
import type { Contents } from './bundle';

/** Gzipped, in any one language. */
export const MOST_BYTES = { toPlay: 170_000, offline: 300_000 };

/** The files that one language needs: to play a first hunt by its buttons, and to do everything offline. */
export interface Needs extends Record<keyof typeof MOST_BYTES, readonly string[]> {
  readonly code: string;
}

const LANGUAGE_CODES: readonly string[] = [...new Set(Object.values(LANGUAGE_OF))];

/** The other games, deflating, and the sample utterances with their recogniser. */
const WAITS = /\/(expedition|labyrinth|contest)\/|compression|^simulator\/languages\//;

export function needsOf(outputs: Metafile['outputs'], first: string, others: string[]): Needs[] {
  function scriptsWithout(isLeftOut: (source: string) => boolean): string[] {
    const needed = new Set(Object.keys(outputs).filter((path) => basename(path) === first));
    for (const script of needed) {
      for (const { path } of outputs[script]?.imports ?? []) {
        if (!isLeftOut(outputs[path]?.entryPoint ?? '')) needed.add(path);
      }
    }
    return [...others, ...[...needed].map((path) => basename(path))];
  }
  return LANGUAGE_CODES.map((code) => {
    const isForeign = (source: string): boolean =>
      source.split(/[/.]/).some((name) => name !== code && LANGUAGE_CODES.includes(name));
    return {
      code,
      toPlay: scriptsWithout((source) => isForeign(source) || WAITS.test(source)),
      offline: [...scriptsWithout(isForeign), 'manifest.webmanifest'],
    };
  });
}

export function refuseOversized(files: Contents, needs: readonly Needs[]): void {
  for (const { code, ...lists } of needs) {
    for (const part of ['toPlay', 'offline'] as const) {
      const bytes = lists[part].reduce((sum, name) => sum + gzipSync(files[name] ?? '').length, 0);
      if (bytes <= MOST_BYTES[part]) continue;
      const purpose = part === 'toPlay' ? 'to play' : 'to work offline';
      throw new Error(
        `In ${code} it needs ${bytes} bytes gzipped ${purpose}, and ${MOST_BYTES[part]} are allowed.`,
      );
    }
  }
}
