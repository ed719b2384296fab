import type { Labels } from '../../languages/labels';
import type { Icon } from '../../screen/artwork';
import { SEARCH_MARKS } from '../../screen/markers';
import type { ExpeditionPanel } from '../../screen/picture';
import type { Piece } from './pieces';
import { below, ICON, row, ROW, textAt } from './rows';
import type { Box, Stage } from './stage';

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

const secondStar = ({ isClean }: ExpeditionPanel): Icon => (isClean ? 'star' : 'lost-star');

/** The torches, the arrows and the pack; the stolen thing; and how the stars stand. */
export function supplies(box: Box, panel: ExpeditionPanel, labels: Labels): Piece[] {
  const { search, outcome } = panel;
  const from = (icons: number): Box => ({ ...box, x: box.x + icons * ICON, width: 2.2 * ICON });
  const last = below(box, search ? 2 * ROW : ROW);
  return [
    ...iconRow(box, torchIcons(panel)),
    ...row(from(panel.most.torches), 'arrow', `×${panel.arrows}`, 22),
    ...iconRow(from(panel.most.torches + 2.2), packIcons(panel)),
    ...(search
      ? row(
          below(box, ROW),
          search.thing,
          labels.search(search),
          21,
          search.status === 'rescued' ? 'moss' : 'bone',
        )
      : []),
    ...(outcome === 'cleared' ? iconRow(last, starIcons(panel), ROW) : []),
    ...(outcome === null
      ? row(last, secondStar(panel), labels.secondStar(panel.isClean), 20, 'ash')
      : []),
  ];
}

/** The same with no words, in one centred row. */
export function suppliesInBrief(box: Box, panel: ExpeditionPanel): Piece[] {
  const { search, outcome } = panel;
  const kit = [...torchIcons(panel), ...packIcons(panel), ...(outcome ? [] : [secondStar(panel)])];
  const icons: Icon[] = [
    ...(panel.hard ? (['hard'] as const) : []),
    ...(outcome === 'cleared' ? starIcons(panel) : kit),
    ...(search ? [search.thing] : []),
  ];
  const size = Math.min(ICON, box.width / icons.length);
  const x = box.x + (box.width - size * icons.length) / 2;
  const corner = { x: x + size * icons.length, y: box.y + ROW / 2 + 8, size: 20 };
  return [
    ...iconRow({ ...box, x }, icons, size),
    ...(search ? [{ kind: 'icon', icon: SEARCH_MARKS[search.status], ...corner } as const] : []),
  ];
}

/** The stage with a strip for the Old Wumpus's riddle taken from the top of its map. */
export function withRiddle(stage: Stage, riddle: string): { stage: Stage; pieces: Piece[] } {
  const { map } = stage;
  const path = `M${map.x} ${map.y}h${map.width}v${ROW}h${-map.width}z`;
  return {
    stage: { ...stage, map: below(map, ROW) },
    pieces: [
      { kind: 'shapes', shapes: [{ path, colour: 'plum' }] },
      { ...textAt(map, riddle, 20, 'bone'), align: 'center' },
    ],
  };
}
