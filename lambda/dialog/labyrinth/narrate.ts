import { here, wayBack } from '../../games/labyrinth/chart';
import { unexploredExits } from '../../games/labyrinth/coach/notebook';
import { hasItems } from '../../games/labyrinth/items';
import { scoreOf } from '../../games/labyrinth/state';
import type { Labyrinth, LabyrinthEvent } from '../../games/labyrinth/state';
import { line } from '../lines';
import type { Line } from '../lines';
import type { Lesson } from '../player';
import { milestone } from '../record';
import type { State } from '../state';
import { hasLearned, isSeasoned, prepend, recorded, taught, tell, when, withPlayer } from '../turn';
import type { Turn } from '../turn';
import { withDungeon } from './phase';
import type { DungeonScene } from './phase';
import type { DungeonGame } from './state';

function warnings(state: State, { known }: DungeonGame): Line[] {
  return known.warnings.map((each) => line('dungeonWarning', each, !hasLearned(state, each)));
}

function waysOut({ known }: DungeonGame): Line {
  const unexplored = unexploredExits(known);
  const explored = here(known).exits.filter((exit) => !unexplored.includes(exit));
  return line('ways', unexplored, explored, wayBack(known));
}

/** The place, its warnings, what lies there and its exits. In combat, the standing instead. */
export function describePlace(before: State, game: DungeonGame, brief = false): Turn {
  const { known } = game;
  const state = taught(withDungeon(before, game), ...known.warnings);
  const place = here(known);
  if (known.combat !== null) {
    const standing = line('standing', known.health, known.combat.beholderHealth);
    return tell(state, standing, ...warnings(before, game), line('dungeonExits', place.exits));
  }
  // One piece of advice a turn is enough, and none beside a warning.
  const apt: [boolean, Lesson, Line][] = [
    [hasItems(place), 'items', line('howToPickUp')],
    [place.kind === 'tunnel' && known.warnings.length === 0, 'tunnel', line('howToFollow')],
  ];
  const [, lesson, advice] = apt.find(([fits, each]) => fits && !hasLearned(before, each)) ?? [];
  return tell(
    lesson ? taught(state, lesson) : state,
    line('inPlace', place.kind, brief),
    ...warnings(before, game),
    ...when(hasItems(place), line('youSee', place)),
    waysOut(game),
    ...(advice ? [advice] : []),
  );
}

function linesFor(event: LabyrinthEvent, variety: number): Line[] {
  switch (event.kind) {
    case 'moved':
      return [];
    case 'fell':
      return [line('fellInDungeon', variety)];
    case 'eaten':
      return [line('eatenByOtyugh', event.injured)];
    case 'slipped-past':
      return [line('slippedPast')];
    case 'found-carcass':
      return [line('carcass')];
    case 'robbed':
      return [line('robbed', event.gem)];
    case 'met-beholder':
      return [line('metBeholder')];
    case 'struck':
      return [line('struck', event.damage)];
    case 'killed-beholder':
      return [line('killedBeholder')];
    case 'wounded':
      return [line('wounded', event.damage)];
    case 'slain':
      return [line('slain')];
    case 'fled':
      return [line('fled', event.direction)];
    case 'shot':
      return [line('arrowFlies'), line('dungeonShot', event.result, variety)];
    case 'picked-up':
      return [line('pickedUp', event)];
    case 'won':
      return [line('escaped', event.score)];
  }
}

/** Only what has changed: after a blow, a shot or a find the player is where they were. */
function aftermath(state: State, game: DungeonGame, events: readonly LabyrinthEvent[]): Turn {
  const { known } = game;
  const has = (kind: LabyrinthEvent['kind']): boolean => events.some((each) => each.kind === kind);
  if (known.combat !== null && !has('met-beholder')) {
    return tell(state, line('standing', known.health, known.combat.beholderHealth));
  }
  if (has('picked-up') || has('shot')) {
    const place = here(known);
    return tell(
      taught(state, ...known.warnings),
      ...when(has('shot'), line('arrowsLeft', known.arrows)),
      ...warnings(state, game),
      ...when(has('picked-up') && hasItems(place), line('youSee', place)),
      waysOut(game),
    );
  }
  const bruised = known.combat === null && (has('fled') || has('killed-beholder'));
  return prepend(
    when(bruised, line('healthLeft', known.health)),
    describePlace(state, game, isSeasoned(state)),
  );
}

function scoreTurn(state: State, { scored, known }: DungeonGame): State {
  if (!scored || known.outcome !== 'won') return state;
  return recorded(state, { kind: 'dungeon', haul: scoreOf(known.treasure) });
}

/** Takes in a turn of the engine: the record, what happened, and where that leaves the player. */
export function narrate(
  { state: before, game: played }: DungeonScene,
  { labyrinth, events }: { labyrinth: Labyrinth; events: readonly LabyrinthEvent[] },
): Turn {
  const game = { ...played, ...labyrinth, aim: null, replayDeclined: false };
  const state = scoreTurn(
    withDungeon(withPlayer(before, { turns: before.player.turns + 1 }), game),
    game,
  );
  const moves = events.filter(({ kind }) => kind === 'moved').length;
  const happened = [
    ...when(moves > 1, line('followed', moves)),
    ...events.flatMap((event) => linesFor(event, before.player.turns)),
  ];
  switch (game.known.outcome) {
    case null:
      return prepend(happened, aftermath(state, game, events));
    case 'won':
      return tell(state, ...happened, ...milestone(before.record, state.record));
    default:
      return tell(state, ...happened, line('lost'));
  }
}
