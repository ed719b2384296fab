import { isVisited } from '../../games/labyrinth/chart';
import { hasItems } from '../../games/labyrinth/items';
import { landmarkAt } from '../../games/labyrinth/landmarks';
import type { Known, LabyrinthEvent } from '../../games/labyrinth/state';
import type { Stop, Walk } from '../../games/labyrinth/walks';
import type { Landmark } from '../../games/landmarks';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, when } from '../reply';
import type { Reply } from '../reply';
import { describePlace, unlearned } from './describe';
import { findsOf } from './facts';
import { eventsOf, gameOver, linesFor, sceneAfter } from './narrate';
import type { LabyrinthScene } from './phase';

/**
 * A walk is told in 45 words. Its length, its finds, the place and the ways on leave `SPARE` of
 * them, and these are about what the rest take. News that doesn't fit is told briefly, and the
 * extras are added only while there is room.
 */
const SPARE = 18;
const WORDS = {
  finds: 9,
  warning: 4,
  robbery: 9,
  carcass: 6,
  fight: 12,
  win: 12,
  stop: 9,
  lesson: 7,
  landmark: 4,
  colour: 7,
  tip: 9,
};
const MOST_LANDMARKS_TOLD = 3;

const STOP_LINES: Readonly<Record<Stop, Line | null>> = {
  arrived: null,
  news: null,
  beholder: null,
  thief: line('labyrinth.pastThief'),
  'nothing-safe': line('labyrinth.nothingSafeLeft'),
  'back-at-smell': line('labyrinth.backAtSmell'),
  rest: line('labyrinth.stoppedToRest'),
  wall: line('labyrinth.stoppedByWall'),
  risk: line('labyrinth.stoppedByRisk'),
};

/** The landmarks that were found on the way, and left behind. */
function landmarksPassed(before: Known, walk: Walk): Landmark[] {
  const { known } = walk.labyrinth;
  const found = eventsOf(walk, 'moved')
    .filter(({ to }) => to !== known.position && !isVisited(before, to))
    .flatMap(({ to }) => landmarkAt(known, to) ?? []);
  return [...new Set(found)];
}

/** Takes in a walk of one move or more, and sums it up in a breath. */
export function narrateWalk(before: LabyrinthScene, walk: Walk): Reply {
  const scene = sceneAfter(before, walk);
  const { state, game } = scene;
  const { known } = game;
  const moves = eventsOf(walk, 'moved');
  const pickUps = eventsOf(walk, 'picked-up');
  const finds = {
    treasure: pickUps.flatMap(({ treasure }) => treasure),
    arrows: pickUps.reduce((sum, { arrows }) => sum + arrows, 0),
  };
  const stolen = eventsOf(walk, 'robbed').flatMap(({ gem }) => gem ?? []);
  // Dead Otyughs and empty-handed thieves along the way are no news.
  const atTheEnd = walk.events.slice(walk.events.lastIndexOf(moves.at(-1) as LabyrinthEvent));
  const has = (kind: LabyrinthEvent['kind']): boolean =>
    atTheEnd.some((each) => each.kind === kind);
  const isRobbed = stolen.length > 0 || has('robbed');
  const stopLine = STOP_LINES[walk.stop];

  let spare =
    SPARE +
    WORDS.finds * Number(!hasItems(finds)) -
    WORDS.warning * known.warnings.length -
    WORDS.robbery * Number(isRobbed) -
    WORDS.carcass * Number(has('found-carcass')) -
    WORDS.fight * Number(known.combat !== null) -
    WORDS.win * Number(known.outcome !== null) -
    WORDS.stop * Number(stopLine !== null);
  const brief = state.player.brief || spare < 0;
  const fits = (words: number): boolean => {
    const isRoom = words <= spare;
    if (isRoom) spare -= words;
    return isRoom;
  };
  const explained = unlearned(state, known).filter(() => fits(WORDS.lesson));
  const landmark = landmarkAt(known, known.position);
  const isNewLandmark = landmark !== null && !isVisited(before.game.known, known.position);
  const colour = isNewLandmark && !brief && fits(WORDS.colour);
  const passed = landmarksPassed(before.game.known, walk)
    .slice(-MOST_LANDMARKS_TOLD)
    .filter(() => fits(WORDS.landmark));
  const passedInColour = passed.length === 1 && !brief && fits(WORDS.colour);
  const named = landmark ?? passed[0];
  const isCalm = !brief && known.outcome === null && known.combat === null && stopLine === null;
  const tip =
    named && isCalm && !hasLearned(state, 'landmark') && fits(WORDS.tip)
      ? [line('labyrinth.howToReturn', named)]
      : [];

  const route = moves.map(({ direction }) => direction);
  const meetings = atTheEnd.filter(({ kind }) => kind !== 'robbed');
  const arrival =
    known.outcome === null
      ? describePlace(tip.length > 0 ? taught(state, 'landmark') : state, game, {
          arrival: 'walk',
          isOneStep: route.length === 1,
          brief,
          colour,
          explained,
        })
      : gameOver(before.state, scene);
  const note = stopLine ? [stopLine] : [];
  const isNoteFirst = walk.stop === 'back-at-smell';
  return prepend(
    [
      line(
        'labyrinth.walkedOn',
        (route.length === 1 && route[0]) || route.length,
        findsOf(finds),
        brief,
      ),
      ...when(passed.length > 0, line('labyrinth.passedLandmarks', passed, passedInColour)),
      ...when(isRobbed, line('labyrinth.robbed', stolen, brief)),
      ...when(isNoteFirst, ...note),
      ...meetings.flatMap((event) => linesFor(scene, event, brief)),
    ],
    { ...arrival, lines: [...arrival.lines, ...when(!isNoteFirst, ...note), ...tip] },
  );
}
