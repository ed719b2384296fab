import { createInterface } from 'node:readline';

/** Lines in and text out, the same at a terminal and through a pipe. */
export interface Console {
  readonly interactive: boolean;
  /** The next line, or null at the end of input or on Ctrl-C. */
  ask(prompt: string): Promise<string | null>;
  /** Prints prose, wrapped to the terminal's width. */
  say(text: string): void;
  close(): void;
}

const WIDEST_LINE = 100;
const LONGEST_ECHO = 200;

/** Nothing that a user typed may act on the terminal that shows it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, ' ');
}

export function wrap(text: string, width: number): string {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) +`, 'g'), '$1\n');
}

/** With `quiet`, standard output is left to the caller, and prompts go to standard error. */
export function openConsole(quiet: boolean, complete: (start: string) => string[]): Console {
  const output = quiet ? process.stderr : process.stdout;
  const interactive = process.stdin.isTTY === true;
  const reader = createInterface({
    input: process.stdin,
    output: interactive ? output : undefined,
    completer: (start: string) => [complete(start), start],
    historySize: 200,
    crlfDelay: Infinity,
  });
  const lines = reader[Symbol.asyncIterator]();
  let open = true;
  let interrupted = false;
  const interrupt = (): void => {
    interrupted = true;
    reader.close();
  };
  reader.on('SIGINT', interrupt).on('close', () => (open = false));
  process.once('SIGINT', interrupt);

  return {
    interactive,
    async ask(prompt) {
      if (interactive && open) {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      const next = await lines.next();
      if (next.done || interrupted) {
        if (interactive) output.write('\n');
        return null;
      }
      const typed = next.value.replace(/^\uFEFF/, '');
      if (!interactive && !quiet) {
        output.write(`${(prompt + printable(typed.slice(0, LONGEST_ECHO))).trimEnd()}\n`);
      }
      return typed.trim();
    },
    say(text) {
      const width = Math.min(output.columns - 1, WIDEST_LINE);
      output.write(`${output.isTTY && width > 0 ? wrap(text, width) : text}\n`);
    },
    close() {
      reader.close();
      process.stdin.destroy();
    },
  };
}
