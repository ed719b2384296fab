import { here } from '../../lambda/games/labyrinth/chart';
import { cellAt, isAlive } from '../../lambda/games/labyrinth/dungeon';
import { neighbour } from '../../lambda/games/labyrinth/grid';
import type { Direction } from '../../lambda/games/labyrinth/grid';
import { step } from '../../lambda/games/labyrinth/rules';
import type { Command, Labyrinth, LabyrinthEvent } from '../../lambda/games/labyrinth/state';

/** The shortest route to `target` that avoids pits, with the fewest living Otyughs among equals. */
export function routeTo({ known, secret }: Labyrinth, target: number): Direction[] | null {
  const ways = new Map([[known.position, { route: [] as Direction[], otyughs: 0 }]]);
  for (const [from, way] of ways) {
    if (from === target) return way.route;
    if (from === secret.end) continue;
    for (const direction of cellAt(secret, from).exits) {
      const to = neighbour(known.settings, from, direction);
      const { pit, otyugh } = cellAt(secret, to);
      if (pit && to !== target) continue;
      const found = { route: [...way.route, direction], otyughs: way.otyughs + +isAlive(otyugh) };
      const rival = ways.get(to);
      if (!rival || (rival.route.length === found.route.length && rival.otyughs > found.otyughs)) {
        ways.set(to, found);
      }
    }
  }
  return null;
}

/**
 * The next command of a player who sees the whole dungeon but not the dice: straight to the end,
 * picking up what lies on the way and killing any Otyugh before entering its cave.
 */
export function nextCommand(labyrinth: Labyrinth): Command {
  const { known, secret } = labyrinth;
  if (known.combat !== null) return { kind: 'fight' };
  const { treasure, arrows } = here(known);
  if (treasure.length > 0 || arrows > 0) return { kind: 'pick-up', what: 'everything' };
  const direction = routeTo(labyrinth, secret.end)?.[0];
  if (direction === undefined) throw new Error('No route to the end');
  const { otyugh } = cellAt(secret, neighbour(known.settings, known.position, direction));
  return isAlive(otyugh) && known.arrows > 0
    ? { kind: 'shoot', direction, distance: 1 }
    : { kind: 'move', direction };
}

/** Plays the solver's commands through `step` until the game is over. */
export function solve(from: Labyrinth) {
  let labyrinth = from;
  const commands: Command[] = [];
  const events: LabyrinthEvent[] = [];
  while (labyrinth.known.outcome === null) {
    const command = nextCommand(labyrinth);
    const result = step(labyrinth, command);
    if ('refusal' in result) throw new Error(`The solver was refused: ${result.refusal}`);
    labyrinth = result.labyrinth;
    commands.push(command);
    events.push(...result.events);
  }
  return { labyrinth, commands, events };
}
