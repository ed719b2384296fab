import { shotInto, visitedPlaces } from '../chart';
import type { Place } from '../chart';
import { isAlive } from '../dungeon';
import { neighbour } from '../grid';
import type { Known } from '../state';

/** A rough chance, except that 0 and 1 are proofs. */
export type Risk = number;
export const SAFE = 0;
export const LIKELY = 0.9;
export const CERTAIN = 1;
/** For a suspect whose every clue another location accounts for. */
export const UNLIKELY = 0.1;

/** What the chart proves or suggests about the visited locations and those next to them. */
export interface Risks {
  readonly places: ReadonlyMap<number, Place>;
  /** The locations joined to this one by a passage that the player has seen. */
  linksOf(index: number): readonly number[];
  /** Whether an Otyugh may live in a location, not yet seen, that lies just past this one. */
  mayHideOtyugh(index: number): boolean;
  otyugh(index: number): Risk;
  pit(index: number): Risk;
}

/** Some locations, of which at least one holds a danger if the clue is `conclusive`. */
interface Clue {
  readonly suspects: readonly number[];
  readonly conclusive: boolean;
}

const proofOf = (index: number): Clue => ({ suspects: [index], conclusive: true });

/** The risks of the locations that the clues name. `total` is how many such dangers there are. */
function weigh(clues: readonly Clue[], total: number): Map<number, Risk> {
  const proven = new Set(
    clues.flatMap(({ suspects, conclusive }) =>
      conclusive && suspects.length === 1 ? suspects : [],
    ),
  );
  const risks = new Map<number, Risk>();
  for (const { suspects } of clues) {
    const isExplained = suspects.some((index) => proven.has(index));
    const share = proven.size >= total ? SAFE : isExplained ? UNLIKELY : LIKELY / suspects.length;
    for (const index of suspects) {
      risks.set(index, proven.has(index) ? CERTAIN : Math.max(share, risks.get(index) ?? SAFE));
    }
  }
  return risks;
}

export function risksOf(known: Known): Risks {
  const places = new Map(visitedPlaces(known).map((place) => [place.index, place]));
  const links = new Map<number, number[]>();
  for (const { index, exits } of places.values()) {
    const joined = exits.map((exit) => neighbour(known.settings, index, exit));
    links.set(index, joined);
    for (const next of joined) {
      if (!places.has(next)) links.set(next, [...(links.get(next) ?? []), index]);
    }
  }
  const linksOf = (index: number): readonly number[] => links.get(index) ?? [];
  const smellAt = (index: number): Place['smell'] | undefined => places.get(index)?.smell;
  const living = known.settings.otyughs - known.kills;

  // Otyughs never move or multiply, so even a stale smell says where they are not.
  const mayHideOtyugh = (index: number): boolean =>
    !places.has(index) && linksOf(index).every((next) => smellAt(next) !== 'none');
  const mayHoldOtyugh = (index: number): boolean => {
    const place = places.get(index);
    const shot = shotInto(known, index);
    if (place === undefined ? shot === 'missed' || shot === 'killed' : !isAlive(place.otyugh)) {
      return false;
    }
    return linksOf(index).every(
      (next) =>
        (smellAt(next) ?? 'strong') === 'strong' &&
        linksOf(next).every((beyond) => smellAt(beyond) !== 'none'),
    );
  };

  const smellClue = ({ index, smell, stale }: Place): Clue => {
    const oneAway = linksOf(index);
    const twoAway = [...new Set(oneAway.flatMap(linksOf))].filter(mayHoldOtyugh);
    const isOpenEnded = oneAway.some(mayHideOtyugh);
    if (smell === 'faint') return { suspects: twoAway, conclusive: !stale && !isOpenEnded };
    const mayBeAPair = living > 1 && (isOpenEnded || twoAway.length > 1);
    return {
      suspects: [index, ...oneAway].filter(mayHoldOtyugh),
      conclusive: !stale && !mayBeAPair,
    };
  };
  const smelly = [...places.values()].filter(({ smell }) => smell !== 'none');
  const otyughs = weigh(
    [...smelly.map(smellClue), ...known.glimpsed.otyugh.filter(mayHoldOtyugh).map(proofOf)],
    living,
  );

  const mayHoldPit = (index: number): boolean =>
    places.get(index)?.pit ??
    (otyughs.get(index) !== CERTAIN && linksOf(index).every((next) => places.get(next)?.draft));
  const draftClue = ({ index }: Place): Clue => ({
    suspects: linksOf(index).filter(mayHoldPit),
    conclusive: true,
  });
  const drafty = [...places.values()].filter(({ draft }) => draft);
  const pits = weigh(
    [...drafty.map(draftClue), ...known.glimpsed.pit.map(proofOf)],
    known.settings.pits,
  );

  return {
    places,
    linksOf,
    mayHideOtyugh,
    otyugh: (index) => (pits.get(index) === CERTAIN ? SAFE : (otyughs.get(index) ?? SAFE)),
    pit: (index) => pits.get(index) ?? SAFE,
  };
}
