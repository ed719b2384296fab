import { here } from '../../games/labyrinth/chart';
import type { GameIntent } from '../game-dialog';
import { pathOf, UNCLEAR } from '../input';
import type { Heard } from '../input';
import { line } from '../lines';
import {
  gameIsOver,
  inPassing,
  leave,
  notUnderstood,
  onlyOnExpedition,
  slip,
  tell,
  whileAlive,
} from '../turn';
import type { Answers, Turn } from '../turn';
import { act, aim, follow, goBack, lowerBow, travel } from './commands';
import type { HeardDirection } from './commands';
import { giveHint, tellMoreNotes, tellNotes } from './hints';
import { dealDungeon, describeDungeon, proposeDungeon } from './new-game';
import { phaseOf, withDungeon } from './phase';
import type { DungeonScene } from './phase';

/** A direction is a step, an aim or an escape, by what was asked. */
function onDirection(scene: DungeonScene, direction: HeardDirection, go: () => Turn): Turn {
  switch (phaseOf(scene.game).name) {
    case 'exploring':
      return go();
    case 'pointing':
    case 'ranging':
      return aim(scene, direction ?? UNCLEAR, []);
    case 'combat':
      return travel(scene, 'flee', direction);
    case 'dead':
    case 'finished':
      return gameIsOver(scene);
  }
}

function onNumbers(scene: DungeonScene, heard: Heard): Turn {
  switch (phaseOf(scene.game).name) {
    case 'pointing':
    case 'ranging':
      return aim(scene, null, heard.length > 0 ? heard : [UNCLEAR]);
    case 'exploring':
    case 'combat': {
      if (heard.length === 0) return travel(scene, 'move', null);
      const exits = line('dungeonExits', here(scene.game.known).exits);
      return slip(scene.state, line('directionsNotNumbers'), exits);
    }
    case 'dead':
    case 'finished':
      return gameIsOver(scene);
  }
}

function onBack(scene: DungeonScene): Turn {
  switch (phaseOf(scene.game).name) {
    case 'exploring':
      return goBack(scene, 'move');
    case 'combat':
      return goBack(scene, 'flee');
    case 'pointing':
    case 'ranging':
      return lowerBow(scene);
    case 'dead':
    case 'finished':
      return gameIsOver(scene);
  }
}

function onYesOrNo(scene: DungeonScene, yes: boolean): Turn {
  const { state, game } = scene;
  switch (phaseOf(game).name) {
    case 'exploring':
    case 'pointing':
    case 'ranging':
    case 'combat':
      return slip(state, line('nothingToAnswer'));
    case 'dead':
      if (yes) return dealDungeon(scene, 'same');
      return tell(withDungeon(state, { ...game, replayDeclined: true }));
    case 'finished':
      return yes ? dealDungeon(scene, 'new') : leave(scene);
  }
}

function onFlee(scene: DungeonScene, direction: HeardDirection): Turn {
  const { known } = scene.game;
  if (known.combat === null) return slip(scene.state, line('nothingToFight'));
  const { exits } = here(known);
  return travel(scene, 'flee', direction ?? (exits.length === 1 ? (exits[0] ?? null) : null));
}

const isAiming = ({ game }: DungeonScene): boolean =>
  ['pointing', 'ranging'].includes(phaseOf(game).name);

export const DUNGEON_ANSWERS: Answers<GameIntent, DungeonScene> = {
  DirectionIntent: (scene, { direction }) =>
    onDirection(scene, direction, () => travel(scene, 'move', direction)),
  FollowIntent: (scene, { direction }) =>
    isAiming(scene)
      ? slip(scene.state, line('stillAiming'))
      : onDirection(scene, direction, () => follow(scene, direction)),
  MoveIntent: (scene, { cave }) => onNumbers(scene, cave),
  NumberIntent: (scene, slots) => onNumbers(scene, pathOf(slots)),
  BackIntent: onBack,
  ShootIntent: whileAlive((scene, slots) => aim(scene, null, pathOf(slots))),
  ShootDirectionIntent: whileAlive((scene, { direction, distance }) =>
    aim(scene, direction, distance),
  ),
  PickUpIntent: whileAlive((scene, { item }) =>
    item === UNCLEAR
      ? slip(scene.state, line('nothingToPickUp'))
      : act(scene, { kind: 'pick-up', what: item ?? 'everything' }),
  ),
  FightIntent: whileAlive((scene) => act(scene, { kind: 'fight' })),
  FleeIntent: whileAlive((scene, { direction }) => onFlee(scene, direction)),
  LookIntent: whileAlive(describeDungeon),
  ArrowsIntent: ({ state, game }) => tell(state, line('arrowsLeft', game.known.arrows)),
  PlayerIntent: ({ state, game }) => tell(state, line('describePlayer', game.known)),
  HintIntent: whileAlive(giveHint),
  NotesIntent: whileAlive(tellNotes),
  CaveIntent: whileAlive(tellNotes),
  ReplayIntent: (scene) => proposeDungeon(scene, 'same'),
  RevealIntent: ({ state }) => tell(state, line('keepsItsSecrets')),
  AimIntent: notUnderstood,
  DoneIntent: notUnderstood,
  PickOneIntent: notUnderstood,
  GoToIntent: notUnderstood,
  AgainIntent: notUnderstood,
  TunnelsIntent: notUnderstood,
  RecallIntent: notUnderstood,
  RouteIntent: notUnderstood,
  StraightOnIntent: notUnderstood,
  ExploreIntent: notUnderstood,
  StrikeAgainIntent: notUnderstood,
  GearIntent: onlyOnExpedition,
  StoneIntent: onlyOnExpedition,
  DeclineIntent: (scene) =>
    isAiming(scene) ? lowerBow(scene) : inPassing(scene.state, line('allRight')),
  MoreNotesIntent: whileAlive(tellMoreNotes),
  'AMAZON.StartOverIntent': (scene) => proposeDungeon(scene, 'new'),
  'AMAZON.YesIntent': (scene) => onYesOrNo(scene, true),
  'AMAZON.NoIntent': (scene) => onYesOrNo(scene, false),
  'AMAZON.CancelIntent': (scene) => (isAiming(scene) ? lowerBow(scene) : leave(scene)),
};
