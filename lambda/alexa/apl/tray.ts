import { HUNTERS } from '../../dialog/state';
import type { Hunter, Offer } from '../../dialog/state';
import type { Gear } from '../../games/expedition/state';
import type { Labels } from '../../languages/labels';
import type { Colour, Icon, Shape } from '../../screen/artwork';
import type { Button, ExpeditionPanel, Panel } from '../../screen/picture';
import type { Piece } from './pieces';
import { BUTTON_HEIGHT } from './stage';
import type { Box, Stage } from './stage';

const GAP = 14;
const WIDEST = 220;
const ICON = 40;
/** A narrower button has no room for an icon beside its word. */
const NARROWEST_WITH_ICON = 190;

const ICONS: Readonly<Partial<Record<Button, Icon>>> = {
  explore: 'player',
  aim: 'arrow',
  throw: 'stone',
  arrow: 'arrow',
  stone: 'stone',
  rope: 'rope',
  torch: 'torch',
};

/** A word, a hunter or a number of players. */
type Answer = Button | Hunter | number;

/** The answers to the questions that aren't for yes or no. */
export const CHOICES: Readonly<Partial<Record<Offer['kind'], readonly Answer[]>>> = {
  who: HUNTERS,
  'how-many': [2, 3, 4],
  'contest-target': ['cancel'],
};

const isHunter = (answer: Answer): answer is Hunter => HUNTERS.some((each) => each === answer);

function expeditionButtons(panel: ExpeditionPanel): readonly Button[] {
  if (panel.phase === 'choosing') {
    const isFull = panel.offer.some(({ left }) => left !== null);
    return [...panel.offer.map(({ taken }) => taken), ...(isFull ? (['keep'] as const) : [])];
  }
  if (panel.phase !== 'exploring') return ['cancel'];
  return panel.gear.includes('stone') ? ['explore', 'aim', 'throw'] : ['explore', 'aim'];
}

/** The buttons under the map. */
export function buttonsFor(panel: Panel, isYesOrNo: boolean): readonly Button[] {
  if (isYesOrNo) return ['yes', 'no'];
  switch (panel.game) {
    case 'wumpus':
    case 'labyrinth':
      return [];
    case 'expedition':
      return expeditionButtons(panel);
    case 'contest':
      return panel.phase === 'shot' ? ['aim', 'pass'] : ['aim'];
  }
}

/** The stage with a strip for buttons taken from the foot of its map. */
export function withTray(stage: Stage): { stage: Stage; tray: Box } {
  const { map } = stage;
  const height = map.height - BUTTON_HEIGHT - GAP / 2;
  return {
    stage: { ...stage, map: { ...map, height } },
    tray: {
      ...map,
      y: map.y + height + (stage.shape === 'round' ? 0 : GAP / 2),
      height: BUTTON_HEIGHT,
    },
  };
}

/** The stage with its panel ending above the take-back's button. */
export function withUndo(stage: Stage): Stage {
  const { panel, undo } = stage;
  const height = Math.min(panel.height, undo.y - GAP / 2 - panel.y);
  return { ...stage, panel: { ...panel, height } };
}

export interface PlacedButton extends Box {
  readonly answer: Answer;
}

export function inTray(tray: Box, answers: readonly Answer[]): PlacedButton[] {
  const width = Math.min(
    WIDEST,
    Math.round(0.44 * tray.width),
    Math.floor(tray.width / answers.length) - GAP,
  );
  const left = tray.x + (tray.width - answers.length * (width + GAP) + GAP) / 2;
  return answers.map((answer, at) => ({
    ...tray,
    answer,
    x: Math.round(left + at * (width + GAP)),
    width,
  }));
}

function outline({ x, y, width, height }: Box): string {
  const side = width - height;
  return `M${x + height / 2} ${y}h${side}a1 1 0 0 1 0 ${height}h${-side}a1 1 0 0 1 0-${height}z`;
}

const undoArrow = ({ x, y, height }: Box): string =>
  `M${x + height / 2 - 4} ${y + height / 2 - 15}l-9 9 9 9m-9-9h16a1 1 0 0 1 0 20h-8`;

/** What lies under the buttons' words. */
export function platesOf(
  buttons: readonly (Box & Partial<PlacedButton>)[],
  colour: Colour = 'ember',
): Shape[] {
  if (buttons.length === 0) return [];
  const path = buttons.map(outline).join('');
  const arrows = buttons.filter(({ answer }) => answer === 'undo').map(undoArrow);
  return [
    { path, colour },
    { path, colour: 'torch', stroke: 2 },
    ...arrows.map((arrow): Shape => ({ path: arrow, colour: 'bone', stroke: 4 })),
  ];
}

/** The piece of gear that pressing a button would give up. */
function costOf(answer: Answer, panel: Panel): Gear | null {
  switch (panel.game) {
    case 'wumpus':
    case 'labyrinth':
    case 'contest':
      return null;
    case 'expedition':
      return panel.offer.find(({ taken }) => taken === answer)?.left ?? null;
  }
}

function faceOf(answer: Answer, labels: Labels): { text: string; icon?: Icon } {
  if (typeof answer === 'number') return { text: String(answer) };
  if (isHunter(answer)) return { text: labels.icons[answer], icon: answer };
  return { text: labels.answers[answer], icon: ICONS[answer] };
}

export function facesOf(buttons: readonly PlacedButton[], panel: Panel, labels: Labels): Piece[] {
  return buttons.flatMap(({ answer, ...box }): Piece[] => {
    const { x, y, width, height } = box;
    const cost = costOf(answer, panel);
    const face = faceOf(answer, labels);
    const [text, note] = [face.text, cost && labels.replaces(cost)];
    const label = note ? `${text}, ${note}` : text;
    const sends = [typeof answer === 'number' ? 'choose' : 'answer', answer] as const;
    const button: Piece = { kind: 'button', ...box, sends, label };
    // A disc has no room for a word.
    if (width === height) return [button];
    const isRoomy = width >= NARROWEST_WITH_ICON;
    const icon = isRoomy && !note ? face.icon : undefined;
    const [end, indent] = [height / 2, icon ? ICON : 0];
    const words = {
      kind: 'text',
      ...box,
      x: x + indent,
      width: width - indent,
      colour: 'bone',
      align: 'center',
    } as const;
    return [
      ...(icon ? [{ kind: 'icon', icon, x: x + end + 4, y: y + end, size: ICON } as const] : []),
      {
        ...words,
        y: note ? y - 10 : y,
        text,
        size: Math.min(isRoomy ? 24 : 21, width / (0.66 * text.length)),
      },
      ...(note ? [{ ...words, y: y + 13, text: note, size: 16, colour: 'torch' } as const] : []),
      button,
    ];
  });
}
