/** The status for an action that was chosen from an older revision. */
export const STALE = 409;

/** The status for a language that couldn't be fetched. */
export const NO_LANGUAGE = 503;

/** A request that wasn't served, with its HTTP status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
