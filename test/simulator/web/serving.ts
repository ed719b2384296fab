import { join } from 'node:path';
import type { State } from '../../../lambda/dialog/state';
import type { Device } from '../../../simulator/device';
import { createLocalDevice } from '../../../simulator/local-skill';
import type { Snapshot } from '../../../simulator/web/protocol';
import { serve } from '../../../simulator/web/server';

export const ASSETS = join(__dirname, '..', '..', '..', 'dist', 'web');

export const seededDevice = (seed: number) =>
  createLocalDevice({ seed, locale: 'en-US', save: false });

/** The built page and the real handler, on a free port. */
export async function startServer(device: Device, port = 0) {
  const { url, close } = await serve({ device, port, locale: 'en-US', assets: ASSETS });
  const look = async () => (await (await fetch(`${url}api/game`)).json()) as Snapshot;
  const post = (body: unknown) =>
    fetch(`${url}api/game`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
  return {
    url,
    port: Number(new URL(url).port),
    close,
    look,
    post,
    /** Plays as another tab would. */
    async say(...utterances: string[]) {
      for (const text of utterances) {
        const response = await post({
          seen: (await look()).revision,
          action: { kind: 'say', text },
        });
        if (!response.ok) throw new Error(await response.text());
        await response.json();
      }
    },
    /** The session's own state, secrets and all. Changes to it are played from the next turn. */
    state: () => device.attributes() as unknown as State,
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
