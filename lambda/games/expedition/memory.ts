import type { Warning } from '../caves';
import { chart, exitsOn } from '../levels/map';
import { withCall } from './riddles';
import { warningsBeside } from '../levels/hazards';
import type { Expedition, Known } from './state';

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
  const warnings = isDeaf ? [] : warningsBeside(secret, exits);
  const hearsThing = !isDeaf && exits.includes(secret.thing ?? 0);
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
      faded: marked(known.faded, cave, false),
      riddle: withCall(known.riddle, cave, secret.wumpuses[0] ?? cave),
      seeking: secret.thing !== null,
      hearsThing,
      thingHeardIn: secret.thing === null ? [] : marked(known.thingHeardIn, cave, hearsThing),
    },
  };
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

/** The smells in these caves no longer count. Where they were is still remembered. */
export function fadeSmells(known: Known, caves: readonly number[]): Known {
  const { smell } = known.warned;
  return {
    ...known,
    faded: [...known.faded, ...smell.filter((at) => caves.includes(at))],
    warned: { ...known.warned, smell: smell.filter((at) => !caves.includes(at)) },
  };
}

/** What the nose said in these caves isn't to be trusted until they are stood in again. */
export function outdateSmells(known: Known, caves: readonly number[]): Known {
  const outdated = caves.filter((cave) => !known.waterfalls.includes(cave));
  return { ...fadeSmells(known, outdated), stale: [...new Set([...known.stale, ...outdated])] };
}
