import { doublesBack, exitsOf, LONGEST_PATH } from '../../games/caves';
import { soleNumber, UNCLEAR } from '../input';
import type { Heard } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { asReadBack, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { aimedAlong, NO_PATH, ONLY_AIMING } from './aim';
import type { Aim } from './aim';
import { cautions } from './cautions';
import { readLeg } from './hearing';
import { isPair, offerShot, shootBoth } from './known-shots';
import { exitsHere, exitsLine } from './scene';
import type { CaveScene } from './scene';

export function raiseBow(scene: CaveScene): Reply {
  const [exit = scene.cave] = exitsHere(scene);
  const canShootNextDoor = scene.pathRefusal([exit], true) === null;
  const shortcut = when(
    canShootNextDoor && !scene.state.player.brief,
    line('caves.howToShootNextDoor', exit),
  );
  return tell(scene.aimed(NO_PATH).state, ...shortcut);
}

export function lowerBow(scene: CaveScene): Reply {
  return tell(scene.aimed(null).state, line('bowLowered'), exitsLine(scene));
}

interface Extended {
  readonly path: readonly number[];
  /** How many of the numbers heard are not on the path. */
  readonly unread: number;
  readonly trouble: Line | null;
  /** Whether the trouble is with the way that the path goes, and not with hearing it. */
  readonly refused?: true;
}

/** Reads as much of `heard` as can be read onto the path so far, and says why it stopped. */
function extend(scene: CaveScene, aim: Aim, heard: Heard): Extended {
  let { path } = aim;
  for (const [at, value] of heard.entries()) {
    const unread = heard.length - at;
    if (value === UNCLEAR) return { path, unread, trouble: line('missedNumber') };
    const readWithin = (length: number): readonly number[] | null =>
      readLeg(value, scene, { home: scene.cave, path, room: length - path.length - (unread - 1) });
    const leg = readWithin(aim.count ?? LONGEST_PATH) ?? readWithin(LONGEST_PATH);
    if (leg === null)
      return { path, unread, trouble: line('caves.noSuchCave', scene.table.length) };
    const longer = [...path, ...leg];
    const isWhole = unread === 1 && longer.length >= (aim.count ?? 0);
    const refusal = doublesBack(longer)
      ? line('caves.tooCrooked')
      : scene.pathRefusal(longer, isWhole);
    if (refusal !== null) return { path, unread, trouble: refusal, refused: true };
    path = longer;
  }
  return { path, unread: 0, trouble: null };
}

/** Adds caves to the aim, then asks for the next or reads the whole path back. It never fires. */
export function nameCaves(scene: CaveScene, aim: Aim, heard: Heard): Reply {
  if (heard.length === 0) return slip(scene.state, line('missedNumber'));
  if (aim.path.length + heard.length > LONGEST_PATH) {
    return slip(scene.state, line('caves.pathTooLong', LONGEST_PATH));
  }
  const { path, unread, trouble, refused } = extend(scene, aim, heard);
  const count = Math.max(aim.count ?? 0, path.length + unread);
  const { state } = scene.aimed({ count, path });
  if (trouble !== null) {
    // A whole path is refused whole: there is no telling which of its caves was the mistake.
    if (refused && aim.count === null) return slip(scene.state, trouble);
    // With no cave in hand, an impossible number is no reason to start aiming.
    const nothingUsable = path.length === 0 && !heard.includes(UNCLEAR);
    const recap = path.length > 0 ? line('caves.pathSoFar', path) : exitsLine(scene);
    return slip(nothingUsable ? scene.state : state, trouble, recap);
  }
  if (path.length === count) return tell(state, ...cautions(scene, path));
  // A repaired number is said back at once, so that a wrong guess is caught early.
  const repaired = scene.repaired === true || path.slice(aim.path.length).join() !== heard.join();
  return tell(state, ...when(repaired, line('caves.pathSoFar', path)));
}

/** As `nameCaves`, but a whole shot that is one exit, heard cleanly, flies at once. */
export function shootAt(scene: CaveScene, aim: Aim, heard: Heard): Reply {
  const cave = soleNumber(heard);
  const wholeShot = aim.path.length === 0 && (aim.count ?? 1) === 1 && !aim.onlyAiming;
  const isExit = cave !== null && exitsHere(scene).includes(cave);
  if (wholeShot && isExit && !scene.repaired && scene.pathRefusal([cave], true) === null) {
    return scene.fire([cave]);
  }
  if (aim.count === null && isPair(scene, heard)) return shootBoth(scene, heard);
  const reply = nameCaves(scene, aim, heard);
  const isWhole = aim.path.length + heard.length >= (aim.count ?? 0);
  // A shot with anything to say of it is asked about, whatever the player has chosen.
  return isWhole && reply.lines.length === 0 && !aim.onlyAiming ? asReadBack(reply) : reply;
}

/** "Shoot him" names a target, so the number that follows is his cave and no count. */
export function shootHim(scene: CaveScene): Reply {
  const [offered] = scene.told('wumpus').flatMap((cave) => offerShot(scene, [cave]) ?? []);
  return offered ?? tell(scene.aimed({ count: 1, path: [] }).state, exitsLine(scene, true));
}

/** The answer to "through how many caves?": a count, or else already the path. */
export function countOrPath(scene: CaveScene, heard: Heard): Reply {
  if (heard.length === 1 && heard[0] === UNCLEAR) return slip(scene.state, line('missedNumber'));
  const count = soleNumber(heard) ?? 0;
  if (!Number.isInteger(count) || count < 1 || count > LONGEST_PATH) {
    return shootAt(scene, NO_PATH, heard);
  }
  const mayBeTheCave = count > 1 && exitsHere(scene).includes(count);
  const { state } = scene.aimed({ count, path: [] });
  return tell(
    state,
    ...when(mayBeTheCave, line('caves.countOrCave', count)),
    exitsLine(scene, true),
  );
}

/** "That's it": reads back the path as it is. A count alone may have been meant as the cave. */
export function endPath(scene: CaveScene, { count, path }: Aim): Reply {
  if (path.length > 0) return nameCaves({ ...scene, repaired: false }, NO_PATH, path);
  if (count !== null && exitsHere(scene).includes(count)) return nameCaves(scene, NO_PATH, [count]);
  return slip(scene.state, line('caves.noCaveNamed'), exitsLine(scene));
}

/** "Aim at five" makes the path longer, unless it turns the bow to another exit. It never fires. */
export function aimAt(scene: CaveScene, heard: Heard): Reply {
  const { aim, table } = scene;
  if (heard.length === 0)
    return tell(
      scene.aimed(aim?.path.length ? aim : ONLY_AIMING).state,
      ...when(!aim?.path.length, exitsLine(scene, true)),
    );
  const cave = soleNumber(heard);
  const tip = aim?.path.at(-1);
  if (aim === null || cave === null || tip === undefined) return nameCaves(scene, NO_PATH, heard);
  if (cave === tip) return tell(scene.state, ...cautions(scene, aim.path));
  const turns =
    aim.path.length === 1 && exitsHere(scene).includes(cave) && !exitsOf(table, tip).includes(cave);
  return nameCaves(scene, turns ? NO_PATH : aim, heard);
}

/** Takes the last cave off the path, or with none lowers the bow. */
export function dropLastCave(scene: CaveScene, aim: Aim): Reply {
  if (aim.path.length === 0) return lowerBow(scene);
  const path = aim.path.slice(0, -1);
  const wasWhole = aim.count === aim.path.length;
  const shorter = !wasWhole ? { ...aim, path } : path.length > 0 ? aimedAlong(path) : ONLY_AIMING;
  const recap = wasWhole && path.length > 0 ? cautions(scene, path) : [];
  return tell(scene.aimed(shorter).state, line('caves.takenBack', aim.path.at(-1) ?? 0), ...recap);
}
