import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CAVE_RADIUS, CELL_SIZE } from '../../lambda/screen/picture';
import type { Picture, Point } from '../../lambda/screen/picture';
import { cameraOn, scrollFor } from './camera';
import type { Size } from './camera';
import type { Target } from './controls/control';
import { Drawing } from './drawing';
import { GAMES } from './games';
import type { Presses } from './input/use-presses';
import { useLanguage } from './language';

/** The least that a finger can hit, in pixels. */
const FINGER = 45;
const GLIDE_MS = 220;

export interface Zoom {
  /** Whether the player has asked to see all of a large map. */
  readonly isWhole: boolean;
  readonly setIsLarge: (isLarge: boolean) => void;
}

interface Props {
  readonly picture: Picture;
  readonly targets: readonly Target[];
  /** The walk that a hint offers, from the player's own place. */
  readonly route: readonly Point[];
  readonly zoom: Zoom;
  readonly click: Presses['click'];
}

interface HotspotProps extends Pick<Props, 'click'> {
  readonly target: Target;
  readonly scale: number;
}

function Hotspot({ target, scale, click }: HotspotProps): VNode {
  const { x, y, name, sketch, isFar } = target;
  const isSmall = FINGER / scale > CELL_SIZE;
  return (
    <g
      class="target"
      role="button"
      aria-label={name}
      onClick={({ timeStamp }) => click(target, timeStamp)}
    >
      <circle
        class={isSmall && !isFar ? 'halo' : undefined}
        cx={x}
        cy={y}
        r={(isSmall ? FINGER / scale : CELL_SIZE) / 2}
      />
      <circle
        class={sketch ? 'sketch' : 'ring'}
        cx={x}
        cy={y}
        r={CAVE_RADIUS + (sketch ? -6 : 7)}
      />
      {sketch && (
        <text x={x} y={y}>
          {sketch}
        </text>
      )}
    </g>
  );
}

function useSize(element: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const pane = element.current;
    if (!pane) return undefined;
    function measure(): void {
      const { clientWidth: width = 0, clientHeight: height = 0 } = pane ?? {};
      if (width === 0 || height === 0) return;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(pane);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Slides the picture from where it was on the screen to where it now is. */
function glide(scene: SVGGElement, from: DOMMatrix | null | undefined): void {
  const to = scene.getScreenCTM();
  if (!from || !to || matchMedia('(prefers-reduced-motion)').matches) return;
  const { a, d, e, f } = to.inverse().multiply(from);
  const transform = [`matrix(${a}, 0, 0, ${d}, ${e}, ${f})`, 'none'];
  scene.animate({ transform }, { duration: GLIDE_MS, easing: 'ease-out' });
}

export function CaveMap({ picture, targets, route, zoom, click }: Props): VNode {
  const { page } = useLanguage();
  const { player, cells, trails, panel } = picture;
  const pane = useRef<HTMLDivElement>(null);
  const scene = useRef<SVGGElement>(null);
  const size = useSize(pane);
  const isWhole = zoom.isWhole || panel.outcome !== null;

  // A large dungeon has thousands of shapes, and most renders change none of them.
  const drawing = useMemo(() => <Drawing picture={picture} />, [picture]);
  const { smallestScale } = GAMES[panel.game];
  const camera = size && cameraOn([player, ...cells, ...targets], size, smallestScale, isWhole);
  const anchor = trails.findLast(({ kind }) => kind === 'aim')?.end ?? player;
  const near = targets.filter(({ isFar }) => !isFar);
  const scroll = camera && scrollFor(camera, size, anchor, [player, ...near]);
  const viewBox = camera && Object.values(camera.box).join(' ');

  useLayoutEffect(() => zoom.setIsLarge(camera?.isLarge ?? false), [camera?.isLarge]);

  const before = scene.current?.getScreenCTM();
  useLayoutEffect(() => {
    if (scroll) pane.current?.scrollTo(scroll);
    if (scene.current) glide(scene.current, before);
  }, [viewBox, scroll?.left, scroll?.top]);

  return (
    <div class="map-frame">
      <div class="map" role="region" aria-label={page.regions.map} tabIndex={0} ref={pane}>
        {camera && (
          <svg
            role="group"
            viewBox={viewBox ?? undefined}
            width={Math.floor(camera.box.width * camera.scale)}
            height={Math.floor(camera.box.height * camera.scale)}
          >
            <g ref={scene}>
              {drawing}
              {route.map(({ x, y }, step) => (
                <circle key={step} class="route" cx={x} cy={y} r={CAVE_RADIUS + 12} />
              ))}
              {/* Any smaller, and a finger would land on the wrong cave. The nearest lie on top. */}
              {camera.scale >= smallestScale &&
                [...targets.filter(({ isFar }) => isFar), ...near].map((target) => (
                  <Hotspot
                    key={`${target.x} ${target.y}`}
                    target={target}
                    scale={camera.scale}
                    click={click}
                  />
                ))}
            </g>
          </svg>
        )}
      </div>
    </div>
  );
}
