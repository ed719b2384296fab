import { line } from '../lines';
import { slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { adviceOn } from './describe';
import { hunterAt, isInCaves, withContest } from './phase';
import type { ContestScene } from './phase';

/** Help lasts for the match, and everybody is told of it. */
export function chooseHelp({ state, game }: ContestScene, seat: number, isOn: boolean): Reply {
  const { known } = game;
  if (seat >= known.gems.length) return slip(state, line('contest.notPlaying', hunterAt(seat)));
  const helped = known.gems.flatMap((_, each) =>
    (each === seat ? isOn : known.helped.includes(each)) ? each : [],
  );
  const isNow = isOn && seat === known.turn && isInCaves(known);
  return tell(
    withContest(state, { ...game, known: { ...known, helped } }),
    ...when(
      !isNow || !known.helped.includes(seat),
      line('contest.helpChosen', hunterAt(seat), isOn),
    ),
    ...when(isNow, ...adviceOn(known)),
  );
}
