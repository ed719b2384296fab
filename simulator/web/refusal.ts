/** The status for an action that was chosen from an older revision. */
export const STALE = 409;

/** A request that wasn't served, with its HTTP status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
