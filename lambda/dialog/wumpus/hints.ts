import { exitsOf } from '../../games/caves';
import { advise } from '../../games/wumpus/coach/coach';
import { assess, notesOf } from '../../games/wumpus/coach/notebook';
import type { Notes } from '../../games/wumpus/coach/notebook';
import { tableOf } from '../../games/wumpus/systems';
import { aimedAlong } from '../caves/aim';
import { readCave } from '../caves/hearing';
import { soleNumber } from '../input';
import type { Heard } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { slip, tell, when } from '../turn';
import type { Turn } from '../turn';
import { withHunt } from './phase';
import type { HuntScene } from './phase';
import { usingUpDaily } from './scoring';

function exitSafety({ safeExits, riskyExits }: Notes): Line {
  if (riskyExits.length === 0) return line('exitsAllSafe');
  return safeExits.length === 0 ? line('exitsNoneSafe') : line('exitsSafe', safeExits);
}

export function tellNotes({ state, game }: HuntScene): Turn {
  const notes = notesOf(game.known);
  const isExit = (cave: number): number => Number(notes.safeExits.includes(cave));
  const nearestFirst = notes.safeUnexplored.toSorted((a, b) => isExit(b) - isExit(a));
  const lines = [
    exitSafety(notes),
    line('wumpusMayBe', notes.wumpus),
    line('safeUnexplored', nearestFirst),
    line('moreOnRequest'),
  ];
  return { state, lines, notebook: true };
}

export function tellMoreNotes({ state, game }: HuntScene): Turn {
  const { pits, bats, unexplored } = notesOf(game.known);
  const lines = [
    line('pitNotes', pits),
    line('batNotes', bats),
    line('explored', game.known.visited, unexplored),
  ];
  return { state, lines, notebook: true };
}

export function tellAboutCave(scene: HuntScene, heard: Heard): Turn {
  const {
    state,
    game: { known },
    mishearings,
  } = scene;
  const table = tableOf(known);
  const value = soleNumber(heard);
  if (value === null) return slip(state, line('missedNumber'), line('askAboutCave'));
  const cave = readCave(value, { table, mishearings });
  if (cave === null) return slip(state, line('noSuchCave', table.length));
  const assessment = assess(known, cave);
  const tunnels = line('leadsTo', exitsOf(table, cave));
  const lines = [line('verdict', assessment), ...when(assessment.visited, tunnels)];
  return { state, lines, notebook: true };
}

export function giveHint({ state: before, game }: HuntScene): Turn {
  const advice = advise(game.known);
  const aim = advice.kind === 'shoot' ? aimedAlong(advice.path) : null;
  const state = withHunt(usingUpDaily(before, game), { ...game, aim, hinted: true });
  if (advice.kind === 'shoot') {
    const allIn = game.known.arrows === 1 && advice.reason.kind === 'best-chance';
    return tell(state, line('whyShoot', advice.reason), ...when(allIn, line('lastArrow')));
  }
  const { route, reason } = advice;
  const way = when(route.length > 1, line('byWayOf', route.slice(0, -1)));
  return {
    ...tell(state, line('whyWalk', reason), ...way),
    offer: { game: 'wumpus', kind: 'walk', route },
  };
}
