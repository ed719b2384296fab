import type { VNode } from 'preact';
import { ICON_SIZE, ICONS, PALETTE } from '../../lambda/screen/artwork';
import type { Shape } from '../../lambda/screen/artwork';
import { CELL_SIZE } from '../../lambda/screen/picture';
import type { Marker, Picture, Point } from '../../lambda/screen/picture';
import { terrainOf } from '../../lambda/screen/terrain';
import { Shapes } from './art';
import { useLanguage } from './language';

const TORCH_REACH = 300;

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

function Torchlight({ at }: { readonly at: Point }): VNode {
  return (
    <>
      <radialGradient id="torchlight">
        <stop offset="0" stop-color={PALETTE.torch} stop-opacity="0.24" />
        <stop offset="0.35" stop-color={PALETTE.flame} stop-opacity="0.13" />
        <stop offset="0.7" stop-color={PALETTE.flame} stop-opacity="0.035" />
        <stop offset="1" stop-color={PALETTE.flame} stop-opacity="0" />
      </radialGradient>
      <circle
        class="torchlight"
        r={TORCH_REACH}
        fill="url(#torchlight)"
        style={{ transform: placedAt(at) }}
      />
    </>
  );
}

/** The picture, and a description of each place in it for a screen reader. */
export function Drawing({ picture }: { readonly picture: Picture }): VNode {
  const { labels } = useLanguage();
  const terrain = terrainOf(picture);
  return (
    <>
      <g aria-hidden="true">
        <Shapes shapes={terrain.slice(0, terrain.findIndex(isRing))} />
        <Torchlight at={picture.player} />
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
      {picture.cells.map((cell) => (
        <rect
          key={cell.id}
          role="img"
          aria-label={labels.cell(cell)}
          x={cell.x - CELL_SIZE / 2}
          y={cell.y - CELL_SIZE / 2}
          width={CELL_SIZE}
          height={CELL_SIZE}
        />
      ))}
    </>
  );
}
