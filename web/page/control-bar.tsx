import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ButtonSymbol, Glyph } from './art';
import type { Control, Controls } from './controls/control';
import type { Presses } from './input/use-presses';
import { unbroken, useLanguage } from './language';

interface ButtonProps {
  readonly control: Control;
  readonly click: Presses['click'];
}

/** A button's letters shrink until this fits. */
const longestWordIn = (text: string): number =>
  Math.max(...text.split(' ').map(({ length }) => length));

function Button({ control, click }: ButtonProps): VNode {
  const { name, label, note, arrow, symbol, icon, key, look, isOn, repeats } = control;
  const keyCaps: Readonly<Record<string, string>> = useLanguage().page.guide.keyCaps;
  const caps = key?.split(/[ +]/).map((each) => keyCaps[each] ?? each);
  const text = label ?? name;
  return (
    <button
      class={[look, arrow, symbol].join(' ')}
      aria-label={name}
      aria-description={note && !name.includes(note) ? note : undefined}
      aria-keyshortcuts={key?.includes(' ') ? undefined : key}
      aria-disabled={look === 'dim'}
      aria-pressed={isOn}
      data-repeats={repeats}
      data-number={/^\d+$/.test(label ?? '') || undefined}
      onClick={({ timeStamp }) => click(control, timeStamp)}
    >
      {icon && <Glyph icon={icon} />}
      {symbol && <ButtonSymbol name={symbol} />}
      {arrow ? (
        <ButtonSymbol name="arrow" />
      ) : (
        <span key={`${text} ${note}`} style={{ '--letters': longestWordIn(text) }}>
          {text}
          {note && <small data-note={note} />}
        </span>
      )}
      {caps && !arrow && <kbd data-keys={caps.join(' ')} />}
    </button>
  );
}

interface GroupProps extends Pick<ButtonProps, 'click'> {
  readonly name: string;
  readonly controls: readonly (Control | null)[];
}

/** A button is replaced when its meaning changes, so that the focus never passes to another. */
function Group({ name, controls, click }: GroupProps): VNode {
  return (
    <div class={name} data-count={controls.length}>
      {controls.map((control, at) =>
        control ? (
          <Button key={`${at} ${control.name}`} control={control} click={click} />
        ) : (
          <span key={at} />
        ),
      )}
    </div>
  );
}

interface Props extends Pick<ButtonProps, 'click'> {
  readonly controls: Controls;
  readonly prompt: string;
  /** Whether the prompt is the reply's own question, which a screen reader has heard already. */
  readonly isAsked: boolean;
  readonly warning: string;
  readonly isClosed: boolean;
  readonly ending: ComponentChildren;
}

export function ControlBar(props: Props): VNode {
  const { controls, prompt, isAsked, warning, isClosed, ending, click } = props;
  const { regions } = useLanguage().page;
  const section = useRef<HTMLElement>(null);
  const focusHere = (): void => section.current?.focus({ preventScroll: true });
  const hadFocus = section.current?.contains(document.activeElement);
  // A button goes once it is used, and the next Tab should carry on from where it was.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isUseless = focused === document.body || (isClosed && focused?.ariaDisabled === 'true');
    if (hadFocus && isUseless) focusHere();
  });
  // Enter opens the skill again, and mustn't be left to the button that closed it.
  useLayoutEffect(() => {
    if (isClosed) focusHere();
  }, [isClosed]);
  return (
    <section class="controls" aria-label={regions.controls} tabIndex={-1} ref={section}>
      <div class="asking">
        <p class="prompt" aria-live={isAsked ? 'off' : 'polite'}>
          <span key={prompt}>{unbroken(prompt)}</span>
          {warning && (
            <strong key={warning} class="problem">
              {warning}
            </strong>
          )}
        </p>
        <Group name="answers" controls={controls.answers} click={click} />
      </div>
      {controls.moves.length > 0 ? (
        <Group name="moves" controls={controls.moves} click={click} />
      ) : (
        <div class="ending">{ending}</div>
      )}
      <Group name="tools" controls={controls.tools} click={click} />
      {controls.takeBack && <Button control={controls.takeBack} click={click} />}
    </section>
  );
}
