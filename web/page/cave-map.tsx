import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CAVE_RADIUS, CELL_SIZE } from '../../lambda/screen/picture';
import type { Picture, Point } from '../../lambda/screen/picture';
import { cameraOn, scrollFor } from './camera';
import type { Size } from './camera';
import type { Sketch, Target } from './controls/control';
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
  readonly sketches: readonly Sketch[];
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
  const { x, y, name, isFar } = target;
  const isSmall = FINGER / scale > CELL_SIZE;
  return (
    <g
      class="target"
      role="button"
      aria-label={name}
      data-far={isFar}
      onClick={({ timeStamp }) => click(target, timeStamp)}
    >
      <circle
        class={isSmall && !isFar ? 'halo' : undefined}
        cx={x}
        cy={y}
        r={(isSmall ? FINGER / scale : CELL_SIZE) / 2}
      />
      <circle class="ring" cx={x} cy={y} r={CAVE_RADIUS + 7} />
    </g>
  );
}

/** Nothing is lit on a map that can't be pressed. */
const unlit = (picture: Picture): Picture => ({
  ...picture,
  cells: picture.cells.map((cell) => ({ ...cell, press: null })),
  links: picture.links.map((link) => ({ ...link, lit: false })),
});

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

export function CaveMap({ picture, targets, sketches, route, zoom, click }: Props): VNode {
  const { page } = useLanguage();
  const { player, cells, trails, panel } = picture;
  const pane = useRef<HTMLDivElement>(null);
  const scene = useRef<SVGGElement>(null);
  const size = useSize(pane);
  const isWhole = zoom.isWhole || panel.outcome !== null;

  const { smallestScale } = GAMES[panel.game];
  const anchor = trails.findLast(({ kind }) => kind === 'aim')?.end ?? player;
  const nearTargets = targets.filter(({ isFar }) => !isFar);
  const [all, near] = [
    [player, ...cells, ...sketches],
    [anchor, ...nearTargets],
  ];
  const camera = size && cameraOn({ all, near }, size, smallestScale, isWhole);
  const scroll = camera && scrollFor(camera, size, anchor, near);
  // In the whole of a large map, a finger would land on the wrong cave.
  const canPress = targets.length > 0 && !(isWhole && camera?.isLarge);
  // A large dungeon has thousands of shapes, and most renders change none of them.
  const drawing = useMemo(
    () => <Drawing picture={canPress ? picture : unlit(picture)} />,
    [picture, canPress],
  );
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
              {sketches.map(({ cave, x, y }) => (
                <g key={cave} class="sketch" aria-hidden="true">
                  <circle cx={x} cy={y} r={CAVE_RADIUS - 6} />
                  <text x={x} y={y}>
                    {cave}
                  </text>
                </g>
              ))}
              {/* The nearest lie on top. */}
              {canPress &&
                [...targets.filter(({ isFar }) => isFar), ...nearTargets].map((target) => (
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
