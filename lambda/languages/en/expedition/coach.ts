import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Purpose } from '../../../games/expedition/coach/advice';
import type { Assessment, Reason } from '../../../games/expedition/coach/reasons';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { names } from '../names';
import { and, count, or } from '../words';
import {
  clueIn,
  cluesIn,
  HAZARDS,
  NOISES,
  sensedIn,
  SIGNALS,
  signalsIn,
  someSignals,
  theThing,
} from './words';

const KINDS: Readonly<Record<Warning, { one: string; many: string; warnings: string }>> = {
  smell: { one: 'Wumpus', many: 'Wumpuses', warnings: 'smells' },
  draft: { one: 'pit', many: 'pits', warnings: 'drafts' },
  bats: { one: 'bat roost', many: 'bat roosts', warnings: 'sounds of bats' },
};

/** In the past tense, so that it serves for a hint and for a death alike. */
function because(reason: Reason): string {
  const { hazard, cave, at } = reason;
  const [signal, kind] = [SIGNALS[hazard], KINDS[hazard]];
  const warning = hazard === 'bats' ? 'The sound of bats' : `The ${signal}`;
  const [first, second] = at;
  switch (reason.kind) {
    case 'shown':
      return `You had already found ${HAZARDS[hazard]} in ${cave}.`;
    case 'shown-clear':
      return `You had already found no ${kind.one} in ${cave}.`;
    case 'thing':
      return `The ${NOISES[reason.thing]} in ${and(at)} could only have come from ${cave}, and ${theThing(reason.thing)} never shares a cave with danger.`;
    case 'riddle':
      return `His own words ruled out ${cave}.`;
    case 'all-quiet':
      return `Cave ${first} was quiet, and it borders ${cave}.`;
    case 'quiet':
      return `Cave ${first} had no ${signal}, and it borders ${cave}.`;
    case 'common':
      return `The ${kind.warnings} in ${and(at)} ${at.length > 2 ? 'all' : 'both'} pointed to ${cave}.`;
    case 'only-suspect':
      return reason.other === null
        ? `${warning} in ${first} could only have come from ${cave}.`
        : `${warning} in ${first} meant ${or([reason.other, cave].sort((a, b) => a - b))}. Cave ${second} borders ${reason.other} too, and had no ${signal}. That left ${cave}.`;
    case 'counted': {
      const { placed, confined } = reason;
      const places = [...placed.map(String), ...(confined.length > 0 ? [or(confined)] : [])];
      return places.length === 1
        ? `The only ${kind.one} had to be in ${and(places)}.`
        : `The ${kind.many} had to be in ${places.join(', and in ')}, which accounted for them all.`;
    }
    case 'suspect':
      return `${warning} in ${first} could have come from ${or(reason.suspects)}.`;
    case 'waterfall':
      return `The waterfall in ${first} would have drowned any ${signal} from ${cave}.`;
    case 'unsensed':
      return `You hadn't sniffed next door to ${cave} since your hit.`;
  }
}

function verdictOn({ cave, verdict }: Assessment): string {
  if (verdict === 'safe') return `So ${cave} is safe.`;
  if (verdict === 'doubtful') return `So ${cave} would be a gamble.`;
  return `So ${cave} holds ${HAZARDS[verdict]}.`;
}

const POINTERS: Readonly<Record<Purpose, { one: string; several: string }>> = {
  shoot: {
    one: 'You know enough to find him.',
    several: 'You know enough to find him. Compare these.',
  },
  'take-aim': {
    one: 'You know enough to find him.',
    several: 'You know enough to find him. Compare these.',
  },
  ride: {
    one: 'You know enough to find the bats.',
    several: 'You know enough to find the bats. Compare these.',
  },
  rescue: {
    one: 'You know enough for the rescue.',
    several: 'You know enough for the rescue. Compare these.',
  },
  explore: { one: 'There is a safe way on.', several: 'There is a safe way on. Compare these.' },
  sniff: { one: 'An old clue needs checking.', several: 'An old clue needs checking.' },
  guess: { one: 'The clues have run out.', several: 'The clues have run out.' },
};

function advised(purpose: Purpose, cave: number): string {
  switch (purpose) {
    case 'shoot':
      return "That's where he is.";
    case 'take-aim':
      return `He's in ${cave}, but you can't hit him from here.`;
    case 'ride':
      return "That's your ride.";
    case 'explore':
      return `So ${cave} is safe.`;
    case 'rescue':
      return `So the rescue is in ${cave}.`;
    case 'sniff':
      return `Sniff again in ${cave}.`;
    case 'guess':
      return `Nothing is certain, but ${cave} is as good as any.`;
  }
}

