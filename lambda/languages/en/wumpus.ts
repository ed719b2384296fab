import type { Warning } from '../../games/caves';
import type { Stray } from '../../games/wumpus/state';
import type { CaveSystem } from '../../games/wumpus/systems';
import type { Sound, Wording } from '../speech';
import { agree, and, caves, count, inOrder, or, vary } from './words';

export const SYSTEM_NAMES: Record<CaveSystem, string> = {
  dodecahedron: 'the dodecahedron',
  mobius: 'the Mobius strip',
  beads: 'the string of beads',
  torus: 'the torus',
  dendrite: 'the dendrite',
  lattice: 'the one-way lattice',
};

const SYSTEM_TRAITS: Record<CaveSystem, string> = {
  dodecahedron: 'The dodecahedron is the classic: every cave is like every other.',
  mobius: 'The Mobius strip is a long, narrow loop with a twist, and two pits can block it.',
  beads: 'The string of beads is a ring of small clusters, joined by single tunnels.',
  torus: 'The torus is a honeycomb wrapped round a doughnut, with many ways round.',
  dendrite: 'The dendrite branches like a tree, and is full of dead ends.',
  lattice: 'In the one-way lattice, no tunnel leads back the way you came.',
};

const WARNINGS: Record<Warning, { sound: Sound; plain: string; explained: string }> = {
  smell: {
    sound: 'growl',
    plain: 'You smell the Wumpus.',
    explained: "You smell the Wumpus: he's one cave away.",
  },
  draft: {
    sound: 'wind',
    plain: 'You feel a draft.',
    explained: 'You feel a draft: a pit is one cave away.',
  },
  bats: {
    sound: 'bats',
    plain: 'You hear bats.',
    explained: 'You hear bats: they roost next door.',
  },
};

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

function shotAlong(path: readonly number[]): string {
  return path.length === 1 ? `into cave ${path[0]}` : `through ${inOrder(path)}`;
}

