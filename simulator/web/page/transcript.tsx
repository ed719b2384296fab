import type { Ref, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TranscriptEntry } from '../protocol';
import type { Act } from './use-game';

export function Transcript({ turns }: { readonly turns: readonly TranscriptEntry[] }): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // To the start of the last turn, so that a long reply is read from its beginning.
    const last = log.current?.querySelector<HTMLElement>('.turn:last-child');
    log.current?.scrollTo({ top: (last?.offsetTop ?? 0) - 8 });
  }, [turns]);
  return (
    <div class="transcript" role="log" aria-label="Transcript" tabIndex={0} ref={log}>
      {turns.map(({ id, kind, text, reply }) => (
        <div class="turn" key={id}>
          <p class={`you ${kind}`}>
            <span class="unseen">You: </span>
            <bdi>{text}</bdi>
          </p>
          {reply && <p class="reply">{reply}</p>}
        </div>
      ))}
    </div>
  );
}

interface SayBoxProps {
  readonly act: Act;
  readonly example: string;
  readonly input: Ref<HTMLInputElement>;
}

export function SayBox({ act, example, input }: SayBoxProps): VNode {
  const [text, setText] = useState('');

  async function say(): Promise<void> {
    if (text.trim() === '') return;
    setText('');
    const played = await act({ kind: 'say', text });
    if (!played) setText((since) => since || text);
  }

  return (
    <form
      class="say-box"
      onSubmit={(event) => {
        event.preventDefault();
        void say();
      }}
    >
      <input
        type="text"
        aria-label="Type what you'd say"
        placeholder={`Type what you'd say: “${example}”`}
        autocomplete="off"
        autocapitalize="none"
        ref={input}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
      <button>Say</button>
    </form>
  );
}
