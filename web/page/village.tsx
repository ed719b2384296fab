import type { VNode } from 'preact';
import { VILLAGE_THINGS } from '../../lambda/games/expedition/things';
import { ICONS } from '../../lambda/screen/artwork';
import type { Shape } from '../../lambda/screen/artwork';
import type { ExpeditionPanel } from '../../lambda/screen/picture';
import { Shapes } from './art';
import { useLanguage } from './language';

const GROUND = 150;
const HOUSE_PITCH = 52;

const BACKDROP: readonly Shape[] = [
  { path: `M-900 ${GROUND}H1540V700H-900z`, colour: 'rock' },
  { path: `M-900 ${GROUND}H1540`, colour: 'bog', stroke: 6 },
  // The well, down to his bedroom.
  {
    path: `M308 ${GROUND - 4}h24v62q96 8 100 62-2 30-112 30t-112-30q4-54 100-62z`,
    colour: 'night',
  },
  // The tower, the bell, and the sock on its clapper.
  { path: `M296 ${GROUND}V52h48v98h-7V96h-34v54zM288 54l32-38 32 38z`, colour: 'ledge' },
  { path: 'M304 84q6-4 6-14 0-11 10-11t10 11q0 10 6 14z', colour: 'torch' },
  { path: 'M316 84h9v22q0 6-7 8l-8 2q-6-4-1-8l7-3z', colour: 'blood' },
  { path: `M300 ${GROUND}v-14h40v14z`, colour: 'ash' },
];

const ASLEEP: readonly Shape[] = [
  ...ICONS.wumpus.slice(0, 2),
  { path: 'M12 22q4 4 8 0M28 22q4 4 8 0', colour: 'night', stroke: 2 },
  { path: 'M12 13Q22-8 44 3l-3 5q-6-2-5 5z', colour: 'sky' },
  { path: 'M44 2a4 4 0 1 0 .1 0z', colour: 'bone' },
  { path: 'M-14 48q2-17 20-16 18-5 36 0 18-1 20 16z', colour: 'plum' },
  { path: 'M54 18h6l-6 7h6M64 6h8l-8 9h8', colour: 'bone', stroke: 1.5 },
];

const house = (height: number, isLit: boolean): Shape[] => [
  { path: `M3 0v-${height}h42V0z`, colour: isLit ? 'ember' : 'floor' },
  { path: `M-1-${height}l25-20 25 20z`, colour: isLit ? 'wine' : 'ledge' },
  { path: `M17-${height - 5}h14v13H17z`, colour: isLit ? 'torch' : 'night' },
];

/** The expedition's ending: a lit house for each thing that is home, and him asleep below. */
export function Village({ panel: { home } }: { readonly panel: ExpeditionPanel }): VNode {
  const { page } = useLanguage();
  return (
    <div class="village" data-whole={home.length === VILLAGE_THINGS.length}>
      <svg viewBox="0 0 640 310" role="img" aria-label={page.village(home.length)}>
        <Shapes shapes={BACKDROP} />
        {VILLAGE_THINGS.map((thing, at) => {
          const isHome = home.includes(thing);
          const x = 20 + HOUSE_PITCH * at + (at < 5 ? 0 : 84);
          return (
            <g key={thing} transform={`translate(${x} ${GROUND})`}>
              <Shapes shapes={house(62 + 9 * (at % 3), isHome)} />
              <g
                transform={`translate(2 ${isHome ? -44 : 16 + 22 * (at % 2)}) scale(0.92)`}
                data-home={isHome}
              >
                <Shapes shapes={ICONS[thing]} />
              </g>
            </g>
          );
        })}
        <g transform="translate(282 222) scale(1.6)">
          <Shapes shapes={ASLEEP} />
        </g>
      </svg>
    </div>
  );
}
