import { exitsOf, WARNINGS } from '../../games/caves';
import { assess, MOST_LISTED, notesOf, safeRoute } from '../../games/wumpus/coach/notebook';
import type { HazardNotes, Notes } from '../../games/wumpus/coach/notebook';
import { cluesOf } from '../../games/wumpus/coach/reasons';
import { heardOf } from '../../games/wumpus/memory';
import type { Known } from '../../games/wumpus/state';
import { tableOf } from '../../games/wumpus/systems';
import { offerWalk, readBackWalk } from '../caves/deadly';
import { readCave } from '../caves/hearing';
import { soleNumber, UNCLEAR } from '../input';
import type { Heard, Slots } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { inCaves, walkRoute } from './commands';
import type { WumpusScene } from './phase';
import { suspectsAmong, verdictLine } from './reasons';

const noted = ({ state }: WumpusScene, ...lines: Line[]): Reply => ({
  state,
  lines,
  notebook: true,
});

function exitSafety({ safeExits, riskyExits }: Notes): Line {
  if (riskyExits.length === 0) return line('wumpusCoach.exitsAllSafe');
  return safeExits.length === 0
    ? line('wumpusCoach.exitsNoneSafe')
    : line('wumpusCoach.exitsSafe', safeExits);
}

/** The exits first. Caves that the player has never heard of are named only for want of others. */
function safeUnexplored(known: Known, notes: Notes): Line {
  const familiar = notes.safeUnexplored.filter((cave) => heardOf(known, cave));
  const isExit = (cave: number): number => Number(notes.safeExits.includes(cave));
  const safe = familiar.length > 0 ? familiar : [...notes.safeUnexplored];
  return line(
    'wumpusCoach.safeUnexplored',
    safe.sort((a, b) => isExit(b) - isExit(a)).slice(0, MOST_LISTED),
  );
}

function listed({ known, suspected }: HazardNotes): [readonly number[], readonly number[]] {
  return [known, suspected.slice(0, MOST_LISTED).map(({ cave }) => cave)];
}

/** Whichever list is shorter. */
function exploredLine(visited: readonly number[], unexplored: readonly number[]): Line {
  return visited.length <= unexplored.length || unexplored.length === 0
    ? line('wumpusCoach.beenIn', visited)
    : line('wumpusCoach.notBeenIn', unexplored);
}

export function tellNotes(scene: WumpusScene, { sought }: Slots<'NotesIntent'>): Reply {
  const { known } = scene.game;
  const notes = notesOf(known);
  const lairs = notes.wumpus.map(({ cave }) => cave).sort((a, b) => a - b);
  const wumpus = line('wumpusCoach.wumpusMayBe', suspectsAmong(lairs));
  const unexplored = safeUnexplored(known, notes);
  switch (sought) {
    case null:
    case UNCLEAR:
      return noted(scene, exitSafety(notes), wumpus, unexplored, line('moreOnRequest'));
    case 'wumpus':
      return noted(scene, wumpus, exitSafety(notes));
    case 'pits':
      return noted(scene, line('wumpusCoach.pitNotes', ...listed(notes.pits)), exitSafety(notes));
    case 'bats':
      return noted(scene, line('wumpusCoach.batNotes', ...listed(notes.bats)), exitSafety(notes));
    case 'unexplored':
      return noted(scene, unexplored, exploredLine(known.visited, notes.unexplored));
    case 'way-out':
      return noted(scene, line('wumpusCoach.noWayOut'), exitSafety(notes));
    case 'otyughs':
    case 'treasure':
      return noted(scene, line('wumpusCoach.notInTheHunt'), wumpus);
  }
}

export function tellMoreNotes(scene: WumpusScene): Reply {
  const { known } = scene.game;
  const { pits, bats, unexplored } = notesOf(known);
  const explored = exploredLine(known.visited, unexplored);
  return noted(
    scene,
    line('wumpusCoach.pitNotes', ...listed(pits)),
    line('wumpusCoach.batNotes', ...listed(bats)),
    explored,
  );
}

