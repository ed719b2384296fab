import type { DailyResult, WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { Stray } from '../../../games/wumpus/state';
import type { CaveSystem } from '../../../games/wumpus/systems';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, vary } from '../../text';
import { shotAlong } from '../caves';
import { names } from '../names';
import { and, caves, count, or } from '../words';
import { wumpusRecord } from './record';
import { howItEnded } from './result';
import { TOPICS } from './rules';

const SYSTEM_TRAITS: Record<CaveSystem, string> = {
  dodecahedron: 'The dodecahedron is the classic: every cave is like every other.',
  mobius: 'The Mobius strip is a long, narrow loop with a twist, and two pits can block it.',
  beads: 'The string of beads is a ring of small clusters, joined by single tunnels.',
  torus: 'The torus is a honeycomb wrapped round a doughnut, with many ways round.',
  dendrite: 'The dendrite branches like a tree, and is full of dead ends.',
  lattice: 'In the one-way lattice, no tunnel leads back the way you came.',
};

const BARE_WARNINGS: Record<Warning, string> = { smell: 'Smell.', draft: 'Draft.', bats: 'Bats.' };

function dailyResult(result: DailyResult): string {
  const target = result.par === null ? '' : `, par ${result.par}`;
  return `Wumpus day ${result.number}: ${howItEnded(result)}${target}.`;
}

