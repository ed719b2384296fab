import { WARNINGS } from '../caves';
import type { Warning } from '../caves';
import { chart, exitsOn } from './map';
import { hazardsOf } from './state';
import type { Expedition, Known, Secret } from './state';

/** The list with `cave` in it or not, in its old order. */
export function marked(caves: readonly number[], cave: number, present = true): readonly number[] {
  if (caves.includes(cave) === present) return caves;
  return present ? [...caves, cave] : caves.filter((other) => other !== cave);
}

/** Takes in the tunnels and warnings where the player stands. Doing it twice changes nothing. */
export function sense(expedition: Expedition): Expedition {
  const { known, secret } = expedition;
  if (known.outcome !== null) return expedition;
  const { cave } = known;
  const exits = exitsOn(secret.map, cave);
  const isDeaf = secret.waterfalls.includes(cave);
  const hazards = hazardsOf(secret);
  const warnings = WARNINGS.filter(
    (kind) => !isDeaf && hazards[kind].some((hazard) => exits.includes(hazard)),
  );
  const noted = (kind: Warning): readonly number[] =>
    marked(known.warned[kind], cave, warnings.includes(kind));
  return {
    secret,
    known: {
      ...known,
      exits,
      warnings,
      map: chart(known.map, secret.map, cave),
      visited: marked(known.visited, cave),
      warned: { smell: noted('smell'), draft: noted('draft'), bats: noted('bats') },
      waterfalls: marked(known.waterfalls, cave, isDeaf),
      stale: marked(known.stale, cave, false),
    },
  };
}

export function hazardIn(secret: Secret, cave: number): Warning | null {
  return WARNINGS.find((kind) => hazardsOf(secret)[kind].includes(cave)) ?? null;
}

/** Notes what a cave was shown to hold. Hazards never share a cave. */
export function noteContents(known: Known, cave: number, hazard: Warning | null): Known {
  const noted = (kind: Warning): readonly number[] =>
    marked(known.found[kind], cave, kind === hazard);
  return {
    ...known,
    probed: marked(known.probed, cave),
    found: { smell: noted('smell'), draft: noted('draft'), bats: noted('bats') },
  };
}

/** Forgets what the nose said in these caves, until they are stood in again. */
export function outdateSmells(known: Known, caves: readonly number[]): Known {
  const outdated = caves.filter((cave) => !known.waterfalls.includes(cave));
  return {
    ...known,
    stale: [...new Set([...known.stale, ...outdated])],
    warned: { ...known.warned, smell: known.warned.smell.filter((at) => !outdated.includes(at)) },
  };
}
