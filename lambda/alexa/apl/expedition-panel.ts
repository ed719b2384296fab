import type { Labels } from '../../languages/labels';
import type { Icon } from '../../screen/artwork';
import type { ExpeditionPanel } from '../../screen/picture';
import type { Piece } from './pieces';
import { below, ICON, row, ROW, textAt } from './rows';
import type { Box } from './stage';

/** So many of `most`, with the rest shown as missing. */
const outOf = (count: number, most: number, had: Icon, missing: Icon): Icon[] =>
  Array.from({ length: most }, (_, at) => (at < count ? had : missing));

export const torchIcons = ({ torches, most }: ExpeditionPanel): Icon[] =>
  outOf(torches, most.torches, 'torch', 'spent-torch');

export const starIcons = ({ stars, most }: ExpeditionPanel): Icon[] =>
  outOf(stars, most.stars, 'star', 'lost-star');

/** Spare arrows are counted with the others. */
export const packIcons = ({ gear }: ExpeditionPanel): Icon[] =>
  gear.filter((piece) => piece !== 'arrow');

export function iconRow({ x, y }: Box, icons: readonly Icon[], size = ICON): Piece[] {
  return icons.map((icon, at) => ({
    kind: 'icon',
    icon,
    x: x + size * (at + 0.5),
    y: y + ROW / 2,
    size,
  }));
}

/** The torches and the pack, the arrows or the stars just earned, and how par stands. */
export function supplies(box: Box, panel: ExpeditionPanel, labels: Labels): Piece[] {
  const pack = { ...box, x: box.x + (panel.most.torches + 1) * ICON };
  return [
    ...iconRow(box, torchIcons(panel)),
    ...iconRow(pack, packIcons(panel)),
    ...(panel.outcome === 'cleared'
      ? iconRow(below(box, ROW), starIcons(panel), ROW)
      : row(below(box, ROW), 'arrow', labels.several('arrow', panel.arrows))),
    textAt(below(box, 2 * ROW - 4), labels.par(panel.explored, panel.par), 22, 'ash'),
  ];
}
