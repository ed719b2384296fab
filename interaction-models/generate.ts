import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCALES } from './locales';
import { modelText } from './model';

const folder = join(__dirname, '../skill-package/interactionModels/custom');

mkdirSync(folder, { recursive: true });
for (const locale of LOCALES) writeFileSync(join(folder, `${locale}.json`), modelText(locale));
console.log(`Wrote the interaction models for ${LOCALES.join(', ')}.`);
