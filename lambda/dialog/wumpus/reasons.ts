import type { ShotOdds, ShotReason, WalkReason } from '../../games/wumpus/coach/advice';
import type { Hindsight } from '../../games/wumpus/coach/hindsight';
import { MOST_LISTED } from '../../games/wumpus/coach/notebook';
import type { Assessment } from '../../games/wumpus/coach/notebook';
import { line } from '../lines';
import type { Line } from '../lines';
import { oddsOf } from '../odds';
import type { RoundedOdds } from '../odds';
import type { Suspects } from './messages';

// The coach's reasoning, as lines.

export const suspectsAmong = (caves: readonly number[]): Suspects =>
  caves.length > MOST_LISTED ? caves.length : caves;

const oddsIfAny = (chance: number): RoundedOdds | null => (chance > 0 ? oddsOf(chance) : null);

const shotOdds = ({ hit, eaten }: ShotOdds): Line =>
  line('wumpusCoach.shotOdds', oddsOf(hit), oddsIfAny(eaten));

export function whyWalk(reason: WalkReason): Line[] {
  const { cave } = reason;
  switch (reason.kind) {
    case 'no-warnings':
      return [line('wumpusCoach.noWarnings', reason.witness, cave)];
    case 'warning-absent':
      return [line('wumpusCoach.warningAbsent', reason.warning, reason.witness, cave)];
    case 'ruled-out':
      return [line('wumpusCoach.ruledOut', cave)];
    case 'sniff-again':
      return [line('wumpusCoach.sniffAgain', cave)];
    case 'get-in-range':
      return [line('wumpusCoach.getInRange', suspectsAmong(reason.targets), cave)];
    case 'better-shot':
      return [line('wumpusCoach.betterShot', cave), shotOdds(reason)];
    case 'least-risk': {
      const bats = reason.bats === 1 ? 'certain' : oddsIfAny(reason.bats);
      return [line('wumpusCoach.leastRisk', cave, oddsIfAny(reason.death), bats)];
    }
  }
}

export function whyShoot(reason: ShotReason): Line[] {
  switch (reason.kind) {
    case 'smells-meet':
      return [line('wumpusCoach.smellsMeet', reason.witnesses, reason.cave)];
    case 'only-place':
      return [line('wumpusCoach.onlyPlace', reason.cave)];
    case 'covers-all':
      return [line('wumpusCoach.coversAll', suspectsAmong(reason.targets))];
    case 'best-chance':
      return [line('wumpusCoach.bestChance'), shotOdds(reason)];
  }
}

export function hindsightLine(seen: Hindsight): Line {
  switch (seen.kind) {
    case 'own-arrow':
      return line('wumpusCoach.pathWasToBlame');
    case 'placed':
      return line('wumpusCoach.cluePointedThere', seen.clue, seen.cave);
    case 'sure-shot':
      return line('wumpusCoach.couldHaveMadeSure', seen.clue, suspectsAmong(seen.targets));
    case 'safe-cave':
      return line('wumpusCoach.couldHaveExplored', seen.clue, seen.cave);
    case 'forced':
      return line('wumpusCoach.gambleWasForced', seen.clue);
  }
}

export function verdictLine(assessment: Assessment): Line {
  const { cave, verdict, visited } = assessment;
  const possible = (['pit', 'wumpus', 'bats'] as const).filter((danger) => assessment[danger] > 0);
  const certain = possible.filter((danger) => assessment[danger] === 1);
  switch (verdict) {
    case 'safe':
      return line('wumpusCoach.caveIsSafe', cave, visited);
    case 'dangerous':
      return certain.length > 0
        ? line('wumpusCoach.caveIsDangerous', cave, certain, true)
        : line('wumpusCoach.caveIsDangerous', cave, possible, false);
    case 'risky': {
      const chances = possible.map((danger) => ({ danger, odds: oddsOf(assessment[danger]) }));
      return line('wumpusCoach.caveIsAGamble', cave, chances);
    }
  }
}
