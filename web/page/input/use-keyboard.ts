import { useLayoutEffect } from 'preact/hooks';
import { keyNameOf, UNDO_KEY, withoutShift } from './keys';

const TYPING = 'input[type=text], select, dialog';
const USES_ENTER = 'button, summary, a';
/** Any other letter is the start of a word, and goes to the text box. */
const GAME_LETTERS = 'ABDFHKNPQRSXY';
const GAME_KEY = /^([A-Z\d]|Enter|Escape|Backspace)$/;

interface Options {
  readonly enabled: boolean;
  /** Whether the game walks by the arrow keys. Otherwise they scroll. */
  readonly usesArrows: boolean;
  /** Whether the next letter may be the second of a pair. */
  readonly expectsLetter: boolean;
  /** Keys that work the page and not the game, and so needn't wait. */
  readonly atOnce: Readonly<Record<string, () => void>>;
  readonly press: (key: string, at: number) => void;
  readonly startTyping: () => void;
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A pane that was reached by Tab scrolls with the arrows. One that was merely clicked doesn't. */
let isTabbing = false;

/** Decides whether a key is the game's, the text box's or the browser's. */
export function useKeyboard(options: Options): void {
  const { enabled, usesArrows, expectsLetter, atOnce, press, startTyping } = options;

  function isForGame(event: KeyboardEvent, key: string): boolean {
    if (key.startsWith('Arrow')) {
      return usesArrows && !isWithin(event, 'pre') && !(isTabbing && isWithin(event, '[role=log]'));
    }
    if (key === 'Enter') return !isWithin(event, USES_ENTER);
    return GAME_KEY.test(key) || key === UNDO_KEY || key in atOnce;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || !event.key) return;
    const key = keyNameOf(event);
    if ((event.ctrlKey || event.metaKey) && key !== UNDO_KEY) return;
    if (event.key === 'Tab') isTabbing = true;
    // A held Enter would press a button again and again.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const plain = withoutShift(key);
    if (!enabled || isWithin(event, TYPING) || !isForGame(event, plain)) return;
    const isSpare = /^[A-Z]$/.test(plain) && !GAME_LETTERS.includes(plain) && !(plain in atOnce);
    if (isSpare && !expectsLetter) return startTyping();
    event.preventDefault();
    // A held key would run the player past a warning and into what it warns of.
    if (event.repeat) return;
    if (plain in atOnce) return atOnce[plain]?.();
    // The Enter that follows a game's key is the game's too, and not the focused button's.
    if (plain !== 'Enter' && isWithin(event, USES_ENTER)) {
      document.querySelector<HTMLElement>('.controls')?.focus({ preventScroll: true });
    }
    press(key, event.timeStamp);
  }

  useLayoutEffect(() => {
    const onPointerDown = (): void => void (isTabbing = false);
    document.addEventListener('keydown', onKeyDown);
    document.addEventListener('pointerdown', onPointerDown);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
      document.removeEventListener('pointerdown', onPointerDown);
    };
  });
}
