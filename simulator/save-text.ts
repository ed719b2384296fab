import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { createScanner, parseTree, getNodeValue, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import {
  asRecord,
  MOST_BYTES,
  MOST_DEPTH,
  UNREADABLE,
  withinLimits,
} from '../lambda/storage/limits';
import type { Json } from '../lambda/storage/store';

export function textOf(record: object): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}

/** What a store gives for a save file with these bytes. */
export function recordIn(bytes: Uint8Array): Json {
  if (bytes.length > MOST_BYTES) return { unreadable: `the file is over ${MOST_BYTES} bytes` };
  // The web's standard decoding: UTF-8, or UTF-16 if a byte order mark says so.
  const text = legacyHookDecode(bytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return salvaged(text);
  }
  return asRecord(value, 'the file');
}

/** The forgiving parser is recursive, so it is given only what comes before any deep nesting. */
function shallowStartOf(text: string): string {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (first === '{' || first === '[') closers.push(first === '{' ? '}' : ']');
    else if (first === closers.at(-1)) closers.pop();
    if (closers.length > MOST_DEPTH) return text.slice(0, scanner.getTokenOffset());
  }
  return text;
}

function placeOf(text: string, { error, offset }: ParseError): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const what = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  return `${what.toLowerCase()} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** A stray or missing comma, or a comment, costs nothing. Any other fault loses the part it is in. */
function salvaged(whole: string): Json {
  const text = shallowStartOf(whole);
  const [all, unforgiven]: [ParseError[], ParseError[]] = [[], []];
  parseTree(text, all, { disallowComments: true });
  const tree = parseTree(text, unforgiven, { allowTrailingComma: true });
  // One flag a character, since there may be as many faults as parts, and tens of thousands of each.
  const isFaulty = new Uint8Array(text.length + 1);
  for (const { error, offset } of unforgiven) {
    if (printParseErrorCode(error) !== 'CommaExpected') isFaulty[offset] = 1;
  }

  const partOf = ({ offset, length, children = [] }: Node): [string, unknown] => {
    const [name, value] = children;
    const isHurt = isFaulty.subarray(offset, offset + length + 1).includes(1);
    return [String(name?.value), isHurt || !value ? UNREADABLE : getNodeValue(value)];
  };
  const parts = tree?.type === 'object' ? (tree.children ?? []).map(partOf) : [];
  const unreadable = all[0] ? placeOf(text, all[0]) : 'the file is not JSON';
  return withinLimits({ ...Object.fromEntries(parts), unreadable });
}
