import { Resvg } from '@resvg/resvg-js';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The sizes that the skill store requires, in pixels. */
const SIZES = [108, 512];

const artwork = readFileSync(join(__dirname, '../artwork/icon.svg'));
const folder = join(__dirname, '../skill-package/assets/images');

mkdirSync(folder, { recursive: true });
for (const size of SIZES) {
  const image = new Resvg(artwork, {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  });
  writeFileSync(join(folder, `icon-${size}.png`), image.render().asPng());
}
console.log(`Wrote the icons at ${SIZES.join(' and ')} pixels.`);
