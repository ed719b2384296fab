import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TranscriptEntry } from '../protocol';
import { useLanguage } from './language';

const MARGIN = 6;

/** To the start of the last turn or, if that would hide some of the reply, of the reply. */
function showLatest(log: HTMLElement): void {
  const turn = log.querySelector<HTMLElement>('.turn:last-child');
  const fits = turn !== null && turn.offsetHeight + 2 * MARGIN <= log.clientHeight;
  const start = fits ? turn : turn?.querySelector<HTMLElement>('.reply');
  log.scrollTo({ top: (start?.offsetTop ?? 0) - MARGIN });
}

export function Transcript({ turns }: { readonly turns: readonly TranscriptEntry[] }): VNode {
  const { page } = useLanguage();
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = log.current;
    if (!element) return undefined;
    showLatest(element);
    const observer = new ResizeObserver(() => showLatest(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [turns]);
  return (
    <div class="transcript" role="log" aria-label={page.regions.transcript} tabIndex={0} ref={log}>
      {turns.map(({ id, kind, text, reply }) => (
        <div class="turn" key={id}>
          <p class={`you ${kind}`}>
            <span class="unseen">{page.youSaid}</span>
            <bdi>{text}</bdi>
          </p>
          {reply && <p class="reply">{reply}</p>}
        </div>
      ))}
    </div>
  );
}
