import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TranscriptEntry } from '../protocol';
import { unbroken, useLanguage } from './language';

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
          {/* A screen reader would echo it, as it does all that is added to a log. */}
          <p class={`you ${kind}`} aria-hidden="true">
            <bdi>{text}</bdi>
          </p>
          {reply && (
            <p class="reply">
              {unbroken(reply)
                .split(/(?=\n)/)
                .map((paragraph, at) => (
                  <span key={at}>{paragraph}</span>
                ))}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}
