import { hazardsOf } from '../../games/levels/hazards';
import { answerAll } from '../answers';
import { answerInCaves, CAVE_INTENTS } from '../caves/answers';
import type { CaveIntent } from '../caves/answers';
import type { GameAnswers } from '../game-dialog';
import { pathOf, UNCLEAR } from '../input';
import type { Heard, Said, Slots } from '../input';
import { line } from '../lines';
import { asReadBack, sayAgain, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { rideBats } from './bats';
import { afterDeath, carryOn, chooseGear, usesOfGear, whileChoosing } from './between-depths';
import {
  aimAtConclusion,
  aimAtFound,
  aimRoundCorners,
  caveHeard,
  explore,
  goTo,
  inCaves,
  throwStone,
  travel,
  walkAndAim,
} from './commands';
import { describeExpedition } from './describe';
import { askAboutCave, giveHint } from './hints';
import { proposeExpedition } from './new-game';
import { changed, phaseOf } from './phase';
import type { ExpeditionScene } from './phase';
import { recallCave, tellMoreNotes, tellNotes, tellSupplies } from './recall';
import { seekThing } from './things';

const isIn = (scene: ExpeditionScene, ...phases: ReturnType<typeof phaseOf>['name'][]): boolean =>
  phases.includes(phaseOf(scene.game).name);

/** With a stone in hand, "to five" names a target. Walking there instead could be fatal. */
function whileThrowing(scene: ExpeditionScene, said: Said<CaveIntent>): Reply {
  switch (said.intent) {
    case 'MoveIntent':
      return throwStone(scene, said.slots.cave);
    case 'NumberIntent':
      return throwStone(scene, pathOf(said.slots));
    case 'AgainIntent':
      return sayAgain(scene);
    case 'AMAZON.YesIntent':
    case 'GuessIntent':
    case 'CountIntent':
    case 'PickOneIntent':
      return slip(scene.state, line('caves.exampleTarget', false));
    default:
      return tell(changed(scene, { throwing: false }).state, line('expedition.stonePocketed'));
  }
}

function answerByPhase(scene: ExpeditionScene, said: Said<CaveIntent>): Reply {
  switch (phaseOf(scene.game).name) {
    case 'exploring':
    case 'counting':
    case 'aiming':
    case 'confirming':
      return answerInCaves(inCaves(scene), said);
    case 'throwing':
      return whileThrowing(scene, said);
    case 'choosing':
      return whileChoosing(scene, said);
    case 'fallen':
    case 'finished':
      return afterDeath(scene, said);
  }
}

const SHARED = answerAll(CAVE_INTENTS, answerByPhase);

function inDepth<Given>(
  act: (scene: ExpeditionScene, slots: Given) => Reply,
): (scene: ExpeditionScene, slots: Given) => Reply {
  return (scene, slots) => {
    const { known } = scene.game;
    if (known.outcome === null) return act(scene, slots);
    if (known.outcome !== 'cleared') return describeExpedition(scene);
    return tell(scene.state, ...usesOfGear(known));
  };
}

const walkedFar = (scene: ExpeditionScene, heard: Heard): Reply | null =>
  isIn(scene, 'exploring') ? travel(scene, caveHeard(scene, heard)) : null;

function aimedFar(scene: ExpeditionScene, heard: Heard): Reply | null {
  if (!isIn(scene, 'exploring', 'confirming') && !isChoosingTarget(scene)) return null;
  const aimed = aimRoundCorners(scene, heard);
  const offer = aimed?.offer;
  // A walk through explored caves risks nothing, so only the shot is asked about.
  const isTooFar = offer?.kind === 'walk' && 'target' in offer;
  const reply = isTooFar ? walkAndAim(scene, offer.route, offer.target) : aimed;
  return reply?.state.expedition?.aim?.routed && !scene.game.aim?.onlyAiming && !reply.slipped
    ? asReadBack(reply)
    : reply;
}

const isChoosingTarget = (scene: ExpeditionScene): boolean =>
  isIn(scene, 'counting', 'aiming') && scene.game.aim?.path.length === 0;

/** A path is found for any target here, so raising the bow asks only for that. */
function onAim(scene: ExpeditionScene, slots: Slots<'AimIntent'>): Reply {
  const heard = pathOf(slots);
  if (heard.length === 0 && isIn(scene, 'exploring')) {
    return tell(changed(scene, { aim: { count: 1, path: [] } }).state);
  }
  const { aim, known } = scene.game;
  const [tip, cave] = [aim?.path.at(-1), caveHeard(scene, heard)];
  // No tunnel is known from one unexplored cave to another, so the second is a new target.
  if (tip && cave && !known.visited.includes(tip) && !known.visited.includes(cave)) {
    return onAim(changed(scene, { aim: { count: 1, path: [] } }), slots);
  }
  const isFirstCave = isIn(scene, 'exploring') || isChoosingTarget(scene);
  return (isFirstCave ? aimRoundCorners(scene, heard) : null) ?? SHARED.AimIntent(scene, slots);
}

function onShoot(scene: ExpeditionScene, slots: Slots<'ShootIntent'>): Reply {
  const heard = pathOf(slots);
  const isBare = heard.length === 0 && isIn(scene, 'exploring');
  return (isBare ? aimAtFound(scene) : aimedFar(scene, heard)) ?? SHARED.ShootIntent(scene, slots);
}

function onGear(scene: ExpeditionScene, { gear }: Slots<'GearIntent'>): Reply {
  if (isIn(scene, 'choosing')) return chooseGear(scene, gear);
  const { outcome, gear: carried } = scene.game.known;
  if (gear === 'stone' && outcome === null && carried.includes(gear)) return throwStone(scene, []);
  const reply = tellSupplies(scene);
  return gear === null || gear === UNCLEAR
    ? reply
    : tell(reply.state, line('expedition.gearUse', gear), ...reply.lines);
}

/** A depth is never dealt twice, so one that has ended has no secrets to keep. */
function reveal({ state, game }: ExpeditionScene): Reply {
  const { outcome, hits } = game.known;
  if (outcome === null) return tell(state, line('caves.noSpoilers'));
  const hit = when(hits.length > 0, line('expedition.hitsWereIn', hits));
  const lines = [...hit, line('expedition.depthHeld', hazardsOf(game.secret))];
  return { state, lines, notebook: true };
}

export const EXPEDITION_ANSWERS: GameAnswers<'expedition'> = {
  ...SHARED,
  MoveIntent: (scene, slots) =>
    (isChoosingTarget(scene) ? aimRoundCorners : walkedFar)(scene, slots.cave) ??
    SHARED.MoveIntent(scene, slots),
  AimIntent: onAim,
  NumberIntent: (scene, slots) =>
    (isIn(scene, 'aiming') ? aimedFar : walkedFar)(scene, pathOf(slots)) ??
    SHARED.NumberIntent(scene, slots),
  ShootIntent: onShoot,
  TunnelsIntent: (scene, slots) =>
    slots.other.length === 0 && slots.place !== 'start' && scene.game.known.outcome === null
      ? recallCave(scene, slots.cave)
      : SHARED.TunnelsIntent(scene, slots),
  ExploreIntent: (scene, slots) =>
    isIn(scene, 'exploring') ? explore(scene) : SHARED.ExploreIntent(scene, slots),
  StraightOnIntent: (scene, slots) =>
    isIn(scene, 'exploring') ? explore(scene) : SHARED.StraightOnIntent(scene, slots),
  GuessIntent: (scene, slots) =>
    (isIn(scene, 'exploring') ? aimAtConclusion(scene, slots.target) : null) ??
    SHARED.GuessIntent(scene, slots),
  ThingIntent: inDepth((scene, { cave }) => seekThing(changed(scene, { throwing: false }), cave)),
  PickUpIntent: (scene, slots) =>
    isIn(scene, 'exploring') ? seekThing(scene, []) : SHARED.PickUpIntent(scene, slots),
  RideBatsIntent: inDepth(rideBats),
  GoToIntent: inDepth(goTo),
  StoneIntent: (scene, slots) =>
    isIn(scene, 'choosing') ? chooseGear(scene, 'stone') : inDepth(throwStone)(scene, slots.cave),
  GearIntent: onGear,
  LookIntent: inDepth(describeExpedition),
  ArrowsIntent: (scene) => tell(scene.state, line('arrowsLeft', scene.game.known.arrows)),
  PlayerIntent: tellSupplies,
  HintIntent: giveHint,
  NotesIntent: inDepth(tellNotes),
  MoreNotesIntent: inDepth(tellMoreNotes),
  RecallIntent: (scene, { cave }) => recallCave(scene, cave),
  CaveIntent: inDepth((scene, { cave }) => askAboutCave(scene, cave)),
  RevealIntent: reveal,
  ReplayIntent: (scene) =>
    isIn(scene, 'fallen', 'finished') ? carryOn(scene) : proposeExpedition(scene, 1),
  'AMAZON.StartOverIntent': (scene) => proposeExpedition(scene, 1),
};
