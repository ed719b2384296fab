import { aimedAlong } from '../caves/aim';
import { assess, notesOf, safeRoute } from '../../games/wumpus/coach/notebook';
import { step } from '../../games/wumpus/rules';
import { walk } from '../../games/wumpus/walk';
import { exitsHere } from '../caves/scene';
import type { CaveScene } from '../caves/scene';
import { line } from '../lines';
import { prepend, when } from '../reply';
import type { Reply } from '../reply';
import { toldCaves } from '../told';
import { DEADLY_IN_HUNT } from './deadly';
import { narrate } from './narrate';
import { positionOf, withWumpus } from './phase';
import type { WumpusScene } from './phase';

export function walkRoute(scene: WumpusScene, route: readonly number[]): Reply {
  const result = walk(scene.game, route);
  const quiet = 'events' in result && result.events.length === 0;
  const short = quiet && result.hunt.known.cave !== route.at(-1);
  return prepend(
    [
      ...when(quiet && route.length > 1, line('wordless.walk')),
      ...when(short, line('caves.stoppedShort')),
    ],
    narrate(scene, result),
  );
}

/** A live hunt, as the shared moving and aiming see it. */
export function inCaves(scene: WumpusScene): CaveScene {
  const { state, game } = scene;
  return {
    ...scene,
    ...positionOf(game),
    start: game.known.start,
    warnings: game.known.warnings,
    spokenExits: exitsHere(positionOf(game)),
    told: (danger) => toldCaves(scene.state.player.told, DEADLY_IN_HUNT, game, danger),
    suspects: () =>
      notesOf(game.known)
        .wumpus.map(({ cave }) => cave)
        .sort((a, b) => a - b),
    previous: game.known.previous,
    aimed(aim) {
      const aiming = { ...game, aim };
      return inCaves({ ...scene, game: aiming, state: withWumpus(state, aiming) });
    },
    lineUp: aimedAlong,
    walk: (route) => walkRoute(scene, route),
    fire: (path) => narrate(scene, step(game, { kind: 'shoot', path })),
    walkOffer: (route) => ({ game: 'wumpus', kind: 'walk', route }),
    safeRoute: (to) => safeRoute(game.known, to),
    isSafe: (cave) => assess(game.known, cave).verdict === 'safe',
    // Where no tunnel fits a path, the arrow strays.
    pathRefusal: () => null,
  };
}
