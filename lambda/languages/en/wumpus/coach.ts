import type { CaveDanger, Suspects, WumpusCoachMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { Clue } from '../../../games/wumpus/coach/hindsight';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { shotAlong } from '../caves';
import { and, caves, count, inOrder, odds, or } from '../words';

const ABSENT: Record<Warning, (witness: number, cave: number) => string> = {
  smell: (witness, cave) => `No smell in ${witness}, so the Wumpus isn't in ${cave}.`,
  draft: (witness, cave) => `No draft in ${witness}, so ${cave} has no pit.`,
  bats: (witness, cave) => `No bats heard in ${witness}, so there are none in ${cave}.`,
};

const DANGERS: Record<CaveDanger, string> = { pit: 'a pit', wumpus: 'the Wumpus', bats: 'bats' };

const oneOf = (suspects: Suspects): string =>
  typeof suspects === 'number' ? `one of ${suspects} caves` : or(suspects);

function hazard(name: string, known: readonly number[], likeliest: readonly number[]): string {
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

export const wumpusCoach: Catalogue<WumpusCoachMessages> = {
  exitsAllSafe: (): Wording => 'Every exit here is safe.',
  exitsSafe: (safe: readonly number[]): Wording =>
    `Of the exits here, only ${and(safe)} ${agree(safe, 'is', 'are')} certainly safe.`,
  exitsNoneSafe: (): Wording => 'No exit here is certainly safe.',
  wumpusMayBe: (suspects): Wording =>
    typeof suspects === 'number'
      ? `The Wumpus could be in any of ${suspects} caves.`
      : `The Wumpus is in ${agree(suspects, 'cave ', '')}${or(suspects)}.`,
  safeUnexplored: (safe: readonly number[]): Wording =>
    safe.length === 0 ? 'Every unexplored cave is a risk.' : `Safe and unexplored: ${and(safe)}.`,
  pitNotes: (known, likeliest): Wording => hazard('pits', known, likeliest),
  batNotes: (known, likeliest): Wording => hazard('bats', known, likeliest),
  beenIn: (visited): Wording => `You've been in ${caves(visited)}.`,
  notBeenIn: (unexplored): Wording => `You haven't been in ${caves(unexplored)}.`,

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
  caveIsSafe: (cave, visited): Wording =>
    `Cave ${cave} is certainly safe${visited ? ", and you've been there" : ''}.`,
  caveIsDangerous: (cave, dangers, holdsAll): Wording =>
    `Cave ${cave} is certainly dangerous: it holds ${(holdsAll ? and : or)(dangers.map((danger) => DANGERS[danger]))}.`,
  caveIsAGamble: (cave, chances): Wording =>
    `Cave ${cave} is a gamble. The odds are ${and(chances.map((each) => `${odds(each.odds)} for ${DANGERS[each.danger]}`))}.`,
  leadsTo: (exits: readonly number[]): Wording => `It leads to ${and(exits)}.`,

  hintedWinsApart: (): Wording => 'A win with hints is counted apart.',
  helpedByTakeBack: (): Wording => "You've had a glimpse, so a win here counts as one with hints.",
  shotWas: (path): Wording => `The shot was ${shotAlong(path)}.`,
  askBlindShot: (first: number, further: number): Wording =>
    `Shoot into ${first}, and on through ${count(further, 'more cave')}?`,

  pathWasToBlame: (): Wording => 'No clue was to blame, only the path.',
  cluePointedThere: (clue, cave): Wording =>
    `A clue could have saved you: ${theClue(clue)} pointed to ${cave}.`,
  couldHaveMadeSure: (clue, suspects): Wording =>
    `${clue ? `${capital(theClue(clue))} warned you, and your` : 'Your'} clues had him in ${oneOf(suspects)}: one arrow could have made sure.`,
  couldHaveExplored: (clue, cave): Wording =>
    clue
      ? `A clue could have saved you: ${theClue(clue)} warned you, and ${cave} was safe.`
      : `You shot before the clues had found him, and ${cave} was safe to explore.`,
  gambleWasForced: (clue): Wording =>
    `No clue could have saved you: ${clue ? `${theClue(clue)} left only` : 'it had to be'} a gamble.`,

  noWarnings: (witness, cave): Wording =>
    `No warnings in ${witness}, so its neighbour ${cave} is safe to explore.`,
  warningAbsent: (warning, witness, cave): Wording => ABSENT[warning](witness, cave),
  ruledOut: (cave): Wording => `Taken together, your clues rule out every danger in ${cave}.`,
  sniffAgain: (cave): Wording =>
    `He may have moved since you were in ${cave}, so it's worth another sniff.`,
  getInRange: (suspects, cave): Wording =>
    `He's in ${oneOf(suspects)}, and from ${cave} you can't miss.`,
  betterShot: (cave): Wording =>
    `Nothing is certain now, but ${cave} is the best place to shoot from.`,
  leastRisk: (cave, death, bats): Wording => {
    const risks = [
      death && `the chance of dying is ${odds(death)}`,
      bats === 'certain'
        ? 'bats will carry you off'
        : bats && `the chance of bats is ${odds(bats)}`,
    ];
    return `Nothing is certain now. The best risk is ${cave}: ${and(risks.filter((risk) => risk !== null))}.`;
  },
  byWayOf: (route: readonly number[]): Wording => `The way is through ${inOrder(route)}.`,
  lastArrow: (): Wording => "It's your last arrow, so a miss loses.",
  smellsMeet: (witnesses, cave): Wording =>
    `You smelled him in ${and(witnesses)}, and only ${cave} is next to both.`,
  onlyPlace: (cave): Wording => `Your clues leave him only one place to be: cave ${cave}.`,
  coversAll: (suspects): Wording =>
    `He's in ${oneOf(suspects)}, and one crooked arrow can pass through ${typeof suspects !== 'number' && suspects.length === 2 ? 'both' : 'them all'}.`,
  bestChance: (): Wording => 'Nothing is certain now, and an arrow is the best gamble.',
  shotOdds: (hit, eaten): Wording =>
    `Your chance of a hit is ${odds(hit)}${eaten ? `, and of being eaten, ${odds(eaten)}` : ''}.`,
};
