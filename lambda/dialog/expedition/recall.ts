import type { Warning } from '../../games/caves';
import { neighbours, noteOn } from '../../games/expedition/coach/recall';
import type { CaveNote } from '../../games/expedition/coach/recall';
import { namedCaves } from '../../games/expedition/depths';
import { caveCountOf } from '../../games/expedition/map';
import { cavesExplored } from '../../games/expedition/stars';
import type { Known } from '../../games/expedition/state';
import type { Choice } from '../choices';
import { UNCLEAR } from '../input';
import type { Heard, Slots } from '../input';
import { taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { caveHeard } from './commands';
import { foundAmong, suspectsOf, waysOn } from './describe';
import type { ExpeditionScene } from './phase';

// Memory is free: nothing here says what follows from a clue.

const SOUGHT_WARNINGS: Partial<Record<Choice<'SOUGHT'>, Warning>> = {
  wumpus: 'smell',
  pits: 'draft',
  bats: 'bats',
};

/** Each cave that gave the warning, then a cave that borders one of its exits and didn't. */
function cluesAbout(known: Known, kind: Warning): Line[] {
  const found = foundAmong(known, known.found[kind]);
  const warned = known.warned[kind]
    .map((cave) => noteOn(known, cave))
    .map((note) => ({ ...note, ahead: suspectsOf(known, note) }));
  if (warned.length === 0) return found.length > 0 ? found : [line('expedition.neverSensed', kind)];
  const lacksIt = ({ warnings, waterfall, stale }: CaveNote): boolean =>
    !warnings.includes(kind) && !waterfall && !(stale && kind === 'smell');
  const contrast = (exit: number): Line[] => {
    const other = neighbours(known, exit)
      .map((cave) => noteOn(known, cave))
      .find(lacksIt);
    return other ? [line('expedition.alsoBorders', { exits: [exit], others: [other] })] : [];
  };
  return [
    ...warned.flatMap((note) => [
      line('expedition.looseEnd', note),
      ...note.ahead.flatMap(contrast),
    ]),
    ...found,
  ];
}

export function tellNotes(
  { state, game }: ExpeditionScene,
  { sought }: Slots<'NotesIntent'>,
): Reply {
  const { known } = game;
  const kind = sought === null || sought === UNCLEAR ? undefined : SOUGHT_WARNINGS[sought];
  const lines = kind
    ? cluesAbout(known, kind)
    : [...waysOn(known), ...foundAmong(known, known.probed)];
  return { state: taught(state, 'recall'), lines, notebook: true };
}

export function tellMoreNotes({ state, game: { known } }: ExpeditionScene): Reply {
  const lines = [
    line('expedition.hazardsHere', known.counts, known.arrows),
    line('expedition.cavesExplored', known.visited, namedCaves(known)),
  ];
  return { state, lines, notebook: true };
}

export function recallOf(known: Known, cave: number): Line[] {
  if (known.visited.includes(cave)) return [line('expedition.caveRecalled', noteOn(known, cave))];
  const beside = neighbours(known, cave).map((from) => noteOn(known, from));
  return [line('expedition.notYetEntered', cave, beside), ...foundAmong(known, [cave])];
}

/** Answers about the cave that was named, or says why none was understood. */
export function aboutCave(
  scene: ExpeditionScene,
  heard: Heard,
  answer: (cave: number) => Reply,
): Reply {
  const cave = caveHeard(scene, heard);
  if (cave !== null) return answer(cave);
  const isNumber = heard.length === 1 && heard[0] !== UNCLEAR;
  const highest = caveCountOf(scene.game.known.map);
  return slip(scene.state, isNumber ? line('caves.noSuchCave', highest) : line('missedNumber'));
}

export function recallCave(scene: ExpeditionScene, heard: Heard): Reply {
  const { known } = scene.game;
  const answer = (cave: number): Reply => tell(scene.state, ...recallOf(known, cave));
  return heard.length === 0 ? answer(known.cave) : aboutCave(scene, heard, answer);
}

export function tellSupplies({ state, game: { known } }: ExpeditionScene): Reply {
  const { torches, arrows, gear, depth, par, outcome } = known;
  const carried = (['stone', 'rope'] as const)
    .map((kind) => ({ gear: kind, held: gear.filter((piece) => piece === kind).length }))
    .filter(({ held }) => held > 0);
  return tell(
    state,
    line('expedition.supplies', torches, arrows, carried),
    ...when(outcome === null, line('expedition.depthProgress', depth, cavesExplored(known), par)),
  );
}