export const expeditionCoach = {
  tutorQuiet: (): Wording =>
    'From a quiet cave, every tunnel is safe. Say a number, or say "explore", and I\'ll walk you to the next clue.',
  tutorSmell: (suspects): Wording =>
    `He's in ${or(suspects)}, but a wrong guess is fatal. Say "explore", to come at him from another side.`,
  tutorElsewhere: (): Wording => 'Try a new tunnel, or "explore".',
  tutorShoot: (cave, isSeeking): Wording =>
    isSeeking
      ? `Say "shoot ${cave}" once you have the clock: the hit ends this depth.`
      : `Say "shoot ${cave}".`,
  tutorRescue: (hearsThing): Wording =>
    hearsThing
      ? 'The clock is next door, and walking in rescues it. Try "explore".'
      : 'To look for it, say "explore".',
  howToExplore: (): Wording =>
    'Say "explore", and I\'ll take the quiet tunnels for you, as far as the next clue.',
  oneClearsTheOther: (): Wording =>
    'Mind: just a smell means no pit in those caves, and just a draft means no Wumpus.',
  oneKindAtATime: (): Wording =>
    'If that\'s a lot, take one kind at a time: ask "where is the Wumpus".',
  recallIsFree: (): Wording =>
    'You needn\'t remember it all: say "what do I know" at any time, for free.',

  quietTunnelsLeft: (): Wording => 'There is more to "explore".',
  noQuietTunnel: (): Wording => 'No quiet tunnel is left.',
  hazardsLeft: ({ wumpuses, pits, bats }): Wording => {
    const some = (amount: number, kind: Warning): string[] =>
      amount === 0 ? [] : [amount === 1 ? `a ${KINDS[kind].one}` : `${amount} ${KINDS[kind].many}`];
    return `This depth has ${and([...some(wumpuses, 'smell'), ...some(pits, 'draft'), ...some(bats, 'bats')])}.`;
  },
  openClues: (like, suspects, areThereOthers): Wording => {
    if (like.waterfall)
      return `Waterfalls tell you nothing of ${or([...new Set(suspects.flat())])}.`;
    const just = areThereOthers && signalsIn(like).length === 1 ? 'just ' : '';
    const sources = suspects.map((caves) => `from ${or(caves)}`).join('; and ');
    const sensed = someSignals(like).replace('a sound of bats', 'bats');
    return [`${capital(just + sensed)}, ${sources}.`, { pause: 0.4 }];
  },
  riddleRecalled: (riddle): Wording => {
    if (riddle.kind === 'claims')
      return `By his riddle, his cave is ${riddle.isOdd ? 'odd' : 'even'}, or above ${riddle.above}, but not both.`;
    const limits = [
      ...(riddle.above > 0 ? [`above ${riddle.above}`] : []),
      ...(riddle.below !== null ? [`below ${riddle.below}`] : []),
    ];
    return `By his calls, he's ${and(limits)}.`;
  },
  stillUnexplored: (): Wording => 'Still to explore.',
  looseEnd: (note): Wording =>
    signalsIn(note).length > 0
      ? `${capital(clueIn(note))} ${agree(signalsIn(note), 'points', 'point')} to ${or(note.ahead)}.`
      : `${capital(clueIn(note))} leads to ${or(note.ahead)}.`,
  nothingUnexplored: (): Wording => "You've been down every tunnel.",
  caveRecalled: (note): Wording => {
    const { cave, ahead, behind } = note;
    const ways = [
      ...(ahead.length > 0 ? [`on to ${and(ahead)}`] : []),
      ...(behind.length > 0 ? [`back to ${and(behind)}`] : []),
    ];
    return `Cave ${cave} ${sensedIn(note)}. It leads ${ways.join(', and ')}.`;
  },
  notYetEntered: (cave, beside): Wording =>
    beside.length === 0
      ? `You haven't found a tunnel to ${cave} yet.`
      : `You haven't been in ${cave}. It borders ${cluesIn(beside)}.`,
  neverSensed: (warning): Wording => `You have no ${KINDS[warning].warnings} to go on yet.`,
  cavesExplored: (caves, named): Wording => [
    `You've stood in ${agree(caves, 'cave', 'caves')} ${and(caves)}.`,
    ...named.map(({ cave, landmark }) => `Cave ${cave} is ${names.landmarks[landmark]}.`),
  ],
  beenThere: (cave): Wording => `You've stood in ${cave}, so it's safe.`,

  askJudge: (): Wording => "Shall I work it out for you, for one of this depth's stars?",
  costsAStar: (): Wording => 'My help costs one star at this depth, however much you ask.',
  helpedByTakeBack: (): Wording =>
    "You've had a glimpse, so it costs this depth's star for no help.",
  howToRide: (): Wording => 'To ride the bats, work out which cave they are in, and walk in.',
  rescueFirst: (thing): Wording =>
    `The clues already give him away, but ${theThing(thing)} comes first.`,
  pointer: (purpose, isPlain): Wording => POINTERS[purpose][isPlain ? 'one' : 'several'],
  countThem: (hazard, amount): Wording =>
    `Remember, there ${amount === 1 ? 'is' : 'are'} only ${count(amount, KINDS[hazard].one, KINDS[hazard].many)}.`,
  hintAgain: (): Wording => 'Say "hint" again for the answer.',
  because,
  caveVerdict: verdictOn,
  advised,
  saferWay: (cave, wasSafe): Wording =>
    wasSafe
      ? `There was no need to guess: ${cave} was safe.`
      : `There was no need to guess: he had to be in ${cave}.`,
  nothingToHint: (): Wording => 'Next time, wait until the clues leave only one answer.',
} satisfies SomeOf<ExpeditionMessages>;
