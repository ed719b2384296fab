import { exitsOf } from '../../games/caves';
import { advise } from '../../games/wumpus/coach/coach';
import { assess, notesOf } from '../../games/wumpus/coach/notebook';
import type { Notes } from '../../games/wumpus/coach/notebook';
import { tableOf } from '../../games/wumpus/systems';
import { line } from '../../languages/catalogue';
import type { Line } from '../../languages/catalogue';
import { readCave } from '../caves/hearing';
import { soleNumber } from '../input';
import type { Heard } from '../input';
import { usingUpDaily } from '../record';
import { slip, tell, when } from '../turn';
import type { Turn } from '../turn';
import { withHunt } from './phase';
import type { HuntScene } from './phase';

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

export function tellAboutCave({ state, game: { known } }: HuntScene, heard: Heard): Turn {
  const value = soleNumber(heard);
  if (value === null) return slip(state, line('missedNumber'), line('askAboutCave'));
  const cave = readCave(value);
  if (cave === null) return slip(state, line('noSuchCave'));
  const assessment = assess(known, cave);
  const tunnels = line('leadsTo', exitsOf(tableOf(known), cave));
  const lines = [line('verdict', assessment), ...when(assessment.visited, tunnels)];
  return { state, lines, notebook: true };
}

export function giveHint({ state: before, game }: HuntScene): Turn {
  const record = usingUpDaily(before.record, game);
  const state = withHunt({ ...before, record }, { ...game, aim: null, hinted: true });
  const advice = advise(game.known);
  if (advice.kind === 'shoot') {
    const offer = { kind: 'shoot', path: advice.path } as const;
    const allIn = game.known.arrows === 1 && advice.reason.kind === 'best-chance';
    const lines = [line('whyShoot', advice.reason), ...when(allIn, line('lastArrow'))];
    return { state, lines, offer };
  }
  const { route, reason } = advice;
  const way = when(route.length > 1, line('byWayOf', route.slice(0, -1)));
  return { ...tell(state, line('whyWalk', reason), ...way), offer: { kind: 'walk', route } };
}
