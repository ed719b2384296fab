import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Refuge } from '../../../games/expedition/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { names } from '../names';
import { and, count, or } from '../words';
import { expeditionCoach } from './coach';
import { TOPICS } from './rules';
import { expeditionStory } from './story';
import { expeditionThings } from './things';
import { clueIn, GEAR_USES, HAZARDS, NOISES, SIGNALS, theGear, theThing, torches } from './words';

const SENSED: Readonly<Record<Warning, string>> = {
  smell: 'A smell.',
  draft: 'A draft.',
  bats: 'Bats nearby.',
};

const REFUGES: Readonly<Record<Refuge, string>> = {
  'unheard-of':
    "He runs deeper, beyond every cave that you've heard of, and his smell goes with him.",
  unexplored:
    "He doubles back, to a cave that you've heard of but not entered. Sniff again before you trust a quiet cave.",
  cornered: 'He has nowhere left to run, and stays where he is.',
};

const SEND_OFFS: [string, ...string[]] = [
  'He limps off to tell his uncle.',
  'He leaves, holding his tail and his dignity.',
  'He says something rude, and goes home.',
  'He counts his toes, and hops away.',
  'He slides off down a waterfall, sulking.',
  'He was looking the other way. Off he goes.',
  'He runs off to blame his brother.',
  'He flags down a bat, and leaves.',
  'He drops a stolen teapot, and bolts.',
  "He shouts that it wasn't his turn, and leaves.",
  'He had been thinking of moving anyway.',
  'He goes to lie down somewhere else.',
];

const STONE_SOUNDS: Readonly<Record<Warning, string>> = {
  smell: 'Something says, ow. A Wumpus!',
  draft: "It never lands. That's a pit.",
  bats: 'An explosion of wings. Bats!',
};

const startingPoint = (depth: number): string =>
  depth === 1 ? 'the top' : `your camp at depth ${depth}`;

