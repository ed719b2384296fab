import type { VNode } from 'preact';
import { ICON_SIZE, ICONS, PALETTE } from '../../lambda/screen/artwork';
import type { Icon, Shape } from '../../lambda/screen/artwork';

export function Shapes({ shapes }: { readonly shapes: readonly Shape[] }): VNode {
  return (
    <>
      {shapes.map(({ path, colour, stroke, opacity }, at) => (
        <path
          key={at}
          d={path}
          fill={stroke === undefined ? PALETTE[colour] : 'none'}
          stroke={stroke === undefined ? 'none' : PALETTE[colour]}
          stroke-width={stroke}
          stroke-linejoin="round"
          opacity={opacity}
        />
      ))}
    </>
  );
}

/** An icon beside words that say the same. */
export function Glyph({ icon }: { readonly icon: Icon }): VNode {
  return (
    <svg class="glyph" viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} aria-hidden="true">
      <Shapes shapes={ICONS[icon]} />
    </svg>
  );
}

/** Outlines in a square of 24, for buttons that have no room for words. */
const SYMBOLS = {
  arrow: 'M12 20V5M5 11l7-7 7 7',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  speaker: 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3',
} as const;

export type SymbolName = keyof typeof SYMBOLS;

export function ButtonSymbol({ name }: { readonly name: SymbolName }): VNode {
  return (
    <svg class="symbol" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SYMBOLS[name]} />
    </svg>
  );
}

/** Gives the style sheet the artwork's colours, as --torch and so on. */
export function sharePalette({ style }: HTMLElement): void {
  for (const [name, colour] of Object.entries(PALETTE)) style.setProperty(`--${name}`, colour);
}
