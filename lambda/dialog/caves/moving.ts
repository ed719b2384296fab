import { isCave } from '../../games/caves';
import { assess, safeRoute } from '../../games/wumpus/coach/notebook';
import { step } from '../../games/wumpus/rules';
import { CAVE_TABLES } from '../../games/wumpus/systems';
import { walk } from '../../games/wumpus/walk';
import { line } from '../../languages/catalogue';
import type { Line } from '../../languages/catalogue';
import { soleNumber } from '../input';
import type { Heard } from '../input';
import { prepend, slip, tell, when } from '../turn';
import type { Turn } from '../turn';
import { narrate } from '../wumpus/narrate';
import { exitsHere, withHunt } from '../wumpus/phase';
import type { HuntScene } from '../wumpus/phase';
import { readCave } from './hearing';

function refuse({ state, game }: HuntScene, ...why: Line[]): Turn {
  return slip(state, ...why, line('exits', exitsHere(game), false));
}

function whyNoNumber(heard: Heard): Line[] {
  if (heard.length === 0) return [];
  return [line(heard.length > 1 ? 'oneCaveAtATime' : 'missedNumber')];
}

export function move(scene: HuntScene, heard: Heard): Turn {
  const { state, game } = scene;
  const value = soleNumber(heard);
  if (value === null) {
    return { ...refuse(scene, ...whyNoNumber(heard)), rephrased: line('askWhichCave') };
  }
  const cave = readCave(value);
  if (cave === null) return refuse(scene, line('noSuchCave'));
  if (exitsHere(game).includes(cave)) return narrate(scene, step(game, { kind: 'move', cave }));
  const route = safeRoute(game.known, cave);
  if (route !== null) {
    const way = line('route', route.slice(0, -1), cave);
    return { ...tell(state, way), offer: { kind: 'walk', route } };
  }
  if (!isCave(CAVE_TABLES.dodecahedron, value)) return refuse(scene, line('noSuchCave'));
  return refuse(scene, line(cave === game.known.cave ? 'alreadyHere' : 'noTunnel', cave));
}

/** At a read-back, "to fourteen" may be a correction of the shot, so a risky step is asked about. */
export function moveInsteadOfShooting(aiming: HuntScene, heard: Heard): Turn {
  const game = { ...aiming.game, aim: null };
  const scene = { ...aiming, game, state: withHunt(aiming.state, game) };
  const cave = readCave(soleNumber(heard) ?? 0);
  if (cave === null || !exitsHere(game).includes(cave)) return move(scene, heard);
  if (assess(game.known, cave).verdict === 'safe') return move(scene, heard);
  return {
    ...tell(scene.state, line('walkNotShoot', cave)),
    offer: { kind: 'walk', route: [cave] },
  };
}

export function goBack(scene: HuntScene): Turn {
  const { previous } = scene.game.known;
  if (previous === null) return refuse(scene, line('nowhereBack'));
  if (!exitsHere(scene.game).includes(previous)) return refuse(scene, line('noWayBack', previous));
  return move(scene, [previous]);
}

export function walkRoute(scene: HuntScene, route: readonly number[]): Turn {
  const result = walk(scene.game, route);
  const quiet = 'events' in result && result.events.length === 0;
  const short = quiet && result.hunt.known.cave !== route.at(-1);
  return prepend(
    [...when(quiet && route.length > 1, line('walked')), ...when(short, line('stoppedShort'))],
    narrate(scene, result),
  );
}
