import { controlForKey } from '../controls/control';
import type { Control, Controls } from '../controls/control';

/** Keys that wait for another: the digits of a number, or the first key of a pair. */
export interface Typed {
  readonly digits: string;
  readonly prefix: string | null;
}

export const NOTHING_TYPED: Typed = { digits: '', prefix: null };

export interface KeyResult {
  readonly typed: Typed;
  readonly control?: Control;
  /** The key must be pressed again, after the control has been played. */
  readonly again?: true;
  readonly unused?: true;
}

/** No word has it in it. Command serves for Control. */
export const UNDO_KEY = 'Control+Z';

/** "S", "5", "Enter", "ArrowUp" or "Shift+Y", as aria-keyshortcuts spells them. */
export function keyNameOf({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toUpperCase() : key;
  const shifted = shiftKey && /^(Arrow.*|[A-Z])$/.test(name) ? `Shift+${name}` : name;
  return ctrlKey || metaKey ? `Control+${shifted}` : shifted;
}

export const withoutShift = (key: string): string => key.replace('Shift+', '');

function onNumber({ numbers }: Controls, digits: string, key: string): KeyResult | null {
  if (numbers === undefined) return null;
  const typing = (more: string): KeyResult => ({ typed: { digits: more, prefix: null } });
  // A number waits for Enter, so that the 1 of 12 never walks anyone into cave 1.
  if (/^\d$/.test(key)) return typing((digits.length < numbers.digits ? digits : '') + key);
  if (digits === '') return null;
  if (key === 'Backspace') return typing(digits.slice(0, -1));
  if (key === 'Escape') return typing('');
  const control = numbers.take(Number(digits));
  if (key === 'Enter') return { typed: NOTHING_TYPED, control };
  if (key === numbers.settledBy) return { typed: NOTHING_TYPED, control, again: true };
  return null;
}

/** What a key means, given the controls on show and the keys before it. */
export function readKey(controls: Controls, { digits, prefix }: Typed, key: string): KeyResult {
  const plain = withoutShift(key);
  const numbered = onNumber(controls, digits, plain);
  if (numbered) return numbered;
  const paired = prefix === null ? undefined : controlForKey(controls, `${prefix} ${plain}`);
  if (paired) return { typed: NOTHING_TYPED, control: paired };
  if (prefix !== null && key === 'Escape') return { typed: NOTHING_TYPED };
  if (controls.prefix?.key === plain) return { typed: { digits: '', prefix: plain } };
  const control = controlForKey(controls, key) ?? controlForKey(controls, plain);
  if (control === undefined) return { typed: NOTHING_TYPED, unused: true };
  // Turning the aim leaves the distance that has been typed.
  return { typed: control.keepsNumber ? { digits, prefix: null } : NOTHING_TYPED, control };
}
