import { doublesBack, exitsOf } from '../../../lambda/games/caves';
import { createDice, digest } from '../../../lambda/games/random';
import type { Dice } from '../../../lambda/games/random';
import { blankKnown, start } from '../../../lambda/games/wumpus/deal';
import { sense } from '../../../lambda/games/wumpus/memory';
import { step } from '../../../lambda/games/wumpus/rules';
import type { Command, Hunt, WumpusEvent, Known, Secret } from '../../../lambda/games/wumpus/state';
import { ALL_CAVES, CAVE_TABLES } from '../../../lambda/games/wumpus/systems';
import type { CaveSystem } from '../../../lambda/games/wumpus/systems';

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
export const move = (cave: number): Command => ({ kind: 'move', cave });
export const shoot = (...path: number[]): Command => ({ kind: 'shoot', path });
export const exits = ({ system }: Known, cave: number) => exitsOf(CAVE_TABLES[system], cave);

type Position = Partial<Secret> & { system?: CaveSystem; cave?: number; arrows?: number };

/** By default, cave 1 of the dodecahedron (exits 2, 5 and 8) with every hazard far away. */
export function position({ system, cave = 1, arrows = 5, ...placed }: Position = {}): Hunt {
  const secret = { wumpus: 20, pits: [13, 16], bats: [17, 19], luck: 0, ...placed };
  return sense({
    known: { ...blankKnown(system ?? 'dodecahedron', cave), arrows },
    secret: { lair: secret.wumpus, ...secret },
  });
}

export interface Turn {
  readonly command: Command;
  readonly hunt: Hunt;
  readonly events: readonly WumpusEvent[];
}

export function take(hunt: Hunt, command: Command): Turn {
  const result = step(hunt, command);
  if ('refusal' in result) throw new Error(`${JSON.stringify(command)}: ${result.refusal}`);
  return { command, ...result };
}

export function after(from: Hunt, ...commands: Command[]): Hunt {
  return commands.reduce((hunt, command) => take(hunt, command).hunt, from);
}

/** Mostly walks; its arrows often stray. */
function randomCommand(known: Known, dice: Dice): Command {
  if (dice.below(6) > 0) return move(dice.pick(exits(known, known.cave)));
  const path: number[] = [];
  for (let left = 1 + dice.below(5); left > 0; left--) {
    const onward = exits(known, path.at(-1) ?? known.cave);
    const cave = dice.pick(dice.below(4) > 0 ? onward : ALL_CAVES);
    if (!doublesBack([...path, cave])) path.push(cave);
  }
  return path.length > 0 ? shoot(...path) : randomCommand(known, dice);
}

/** Random play. A charmed player takes back fatal turns, and so meets many bumps and rides. */
export function ramble(system: CaveSystem, seed: number, tries: number, charmed = false) {
  return rambleFrom(start(system, seed), tries, charmed);
}

export function rambleFrom(dealt: Hunt, tries: number, charmed: boolean) {
  const dice = createDice(digest(JSON.stringify(dealt)));
  const turns: Turn[] = [];
  let hunt = dealt;
  for (let left = tries; left > 0 && hunt.known.outcome === null; left--) {
    const luck = dice.below(2 ** 32);
    const turn = take(
      { ...hunt, secret: { ...hunt.secret, luck } },
      randomCommand(hunt.known, dice),
    );
    if (charmed && turn.hunt.known.outcome !== null) continue;
    turns.push(turn);
    hunt = turn.hunt;
  }
  return { dealt, turns, hunts: [dealt, ...turns.map((turn) => turn.hunt)] };
}

/** Positions in unfinished games of random play, long and short. */
export function livePositions(system: CaveSystem, games: number): Hunt[] {
  return seeds(games)
    .flatMap((seed) => ramble(system, seed, 30, seed % 2 === 0).hunts)
    .filter(({ known }) => known.outcome === null);
}

export function hasHazard({ wumpus, pits, bats }: Secret, cave: number): boolean {
  return [wumpus, ...pits, ...bats].includes(cave);
}

/** Passes if about as many things happened as their stated chances foretold: 4 standard errors. */
export function expectAsForetold(trials: readonly (readonly [number, boolean])[]) {
  const foretold = trials.reduce((sum, [chance]) => sum + chance, 0);
  const variance = trials.reduce((sum, [chance]) => sum + chance * (1 - chance), 0);
  const happened = trials.filter(([, did]) => did).length;
  expect(foretold).toBeGreaterThan(10);
  expect(Math.abs(happened - foretold)).toBeLessThanOrEqual(4 * Math.sqrt(variance));
}

/** Passes if `results` holds these values and no others, each about as often as its chance. */
export function expectSpread(results: readonly unknown[], chances: Record<string, number>) {
  expect(new Set(results.map(String))).toEqual(new Set(Object.keys(chances)));
  for (const [value, chance] of Object.entries(chances)) {
    expectAsForetold(results.map((result) => [chance, String(result) === value]));
  }
}

export const evenly = (values: readonly number[]) =>
  Object.fromEntries(values.map((value) => [value, 1 / values.length]));
