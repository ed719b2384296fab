type Json = Record<string, unknown>;

export type Path = readonly (string | number)[];

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Json | null | undefined)?.[key], root);
}

/** A copy of `root`, which is left as it is. */
export function withValueAt(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = typeof key === 'number' ? [...(root as unknown[])] : { ...(root as Json) };
  return Object.assign(copy, { [key]: withValueAt(valueAt(root, [key]), rest, value) });
}

/** Whether two values mean the same as JSON, whatever the order of their keys. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  const [left, right] = [one as Json, other as Json];
  return (
    Object.keys(left).every((key) => isSameJson(left[key], right[key])) &&
    Object.keys(right).every((key) => key in left || right[key] === undefined)
  );
}

/** The values to put into `from` to make `to`. Only objects with the same keys are looked inside. */
export function changesBetween(from: unknown, to: unknown, path: Path = []): [Path, unknown][] {
  if (isSameJson(from, to)) return [];
  if (!isObject(from) || !isObject(to)) return [[path, to]];
  const keys = Object.keys({ ...from, ...to });
  if (keys.some((key) => (from[key] === undefined) !== (to[key] === undefined)))
    return [[path, to]];
  return keys.flatMap((key) => changesBetween(from[key], to[key], [...path, key]));
}
