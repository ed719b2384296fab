import type { Warning } from '../../games/caves';
import {
  hasNews,
  isQuiet,
  looseEnds,
  neighbours,
  noteOn,
} from '../../games/expedition/coach/recall';
import type { CaveNote } from '../../games/expedition/coach/recall';
import { namedCaves } from '../../games/expedition/depths';
import { caveCountOf } from '../../games/levels/map';
import type { Known } from '../../games/expedition/state';
import { thingAt } from '../../games/expedition/things';
import type { Choice } from '../choices';
import { UNCLEAR } from '../input';
import type { Heard, Slots } from '../input';
import { taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { caveHeard } from './commands';
import { foundAmong, otherFacts, riddleOf, suspectsOf } from './open-clues';
import type { ExpeditionScene } from './phase';

// Memory is free: nothing here says what follows from a clue.

const SOUGHT_WARNINGS: Partial<Record<Choice<'SOUGHT'>, Warning>> = {
  wumpus: 'smell',
  pits: 'draft',
  bats: 'bats',
};

function waysOn(known: Known): Line[] {
  const ends = looseEnds(known);
  if (ends.length === 0) return [line('expedition.nothingUnexplored')];
  const quietFirst = [...ends.filter(isQuiet), ...ends.filter((end) => !isQuiet(end))];
  const told = new Set<number>();
  const lines = quietFirst.flatMap((end) => {
    // A cave is named once for being off a quiet one, but for each clue that may come from it.
    const ahead = hasNews(end)
      ? suspectsOf(known, end)
      : end.ahead.filter((cave) => !told.has(cave));
    for (const cave of ahead) told.add(cave);
    return when(ahead.length > 0, line('expedition.looseEnd', { ...end, ahead }));
  });
  return [line('expedition.stillUnexplored'), ...lines];
}

/** Where the stolen thing has been heard, or how it stands otherwise. */
export function cluesAboutThing(known: Known): Line[] {
  const thing = thingAt(known.depth);
  if (known.rescued) return [line('expedition.thingInHand', thing)];
  if (!known.seeking) return [line('expedition.noThingHere')];
  if (known.thingShown !== null) return foundAmong(known, [known.thingShown]);
  const notes = known.thingHeardIn.map((cave) => noteOn(known, cave));
  if (notes.length === 0) return [line('expedition.thingUnheard', thing)];
  return notes.map((note) =>
    line('expedition.looseEnd', { ...note, ahead: suspectsOf(known, note) }),
  );
}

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
    return other ? [line('expedition.alsoBorders', exit, other)] : [];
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
    ? [...cluesAbout(known, kind), ...when(kind === 'smell', ...riddleOf(known))]
    : [...waysOn(known), ...otherFacts(known)];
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
  const { torches, arrows, gear, depth, rescued, outcome } = known;
  const carried = (['stone', 'rope'] as const)
    .map((kind) => ({ gear: kind, held: gear.filter((piece) => piece === kind).length }))
    .filter(({ held }) => held > 0);
  return tell(
    state,
    line('expedition.supplies', torches, arrows, carried),
    ...when(outcome === null && rescued, line('expedition.thingInHand', thingAt(depth))),
  );
}
