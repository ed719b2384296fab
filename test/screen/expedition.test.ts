import { hintedBot } from '../../bench/expedition/play';
import { NO_EXPEDITION_SCORES } from '../../lambda/dialog/expedition/scores';
import { start } from '../../lambda/games/expedition/descent';
import { step } from '../../lambda/games/expedition/rules';
import { pictureOf } from '../../lambda/screen';
import { VIEWPORTS } from '../alexa/apl-viewports';
import { after, position } from '../games/expedition/fixtures';
import { atDepth } from '../support/expedition';

const drawn = ({ known }) =>
  pictureOf(
    { game: 'expedition', phase: 'exploring', known, aim: null, scores: NO_EXPEDITION_SCORES },
    { notebook: true },
  );
const marksOf = (game) =>
  Object.fromEntries(
    drawn(game)
      .cells.filter(({ marks }) => marks.length > 0)
      .map(({ id, marks }) => [id, marks]),
  );

test.each([5, 8, 10])(
  'at depth %i, only caves that were heard of are drawn, and they never move',
  (depth) => {
    const heard = new Set();
    const places = new Map();
    for (let game = start(depth, 1); game.known.outcome === null;) {
      const { cave, exits, visited } = game.known;
      for (const each of [cave, ...exits]) heard.add(each);
      const { cells, links } = drawn(game);
      expect(new Set(cells.map(({ id }) => id))).toEqual(heard);
      expect(
        links.filter(({ from, to }) => !visited.includes(from) && !visited.includes(to)),
      ).toEqual([]);
      for (const { id, x, y } of cells) {
        expect(places.get(id) ?? [x, y]).toEqual([x, y]);
        places.set(id, [x, y]);
      }
      game = step(game, hintedBot(game.known)).expedition;
    }
  },
);

test('the marks are what was sensed or seen, and never what follows from it', () => {
  const game = position({ wumpuses: [3], pits: [6], falls: [8], gear: ['rope'] });
  expect(marksOf(after(game, 8, 1, 2, 1, 5, 6, 4))).toEqual({
    2: ['smell'],
    4: ['player', 'smell'],
    5: ['draft'],
    6: ['pit'],
    8: ['waterfall'],
  });
});

test('the thing is marked where it was heard, and drawn only once a stone has shown it', () => {
  const game = position({ depth: 4, thing: 3, gear: ['stone'] });
  const heard = after(game, 2, 1, 5, 4);
  expect(marksOf(heard)).toEqual({ 2: ['thing-heard'], 4: ['player', 'thing-heard'] });
  expect(drawn(heard).panel.here).toEqual(['thing-heard']);
  expect(marksOf(after(heard, { kind: 'throw', cave: 3 }))[3]).toEqual(['sheep', 'safe']);
  expect(marksOf(after(heard, 3))).toEqual({ 3: ['player'] });
});

test('a smell from before a hit is marked as old, until the cave is sniffed again', () => {
  const hit = after(position({ depth: 7, wumpuses: [3, 10] }), 2, 1, 5, 4, [3]);
  expect(marksOf(hit)[2]).toEqual(['old-smell']);
  expect(marksOf(after(hit, 3, 2))[2]).toEqual(['player', 'smell']);
});

test('the screen does not depend on the secret', async () => {
  const options = { screen: { aplVersion: '1.4', viewport: VIEWPORTS.large } };
  const screens = [];
  for (const hazards of [
    { wumpuses: [3], pits: [19], thing: 10 },
    { wumpuses: [10], pits: [13], thing: 3 },
  ]) {
    const player = await atDepth(2, hazards, options);
    await player.say('two', 'what do I know');
    screens.push(player.last.response.response.directives);
  }
  expect(screens[0]).toHaveLength(1);
  expect(screens[0]).toEqual(screens[1]);
});
