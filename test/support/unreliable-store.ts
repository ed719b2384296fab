import type { Store } from '../../lambda/storage/store';

/** `late` fails now and is carried out when `settle` is called. `lost` is carried out, then fails. */
export type Mishap = 'down' | 'lost' | 'late';

/** A real store, behind a line that can fail. A failure is immediate, as if time had run out. */
export function unreliable(real: Store) {
  let late: (() => Promise<unknown>)[] = [];
  const line = {
    mishap: (() => undefined) as (method: string, record?: unknown) => Mishap | undefined,
    /** Runs while an answer is on its way back, which makes it a slow one. */
    meanwhile: async (): Promise<void> => {},
    async settle() {
      const calls = late;
      late = [];
      for (const call of calls) await call().catch(() => {});
    },
    store: {} as Store,
  };
  for (const [method, call] of Object.entries(real)) {
    line.store[method] = async (...args) => {
      const mishap = line.mishap(method, args[1]);
      if (mishap === 'late' && method === 'write') late.push(() => call(...args));
      if (mishap === 'down' || mishap === 'late') throw new Error('No answer');
      const answer = await call(...args).finally(() => line.meanwhile());
      if (mishap === 'lost') throw new Error('No answer');
      return answer;
    };
  }
  return line;
}
