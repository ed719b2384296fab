import type { WumpusCoachMessages } from '../../dialog/wumpus/messages';
import type { Warning } from '../../games/caves';
import type { ShotOdds, ShotReason, WalkReason } from '../../games/wumpus/coach/advice';
import type { Clue, Hindsight } from '../../games/wumpus/coach/hindsight';
import { MOST_LISTED } from '../../games/wumpus/coach/notebook';
import type { Assessment, HazardNotes, Suspect } from '../../games/wumpus/coach/notebook';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { agree, and, capital, caves, count, inOrder, odds, or } from './words';

const ABSENT: Record<Warning, (witness: number, cave: number) => string> = {
  smell: (witness, cave) => `No smell in ${witness}, so the Wumpus isn't in ${cave}.`,
  draft: (witness, cave) => `No draft in ${witness}, so ${cave} has no pit.`,
  bats: (witness, cave) => `No bats heard in ${witness}, so there are none in ${cave}.`,
};

function dangersIn({ pit, wumpus, bats }: Assessment): [string, number][] {
  return Object.entries({ 'a pit': pit, 'the Wumpus': wumpus, bats }).filter(
    ([, chance]) => chance > 0,
  );
}

function certainDangers(assessment: Assessment): string[] {
  const dangers = dangersIn(assessment);
  const certain = dangers.filter(([, chance]) => chance === 1);
  return certain.length > 0 ? certain.map(([name]) => name) : [or(dangers.map(([name]) => name))];
}

function gamble({ hit, eaten }: ShotOdds): string {
  const risk = eaten > 0 ? `, and of being eaten, ${odds(eaten)}` : '';
  return `Your chance of a hit is ${odds(hit)}${risk}.`;
}

const numbersOf = (suspects: readonly Suspect[]): number[] => suspects.map(({ cave }) => cave);

/** Too many suspects to hold in the head are counted, and not named. */
function oneOf(targets: readonly number[]): string {
  return targets.length > MOST_LISTED ? `one of ${targets.length} caves` : or(targets);
}

function hazard(name: string, { known, suspected }: HazardNotes): string {
  const likeliest = numbersOf(suspected.slice(0, MOST_LISTED));
  if (known.length === 0 && likeliest.length === 0) return `No sign of ${name} yet.`;
  const certain = known.length > 0 ? [`for certain in ${and(known)}`] : [];
  const perhaps = likeliest.length > 0 ? [`perhaps in ${or(likeliest)}`] : [];
  return `${capital(name)}: ${[...certain, ...perhaps].join(', and ')}.`;
}

const SENSED: Record<Warning, string> = {
  smell: 'smelled the Wumpus',
  draft: 'felt a draft',
  bats: 'heard bats',
};

const CLUE_NAMES: Record<Warning, readonly [one: string, many: string]> = {
  smell: ['smell', 'smells'],
  draft: ['draft', 'drafts'],
  bats: ['sound of bats', 'sound of bats'],
};

function theClue({ warning, witnesses }: Clue): string {
  const name = agree(witnesses, ...CLUE_NAMES[warning]);
  return witnesses.length === 0 ? 'your clues' : `the ${name} in ${and(witnesses)}`;
}

function hindsight(seen: Hindsight): string {
  switch (seen.kind) {
    case 'own-arrow':
      return 'No clue was to blame, only the path.';
    case 'placed':
      return `A clue could have saved you: ${theClue(seen.clue)} pointed to ${seen.cave}.`;
    case 'sure-shot': {
      const warned = seen.clue ? `${capital(theClue(seen.clue))} warned you, and your` : 'Your';
      return `${warned} clues had him in ${oneOf(seen.targets)}: one arrow could have made sure.`;
    }
    case 'safe-cave':
      return seen.clue
        ? `A clue could have saved you: ${theClue(seen.clue)} warned you, and ${seen.cave} was safe.`
        : `You shot before the clues had found him, and ${seen.cave} was safe to explore.`;
    case 'forced':
      return `No clue could have saved you: ${seen.clue ? `${theClue(seen.clue)} left only` : 'it had to be'} a gamble.`;
  }
}

