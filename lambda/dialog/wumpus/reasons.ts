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
  line('wumpus.shotOdds', oddsOf(hit), oddsIfAny(eaten));

export function whyWalk(reason: WalkReason): Line[] {
  const { cave } = reason;
  switch (reason.kind) {
    case 'no-warnings':
      return [line('wumpus.noWarnings', reason.witness, cave)];
    case 'warning-absent':
      return [line('wumpus.warningAbsent', reason.warning, reason.witness, cave)];
    case 'ruled-out':
      return [line('wumpus.ruledOut', cave)];
    case 'sniff-again':
      return [line('wumpus.sniffAgain', cave)];
    case 'get-in-range':
      return [line('wumpus.getInRange', suspectsAmong(reason.targets), cave)];
    case 'better-shot':
      return [line('wumpus.betterShot', cave), shotOdds(reason)];
    case 'least-risk': {
      const bats = reason.bats === 1 ? 'certain' : oddsIfAny(reason.bats);
      return [line('wumpus.leastRisk', cave, oddsIfAny(reason.death), bats)];
    }
  }
}

export function whyShoot(reason: ShotReason): Line[] {
  switch (reason.kind) {
    case 'smells-meet':
      return [line('wumpus.smellsMeet', reason.witnesses, reason.cave)];
    case 'only-place':
      return [line('wumpus.onlyPlace', reason.cave)];
    case 'covers-all':
      return [line('wumpus.coversAll', suspectsAmong(reason.targets))];
    case 'best-chance':
      return [line('wumpus.bestChance'), shotOdds(reason)];
  }
}

export function hindsightLine(seen: Hindsight): Line {
  switch (seen.kind) {
    case 'own-arrow':
      return line('wumpus.pathWasToBlame');
    case 'placed':
      return line('wumpus.cluePointedThere', seen.clue, seen.cave);
    case 'sure-shot':
      return line('wumpus.couldHaveMadeSure', seen.clue, suspectsAmong(seen.targets));
    case 'safe-cave':
      return line('wumpus.couldHaveExplored', seen.clue, seen.cave);
    case 'forced':
      return line('wumpus.gambleWasForced', seen.clue);
  }
}

export function verdictLine(assessment: Assessment): Line {
  const { cave, verdict, visited } = assessment;
  const possible = (['pit', 'wumpus', 'bats'] as const).filter((danger) => assessment[danger] > 0);
  const certain = possible.filter((danger) => assessment[danger] === 1);
  switch (verdict) {
    case 'safe':
      return line('wumpus.caveIsSafe', cave, visited);
    case 'dangerous':
      return certain.length > 0
        ? line('wumpus.caveIsDangerous', cave, certain, true)
        : line('wumpus.caveIsDangerous', cave, possible, false);
    case 'risky': {
      const chances = possible.map((danger) => ({ danger, odds: oddsOf(assessment[danger]) }));
      return line('wumpus.caveIsAGamble', cave, chances);
    }
  }
}
