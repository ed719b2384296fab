// The skill can't wait for a game's code or words in the middle of a turn. So a turn that lacks them
// fails, which saves nothing, and is taken again once they have come.

const loaded = new Map<string, unknown>();
let fetching: Promise<unknown> | null = null;

export const isWaitingForFiles = (): boolean => fetching !== null;

/** The build calls this in the place of `require`. */
export function later(name: string, load: () => Promise<unknown>): unknown {
  if (loaded.has(name)) return loaded.get(name);
  fetching ??= load().then((module) => loaded.set(name, module));
  throw new Error(`${name} hasn't been fetched.`);
}

/** If what the task lacked can't be fetched, its failure or its apology stands. */
export function withFilesFetched<Given extends unknown[], Result>(
  task: (...given: Given) => Promise<Result>,
): (...given: Given) => Promise<Result> {
  return async function attempt(...given): Promise<Result> {
    const result = task(...given);
    await Promise.allSettled([result]);
    const hasCome = await fetching?.catch(console.warn);
    fetching = null;
    return hasCome ? attempt(...given) : result;
  };
}
