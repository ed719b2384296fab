import type { VNode } from 'preact';
import type { GameName } from '../../lambda/dialog/state';
import { Glyph } from './art';
import { GAMES } from './games';
import { useLanguage } from './language';
import { Switch } from './switch';

const keyCaps = (keys: string): (string | VNode)[] =>
  keys.split(/\[(.+?)\]/).map((part, at) => (at % 2 === 1 ? <kbd key={at}>{part}</kbd> : part));

interface Props {
  readonly game: GameName;
  readonly shortcuts: boolean;
  readonly setShortcuts: (on: boolean) => void;
}

export function Guide({ game, shortcuts, setShortcuts }: Props): VNode {
  const { labels, page } = useLanguage();
  return (
    <div class="guide">
      <section aria-labelledby="legend-title">
        <h2 id="legend-title">{page.guide.legend}</h2>
        <ul>
          {GAMES[game].legend.map((icon) => (
            <li key={icon}>
              <Glyph icon={icon} />
              {labels.icons[icon]}
            </li>
          ))}
        </ul>
      </section>
      <section aria-labelledby="keys-title">
        <h2 id="keys-title">{page.guide.keys}</h2>
        <dl>
          {page.guide.keyList(game).map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keyCaps(keys)}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <Switch label={page.guide.useKeys} on={shortcuts} onChange={setShortcuts} />
      </section>
    </div>
  );
}
