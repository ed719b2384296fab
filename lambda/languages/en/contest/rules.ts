import type { ContestLesson } from '../../../dialog/contest/state';
import type { ContestTopic } from '../../../dialog/contest/messages';
import { GEMS } from '../../../games/contest/state';

const { quietStep, cleverStep, hazard, hit, miss } = GEMS;

export const LESSONS: Readonly<Record<ContestLesson, string>> = {
  steps: `A quiet tunnel earns ${quietStep} gem. Any other cave earns ${cleverStep} if it's safe, and costs ${-hazard} if not.`,
  smell: 'A smell means that the Wumpus is next door.',
  draft: 'A draft means that the pit is next door.',
  bats: 'Bats nearby means that their roost is next door.',
  shots: `Now you may shoot: a hit earns ${hit}, and a miss costs ${-miss}.`,
  help: 'Anyone who would like my help can say "hint" on their turn.',
};

const STEPS = `On your turn, name any unexplored cave that you've heard of. ${LESSONS.steps}`;
const SHOTS = `Shoot instead of stepping or, once he's been smelled, after your step. A hit earns ${hit} gems and ends the round. A miss costs ${-miss}.`;
const HAZARDS = `Each round has one Wumpus, one pit and one roost of bats, and you sense each from next door. Walking in costs ${-hazard} gems, but nobody is ever out.`;

export const TOPICS: Readonly<Record<ContestTopic, string>> = {
  overview: `${STEPS} ${SHOTS}`,
  contest:
    'The contest is for two to four players, and takes about ten minutes. You explore as one party, and take turns to pick a cave or a shot. Whoever ends with the most gems wins.',
  moving: STEPS,
  treasure: `${LESSONS.steps} A hit earns ${hit}, and a miss costs ${-miss}. Nobody goes below zero.`,
  shooting: SHOTS,
  missing: SHOTS,
  wumpus: HAZARDS,
  pits: HAZARDS,
  bats: HAZARDS,
  notebook:
    'I give the open clues on every turn. Say "hint", or "give Owl help", and I\'ll reason aloud on that hunter\'s turns for the rest of the match.',
};
