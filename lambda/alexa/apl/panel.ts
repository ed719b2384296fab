import type { Labels } from '../../languages/labels';
import type { Colour, Icon } from '../../screen/artwork';
import { discAt, pointAt } from '../../screen/geometry';
import type { LabyrinthPanel, Panel, SoloPanel } from '../../screen/picture';
import { supplies, suppliesInBrief } from './expedition-panel';
import type { Piece } from './pieces';
import { below, ICON, row, ROW, textAt } from './rows';
import type { Box, Stage } from './stage';

const HEADING = 146;
const LARGEST_PORTRAIT = 190;

type Tally = readonly [Icon, number];

const gemsOf = ({ treasure }: LabyrinthPanel): Tally[] => [
  ['ruby', treasure.ruby],
  ['sapphire', treasure.sapphire],
  ['diamond', treasure.diamond],
];

/** Icons with a number each, side by side. */
function tallies(box: Box, counts: readonly Tally[]): Piece[] {
  const width = box.width / counts.length;
  return counts.flatMap(([icon, count], at) =>
    row({ ...box, x: box.x + at * width, width }, icon, String(count), count > 99 ? 22 : 26),
  );
}

/** A bar that runs along the foot of a row. */
function gauge({ x, y, width }: Box, share: number, colour: Colour): Piece {
  const length = width - ICON - 16;
  const bar = (part: number): string => `M${x + ICON + 9} ${y + ROW}h${Math.round(length * part)}`;
  return {
    kind: 'shapes',
    shapes: [
      { path: bar(1), colour: 'floor', stroke: 6 },
      { path: bar(share), colour, stroke: 6 },
    ],
  };
}

function belongings(box: Box, panel: LabyrinthPanel, labels: Labels): Piece[] {
  return [
    gauge(box, panel.health / panel.fullHealth.player, 'blood'),
    ...row(box, 'heart', labels.health(panel.health)),
    ...row(below(box, ROW + 10), 'arrow', labels.several('arrow', panel.arrows)),
    ...tallies(below(box, 2 * ROW + 10), gemsOf(panel)),
  ];
}

function opponentHealth(panel: SoloPanel): { left: number; full: number } | null {
  switch (panel.game) {
    case 'wumpus':
    case 'expedition':
      return null;
    case 'labyrinth': {
      const left = panel.beholderHealth;
      return left === null ? null : { left, full: panel.fullHealth.beholder };
    }
  }
}

/** What is here, a row each, or just the icons when there are more than fit. */
function surroundings(box: Box, icons: readonly Icon[], panel: SoloPanel, labels: Labels): Piece[] {
  if (icons.length === 0) {
    return panel.outcome === null ? [textAt(box, labels.nothingHere, 26, 'ash')] : [];
  }
  const health = opponentHealth(panel);
  const spelt = icons.length * ROW <= box.height ? icons.length : Math.floor(box.height / ROW) - 1;
  return icons.flatMap((icon, at): Piece[] => {
    const line = below(box, ROW * Math.min(at, spelt));
    if (at >= spelt) {
      const x = line.x + ICON / 2 + (at - spelt) * (ICON + 4);
      return [{ kind: 'icon', icon, x, y: line.y + ROW / 2, size: ICON }];
    }
    if (icon === 'beholder' && health !== null) {
      return [
        gauge(below(line, -3), health.left / health.full, 'violet'),
        ...row(line, icon, labels.beholderHealth(health.left), 22),
      ];
    }
    const meaning = labels.key[icon];
    if (meaning !== undefined) return row(line, icon, meaning, 22, 'ash');
    const count = panel.here.filter((each) => each === icon).length;
    return row(line, icon, count > 1 ? labels.several(icon, count) : labels.icons[icon], 24);
  });
}

export function headlinePiece({ panel: box, shape }: Stage, panel: Panel, labels: Labels): Piece {
  const text = labels.headline(panel);
  if (shape === 'round') return { ...textAt(below(box, -2), text, 30, 'torch'), align: 'center' };
  return textAt(below(box, 32), text, text.length > 9 ? 36 : 46, 'torch');
}

