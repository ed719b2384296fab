import type { Labels } from '../../languages/labels';
import type { Icon } from '../../screen/artwork';
import type { Button, ExpeditionPanel, Panel } from '../../screen/picture';
import type { Piece } from './pieces';
import type { Box, Stage } from './stage';

const HEIGHT = 60;
const GAP = 14;
const WIDEST = 220;
const ICON = 40;

const ICONS: Readonly<Partial<Record<Button, Icon>>> = {
  aim: 'arrow',
  throw: 'stone',
  arrow: 'arrow',
  stone: 'stone',
  rope: 'rope',
  torch: 'torch',
};

function expeditionButtons(panel: ExpeditionPanel, isYesOrNo: boolean): readonly Button[] {
  if (isYesOrNo) return ['yes', 'no'];
  if (panel.phase === 'choosing') return panel.offer;
  if (panel.phase !== 'exploring') return ['cancel'];
  return panel.gear.includes('stone') ? ['aim', 'throw'] : ['aim'];
}

/** All that a game needs besides a touch on a cave. */
export function buttonsFor(panel: Panel, isYesOrNo: boolean): readonly Button[] {
  switch (panel.game) {
    case 'wumpus':
    case 'labyrinth':
      return [];
    case 'expedition':
      return expeditionButtons(panel, isYesOrNo);
  }
}

/** The stage with a strip for buttons taken from the foot of its map. */
export function withTray(stage: Stage): { stage: Stage; tray: Box } {
  const { map } = stage;
  const height = map.height - HEIGHT - GAP / 2;
  return {
    stage: { ...stage, map: { ...map, height } },
    tray: { ...map, y: map.y + height + (stage.shape === 'round' ? 0 : GAP / 2), height: HEIGHT },
  };
}

export function trayPieces(tray: Box, answers: readonly Button[], labels: Labels): Piece[] {
  const { y, height } = tray;
  const width = Math.min(WIDEST, Math.round(0.36 * tray.width));
  const left = tray.x + (tray.width - answers.length * (width + GAP) + GAP) / 2;
  const boxes = answers.map((answer, at) => ({ answer, x: Math.round(left + at * (width + GAP)) }));
  const [end, side] = [height / 2, width - height];
  const path = boxes
    .map(
      ({ x }) => `M${x + end} ${y}h${side}a1 1 0 0 1 0 ${height}h${-side}a1 1 0 0 1 0-${height}z`,
    )
    .join('');
  const plates: Piece = {
    kind: 'shapes',
    shapes: [
      { path, colour: 'ember' },
      { path, colour: 'torch', stroke: 2 },
    ],
  };
  const faces = boxes.flatMap(({ answer, x }): Piece[] => {
    const [icon, text] = [ICONS[answer], labels.answers[answer]];
    const indent = icon ? ICON : 0;
    const words = { x: x + indent, y, width: width - indent, height };
    return [
      ...(icon ? [{ kind: 'icon', icon, x: x + end + 4, y: y + end, size: ICON } as const] : []),
      { kind: 'text', ...words, text, size: 24, colour: 'bone', align: 'center' },
      { kind: 'button', x, y, width, height, sends: ['answer', answer], label: text },
    ];
  });
  return [plates, ...faces];
}
