import type { Labels } from '../../languages/labels';
import type { ContestPanel, Seat } from '../../screen/picture';
import type { Piece, TextPiece } from './pieces';
import { below, textAt } from './rows';
import type { Box, Stage } from './stage';
import { platesOf } from './tray';

const SEAT = 84;

/** A hunter's face, with a torch for one who has help. */
function face({ hunter, isHelped }: Seat, x: number, y: number, size: number): Piece[] {
  const corner = { x: x - 0.42 * size, y: y + 0.26 * size, size: size / 2 };
  return [
    { kind: 'icon', icon: hunter, x, y, size },
    ...(isHelped ? [{ kind: 'icon', icon: 'torch', ...corner } as const] : []),
  ];
}

const words = (box: Box, text: string, size: number, { isUp }: Seat): TextPiece => ({
  ...textAt(box, text, size, isUp ? 'torch' : 'bone'),
  height: box.height,
});

function seatInFull(box: Box, seat: Seat, labels: Labels): Piece[] {
  const { x, y, width, height } = box;
  const middle = y + height / 2;
  const name = { ...box, x: x + 84, width: width - 160 };
  const text = labels.icons[seat.hunter];
  const note = { ...below(name, 32), height: 44 };
  return [
    ...face(seat, x + 44, middle, 58),
    words({ ...name, y: seat.isHelped ? y - 10 : y }, text, Math.min(27, 176 / text.length), seat),
    ...(seat.isHelped ? [textAt(note, labels.helped, 18, 'bone')] : []),
    { kind: 'icon', icon: 'diamond', x: x + width - 84, y: middle, size: 24 },
    words({ ...box, x: x + width - 70, width: 66 }, String(seat.gems), 48, seat),
  ];
}

const seatInBrief = (box: Box, seat: Seat): Piece[] => [
  ...face(seat, box.x + 23, box.y + box.height / 2, 36),
  { ...words({ ...box, x: box.x + 44, width: 38 }, String(seat.gems), 30, seat), align: 'center' },
];

/** The lines over the scores, and where each seat goes. */
function layoutOf(
  { shape, panel: box, width }: Stage,
  panel: ContestPanel,
  labels: Labels,
): { heading: Piece[]; boxOf: (seat: number) => Box } {
  const [round, headline] = [labels.whereabouts(panel), labels.headline(panel)];
  const size = Math.min(42, box.width / (0.6 * headline.length));
  const seat = { ...box, height: SEAT - 8 };
  switch (shape) {
    case 'round': {
      const left = (width - SEAT * panel.seats.length) / 2;
      const text = panel.outcome === null ? round : headline;
      return {
        heading: [{ ...textAt(below(box, -12), text, 22, 'torch'), align: 'center' }],
        boxOf: (at) => ({ x: left + SEAT * at, y: box.y + 28, width: SEAT, height: 46 }),
      };
    }
    case 'portrait': {
      const across = width - 2 * box.x - box.width;
      return {
        heading: [
          textAt(below(box, -6), headline, size, 'torch'),
          { ...textAt({ ...box, x: box.x + across }, round, 26, 'flame'), align: 'center' },
        ],
        boxOf: (at) => ({
          ...seat,
          x: box.x + across * (at % 2),
          y: box.y + 62 + SEAT * Math.floor(at / 2),
        }),
      };
    }
    case 'landscape':
      return {
        heading: [
          textAt(below(box, -6), round, 26, 'flame'),
          textAt(below(box, 38), headline, size, 'torch'),
        ],
        boxOf: (at) => ({ ...seat, y: box.y + 110 + SEAT * at }),
      };
  }
}

export function scoreboard(stage: Stage, panel: ContestPanel, labels: Labels): Piece[] {
  const { heading, boxOf } = layoutOf(stage, panel, labels);
  const drawSeat = stage.shape === 'round' ? seatInBrief : seatInFull;
  const lit = panel.seats.flatMap(({ isUp }, at) => (isUp ? boxOf(at) : []));
  return [
    ...heading,
    { kind: 'shapes', shapes: platesOf(lit, 'floor') },
    ...panel.seats.flatMap((seat, at) => drawSeat(boxOf(at), seat, labels)),
  ];
}
