type Loader = () => object;

type AllOf<Loaders> = Loaders extends readonly [() => infer First, ...infer Rest]
  ? First & AllOf<Rest>
  : unknown;

/**
 * A catalogue that begins with `first`, and loads the other parts in order when it is asked for a
 * message that it doesn't have yet. A cold start then reads only what its first reply needs.
 */
export function inParts<First extends object, const Later extends readonly Loader[]>(
  first: First,
  later: Later,
): First & AllOf<Later> {
  const unloaded = [...later];
  const loadUntil = (id?: PropertyKey): First => {
    while (unloaded.length > 0 && (id === undefined || !(id in first))) {
      Object.assign(first, unloaded[0]?.());
      unloaded.shift();
    }
    return first;
  };
  return new Proxy(first, {
    get: (_, id) => Reflect.get(loadUntil(id), id),
    has: (_, id) => id in loadUntil(id),
    set: (_, id, message) => Reflect.set(loadUntil(id), id, message),
    getOwnPropertyDescriptor: (_, id) => Reflect.getOwnPropertyDescriptor(loadUntil(id), id),
    ownKeys: () => Reflect.ownKeys(loadUntil()),
  }) as First & AllOf<Later>;
}
