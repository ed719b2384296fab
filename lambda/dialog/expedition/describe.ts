import { isQuiet, looseEnds, noteOn, quietRoute } from '../../games/expedition/coach/recall';
import type { CaveNote } from '../../games/expedition/coach/recall';
import { namedCaves } from '../../games/expedition/depths';
import type { Known } from '../../games/expedition/state';
import { thingAt } from '../../games/expedition/things';
import { describeAim } from '../caves/describe';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import type { Lesson } from '../player';
import { prepend, tell, when } from '../reply';
import type { Reply } from '../reply';
import type { State } from '../state';
import { cluesBearingOn, layOutClues } from './open-clues';
import { fullPack, mustFindOwnPath, positionOf, withExpedition, wouldLeaveThing } from './phase';
import type { ExpeditionScene } from './phase';
import { bestAt } from './scores';
import type { ExpeditionGame } from './state';
import { tutor } from './tutor';

function senses(note: CaveNote): Line[] {
  const { waterfall, warnings, thing } = note;
  if (waterfall) return [line('expedition.waterfallHere')];
  // Each depth's opening says what its warnings mean.
  const sensed = warnings.map((warning) => line('expedition.sensed', warning));
  if (thing) return [...sensed, line('expedition.thingHeard', thing, isQuiet(note))];
  return sensed.length > 0 ? sensed : [line('expedition.quietHere')];
}

/** Adds `advice` if it is due, and this player has never had it. */
function withLesson(reply: Reply, lesson: Lesson, isDue: boolean, advice: Line): Reply {
  if (!isDue || hasLearned(reply.state, lesson)) return reply;
  return tell(taught(reply.state, lesson), ...reply.lines, advice);
}

const MOST_EASY_CLUES = 4;

/** Whether the smells might tempt a player to shoot. */
const isClosingIn = (known: Known): boolean =>
  known.warned.smell.some((cave, at) => at > 0 || noteOn(known, cave).ahead.length === 1);

/** With no quiet tunnel left, it is time to think. */
export function timeToThink(state: State, known: Known): Reply {
  const ends = looseEnds(known);
  if (ends.length === 0) return tell(state, line('expedition.nothingUnexplored'));
  const isAlone = (kind: string): boolean => ends.some(({ warnings }) => warnings.join() === kind);
  const reply = tell(state, line('expedition.noQuietTunnel'), ...layOutClues(known));
  if (ends.length > MOST_EASY_CLUES)
    return withLesson(reply, 'one-kind', true, line('expedition.oneKindAtATime'));
  const hasBoth = isAlone('smell') && isAlone('draft');
  return withLesson(reply, 'two-warnings', hasBoth, line('expedition.oneClearsTheOther'));
}

function whatNext(state: State, known: Known, before: Known): Reply {
  const teaching = tutor(state, known, before);
  if (teaching.length > 0) return tell(taught(state, 'quiet-tunnels'), ...teaching);
  const here = noteOn(known, known.cave);
  const canExplore = quietRoute(known) !== null;
  const isPassing = before !== known && before.visited.includes(known.cave);
  if (here.ahead.length === 0 && !canExplore && !isPassing) return timeToThink(state, known);
  const isTempted = isClosingIn(known) && !isClosingIn(before);
  const reply = tell(
    state,
    ...cluesBearingOn(known, before),
    ...when(here.ahead.length === 0 && canExplore, line('expedition.quietTunnelsLeft')),
    ...when(
      isTempted && wouldLeaveThing(known) && !known.hearsThing,
      line('expedition.thingStillHere', thingAt(known.depth)),
    ),
  );
  if (!hasLearned(state, 'quiet-tunnels'))
    return withLesson(reply, 'quiet-tunnels', canExplore, line('expedition.howToExplore'));
  const isBusy = known.depth > 1 && known.visited.length > 2 && !isQuiet(here);
  return withLesson(reply, 'recall', isBusy, line('expedition.recallIsFree'));
}

/** On a first descent, the last named cave entered since `before` has a line of its own. */
function caveAndColour({ record }: State, known: Known, before: Known): Line[] {
  const named = namedCaves(known);
  const here = named.find(({ cave }) => cave === known.cave);
  const where = line('expedition.expeditionCave', known.cave, here?.landmark ?? null);
  const fresh = named.filter(({ cave }) => !before.visited.includes(cave)).at(-1);
  const isBusy = known.rescued !== before.rescued;
  if (!fresh || isBusy || bestAt(record.expedition, known.depth) > 0) return [where];
  const colour = line('expedition.landmarkColour', fresh);
  return fresh === here
    ? [where, colour]
    : [line('expedition.landmarkPassed', fresh.landmark), colour, where];
}

/**
 * The cave, its warnings and its exits. `before` is what was known before the turn that led here.
 * With none the player has asked, and hears the ways back too.
 */
export function describeDepthCave(from: State, game: ExpeditionGame, before?: Known): Reply {
  const state = withExpedition(from, game);
  const { known } = game;
  const here = noteOn(known, known.cave);
  const saysBehind = before === undefined || mustFindOwnPath(known);
  const { riddle } = known;
  const call =
    riddle?.kind === 'calls' ? [line('expedition.oldOneCalls', known.cave <= riddle.above)] : [];
  if (state.player.brief)
    return tell(state, line('expedition.caveInBrief', here, saysBehind), ...call);
  return prepend(
    [
      ...caveAndColour(state, known, before ?? known),
      ...call,
      ...senses(here),
      line('expedition.aheadAndBehind', here, saysBehind),
    ],
    whatNext(state, known, before ?? known),
  );
}

/** Where the player is, and what they had aimed so far, or how the depth ended. */
export function describeExpedition({ state, game }: ExpeditionScene): Reply {
  const { outcome, depth } = game.known;
  if (outcome !== null) {
    const ended =
      outcome === 'cleared'
        ? [line('expedition.depthIsCleared', depth), ...fullPack(game.known)]
        : [line('expedition.depthIsLost')];
    return tell(withExpedition(state, game), ...ended);
  }
  const reply = describeDepthCave(state, game);
  return { ...reply, lines: [...reply.lines, ...describeAim(positionOf(game))] };
}
