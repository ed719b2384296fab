import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keyNameOf, UNDO_KEY, withoutShift } from './keys';
import { LETTER_WAIT_MS, mayBeKeys } from './letters';

const TYPING = 'input[type=text], select, dialog';
const USES_ENTER = 'button, summary, a';
const GAME_KEY = /^(\d|Enter|Escape|Backspace)$/;
/** Anything that a line may hold but a digit, and the keys that begin an accented letter. */
const PART_OF_A_WORD = /^([^\d/]|Dead|Process)$/u;
const MODIFIER = /^(Shift|CapsLock|AltGraph)$/;

interface Options {
  readonly enabled: boolean;
  /** Whether the game walks by the arrow keys. Otherwise they scroll. */
  readonly usesArrows: boolean;
  /** Whether the next letter may be the second of a pair. */
  readonly expectsLetter: boolean;
  /** The digits of a number that waits for Enter. */
  readonly digits: string;
  readonly openMenu: () => void;
  readonly press: (key: string, at: number) => void;
  readonly startTyping: (start: string) => void;
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A pane that was reached by Tab scrolls with the arrows. One that was merely clicked doesn't. */
let isTabbing = false;

const lettersOf = (events: readonly KeyboardEvent[]): string =>
  events.map(({ key }) => key).join('');

/**
 * Decides whether a key is the game's, the text box's or the browser's. A letter is held until it is
 * plain that no word follows. Gives the letters that are being held.
 */
export function useKeyboard(options: Options): string {
  const held = useRef<readonly KeyboardEvent[]>([]);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const latest = useRef(options);
  latest.current = options;
  const [shown, setShown] = useState('');

  function hold(events: readonly KeyboardEvent[]): void {
    clearTimeout(timer.current);
    held.current = events;
    setShown(lettersOf(events));
    if (events.length > 0) timer.current = setTimeout(playHeld, LETTER_WAIT_MS);
  }

  function play(event: KeyboardEvent): void {
    const key = keyNameOf(event);
    if (withoutShift(key) === 'M') return latest.current.openMenu();
    // The Enter that follows a game's key is the game's too, and not the focused button's.
    if (key !== 'Enter' && isWithin(event, USES_ENTER)) {
      document.querySelector<HTMLElement>('.controls')?.focus({ preventScroll: true });
    }
    latest.current.press(key, event.timeStamp);
  }

  function playHeld(): void {
    const events = held.current;
    hold([]);
    events.forEach(play);
  }

  /** The key that is going down lands in the text box, after what came before it. */
  function beginLine(): void {
    const start = latest.current.digits + lettersOf(held.current);
    hold([]);
    latest.current.startTyping(start);
  }

  function onCharacter(event: KeyboardEvent): void {
    const { expectsLetter, digits } = latest.current;
    const isFirst = held.current.length === 0 && digits === '';
    if (event.key === ' ' && isFirst) return;
    if (!mayBeKeys(lettersOf([...held.current, event]), expectsLetter)) return beginLine();
    event.preventDefault();
    // A held key would run the player past a warning and into what it warns of.
    if (!event.repeat) hold([...held.current, event]);
  }

  function isForGame(event: KeyboardEvent, key: string): boolean {
    if (key.startsWith('Arrow')) {
      const scrolls = isWithin(event, 'pre') || (isTabbing && isWithin(event, '[role=log]'));
      return latest.current.usesArrows && !scrolls;
    }
    return key === 'Enter' ? !isWithin(event, USES_ENTER) : GAME_KEY.test(key) || key === UNDO_KEY;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || !event.key || MODIFIER.test(event.key)) return;
    const key = keyNameOf(event);
    if ((event.ctrlKey || event.metaKey) && key !== UNDO_KEY) return;
    if (key === 'Tab') isTabbing = true;
    // A held Enter would press a button again and again.
    if (event.repeat && key === 'Enter') event.preventDefault();
    if (!latest.current.enabled || isWithin(event, TYPING)) return;
    if (key !== UNDO_KEY && PART_OF_A_WORD.test(event.key)) return onCharacter(event);
    if (held.current.length > 0 && (key === 'Enter' || key === 'Backspace')) {
      event.preventDefault();
      return key === 'Enter' ? playHeld() : hold([]);
    }
    playHeld();
    if (key !== '/' && !isForGame(event, withoutShift(key))) return;
    event.preventDefault();
    if (key === '/') latest.current.startTyping('');
    else if (!event.repeat) play(event);
  }

  /** After S, a click on a cave must find the bow raised. */
  function onPointerDown(event: Event): void {
    isTabbing = false;
    if (held.current.length > 0) (isWithin(event, '.say-box') ? beginLine : playHeld)();
  }

  useLayoutEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    document.addEventListener('pointerdown', onPointerDown);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
      document.removeEventListener('pointerdown', onPointerDown);
    };
  }, []);
  return shown;
}
