import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|notice)/i;

/** The project's licence, then that of each package among `sources`. A shared text appears once. */
export function licenceNotices(root: string, sources: readonly string[]): string {
  const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []));
  const packagesByNotice = new Map<string, string[]>();
  for (const folder of ['.', ...[...folders].sort()]) {
    const { title, notice } = describePackage(join(root, folder));
    packagesByNotice.set(notice, [...(packagesByNotice.get(notice) ?? []), title]);
  }
  return [...packagesByNotice]
    .map(([notice, titles]) => `${titles.join('\n')}\n\n${notice}\n`)
    .join(`\n${'='.repeat(80)}\n\n`);
}

function describePackage(folder: string): { title: string; notice: string } {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const notices = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  return {
    title: `${name} ${version}`,
    notice: notices.sort().map(read).join('\n\n') || `Licensed under ${license}.`,
  };
}
