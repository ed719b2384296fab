import { here, isVisited } from '../../games/labyrinth/chart';
import { hasItems } from '../../games/labyrinth/items';
import { scoreOf } from '../../games/labyrinth/state';
import type { Labyrinth, LabyrinthEvent } from '../../games/labyrinth/state';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, tell, when } from '../reply';
import type { Reply } from '../reply';
import { recorded, withPlayer } from '../state';
import type { State } from '../state';
import { describePlace, unlearned, warningLines, waysOn } from './describe';
import { haulOf, revealedCard } from './ending';
import { thingsOf } from './facts';
import { withLabyrinth } from './phase';
import type { LabyrinthScene } from './phase';
import { milestone } from './record';
import type { LabyrinthGame } from './state';

/** What the engine made of one command, or of a walk. */
export interface Played {
  readonly labyrinth: Labyrinth;
  readonly events: readonly LabyrinthEvent[];
}

export const eventsOf = <Kind extends LabyrinthEvent['kind']>(
  { events }: Played,
  kind: Kind,
): Extract<LabyrinthEvent, { kind: Kind }>[] =>
  events.filter((event): event is Extract<LabyrinthEvent, { kind: Kind }> => event.kind === kind);

export function linesFor(
  { state, game }: LabyrinthScene,
  event: LabyrinthEvent,
  brief: boolean,
): Line[] {
  const variety = state.player.turns;
  switch (event.kind) {
    // These two are told with the place that they leave the player in.
    case 'moved':
    case 'picked-up':
      return [];
    case 'fell':
      return [line('labyrinth.fell', variety)];
    case 'eaten':
      return [line('labyrinth.eatenByOtyugh', event.injured)];
    case 'slipped-past':
      return [line('labyrinth.slippedPast')];
    case 'found-carcass':
      return [line('labyrinth.carcass', brief)];
    case 'robbed':
      return [line('labyrinth.robbed', event.gem ? [event.gem] : [], brief)];
    case 'met-beholder':
      return [line('labyrinth.metBeholder')];
    case 'struck':
      return [line('labyrinth.struck', event.damage)];
    case 'killed-beholder':
      return [line('labyrinth.killedBeholder')];
    case 'wounded':
      return [line('labyrinth.wounded', event.damage)];
    case 'slain':
      return [line('labyrinth.slain')];
    case 'fled':
      return [line('labyrinth.fled', event.direction)];
    case 'shot':
      return [line('wordless.arrow'), line('labyrinth.shot', event, brief, variety)];
    case 'won':
      return [line('labyrinth.escaped', haulOf(game))];
  }
}

/** The scene once the engine's turn is part of the game, and of the record. */
export function sceneAfter(scene: LabyrinthScene, { labyrinth }: Played): LabyrinthScene {
  const game = { ...scene.game, ...labyrinth, aim: null, replayDeclined: false };
  const state = withLabyrinth(
    withPlayer(scene.state, { turns: scene.state.player.turns + 1 }),
    game,
  );
  if (!game.scored || game.known.outcome !== 'won') return { ...scene, state, game };
  const haul = game.helped ? 0 : scoreOf(game.known.treasure);
  return { ...scene, state: recorded(state, { kind: 'dungeon', haul }), game };
}

export function gameOver(before: State, { state, game, storeUnavailable }: LabyrinthScene): Reply {
  if (game.known.outcome !== 'won') return tell(state, line('lost'));
  return {
    ...tell(state, ...when(!storeUnavailable, ...milestone(before.record, state.record))),
    card: revealedCard(game),
  };
}

/** The second time, the player hears that picking up needn't be a chore. */
function afterPickingUp(reply: Reply): Reply {
  const { state } = reply;
  if (!hasLearned(state, 'picked-up')) return { ...reply, state: taught(state, 'picked-up') };
  if (hasLearned(state, 'auto-pick-up')) return reply;
  return tell(taught(state, 'auto-pick-up'), ...reply.lines, line('labyrinth.howToAutoPickUp'));
}

function afterShot(state: State, { known }: LabyrinthGame): Reply {
  const { brief } = state.player;
  const explained = unlearned(state, known);
  const arrows = line('arrowsLeft', known.arrows);
  const warnings = warningLines(known, explained, brief);
  if (known.lastShot?.result === 'injured' && known.arrows > 0) {
    const tip = when(!hasLearned(state, 'again'), line('labyrinth.howToShootAgain'));
    return tell(taught(state, 'again'), arrows, ...tip);
  }
  return tell(
    taught(state, ...explained),
    arrows,
    ...warnings,
    waysOn(state, known, 'step', brief),
  );
}

/** After a blow, a shot or a find the player is where they were, and hears only what matters now. */
function aftermath(before: LabyrinthGame, { state, game }: LabyrinthScene, played: Played): Reply {
  const { known } = game;
  const { brief } = state.player;
  const has = (kind: LabyrinthEvent['kind']): boolean => eventsOf(played, kind).length > 0;
  const taken = eventsOf(played, 'picked-up').map((items) =>
    line('labyrinth.pickedUp', thingsOf(items)),
  );
  if (known.combat !== null && !has('met-beholder')) {
    return tell(
      state,
      line('labyrinth.standing', known.health, known.combat.beholderHealth, brief),
    );
  }
  if (has('shot')) return afterShot(state, game);
  if (!has('moved') && !has('killed-beholder')) {
    const left = when(
      hasItems(here(known)),
      line('labyrinth.youSee', thingsOf(here(known)), brief),
    );
    const warnings = warningLines(known, [], brief);
    const ways = waysOn(state, known, 'step', brief);
    return afterPickingUp(tell(state, ...taken, ...left, ...warnings, ways));
  }
  const isBruised = known.combat === null && (has('fled') || has('killed-beholder'));
  const colour = !brief && !isVisited(before.known, known.position);
  // A fight is long enough to forget the way in.
  const arrival = has('moved') ? 'step' : 'look';
  const explained = unlearned(state, known);
  return prepend(
    when(isBruised, line('labyrinth.healthLeft', known.health)),
    describePlace(state, game, { arrival, brief, colour, explained, taken }),
  );
}

/** Takes in one command: what happened, and where that leaves the player. */
export function narrate(before: LabyrinthScene, played: Played): Reply {
  const scene = sceneAfter(before, played);
  const { brief } = scene.state.player;
  const reply = prepend(
    played.events.flatMap((event) => linesFor(scene, event, brief)),
    scene.game.known.outcome === null
      ? aftermath(before.game, scene, played)
      : gameOver(before.state, scene),
  );
  const isStrike = played.events.some(({ kind }) => kind === 'shot' || kind === 'struck');
  return isStrike ? { ...reply, struck: true } : reply;
}
