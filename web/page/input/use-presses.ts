import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ConnectionState } from '../connection';
import { controlNamed } from '../controls/control';
import type { Control, Controls } from '../controls/control';
import { NOTHING_TYPED, readKey } from './keys';
import type { Typed } from './keys';

/** Nobody reads a new screen and answers it sooner than this. */
export const REACTION_MS = 250;

type Press = { readonly at: number } & ({ readonly key: string } | { readonly clicked: string });

export interface Presses {
  readonly typed: Typed;
  readonly isWaiting: boolean;
  readonly expectsLetter: boolean;
  readonly pressKey: (key: string, at: number) => void;
  readonly click: (control: Control, at: number) => void;
  readonly forgetTyped: () => void;
}

interface Options {
  readonly controls: Controls;
  readonly status: ConnectionState;
  /** Called as each press is taken up, whatever comes of it. */
  readonly begin: () => void;
  readonly run: (control: Control) => void;
  readonly refuse: (reason: 'tooSoon' | 'unusedKey') => void;
}

/** Presses wait for the reply to the one before, and are dropped if that reply is a surprise. */
export function usePresses({ controls, status, begin, run, refuse }: Options): Presses {
  const [waiting, setWaiting] = useState<readonly Press[]>([]);
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const droppedAt = useRef(-Infinity);

  function playClick(name: string, at: number): void {
    const control = controlNamed(controls, name);
    setTyped(NOTHING_TYPED);
    if (control && (control.isFree || at > status.changedAt)) run(control);
    else refuse('tooSoon');
  }

  function playKey(key: string, at: number): void {
    const { typed: next, control, again, unused } = readKey(controls, typed, key);
    setTyped(next);
    if (unused) refuse('unusedKey');
    if (control === undefined) return;
    // The keys that follow a dropped key counted on it, so they go too.
    if (!control.isFree && at < Math.max(status.changedAt, droppedAt.current) + REACTION_MS) {
      droppedAt.current = at;
      return refuse('tooSoon');
    }
    if (again) setWaiting((rest) => [{ key, at }, ...rest]);
    run(control);
  }

  useLayoutEffect(() => {
    const [press] = waiting;
    if (press === undefined || status.busy) return;
    setWaiting((presses) => presses.slice(1));
    begin();
    if ('key' in press) playKey(press.key, press.at);
    else playClick(press.clicked, press.at);
  }, [waiting, status.busy]);

  const last = waiting.at(-1);
  const add = (press: Press): void => setWaiting((presses) => [...presses, press]);
  return {
    typed,
    isWaiting: waiting.length > 0,
    expectsLetter:
      last === undefined
        ? typed.prefix !== null
        : 'key' in last && last.key === controls.prefix?.key,
    pressKey: (key, at) => add({ key, at }),
    click: ({ name }, at) => add({ clicked: name, at }),
    forgetTyped: () => setTyped(NOTHING_TYPED),
  };
}
