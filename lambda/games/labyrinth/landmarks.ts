import { LANDMARKS } from '../landmarks';
import type { Landmark } from '../landmarks';
import { createDice, digest } from '../random';
import { isVisited } from './chart';
import { directionsIn, isTunnel } from './grid';
import { valueAt } from './layer';
import type { Layer } from './layer';
import type { Labyrinth, Landmarks, Secret } from './state';

const LOCATIONS_PER_LANDMARK = 5;
/** Enough passages to tell one maze from another, and few enough to digest at every move. */
const LOCATIONS_DIGESTED = 32;

/**
 * One cave is named in each of a few equal stretches of the grid. The passages alone decide which,
 * so a name says nothing about a danger, uses none of the game's luck, and needn't be saved.
 */
function namedCaves(exits: Layer): [Landmark, number][] {
  const dice = createDice(digest(exits.slice(0, LOCATIONS_DIGESTED)));
  const names = dice.shuffle(LANDMARKS).slice(0, exits.length / LOCATIONS_PER_LANDMARK);
  const stretch = Math.floor(exits.length / names.length);
  return names.flatMap((name, at): [Landmark, number][] => {
    const first = dice.below(stretch);
    for (let tried = 0; tried < stretch; tried++) {
      const index = at * stretch + ((first + tried) % stretch);
      if (!isTunnel(directionsIn(valueAt(exits, index)))) return [[name, index]];
    }
    return [];
  });
}

export const allLandmarks = ({ exits }: Secret): Landmarks => Object.fromEntries(namedCaves(exits));

/** Names the caves that are on the player's chart. */
export function withLandmarks({ known, secret }: Labyrinth): Labyrinth {
  const found = namedCaves(secret.exits).filter(([, index]) => isVisited(known, index));
  return { known: { ...known, landmarks: Object.fromEntries(found) }, secret };
}

export const landmarkAt = (
  { landmarks }: { landmarks: Landmarks },
  index: number,
): Landmark | null => LANDMARKS.find((name) => landmarks[name] === index) ?? null;
