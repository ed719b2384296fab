import type { RefObject, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameName } from '../../lambda/dialog/state';
import { useLanguage } from './language';

interface Props {
  readonly game: GameName;
  readonly input: RefObject<HTMLInputElement | null>;
  /** Resolves to true only if the line certainly wasn't played, so that it is safe to send again. */
  readonly send: (text: string) => Promise<boolean>;
}

export function SayBox({ game, input, send }: Props): VNode {
  const { page } = useLanguage();
  const [text, setText] = useState('');

  async function say(): Promise<void> {
    if (text.trim() === '') return;
    setText('');
    if (await send(text)) setText((since) => since || text);
  }

  return (
    <form
      class="say-box"
      onSubmit={(event) => {
        event.preventDefault();
        // Left on the button, the focus would turn the next line's letters into keys.
        input.current?.focus();
        void say();
      }}
    >
      <input
        type="text"
        aria-label={page.sayBox}
        placeholder={page.sayExample(game)}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
        ref={input}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
      <button>{page.say}</button>
    </form>
  );
}
