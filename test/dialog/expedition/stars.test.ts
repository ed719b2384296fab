import {
  NO_EXPEDITION_SCORES,
  STARRED_DEPTHS,
  totalStars,
  withDepth,
} from '../../../lambda/dialog/expedition/scores';
import { atDepth } from '../../support/expedition';

test.each([
  [STARRED_DEPTHS, 3],
  [STARRED_DEPTHS + 1, 0],
])('three stars at depth %i add %i to the record', (depth, kept) => {
  const scores = withDepth(NO_EXPEDITION_SCORES, { kind: 'depth', depth, stars: 3 });
  expect([scores.deepest, totalStars(scores)]).toEqual([depth, kept]);
});

test('the record says how many more stars the next rank takes', async () => {
  const player = await atDepth(4);
  player.attributes.record.expedition.stars = [3, 1, 2];
  expect(await player.say("what's my record")).toMatch(
    /hold 6 stars, which makes you a Torchbearer\. 4 more would make you a Caver\./i,
  );
});
