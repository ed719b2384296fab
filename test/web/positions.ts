import { here } from '../../lambda/games/labyrinth/chart';
import { cellAt, isAlive } from '../../lambda/games/labyrinth/dungeon';
import { neighbour } from '../../lambda/games/labyrinth/grid';
import type { Labyrinth } from '../../lambda/games/labyrinth/state';
import type { Server } from './serving';

export const ARROW_KEYS = {
  north: 'ArrowUp',
  east: 'ArrowRight',
  south: 'ArrowDown',
  west: 'ArrowLeft',
};

export const keysFor = (...caves: number[]) => caves.flatMap((cave) => [...String(cave), 'Enter']);

export const huntOf = (server: Server) => server.state().wumpus!;
export const dungeonOf = (server: Server) => server.state().labyrinth!;

export const beyond = ({ known }: Labyrinth, way: keyof typeof ARROW_KEYS) =>
  neighbour(known.settings, known.position, way);

export function safeWays(labyrinth: Labyrinth) {
  return here(labyrinth.known).exits.filter((way) => {
    const { pit, otyugh } = cellAt(labyrinth.secret, beyond(labyrinth, way));
    return !pit && !isAlive(otyugh);
  });
}

/** Puts a Beholder next door, and walks into it. */
export async function meetBeholder(server: Server) {
  const labyrinth = dungeonOf(server);
  const way = safeWays(labyrinth)[0]!;
  const position = beyond(labyrinth, way);
  Object.assign(labyrinth.known.settings, { beholders: 1 });
  Object.assign(labyrinth.secret, { beholders: [{ lair: position, position, health: 8 }] });
  await server.say(`go ${way}`);
}
