import { doublesBack, exitsOf, isCave, LONGEST_PATH, tunnelsOf } from '../caves';
import type { CaveTable } from '../caves';
import { createDice } from '../random';
import type { Dice } from '../random';
import { noteEmpty, noteRoost, sense, wake } from './memory';
import type {
  Command,
  Hunt,
  WumpusEvent,
  Known,
  Outcome,
  Refusal,
  Secret,
  Step,
  Stray,
} from './state';
import { ALL_CAVES, tableOf } from './systems';

/** One turn while it is being worked out. */
interface StepInProgress {
  known: Known;
  wumpus: number;
  readonly table: CaveTable;
  readonly dice: Dice;
  readonly events: WumpusEvent[];
}

function refusalOf(known: Known, command: Command): Refusal | null {
  if (known.outcome !== null) return 'game-over';
  if (command.kind === 'move') {
    const exits = exitsOf(tableOf(known), known.cave);
    return exits.includes(command.cave) ? null : 'no-tunnel';
  }
  const { path } = command;
  if (
    path.length === 0 ||
    path.length > LONGEST_PATH ||
    !path.every((cave) => isCave(tableOf(known), cave))
  )
    return 'bad-path';
  return doublesBack(path) ? 'too-crooked' : null;
}

/** Moves the Wumpus or not, and tells whether he ends up in the player's cave. */
function startle(turn: StepInProgress, bumped: number | null): boolean {
  turn.wumpus = turn.dice.pick([turn.wumpus, ...tunnelsOf(turn.table, turn.wumpus)]);
  turn.known = wake(turn.known, bumped);
  return turn.wumpus === turn.known.cave;
}

function walk(turn: StepInProgress, into: number, { pits, bats }: Secret): Outcome | null {
  for (let cave = into; ;) {
    turn.known = { ...turn.known, cave };
    if (turn.wumpus === cave) {
      const stayed = startle(turn, cave);
      turn.events.push({ kind: 'bumped', cave, stayed });
      if (stayed) return 'eaten';
    }
    turn.known = noteEmpty(turn.known, cave);
    if (pits.includes(cave)) {
      turn.events.push({ kind: 'fell', cave });
      return 'fell';
    }
    if (!bats.includes(cave)) return null;
    const to = turn.dice.pick(ALL_CAVES);
    turn.known = noteRoost(turn.known, cave);
    turn.events.push({ kind: 'carried', from: cave, to });
    cave = to;
  }
}

/** The caves that the arrow enters, up to the first that holds the Wumpus or the player. */
function fly(turn: StepInProgress, path: readonly number[]): number[] {
  const entered: number[] = [];
  let at = turn.known.cave;
  for (const wanted of path) {
    const tunnels = tunnelsOf(turn.table, at);
    at = tunnels.includes(wanted) ? wanted : turn.dice.pick(tunnels);
    entered.push(at);
    if (at === turn.wumpus || at === turn.known.cave) break;
  }
  return entered;
}

function strayOf(from: number, path: readonly number[], entered: number[]): Stray | null {
  const at = entered.findIndex((cave, leg) => cave !== path[leg]);
  const wanted = path[at];
  if (wanted === undefined) return null;
  return { from: entered[at - 1] ?? from, wanted, flew: entered.slice(at) };
}

function shoot(turn: StepInProgress, path: readonly number[]): Outcome | null {
  const { cave, arrows } = turn.known;
  const entered = fly(turn, path);
  turn.known = { ...turn.known, arrows: arrows - 1, flight: [cave, ...entered] };
  turn.events.push({ kind: 'shot', stray: strayOf(cave, path, entered) });
  if (entered.includes(turn.wumpus)) {
    turn.events.push({ kind: 'hit', cave: turn.wumpus, path });
    return 'won';
  }
  if (entered.includes(cave)) {
    turn.events.push({ kind: 'shot-self' });
    return 'shot-self';
  }
  turn.known = entered.reduce(noteEmpty, turn.known);
  turn.events.push({ kind: 'missed' });
  if (startle(turn, null)) {
    turn.events.push({ kind: 'pounced' });
    return 'eaten';
  }
  if (turn.known.arrows > 0) return null;
  turn.events.push({ kind: 'out-of-arrows' });
  return 'out-of-arrows';
}

export function step({ known, secret }: Hunt, command: Command): Step {
  const refusal = refusalOf(known, command);
  if (refusal !== null) return { refusal };
  const turn: StepInProgress = {
    known,
    wumpus: secret.wumpus,
    table: tableOf(known),
    dice: createDice(secret.luck),
    events: [],
  };
  const outcome =
    command.kind === 'move' ? walk(turn, command.cave, secret) : shoot(turn, command.path);
  const { wumpus } = turn;
  const moved = wumpus !== secret.wumpus && {
    haunts: [...new Set([...(secret.haunts ?? []), wumpus])],
  };
  const hunt = sense({
    known: {
      ...turn.known,
      outcome,
      turns: known.turns + 1,
      previous: turn.known.cave === known.cave ? known.previous : known.cave,
      warnings: [],
    },
    secret: { ...secret, ...moved, wumpus, luck: turn.dice.luck() },
  });
  return { hunt, events: turn.events };
}
