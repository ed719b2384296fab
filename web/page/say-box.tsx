import type { RefObject, VNode } from 'preact';
import type { GameName } from '../../lambda/dialog/state';
import { useLanguage } from './language';

interface Props {
  readonly game: GameName;
  readonly input: RefObject<HTMLInputElement | null>;
  /** Letters that may yet turn out to be keys. */
  readonly held: string;
  /** Resolves to true unless the page has seen the line played. */
  readonly send: (text: string) => Promise<boolean>;
}

export function SayBox({ game, input, held, send }: Props): VNode {
  const { page } = useLanguage();

  async function say(box: HTMLInputElement): Promise<void> {
    const text = box.value;
    // Left on the button, the focus would turn the next line's letters into keys.
    box.focus();
    if (text.trim() === '') return;
    box.value = '';
    if (await send(text)) box.value ||= text;
  }

  return (
    <form
      class="say-box"
      onSubmit={(event) => {
        event.preventDefault();
        if (input.current) void say(input.current);
      }}
    >
      <input
        type="text"
        aria-label={page.sayBox}
        placeholder={held || page.sayExample(game)}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
        ref={input}
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
      <button>{page.say}</button>
    </form>
  );
}