/** On a round screen the map's own marks say what is here. */
function roundPanel(stage: Stage, panel: SoloPanel, labels: Labels): Piece[] {
  const box = stage.panel;
  const line = (drop: number, counts: readonly Tally[]): Piece[] => {
    const width = 96 * counts.length;
    return tallies({ ...below(box, drop), x: box.x + (box.width - width) / 2 + 14, width }, counts);
  };
  const headline = headlinePiece(stage, panel, labels);
  switch (panel.game) {
    case 'wumpus':
      return [headline, ...line(36, [['arrow', panel.arrows]])];
    case 'expedition':
      return [headline, ...suppliesInBrief(below(box, 36), panel)];
    case 'labyrinth': {
      const { outcome, health, arrows, beholderHealth } = panel;
      const kit: Tally[] = [
        ['heart', health],
        ['arrow', arrows],
      ];
      return [
        ...(outcome === null ? line(-4, kit) : [headline]),
        ...line(36, beholderHealth === null ? gemsOf(panel) : [['beholder', beholderHealth]]),
      ];
    }
  }
}

/** The player, what they have rescued, or whoever has just decided the game. */
function portraitIcon(panel: SoloPanel): Icon {
  if (panel.outcome === 'fell' || panel.outcome === 'shot-self') return 'skull';
  switch (panel.game) {
    case 'wumpus':
      if (panel.outcome === null) return 'player';
      return panel.outcome === 'won' ? 'dead-wumpus' : 'wumpus';
    case 'expedition':
      if (panel.search?.status === 'rescued') return panel.search.thing;
      if (panel.outcome === null) return 'player';
      return panel.outcome === 'cleared' ? 'dead-wumpus' : 'wumpus';
    case 'labyrinth':
      if (panel.outcome === 'won') return 'goal';
      if (panel.outcome === 'eaten') return 'otyugh';
      return panel.here.includes('beholder') ? 'beholder' : 'player';
  }
}

/** What the player carries, and the height that it takes. */
function kitOf(box: Box, panel: SoloPanel, labels: Labels): { pieces: Piece[]; height: number } {
  switch (panel.game) {
    case 'wumpus':
      return { pieces: row(box, 'arrow', labels.several('arrow', panel.arrows)), height: ROW + 18 };
    case 'expedition':
      return { pieces: supplies(box, panel, labels), height: 3 * ROW + 12 };
    case 'labyrinth':
      return { pieces: belongings(box, panel, labels), height: 3 * ROW + 28 };
  }
}

/** Fills whatever room the rows have left. */
function portrait(box: Box, icon: Icon): Piece[] {
  const size = Math.min(box.height - 30, LARGEST_PORTRAIT);
  if (size < 2 * ROW) return [];
  const centre = pointAt(box.x + box.width / 2, box.y + box.height / 2);
  const path = discAt(centre, Math.round(size / 2));
  return [
    {
      kind: 'shapes',
      shapes: [
        { path, colour: 'rock' },
        { path, colour: 'ember', stroke: 3 },
      ],
    },
    { kind: 'icon', icon, ...centre, size: 0.72 * size },
  ];
}

function soloPanel(stage: Stage, panel: SoloPanel, key: readonly Icon[], labels: Labels): Piece[] {
  const box = stage.panel;
  if (stage.shape === 'round') return roundPanel(stage, panel, labels);
  const whereabouts = labels.whereabouts(panel);
  const kit = below(box, HEADING);
  const carried = kitOf(kit, panel, labels);
  const isBeside = stage.shape === 'portrait';
  const rest = isBeside ? { ...box, x: box.x + box.width + 40 } : below(kit, carried.height);
  const rules = (isBeside ? [kit] : [kit, rest]).map(({ x, y }) => `M${x} ${y - 9}h${box.width}`);
  const icons = [...new Set([...panel.here, ...key])];
  return [
    textAt(below(box, -6), labels.title(panel), 22, 'flame'),
    headlinePiece(stage, panel, labels),
    textAt(below(box, 84), whereabouts, whereabouts.length > 24 ? 19 : 22, 'ash'),
    { kind: 'shapes', shapes: [{ path: rules.join(''), colour: 'floor', stroke: 2 }] },
    ...carried.pieces,
    ...surroundings(rest, icons, panel, labels),
    ...portrait(
      below(rest, ROW * Math.max(icons.length, panel.outcome === null ? 1 : 0)),
      portraitIcon(panel),
    ),
  ];
}

/** `key` lists marks on the map that need explaining. */
export function panelPieces(
  stage: Stage,
  panel: Panel,
  key: readonly Icon[],
  labels: Labels,
): Piece[] {
  switch (panel.game) {
    case 'wumpus':
    case 'labyrinth':
    case 'expedition':
      return soloPanel(stage, panel, key, labels);
    case 'contest': {
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- A launch draws the hunt, and loads no other game.
      const { scoreboard } = require('./contest-panel') as typeof import('./contest-panel');
      return scoreboard(stage, panel, labels);
    }
  }
}
