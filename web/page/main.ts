// The page that `wumpus web` serves. The skill runs in the server.
import type { Envelopes, Snapshot, Transport } from '../protocol';
import { Refusal } from '../refusal';
import { showPage } from './page';

/** A server that has been suspended still takes calls, and never answers. */
const PATIENCE_MS = 4000;

async function call<Result>(path: string, init?: RequestInit): Promise<Result> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return (await response.json()) as Result;
}

const overHttp: Transport = {
  look: (seen, locale = 'en-US') =>
    call<Snapshot | null>(`/api/game?locale=${locale}${seen ? `&seen=${seen}` : ''}`),
  play: (play) =>
    call<Snapshot>('/api/game', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(play),
    }),
  envelopes: (id) => call<Envelopes>(`/api/turns/${id}`).catch(() => null),
};

showPage({ transport: overHttp });
