import { createDice } from '../random';
import type { Dice } from '../random';
import { shoot } from './arrow';
import { here, withPlace } from './chart';
import { cellAt } from './dungeon';
import { areaOf, neighbour, roundTheBend } from './grid';
import type { Direction } from './grid';
import { hasItems } from './items';
import type { Items } from './items';
import { beholderAt, sense } from './senses';
import { GEMS, HARDEST_BLOW, LONGEST_SHOT, scoreOf } from './state';
import type {
  Beholder,
  Command,
  Known,
  Labyrinth,
  LabyrinthEvent,
  PickUp,
  Refusal,
  Secret,
  Step,
} from './state';

/** One command while it is being worked out. */
interface StepInProgress {
  known: Known;
  secret: Secret;
  readonly dice: Dice;
  readonly events: LabyrinthEvent[];
}

function happen(turn: StepInProgress, event: LabyrinthEvent, changes: Partial<Known> = {}): void {
  turn.events.push(event);
  turn.known = { ...turn.known, ...changes };
}

function itemsWanted(known: Known, what: PickUp): Items {
  const { treasure, arrows } = here(known);
  return { treasure: what === 'arrows' ? [] : treasure, arrows: what === 'treasure' ? 0 : arrows };
}

function refusalOf(known: Known, command: Command): Refusal | null {
  if (known.outcome !== null) return 'game-over';
  const isCombat = command.kind === 'fight' || command.kind === 'flee';
  if (isCombat && known.combat === null) return 'not-in-combat';
  if (!isCombat && known.combat !== null) return 'in-combat';
  if (command.kind === 'fight') return null;
  if (command.kind === 'pick-up') {
    return hasItems(itemsWanted(known, command.what)) ? null : 'nothing-here';
  }
  if (command.kind === 'shoot' && known.arrows === 0) return 'no-arrows';
  if (!here(known).exits.includes(command.direction)) return 'no-exit';
  if (command.kind !== 'shoot') return null;
  const { distance } = command;
  return Number.isInteger(distance) && distance >= 1 && distance <= LONGEST_SHOT
    ? null
    : 'bad-distance';
}

/** Meets the pit, the Otyugh and the thief, and tells whether the player lives. */
function survivesEntering(turn: StepInProgress): boolean {
  const { pit, otyugh, thief } = cellAt(turn.secret, turn.known.position);
  if (pit) {
    happen(turn, { kind: 'fell' }, { outcome: 'fell' });
    return false;
  }
  if (otyugh === 'healthy' || (otyugh === 'injured' && turn.dice.below(2) === 0)) {
    happen(turn, { kind: 'eaten', injured: otyugh === 'injured' }, { outcome: 'eaten' });
    return false;
  }
  if (otyugh !== null) happen(turn, { kind: otyugh === 'dead' ? 'found-carcass' : 'slipped-past' });
  if (thief) {
    const { treasure } = turn.known;
    const gem = GEMS.filter((each) => treasure[each] > 0).pop() ?? null;
    const left = gem === null ? treasure : { ...treasure, [gem]: treasure[gem] - 1 };
    happen(turn, { kind: 'robbed', gem }, { treasure: left });
  }
  return true;
}

/** Begins a combat if a Beholder is here, and otherwise wins if this is the end. */
function meetBeholderOrGoal(turn: StepInProgress): void {
  const { position, treasure } = turn.known;
  const foe = beholderAt(turn.secret, position);
  if (position === turn.secret.end) turn.known = { ...turn.known, end: position };
  if (foe !== undefined) happen(turn, { kind: 'met-beholder', beholderHealth: foe.health });
  else if (position === turn.secret.end) {
    happen(turn, { kind: 'won', score: scoreOf(treasure) }, { outcome: 'won' });
  }
}

/**
 * One that the player has walked into stands its ground, so the two can never swap places. One
 * that the player is fleeing has spent its turn on the parting blow.
 */
function roam(turn: StepInProgress, fledFrom: number | null): void {
  const { known, secret, dice } = turn;
  const beholders = secret.beholders.map((beholder): Beholder => {
    const { position, health } = beholder;
    if (health === 0 || position === known.position || position === fledFrom) return beholder;
    const exit = dice.pick(cellAt(secret, position).exits);
    return { ...beholder, position: neighbour(known.settings, position, exit) };
  });
  turn.secret = { ...secret, beholders };
}

