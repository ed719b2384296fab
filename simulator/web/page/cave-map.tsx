import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ICON_SIZE, ICONS, PALETTE } from '../../../lambda/screen/artwork';
import type { Shape } from '../../../lambda/screen/artwork';
import { CAVE_RADIUS, CELL_SIZE } from '../../../lambda/screen/picture';
import type { Marker, Picture, Point } from '../../../lambda/screen/picture';
import { terrainOf } from '../../../lambda/screen/terrain';
import type { Labels } from '../../../lambda/languages/labels';
import { Shapes } from './art';
import { onFirstClick } from './controls';
import type { Target } from './controls';

const TORCH_REACH = 380;

interface Props {
  readonly picture: Picture;
  readonly targets: readonly Target[];
  readonly labels: Labels;
}

const placedAt = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

/** The terrain's rings of light are for screens with no gradients, so one takes their place. */
const isRing = ({ colour, opacity }: Shape): boolean => colour === 'flame' && opacity !== undefined;

function Mark({ marker }: { readonly marker: Marker }): VNode {
  const { icon, size } = marker;
  return (
    <g class="mark" data-icon={icon} style={{ transform: placedAt(marker) }}>
      <g transform={`translate(${-size / 2} ${-size / 2}) scale(${size / ICON_SIZE})`}>
        <Shapes shapes={ICONS[icon]} />
      </g>
    </g>
  );
}

function Drawing({ picture }: { readonly picture: Picture }): VNode {
  const terrain = terrainOf(picture);
  return (
    <g aria-hidden="true">
      <Shapes shapes={terrain.slice(0, terrain.findIndex(isRing))} />
      <radialGradient id="torchlight">
        <stop offset="0" stop-color="#625c48" />
        <stop offset="0.35" stop-color="#6a5834" />
        <stop offset="1" stop-color="#000" />
      </radialGradient>
      <circle
        class="torchlight"
        r={TORCH_REACH}
        fill="url(#torchlight)"
        style={{ transform: placedAt(picture.player) }}
      />
      <Shapes shapes={terrain.slice(terrain.findLastIndex(isRing) + 1)} />
      {picture.markers.map((marker) => (
        <Mark
          key={marker.icon === 'player' ? 'player' : `${marker.icon} ${marker.x} ${marker.y}`}
          marker={marker}
        />
      ))}
      {picture.captions.map(({ text, x, y, size, colour }) => (
        <text key={text} x={x} y={y} font-size={size} fill={PALETTE[colour]}>
          {text}
        </text>
      ))}
    </g>
  );
}

function squareAt({ x, y }: Point): Record<'x' | 'y' | 'width' | 'height', number> {
  return { x: x - CELL_SIZE / 2, y: y - CELL_SIZE / 2, width: CELL_SIZE, height: CELL_SIZE };
}

function Hotspot({ target }: { readonly target: Target }): VNode {
  const { x, y, label, sketch, run } = target;
  return (
    <g class="target" role="button" aria-label={label} onClick={onFirstClick(run)}>
      <rect {...squareAt(target)} />
      <circle class={sketch && 'sketch'} cx={x} cy={y} r={CAVE_RADIUS + (sketch ? -6 : 7)} />
      {sketch && (
        <text x={x} y={y}>
          {sketch}
        </text>
      )}
    </g>
  );
}

export function CaveMap({ picture, targets, labels }: Props): VNode {
  const { width, height, player, cells, panel } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const hasShown = useRef(false);
  // A large dungeon has thousands of shapes, and most renders change none of them.
  const drawn = useMemo(
    () => (
      <>
        <Drawing picture={picture} />
        {cells.map((cell) => (
          <rect key={cell.id} role="img" aria-label={labels.cell(cell)} {...squareAt(cell)} />
        ))}
      </>
    ),
    [picture, labels],
  );

  useLayoutEffect(() => {
    const scroller = frame.current;
    if (!scroller) return undefined;
    const follower = new ResizeObserver(() => {
      scroller.scrollTo({
        left: (player.x / width) * scroller.scrollWidth - scroller.clientWidth / 2,
        top: (player.y / height) * scroller.scrollHeight - scroller.clientHeight / 2,
        behavior: hasShown.current ? 'auto' : 'instant',
      });
      hasShown.current = true;
    });
    follower.observe(scroller);
    return () => follower.disconnect();
  }, [player.x, player.y, width, height]);

  return (
    <div class={`map ${panel.game}`} role="region" aria-label="Map" tabIndex={0} ref={frame}>
      <svg
        role="group"
        viewBox={`0 0 ${width} ${height}`}
        style={{ '--width': width, '--height': height }}
      >
        {drawn}
        {targets.map((target) => (
          <Hotspot key={`${target.x} ${target.y}`} target={target} />
        ))}
      </svg>
    </div>
  );
}
