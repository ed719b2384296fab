import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PageWords } from '../words';
import { useLanguage } from './language';

type Trouble = keyof PageWords['troubles'];

/** A trouble that lasts. Once closed, it stays away until there is another. */
export function Alert({ trouble }: { readonly trouble: Trouble | null }): VNode {
  const { troubles, menu } = useLanguage().page;
  const [closed, setClosed] = useState<Trouble | null>(null);
  if (closed !== null && closed !== trouble) setClosed(null);
  const isShown = trouble !== null && trouble !== closed;
  return (
    <div class="alert" role="alert">
      {isShown && (
        <>
          <span key={trouble}>{troubles[trouble]}</span>
          <button aria-label={menu.close} onClick={() => setClosed(trouble)}>
            ×
          </button>
        </>
      )}
    </div>
  );
}