function aboutCave(scene: WumpusScene, heard: Heard, lines: (cave: number) => Line[]): Reply {
  const { state, game, mishearings } = scene;
  const table = tableOf(game.known);
  const value = soleNumber(heard);
  if (value === null) return slip(state, line('missedNumber'), line('wumpusCoach.askAboutCave'));
  const cave = readCave(value, { table, mishearings });
  if (cave === null) return slip(state, line('caves.noSuchCave', table.length));
  return noted(scene, ...lines(cave));
}

export function tellAboutCave(scene: WumpusScene, heard: Heard): Reply {
  const { known } = scene.game;
  return aboutCave(scene, heard, (cave) => {
    const assessment = assess(known, cave);
    const tunnels = line('wumpusCoach.leadsTo', exitsOf(tableOf(known), cave));
    return [verdictLine(assessment), ...when(assessment.visited, tunnels)];
  });
}

/** What the player sensed in one cave, or with none named, where each warning was. */
export function recall(scene: WumpusScene, heard: Heard): Reply {
  const { known } = scene.game;
  if (heard.length === 0) {
    const clues = WARNINGS.map((warning) => ({
      warning,
      witnesses: cluesOf(known, warning).given,
    }));
    const given = clues.filter(({ witnesses }) => witnesses.length > 0);
    return noted(scene, line('wumpusCoach.cluesSoFar', given));
  }
  return aboutCave(scene, heard, (cave) => {
    if (known.roosts.includes(cave)) return [line('wumpusCoach.recalledRoost', cave)];
    if (!known.visited.includes(cave)) return [line('wumpusCoach.neverStoodIn', cave)];
    const sniffs = known.naps.filter((nap) => [...nap.smelled, ...nap.unsmelled].includes(cave));
    const sniff = sniffs.at(-1);
    const sensed = {
      smell: sniff?.smelled.includes(cave),
      draft: known.drafts.includes(cave),
      bats: known.squeaks.includes(cave),
    };
    const warnings = WARNINGS.filter((warning) => sensed[warning]);
    return [
      line('wumpusCoach.recalled', cave, warnings),
      ...when(sniff !== known.naps.at(-1), line('wumpusCoach.sinceWoken')),
    ];
  });
}

const PLACES = {
  start: ({ start }: Known) => [start],
  smell: ({ naps }: Known) =>
    naps
      .map(({ smelled }) => smelled)
      .filter((caves) => caves.length > 0)
      .at(-1) ?? [],
  draft: ({ drafts }: Known) => drafts,
};

/** "Back to the start", or to the nearest other cave with a smell or a draft. */
export function goToPlace(scene: WumpusScene, { place }: Slots<'GoToIntent'>): Reply {
  const { state, game } = scene;
  const { known } = game;
  if (place === 'way-out') return tell(state, line('wumpusCoach.noWayOut'));
  if (place !== 'start' && place !== 'smell' && place !== 'draft') {
    return slip(state, line('wumpusCoach.noSuchPlace'));
  }
  const caves = PLACES[place](known);
  const others = caves.filter((cave) => cave !== known.cave);
  const [route] = others
    .map((cave) => safeRoute(known, cave))
    .filter((way) => way !== null)
    .sort((a, b) => a.length - b.length);
  if (route === undefined) {
    if (caves.includes(known.cave)) return tell(state, line('caves.alreadyHere', known.cave));
    return tell(
      state,
      others.length > 0
        ? line('wumpusCoach.noSafeWayTo', others)
        : line('wumpusCoach.noSuchClueYet'),
    );
  }
  if (route.length === 1 && game.aim === null) return walkRoute(scene, route);
  const way = when(route.length > 1, line('wumpusCoach.byWayOf', route.slice(0, -1)));
  return (game.aim ? offerWalk : readBackWalk)(inCaves(scene).aimed(null), route, ...way);
}
