import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { totalStars } from '../../lambda/dialog/expedition/scores';
import type { Offer, View } from '../../lambda/dialog/state';
import { roundsOf } from '../../lambda/games/contest/state';
import { rankOf } from '../../lambda/games/expedition/stars';
import { dailyNumber } from '../../lambda/games/wumpus/daily';
import type { Picture, Point } from '../../lambda/screen/picture';
import type { Snapshot } from '../protocol';
import type { PageLanguage } from '../words';
import { CaveMap } from './cave-map';
import type { Zoom } from './cave-map';
import type { Controls } from './controls/control';
import { Descent } from './descent';
import type { Presses } from './input/use-presses';
import { useLanguage } from './language';
import { usePreference } from './use-preference';
import { Village } from './village';

interface Props {
  readonly snapshot: Snapshot;
  readonly view: View;
  readonly picture: Picture;
  readonly controls: Pick<Controls, 'targets' | 'sketches'>;
  readonly zoom: Zoom;
  readonly click: Presses['click'];
}

/** What is written under the map. A phone has room for the tag alone. */
interface Footing {
  readonly tag: string | null;
  readonly details: readonly string[];
}

function footingOf(view: View, { page, labels, names }: PageLanguage): Footing {
  switch (view.game) {
    case 'wumpus': {
      const daily = view.daily === null ? null : page.daily(dailyNumber(view.daily), view.par);
      return { tag: view.scored ? daily : page.practice, details: [] };
    }
    case 'expedition': {
      const stars = totalStars(view.scores);
      return {
        tag: view.known.hard ? labels.icons.hard : null,
        details: [labels.several('star', stars), names.ranks[rankOf(stars)]],
      };
    }
    case 'contest':
      return { tag: labels.round(view.known.round, roundsOf(view.known)), details: [] };
    case 'labyrinth':
      return {
        tag: view.scored ? null : page.practice,
        details: page.dungeonSummary(view.known.settings),
      };
  }
}

function routeOf(offer: Offer | null, { cells }: Picture): Point[] {
  if (offer?.kind !== 'walk') return [];
  return offer.route.flatMap((cave) => cells.filter(({ id }) => id === cave));
}

function hasMoved(view: View): boolean {
  switch (view.game) {
    case 'wumpus':
    case 'labyrinth':
      return view.known.turns > 0;
    case 'expedition':
    case 'contest':
      return view.known.visited.length > 1;
  }
}

/** Shown in each game until the player has taken a turn in it. */
function HowToPlay({ view }: Pick<Props, 'view'>): ComponentChildren {
  const { page } = useLanguage();
  const [isNew, setIsNew] = usePreference(`new-to-${view.game}`);
  const hasPlayed = view.known.outcome !== null || hasMoved(view);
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

export function Stage({ snapshot, view, picture, controls, zoom, click }: Props): VNode {
  const language = useLanguage();
  const { page, labels } = language;
  const { panel } = picture;
  const { tag, details } = footingOf(view, language);
  const whereabouts = labels.whereabouts(panel);
  return (
    <div class="stage">
      <HowToPlay view={view} />
      <div class="view">
        {panel.game === 'expedition' && !panel.isTheEnd && (
          <Descent key={snapshot.revision} panel={panel} />
        )}
        <div class="chart">
          {panel.game === 'expedition' && panel.riddle && (
            <p key={snapshot.revision} class="riddle" role="note">
              {labels.riddle(panel.riddle)}
            </p>
          )}
          {panel.game === 'expedition' && panel.isTheEnd && !snapshot.notebook ? (
            <Village panel={panel} />
          ) : (
            <CaveMap
              picture={picture}
              targets={controls.targets}
              sketches={controls.sketches ?? []}
              route={routeOf(snapshot.offer, picture)}
              zoom={zoom}
              click={click}
            />
          )}
        </div>
      </div>
      <div key={snapshot.revision} class="caption small">
        <span>
          {whereabouts !== tag && <span class="wordy">{whereabouts}</span>}{' '}
          {tag && <b class="tag">{tag}</b>}
        </span>
        {details.length > 0 && (
          <ul aria-label={page.regions.details}>
            {details.map((detail) => (
              <li key={detail}>{detail}</li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
