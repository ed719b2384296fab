import { createDice, digest } from '../random';
import { PACK_SIZE, TORCHES } from './state';
import type { Gear, Known } from './state';

const CARRIED: readonly Gear[] = ['arrow', 'stone', 'rope'];

export function withoutGear(gear: readonly Gear[], used: Gear | null): Gear[] {
  return gear.filter((_, at) => used === null || at !== gear.indexOf(used));
}

/** A full pack gives up its oldest piece to make room. */
const nextToGo = (gear: readonly Gear[]): Gear | null => gear.at(-PACK_SIZE) ?? null;

/** The two pieces to choose between after a depth: a torch if one is out, then what the pack lacks. */
export function gearOnOffer({ torches, gear, map }: Known): [Gear, Gear] {
  const held = (kind: Gear): number => gear.filter((piece) => piece === kind).length;
  const [first, second] = createDice(digest(map))
    .shuffle(CARRIED)
    .filter((kind) => kind !== nextToGo(gear))
    .sort((a, b) => held(a) - held(b)) as [Gear, Gear];
  return torches < TORCHES ? ['torch', first] : [first, second];
}

export const displacedBy = ({ gear }: Known, taken: Gear): Gear | null =>
  taken === 'torch' ? null : nextToGo(gear);

export function withGear(known: Known, taken: Gear): Known {
  if (taken === 'torch') return { ...known, torches: known.torches + 1 };
  return { ...known, gear: [...withoutGear(known.gear, displacedBy(known, taken)), taken] };
}