function move(turn: StepInProgress, direction: Direction): void {
  const { settings, position, combat } = turn.known;
  const to = neighbour(settings, position, direction);
  happen(turn, { kind: 'moved', direction, to }, { position: to, previous: position });
  if (!survivesEntering(turn)) return;
  if (to !== turn.secret.end) roam(turn, combat === null ? null : position);
  meetBeholderOrGoal(turn);
}

function takeBlow(turn: StepInProgress): void {
  const damage = 1 + turn.dice.below(HARDEST_BLOW.beholder);
  const health = Math.max(0, turn.known.health - damage);
  happen(turn, { kind: 'wounded', damage, health }, { health });
  if (health === 0) happen(turn, { kind: 'slain' }, { outcome: 'slain' });
}

function fight(turn: StepInProgress): void {
  const foe = beholderAt(turn.secret, turn.known.position);
  const damage = 1 + turn.dice.below(HARDEST_BLOW.player);
  const health = Math.max(0, (foe?.health ?? 0) - damage);
  const beholders = turn.secret.beholders.map((each) =>
    each === foe ? { ...each, health } : each,
  );
  turn.secret = { ...turn.secret, beholders };
  happen(turn, { kind: 'struck', damage, beholderHealth: health });
  if (health > 0) return takeBlow(turn);
  happen(turn, { kind: 'killed-beholder' });
  meetBeholderOrGoal(turn);
}

function flee(turn: StepInProgress, direction: Direction): void {
  takeBlow(turn);
  if (turn.known.outcome !== null) return;
  happen(turn, { kind: 'fled', direction });
  move(turn, direction);
}

function pickUp(turn: StepInProgress, what: PickUp): void {
  const { known } = turn;
  const place = here(known);
  const taken = itemsWanted(known, what);
  const treasure = { ...known.treasure };
  for (const gem of taken.treasure) treasure[gem]++;
  const chart = withPlace(known.chart, {
    ...place,
    treasure: what === 'arrows' ? place.treasure : [],
    arrows: place.arrows - taken.arrows,
  });
  happen(
    turn,
    { kind: 'picked-up', ...taken },
    { treasure, arrows: known.arrows + taken.arrows, chart },
  );
}

function fire(turn: StepInProgress, direction: Direction, distance: number): void {
  const { labyrinth, shot } = shoot(turn, { from: turn.known.position, direction, distance });
  turn.secret = labyrinth.secret;
  happen(turn, { kind: 'shot', ...shot }, labyrinth.known);
}

function endTurn(turn: StepInProgress): void {
  const known = { ...turn.known, turns: turn.known.turns + 1 };
  turn.known = sense({ known, secret: turn.secret }).known;
}

/** Each move is a turn of its own. The bound is for a hand-edited ring of tunnels. */
function follow(turn: StepInProgress, direction: Direction): void {
  let heading = direction;
  for (let moves = 0; moves < areaOf(turn.known.settings); moves++) {
    move(turn, heading);
    endTurn(turn);
    const place = here(turn.known);
    const isQuiet = turn.events.at(-1)?.kind === 'moved' && turn.known.warnings.length === 0;
    if (place.kind === 'cave' || !isQuiet || hasItems(place)) return;
    heading = roundTheBend(place.exits, heading);
  }
}

function play(turn: StepInProgress, command: Command): void {
  switch (command.kind) {
    case 'follow':
      return follow(turn, command.direction);
    case 'move':
      move(turn, command.direction);
      break;
    case 'shoot':
      fire(turn, command.direction, command.distance);
      break;
    case 'pick-up':
      pickUp(turn, command.what);
      break;
    case 'fight':
      fight(turn);
      break;
    case 'flee':
      flee(turn, command.direction);
      break;
  }
  endTurn(turn);
}

export function step({ known, secret }: Labyrinth, command: Command): Step {
  const refusal = refusalOf(known, command);
  if (refusal !== null) return { refusal };
  const turn: StepInProgress = { known, secret, dice: createDice(secret.luck), events: [] };
  play(turn, command);
  const labyrinth = { known: turn.known, secret: { ...turn.secret, luck: turn.dice.luck() } };
  return { labyrinth, events: turn.events };
}
