import type { VNode } from 'preact';
import { CAMPS, LAST_DEPTH } from '../../lambda/games/expedition/depths';
import { VILLAGE_THINGS } from '../../lambda/games/expedition/things';
import type { ExpeditionPanel } from '../../lambda/screen/picture';
import { Glyph } from './art';
import { useLanguage } from './language';

const STARS = [1, 2, 3];

export function Stars({ earned }: { readonly earned: number }): VNode {
  const { labels } = useLanguage();
  return (
    <span class="stars" role="img" aria-label={labels.several('star', earned)}>
      {STARS.map((star) => (
        <Glyph key={star} icon={star <= earned ? 'star' : 'lost-star'} />
      ))}
    </span>
  );
}

/**
 * The ten depths round the player's own, with the best stars at each and what has come home. Those
 * below stay nameless.
 */
export function Descent({ panel }: { readonly panel: ExpeditionPanel }): VNode {
  const { page, labels } = useLanguage();
  const first = Math.max(1, panel.depth - LAST_DEPTH + 1);
  const depths = Array.from({ length: LAST_DEPTH }, (_, at) => first + at);
  return (
    <ol class="descent" aria-label={page.regions.descent}>
      {depths.map((depth) => {
        const isReached = depth <= Math.max(panel.deepest, panel.depth);
        const isCamp = CAMPS.some((camp) => camp === depth);
        const thing = VILLAGE_THINGS[depth - 1];
        const isHome = thing !== undefined && panel.home.includes(thing);
        const fate = thing && labels.search({ thing, status: isHome ? 'rescued' : 'sought' });
        return (
          <li
            key={depth}
            aria-current={depth === panel.depth && 'step'}
            data-reached={isReached}
            data-camp={isCamp}
          >
            <b>{depth}</b>
            {isReached && <span class="wordy name">{page.depthName(depth)}</span>}
            <span class="earned">
              {isReached && <Stars earned={panel.bestStars[depth - 1] ?? 0} />}
              {isCamp && <i class="wordy">{page.camp}</i>}
            </span>
            {thing && (isReached || isHome) && (
              <span class="thing" data-home={isHome} role="img" aria-label={fate} title={fate}>
                <Glyph icon={thing} />
              </span>
            )}
          </li>
        );
      })}
      {panel.spoons > 0 && (
        <li class="spoons" data-count={panel.spoons}>
          <Glyph icon="spoon" />
          <span class="wordy">{labels.several('spoon', panel.spoons)}</span>
        </li>
      )}
    </ol>
  );
}
