import type { VNode } from 'preact';
import type { Hunter } from '../../lambda/dialog/state';
import { TORCHES } from '../../lambda/games/expedition/state';
import { BEHOLDER_HEALTH, GEMS, PLAYER_HEALTH } from '../../lambda/games/labyrinth/state';
import { ARROWS } from '../../lambda/games/wumpus/state';
import type { Icon } from '../../lambda/screen/artwork';
import { SEARCH_MARKS } from '../../lambda/screen/markers';
import type {
  ExpeditionPanel,
  LabyrinthPanel,
  Picture,
  SoloPanel,
  WumpusPanel,
} from '../../lambda/screen/picture';
import { Glyph } from './art';
import { useLanguage } from './language';
import { Scoreboard } from './scoreboard';

interface ItemProps {
  readonly icon: Icon;
  readonly text: string;
  /** What a phone shows in place of the text. */
  readonly count?: number;
}

function Item({ icon, text, count }: ItemProps): VNode {
  return (
    <li data-count={count}>
      <Glyph icon={icon} />
      <span class="wordy">{text}</span>
    </li>
  );
}

interface SupplyProps extends Required<ItemProps> {
  readonly most: number;
}

function Health({ icon, text, count, most }: SupplyProps): VNode {
  return (
    <li class={`health ${icon}`} data-count={count}>
      <Glyph icon={icon} />
      <span class="wordy">{text}</span>
      <span class="bar" style={{ '--left': count, '--of': most }} />
    </li>
  );
}

/** An icon for each, and a shadow for each that has been spent. */
function Supply({ icon, text, count, most }: SupplyProps): VNode {
  return (
    <li class="supply">
      {Array.from({ length: Math.max(count, most) }, (_, at) => (
        <span key={at} class={at < count ? undefined : 'spent'}>
          <Glyph icon={icon} />
        </span>
      ))}
      <span class="wordy">{text}</span>
    </li>
  );
}

function Archer({ panel: { arrows } }: { readonly panel: WumpusPanel }): VNode {
  const { labels } = useLanguage();
  return (
    <Supply icon="arrow" text={labels.several('arrow', arrows)} count={arrows} most={ARROWS} />
  );
}

function Explorer({ panel }: { readonly panel: LabyrinthPanel }): VNode {
  const { labels } = useLanguage();
  const { health, arrows, treasure, score } = panel;
  return (
    <>
      <Health icon="heart" text={labels.health(health)} count={health} most={PLAYER_HEALTH} />
      <Item icon="arrow" text={labels.several('arrow', arrows)} count={arrows} />
      <li>
        {GEMS.map((gem) => (
          <span key={gem} class="gem" role="img" aria-label={labels.several(gem, treasure[gem])}>
            <Glyph icon={gem} />
            {treasure[gem]}
          </span>
        ))}
      </li>
      <li class="small wordy">{labels.score(score)}</li>
    </>
  );
}

function Caver({ panel: { torches, arrows, gear } }: { readonly panel: ExpeditionPanel }): VNode {
  const { labels, page } = useLanguage();
  // Spare arrows are counted among the rest.
  const carried = gear.filter((piece) => piece !== 'arrow');
  return (
    <>
      <Supply icon="torch" text={labels.several('torch', torches)} count={torches} most={TORCHES} />
      <Item icon="arrow" text={labels.several('arrow', arrows)} count={arrows} />
      {carried.length > 0 && (
        <li>
          {carried.map((piece, at) => (
            <span
              key={at}
              role="img"
              aria-label={page.short.gear(piece)}
              title={page.short.gear(piece)}
            >
              <Glyph icon={piece} />
            </span>
          ))}
        </li>
      )}
    </>
  );
}

/** How the stars for the rescue, and for no help and no guess, stand. */
function Stakes({ panel: { search, isClean } }: { readonly panel: ExpeditionPanel }): VNode {
  const { labels } = useLanguage();
  return (
    <section class="stakes">
      <ul>
        {search && (
          <li class="search" data-status={search.status}>
            <Glyph icon={search.thing} />
            <Glyph icon={SEARCH_MARKS[search.status]} />
            <span class="wordy">{labels.search(search)}</span>
          </li>
        )}
        <Item icon={isClean ? 'star' : 'lost-star'} text={labels.secondStar(isClean)} />
      </ul>
    </section>
  );
}

function Belongings({ panel }: { readonly panel: SoloPanel }): VNode {
  switch (panel.game) {
    case 'wumpus':
      return <Archer panel={panel} />;
    case 'expedition':
      return <Caver panel={panel} />;
    case 'labyrinth':
      return <Explorer panel={panel} />;
  }
}

function WhatIsHere({
  panel,
  markers,
}: { readonly panel: SoloPanel } & Pick<Picture, 'markers'>): VNode {
  const { labels } = useLanguage();
  const foe = panel.game === 'labyrinth' ? panel.beholderHealth : null;
  const isDead = markers.some(({ icon }) => icon === 'skull');
  const here: readonly Icon[] = isDead ? ['skull', ...panel.here] : panel.here;
  const isQuiet = here.length === 0 && panel.outcome === null;
  return (
    <ul>
      {isQuiet && <li class="small wordy">{labels.nothingHere}</li>}
      {[...new Set(here)].map((icon) => {
        if (icon === 'beholder' && foe !== null) {
          const text = labels.beholderHealth(foe);
          return <Health key={icon} icon={icon} text={text} count={foe} most={BEHOLDER_HEALTH} />;
        }
        const many = here.filter((each) => each === icon).length;
        if (many === 1) return <Item key={icon} icon={icon} text={labels.icons[icon]} />;
        return <Item key={icon} icon={icon} text={labels.several(icon, many)} count={many} />;
      })}
    </ul>
  );
}

interface Props {
  readonly picture: Picture;
  /** Null for someone who plays alone. */
  readonly hunter: Hunter | null;
}

export function Panels({ picture: { panel, markers }, hunter }: Props): VNode {
  const { labels, page } = useLanguage();
  if (panel.game === 'contest')
    return (
      <div class="panels">
        <Scoreboard panel={panel} />
      </div>
    );
  return (
    <div class="panels">
      <section aria-label={page.regions.here}>
        <h2>{labels.headline({ ...panel, outcome: null })}</h2>
        <WhatIsHere panel={panel} markers={markers} />
      </section>
      <section aria-label={page.regions.player}>
        {hunter ? (
          <h2 class="hunter">
            <Glyph icon={hunter} />
            <span class="wordy">{labels.icons[hunter]}</span>
          </h2>
        ) : (
          <h2 class="wordy">{page.you}</h2>
        )}
        <ul>
          <Belongings panel={panel} />
        </ul>
      </section>
      {panel.game === 'expedition' && <Stakes panel={panel} />}
    </div>
  );
}
