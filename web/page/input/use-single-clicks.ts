import { useLayoutEffect, useRef } from 'preact/hooks';

/** Phones don't all count taps, so two clicks this near in time and place are a double one too. */
export const DOUBLE_CLICK_MS = 350;
const DOUBLE_CLICK_PX = 20;

/**
 * Swallows the second half of a double click, which would land on whatever the first half brought.
 * A button marked `data-repeats` may be clicked quickly, until the screen changes.
 */
export function useSingleClicks(changedAt: number): void {
  const last = useRef<{ event: MouseEvent; button: Element | null } | null>(null);

  useLayoutEffect(() => {
    function onClick(event: MouseEvent): void {
      // A click with no count came from the keyboard.
      if (event.detail === 0 || !(event.target instanceof Element)) return;
      const button = event.target.closest('button, [role=button]');
      const first = last.current;
      if (button === null) return;
      last.current = { event, button };
      if (first === null) return;
      const { timeStamp, clientX, clientY } = first.event;
      const isQuick = event.detail > 1 || event.timeStamp - timeStamp < DOUBLE_CLICK_MS;
      const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_CLICK_PX;
      const repeats = button === first.button && button.hasAttribute('data-repeats');
      if (!isQuick || !isNear || (repeats && changedAt < timeStamp)) return;
      // A third click is no more meant than the second.
      last.current = { event, button: null };
      event.preventDefault();
      event.stopPropagation();
    }
    document.addEventListener('click', onClick, { capture: true });
    return () => document.removeEventListener('click', onClick, { capture: true });
  }, [changedAt]);
}
