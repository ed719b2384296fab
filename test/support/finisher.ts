import type { Device, Exchange } from '../../simulator/device';
import { exits, huntOn } from './cheating-player';

export interface Ending {
  readonly won: boolean;
  readonly turns?: number;
  readonly hinted?: boolean;
}

/** Opens today's cave, and edits it so that the turn which is returned ends it as given. A win is a lucky one. */
export async function oneTurnFrom(
  echo: Device,
  { won, turns = 1, hinted = false }: Ending,
): Promise<() => Promise<Exchange>> {
  await echo.send('DailyIntent');
  const hunt = huntOn(echo);
  const [exit = 0] = exits(hunt);
  if (hinted) Object.assign(hunt, { hinted });
  Object.assign(hunt.known, { turns: turns - 1 });
  Object.assign(hunt.secret, won ? { wumpus: exit, lair: exit } : { pits: [exit] });
  return () =>
    won
      ? echo.send('ShootIntent', { caveOne: String(exit) })
      : echo.send('MoveIntent', { cave: String(exit) });
}
