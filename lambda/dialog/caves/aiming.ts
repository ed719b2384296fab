import { doublesBack, LONGEST_PATH } from '../../games/caves';
import { step } from '../../games/wumpus/rules';
import { tableOf } from '../../games/wumpus/systems';
import { line } from '../../languages/catalogue';
import type { Line } from '../../languages/catalogue';
import { soleNumber, UNCLEAR } from '../input';
import type { Heard } from '../input';
import type { HuntAim, State } from '../state';
import { slip, tell, when } from '../turn';
import type { Turn } from '../turn';
import { narrate } from '../wumpus/narrate';
import { exitsHere, withHunt } from '../wumpus/phase';
import type { HuntScene } from '../wumpus/phase';
import { readLeg } from './hearing';

export const NO_PATH: HuntAim = { count: null, path: [] };

function aimed({ state, game }: HuntScene, aim: HuntAim | null): State {
  return withHunt(state, { ...game, aim });
}

export function raiseBow(scene: HuntScene): Turn {
  return tell(aimed(scene, NO_PATH));
}

export function lowerBow(scene: HuntScene): Turn {
  const exits = line('exits', exitsHere(scene.game), false);
  return tell(aimed(scene, null), line('bowLowered'), exits);
}

export function fire(scene: HuntScene, path: readonly number[]): Turn {
  return narrate(scene, step(scene.game, { kind: 'shoot', path }));
}

/** Only what the player can see for themselves: later caves may or may not connect. */
export function cautions({ game }: HuntScene, path: readonly number[]): Line[] {
  const [first = game.known.cave] = path;
  if (first === game.known.cave) return [line('aimedAtSelf', first)];
  return [
    ...when(!exitsHere(game).includes(first), line('willStray', first)),
    ...when(path.includes(game.known.cave), line('comesHome')),
  ];
}

/** Reads as much of `heard` as can be read onto the path so far, and says why it stopped. */
function extend(
  { game: { known } }: HuntScene,
  aim: HuntAim,
  heard: Heard,
): { path: readonly number[]; unread: number; trouble: Line | null } {
  const where = { table: tableOf(known), home: known.cave };
  let { path } = aim;
  for (const [at, value] of heard.entries()) {
    const unread = heard.length - at;
    if (value === UNCLEAR) return { path, unread, trouble: line('missedNumber') };
    const readWithin = (length: number): readonly number[] | null =>
      readLeg(value, { ...where, path, room: length - path.length - (unread - 1) });
    const leg = readWithin(aim.count ?? LONGEST_PATH) ?? readWithin(LONGEST_PATH);
    if (leg === null) return { path, unread, trouble: line('noSuchCave') };
    if (doublesBack([...path, ...leg])) return { path, unread, trouble: line('tooCrooked') };
    path = [...path, ...leg];
  }
  return { path, unread: 0, trouble: null };
}

/** Adds caves to the aim, then asks for the next or reads the whole path back. It never fires. */
export function nameCaves(scene: HuntScene, aim: HuntAim, heard: Heard): Turn {
  if (heard.length === 0) return slip(scene.state, line('missedNumber'));
  if (aim.path.length + heard.length > LONGEST_PATH) return slip(scene.state, line('pathTooLong'));
  const { path, unread, trouble } = extend(scene, aim, heard);
  const count = Math.max(aim.count ?? 0, path.length + unread);
  if (trouble?.id === 'tooCrooked' && aim.count === null) {
    // A whole path is refused whole: there is no telling which of its caves was the mistake.
    return slip(scene.state, trouble);
  }
  if (trouble !== null) {
    // With no cave in hand, an impossible number is no reason to start aiming.
    const nothingUsable = path.length === 0 && !heard.includes(UNCLEAR);
    const state = nothingUsable ? scene.state : aimed(scene, { count, path });
    const recap =
      path.length > 0 ? line('pathSoFar', path) : line('exits', exitsHere(scene.game), false);
    return slip(state, trouble, recap);
  }
  const state = aimed(scene, { count, path });
  if (path.length === count) return tell(state, ...cautions(scene, path));
  // A repaired number is echoed at once, so that a wrong guess is caught early.
  const repaired = path.slice(aim.path.length).join() !== heard.join();
  return tell(state, ...when(repaired, line('pathSoFar', path)));
}

/** As `nameCaves`, but a whole shot that is one exit, heard cleanly, flies at once. */
export function shootAt(scene: HuntScene, aim: HuntAim, heard: Heard): Turn {
  const cave = soleNumber(heard);
  const wholeShot = aim.path.length === 0 && (aim.count ?? 1) === 1;
  return wholeShot && cave !== null && exitsHere(scene.game).includes(cave)
    ? fire(scene, [cave])
    : nameCaves(scene, aim, heard);
}

/** The answer to "through how many caves?": a count, or else already the path. */
export function countOrPath(scene: HuntScene, heard: Heard): Turn {
  if (heard.length === 1 && heard[0] === UNCLEAR) return slip(scene.state, line('missedNumber'));
  const count = soleNumber(heard) ?? 0;
  if (!Number.isInteger(count) || count < 1 || count > LONGEST_PATH) {
    return shootAt(scene, NO_PATH, heard);
  }
  return tell(aimed(scene, { count, path: [] }), line('exits', exitsHere(scene.game), true));
}
