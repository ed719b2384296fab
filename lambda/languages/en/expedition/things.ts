import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { VillageThing } from '../../../games/expedition/things';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { shotAlong } from '../caves';
import { names } from '../names';
import { and, count } from '../words';
import { NOISES, theThing } from './words';

interface Tale {
  readonly owner: string;
  /** How it is found. None may suggest a smell, a draft, bats or water. */
  readonly rescue: string;
  readonly homecoming: string;
}

const TALES: Readonly<Record<VillageThing, Tale>> = {
  clock: {
    owner: 'the baker',
    rescue: "It's under a heap of pillows, ticking bravely.",
    homecoming: 'Breakfast is on time again.',
  },
  piano: {
    owner: 'the teacher',
    rescue: 'It has a mitten on every key, and luckily, wheels.',
    homecoming: 'Lessons resume. The children take it well.',
  },
  rooster: {
    owner: 'the farmer',
    rescue: 'With no dawn down here, he has been announcing it all day, to be safe.',
    homecoming: 'The sun can come up again.',
  },
  sheep: {
    owner: 'the shepherd',
    rescue: "She has been counted four million times, and she's had enough.",
    homecoming: 'He counts her once, and nods off.',
  },
  bicycle: {
    owner: 'the postman',
    rescue: 'Somebody with far too many feet has been learning to ride it.',
    homecoming: "Last spring's letters arrive.",
  },
  dog: {
    owner: 'the butcher',
    rescue: 'He was meant to guard this place. He licks your ear, and changes sides.',
    homecoming: 'The sausages are guarded once more, briefly.',
  },
  drum: {
    owner: 'the bandmaster',
    rescue: 'Each twin thinks that the other one is playing it.',
    homecoming: 'The band finishes a tune together.',
  },
  horse: {
    owner: 'the doctor',
    rescue: "He came over by bat, and he doesn't want to talk about it.",
    homecoming: 'Everyone falls ill, for the pleasure of a visit.',
  },
  turkey: {
    owner: 'the mayor',
    rescue: "She's on top of the hoard, and believes that it's hers.",
    homecoming: 'He was short of someone to agree with him.',
  },
  cat: {
    owner: 'your grandmother',
    rescue: "She wasn't stolen, she explains. She was visiting.",
    homecoming: 'The cat asks to go out.',
  },
};

const SPOONS: [string, ...string[]] = [
  'A cousin has been using it as a mirror.',
  'It was propping up the ceiling. Walk softly.',
  'It has been in something purple.',
  "It's marking a page in a cookery book, at the letter Y, for you.",
  'It was tucked up in bed, in a sock.',
];

const theThings = (things: readonly VillageThing[]): string => and(things.map(theThing));

export const expeditionThings = {
  thingIsHere: (thing, isAgain): Wording => {
    const listen = `Listen for ${NOISES[thing]}.`;
    if (thing === 'spoon') return `There's a spoon down here. ${listen}`;
    if (isAgain) return `He has pinched ${theThing(thing)} again. ${listen}`;
    return `${capital(TALES[thing].owner)}'s ${names.things[thing]} is hidden here. ${listen}`;
  },
  thingHeard: (thing, isQuiet): Wording =>
    isQuiet ? `Quiet, but for the ${NOISES[thing]}.` : `And ${NOISES[thing]}.`,
  thingRescued: (thing, variety): Wording => [
    `You've found ${theThing(thing)}!`,
    thing === 'spoon' ? vary(variety, ...SPOONS) : TALES[thing].rescue,
  ],
  thingGoesHome: (thing): Wording => [
    `${capital(theThing(thing))} goes home to ${TALES[thing].owner}.`,
    TALES[thing].homecoming,
  ],
  thingDropped: (thing): Wording => `Something drags ${theThing(thing)} back into the dark.`,
  thingStillHere: (thing): Wording => `Don't forget ${theThing(thing)}.`,
  thingUnheard: (thing): Wording => `You haven't heard ${theThing(thing)} yet.`,
  thingIsIn: (thing, cave): Wording => `You know ${theThing(thing)} is in ${cave}.`,
  thingInHand: (thing): Wording =>
    `You have ${theThing(thing)}, to send home once this depth is cleared.`,
  noThingHere: (): Wording => 'Nothing is hidden at this depth. There will be at the next.',
  stoneFindsThing: (cave, thing): Wording =>
    `You throw the stone into ${cave}. Indignant ${NOISES[thing]}. That's ${theThing(thing)}, so that cave's safe.`,
  askShootAndLeave: (path, thing): Wording =>
    `Shoot ${shotAlong(path)}, and leave ${theThing(thing)} behind?`,
  lastThingHome: (): Wording =>
    "That's all ten! Somebody ought to go down to the Bedroom, and tell him.",
  village: (home, missing): Wording => {
    if (home.length === 0)
      return `Nothing has come home yet. The Old Wumpus has ${theThings(missing)}, one at each depth of the expedition.`;
    if (missing.length === 0)
      return 'All ten things are home, and the village has never been louder.';
    return `You've brought home ${theThings(home)}. He still has ${theThings(missing)}.`;
  },
  nearestMissing: (thing, depth): Wording => `${capital(theThing(thing))} is at depth ${depth}.`,
  thingsHome: (amount): Wording =>
    amount === 0
      ? 'Nothing has come home yet.'
      : `${amount} of the ten stolen things ${amount === 1 ? 'is' : 'are'} home.`,
  spoonsHome: (amount, isFullSet): Wording =>
    isFullSet
      ? `You are Keeper of the Spoons, with ${amount}.`
      : `The village has ${count(amount, 'spoon')} back, of a set of ten.`,
  villagePartly: (home, missing): Wording => [
    `${capital(and(home.map((thing) => `${TALES[thing].owner} has ${theThing(thing)}`)))}.`,
    `But there's no ${missing
      .slice(0, 3)
      .map((thing) => NOISES[thing])
      .join(', no ')}.`,
    `${capital(theThings(missing))} ${agree(missing, 'is', 'are')} still down there.`,
    { pause: 0.8 },
    'And on still nights, up through the well, comes the sound of someone very old, snoring.',
  ],
} satisfies SomeOf<ExpeditionMessages>;
