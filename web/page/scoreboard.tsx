import type { VNode } from 'preact';
import type { ContestPanel } from '../../lambda/screen/picture';
import { Glyph } from './art';
import { useLanguage } from './language';

export function Scoreboard({ panel }: { readonly panel: ContestPanel }): VNode {
  const { labels, page } = useLanguage();
  return (
    <section class="scoreboard" aria-label={page.regions.scores}>
      <h2 class="wordy">{labels.headline(panel)}</h2>
      <ul>
        {panel.seats.map(({ hunter, gems, isHelped, isUp }) => (
          <li key={hunter} aria-current={isUp}>
            <Glyph icon={hunter} />
            <span class="wordy">{labels.icons[hunter]}</span>
            {isHelped && (
              <span class="helped" role="img" aria-label={labels.helped} title={labels.helped}>
                <Glyph icon="torch" />
              </span>
            )}
            <b class="gem" role="img" aria-label={page.gems(gems)}>
              <Glyph icon="diamond" />
              {gems}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}
