import { LONGEST_PATH } from '../../games/caves';
import {
  neighbours,
  noteOn,
  quietNeighbour,
  quietRoute,
} from '../../games/expedition/coach/recall';
import { arrowPath, routesFrom } from '../../games/expedition/coach/routes';
import { namedCaves, planOf } from '../../games/expedition/depths';
import { shotRefusal } from '../../games/expedition/shooting';
import type { Known } from '../../games/expedition/state';
import { aimedAlong } from '../caves/aim';
import type { Aim } from '../caves/aim';
import { nameCaves, shootHim } from '../caves/aiming';
import { readBackWalk, walkWarily } from '../caves/deadly';
import { readCave } from '../caves/hearing';
import { exitsLine } from '../caves/scene';
import type { CaveScene } from '../caves/scene';
import type { Choice } from '../choices';
import { soleNumber, UNCLEAR } from '../input';
import type { Heard, Slots } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { toldCaves } from '../told';
import { DEADLY_ON_EXPEDITION } from './deadly';
import { timeToThink } from './describe';
import { play } from './narrate';
import { suspectsOf } from './open-clues';
import { changed, mustFindOwnPath, positionOf } from './phase';
import type { ExpeditionScene } from './phase';
import type { ExpeditionGame, ExpeditionOffer } from './state';

export const walkOffer = (
  route: readonly number[],
): Extract<ExpeditionOffer, { kind: 'walk' }> => ({
  game: 'expedition',
  kind: 'walk',
  route,
});

/** The one cave that the number heard can mean. */
export function caveHeard({ game, mishearings }: ExpeditionScene, heard: Heard): number | null {
  return readCave(soleNumber(heard) ?? 0, { ...positionOf(game), mishearings });
}

/** A path through explored caves is read back by its end alone. */
export const routedAim = ({ visited }: Known, path: readonly number[]): Aim => ({
  ...aimedAlong(path),
  ...(path.length > 1 &&
    path.slice(0, -1).every((cave) => visited.includes(cave)) && { routed: true }),
});

/** The tunnels that a player needs, to find a path to `target` for themselves. */
const findThePath = (known: Known, target: number): Line =>
  line('expedition.findThePath', target, neighbours(known, target), known.cave, known.exits);

function pathRefusal(known: Known, path: readonly number[], isWhole: boolean): Line | null {
  switch (shotRefusal(known, path, isWhole)) {
    case null:
      return null;
    case 'bad-path':
      return line('caves.pathTooLong', LONGEST_PATH);
    case 'too-crooked':
      return line('caves.tooCrooked');
    case 'comes-home':
      return line('expedition.arrowWouldReturn');
    case 'unknown-tunnel':
      return line('expedition.onlyKnownTunnels');
    case 'watched': {
      const [first = known.cave] = path;
      if (known.hard && !known.visited.includes(first)) return findThePath(known, first);
      return line(
        'expedition.doorwayWatched',
        known.cave,
        known.visited.includes(first) ? null : first,
      );
    }
  }
}

const isWasted = ({ visited }: Known, path: readonly number[]): boolean =>
  path.length > 0 && path.every((cave) => visited.includes(cave));

export function aimWarnings({ known, aim }: ExpeditionGame): Line[] {
  return when(isWasted(known, aim?.path ?? []), line('expedition.wastedShot'));
}

/** A miss can cost a torch, so a shot that can only miss is read back even if heard cleanly. */
function fire(scene: ExpeditionScene, path: readonly number[]): Reply {
  const { known, aim } = scene.game;
  if (!isWasted(known, path) || aim?.path.join() === path.join()) {
    return play(scene, { kind: 'shoot', path });
  }
  return tell(changed(scene, { aim: aimedAlong(path) }).state, line('expedition.wastedShot'));
}

/** A depth being played, as the shared moving and aiming see it. */
export function inCaves(scene: ExpeditionScene): CaveScene {
  const { known } = scene.game;
  const isExplored = (cave: number): boolean => known.visited.includes(cave);
  const { ahead, behind } = noteOn(known, known.cave);
  const lastSmell = known.warnings.includes('smell') ? known.cave : known.warned.smell.at(-1);
  return {
    ...scene,
    ...positionOf(scene.game),
    start: known.visited[0] ?? known.cave,
    warnings: known.warnings,
    spokenExits: [...ahead, ...behind],
    told: (danger) => [
      ...known.found[danger === 'pit' ? 'draft' : 'smell'],
      ...toldCaves(scene.state.player.told, DEADLY_ON_EXPEDITION, scene.game, danger),
    ],
    suspects: () => (lastSmell === undefined ? [] : suspectsOf(known, noteOn(known, lastSmell))),
    previous: known.previous,
    aimed: (aim) => inCaves(changed(scene, { aim })),
    lineUp(path) {
      const aim = routedAim(known, path);
      return aim.routed && mustFindOwnPath(known) ? null : aim;
    },
    walk: (route) => play(scene, { kind: 'walk', route }),
    fire: (path) => fire(scene, path),
    walkOffer,
    // To call any other cave safe would be a hint.
    safeRoute: (to) => (isExplored(to) && to !== known.cave && routesFrom(known).get(to)) || null,
    isSafe: isExplored,
    pathRefusal: (path, isWhole) => pathRefusal(known, path, isWhole),
  };
}

/**
 * Goes to a cave that isn't next door. One that is explored, or borders a quiet cave, is gone to
 * at once, and any other is asked about. Null if no known way leads there.
 */
