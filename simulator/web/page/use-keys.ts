import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Presses that may wait for a reply. Any more are dropped. */
const TYPE_AHEAD = 16;

const TYPING = 'input[type=text], select, dialog';
const USES_ARROWS = 'input[type=range], .transcript, pre';
const USES_ENTER = 'button, summary, a';

/** "S", "5", "Enter", "ArrowUp" or "Shift+ArrowUp", as aria-keyshortcuts spells them. */
function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (key.length === 1) return key.toUpperCase();
  return shiftKey && key.startsWith('Arrow') ? `Shift+${key}` : key;
}

interface Keys {
  /** Whether the game has any use for the key, so that the browser shouldn't act on it. */
  readonly claims: (key: string) => boolean;
  readonly press: (key: string) => void;
  /** Keys that work the page and not the game, and so needn't wait. */
  readonly atOnce: Readonly<Record<string, () => void>>;
  readonly busy: boolean;
}

/** Presses wait their turn, so each is judged against the reply to the one before. */
export function useKeys({ claims, press, atOnce, busy }: Keys): void {
  const [waiting, setWaiting] = useState<readonly string[]>([]);
  const afterDigit = useRef(false);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
      const within = (selector: string): boolean =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      const key = nameOf(event);
      const endsNumber = afterDigit.current;
      afterDigit.current = false;
      if (within(TYPING) || !(key in atOnce || claims(key))) return;
      if (key.includes('Arrow') && within(USES_ARROWS)) return;
      if (key === 'Enter' && !endsNumber && within(USES_ENTER)) return;
      afterDigit.current = /^\d$/.test(key);
      event.preventDefault();
      // A held key would run the player past a warning and into what it warns of.
      if (event.repeat) return;
      if (key in atOnce) atOnce[key]?.();
      else setWaiting((keys) => [...keys, key].slice(0, TYPE_AHEAD));
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });

  useLayoutEffect(() => {
    const [key] = waiting;
    if (key === undefined || busy) return;
    setWaiting((keys) => keys.slice(1));
    press(key);
  }, [waiting, busy]);
}
