import { here, wayBack } from '../../games/labyrinth/chart';
import { unexploredExits } from '../../games/labyrinth/coach/notebook';
import { OPPOSITE } from '../../games/labyrinth/grid';
import { hasItems } from '../../games/labyrinth/items';
import { landmarkAt } from '../../games/labyrinth/landmarks';
import type { Known, Warning } from '../../games/labyrinth/state';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import type { Lesson } from '../player';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import type { State } from '../state';
import { thingsOf } from './facts';
import type { Arrival } from './messages';
import { withLabyrinth } from './phase';
import type { LabyrinthScene } from './phase';
import type { LabyrinthGame } from './state';

/** How much to say of a place. */
export interface Telling {
  readonly arrival: Arrival;
  /** For a walk that stopped after its first move. */
  readonly isOneStep?: boolean;
  readonly brief: boolean;
  /** Whether a landmark gets its line of colour. */
  readonly colour: boolean;
  /** The warnings whose meaning is given. */
  readonly explained: readonly Warning[];
  /** What was picked up on the way in. */
  readonly taken?: readonly Line[];
}

/** The warnings that have yet to be explained. A player who asked for brevity is spared. */
export const unlearned = (state: State, { warnings }: Known): Warning[] =>
  warnings.filter((each) => !state.player.brief && !hasLearned(state, each));

export const warningLines = (known: Known, explained: readonly Warning[], brief: boolean): Line[] =>
  known.warnings.map((each) =>
    line(
      'labyrinth.warning',
      each,
      explained.includes(each) ? 'explained' : brief ? 'brief' : 'plain',
    ),
  );

export const exitsLine = ({ game }: LabyrinthScene): Line =>
  line('labyrinth.exits', here(game.known).exits, false);

/**
 * The new ways on. The explored ones are told if there is nothing new, and the way back if there
 * is nothing else. A player who looks hears them all.
 */
export function waysOn(state: State, known: Known, arrival: Arrival, brief: boolean): Line {
  const { exits } = here(known);
  const fresh = unexploredExits(known);
  const [only] = exits;
  if (exits.length === 1 && only && fresh.length === 0)
    return line('labyrinth.onlyWayBack', only, brief);
  const back = arrival === 'walk' ? null : wayBack(known);
  const others = exits.filter((exit) => !fresh.includes(exit) && exit !== back);
  const explored = arrival !== 'look' && fresh.length > 0 ? [] : others;
  const ways = { fresh, explored, back: arrival === 'look' ? back : null };
  return line('labyrinth.waysOn', ways, brief, state.player.turns);
}

/** One step into a tunnel is told in one sentence, with its way on. */
function throughTunnel(known: Known, brief: boolean): Line | null {
  const { kind, exits } = here(known);
  const back = wayBack(known);
  const onward = exits.find((exit) => exit !== back);
  if (kind !== 'tunnel' || back === null || onward === undefined) return null;
  const isFresh = unexploredExits(known).includes(onward);
  return line(
    'labyrinth.throughTunnel',
    { onward, isStraight: onward === OPPOSITE[back], isFresh },
    brief,
  );
}

/** One piece of advice a turn is enough, and the one about exploring waits for a quiet place. */
function tipFor(state: State, known: Known): [Lesson, Line] | undefined {
  const tips: [Lesson, Line | false][] = [
    ['items', hasItems(here(known)) && line('labyrinth.howToPickUp')],
    ['explore', known.warnings.length === 0 && line('labyrinth.howToExplore')],
  ];
  return tips.find((tip): tip is [Lesson, Line] => Boolean(tip[1]) && !hasLearned(state, tip[0]));
}

/** The place, its warnings, what lies there and the ways on. In combat, the standing instead. */
export function describePlace(before: State, game: LabyrinthGame, telling: Telling): Reply {
  const { arrival, brief, colour, explained, taken = [] } = telling;
  const { known } = game;
  const state = taught(withLabyrinth(before, game), ...explained);
  const place = here(known);
  const warnings = warningLines(known, explained, brief);
  if (known.combat !== null) {
    const standing = line('labyrinth.standing', known.health, known.combat.beholderHealth, brief);
    return tell(state, standing, ...warnings, line('labyrinth.exits', place.exits, brief));
  }
  const facts = {
    kind: place.exits.length === 1 && known.previous !== null ? 'dead-end' : place.kind,
    landmark: landmarkAt(known, known.position),
    isStart: known.position === known.start && known.previous !== null,
  } as const;
  const tunnel = arrival === 'step' || telling.isOneStep ? throughTunnel(known, brief) : null;
  const tip = brief || arrival === 'walk' ? undefined : tipFor(before, known);
  return tell(
    tip ? taught(state, tip[0]) : state,
    tunnel ?? line('labyrinth.inPlace', facts, brief ? 'brief' : arrival, colour),
    ...warnings,
    ...taken,
    ...when(hasItems(place), line('labyrinth.youSee', thingsOf(place), brief)),
    ...when(tunnel === null, waysOn(before, known, arrival, brief)),
    ...(tip ? [tip[1]] : []),
  );
}

/** Everything about the place, for a player who has just come to the game or has asked. */
export function lookAround(state: State, game: LabyrinthGame): Reply {
  const explained = unlearned(state, game.known);
  const colour = !state.player.brief;
  return describePlace(state, game, { arrival: 'look', brief: false, colour, explained });
}

export function describeDungeon({ state, game }: LabyrinthScene): Reply {
  const reply = lookAround(state, game);
  const fighting = when(game.known.combat !== null, line('labyrinth.metBeholder'));
  const aiming = when(game.aim !== null, line('stillAiming'));
  return { ...reply, lines: [...fighting, ...reply.lines, ...aiming] };
}
