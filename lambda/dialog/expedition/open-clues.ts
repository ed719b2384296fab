import { WARNINGS } from '../../games/caves';
import {
  foundIn,
  hasNews,
  isQuiet,
  looseEnds,
  noteOn,
  quietNeighbour,
} from '../../games/expedition/coach/recall';
import type { CaveNote } from '../../games/expedition/coach/recall';
import { routesFrom } from '../../games/expedition/coach/routes';
import { planOf } from '../../games/expedition/depths';
import { countOf } from '../../games/levels/hazards';
import type { Known } from '../../games/expedition/state';
import { thingAt } from '../../games/expedition/things';
import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';

// What a map would show at a glance, and a listener can't be expected to hold in the head. What
// follows from it is left to the player.

export function foundAmong(known: Known, caves: readonly number[]): Line[] {
  return caves.flatMap((cave) => {
    const hazard = foundIn(known, cave);
    if (hazard !== null) return line('expedition.foundThere', cave, hazard);
    return when(
      cave === known.thingShown,
      line('expedition.thingIsIn', thingAt(known.depth), cave),
    );
  });
}

/** A warning's exits, less those that were shown to be empty. */
export function suspectsOf(known: Known, { ahead }: CaveNote): readonly number[] {
  const left = ahead.filter(
    (cave) => !known.probed.includes(cave) || foundAmong(known, [cave]).length > 0,
  );
  return left.length > 0 ? left : ahead;
}

const soundOf = ({ warnings, waterfall, thing }: CaveNote): string =>
  [warnings, waterfall, thing].join();

/** The clues within reach that still point somewhere, with their suspects as `ahead`. */
function openClues(known: Known): CaveNote[] {
  const clues = looseEnds(known)
    .filter(hasNews)
    .map((note) => ({ ...note, ahead: suspectsOf(known, note) }));
  const keys = clues.map((note) => [soundOf(note), note.ahead].join());
  return clues.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
}

export const riddleOf = ({ riddle }: Known): Line[] =>
  riddle ? [line('expedition.riddleRecalled', riddle)] : [];

/** Whether `other` gave the same warnings, and has only some of the same suspects left. */
const isNarrower = (other: CaveNote, note: CaveNote): boolean =>
  other.ahead.length < note.ahead.length &&
  other.ahead.every((cave) => note.ahead.includes(cave)) &&
  note.warnings.every((kind) => other.warnings.includes(kind)) &&
  note.thing === null;

/** Any more would bury the news. With no smell to restate, one other clue is. */
const MOST_SMELLS = 2;

const isSmelly = ({ warnings }: CaveNote): boolean => warnings.includes('smell');

/** The old clues that have lost a suspect since `before`, or that share a doubt with this cave. */
export function cluesBearingOn(known: Known, before: Known): Line[] {
  const here = noteOn(known, known.cave);
  const isJustEntered = (cave: number): boolean => !before.visited.includes(cave);
  const isInDoubt = (note: CaveNote): boolean => hasNews(note) && note.ahead.length > 1;
  const open = openClues(known);
  const bearing = open.filter((note) => {
    const isOld = note.cave !== here.cave && !note.waterfall;
    const sharesExit = note.ahead.some((exit) => here.ahead.includes(exit));
    const bears = note.behind.some(isJustEntered) || (sharesExit && [note, here].some(isInDoubt));
    const isSettled = note.ahead.some((cave) => note.warnings.join() === foundIn(known, cave));
    return isOld && bears && !isSettled && !open.some((other) => isNarrower(other, note));
  });
  const smells = bearing.filter(isSmelly).slice(0, MOST_SMELLS);
  const hasRescued = known.rescued && !before.rescued;
  const clues = smells.length > 0 || hasRescued ? smells : bearing.slice(0, 1);
  // The cave just entered is still named as a suspect, for the player to strike off.
  const meantHere = ({ behind }: CaveNote): boolean =>
    behind.includes(here.cave) && isJustEntered(here.cave);
  const cleared = (isQuiet(here) ? [] : suspectsOf(known, here)).flatMap((exit) => {
    const quiet = quietNeighbour(known, exit);
    return quiet ? line('expedition.alsoBorders', exit, quiet) : [];
  });
  const empty = here.ahead.filter((cave) => !suspectsOf(known, here).includes(cave));
  const isAboutHim = [here, ...clues].some(isSmelly);
  return [
    ...clues.map((note) => line('expedition.clueMeant', note, meantHere(note))),
    ...cleared,
    ...foundAmong(known, here.ahead),
    ...when(empty.length > 0 && !isQuiet(here), line('expedition.knownEmpty', empty)),
    ...when(isAboutHim && known.riddle?.kind === before.riddle?.kind, ...riddleOf(known)),
  ];
}

/** All that stands beside the warnings: what has been found, the riddle, and what is still sought. */
export function otherFacts(known: Known): Line[] {
  const routes = routesFrom(known);
  const isBeforeChasm = planOf(known.depth).chasm && routes.has(known.visited[0] ?? 0);
  const shown = known.probed.filter((cave) => routes.has(cave) || cave === known.thingShown);
  const isUnheard = known.seeking && known.thingHeardIn.length === 0 && known.thingShown === null;
  return [
    ...foundAmong(known, shown),
    ...riddleOf(known),
    ...when(isBeforeChasm, line('expedition.chasmTwist')),
    ...when(isUnheard && !isBeforeChasm, line('expedition.thingUnheard', thingAt(known.depth))),
  ];
}

/** Enough to reason from, in as few numbers as may be: where a clue was heard doesn't matter. */
export function layOutClues(known: Known): Line[] {
  const open = openClues(known);
  const isSuspect = (cave: number): boolean =>
    open.some(({ waterfall, ahead }) => !waterfall && ahead.includes(cave));
  const clues = open
    .map((note) =>
      note.waterfall ? { ...note, ahead: note.ahead.filter((cave) => !isSuspect(cave)) } : note,
    )
    .filter(({ ahead }) => ahead.length > 0)
    .sort((a, b) => a.ahead.length - b.ahead.length || a.cave - b.cave);
  const kinds = WARNINGS.filter((kind) => countOf(known.counts, kind) > 0).length;
  const alike = [...new Set(clues.map(soundOf))].map((sound) =>
    clues.filter((note) => soundOf(note) === sound),
  );
  return [
    line('expedition.hazardsLeft', known.counts),
    ...alike.map((notes) =>
      line(
        'expedition.openClues',
        notes[0] as CaveNote,
        notes.map(({ ahead }) => ahead),
        kinds > 1,
      ),
    ),
    ...otherFacts(known),
  ];
}
