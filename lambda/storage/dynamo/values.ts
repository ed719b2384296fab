import { MOST_DEPTH, UNREADABLE } from '../limits';
import type { Json } from '../store';

/** A value as DynamoDB's API writes it, such as `{ "N": "3" }`. These are the kinds that JSON has. */
export interface AttributeValue {
  readonly S?: string;
  readonly N?: string;
  readonly BOOL?: boolean;
  readonly NULL?: boolean;
  readonly L?: readonly AttributeValue[];
  readonly M?: Readonly<Record<string, AttributeValue>>;
}

function mapValues<From, To>(
  object: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  const defined = Object.entries(object).filter(([, value]) => value !== undefined);
  return Object.fromEntries(defined.map(([name, value]) => [name, change(value)]));
}

/** What JSON would write as null or leave out is treated the same here. */
export function marshal(value: unknown): AttributeValue {
  if (typeof value === 'string') return { S: value };
  if (typeof value === 'boolean') return { BOOL: value };
  if (typeof value === 'number' && Number.isFinite(value)) return { N: String(value) };
  if (typeof value !== 'object' || value === null) return { NULL: true };
  return Array.isArray(value)
    ? { L: value.map(marshal) }
    : { M: mapValues(value as Json, marshal) };
}

/** It goes just deep enough for `withinLimits` to see that a part is too deep. */
export function unmarshal({ S, N, BOOL, NULL, L, M }: AttributeValue, depth = 0): unknown {
  if (depth > MOST_DEPTH + 1) return UNREADABLE;
  const inner = (value: AttributeValue): unknown => unmarshal(value, depth + 1);
  if (L) return L.map(inner);
  if (M) return mapValues(M, inner);
  if (N !== undefined) return Number(N);
  return NULL ? null : (S ?? BOOL ?? UNREADABLE);
}
