import type { LabyrinthView, WumpusView } from '../../lambda/dialog/view';
import { exitsOf } from '../../lambda/games/caves';
import { here, isVisited } from '../../lambda/games/labyrinth/chart';
import { cellAt } from '../../lambda/games/labyrinth/dungeon';
import { areaOf, neighbour } from '../../lambda/games/labyrinth/grid';
import { step as dungeonStep } from '../../lambda/games/labyrinth/rules';
import { sense } from '../../lambda/games/labyrinth/senses';
import { completeSettings } from '../../lambda/games/labyrinth/settings';
import { start as startDungeon } from '../../lambda/games/labyrinth/start';
import type {
  Command as DungeonCommand,
  Labyrinth,
  Settings,
} from '../../lambda/games/labyrinth/state';
import { createDice } from '../../lambda/games/random';
import { start } from '../../lambda/games/wumpus/deal';
import { step } from '../../lambda/games/wumpus/rules';
import type { Command, Hunt } from '../../lambda/games/wumpus/state';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import type { CaveSystem } from '../../lambda/games/wumpus/systems';

export function wumpusView({ known }: Hunt, more: Partial<WumpusView> = {}): WumpusView {
  return { game: 'wumpus', known, aim: null, revealed: null, ...more };
}

export const revealedView = (hunt: Hunt) => wumpusView(hunt, { revealed: hunt.secret });

export function labyrinthView(
  { known }: Labyrinth,
  more: Partial<LabyrinthView> = {},
): LabyrinthView {
  return { game: 'labyrinth', known, aim: null, ...more };
}

export function play(hunt: Hunt, command: Command): Hunt {
  const result = step(hunt, command);
  if ('refusal' in result) throw new Error(result.refusal);
  return result.hunt;
}

export function act(labyrinth: Labyrinth, command: DungeonCommand): Labyrinth {
  const result = dungeonStep(labyrinth, command);
  if ('refusal' in result) throw new Error(result.refusal);
  return result.labyrinth;
}

/** A walk that peeks at the secret to stay alive, and prefers new caves. */
export function exploredHunt(system: CaveSystem, seed: number, moves: number): Hunt {
  const dice = createDice(seed);
  let hunt = start(system, seed);
  for (let move = 0; move < moves; move++) {
    const { known, secret } = hunt;
    const deadly = [secret.wumpus, ...secret.pits, ...secret.bats];
    const safe = exitsOf(CAVE_TABLES[system], known.cave).filter((cave) => !deadly.includes(cave));
    if (safe.length === 0) break;
    const fresh = safe.filter((cave) => !known.visited.includes(cave));
    hunt = play(hunt, { kind: 'move', cave: dice.pick(fresh.length > 0 ? fresh : safe) });
  }
  return hunt;
}

/** Every position of a game played at random, to its end. */
export function recklessHunt(system: CaveSystem, seed: number, from = start(system, seed)): Hunt[] {
  const dice = createDice(seed);
  const positions = [from];
  for (let hunt = from; hunt.known.outcome === null; positions.push(hunt)) {
    const cave = dice.pick(exitsOf(CAVE_TABLES[system], hunt.known.cave));
    const path = [cave, 1 + dice.below(20)];
    hunt = play(hunt, dice.below(5) === 0 ? { kind: 'shoot', path } : { kind: 'move', cave });
  }
  return positions;
}

export function newDungeon(settings: Partial<Settings>, seed: number): Labyrinth {
  const started = startDungeon(completeSettings(settings), seed);
  if ('problem' in started) throw new Error(JSON.stringify(started.problem));
  return started.labyrinth;
}

/** Every position of a walk that keeps clear of pits and Otyughs, and fights when it must. */
export function dungeonWalk(from: Labyrinth, seed: number, moves: number): Labyrinth[] {
  const dice = createDice(seed);
  const positions = [from];
  for (let game = from; positions.length <= moves && !game.known.outcome; positions.push(game)) {
    const { known, secret } = game;
    const ways = here(known).exits.map((direction) => ({
      direction,
      to: neighbour(known.settings, known.position, direction),
    }));
    const safe = ways.filter(({ to }) => !cellAt(secret, to).pit && !cellAt(secret, to).otyugh);
    const fresh = safe.filter(({ to }) => !isVisited(known, to));
    const { direction } = dice.pick([fresh, safe].find((list) => list.length > 0) ?? ways);
    game = act(game, known.combat ? { kind: 'fight' } : { kind: 'move', direction });
  }
  return positions;
}

export function standingAt({ known, secret }: Labyrinth, position: number): Labyrinth {
  return sense({ known: { ...known, position }, secret });
}

/** As if the player had stood everywhere and lived. */
export function fullyCharted(labyrinth: Labyrinth): Labyrinth {
  const everywhere = Array.from({ length: areaOf(labyrinth.known.settings) }, (_, index) => index);
  return [...everywhere, labyrinth.known.position].reduce(standingAt, labyrinth);
}

export const DENSEST: Partial<Settings> = {
  rows: 30,
  cols: 30,
  wrapping: true,
  interconnectivity: 901,
  otyughs: 500,
  pits: 200,
  thieves: 699,
  beholders: 10,
  treasure: 100,
  arrows: 100,
};