export const wumpus: Catalogue<WumpusMessages> = {
  ...wumpusRecord,
  rules: (topic): Wording => TOPICS[topic],

  welcome: (arrows: number): Wording =>
    `Welcome to Hunt the Wumpus. He's asleep in these caves, and you have ${count(arrows, 'arrow')}. A smell means he's next door; a draft, a pit.`,
  moreToPlay: (): Wording => 'For more games, say "menu".',
  goal: (arrows: number): Wording =>
    `The Wumpus is asleep in these caves, and you have ${count(arrows, 'arrow')}.`,
  firstSteps: (): Wording => 'Say a cave number to move, or "shoot".',
  welcomeBack: (arrows: number): Wording =>
    `Welcome back to the hunt, with ${count(arrows, 'arrow')} left.`,
  backToHunt: (): Wording => 'Back to the hunt.',
  newHunt: (variety): Wording =>
    vary(variety, 'A new hunt begins.', 'A fresh torch, and a new hunt.', 'A new hunt, then.'),
  newHuntIn: (system): Wording => `A new hunt begins, in the ${names.systems[system]}.`,
  sameCaves: (): Wording => "Everything is back where it began. This one's just for practice.",
  todaysCave: (par: number | null): Wording =>
    par === null
      ? "This is today's cave."
      : `This is today's cave, the same for everyone. A move or a hint starts your one scored try. Par is ${par} moves, and it needs no guess.`,
  todaysCaveAgain: (): Wording =>
    "You've had your scored try at today's cave, so this one's just for practice.",
  earlierDaily: (counts: boolean): Wording =>
    counts
      ? "You're still in your last daily cave, which counts if you finish it today."
      : "You're still in an old daily cave, which no longer counts as one.",
  dailyResult,
  dailyCardTitle: (): Wording => "Hunt the Wumpus: today's cave",
  dailyTooLate: (): Wording => 'That day is long gone, so it adds nothing to a streak.',
  systemTrait: (system: CaveSystem): Wording => SYSTEM_TRAITS[system],
  systems: (): Wording =>
    `There are six: ${and(Object.values(names.systems).map((name) => `the ${name}`))}. To hear about one and try it, say, for example, "play the torus".`,
  unknownSystem: (): Wording => "I don't know that cave system.",

  huntSettings: (system: CaveSystem, classic: boolean): Wording =>
    `You hunt in the ${names.systems[system]}, with ${classic ? 'the classic rules' : 'quiet starts'}.`,
  huntRulesChosen: (classic: boolean): Wording =>
    classic
      ? 'Classic rules: as in 1973, a hunt may begin next to anything. "Quiet starts" undoes that.'
      : 'Quiet starts: a hunt begins in a cave with no warning.',
  cavesShifted: (system: CaveSystem, harder: boolean): Wording =>
    `${harder ? 'Harder' : 'Easier'} caves, then. ${SYSTEM_TRAITS[system]}`,
  fromNextHunt: (): Wording => "That's from your next hunt.",
  hardestHunt: (): Wording =>
    'That\'s as hard as a hunt gets. For a new kind of trouble, say "expedition".',
  easiestHunt: (): Wording =>
    'That\'s as easy as a hunt gets, but "hint" will guide you. For smaller caves, say "expedition".',

  bareCave: (cave: number): Wording => `${cave}.`,
  bareClues: (warnings: readonly Warning[], exits: readonly number[]): Wording => [
    ...warnings.map((warning) => BARE_WARNINGS[warning]),
    `${agree(exits, 'Exit', 'Exits')} ${exits.join(', ')}.`,
  ],
  askNextInHunt: (): Wording => 'Next?',
  askSameCaves: (): Wording => 'Try the same caves again?',
  askNewHunt: (): Wording => 'Another hunt?',
  dailyAtStake: (streak): Wording =>
    `This is your one scored try at the daily cave${streak > 0 ? `, and your ${streak}-day streak depends on it` : ''}.`,
  huntWasLost: (): Wording => 'You lost your last hunt.',
  askAbandonHunt: (): Wording => 'That would end the hunt in progress. Give it up?',

  strayed: ({ from, wanted, flew }: Stray): Wording =>
    `No tunnel leads from ${from} to ${wanted}, so the arrow veers ${shotAlong(flew)}.`,
  missed: (variety: number): Wording =>
    vary(
      variety,
      'A miss. The noise wakes the Wumpus.',
      'You miss, and the Wumpus stirs.',
      'A miss. You have wounded a wall, and woken the Wumpus.',
    ),
  mayHaveMoved: (): Wording => 'He may have moved.',
  hit: (cave: number, variety: number): Wording =>
    vary(
      variety,
      `A howl from cave ${cave}, and a very heavy thud.`,
      `Your arrow finds him in cave ${cave}. The air improves at once.`,
      `A roar from cave ${cave}, then silence.`,
    ),
  won: (): Wording => 'You got the Wumpus! You win!',
  kill: (clean: boolean, explain: boolean): Wording => {
    if (clean) return explain ? 'A clean kill: your clues left no way to miss.' : 'A clean kill.';
    return explain ? 'A lucky shot, mind: it could have missed.' : 'A lucky shot.';
  },
  shotSelf: (variety: number): Wording =>
    vary(
      variety,
      'The arrow comes round and hits you in the back. A fine shot, in its way.',
      'The arrow comes home, and hits you. The Wumpus is embarrassed for you.',
    ),
  pounced: (variety: number): Wording =>
    vary(
      variety,
      'He lumbers into your cave, and eats you.',
      'He comes to complain about the noise, and eats you.',
    ),
  outOfArrows: (variety: number): Wording =>
    vary(
      variety,
      'That was your last arrow. The Wumpus can take his time.',
      'That was your last arrow, and he knows it.',
    ),
  bumpedAndSpared: (cave: number): Wording =>
    `You bump into the Wumpus in cave ${cave}! He snorts, and shuffles off.`,
  carried: (roost): Wording => `Bats snatch you out of cave ${roost}!`,
  carriedOn: (roosts): Wording =>
    `They drop you among the bats of ${caves(roosts)}, and off you go again.`,
  wumpusWas: (cave): Wording => `The Wumpus was in cave ${cave}.`,
  wumpusMoved: (began, between, ended): Wording =>
    `The Wumpus began in cave ${began}, ${between.length > 0 ? `moved to ${and(between)}, ` : ''}and ended ${ended === began ? 'back ' : ''}in ${ended}.`,
  hazardsWere: (pits: readonly number[], bats: readonly number[]): Wording =>
    `The ${agree(pits, 'pit was', 'pits were')} in ${and(pits) || 'no cave'}, and the bats in ${and(bats) || 'no cave'}.`,

  helpExploring: (exits: readonly number[], example: number): Wording =>
    `Find the Wumpus by his smell, and shoot him. To move, say ${or(exits)}. To fire, say "shoot ${example}". You can also say "where am I", "what do I know", "hint", "hold on", "the rules", "new game", or "menu" for the other games.`,
  helpLost: (): Wording =>
    'Say "yes" to try again with everything where it began, or "no" to hear where everything was. You can also say "new game".',
  helpFinished: (): Wording =>
    'Say "yes" for a new hunt, or "no" to leave. You can also say "same caves again", "today\'s cave", "what caves are there", "what\'s my record", or "menu" for the other games.',
};
