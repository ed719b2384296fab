import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { count } from '../words';

/** Each depth's one new idea. With its name and its hazards, it takes 45 words at most. */
const RULES: readonly string[] = [
  "You'll smell a Wumpus from one cave away.",
  "New here: a pit. You'll feel its draft from one cave away. No draft means no pit next door.",
  "New here: bats. You'll hear them from one cave away. Walk in, and they'll carry you back and rob your pack.",
  "Here you must count. Once you've accounted for both pits, every other cave is free of them.",
  'New here: waterfalls. In three caves, the roar drowns every warning. Never mistake one for a quiet cave.',
  'This nephew watches his doorway, and ducks. Find him, then step back a cave, and shoot round the corner.',
  'Two nephews live here, and a smell may be either. Shoot one, and his smell goes with him.',
  "He's on the far side, and the bats are the only way over. Work out where they roost, and walk in.",
  'Two of everything, waterfalls included. Take your time.',
  "Here's the Old Wumpus himself. He takes three hits, and runs after each, but never to a cave that you've stood in.",
];

/** What the Old Wumpus has chalked on the stairs below each depth. */
const NOTES: readonly string[] = [
  'Go home. Some of us are trying to sleep.',
  'That was my second best nephew. Kindly shoot more quietly.',
  "The forge went clang, so I took the forge. I don't see the difficulty.",
  "I see that you can count. So can I. I've counted every sheep there is.",
  "I put the waterfalls in to drown the noise from upstairs. It didn't work.",
  'He had one job. I shall write to his mother.',
  'The twins snored in shifts. I am almost grateful.',
  "Three hundred years, and you're the first who stops to listen. It's most unsettling.",
  'Oh, very well. Come down. Wipe your feet.',
];

/**
 * The stolen village, a piece at a time: a line for each time that a name comes round. None may
 * suggest a smell, a draft, bats or water, which would sound like a warning.
 */
const COLOUR: Readonly<Record<Landmark, readonly string[]>> = {
  well: [
    'He stole it whole. Nobody knows how.',
    'Just the handle. He has oiled it.',
    'Its bucket is full of used earplugs.',
  ],
  chapel: [
    'He has left the pews, and gagged the hymn books.',
    'Its steeple lies here, with no bell in it.',
    'All its cushions have gone further down.',
  ],
  forge: [
    'The anvil is wrapped in a quilt.',
    'Every hammer wears a mitten.',
    'He has tied the bellows in a knot.',
  ],
  library: [
    'He only wanted the sign saying Silence.',
    'Every bedtime story has been taken out.',
    'One book lies open: Sleep for Beginners.',
  ],
  garden: [
    'Here stands the village rooster, looking chastened.',
    'The lawnmower has been buried, deeply.',
    'Nothing is left but the camomile.',
  ],
  throne: [
    "It's the mayor's chair. The mayor got off in time.",
    "The mayor's speeches are nailed under it.",
    'He has tried sleeping in it. It lost.',
  ],
  kitchen: [
    'Every kettle has had its whistle pulled.',
    'Nine hundred mugs, all with cocoa in the bottom.',
  ],
  gallery: ['Every painting is of somebody asleep.', 'He has drawn nightcaps on your ancestors.'],
  organ: ['There is a sock in every pipe.', 'The loud pedal has been bitten off.'],
  mirror: ['Someone has chalked bags under its eyes.', 'You look tired. He must look worse.'],
  market: ['All the stalls are here, and none of the shouting.', 'It has sold out of pillows.'],
  ballroom: ['He has carpeted it. Twice.', 'Forty pairs of clogs, under arrest.'],
};

export const expeditionStory = {
  premise: (torches): Wording =>
    `The Old Wumpus is stealing your village, a piece every night. Last night he took the bell. He lives ten depths down, behind a great many nephews, and you have ${count(torches, 'torch', 'torches')}.`,
  depthName: (depth): Wording => `Depth ${depth}, ${names.depth(depth)}.`,
  depthRule: (depth): Wording => RULES.slice(depth - 1, depth),
  waterfallsTwist: (caves): Wording => `Waterfalls drown the warnings in ${count(caves, 'cave')}.`,
  watchfulTwist: (): Wording => 'Shoot from two caves away.',
  chasmTwist: (): Wording => 'Ride the bats over the chasm.',
  escapesTwist: (hits): Wording => `He takes ${hits} hits, and runs after each.`,
  landmarkColour: ({ landmark, round }): Wording => COLOUR[landmark].slice(round, round + 1),
  chalkedNote: (depth): Wording => [
    depth === 1 ? 'The Old Wumpus has chalked a note on the stairs:' : 'A note on the stairs:',
    ...NOTES.slice(depth - 1, depth),
    { pause: 0.6 },
  ],
  oldOneWounded: (escapesLeft): Wording =>
    escapesLeft > 0
      ? 'Ow, says the Old Wumpus. Do you know what time it is?'
      : 'I know what time it is, he bellows. I always know!',
  ending: (): Wording => [
    'This time, your arrow pins his nightcap to the wall. The Old Wumpus sits down on your bell.',
    { pause: 0.6 },
    'Three hundred years, he says. Every hour, on the hour, right over my bed. I only wanted some sleep.',
    { pause: 0.6 },
    'And you, who came all this way by listening, listen. Then you pull off a sock, and tie it round the clapper.',
    { pause: 0.8 },
    'By morning the village is back, in nearly the right order. At noon the bell says, thup. And on still nights, up through the well, comes the sound of someone very old, snoring.',
  ],
  theEnd: (): Wording => ['The end.', { pause: 2.5 }],
  endingAgain: (): Wording =>
    'The Old Wumpus holds up his paws. The sock fell off, he says. You give him the other one.',
  moreBelow: (): Wording =>
    'Mind you, nobody has found the spoons, and the stairs go on down, to his cousins.',
} satisfies SomeOf<ExpeditionMessages>;
