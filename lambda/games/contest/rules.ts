import type { Warning } from '../caves';
import { deal } from '../levels/deal';
import { hazardIn, NO_CAVES_BY_WARNING, warningsBeside } from '../levels/hazards';
import type { CavesByWarning } from '../levels/hazards';
import { blankMap, chart, exitsOn } from '../levels/map';
import { PLAIN } from '../levels/plan';
import type { Plan } from '../levels/plan';
import { offQuietCaves } from './clues';
import { GEMS, roundsOf } from './state';
import type { Contest, ContestEvent, Known, Move } from './state';

/**
 * One of each hazard, so that nobody need remember how many there are. Every round is alike, since
 * leading a longer one would be worth more.
 */
export const PLAN: Plan = { ...PLAIN, caves: 14, bats: 1, par: [5, 8] };

const including = (caves: readonly number[], cave: number): number[] => [
  ...new Set([...caves, cave]),
];

const noting = (all: CavesByWarning, kinds: readonly Warning[], cave: number): CavesByWarning =>
  kinds.reduce((rest, kind) => ({ ...rest, [kind]: including(rest[kind], cave) }), all);

/** Takes in the tunnels and warnings where the party stands. Doing it twice changes nothing. */
export function sense({ known, secret }: Contest): Contest {
  const { cave } = known;
  const exits = exitsOn(secret.map, cave);
  const warnings = warningsBeside(secret, exits);
  const map = chart(known.map, secret.map, cave);
  const [visited, warned] = [including(known.visited, cave), noting(known.warned, warnings, cave)];
  return { secret, known: { ...known, exits, warnings, map, visited, warned } };
}

function dealRound(
  round: number,
  { gems, helped }: Pick<Known, 'gems' | 'helped'>,
  seed: number,
): Contest {
  const { start, secret } = deal(PLAN, seed);
  const { wumpuses, pits, bats, map, luck } = secret;
  const known: Known = {
    round,
    turn: (round - 1) % gems.length,
    asking: 'step',
    outcome: null,
    gems,
    helped,
    peeked: false,
    cave: start,
    exits: [],
    warnings: [],
    counts: { wumpuses: PLAN.wumpuses, pits: PLAN.pits, bats: PLAN.bats },
    map: blankMap(map),
    visited: [],
    warned: NO_CAVES_BY_WARNING,
    found: NO_CAVES_BY_WARNING,
    missed: [],
    flight: [],
  };
  return sense({ known, secret: { wumpuses, pits, bats, map, luck } });
}

export const start = (players: number, seed: number, helped: readonly number[] = []): Contest =>
  dealRound(1, { gems: Array<number>(players).fill(0), helped }, seed);

export const nextRound = ({ known, secret }: Contest): Contest =>
  dealRound(known.round + 1, known, secret.luck);

export function pass({ known, secret }: Contest): Contest {
  return {
    secret,
    known: { ...known, asking: 'step', peeked: false, turn: (known.turn + 1) % known.gems.length },
  };
}

function eventOf({ known, secret }: Contest, { kind, cave }: Move): ContestEvent {
  const hazard = hazardIn(secret, cave);
  if (kind === 'shoot') return { kind: hazard === 'smell' ? 'hit' : 'miss' };
  if (hazard !== null) return { kind: 'hazard', hazard };
  return { kind: offQuietCaves(known).includes(cave) ? 'quietStep' : 'cleverStep' };
}

/** The move's cave must be an unexplored one that the party has heard of. */
export function step(before: Contest, move: Move): { contest: Contest; event: ContestEvent } {
  const { known, secret } = before;
  const { cave } = move;
  const event = eventOf(before, move);
  const worth = known.peeked ? Math.min(GEMS.quietStep, GEMS[event.kind]) : GEMS[event.kind];
  const gems = known.gems.map((held, seat) =>
    seat === known.turn ? Math.max(0, held + worth) : held,
  );
  const from = known.visited.filter((each) => exitsOn(known.map, each).includes(cave)).slice(-1);
  const flight = move.kind === 'shoot' ? [...from, cave] : [];
  const changed = (change: Partial<Known>): Contest => ({
    secret,
    known: { ...known, gems, flight, ...change },
  });
  switch (event.kind) {
    case 'hit': {
      const isLast = known.round >= roundsOf(known);
      const found = noting(known.found, ['smell'], cave);
      const ended = isLast
        ? ({ asking: null, outcome: 'won' } as const)
        : ({ asking: 'next-round' } as const);
      return { contest: changed({ found, ...ended }), event };
    }
    case 'miss':
      return { contest: pass(changed({ missed: including(known.missed, cave) })), event };
    case 'hazard':
      return {
        contest: pass(changed({ found: noting(known.found, [event.hazard], cave) })),
        event,
      };
    default: {
      const moved = sense(changed({ cave, asking: 'shot' }));
      return { contest: moved.known.warned.smell.length > 0 ? moved : pass(moved), event };
    }
  }
}
