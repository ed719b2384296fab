import type { CaveMessages } from '../../dialog/caves/messages';
import type { Warning } from '../../games/caves';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { agree, vary } from '../text';
import { and, inOrder, or } from './words';

const WARNINGS: Record<Warning, { plain: string; explained: string }> = {
  smell: {
    plain: 'You smell the Wumpus.',
    explained: "You smell the Wumpus: he's one cave away.",
  },
  draft: {
    plain: 'You feel a draft.',
    explained: 'You feel a draft: a pit is one cave away.',
  },
  bats: {
    plain: 'You hear bats.',
    explained: 'You hear bats: they roost next door.',
  },
};

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

export function shotAlong(path: readonly number[]): string {
  return path.length === 1 ? `into cave ${path[0]}` : `through ${inOrder(path)}`;
}

/** "Smell", "draft" and "bats" are signals: an ordinary turn uses them for nothing else. */
export const caveMessages: Catalogue<CaveMessages> = {
  inCave: (cave: number, brief: boolean): Wording =>
    brief ? `Cave ${cave}.` : `You're in cave ${cave}.`,
  landed: (cave: number): Wording => `You land in cave ${cave}.`,
  warning: (warning, explain): Wording => WARNINGS[warning][explain ? 'explained' : 'plain'],
  exits: (exits: readonly number[], brief: boolean): Wording => {
    if (exits.length === 1) return `The only tunnel leads to ${and(exits)}.`;
    return `${brief ? 'Tunnels to' : 'Tunnels lead to'} ${and(exits)}.`;
  },
  askWhereTo: (): Wording => 'Where to?',
  askWhichCave: (): Wording => 'Which cave?',
  askHowMany: (most: number): Wording => `Through how many caves, from 1 to ${most}?`,
  askTarget: (): Wording => 'Into which cave?',
  askPathCave: (index: number): Wording => `What's the ${ORDINALS[index]} cave?`,
  askShoot: (path: readonly number[]): Wording => `Shoot ${shotAlong(path)}?`,
  askWalk: (route: readonly number[]): Wording =>
    `${route.length === 1 ? 'Go' : 'Walk'} to cave ${route.at(-1)}?`,
  askWalkAnyway: (): Wording => 'Walk in anyway?',
  moveOrShootOptions: (): Wording => 'Say a cave number, "shoot", or "help".',
  exampleMove: (exit: number): Wording => `Say, for example, "move to ${exit}" or "shoot ${exit}".`,
  exampleTarget: (canEnd: boolean): Wording =>
    canEnd
      ? 'Say a cave number, "that\'s it", or "cancel".'
      : 'Say a cave number, or say "cancel".',

  oneCaveAtATime: (): Wording => 'You can walk only one cave at a time.',
  noSuchCave: (highest: number): Wording => `There's no such cave: they run from 1 to ${highest}.`,
  noTunnel: (cave: number): Wording => `No tunnel leads to ${cave} from here.`,
  alreadyHere: (cave: number): Wording => `You're already in cave ${cave}.`,
  nowhereBack: (): Wording => "There's nowhere to go back to yet.",
  noWayBack: (cave: number): Wording => `No tunnel leads back to ${cave}.`,
  numbersNotDirections: (): Wording => 'These tunnels go by number, not direction.',
  route: (route: readonly number[], to: number): Wording =>
    `Cave ${to} isn't next door, but there's a safe way through ${inOrder(route)}.`,
  stoppedShort: (): Wording => 'You stop short.',

  chooseATunnel: (): Wording => 'Here, you choose each step.',
  untriedExits: (exits: readonly number[]): Wording =>
    exits.length === 0 ? "You've been down every tunnel here." : `You haven't tried ${or(exits)}.`,
  tunnelsFrom: (cave: number, exits: readonly number[]): Wording =>
    `Cave ${cave} leads to ${and(exits)}.`,
  tunnelsInto: (cave: number, from: readonly number[]): Wording =>
    from.length === 0
      ? `You haven't been in cave ${cave}, or found a tunnel to it.`
      : `You haven't been in cave ${cave}. You know that ${and(from)} ${agree(from, 'leads', 'lead')} there.`,
  tunnelBetween: (from: number, to: number, exists: boolean): Wording =>
    exists
      ? `Yes, a tunnel leads from ${from} to cave ${to}.`
      : `No tunnel leads from ${from} to cave ${to}.`,
  tunnelUnknown: (one: number, other: number): Wording =>
    `You haven't been in ${one} or ${other}, so you don't know yet.`,

  howToShootNextDoor: (exit: number): Wording =>
    `To shoot next door, say something like "into ${exit}".`,
  countOrCave: (count: number): Wording =>
    `A path of ${count} caves. If you meant cave ${count} itself, say "that's it".`,
  noCaveNamed: (): Wording => 'The arrow needs a cave to fly to.',
  takenBack: (cave: number): Wording => `Not cave ${cave}, then.`,
  tooCrooked: (): Wording => "An arrow can't double straight back. They aren't that crooked.",
  pathTooLong: (most: number): Wording => `An arrow flies through ${most} caves at most.`,
  pathSoFar: (path: readonly number[]): Wording => `So far: ${path.join(', ')}.`,
  willStray: (cave: number): Wording =>
    `No tunnel leads to ${cave} from here, so the arrow will stray.`,
  willStrayLater: (from: number, to: number): Wording =>
    `No tunnel leads from ${from} to ${to}, so the arrow will stray.`,
  comesHome: (): Wording => 'Careful: that path comes back to your own cave.',
  aimedAtSelf: (cave: number): Wording =>
    `Careful: ${cave} is your own cave, so the arrow will stray, and may come back to you.`,
  walkNotShoot: (cave: number): Wording =>
    `You lower the bow. If you meant to fire, say "shoot ${cave}".`,
  toldDeadly: (cave, danger): Wording =>
    danger === 'pit' ? `Cave ${cave} has a pit.` : `The Wumpus is in cave ${cave}.`,
  moveOrAsk: (cave): Wording =>
    `Do you mean to go there? Say "move to ${cave}", or ask "is ${cave} safe".`,
  whichTwo: (): Wording => 'Name the two caves, like "shoot 9 and 17".',
  noPathThroughBoth: (one, other): Wording =>
    `The tunnels you know give one arrow no way through both ${one} and ${other}. Come at one from another side, or say "hint".`,
  helpCounting: (): Wording =>
    'You\'re aiming. Say how many caves the arrow should fly through, and I\'ll ask for each. Say "1" to shoot next door, or "cancel" to lower the bow.',
  helpAiming: (): Wording =>
    'You\'re aiming. Name the next cave on the arrow\'s path, or say "that\'s it" to end the path there. "Cancel" lowers the bow.',
  helpConfirming: (): Wording =>
    'I read a shot back in case I misheard. Say "yes" to fire, "no" to lower the bow, or name another path.',
  bumpedAndEaten: (cave: number, variety: number): Wording => [
    `The Wumpus is in cave ${cave}!`,
    vary(
      variety,
      'He wakes up hungry, and eats you.',
      'He eats you. He does like breakfast in bed.',
      'He eats you without getting up.',
    ),
  ],
  fell: (cave: number, variety: number): Wording => [
    `You fall into a pit in cave ${cave}.`,
    vary(
      variety,
      'It is, as promised, bottomless.',
      "You'll have plenty of time to think it over.",
      'The echo is magnificent.',
    ),
  ],
  noSpoilers: (): Wording => 'That stays secret while you play. Try "what do I know".',
};
