import type { SkillHandler } from '../../../lambda/skill';

// The skill can't wait for a game's words in the middle of a turn. So a turn that lacks them fails,
// which saves nothing, and is taken again once they have come.

const loaded = new Map<string, unknown>();
let fetching: Promise<unknown> | null = null;

export const isWaitingForWords = (): boolean => fetching !== null;

/** The build calls this in the place of `require`. */
export function later(name: string, load: () => Promise<unknown>): unknown {
  if (loaded.has(name)) return loaded.get(name);
  fetching ??= load().then((words) => loaded.set(name, words));
  throw new Error(`The words for ${name} haven't been fetched.`);
}

/** If the words can't be fetched, the skill's apology stands. */
export function withWordsFetched(skill: SkillHandler): SkillHandler {
  return async function handler(event): ReturnType<SkillHandler> {
    const response = await skill(event);
    const hasCome = await fetching?.catch(console.warn);
    fetching = null;
    return hasCome ? handler(event) : response;
  };
}
