import type { VNode } from 'preact';
import { BEHOLDER_HEALTH, GEMS, PLAYER_HEALTH } from '../../../lambda/games/labyrinth/state';
import { ARROWS } from '../../../lambda/games/wumpus/state';
import type { Icon } from '../../../lambda/screen/artwork';
import type { DungeonPanel, HuntPanel, Panel } from '../../../lambda/screen/picture';
import type { Labels } from '../../../lambda/languages/labels';
import { Glyph } from './art';

interface Props<Kind> {
  readonly panel: Kind;
  readonly labels: Labels;
}

function Item({ icon, text }: { readonly icon: Icon; readonly text: string }): VNode {
  return (
    <li>
      <Glyph icon={icon} />
      {text}
    </li>
  );
}

interface HealthProps {
  readonly icon: Icon;
  readonly text: string;
  readonly left: number;
  readonly of: number;
}

function Health({ icon, text, left, of }: HealthProps): VNode {
  return (
    <li class={`health ${icon}`}>
      <Glyph icon={icon} />
      <span>{text}</span>
      <span class="bar" style={{ '--left': left, '--of': of }} />
    </li>
  );
}

function Hunter({ panel: { arrows }, labels }: Props<HuntPanel>): VNode {
  return (
    <ul>
      <li class="quiver">
        {Array.from({ length: ARROWS }, (_, at) => (
          <span key={at} class={at < arrows ? undefined : 'spent'}>
            <Glyph icon="arrow" />
          </span>
        ))}
      </li>
      <li>{labels.several('arrow', arrows)}</li>
    </ul>
  );
}

function Explorer({ panel, labels }: Props<DungeonPanel>): VNode {
  const { health, arrows, treasure, score } = panel;
  return (
    <ul>
      <Health icon="heart" text={labels.health(health)} left={health} of={PLAYER_HEALTH} />
      <Item icon="arrow" text={labels.several('arrow', arrows)} />
      <li>
        {GEMS.map((gem) => (
          <span key={gem} class="gem" role="img" aria-label={labels.several(gem, treasure[gem])}>
            <Glyph icon={gem} />
            {treasure[gem]}
          </span>
        ))}
      </li>
      <li class="small">{labels.score(score)}</li>
    </ul>
  );
}

function WhatIsHere({ panel, labels }: Props<Panel>): VNode {
  const foe = panel.game === 'labyrinth' ? panel.beholderHealth : null;
  return (
    <ul>
      {panel.here.length === 0 && <li class="small">{labels.nothingHere}</li>}
      {[...new Set(panel.here)].map((icon) => {
        if (icon === 'beholder' && foe !== null) {
          const text = labels.beholderHealth(foe);
          return <Health key={icon} icon={icon} text={text} left={foe} of={BEHOLDER_HEALTH} />;
        }
        const many = panel.here.filter((each) => each === icon).length;
        const text = many > 1 ? labels.several(icon, many) : labels.icons[icon];
        return <Item key={icon} icon={icon} text={text} />;
      })}
    </ul>
  );
}

export function Panels({ panel, labels }: Props<Panel>): VNode {
  return (
    <div class="panels">
      <section aria-label="Here">
        <h2>{labels.headline({ ...panel, outcome: null })}</h2>
        <WhatIsHere panel={panel} labels={labels} />
      </section>
      <section aria-label="Player">
        <h2>You</h2>
        {panel.game === 'wumpus' ? (
          <Hunter panel={panel} labels={labels} />
        ) : (
          <Explorer panel={panel} labels={labels} />
        )}
      </section>
    </div>
  );
}
