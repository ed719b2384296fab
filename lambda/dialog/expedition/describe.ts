import { cavesIn } from '../../games/deduction/cave-set';
import { findingsOf, reasonAbout } from '../../games/expedition/coach/reasons';
import {
  foundIn,
  isQuiet,
  looseEnds,
  noteOn,
  sharedExits,
} from '../../games/expedition/coach/recall';
import type { CaveNote } from '../../games/expedition/coach/recall';
import { namedCaves } from '../../games/expedition/depths';
import type { Known } from '../../games/expedition/state';
import { describeAim } from '../caves/describe';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import type { State } from '../state';
import { positionOf, withExpedition } from './phase';
import type { ExpeditionScene } from './phase';
import { bestAt } from './scores';
import type { ExpeditionGame } from './state';

/** Until the first depth has been cleared once, the skill reasons aloud there, at no cost. */
function tutor({ record }: State, known: Known): Line[] {
  if (known.depth > 1 || bestAt(record.expedition, 1) > 0) return [];
  const { ahead } = noteOn(known, known.cave);
  const [placed] = cavesIn(findingsOf(known).smell.placed);
  if (placed !== undefined) {
    return [
      line('expedition.because', reasonAbout(known, 'smell', placed)),
      line('expedition.tutorShoot', placed),
    ];
  }
  if (known.warnings.includes('smell')) return [line('expedition.tutorSmell', ahead)];
  if (known.visited.length === 1) return [line('expedition.tutorQuiet')];
  const hasBackedOff = known.cave !== known.visited.at(-1) && ahead.length > 0;
  return when(hasBackedOff, line('expedition.tutorElsewhere'));
}

function senses(known: Known): Line[] {
  if (known.waterfalls.includes(known.cave)) return [line('expedition.waterfallHere')];
  if (known.warnings.length === 0) return [line('expedition.quietHere')];
  // Each depth's opening says what its warnings mean.
  return known.warnings.map((warning) => line('expedition.sensed', warning));
}

export function foundAmong(known: Known, caves: readonly number[]): Line[] {
  return caves.flatMap((cave) => {
    const hazard = foundIn(known, cave);
    return hazard === null ? [] : line('expedition.foundThere', cave, hazard);
  });
}

/** At a dead end: the nearest quiet cave with a tunnel untried or, with none, time to think. */
function wayOn(known: Known, isNew: boolean): Line[] {
  const ends = looseEnds(known);
  const quiet = ends.find((end) => isQuiet(end) && !end.stale);
  if (quiet) return [line('expedition.stillLeadsOn', quiet)];
  return isNew ? waysOn(known) : [line('expedition.askForNotes')];
}

/** A warning's exits, less those that were shown to be empty. */
export function suspectsOf(known: Known, { ahead }: CaveNote): readonly number[] {
  const left = ahead.filter((cave) => !known.probed.includes(cave) || foundIn(known, cave));
  return left.length > 0 ? left : ahead;
}

export function waysOn(known: Known): Line[] {
  const ends = looseEnds(known);
  if (ends.length === 0) return [line('expedition.nothingUnexplored')];
  const quietFirst = [...ends.filter(isQuiet), ...ends.filter((end) => !isQuiet(end))];
  const told = new Set<number>();
  const lines = quietFirst.flatMap((end) => {
    // A cave is named once for being off a quiet one, but for each warning that may come from it.
    const ahead =
      end.warnings.length > 0
        ? suspectsOf(known, end)
        : end.ahead.filter((cave) => !told.has(cave));
    for (const cave of ahead) told.add(cave);
    return when(ahead.length > 0, line('expedition.looseEnd', { ...end, ahead }));
  });
  return [line('expedition.stillUnexplored'), ...lines];
}

/** What a map would show: exits that have come up before, and hazards that were found. */
function reminders(known: Known, isNew: boolean): Line[] {
  const here = noteOn(known, known.cave);
  if (here.ahead.length === 0) return wayOn(known, isNew);
  const shared = isNew || !isQuiet(here) ? sharedExits(known, here) : [];
  const empty = here.ahead.filter((cave) => known.probed.includes(cave) && !foundIn(known, cave));
  return [
    ...shared.map((exit) => line('expedition.alsoBorders', exit)),
    ...foundAmong(known, here.ahead),
    ...when(empty.length > 0 && !isQuiet(here), line('expedition.knownEmpty', empty)),
  ];
}

/** The cave, its warnings and its exits. `isNew` is for the first time that it is stood in. */
export function describeDepthCave(before: State, game: ExpeditionGame, isNew: boolean): Reply {
  const state = withExpedition(before, game);
  const { known } = game;
  const here = noteOn(known, known.cave);
  if (state.player.brief) return tell(state, line('expedition.caveInBrief', here));
  const named = namedCaves(known).find(({ cave }) => cave === known.cave);
  const isFresh = isNew && bestAt(state.record.expedition, known.depth) === 0;
  const teaching = tutor(state, known);
  const mentionsRecall =
    known.depth > 1 && known.visited.length > 2 && !isQuiet(here) && !hasLearned(state, 'recall');
  return tell(
    mentionsRecall ? taught(state, 'recall') : state,
    line('expedition.expeditionCave', known.cave, named?.landmark ?? null),
    ...(named && isFresh ? [line('expedition.landmarkColour', named)] : []),
    ...senses(known),
    line('expedition.aheadAndBehind', here),
    ...(teaching.length > 0 ? teaching : reminders(known, isNew)),
    ...when(mentionsRecall, line('expedition.recallIsFree')),
  );
}

/** Where the player is, and what they had aimed so far, or how the depth ended. */
export function describeExpedition({ state, game }: ExpeditionScene): Reply {
  const { outcome, depth } = game.known;
  if (outcome !== null) {
    const ended =
      outcome === 'cleared'
        ? line('expedition.depthIsCleared', depth)
        : line('expedition.depthIsLost');
    return tell(withExpedition(state, game), ended);
  }
  const reply = describeDepthCave(state, game, false);
  return { ...reply, lines: [...reply.lines, ...describeAim(positionOf(game))] };
}
