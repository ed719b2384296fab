import { useRef, useState } from 'preact/hooks';
import { MAX_TEXT_LENGTH } from '../protocol';
import type { Action } from '../protocol';
import { NO_LANGUAGE, Refusal, STALE } from '../refusal';
import type { Connection, ConnectionState } from './connection';
import type { Control, MapOption } from './controls/control';
import { useLanguage } from './language';
import { rememberLocale } from './locale';

export interface Actions {
  /** What the page has to say for itself. It lasts until the next action or reply. */
  readonly notice: string;
  readonly tell: (notice: string) => void;
  /** How many times the player has acted. */
  readonly count: number;
  readonly begin: () => void;
  /** Resolves to true unless the page has seen the action played. */
  readonly send: (action: Action) => Promise<boolean>;
  readonly run: (control: Control) => void;
}

/** Carries out what a control does, and explains whatever isn't played. */
export function useActions(
  connection: Connection,
  status: ConnectionState,
  toggle: (option: MapOption) => void,
): Actions {
  const { refusals, prompts } = useLanguage().page;
  const [told, setTold] = useState({ notice: '', revision: '' });
  const [count, setCount] = useState(0);
  const shown = useRef('');
  shown.current = status.snapshot?.revision ?? '';
  const tell = (notice: string): void => setTold({ notice, revision: shown.current });
  const notice = told.revision === shown.current ? told.notice : '';

  function begin(): void {
    tell('');
    setCount((before) => before + 1);
  }

  async function send(action: Action): Promise<boolean> {
    begin();
    if (action.text.trim().length > MAX_TEXT_LENGTH) {
      tell(refusals.tooLong(MAX_TEXT_LENGTH));
      return true;
    }
    const outcome = await connection.act(action);
    if (outcome === 'played' && action.kind === 'switch-locale') rememberLocale(action.locale);
    if (!(outcome instanceof Refusal)) return outcome === 'lost';
    const reasons: Partial<Record<number, string>> = {
      [STALE]: refusals.stale,
      [NO_LANGUAGE]: refusals.noLanguage,
    };
    tell(reasons[outcome.status] ?? refusals.failed(outcome.message));
    return true;
  }

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      tell(prompts.copied);
    } catch {
      tell(prompts.notCopied);
    }
  }

  function run({ effect }: Control): void {
    switch (effect.kind) {
      case 'refuse':
        return tell(effect.why);
      case 'copy':
        return void copy(effect.text);
      case 'toggle':
        return toggle(effect.option);
      default:
        return void send(effect);
    }
  }

  return { notice, tell, count, begin, send, run };
}
