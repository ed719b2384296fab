import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { dailyNumber } from '../../../lambda/games/wumpus/daily';
import type { Offer, View } from '../../../lambda/dialog/state';
import type { PageWords } from '../../../lambda/languages/page';
import type { Picture, Point } from '../../../lambda/screen/picture';
import type { Snapshot } from '../protocol';
import { CaveMap } from './cave-map';
import type { Zoom } from './cave-map';
import type { Target } from './controls/control';
import type { Presses } from './input/use-presses';
import { useLanguage } from './language';
import { usePreference } from './use-preference';

interface Props {
  readonly snapshot: Snapshot;
  readonly view: View;
  readonly picture: Picture;
  readonly targets: readonly Target[];
  readonly zoom: Zoom;
  readonly click: Presses['click'];
}

/** What sets this game apart from an ordinary one. */
function tagOf(view: View, words: PageWords): string | null {
  switch (view.game) {
    case 'wumpus':
      if (!view.scored) return words.practice;
      return view.daily === null ? null : words.daily(dailyNumber(view.daily), view.par);
    case 'labyrinth':
      return view.scored ? null : words.practice;
  }
}

function detailsOf(view: View, words: PageWords): readonly string[] {
  switch (view.game) {
    case 'wumpus':
      return [];
    case 'labyrinth':
      return words.dungeonSummary(view.known.settings);
  }
}

function routeOf(offer: Offer | null, { cells }: Picture): Point[] {
  if (offer === null || !('route' in offer)) return [];
  return offer.route.flatMap((cave) => cells.filter(({ id }) => id === cave));
}

/** Shown in each game until the player has taken a turn in it. */
function HowToPlay({ view }: Pick<Props, 'view'>): ComponentChildren {
  const { page } = useLanguage();
  const [isNew, setIsNew] = usePreference(`new-to-${view.game}`);
  const hasPlayed = view.known.turns > 0;
  useLayoutEffect(() => {
    if (hasPlayed) setIsNew(false);
  }, [hasPlayed]);
  if (!isNew || hasPlayed) return null;
  return (
    <p class="how-to-play" role="note" aria-label={page.regions.howToPlay}>
      {page.howToPlay[view.game]}
    </p>
  );
}

export function Stage({ snapshot, view, picture, targets, zoom, click }: Props): VNode {
  const { page, labels } = useLanguage();
  const tag = tagOf(view, page);
  const details = detailsOf(view, page);
  return (
    <div class="stage">
      <HowToPlay view={view} />
      <CaveMap
        picture={picture}
        targets={targets}
        route={routeOf(snapshot.offer, picture)}
        zoom={zoom}
        click={click}
      />
      <div class="caption small">
        <span>
          <span class="wordy">{labels.whereabouts(picture.panel)}</span>{' '}
          {tag && <b class="tag">{tag}</b>}
        </span>
        {details.length > 0 && (
          <ul aria-label={page.regions.currentSettings}>
            {details.map((detail) => (
              <li key={detail}>{detail}</li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
