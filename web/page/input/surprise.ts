import type { View } from '../../../lambda/dialog/state';
import type { Snapshot } from '../../protocol';

type Stage = 'walking' | 'aiming' | 'throwing' | 'fighting' | 'taking-turns' | 'over';

const STAGES: Readonly<Record<View['phase'], Stage>> = {
  exploring: 'walking',
  counting: 'aiming',
  aiming: 'aiming',
  confirming: 'aiming',
  pointing: 'aiming',
  ranging: 'aiming',
  throwing: 'throwing',
  combat: 'fighting',
  step: 'taking-turns',
  shot: 'taking-turns',
  'next-round': 'over',
  choosing: 'over',
  fallen: 'over',
  lost: 'over',
  dead: 'over',
  finished: 'over',
};

const stageOf = ({ phase }: View): Stage => STAGES[phase];

function hasNews(before: View, after: View): boolean {
  if (after.known.warnings.length > 0) return true;
  if (before.game !== 'expedition' || after.game !== 'expedition') return false;
  return after.known.hearsThing || after.known.rescued !== before.known.rescued;
}

/**
 * Whether a player who pressed ahead would have to see this reply first. Walking on with no
 * warning, building a shot with no warning, and trading blows are the steps that can be foreseen.
 */
export function isSurprise(before: Snapshot, after: Snapshot): boolean {
  const [from, to] = [before.view, after.view];
  if (from === null || to === null || from.game !== to.game) return true;
  if (after.question === null || after.refused || after.offer || before.offer) return true;
  switch (stageOf(to)) {
    case 'walking': {
      const isWarned = after.player.turns !== before.player.turns && hasNews(from, to);
      return stageOf(from) !== 'walking' || isWarned;
    }
    case 'aiming': {
      // A hint can turn a walk into a whole shot, awaiting "yes".
      const isOffered = stageOf(from) !== 'aiming' && after.question.isYesOrNo;
      return isOffered || (after.warning !== '' && after.warning !== before.warning);
    }
    case 'throwing':
      return false;
    case 'fighting':
      return stageOf(from) !== 'fighting';
    case 'taking-turns':
    case 'over':
      return true;
  }
}
