import type { LabyrinthMessages } from '../../dialog/labyrinth/messages';
import type { Direction } from '../../games/labyrinth/grid';
import type { Items } from '../../games/labyrinth/items';
import type { NumericSetting, SettingsProblem } from '../../games/labyrinth/settings';
import { GEMS, scoreOf } from '../../games/labyrinth/state';
import type { Gem, Known, Settings, ShotResult, Warning } from '../../games/labyrinth/state';
import type { Catalogue } from '../catalogue';
import type { Sound, Wording } from '../speech';
import { names } from './names';
import { agree, and, capital, count, or, vary } from './words';

const WARNINGS: Record<Warning, { sound: Sound | null; plain: string; explained: string }> = {
  'strong-smell': {
    sound: 'growl',
    plain: 'A strong smell.',
    explained: 'A strong smell: an Otyugh is one move away, or several are near.',
  },
  'faint-smell': {
    sound: null,
    plain: 'A faint smell.',
    explained: 'A faint smell: an Otyugh is two moves away.',
  },
  draft: {
    sound: 'wind',
    plain: 'You feel a draft.',
    explained: 'You feel a draft: a pit is one move away.',
  },
  beholder: {
    sound: 'monster',
    plain: 'You hear the Beholder.',
    explained: 'You hear the Beholder, roaming one move away.',
  },
};

const SHOT_RESULTS: Record<ShotResult, (variety: number) => Wording> = {
  missed: (variety) => vary(variety, 'A miss. It clatters on stone.', 'You hit nothing at all.'),
  injured: () => [{ sound: 'growl' }, 'A hit! The Otyugh is wounded. One more will kill it.'],
  killed: (variety) => [
    { sound: 'roar' },
    `A hit! You've killed the Otyugh. ${vary(variety, 'Nobody will miss it.', 'It goes down like a wet mattress.')}`,
  ],
};

export const nameOf = (direction: Direction): string => names.directions[direction];

const isShare = (setting: NumericSetting): boolean =>
  setting === 'treasure' || setting === 'arrows';

function gems(amountOf: (gem: Gem) => number): string[] {
  return GEMS.filter((gem) => amountOf(gem) > 0).map((gem) =>
    amountOf(gem) === 1 ? `a ${names.gems[gem].one}` : `${amountOf(gem)} ${names.gems[gem].many}`,
  );
}

export function things({ treasure, arrows }: Items): string {
  const quiver = arrows === 0 ? [] : [arrows === 1 ? 'an arrow' : `${arrows} arrows`];
  return and([...gems((gem) => treasure.filter((each) => each === gem).length), ...quiver]);
}

