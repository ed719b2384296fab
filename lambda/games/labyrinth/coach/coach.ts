import { here, shotInto, wayBack } from '../chart';
import { neighbour } from '../grid';
import { hasItems } from '../items';
import { HARDEST_BLOW } from '../state';
import type { Command, Known } from '../state';
import { directionsTo } from './places';
import type { Directions } from './places';
import { CERTAIN, LIKELY, risksOf, SAFE, UNLIKELY } from './risks';
import type { Risks } from './risks';
import { cheapest, dangerOf, destinationsOf } from './routes';
import type { Destination } from './routes';

type CommandTo<Kind extends Command['kind']> = Extract<Command, { kind: Kind }>;

/** Why to shoot: the Otyugh is injured, proven to be there, likely to be, or one of a few guesses. */
export type ShootingReason = 'finish-off' | 'certain-otyugh' | 'likely-otyugh' | 'possible-otyugh';

export type WalkingReason =
  /** The last step takes an unexplored exit that is proven safe. */
  | 'explore'
  /** It ends next to where an Otyugh may be, for a shot. */
  | 'approach'
  | 'fetch-arrows'
  /** Back to the end cave, which the player fled from. */
  | 'reach-end'
  /** Nothing safe is left, and the last step is the least risky. */
  | 'risk-pit'
  | 'risk-otyugh'
  /** Every way on is proven death, and there is no arrow to be had: better to start again. */
  | 'doomed';

/** `command` is what to do now. A route's steps are proven safe, but for a risk's last. */
export type Advice =
  | { readonly reason: 'fight'; readonly command: CommandTo<'fight'> }
  | { readonly reason: 'flee'; readonly command: CommandTo<'flee'> }
  | { readonly reason: 'pick-up'; readonly command: CommandTo<'pick-up'> }
  | { readonly reason: ShootingReason; readonly command: CommandTo<'shoot'> }
  | ({ readonly reason: WalkingReason; readonly command: CommandTo<'move'> } & Directions);

function walk(
  known: Known,
  risks: Risks,
  reason: WalkingReason,
  destination?: Destination,
): Advice | null {
  if (destination === undefined) return null;
  const directions = directionsTo(known, risks, destination);
  const [direction] = directions.route;
  if (direction === undefined) return null;
  return { reason, command: { kind: 'move', direction }, ...directions };
}

/** Fleeing costs a blow too, so it pays only when the next may kill and the player's cannot. */
function inCombat(known: Known, beholderHealth: number, risks: Risks): Advice {
  const isLosing = known.health <= HARDEST_BLOW.beholder && beholderHealth > HARDEST_BLOW.player;
  const safeExits = here(known).exits.filter(
    (exit) => dangerOf(risks, neighbour(known.settings, known.position, exit)) === SAFE,
  );
  const direction = safeExits.find((exit) => exit === wayBack(known)) ?? safeExits[0];
  return isLosing && direction !== undefined
    ? { reason: 'flee', command: { kind: 'flee', direction } }
    : { reason: 'fight', command: { kind: 'fight' } };
}

function finishOff({ lastShot, position, arrows }: Known): Advice | null {
  if (arrows === 0 || lastShot?.result !== 'injured' || lastShot.from !== position) return null;
  const { direction, distance } = lastShot;
  return { reason: 'finish-off', command: { kind: 'shoot', direction, distance } };
}

const isInjured = (known: Known, { places }: Risks, index: number): boolean =>
  (places.get(index)?.otyugh ?? shotInto(known, index)) === 'injured';

/** Shoots at a suspect from next door, where the arrow cannot go astray, or walks there first. */
function shootOrApproach(
  known: Known,
  risks: Risks,
  destination: Destination | undefined,
): Advice | null {
  if (known.arrows === 0 || destination?.last === undefined || destination.last === null)
    return null;
  if (destination.moves > 1) return walk(known, risks, 'approach', destination.last.after);
  const command = { kind: 'shoot', direction: destination.last.direction, distance: 1 } as const;
  const risk = risks.otyugh(destination.to);
  if (isInjured(known, risks, destination.to)) return { reason: 'finish-off', command };
  if (risk === CERTAIN) return { reason: 'certain-otyugh', command };
  return { reason: risk >= LIKELY ? 'likely-otyugh' : 'possible-otyugh', command };
}

function takeRisk(known: Known, risks: Risks, destinations: readonly Destination[]): Advice | null {
  const riskOf = ({ to }: Destination): number => {
    // Where an arrow killed is most likely the Otyugh's own cave, which has no pit.
    if (shotInto(known, to) === 'killed' && risks.pit(to) < CERTAIN) return UNLIKELY;
    const otyugh = risks.otyugh(to) / (isInjured(known, risks, to) ? 2 : 1);
    return Math.max(otyugh, risks.pit(to));
  };
  const destination = cheapest(destinations, riskOf);
  if (destination === undefined) return null;
  if (riskOf(destination) === CERTAIN) return walk(known, risks, 'doomed', destination);
  return walk(
    known,
    risks,
    risks.pit(destination.to) > risks.otyugh(destination.to) ? 'risk-pit' : 'risk-otyugh',
    destination,
  );
}

/**
 * The end is one of the Otyughs' caves, so the plan is to explore all that is safe, and to kill
 * each Otyugh that is found and enter its cave. Every piece of advice leads to a new location, a
 * spent arrow or a blow, so taking them all ends the game. Null once it is over,
 * and in a dungeon edited to leave nowhere to go.
 */
export function advise(known: Known): Advice | null {
  if (known.outcome !== null) return null;
  const risks = risksOf(known);
  if (known.combat !== null) return inCombat(known, known.combat.beholderHealth, risks);
  if (hasItems(here(known))) {
    return { reason: 'pick-up', command: { kind: 'pick-up', what: 'everything' } };
  }

  const destinations = [...destinationsOf(known, risks)].slice(1);
  const safe = destinations.filter(({ to }) => dangerOf(risks, to) === SAFE);
  const risky = destinations.filter(({ to }) => dangerOf(risks, to) > SAFE);
  const suspects = risky.filter(({ to }) => risks.otyugh(to) > SAFE);
  const unexplored = safe.filter(({ to }) => !risks.places.has(to));
  const nextDoor = suspects.find(({ to, moves }) => moves === 1 && risks.otyugh(to) >= LIKELY);
  const slain = unexplored.find(({ to }) => shotInto(known, to) === 'killed');

  return (
    finishOff(known) ??
    walk(
      known,
      risks,
      'reach-end',
      safe.find(({ to }) => to === known.end),
    ) ??
    walk(known, risks, 'explore', slain) ??
    shootOrApproach(known, risks, nextDoor) ??
    walk(known, risks, 'explore', unexplored[0]) ??
    shootOrApproach(
      known,
      risks,
      cheapest(suspects, ({ to }) => -risks.otyugh(to)),
    ) ??
    walk(
      known,
      risks,
      'fetch-arrows',
      safe.find(({ to }) => (risks.places.get(to)?.arrows ?? 0) > 0),
    ) ??
    takeRisk(known, risks, risky)
  );
}
