import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ButtonSymbol } from './art';
import type { SymbolName } from './art';

interface Props {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
  /** Shown in place of the box and the label. */
  readonly symbol?: SymbolName;
}

export function Switch({ label, on, onChange, symbol }: Props): VNode {
  // A change may be refused, and the box must then be drawn as it was.
  const [, setChanges] = useState(0);
  return (
    <label class={symbol ? 'switch with-symbol' : 'switch'} title={symbol && label}>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => {
          onChange(event.currentTarget.checked);
          setChanges((count) => count + 1);
        }}
      />
      {symbol && <ButtonSymbol name={symbol} />}
      <span class={symbol && 'unseen'}>{label}</span>
    </label>
  );
}
