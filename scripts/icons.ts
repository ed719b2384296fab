import { Resvg } from '@resvg/resvg-js';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STORE = 'skill-package/assets/images';

/** The sizes in pixels that the skill store requires, and one more for a phone's home screen. */
const FOLDERS = { 108: STORE, 512: STORE, 192: 'artwork' };

const artwork = readFileSync(join(__dirname, '../artwork/icon.svg'));

for (const [size, name] of Object.entries(FOLDERS)) {
  const folder = join(__dirname, '..', name);
  const image = new Resvg(artwork, {
    fitTo: { mode: 'width', value: Number(size) },
    font: { loadSystemFonts: false },
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `icon-${size}.png`), image.render().asPng());
}
console.log(`Wrote the icons at ${Object.keys(FOLDERS).join(', ')} pixels.`);
