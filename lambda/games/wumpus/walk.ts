import { step } from './rules';
import type { Hunt, Step } from './state';

/** Several moves as one turn, cut short by any event or by a smell where there was none. */
export function walk(hunt: Hunt, route: readonly number[]): Step {
  const smelled = hunt.known.naps.at(-1)?.smelled ?? [];
  let walked: Step = { refusal: 'no-tunnel' };
  let from = hunt;
  for (const cave of route) {
    const moved = step(from, { kind: 'move', cave });
    if ('refusal' in moved) return moved;
    from = { ...moved.hunt, known: { ...moved.hunt.known, turns: hunt.known.turns + 1 } };
    walked = { hunt: from, events: moved.events };
    const newSmell = from.known.warnings.includes('smell') && !smelled.includes(cave);
    if (newSmell || moved.events.length > 0) break;
  }
  return walked;
}