export const labyrinth: Catalogue<LabyrinthMessages> = {
  welcomeToLabyrinth: (): Wording =>
    "Welcome to the Eternal Labyrinth. Gather treasure, and find the way out. It's guarded by a monster called an Otyugh. Killing one takes 2 arrows, and you have 3.",
  firstDungeonSteps: (): Wording => 'Say a direction, or "shoot".',
  newDungeon: (variety: number): Wording =>
    vary(variety, 'A new dungeon opens round you.', 'The walls grind into a new shape.'),
  sameDungeon: (): Wording => "The same dungeon, from the start. This one's just for practice.",
  welcomeBackToLabyrinth: (): Wording => 'Welcome back to the labyrinth.',
  backToLabyrinth: (): Wording => 'Back to the labyrinth.',

  dungeonSettings: (settings: Settings): Wording => {
    const { rows, cols, wrapping, interconnectivity, treasure, arrows } = settings;
    const dangers = and([
      count(settings.otyughs, 'Otyugh'),
      count(settings.pits, 'pit'),
      count(settings.thieves, 'thief', 'thieves'),
      count(settings.beholders, 'Beholder'),
    ]);
    return `${rows} rows by ${cols} columns, ${wrapping ? 'wrapping' : 'not wrapping'}, with interconnectivity ${interconnectivity}. ${capital(dangers)}. Treasure ${treasure} percent, arrows ${arrows} percent.`;
  },
  forNextDungeon: (): Wording => 'Here is how your next dungeon is set.',
  howToChangeSettings: (): Wording =>
    'Say "small dungeon", "medium dungeon" or "large dungeon", or change one thing, like "set rows to 8" or "wrapping on".',
  missedSetting: (): Wording => "Sorry, I didn't catch that setting.",
  badSetting: ({ setting, min, max, dependsOnOthers }: SettingsProblem): string => {
    const range = min === max ? `${min}` : `a whole number from ${min} to ${max}`;
    return `${isShare(setting) ? `The ${names.settings[setting].toLowerCase()} percentage` : names.settings[setting]} must be ${range}${dependsOnOthers ? ', given the other settings' : ''}.`;
  },
  keptForNextDungeon: (): Wording => "That's set for your next dungeon.",

  inPlace: (kind: 'cave' | 'tunnel', brief: boolean): Wording =>
    brief ? `A ${names.places[kind]}.` : `You're in a ${names.places[kind]}.`,
  followed: (moves: number): Wording => [{ sound: 'footsteps' }, `You walk on for ${moves} moves.`],
  dungeonWarning: (warning: Warning, explain: boolean): Wording => {
    const { sound, plain, explained } = WARNINGS[warning];
    return [...(sound ? [{ sound }] : []), explain ? explained : plain];
  },
  youSee: (items: Items): Wording => `You see ${things(items)}.`,
  howToPickUp: (): Wording => 'To take things, say "pick up".',
  howToFollow: (): Wording => 'To go on to the next cave, say "follow the tunnel".',
  ways: (
    unexplored: readonly Direction[],
    explored: readonly Direction[],
    back: Direction | null,
  ): Wording => {
    if (unexplored.length === 0 && explored.length === 1) {
      return `It's a dead end, open only to the ${and(explored.map(nameOf))}.`;
    }
    const others = explored.filter((exit) => exit !== back);
    return [
      unexplored.length > 0 &&
        `${and(unexplored.map(nameOf))} ${agree(unexplored, 'is', 'are')} unexplored.`,
      others.length > 0 && `${and(others.map(nameOf))} ${agree(others, 'is', 'are')} explored.`,
      back !== null && `${nameOf(back)} leads back.`,
    ]
      .filter((sentence) => sentence !== false)
      .map(capital);
  },
  dungeonExits: (exits: readonly Direction[]): Wording => `You can go ${or(exits.map(nameOf))}.`,
  aimExits: (exits: readonly Direction[]): Wording => `You can shoot ${or(exits.map(nameOf))}.`,
  describePlayer: ({ health, arrows, treasure }: Known): Wording => {
    const carried = gems((gem) => treasure[gem]);
    const purse =
      carried.length > 0 ? `${and(carried)}, worth ${scoreOf(treasure)}` : 'no treasure';
    return `You have ${health} health and ${count(arrows, 'arrow')}. You carry ${purse}.`;
  },

  askWhichWay: (): Wording => 'Which way?',
  askShootWhichWay: (): Wording => 'Shoot which way?',
  askHowFar: (direction: Direction): Wording => `How many caves ${nameOf(direction)}, from 1 to 5?`,
  askFightOrFlee: (): Wording => 'Fight, or flee?',
  askFleeWhichWay: (): Wording => 'Flee which way?',
  askSameDungeon: (): Wording => 'Try the same dungeon again?',
  askNewDungeon: (): Wording => 'A new dungeon?',
  askAbandonDungeon: (): Wording => 'Give up the dungeon in progress, and start afresh?',

  dungeonOptions: (): Wording => 'Say a direction, "shoot", or "help".',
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
  beholderBlocks: (): Wording => 'Not with the Beholder upon you!',
  keepsItsSecrets: (): Wording => 'The labyrinth keeps its secrets.',

  pickedUp: (items: Items): Wording => `You take ${things(items)}.`,
  dungeonShot: (result: ShotResult, variety: number): Wording => SHOT_RESULTS[result](variety),
  fellInDungeon: (variety: number): Wording => [
    { sound: 'rockfall' },
    `You fall into a pit. ${vary(variety, 'It goes on for some time.', 'It is not the way out.')}`,
  ],
  eatenByOtyugh: (injured: boolean): Wording => [
    { sound: 'roar' },
    injured
      ? 'The wounded Otyugh still has its appetite. It eats you.'
      : 'You walk in on an Otyugh. It eats you, boots and all.',
  ],
  slippedPast: (): Wording => 'The wounded Otyugh lunges, and you slip past it!',
  carcass: (): Wording => 'You step over a dead Otyugh.',
  robbed: (gem: Gem | null): Wording =>
    gem === null
      ? 'A thief goes through your pockets, and looks sorry for you.'
      : `A thief brushes past, and takes a ${names.gems[gem].one}.`,
  metBeholder: (): Wording => [{ sound: 'monster' }, 'The Beholder is upon you, all eyes!'],
  struck: (damage: number): Wording => `You strike for ${damage}.`,
  killedBeholder: (): Wording => 'The Beholder closes its eyes, one by one. It is dead.',
  wounded: (damage: number): Wording => `It bites for ${damage}.`,
  standing: (health: number, its: number): Wording =>
    `You have ${health} health, and it has ${its}.`,
  healthLeft: (health: number): Wording => `You have ${health} health left.`,
  fled: (direction: Direction): Wording => `You run ${nameOf(direction)}.`,
  slain: (): Wording => 'The Beholder has slain you. It saw that coming.',
  escaped: (score: number): Wording => [
    { sound: 'fanfare' },
    `Daylight! You've found the way out, and you win, ${score === 0 ? 'with empty pockets' : `with treasure worth ${score}`}.`,
  ],

  helpDungeon: (exits: readonly Direction[], example: Direction): Wording =>
    `Find the Otyughs by smell: one of them guards the way out. To move, say ${or(exits.map(nameOf))}. To fire, say "shoot ${nameOf(example)} 1 cave". You can also say "pick up", "follow the tunnel", "describe me", "what do I know", "hint", "the rules", "dungeon settings", or "back to the hunt".`,
  helpAimDirection: (): Wording =>
    'You\'re aiming. Name an exit for the arrow to leave by, or say "cancel" to lower the bow.',
  helpAimDistance: (): Wording =>
    'You\'re aiming. The arrow hits only at exactly the distance you give, and tunnels don\'t count, so the next cave is "1". "Cancel" lowers the bow.',
  helpCombat: (): Wording =>
    'Arrows are no use here. Say "fight" to deal 1 to 4 and take 1 to 3 back, or name an exit to run through, taking 1 to 3 as you go.',
  helpDungeonOver: (): Wording =>
    'Say "yes" or "no". You can also say "new dungeon", "same dungeon again", "dungeon settings", "what\'s my record", or "back to the hunt".',
};
