import * as v from 'valibot';
import { CONTEST_LESSONS } from '../../dialog/contest/state';
import type { ContestGame, ContestOffer } from '../../dialog/contest/state';
import { contestSchema } from '../../games/contest/schema';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../games/contest/state';
import { caveSchema } from '../../games/levels/schema';
import { upTo, withNotes } from '../fields';

export const gameSchema: v.GenericSchema<unknown, ContestGame> = withNotes(
  contestSchema,
  v.object({
    aim: v.optional(v.null(), null),
    explained: v.optional(
      v.pipe(v.array(v.picklist(CONTEST_LESSONS)), v.maxLength(CONTEST_LESSONS.length)),
      [],
    ),
  }),
);

const game = v.literal('contest');

export const offerSchema: v.GenericSchema<unknown, ContestOffer> = v.variant('kind', [
  v.object({
    game,
    kind: v.literal('contest-move'),
    move: v.object({ kind: v.picklist(['step', 'shoot']), cave: caveSchema }),
  }),
  v.object({ game, kind: v.literal('contest-target') }),
  v.object({
    game,
    kind: v.literal('new-match'),
    players: v.pipe(upTo(MOST_PLAYERS), v.minValue(FEWEST_PLAYERS)),
  }),
]);
