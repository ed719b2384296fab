import { advise } from '../../games/wumpus/coach/coach';
import { heardOf } from '../../games/wumpus/memory';
import { aimedAlong } from '../caves/aim';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import { withWumpus } from './phase';
import type { WumpusScene } from './phase';
import { whyShoot, whyWalk } from './reasons';
import { usingUpDaily } from './scoring';
import type { WumpusGame } from './state';

export function giveHint(scene: WumpusScene): Reply {
  const { state: before, game } = scene;
  const { known, scored } = game;
  const advice = advise(known);
  const aim = advice.kind === 'shoot' ? aimedAlong(advice.path) : null;
  const warned = scored ? taught(before, 'hunt-hint') : before;
  const state = withWumpus(usingUpDaily({ ...scene, state: warned }), {
    ...game,
    aim,
    hinted: true,
  });
  const marksTheDay = game.daily !== null && !game.hinted;
  const cost = when(
    scored && (marksTheDay || !hasLearned(before, 'hunt-hint')),
    line('wumpusCoach.hintedWinsApart'),
  );
  if (advice.kind === 'walk') {
    const { route, reason } = advice;
    const way = when(route.length > 1, line('wumpusCoach.byWayOf', route.slice(0, -1)));
    return {
      ...tell(state, ...cost, ...whyWalk(reason), ...way),
      offer: { game: 'wumpus', kind: 'walk', route },
    };
  }
  const { path, reason } = advice;
  const isGamble = reason.kind === 'best-chance';
  const allIn = when(isGamble && known.arrows === 1, line('wumpusCoach.lastArrow'));
  const reply = tell(state, ...cost, ...whyShoot(reason), ...allIn);
  // A list of caves that the player has never heard of would tell them nothing.
  const isBlind = isGamble && path.some((cave) => !heardOf(known, cave));
  return isBlind
    ? {
        ...reply,
        rephrased: line('wumpusCoach.askBlindShot', path[0] ?? known.cave, path.length - 1),
      }
    : reply;
}

export function adviceAt({ known }: WumpusGame): Line[] {
  const advice = advise(known);
  return advice.kind === 'walk'
    ? whyWalk(advice.reason)
    : [...whyShoot(advice.reason), line('wumpusCoach.shotWas', advice.path)];
}
