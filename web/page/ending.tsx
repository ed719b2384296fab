import type { VNode } from 'preact';
import type { View } from '../../lambda/dialog/state';
import type { Panel } from '../../lambda/screen/picture';
import { Stars } from './descent';
import { useLanguage } from './language';

interface Props {
  readonly view: View;
  readonly panel: Panel;
  readonly result: string | null;
}

/** Stands where the moves were, once the game is over. */
export function Ending({ view, panel, result }: Props): VNode | null {
  const { labels } = useLanguage();
  if (!panel.outcome) return null;
  const isDaily = view.game === 'wumpus' && view.scored && view.daily !== null;
  return (
    <>
      <h2>{labels.headline(panel)}</h2>
      {panel.outcome === 'cleared' && <Stars earned={panel.stars} />}
      {isDaily && result && <p class="result">{result}</p>}
    </>
  );
}
