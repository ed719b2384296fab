import type { Haul, LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import type { ShotResult } from '../../../games/labyrinth/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
import { and, count, inOrder, or } from '../words';
import { labyrinthCoach } from './coach';
import { labyrinthMap } from './map';
import { labyrinthPlaces } from './places';
import { TOPICS } from './rules';
import { labyrinthSettings } from './settings';
import { aGem, distanceWords, gems, nameOf, things } from './words';

interface ShotWords {
  readonly plain: string;
  readonly colour: [string, ...string[]];
}

const SHOTS: Readonly<Record<ShotResult, ShotWords>> = {
  missed: {
    plain: 'A miss.',
    colour: ['It clatters on stone.', 'You hit nothing at all.', 'The wall will recover.'],
  },
  injured: {
    plain: 'A hit! The Otyugh is wounded.',
    colour: ['One more will kill it.'],
  },
  killed: {
    plain: "A hit! You've killed the Otyugh.",
    colour: ['Nobody will miss it.', 'It goes down like a wet mattress.', 'It takes it badly.'],
  },
};

const CARRIED_OUT: Readonly<Record<Haul['share'], (haul: Haul) => string>> = {
  'no-treasure': () => 'with empty pockets',
  none: ({ total }) => `with empty pockets. There was treasure worth ${total}`,
  some: ({ carried, total }) => `with treasure worth ${carried} out of ${total}`,
  all: ({ carried }) => `with every last gem, worth ${carried}`,
};

export const labyrinth: Catalogue<LabyrinthMessages> = {
  ...labyrinthCoach,
  ...labyrinthMap,
  ...labyrinthPlaces,
  ...labyrinthSettings,
  rules: (topic): Wording => TOPICS[topic],

  welcomeToLabyrinth: (): Wording =>
    "Welcome to the Eternal Labyrinth. Gather treasure, and find the way out. It's guarded by a monster called an Otyugh. Killing one takes 2 arrows, and you have 3.",
  firstDungeonSteps: (): Wording =>
    'Say a direction, "shoot", or "explore" to walk on until something turns up.',
  newDungeon: (variety: number): Wording =>
    vary(variety, 'A new dungeon opens round you.', 'The walls grind into a new shape.'),
  sameDungeon: (): Wording => "The same dungeon, from the start. This one's just for practice.",
  welcomeBackToLabyrinth: (): Wording => 'Welcome back to the labyrinth.',
  backToLabyrinth: (): Wording => 'Back to the labyrinth.',

  aimExits: (exits: readonly Direction[]): Wording => `You can shoot ${or(exits.map(nameOf))}.`,
  describePlayer: (health, arrows, held, worth): Wording => {
    const purse = held.length > 0 ? `${and(gems(held))}, worth ${worth}` : 'no treasure';
    return `You have ${health} health and ${count(arrows, 'arrow')}. You carry ${purse}.`;
  },

  askWhichWay: (): Wording => 'Which way?',
  askShootWhichWay: (): Wording => 'Shoot which way?',
  askHowFar: (direction: Direction): Wording => `How many caves ${nameOf(direction)}, from 1 to 5?`,
  askFightOrFlee: (): Wording => 'Fight, or flee?',
  askFleeWhichWay: (): Wording => 'Flee which way?',
  askSameDungeon: (): Wording => 'Try the same dungeon again?',
  askNewDungeon: (): Wording => 'A new dungeon?',
  dungeonWasLost: (): Wording => 'You died in your last dungeon.',
  helpedByTakeBack: (): Wording => "You've had a glimpse, so this haul can't be your best.",
  askAbandonDungeon: (): Wording => 'Give up the dungeon in progress, and start afresh?',
  askSteps: (steps): Wording => `Go ${inOrder(steps.map(nameOf))}?`,
  askGoOn: (): Wording => 'Go on anyway?',

  dungeonOptions: (): Wording => 'Say a direction, "explore", "shoot", or "help".',
  exampleDirection: (exit: Direction): Wording =>
    `Say, for example, "go ${nameOf(exit)}" or "shoot ${nameOf(exit)} 1 cave".`,
  exampleAimDirection: (exit: Direction): Wording =>
    `Say a direction, like "${nameOf(exit)}", or say "cancel".`,
  exampleCombat: (exit: Direction): Wording => `Say "fight", or "flee ${nameOf(exit)}".`,

  wall: (direction: Direction): Wording => `There's a wall to the ${nameOf(direction)}.`,
  missedDirection: (): Wording => "Sorry, I didn't catch the direction.",
  directionsNotNumbers: (): Wording => 'The labyrinth goes by direction, not number.',
  whichTunnel: (exit: Direction): Wording =>
    `Say which one, like "follow the tunnel ${nameOf(exit)}".`,
  notMovedYet: (): Wording => "There's no step to retrace.",
  badDistance: (): Wording => 'An arrow flies from 1 to 5 caves.',
  noArrows: (): Wording => 'Your quiver is empty. There may be arrows lying about.',
  nothingToPickUp: (): Wording => "There's nothing like that here to pick up.",
  nothingToFight: (): Wording => 'Nothing is attacking you.',
  beholderBlocks: (): Wording => 'The Beholder is in the way.',
  noShotToRepeat: (): Wording => "You haven't shot from here.",
  alreadyDead: (): Wording => 'That Otyugh is dead already.',
  repeatOrStrike: (): Wording => 'To hear that again, say "repeat".',
  howToShootAgain: (): Wording => 'To finish it, say "again".',
  keepsItsSecrets: (): Wording => 'The labyrinth keeps its secrets until the game is over.',
  wouldSpoilReplay: (): Wording =>
    'That would spoil another try. To see it all anyway, say "where was everything".',

  pickedUp: (items): Wording => `You take ${things(items)}.`,
  shot: ({ result }, brief, variety): Wording => {
    const { plain, colour } = SHOTS[result];
    return brief ? plain : `${plain} ${vary(variety, ...colour)}`;
  },
  fell: (variety: number): Wording =>
    `You fall into a pit. ${vary(variety, 'It goes on for some time.', 'It is not the way out.')}`,
  eatenByOtyugh: (injured: boolean): Wording =>
    injured
      ? 'The wounded Otyugh still has its appetite. It eats you.'
      : 'You walk in on an Otyugh. It eats you, boots and all.',
  slippedPast: (): Wording => 'The wounded Otyugh lunges, and you slip past it!',
  carcass: (brief): Wording => (brief ? 'Dead Otyugh.' : 'You step over a dead Otyugh.'),
  robbed: (stolen, brief): Wording => {
    if (stolen.length === 0) {
      return brief ? 'A thief finds nothing.' : 'A thief searches you, and looks sorry for you.';
    }
    if (stolen.length > 1) return `Thieves take ${count(stolen.length, 'gem')}.`;
    const gem = and(stolen.map(aGem));
    return `A thief ${brief ? 'takes' : 'darts off with'} ${gem}.`;
  },
  metBeholder: (): Wording => 'The Beholder is upon you, all eyes!',
  struck: (damage: number): Wording => `You strike for ${damage}.`,
  killedBeholder: (): Wording => 'The Beholder closes its eyes, one by one. It is dead.',
  wounded: (damage: number): Wording => `It bites for ${damage}.`,
  standing: (health, its, brief): Wording =>
    brief
      ? `Health ${health}, against its ${its}.`
      : `You have ${health} health, and it has ${its}.`,
  healthLeft: (health: number): Wording => `You have ${health} health left.`,
  fled: (direction: Direction): Wording => `You run ${nameOf(direction)}.`,
  slain: (): Wording => 'The Beholder has slain you. It saw that coming.',
  escaped: (haul): Wording =>
    `Daylight! You've found the way out, and you win, ${CARRIED_OUT[haul.share](haul)}.`,
  wayOutWas: (distance): Wording =>
    distance.length > 0
      ? `The way out was ${distanceWords(distance)} of you.`
      : 'That was the way out. So close.',
  treasureFound: ({ carried, total }): Wording =>
    total === 0
      ? 'There was no treasure to find.'
      : `The treasure was worth ${total}, and you had ${carried === 0 ? 'none' : carried} of that.`,
  treasureMissed: (missed, total): Wording =>
    missed === 0 ? 'You missed nothing.' : `You missed treasure worth ${missed}, out of ${total}.`,

  helpDungeon: (exits: readonly Direction[], example: Direction): Wording =>
    `Find the Otyughs by smell: one of them guards the way out. To move, say ${or(exits.map(nameOf))}, or "explore" to walk on safely. To fire, say "shoot ${nameOf(example)} 1 cave". You can also say "pick up", "go back to the start", "describe me", "what do I know", "hint", "the rules", "dungeon settings", or "back to the hunt".`,
  helpAimDirection: (): Wording =>
    'You\'re aiming. Name an exit for the arrow to leave by, or say "cancel" to lower the bow.',
  helpAimDistance: (): Wording =>
    'You\'re aiming. The arrow hits only at exactly the distance you give, and tunnels don\'t count, so the next cave is "1". "Cancel" lowers the bow.',
  helpCombat: (): Wording =>
    'Arrows are no use here. Say "fight" to deal 1 to 4 and take 1 to 3 back, or name an exit to run through, taking 1 to 3 as you go.',
  helpGoOn: (): Wording =>
    'A thief takes your best gem, and meeting the Beholder means a fight. Say "yes" to chance it, or "no" to stay here.',
  helpDungeonOver: (): Wording =>
    'Say "yes" or "no". You can also say "new dungeon", "same dungeon again", "where was everything", "dungeon settings", "what\'s my record", or "back to the hunt".',
  dungeonsWon: (won: number, bestHaul: number): Wording =>
    won === 0
      ? "You haven't won a dungeon yet."
      : `You've won ${count(won, 'dungeon')}, and your best haul is ${bestHaul}.`,
  bestHaulYet: (): Wording => "That's your best haul yet.",
};
