import { viewOf } from '../../lambda/dialog/view';
import { english } from '../../lambda/languages/en';
import { pictureOf } from '../../lambda/screen';
import { parseSession } from '../../lambda/storage/session';
import { inContest } from '../support/contest';

const pictureFor = ({ attributes }) =>
  pictureOf(viewOf(parseSession(attributes).state), { notebook: false });

test('the map marks what the party has met, and offers each cave that it has heard of', async () => {
  const player = await inContest({ wumpuses: [3], pits: [5] });
  await player.say('5', '2', 'shoot 10');
  const { cells, trails } = pictureFor(player);
  expect(cells.map(({ id, marks, press }) => [id, marks, press !== null])).toEqual([
    [1, ['draft'], false],
    [2, ['player', 'smell'], false],
    [3, [], true],
    [5, ['pit'], true],
    [8, [], true],
    [10, ['miss'], true],
  ]);
  expect(trails).toHaveLength(1);
});

test.each([
  [1, [0, 9], 'You got him!'],
  [4, [0, 9], 'Owl wins!'],
  [4, [6, 9], "It's a tie!"],
])('a hit in round %i at %j is headed "%s"', async (round, gems, headline) => {
  const player = await inContest({ wumpuses: [2], round, gems });
  await player.say('shoot 2');
  const { panel, cells } = pictureFor(player);
  expect(english.labels.headline(panel)).toBe(headline);
  expect(cells.filter(({ press }) => press !== null)).toEqual([]);
});
