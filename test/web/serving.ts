import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { State } from '../../lambda/dialog/state';
import { createHandler } from '../../lambda/skill';
import type { Device } from '../../simulator/device';
import { createFileStore } from '../../simulator/file-store';
import { createLocalDevice } from '../../simulator/local-skill';
import type { Action, Snapshot } from '../../web/protocol';
import { serve } from '../../web/server';
import type { ServeOptions } from '../../web/server';
import { createEcho } from '../support/cheating-player';

export const ASSETS = join(__dirname, '..', '..', 'dist', 'web');

export const seededDevice = (seed: number) =>
  createLocalDevice({ seed, locale: 'en-US', save: false });

export const scratchSave = () =>
  join(mkdtempSync(join(process.env.TEST_SCRATCH!, 'web-')), 'save.json');

/** A skill that deals from one seed, and saves to the file. */
export function savingTo(path: string, seed: number) {
  const store = createFileStore(path);
  const handler = createHandler({ store, newSeed: () => seed, seeded: true });
  return { store, device: createEcho({ handler }) };
}

/** The built page and the real handler, on a free port. */
export async function startServer(
  device: Device,
  port = 0,
  options: Pick<ServeOptions, 'store' | 'locale'> = {},
) {
  const { url, close } = await serve({ device, port, assets: ASSETS, ...options });
  const look = async () => (await (await fetch(`${url}api/game?seen=`)).json()) as Snapshot;
  const post = (body: unknown) =>
    fetch(`${url}api/game`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
  async function play(action: Action) {
    const response = await post({ seen: (await look()).revision, action });
    if (!response.ok) throw new Error(await response.text());
    await response.json();
  }
  return {
    url,
    port: Number(new URL(url).port),
    close,
    look,
    post,
    play,
    /** Plays as another tab would. */
    async say(...utterances: string[]) {
      for (const text of utterances) await play({ kind: 'say', text });
    },
    /** The session's own state, secrets and all. Changes to it are played from the next turn. */
    state: () => device.attributes() as unknown as State,
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
