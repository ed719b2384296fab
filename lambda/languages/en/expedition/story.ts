import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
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
  "Everything's on the far side. Find the bats' roost, and walk in to cross.",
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
    'The gnomes have all been told to hush.',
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

/** The first nine suit depths 2 to 10. None may have a number, or suggest a warning or a thing's sound. */
const HECKLES: [string, ...string[]] = [
  'I can hear you thinking. Do it more quietly.',
  'Are those boots, or are you wearing saucepans?',
  'Still counting? Take your socks off. It helps.',
  'All this racket, and I can still hear you. Think about that.',
  'Nephew! Look out! No, the other out!',
  "I can't tell them apart either. Shoot whichever.",
  'Go back. There is nothing down here but me, and I am not at home.',
  "Don't touch anything. It's all in a very particular heap.",
  "You're standing on my slipper.",
  'You again. I had just got warm.',
  'In my day, heroes had the decency to get lost.',
  'I was nearly asleep. I want you to know that.',
  'Is it a very long way to come, just to be annoying?',
];

export const expeditionStory = {
  premise: (torches): Wording =>
    `The Old Wumpus is stealing your village, one noise at a time. Last night he took the bell. He lives ten depths down, behind a great many nephews, and each depth hides something of yours. You have ${count(torches, 'torch', 'torches')}.`,
  depthName: (depth): Wording => `Depth ${depth}, ${names.depth(depth)}.`,
  depthRule: (depth): Wording => RULES.slice(depth - 1, depth),
  waterfallsTwist: (caves): Wording => `Waterfalls drown the warnings in ${count(caves, 'cave')}.`,
  watchfulTwist: (): Wording => 'Shoot from two caves away.',
  chasmTwist: (): Wording => 'Ride the bats over the chasm.',
  escapesTwist: (hits): Wording => `He takes ${hits} hits, and runs after each.`,
  landmarkPassed: (landmark): Wording => `You pass ${names.landmarks[landmark]}.`,
  landmarkColour: ({ landmark, round }): Wording => COLOUR[landmark].slice(round, round + 1),
  chalkedNote: (depth): Wording => [
    depth === 1 ? 'The Old Wumpus has chalked a note on the stairs:' : 'A note on the stairs:',
    ...NOTES.slice(depth - 1, depth).map((oldOne) => ({ oldOne })),
    { pause: 0.6 },
  ],
  heckle: (variety): Wording => [
    'The Old Wumpus calls out:',
    { oldOne: vary(variety, ...HECKLES) },
    { pause: 0.5 },
  ],
  oldOneWounded: (escapesLeft): Wording =>
    escapesLeft > 0
      ? ['The Old Wumpus says:', { oldOne: 'Ow. Do you know what time it is?' }]
      : [
          'He bellows:',
          { oldOne: 'I know what time it is. I always know! And I am not saying another word.' },
        ],
  riddleSet: (riddle): Wording => [
    'From the dark, he calls:',
    {
      oldOne:
        riddle.kind === 'calls'
          ? "You'll never guess my number now. Wherever you stand, I'll tell you: higher, or lower."
          : `A riddle, since you're so clever. My cave is ${riddle.isOdd ? 'odd' : 'even'}. My cave is above ${riddle.above}. One of those is true, and one is a lie.`,
    },
    { pause: 0.5 },
  ],
  oldOneCalls: (isHigher): Wording => [{ oldOne: isHigher ? 'Higher!' : 'Lower!' }],
  ending: (): Wording => [
    'This time, your arrow pins his nightcap to the wall. The Old Wumpus sits down on your bell, and says:',
    {
      oldOne:
        'Three hundred years. Every hour, on the hour, right over my bed. I only wanted some sleep.',
    },
    { pause: 0.6 },
    'And you, who came all this way by listening, listen. Then you pull off a sock, and tie it round the clapper.',
    { pause: 0.8 },
    'By morning the houses are back, in nearly the right order. At noon the bell says, thup.',
  ],
  endingAgain: (): Wording => [
    'The Old Wumpus holds up his paws, and says:',
    { oldOne: 'The sock fell off.' },
    'You give him another, and climb home.',
  ],
  villageSilent: (): Wording => [
    'And that is the only sound. No clock ticks, and no dog barks: all ten things are still down in the dark. The village goes about on tiptoe, and is very polite to you.',
    { pause: 0.8 },
    'Up through the well comes the sound of someone very old, sleeping beautifully.',
  ],
  villageWhole: (): Wording => [
    "And all ten things are home. Next dawn, the farmer's rooster wakes the butcher's dog, who startles the doctor's horse, who treads on the bandmaster's drum. The baker's clock strikes nineteen. The postman's bicycle goes by, with the shepherd's sheep on it, and the mayor's turkey in pursuit. Your grandmother's cat walks the whole length of the teacher's piano.",
    { pause: 0.8 },
    'You wince, and listen at the well. A voice says:',
    { oldOne: "Oh, that's better. It was much too quiet up there. Do it again tomorrow." },
    'And he sleeps for a year.',
  ],
  theEnd: (): Wording => ['The end.', { pause: 2.5 }],
  askCountStars: (): Wording => 'Would you like to know what happened next?',
  tenthSpoon: (): Wording => [
    "That's the tenth spoon: the whole set! The village has its first soup in three hundred years, and names you Keeper of the Spoons. A bowl is lowered down the well. After a while, a voice says:",
    { oldOne: "Needs salt. Thank you. Don't tell the nephews that I said that." },
    { pause: 0.6 },
  ],
  storySoFar: (isPastEnding): Wording =>
    isPastEnding
      ? 'The Old Wumpus is asleep at last, but his cousins have the spoons.'
      : "The Old Wumpus has stolen your village, and you're going down ten depths after him.",
  moreBelow: (): Wording =>
    'Mind you, nobody has found the spoons, and the stairs go on down, to his cousins.',
} satisfies SomeOf<ExpeditionMessages>;
