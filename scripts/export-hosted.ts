import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isLocale } from '../lambda/languages/locales';
import { ROOT } from './build/bundle';
import { writeHostedTree } from './deploy/hosted';
import { parseLocales } from './deploy/locales';

const OPTIONS = { locales: { type: 'string', multiple: true }, icons: { type: 'string' } } as const;

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (positionals.length > 1 || isLocale(positionals[0])) {
    throw new Error('Name at most one folder, and put commas between locales.');
  }
  const folder = resolve(positionals[0] ?? join(ROOT, 'dist', 'hosted'));
  const locales = values.locales && parseLocales(values.locales.join());
  writeHostedTree(ROOT, folder, { locales, icons: values.icons });
  console.log(`Wrote ${folder}. docs/deploying.md says how to import it.`);
} catch (error) {
  console.error(`Couldn't export. ${(error as Error).message}`);
  process.exitCode = 1;
}
