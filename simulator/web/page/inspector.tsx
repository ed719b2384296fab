import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Snapshot } from '../protocol';

type Loaded = { readonly request: unknown; readonly response: unknown } | 'failed' | null;

function Envelope({ title, value }: { readonly title: string; readonly value: unknown }): VNode {
  return (
    <div>
      <h2>{title}</h2>
      <pre role="region" aria-label={title} tabIndex={0}>
        {JSON.stringify(value, null, 2)}
      </pre>
    </div>
  );
}

function Envelopes({ snapshot: { turns, revision } }: { readonly snapshot: Snapshot }): VNode {
  const [picked, setPicked] = useState<{ id: number; revision: string } | null>(null);
  const [loaded, setLoaded] = useState<Loaded>(null);
  const id = picked?.revision === revision ? picked.id : turns.at(-1)?.id;

  useEffect(() => {
    const superseded = new AbortController();
    fetch(`/api/turns/${id}`, { signal: superseded.signal })
      .then((response) => response.json())
      .then(setLoaded, () => superseded.signal.aborted || setLoaded('failed'));
    return () => superseded.abort();
  }, [id, revision]);

  return (
    <>
      <label class="turn-picker">
        Turn
        <select
          value={id}
          onChange={(event) => setPicked({ id: Number(event.currentTarget.value), revision })}
        >
          {turns.map((turn) => (
            <option key={turn.id} value={turn.id}>{`${turn.id}. ${turn.text}`}</option>
          ))}
        </select>
      </label>
      {loaded === 'failed' && <p class="problem">That turn couldn't be fetched from the server.</p>}
      {loaded !== null && loaded !== 'failed' && (
        <div class="envelopes">
          <Envelope title="Request" value={loaded.request} />
          <Envelope title="Response" value={loaded.response} />
        </div>
      )}
    </>
  );
}

/** Nothing is fetched until the pane is opened, so a closed pane can't spoil the game. */
export function Inspector({ snapshot }: { readonly snapshot: Snapshot }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="inspector" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Request and response JSON <span class="small">(holds spoilers)</span>
      </summary>
      {open && <Envelopes snapshot={snapshot} />}
    </details>
  );
}
