import { planOf } from '../../lambda/games/expedition/depths';
import type { Command, Known } from '../../lambda/games/expedition/state';
import type { Dice } from '../../lambda/games/random';

// This player checks the generator's proof, so it shares no reasoning with it or with the coach.
// It keeps its own notes, from what is said in each cave.

type Kind = 'smell' | 'draft' | 'bats';
const KINDS: readonly Kind[] = ['smell', 'draft', 'bats'];

export type Bot = (known: Known) => Command;

interface Notes {
  readonly exits: Map<number, readonly number[]>;
  /** Whether each warning was given, in the caves where it could have been. */
  readonly sensed: Record<Kind, Map<number, boolean>>;
  readonly waterfalls: Set<number>;
  /** Caves that a Wumpus was shot in, and has left one way or the other. */
  readonly vacated: Set<number>;
}

interface Belief {
  readonly placed: Set<number>;
  readonly isClear: (cave: number) => boolean;
}

function believe({ exits, sensed, vacated }: Notes, kind: Kind, count: number): Belief {
  const around = (warned: boolean): (readonly number[])[] =>
    [...sensed[kind]].filter(([, was]) => was === warned).map(([cave]) => exits.get(cave) ?? []);
  const cleared = new Set([...exits.keys(), ...vacated, ...around(false).flat()]);
  const warnings = around(true).map((caves) => caves.filter((cave) => !cleared.has(cave)));
  const placed = new Set(warnings.filter((suspects) => suspects.length === 1).flat());
  const open = warnings.filter((suspects) => !suspects.some((cave) => placed.has(cave)));
  const [first] = open;
  if (placed.size === count) return { placed, isClear: (cave) => !placed.has(cave) };
  if (placed.size < count - 1 || !first) return { placed, isClear: (cave) => cleared.has(cave) };
  const common = first.filter((cave) => open.every((suspects) => suspects.includes(cave)));
  if (common.length === 1) placed.add(common[0] as number);
  return { placed, isClear: (cave) => !placed.has(cave) && !common.includes(cave) };
}

function waysFrom({ exits }: Notes, here: number): Map<number, number[]> {
  const ways = new Map<number, number[]>([[here, []]]);
  for (const [cave, way] of ways) {
    for (const to of exits.get(cave) ?? []) if (!ways.has(to)) ways.set(to, [...way, to]);
  }
  return ways;
}

function takeNotes(notes: Notes, known: Known, before: Known | null): void {
  const struck = known.flight.at(-1) ?? 0;
  const killed = before !== null && known.counts.wumpuses < before.counts.wumpuses;
  const fled = before !== null && known.escapes < before.escapes && known.found.smell.length === 0;
  if (killed || fled) notes.vacated.add(struck);
  for (const cave of [...notes.sensed.smell.keys()]) {
    const wasBeside = notes.exits.get(cave)?.includes(struck);
    if (fled && known.stale.length === 0) notes.sensed.smell.set(cave, false);
    else if (fled || (killed && wasBeside)) notes.sensed.smell.delete(cave);
  }
  notes.exits.set(known.cave, known.exits);
  if (known.waterfalls.includes(known.cave)) notes.waterfalls.add(known.cave);
  else for (const kind of KINDS) notes.sensed[kind].set(known.cave, known.warnings.includes(kind));
}

export interface Habits {
  /** Whether it picks its next cave from the nearest safe ones, or from all of them. */
  readonly nearest: boolean;
  /** Whether it shoots at a suspect as soon as it smells him. */
  readonly hasty: boolean;
  /** Whether it holds its fire until it has walked into the stolen thing. */
  readonly rescues?: boolean;
}

/** A player for one level, who walks a tunnel a turn, and throws if left with only a guess. */
export function carefulBot(dice: Dice, { nearest, hasty, rescues }: Habits): Bot {
  const notes: Notes = {
    exits: new Map(),
    sensed: { smell: new Map(), draft: new Map(), bats: new Map() },
    waterfalls: new Set(),
    vacated: new Set(),
  };
  let before: Known | null = null;
  let goal: number | null = null;
  let prey: number | undefined;
  let stepBackShot: number[] = [];
  return (known) => {
    takeNotes(notes, known, before);
    before = known;
    if (stepBackShot.length > 0) return { kind: 'shoot', path: stepBackShot.splice(0) };
    const { wumpuses, pits, bats: colonies } = known.counts;
    const smell = believe(notes, 'smell', wumpuses);
    const draft = believe(notes, 'draft', pits);
    const bats = believe(notes, 'bats', colonies);
    const ways = waysFrom(notes, known.cave);
    const towards = (cave: number): Command => ({
      kind: 'walk',
      route: ways.get(cave)?.slice(0, 1) ?? [],
    });
    const { watchful, chasm } = planOf(known.depth);

    if (prey !== undefined && smell.isClear(prey)) prey = undefined;
    prey ??= [...smell.placed][0];
    if (hasty && known.warnings.includes('smell')) {
      prey ??= dice.pick(known.exits.filter((exit) => !smell.isClear(exit)));
    }
    if (prey !== undefined && !(rescues && known.seeking)) {
      const path = ways.get(prey) ?? [];
      if (path.length > 5) return towards(prey);
      if (!watchful || path.length > 1) return { kind: 'shoot', path };
      const door = known.cave;
      const back = known.exits.find((exit) => notes.exits.has(exit)) ?? door;
      stepBackShot = [door, prey];
      return towards(back);
    }

    const harmless = (cave: number): boolean => smell.isClear(cave) && draft.isClear(cave);
    const ferry = [...bats.placed].find((cave) => chasm && ways.has(cave) && harmless(cave));
    if (ferry !== undefined) return towards(ferry);
    const isWorthIt = (cave: number): boolean =>
      notes.exits.has(cave)
        ? !notes.waterfalls.has(cave) &&
          !notes.sensed.smell.has(cave) &&
          (notes.exits.get(cave) ?? []).some((exit) => !smell.isClear(exit))
        : harmless(cave) && bats.isClear(cave);
    if (goal === null || !isWorthIt(goal) || !ways.has(goal)) {
      const choices = [...ways].filter(([cave]) => isWorthIt(cave));
      const least = choices[0]?.[1].length;
      if (least === undefined) throw new Error(`Depth ${known.depth} left only a guess`);
      [goal] = dice.pick(choices.filter(([, way]) => !nearest || way.length === least));
    }
    return towards(goal);
  };
}
