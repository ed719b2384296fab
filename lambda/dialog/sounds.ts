import { VILLAGE_THINGS } from '../games/expedition/things';
import type { Line, Messages, WordlessMessages } from './lines';

// prettier-ignore
export const SOUND_NAMES = [
  'bats', 'wings', 'wind', 'growl', 'roar', 'monster',
  'arrow', 'rockfall', 'fanfare', 'defeat', 'footsteps', 'drips', 'gems',
  ...VILLAGE_THINGS, 'spoon',
] as const;
export type Sound = (typeof SOUND_NAMES)[number];

type SoundTable = {
  readonly [Id in keyof Messages]?: Sound | ((...facts: Messages[Id]) => Sound | null);
} & Readonly<Record<`wordless.${keyof WordlessMessages}`, Sound>>;

/** The sound that comes before a message, in every language. */
const SOUND_BEFORE: SoundTable = {
  'wordless.arrow': 'arrow',
  'wordless.walk': 'footsteps',
  'wordless.triumph': 'fanfare',
  'wordless.drip': 'drips',
  soundsOn: 'drips',
  lost: 'defeat',

  // He is asleep, so a smell has no sound.
  'caves.warning': (warning) => (({ smell: null, draft: 'wind', bats: 'bats' }) as const)[warning],
  'caves.bumpedAndEaten': 'roar',
  'caves.fell': 'rockfall',

  'wumpus.hit': 'roar',
  'wumpus.won': 'fanfare',
  'wumpus.pounced': 'roar',
  'wumpus.bumpedAndSpared': 'growl',
  'wumpus.carried': 'wings',

  'expedition.sensed': (warning) =>
    (({ smell: 'growl', draft: 'wind', bats: 'bats' }) as const)[warning],
  'expedition.waterfallHere': 'drips',
  'expedition.thingIsHere': (thing) => thing,
  'expedition.thingHeard': (thing) => thing,
  'expedition.thingRescued': (thing) => thing,
  'expedition.stoneFindsThing': (_, thing) => thing,
  'expedition.villageWhole': 'rooster',
  'expedition.tenthSpoon': 'fanfare',
  'expedition.heComesForYou': 'roar',
  'expedition.wumpusDown': 'roar',
  'expedition.wumpusWounded': 'roar',
  'expedition.ropeHolds': 'rockfall',
  'expedition.batsCarry': 'wings',
  'expedition.batsFerry': 'wings',
  'expedition.newRank': 'fanfare',
  'expedition.lastTorchOut': 'defeat',
  'expedition.ending': 'roar',
  'expedition.theEnd': 'fanfare',
  'expedition.endingAgain': 'roar',

  'contest.stepped': (_, __, won) => (won > 1 ? 'gems' : null),
  'contest.mishap': (_, __, hazard) =>
    (({ smell: 'roar', draft: 'rockfall', bats: 'wings' }) as const)[hazard],
  'contest.hit': 'roar',
  'contest.wins': 'fanfare',
  'contest.tie': 'gems',

  // A smell makes no sound, and nothing roars that is out of sight or several caves off.
  'labyrinth.warning': (warning) => (warning === 'draft' ? 'wind' : null),
  'labyrinth.shot': ({ result, distance }) =>
    distance === 1 ? ({ missed: null, injured: 'growl', killed: 'roar' } as const)[result] : null,
  'labyrinth.walkedOn': (way) => (typeof way === 'number' ? 'footsteps' : null),
  'labyrinth.fell': 'rockfall',
  'labyrinth.eatenByOtyugh': 'roar',
  'labyrinth.metBeholder': 'monster',
  'labyrinth.escaped': 'fanfare',
};

export function soundBefore({ id, facts }: Line): Sound | null {
  // `line` has already checked these facts against this message.
  const entry = SOUND_BEFORE[id] as
    Sound | ((...facts: readonly unknown[]) => Sound | null) | undefined;
  return typeof entry === 'function' ? entry(...facts) : (entry ?? null);
}
