import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Envelopes, Snapshot, Transport } from '../protocol';
import { useLanguage } from './language';

interface Props {
  readonly snapshot: Snapshot;
  readonly transport: Transport;
}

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

function TurnPicker({ snapshot: { turns, revision }, transport }: Props): VNode {
  const words = useLanguage().page.inspector;
  const [picked, setPicked] = useState<{ id: number; revision: string } | null>(null);
  const [loaded, setLoaded] = useState<Envelopes | 'gone' | null>(null);
  const id = picked?.revision === revision ? picked.id : (turns.at(-1)?.id ?? 0);

  useEffect(() => {
    let isWanted = true;
    void transport.envelopes(id).then((found) => isWanted && setLoaded(found ?? 'gone'));
    return () => void (isWanted = false);
  }, [id, revision]);

  return (
    <>
      <label class="turn-picker">
        {words.turn}
        <select
          value={id}
          onChange={(event) => setPicked({ id: Number(event.currentTarget.value), revision })}
        >
          {turns.map((turn) => (
            <option key={turn.id} value={turn.id}>{`${turn.id}. ${turn.text}`}</option>
          ))}
        </select>
      </label>
      {loaded === 'gone' && <p class="problem">{words.gone}</p>}
      {loaded !== null && loaded !== 'gone' && (
        <div class="envelopes">
          <Envelope title={words.request} value={loaded.request} />
          <Envelope title={words.response} value={loaded.response} />
        </div>
      )}
    </>
  );
}

/** Nothing is fetched until the pane is opened, so a closed pane can't spoil the game. */
export function Inspector(props: Props): VNode {
  const words = useLanguage().page.inspector;
  const [open, setOpen] = useState(false);
  return (
    <details class="inspector" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {words.title} <span class="small">{words.spoilers}</span>
      </summary>
      {open && <TurnPicker {...props} />}
    </details>
  );
}
