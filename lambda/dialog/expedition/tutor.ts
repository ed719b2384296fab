import { cavesIn } from '../../games/deduction/cave-set';
import { findingsOf } from '../../games/expedition/coach/clues';
import { reasonAbout } from '../../games/expedition/coach/reasons';
import { noteOn } from '../../games/expedition/coach/recall';
import type { Known } from '../../games/expedition/state';
import { placeOn } from '../../games/levels/map';
import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';
import type { State } from '../state';
import { bestAt } from './scores';

/** Until the first depth has been cleared once, the skill reasons aloud there, at no cost. */
export function tutor({ record }: State, known: Known, before: Known): Line[] {
  if (known.depth > 1 || known.hard || bestAt(record.expedition, 1) > 0) return [];
  const { ahead } = noteOn(known, known.cave);
  // A death that was taken back may have shown a cave that no known tunnel leads to.
  const placed = cavesIn(findingsOf(known).smell.placed).find((cave) => placeOn(known.map, cave));
  const rescue = when(known.seeking, line('expedition.tutorRescue', known.hearsThing));
  if (placed !== undefined) {
    return [
      ...when(
        before === known || findingsOf(before).smell.placed === 0,
        line('expedition.because', reasonAbout(known, 'smell', placed)),
      ),
      line('expedition.tutorShoot', placed, known.seeking),
      ...rescue,
    ];
  }
  if (known.warnings.includes('smell')) return [line('expedition.tutorSmell', ahead)];
  if (known.visited.length === 1) return [line('expedition.tutorQuiet')];
  return known.hearsThing ? rescue : when(ahead.length > 0, line('expedition.tutorElsewhere'));
}