export const wumpusCoach: Catalogue<WumpusCoachMessages> = {
  exitsAllSafe: (): Wording => 'Every exit here is safe.',
  exitsSafe: (safe: readonly number[]): Wording =>
    `Of the exits here, only ${and(safe)} ${agree(safe, 'is', 'are')} certainly safe.`,
  exitsNoneSafe: (): Wording => 'No exit here is certainly safe.',
  wumpusMayBe: (suspects: readonly Suspect[]): Wording => {
    const places = numbersOf(suspects).sort((a, b) => a - b);
    if (places.length > MOST_LISTED) return `The Wumpus could be in any of ${places.length} caves.`;
    return `The Wumpus is in ${places.length === 1 ? 'cave ' : ''}${or(places)}.`;
  },
  safeUnexplored: (safe: readonly number[]): Wording =>
    safe.length === 0
      ? 'Every unexplored cave is a risk.'
      : `Safe and unexplored: ${and(safe.slice(0, MOST_LISTED))}.`,
  pitNotes: (notes: HazardNotes): Wording => hazard('pits', notes),
  batNotes: (notes: HazardNotes): Wording => hazard('bats', notes),
  explored: (visited: readonly number[], unexplored: readonly number[]): Wording =>
    visited.length <= unexplored.length || unexplored.length === 0
      ? `You've been in ${caves(visited)}.`
      : `You haven't been in ${caves(unexplored)}.`,

  noWayOut: (): Wording => 'The only way out of a hunt is to shoot the Wumpus.',
  notInTheHunt: (): Wording => "You'll find that only in the labyrinth.",

  cluesSoFar: (clues: readonly Clue[]): Wording =>
    clues.length === 0
      ? 'You have no warnings to go on.'
      : clues.map(({ warning, witnesses }) => `You ${SENSED[warning]} in ${and(witnesses)}.`),
  recalled: (cave: number, warnings: readonly Warning[]): Wording =>
    warnings.length === 0
      ? `In cave ${cave}, there was no warning.`
      : `In cave ${cave}, you ${and(warnings.map((warning) => SENSED[warning]))}.`,
  recalledRoost: (cave: number): Wording => `Bats carried you out of cave ${cave}.`,
  neverStoodIn: (cave: number): Wording => `You haven't stood in cave ${cave}.`,
  sinceWoken: (): Wording => 'He may have moved since.',
  noSuchPlace: (): Wording => 'These caves go by number, not by name.',
  noSuchClueYet: (): Wording => "You haven't had that warning yet.",
  noSafeWayTo: (places: readonly number[]): Wording =>
    `You know of no safe way to cave ${or(places)}.`,

  askAboutCave: (): Wording => 'Ask with a number, like "is 12 safe".',
  verdict: (assessment: Assessment): Wording => {
    const { cave, verdict, visited } = assessment;
    switch (verdict) {
      case 'safe':
        return `Cave ${cave} is certainly safe${visited ? ", and you've been there" : ''}.`;
      case 'dangerous':
        return `Cave ${cave} is certainly dangerous: it holds ${and(certainDangers(assessment))}.`;
      case 'risky': {
        const chances = dangersIn(assessment).map(
          ([name, chance]) => `${odds(chance)} for ${name}`,
        );
        return `Cave ${cave} is a gamble. The odds are ${and(chances)}.`;
      }
    }
  },
  leadsTo: (exits: readonly number[]): Wording => `It leads to ${and(exits)}.`,

  hintedWinsApart: (): Wording => 'A win with hints is counted apart.',
  askBlindShot: (first: number, further: number): Wording =>
    `Shoot into ${first}, and on through ${count(further, 'more cave')}?`,
  hindsight,
  whyWalk: (reason: WalkReason): Wording => {
    const { cave } = reason;
    switch (reason.kind) {
      case 'no-warnings':
        return `No warnings in ${reason.witness}, so its neighbour ${cave} is safe to explore.`;
      case 'warning-absent':
        return ABSENT[reason.warning](reason.witness, cave);
      case 'ruled-out':
        return `Taken together, your clues rule out every danger in ${cave}.`;
      case 'sniff-again':
        return `He may have moved since you were in ${cave}, so it's worth another sniff.`;
      case 'get-in-range':
        return `He's in ${oneOf(reason.targets)}, and from ${cave} you can't miss.`;
      case 'better-shot':
        return `Nothing is certain now, but ${cave} is the best place to shoot from. ${gamble(reason)}`;
      case 'least-risk': {
        const risks = [
          ...(reason.death > 0 ? [`the chance of dying is ${odds(reason.death)}`] : []),
          ...(reason.bats === 1 ? ['bats will carry you off'] : []),
          ...(reason.bats > 0 && reason.bats < 1
            ? [`the chance of bats is ${odds(reason.bats)}`]
            : []),
        ];
        return `Nothing is certain now. The best risk is ${cave}: ${and(risks)}.`;
      }
    }
  },
  byWayOf: (route: readonly number[]): Wording => `The way is through ${inOrder(route)}.`,
  lastArrow: (): Wording => "It's your last arrow, so a miss loses.",
  whyShoot: (reason: ShotReason): Wording => {
    switch (reason.kind) {
      case 'smells-meet':
        return `You smelled him in ${and(reason.witnesses)}, and only ${reason.cave} is next to both.`;
      case 'only-place':
        return `Your clues leave him only one place to be: cave ${reason.cave}.`;
      case 'covers-all':
        return `He's in ${oneOf(reason.targets)}, and one crooked arrow can pass through ${reason.targets.length === 2 ? 'both' : 'them all'}.`;
      case 'best-chance':
        return `Nothing is certain now, and an arrow is the best gamble. ${gamble(reason)}`;
    }
  },
};
