import { exitsOf } from '../../lambda/games/caves';
import type { Hunt } from '../../lambda/games/wumpus/state';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { createDevice, type Device, type DeviceOptions } from '../../simulator/device';
import { inputFor } from '../../simulator/locale-input';

// A player who reads the secret in the session attributes, for deals that no seed controls.

export function createEcho(options: Omit<DeviceOptions, 'recogniser' | 'locale'>): Device {
  return createDevice({ ...options, ...inputFor('en-US') });
}

export function huntOn(device: Device): Hunt {
  const hunt = device.attributes()?.wumpus as Hunt | null | undefined;
  if (!hunt) throw new Error('The session holds no hunt.');
  return hunt;
}

export function exits({ known }: Hunt): readonly number[] {
  return exitsOf(CAVE_TABLES[known.system], known.cave);
}

/** Empty in the rare deal that has a danger behind every tunnel. */
export function safeExits(hunt: Hunt): number[] {
  const { wumpus, pits, bats } = hunt.secret;
  return exits(hunt).filter((cave) => ![wumpus, ...pits, ...bats].includes(cave));
}

/** The shortest flight to the Wumpus. In the dodecahedron it is never longer than an arrow's. */
export function winningShot({ known, secret }: Hunt): number[] {
  const flights = new Map<number, number[]>([[known.cave, []]]);
  for (const [cave, flight] of flights) {
    for (const next of exitsOf(CAVE_TABLES[known.system], cave)) {
      if (!flights.has(next)) flights.set(next, [...flight, next]);
    }
  }
  return flights.get(secret.wumpus) ?? [];
}
