/** One line of the table. */
export interface Row {
  readonly locale: string;
  readonly check: string;
  readonly result: string;
  readonly failed?: boolean;
  /** Part of it couldn't be tried without cost to the owner. */
  readonly skipped?: boolean;
  /** Printed under the table: what was found, and what to do about it. */
  readonly details?: readonly string[];
}

/** A failure that comes with what to do about it. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly advice: string,
  ) {
    super(message);
  }
}

/** No later call could succeed. */
export class SignedOut extends Error {}

export function failedRow(locale: string, check: string, fault: unknown): Row {
  if (!(fault instanceof Failure)) throw fault;
  return { locale, check, failed: true, result: 'failed', details: [fault.message, fault.advice] };
}

/** Much of what is printed comes from Amazon or the skill, and must not drive the terminal. */
export const asText = (text: string): string => text.replace(/\p{Cc}+/gu, ' ').trimEnd();

export const print = (text: string): void => console.log(asText(text));

export function printRow({ locale, check, result, failed, skipped }: Row): void {
  print(
    `${failed ? 'FAIL' : skipped ? 'skip' : 'ok  '}  ${locale.padEnd(7)}${check.padEnd(12)}${result}`,
  );
}

export function printDetails(rows: readonly Row[]): void {
  for (const { locale, check, details = [] } of rows.filter((row) => row.details?.length)) {
    print('');
    print(`${locale}, ${check}:`);
    for (const detail of details) print(`  ${detail}`);
  }
}