export function travel(scene: ExpeditionScene, cave: number | null): Reply | null {
  const { known } = scene.game;
  const route = routesFrom(known).get(cave ?? 0) ?? [];
  const from = route.at(-2);
  if (cave === null || from === undefined) return null;
  const isPlain = known.visited.includes(cave) || quietNeighbour(known, cave) !== null;
  if (isPlain && !scene.repaired) return walkWarily(inCaves(scene), route);
  return readBackWalk(
    inCaves(scene),
    route,
    line('expedition.alsoBorders', cave, noteOn(known, from)),
  );
}

/** Lines up a shot that names only a far target, or offers a walk to within range of it. */
export function aimRoundCorners(scene: ExpeditionScene, heard: Heard): Reply | null {
  const { known, aim } = scene.game;
  const cave = caveHeard(scene, heard);
  const isCorner = cave !== null && known.exits.includes(cave) && known.visited.includes(cave);
  // A path round a watched doorway can be named, or clicked, a cave at a time.
  if (isCorner && planOf(known.depth).watchful && !aim?.path.length) {
    return nameCaves(inCaves(scene), { count: Math.max(2, aim?.count ?? 0), path: [] }, [cave]);
  }
  if (cave === null || [...known.visited, ...known.exits].includes(cave)) return null;
  const route = routesFrom(known).get(cave);
  if (route === undefined) return null;
  if (mustFindOwnPath(known)) return slip(scene.state, findThePath(known, cave));
  const path = arrowPath(known, cave);
  if (path !== null) return tell(changed(scene, { aim: routedAim(known, path) }).state);
  const { state } = changed(scene, { aim: null });
  return {
    ...tell(state, line('expedition.outOfRange')),
    offer: { game: 'expedition', kind: 'walk', route: route.slice(0, -2), target: cave },
  };
}

export function walkAndAim(
  scene: ExpeditionScene,
  route: readonly number[],
  target?: number,
): Reply {
  const walked = play(scene, { kind: 'walk', route });
  const game = walked.state.expedition;
  const hasArrived = game?.known.outcome === null && game.known.cave === route.at(-1);
  const path = hasArrived && target !== undefined ? arrowPath(game.known, target) : null;
  if (game === null || path === null) return walked;
  const { state } = changed(
    { ...scene, state: walked.state, game },
    { aim: routedAim(game.known, path) },
  );
  return tell(state, line('wordless.walk'), line('expedition.walkedIntoRange', game.known.cave));
}

export function explore(scene: ExpeditionScene): Reply {
  const { state, game } = scene;
  return quietRoute(game.known) ? play(scene, { kind: 'explore' }) : timeToThink(state, game.known);
}

/** "He must be in seven" is offered the shot, right or wrong. Null if no way to it is known. */
export function aimAtConclusion(scene: ExpeditionScene, heard: Heard): Reply | null {
  const cave = caveHeard(scene, heard);
  if (cave === null) return null;
  const { known } = scene.game;
  if (known.visited.includes(cave)) return tell(scene.state, line('expedition.beenThere', cave));
  const refusal = known.exits.includes(cave) && pathRefusal(known, [cave], true);
  return refusal ? tell(scene.state, refusal) : aimRoundCorners(scene, heard);
}

/** A bare "shoot" is clear enough once the player has been told where he is. */
export function aimAtFound(scene: ExpeditionScene): Reply | null {
  const caves = inCaves(scene);
  return caves.told('wumpus').length > 0 ? shootHim(caves) : null;
}

function cavesAt(known: Known, place: Choice<'PLACE'>): readonly number[] {
  switch (place) {
    case 'start':
      return known.visited.slice(0, 1);
    case 'smell':
    case 'draft':
      return known.warned[place];
    default:
      return namedCaves(known).flatMap(({ cave, landmark }) => (landmark === place ? cave : []));
  }
}

export function goTo(aiming: ExpeditionScene, { place }: Slots<'GoToIntent'>): Reply {
  const { state, game } = aiming;
  const { known } = game;
  if (place === null || place === UNCLEAR) return slip(state, line('expedition.whichPlace'));
  const caves = cavesAt(known, place);
  if (caves.length === 0) return slip(state, line('expedition.placeNotFound'));
  const nearest = [...routesFrom(known)].find(
    ([cave]) => cave !== known.cave && caves.includes(cave),
  );
  if (nearest) return walkWarily(inCaves(aiming), nearest[1]);
  return slip(
    state,
    caves.includes(known.cave)
      ? line('caves.alreadyHere', known.cave)
      : line('expedition.noWayThere'),
  );
}

export function throwStone(scene: ExpeditionScene, heard: Heard): Reply {
  const { known } = scene.game;
  if (!known.gear.includes('stone')) return slip(scene.state, line('expedition.noStone'));
  const { state, game } = changed(scene, { aim: null, throwing: true });
  const exits = exitsLine(positionOf(game));
  if (heard.length === 0) return tell(state, exits);
  const cave = caveHeard(scene, heard);
  if (cave === null) return slip(state, line('missedNumber'), exits);
  if (!known.exits.includes(cave)) {
    // The player's next words are likely to be a move, which must not throw the stone.
    const pocketed = changed(scene, { throwing: false }).state;
    return slip(pocketed, line('caves.noTunnel', cave), line('expedition.stonePocketed'), exits);
  }
  if ([...known.visited, ...known.probed].includes(cave)) {
    return slip(scene.state, line('expedition.stoneNotNeeded', cave));
  }
  return play(scene, { kind: 'throw', cave });
}
