import { WARNINGS } from '../../games/caves';
import { offQuietCaves } from '../../games/contest/clues';
import { hazardsOf } from '../../games/levels/hazards';
import { exitsOn, tableOf } from '../../games/levels/map';
import { answerAll } from '../answers';
import { readCave } from '../caves/hearing';
import type { GameAnswers } from '../game-dialog';
import { pathOf, soleNumber, UNCLEAR } from '../input';
import type { Heard, Slots } from '../input';
import { line } from '../lines';
import { inPassing, leave, sayAgain, slip, tell } from '../reply';
import type { Reply } from '../reply';
import { HUNTERS } from '../state';
import { openClues, scoreboard, situation } from './describe';
import { chooseHelp } from './help';
import { move } from './moves';
import { passTurn } from './narrate';
import { goOn, proposeMatch, rematch } from './new-game';
import { isInCaves } from './phase';
import type { ContestScene } from './phase';

/** Between rounds there is nothing to do but say yes or no. */
function inCaves<Given>(
  act: (scene: ContestScene, slots: Given) => Reply,
): (scene: ContestScene, slots: Given) => Reply {
  return (scene, slots) =>
    isInCaves(scene.game.known) ? act(scene, slots) : slip(scene.state, line('sayYesOrNo'));
}

const describe = ({ state, game }: ContestScene): Reply => tell(state, ...situation(game.known));

/** A bare number answers the question that was asked. */
const named = (scene: ContestScene, heard: Heard, isMeant = true): Reply =>
  move(scene, scene.game.known.asking === 'shot' ? 'shoot' : 'step', heard, isMeant);

function askTarget(scene: ContestScene): Reply {
  const { known } = scene.game;
  if (known.found.smell.length > 0) return move(scene, 'shoot', known.found.smell, false);
  return {
    ...tell(scene.state, ...openClues({ ...known, asking: 'shot' })),
    offer: { game: 'contest', kind: 'contest-target' },
  };
}

/** A shot names only its target, so of a path it takes the end, and asks. */
function shoot(scene: ContestScene, path: Heard, isMeant = true): Reply {
  return path.length === 0
    ? askTarget(scene)
    : move(scene, 'shoot', path.slice(-1), isMeant && path.length === 1);
}

function onYes(scene: ContestScene): Reply {
  switch (scene.game.known.asking) {
    case 'step':
      return slip(scene.state, line('nothingToAnswer'));
    case 'shot':
      return askTarget(scene);
    case 'next-round':
      return goOn(scene);
    case null:
      return rematch(scene);
  }
}

function onDecline(scene: ContestScene): Reply {
  const { asking } = scene.game.known;
  if (asking === 'shot') return passTurn(scene);
  return asking === 'step'
    ? slip(scene.state, line('contest.mustMove'))
    : inPassing(scene.state, line('allRight'));
}

const onNo = (scene: ContestScene): Reply =>
  isInCaves(scene.game.known) ? onDecline(scene) : leave(scene);

function onExplore(scene: ContestScene): Reply {
  const { known } = scene.game;
  if (!isInCaves(known)) return onYes(scene);
  return known.asking === 'shot'
    ? slip(scene.state, line('contest.alreadyStepped'))
    : move(scene, 'step', offQuietCaves(known).slice(0, 1), false);
}

function onHelp(scene: ContestScene, { hunter }: Slots<'HelpOnIntent'>, isOn: boolean): Reply {
  const seat =
    hunter === null || hunter === UNCLEAR ? scene.game.known.turn : HUNTERS.indexOf(hunter);
  return chooseHelp(scene, seat, isOn);
}

function tellTunnels(
  { state, game: { known } }: ContestScene,
  slots: Slots<'TunnelsIntent'>,
): Reply {
  const cave =
    readCave(soleNumber(slots.cave) ?? 0, { table: tableOf(known), mishearings: null }) ??
    known.cave;
  const leadingThere = known.visited.filter((from) => exitsOn(known.map, from).includes(cave));
  return tell(
    state,
    known.visited.includes(cave)
      ? line('caves.tunnelsFrom', cave, exitsOn(known.map, cave))
      : line('caves.tunnelsInto', cave, leadingThere),
  );
}

function reveal({ state, game }: ContestScene): Reply {
  const held = WARNINGS.flatMap((kind) =>
    hazardsOf(game.secret)[kind].map((cave) => line('contest.found', cave, kind)),
  );
  if (isInCaves(game.known)) return tell(state, line('caves.noSpoilers'));
  return { state, lines: held, notebook: true };
}

const startAgain = (scene: ContestScene): Reply =>
  scene.game.known.outcome === null
    ? proposeMatch(scene, scene.game.known.gems.length)
    : rematch(scene);

export const CONTEST_ANSWERS: GameAnswers<'contest'> = {
  ...answerAll(
    [
      'LookIntent',
      'NotesIntent',
      'MoreNotesIntent',
      'CaveIntent',
      'RecallIntent',
      'RideBatsIntent',
      'ThingIntent',
    ],
    describe,
  ),
  ...answerAll(
    [
      'CountIntent',
      'PickOneIntent',
      'BackIntent',
      'GoToIntent',
      'DirectionIntent',
      'RouteIntent',
      'StraightOnIntent',
    ],
    (scene: ContestScene) => inCaves(() => named(scene, [UNCLEAR]))(scene, null),
  ),
  ...answerAll(['ShootHimIntent', 'ShootBothIntent', 'StrikeAgainIntent'], inCaves(askTarget)),
  MoveIntent: inCaves((scene, { cave }) => move(scene, 'step', cave)),
  NumberIntent: inCaves((scene, slots) => named(scene, pathOf(slots))),
  ShootIntent: inCaves((scene, slots) => shoot(scene, pathOf(slots))),
  AimIntent: inCaves((scene, slots) => shoot(scene, pathOf(slots), false)),
  GuessIntent: inCaves((scene, { cave, target }) =>
    target.length > 0 ? shoot(scene, target, false) : named(scene, cave, false),
  ),
  TunnelsIntent: tellTunnels,
  ExploreIntent: onExplore,
  DeclineIntent: onDecline,
  DoneIntent: onDecline,
  AgainIntent: (scene) => (scene.game.known.outcome === null ? sayAgain(scene) : rematch(scene)),
  ArrowsIntent: ({ state }) => tell(state, line('contest.arrowsAplenty')),
  PlayerIntent: ({ state, game }) => tell(state, scoreboard(game.known)),
  HintIntent: inCaves((scene) => chooseHelp(scene, scene.game.known.turn, true)),
  HelpOnIntent: (scene, slots) => onHelp(scene, slots, true),
  HelpOffIntent: (scene, slots) => onHelp(scene, slots, false),
  RevealIntent: reveal,
  ReplayIntent: startAgain,
  'AMAZON.StartOverIntent': startAgain,
  'AMAZON.YesIntent': onYes,
  'AMAZON.NoIntent': onNo,
  'AMAZON.CancelIntent': (scene) =>
    scene.game.known.asking === 'shot' ? passTurn(scene) : leave(scene),
};
