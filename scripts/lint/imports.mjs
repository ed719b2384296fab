import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';

const ENDINGS = ['.ts', '.tsx', '/index.ts', ''];

/** The project's own files that a file imports in any way, and where in its text. */
export function importsIn(file, text) {
  return ts.preProcessFile(text, true, true).importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return [];
    const stem = resolve(dirname(file), fileName.replace(/\.js$/, ''));
    const target = ENDINGS.map((ending) => stem + ending).find((path) => existsSync(path));
    return target ? [{ target, pos }] : [];
  });
}
