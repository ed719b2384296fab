import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LONGEST_SHOT } from '../../../lambda/games/labyrinth/state';
import { onFirstClick } from './controls';
import type { Control, Controls } from './controls';

const KEY_CAPS: Readonly<Record<string, string>> = { Escape: 'Esc', Backspace: 'Bksp' };

function Button({
  control: { label, lead, key, look, repeats, run },
}: {
  readonly control: Control;
}): VNode {
  return (
    <button
      class={look}
      aria-keyshortcuts={key?.includes(' ') ? undefined : key}
      aria-disabled={look === 'dim'}
      onClick={repeats ? run : onFirstClick(run)}
    >
      {lead && <span class="unseen">{lead} </span>}
      {label}
      {key?.split(' ').map((each) => (
        <kbd key={each} aria-hidden="true">
          {KEY_CAPS[each] ?? each}
        </kbd>
      ))}
    </button>
  );
}

function Pad({ pad }: Required<Pick<Controls, 'pad'>>): VNode {
  return (
    <div class="pad">
      {pad.map(({ direction, label, key, look, run }) => (
        <button
          key={direction}
          class={`${direction} ${look ?? ''}`}
          aria-label={label}
          aria-keyshortcuts={key}
          aria-disabled={look === 'dim'}
          onClick={run}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 3l9 11h-6v7H9v-7H3z" />
          </svg>
        </button>
      ))}
    </div>
  );
}

function Slider({ value, set }: NonNullable<Controls['slider']>): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // A shot begun in the text box is likely to be finished there.
    if (!document.activeElement?.closest('.say-box')) input.current?.focus({ preventScroll: true });
  }, []);
  return (
    <label class="slider">
      Distance
      <input
        type="range"
        min={1}
        max={LONGEST_SHOT}
        value={value}
        ref={input}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{value}</b>
    </label>
  );
}

export function ControlBar({
  available,
  ending,
}: {
  readonly available: Controls;
  readonly ending?: string;
}): VNode {
  const { prompt, warning, controls, pad, slider } = available;
  const section = useRef<HTMLElement>(null);
  const hadFocus = section.current?.contains(document.activeElement);
  // A button goes once it is used, and the next Tab should carry on from where it was.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      section.current?.focus({ preventScroll: true });
    }
  });
  return (
    <section class="controls" aria-label="Controls" tabIndex={-1} ref={section}>
      {pad && <Pad pad={pad} />}
      {ending && <p class="ending">{ending}</p>}
      <div class="choosing">
        <p class="prompt" role="status">
          {prompt} {warning && <strong class="problem">{warning}</strong>}
        </p>
        <div class="choices">
          {slider && <Slider key={pad?.findIndex(({ look }) => look === 'primary')} {...slider} />}
          {controls.map((control) => (
            <Button key={`${control.lead} ${control.label}`} control={control} />
          ))}
        </div>
      </div>
    </section>
  );
}