/** "Smell", "draft" and "bats" are signals: an ordinary turn uses them for nothing else. */
export const hunt = {
  welcome: (): Wording =>
    "Welcome to Hunt the Wumpus. He's asleep in these caves, and you have 5 arrows.",
  goal: (): Wording => 'The Wumpus is asleep in these caves, and you have 5 arrows.',
  firstSteps: (): Wording => 'Say a cave number to move, or "shoot".',
  welcomeBack: (arrows: number): Wording =>
    `Welcome back to the hunt, with ${count(arrows, 'arrow')} left.`,
  welcomeAgain: (): Wording => 'Welcome back.',
  backToHunt: (): Wording => 'Back to the hunt.',
  newHunt: (system: CaveSystem, variety: number): Wording =>
    system === 'dodecahedron'
      ? vary(variety, 'A new hunt begins.', 'A fresh torch, and a new hunt.', 'A new hunt, then.')
      : `A new hunt begins, in ${SYSTEM_NAMES[system]}.`,
  sameCaves: (): Wording => "Everything is back where it began. This one's just for practice.",
  todaysCave: (): Wording => "This is today's cave, the same for every hunter.",
  todaysCaveAgain: (): Wording =>
    "You've had your scored try at today's cave, so this one's just for practice.",
  systemTrait: (system: CaveSystem): Wording => SYSTEM_TRAITS[system],
  systems: (): Wording =>
    `There are six: ${and(Object.values(SYSTEM_NAMES))}. To hear about one and try it, say, for example, "play the torus".`,
  unknownSystem: (): Wording => "I don't know that cave system.",

  inCave: (cave: number, brief: boolean): Wording =>
    brief ? `Cave ${cave}.` : `You're in cave ${cave}.`,
  landed: (cave: number): Wording => `You land in cave ${cave}.`,
  warning: (warning: Warning, explain: boolean): Wording => {
    const { sound, plain, explained } = WARNINGS[warning];
    return [{ sound }, explain ? explained : plain];
  },
  exits: (exits: readonly number[], brief: boolean): Wording => {
    if (exits.length === 1) return `The only tunnel leads to ${and(exits)}.`;
    return `${brief ? 'Tunnels to' : 'Tunnels lead to'} ${and(exits)}.`;
  },
  arrowsLeft: (arrows: number): Wording => `You have ${count(arrows, 'arrow')} left.`,

  askWhereTo: (): Wording => 'Where to?',
  askWhichCave: (): Wording => 'Which cave?',
  askHowMany: (): Wording => 'Through how many caves, from 1 to 5?',
  askTarget: (): Wording => 'Into which cave?',
  askPathCave: (index: number): Wording => `What's the ${ORDINALS[index]} cave?`,
  askShoot: (path: readonly number[]): Wording => `Shoot ${shotAlong(path)}?`,
  askWalk: (route: readonly number[]): Wording =>
    `${route.length === 1 ? 'Go' : 'Walk'} to cave ${route.at(-1)}?`,
  askSameCaves: (): Wording => 'Try the same caves again?',
  askNewHunt: (): Wording => 'Another hunt?',
  askAbandonHunt: (): Wording => 'That would end the hunt in progress. Give it up?',

  moveOrShootOptions: (): Wording => 'Say a cave number, "shoot", or "help".',
  exampleMove: (exit: number): Wording => `Say, for example, "move to ${exit}" or "shoot ${exit}".`,
  exampleCount: (): Wording => 'Say a number, like "2", or say "cancel".',
  exampleTarget: (): Wording => 'Say a cave number, or say "cancel".',

  missedNumber: (): Wording => "Sorry, I didn't catch the number.",
  oneCaveAtATime: (): Wording => 'You can walk only one cave at a time.',
  noSuchCave: (): Wording => "There's no such cave: they run from 1 to 20.",
  noTunnel: (cave: number): Wording => `No tunnel leads to ${cave} from here.`,
  alreadyHere: (cave: number): Wording => `You're already in cave ${cave}.`,
  nowhereBack: (): Wording => "There's nowhere to go back to yet.",
  noWayBack: (cave: number): Wording => `No tunnel leads back to ${cave}.`,
  numbersNotDirections: (): Wording => 'These tunnels go by number, not direction.',
  onlyInLabyrinth: (): Wording => "That's for the labyrinth. Here, you move or shoot.",
  route: (route: readonly number[], to: number): Wording =>
    `Cave ${to} isn't next door, but there's a safe way through ${inOrder(route)}.`,
  walked: (): Wording => [{ sound: 'footsteps' }],
  stoppedShort: (): Wording => 'You stop short.',

  tooCrooked: (): Wording => "An arrow can't double straight back. They aren't that crooked.",
  pathTooLong: (): Wording => 'An arrow flies through 5 caves at most.',
  pathSoFar: (path: readonly number[]): Wording => `So far: ${path.join(', ')}.`,
  willStray: (cave: number): Wording =>
    `No tunnel leads to ${cave} from here, so the arrow will stray.`,
  comesHome: (): Wording => 'Careful: that path comes back to your own cave.',
  aimedAtSelf: (cave: number): Wording =>
    `Careful: ${cave} is your own cave, so the arrow will stray, and may come back to you.`,
  walkNotShoot: (cave: number): Wording =>
    `You lower the bow. If you meant to fire, say "shoot ${cave}".`,
  stillAiming: (): Wording => 'Your bow is raised.',
  sayYesToFire: (): Wording => 'To fire, say "yes".',
  bowLowered: (): Wording => 'You lower the bow.',

  arrowFlies: (): Wording => [{ sound: 'arrow' }],
  strayed: ({ from, wanted, flew }: Stray): Wording =>
    `No tunnel leads from ${from} to ${wanted}, so the arrow veers ${shotAlong(flew)}.`,
  missed: (variety: number): Wording =>
    vary(
      variety,
      'A miss. The noise wakes the Wumpus.',
      'You miss, and the Wumpus stirs.',
      'A miss. You have wounded a wall, and woken the Wumpus.',
    ),
  mayHaveMoved: (): Wording => 'He may have moved.',
  hit: (cave: number, variety: number): Wording => [
    { sound: 'roar' },
    vary(
      variety,
      `A howl from cave ${cave}, and a very heavy thud.`,
      `Your arrow finds him in cave ${cave}. The air improves at once.`,
      `A roar from cave ${cave}, then silence.`,
    ),
    { sound: 'fanfare' },
    'You got the Wumpus! You win!',
  ],
  shotSelf: (variety: number): Wording =>
    vary(
      variety,
      'The arrow comes round and hits you in the back. A fine shot, in its way.',
      'The arrow comes home, and hits you. The Wumpus is embarrassed for you.',
    ),
  pounced: (variety: number): Wording => [
    { sound: 'roar' },
    vary(
      variety,
      'He lumbers into your cave, and eats you.',
      'He comes to complain about the noise, and eats you.',
    ),
  ],
  outOfArrows: (variety: number): Wording =>
    vary(
      variety,
      'That was your last arrow. The Wumpus can take his time.',
      'That was your last arrow, and he knows it.',
    ),
  bumpedAndEaten: (cave: number, variety: number): Wording => [
    { sound: 'roar' },
    `The Wumpus is in cave ${cave}!`,
    vary(
      variety,
      'He wakes up hungry, and eats you.',
      'He eats you. He does like breakfast in bed.',
      'He eats you without getting up.',
    ),
  ],
  bumpedAndSpared: (cave: number): Wording => [
    { sound: 'growl' },
    `You bump into the Wumpus in cave ${cave}! He snorts, and shuffles off.`,
  ],
  fell: (cave: number, variety: number): Wording => [
    { sound: 'rockfall' },
    `You fall into a pit in cave ${cave}.`,
    vary(
      variety,
      'It is, as promised, bottomless.',
      "You'll have plenty of time to think it over.",
      'The echo is magnificent.',
    ),
  ],
  carried: (roost: number, laterRoosts: readonly number[]): Wording => [
    { sound: 'wings' },
    `Bats snatch you out of cave ${roost}!`,
    ...(laterRoosts.length === 0
      ? []
      : [`They drop you among the bats of ${caves(laterRoosts)}, and off you go again.`]),
  ],
  lost: (): Wording => [{ sound: 'defeat' }, 'Game over.'],
  wumpusWas: (cave: number): Wording => `The Wumpus was in cave ${cave}.`,
  hazardsWere: (pits: readonly number[], bats: readonly number[]): Wording =>
    `The ${agree(pits, 'pit was', 'pits were')} in ${and(pits) || 'no cave'}, and the bats in ${and(bats) || 'no cave'}.`,
  noSpoilers: (): Wording => 'That stays secret while you play. Try "what do I know".',

  helpExploring: (exits: readonly number[], example: number): Wording =>
    `Find the Wumpus by his smell, and shoot him. To move, say ${or(exits)}. To fire, say "shoot ${example}". You can also say "where am I", "what do I know", "hint", "hold on", "the rules", "new game", or "enter the labyrinth".`,
  helpCounting: (): Wording =>
    'You\'re aiming. Say how many caves the arrow should fly through, and I\'ll ask for each. Say "1" to shoot next door, or "cancel" to lower the bow.',
  helpAiming: (): Wording =>
    'You\'re aiming. Name the next cave on the arrow\'s path. If no tunnel leads there, the arrow will stray. "Cancel" lowers the bow.',
  helpConfirming: (): Wording =>
    'I read a shot back in case I misheard. Say "yes" to fire, "no" to lower the bow, or name another path.',
  helpLost: (): Wording =>
    'Say "yes" to try again with everything where it began, or "no" to hear where everything was. You can also say "new game".',
  helpFinished: (): Wording =>
    'Say "yes" for a new hunt, or "no" to leave. You can also say "same caves again", "today\'s cave", "what caves are there", "what\'s my record", or "enter the labyrinth".',
};
