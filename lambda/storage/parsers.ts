import { isObject } from '../dialog/json';

/** A new player's first request has nothing to parse, so the schemas load on first use. */
export const parsers = (): typeof import('./parse') =>
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- A schema can't wait for an import().
  require('./parse') as typeof import('./parse');

export const isEmpty = (value: unknown): boolean =>
  isObject(value) && Object.keys(value).length === 0;
