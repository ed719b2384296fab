import type { VNode } from 'preact';
import { ICON_SIZE, ICONS, PALETTE } from '../../../lambda/screen/artwork';
import type { Icon, Shape } from '../../../lambda/screen/artwork';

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

/** Gives the style sheet the artwork's colours, as --torch and so on. */
export function sharePalette({ style }: HTMLElement): void {
  for (const [name, colour] of Object.entries(PALETTE)) style.setProperty(`--${name}`, colour);
}