export const expedition: Catalogue<ExpeditionMessages> = {
  ...expeditionCoach,
  ...expeditionStory,
  ...expeditionThings,
  rules: (topic): Wording => TOPICS[topic],

  setOutAgain: (lit): Wording => `A new expedition, with ${torches(lit)}.`,
  setOutFromCamp: (lit): Wording =>
    `You set out from camp, with ${torches(lit)}. You can also say "start from depth 1".`,
  noSuchCamp: (camps): Wording =>
    camps.length === 0
      ? "You haven't reached a camp yet, so an expedition starts at the top."
      : `You can set out from the top, or from the camp at depth ${or(camps)}.`,
  backToExpedition: (depth, lit, welcome): Wording =>
    `${welcome ? 'Welcome back' : 'Back'} to the expedition, at depth ${depth} with ${torches(lit)}.`,
  campMade: (): Wording => 'You make camp, for later expeditions.',
  hazardsHere: ({ wumpuses, pits, bats }, arrows): Wording => {
    const hazards = [
      count(wumpuses, 'Wumpus', 'Wumpuses'),
      ...(pits > 0 ? [count(pits, 'pit')] : []),
      ...(bats > 0 ? [count(bats, 'bat roost')] : []),
    ];
    return `${capital(hazards.join(', '))}, and ${count(arrows, 'arrow')}.`;
  },
  newCaves: (): Wording => 'The tunnels have shifted.',

  expeditionCave: (cave, landmark): Wording =>
    landmark === null ? `Cave ${cave}.` : `Cave ${cave}, ${names.landmarks[landmark]}.`,
  sensed: (warning): Wording => SENSED[warning],
  quietHere: (): Wording => 'Quiet.',
  waterfallHere: (): Wording => 'A deafening waterfall.',
  aheadAndBehind: ({ ahead, behind }, saysBehind): Wording => {
    if (behind.length === 0) return `Tunnels to ${and(ahead)}.`;
    return [
      ahead.length === 0 ? 'Nothing new ahead.' : `Ahead, ${ahead.join(', ')}.`,
      ...(saysBehind ? [`Behind, ${behind.join(', ')}.`] : []),
    ];
  },
  caveInBrief: ({ cave, warnings, waterfall, thing, ahead, behind }, saysBehind): Wording => {
    const heard = [...warnings.map((kind) => SIGNALS[kind]), ...(thing ? [NOISES[thing]] : [])];
    const sensed = heard.join(', ') || (waterfall ? 'waterfall' : 'quiet');
    const back = saysBehind && behind.length > 0 ? `; back ${behind.join(', ')}` : '';
    return `${cave}. ${capital(sensed)}. ${ahead.join(', ') || 'Nothing new'}${back}.`;
  },
  askNext: (): Wording => 'Next?',
  alsoBorders: (exit, other): Wording => `${exit} borders ${clueIn(other)}.`,
  foundThere: (cave, hazard): Wording => `You found ${HAZARDS[hazard]} in ${cave}.`,
  knownEmpty: (caves): Wording => `You know ${and(caves)} ${agree(caves, 'is', 'are')} empty.`,
  clueMeant: (note, orHere): Wording =>
    `${capital(clueIn(note))} meant ${or([...note.ahead, ...(orHere ? ['this cave'] : [])])}.`,
  noWayThere: (): Wording => "That's on the other side of the chasm.",
  placeNotFound: (): Wording => "You haven't found that at this depth.",
  whichPlace: (): Wording => 'Name a cave by its number.',

  onlyKnownTunnels: (): Wording =>
    "You can't hit that from here. An arrow follows only tunnels that you know, through 5 caves at most.",
  outOfRange: (): Wording => "That's too far for an arrow.",
  walkedIntoRange: (cave): Wording => `You walk back to ${cave}, to be in range.`,
  arrowWouldReturn: (): Wording => 'That path comes through your own cave. You keep the arrow.',
  doorwayWatched: (here, target): Wording =>
    target === null
      ? 'He watches his doorway, so an arrow must fly through at least two caves.'
      : `He watches his doorway, and would duck. Say "go back", then "shoot ${here}, ${target}".`,
  wastedShot: (): Wording => "Careful: you've stood there, so that shot can only miss.",
  arrowMissed: (): Wording => 'A miss.',
  heComesForYou: (caves): Wording =>
    caves.length === 1
      ? `He can count arrows too. He strolls out of cave ${and(caves)}, and eats you.`
      : `They can count arrows too. They stroll out of caves ${and(caves)}, and share you.`,
  wumpusDown: (cave, variety): Wording => [
    `Got him, in cave ${cave}!`,
    vary(variety, ...SEND_OFFS),
  ],
  wumpusesLeft: (left): Wording => `His smell fades. ${count(left, 'Wumpus', 'Wumpuses')} to go.`,
  wumpusWounded: (cave): Wording => `A hit, in cave ${cave}!`,
  wumpusFled: (refuge): Wording => REFUGES[refuge],
  ropeHolds: (cave): Wording =>
    `Cave ${cave} is a pit! Your rope holds just long enough, and you climb back.`,
  batsCarry: (roost, taken): Wording => [
    `Bats snatch you out of cave ${roost}, and carry you back${taken ? `. They keep ${theGear(taken)}` : ''}.`,
  ],
  batsFerry: (): Wording =>
    "The bats seize you, and out you swing over nothing at all. They drop you on the far side. There's no way back.",
  stoneLands: (cave, struck): Wording =>
    `You throw the stone into ${cave}. ${struck === null ? "It rattles across bare floor. That cave's safe." : STONE_SOUNDS[struck]}`,
  askStoneCave: (): Wording => 'Throw the stone into which cave?',
  helpThrowing: (): Wording =>
    'Name a cave next door, and the stone will tell you what is in it. Say "cancel" to keep the stone.',
  noStone: (): Wording => "You haven't a stone. You may find one at the end of a depth.",
  stoneNotNeeded: (cave): Wording => `You already know what's in ${cave}, so you keep the stone.`,
  stonePocketed: (): Wording => 'You pocket the stone.',

  starsWon: (stars, shortfall, leftBehind): Wording => {
    const reasons = [
      ...(shortfall ? [shortfall === 'help' ? 'had help' : 'took a chance'] : []),
      ...(leftBehind ? [`left ${theThing(leftBehind)} behind`] : []),
    ];
    return `${count(stars, 'star')}${reasons.length > 0 ? `, as you ${and(reasons)}.` : '!'}`;
  },
  starsExplained: (): Wording =>
    'Each depth has one for the Wumpus, one for the rescue, and one for no hints or guesses.',
  thatWasAGuess: (): Wording => "That was a guess, so there goes one of this depth's stars.",
  newRank: (rank): Wording => `You're now a ${names.ranks[rank]}.`,
  gearUse: (gear): Wording => GEAR_USES[gear],
  packIsFull: (taken, left): Wording =>
    `Your pack is full, so ${taken.length > 1 ? 'either' : and(taken.map(theGear))} would replace ${theGear(left)}. "No" keeps it.`,
  askGear: (offer): Wording => `Will you take ${or(offer.map(theGear))}?`,
  exampleGear: (gear): Wording => `Say, for example, "${theGear(gear)}".`,
  helpChoosing: (offer): Wording => [
    'Choose one thing to take down.',
    ...offer.map((gear) => GEAR_USES[gear]),
    'No depth needs gear, so you can also say "no".',
  ],
  notOnOffer: (): Wording => "That one isn't here.",
  askTakeGear: (gear, left): Wording => {
    if (gear === null) return 'Go down without either?';
    return `Take ${theGear(gear)}${left ? `, in place of ${theGear(left)}` : ''}?`;
  },
  gearTaken: (taken, left): Wording =>
    left === null
      ? `You take ${theGear(taken)}.`
      : `You swap ${theGear(left)} for ${theGear(taken)}.`,
  howToThrow: (): Wording => 'To use it, say "throw the stone".',
  depthIsCleared: (depth): Wording => `Depth ${depth} is cleared.`,
  askGoDeeper: (): Wording => 'Go after the spoons?',

  torchOut: (left): Wording => `That costs a torch. You have ${left} left.`,
  lastTorchOut: (): Wording => 'Your last torch goes out.',
  expeditionOver: (depth, stars): Wording =>
    `The expedition ends at depth ${depth}, with ${count(stars, 'star')}.`,
  askRetry: (depth): Wording => `Try depth ${depth} again?`,
  helpFallen: (): Wording =>
    'Say "yes" to try this depth again, in new caves, or "no" to stop for now. Every depth can be won without a guess.',
  askSetOut: (depth): Wording => `Set out again, from ${startingPoint(depth)}?`,
  askAbandonExpedition: (depth): Wording =>
    `That would end this expedition. Start again from ${startingPoint(depth)}?`,
  helpExpeditionOver: (): Wording =>
    'Say "yes" for a new expedition, or "no" to leave. You can also say "start from depth 1", "what\'s my record", or "back to the hunt".',
  depthIsLost: (): Wording => 'That try is over.',
  hitsWereIn: (hits): Wording => `You hit a Wumpus in ${and(hits)}.`,
  depthHeld: ({ smell, draft, bats }): Wording => {
    const held = [
      ...(smell.length > 0 ? [`${agree(smell, 'a Wumpus', 'Wumpuses')} in ${and(smell)}`] : []),
      ...(draft.length > 0 ? [`${agree(draft, 'a pit', 'pits')} in ${and(draft)}`] : []),
      ...(bats.length > 0 ? [`bats in ${and(bats)}`] : []),
    ];
    return held.length === 0 ? 'Nothing else was down here.' : `This depth had ${held.join('; ')}.`;
  },

  supplies: (lit, arrows, carried): Wording =>
    `You have ${and([torches(lit), count(arrows, 'arrow'), ...carried.map(({ gear, held }) => count(held, names.gear[gear]))])}.`,
  expeditionRecord: (deepest, stars, rank): Wording =>
    `On the expedition you've reached depth ${deepest}, and hold ${count(stars, 'star')}, which makes you a ${names.ranks[rank]}.`,
  starsToNextRank: (stars, rank): Wording => `${stars} more would make you a ${names.ranks[rank]}.`,
  hardChosen: (hard, wasHard): Wording => {
    if (hard && wasHard) return "You're on the hard descent already. It has nothing worse.";
    if (hard)
      return 'The hard descent it is, from the next new caves on. Quiet tunnels will never give him away, but you still need no guess. To come off it, say "make it easier".';
    return wasHard
      ? 'The hard descent is off, from the next new caves on.'
      : 'Ask for a "hint" as often as you like. It costs one star a depth, and is never wrong.';
  },
  hardOnOffer: (): Wording => 'For a descent with no easy depths, say "make it harder".',
  hardIsOn: (): Wording => 'The hard descent is on.',
  hardDepth: (): Wording => 'A hard one.',
  hardRecord: (depth): Wording => `On the hard descent, you've cleared depth ${depth}.`,
  findThePath: (target, doors, here, exits): Wording =>
    `He watches his doorway, and this time the path is yours to find. ${target} borders ${and(doors)}, and you're in ${here}, with tunnels to ${and(exits)}. Stand two caves off, then name each cave on the way.`,
  thisIsDepth: (depth): Wording => `This is depth ${depth}.`,
  helpExpedition: (example): Wording =>
    `Say a cave number to go there, "explore" for the quiet tunnels, or "shoot ${example}" once you're sure. Rescue the stolen thing before your last hit. "What do I know" is free, and a "hint" costs a star. You can also say "the rules", "what have I rescued", or "back to the hunt".`,
};
