import { starIcons, torchIcons } from '../../lambda/alexa/apl/expedition-panel';
import { buttonsFor } from '../../lambda/alexa/apl/tray';
import { NO_EXPEDITION_SCORES } from '../../lambda/dialog/expedition/scores';
import { pictureOf } from '../../lambda/screen';
import { position } from '../games/expedition/fixtures';

function panelOf(changes, scores = NO_EXPEDITION_SCORES) {
  const { known } = position(changes);
  const view = { game: 'expedition', phase: 'exploring', known, aim: null, scores };
  return pictureOf(view, { notebook: false }).panel;
}

test('a torch is drawn lit for each one left, and a star for each one earned', () => {
  expect(torchIcons(panelOf({ torches: 1 }))).toEqual(['torch', 'spent-torch', 'spent-torch']);
  const helped = panelOf({ outcome: 'cleared', aided: true, visited: [1] });
  expect(starIcons(helped)).toEqual(['star', 'star', 'lost-star']);
});

test('each depth shows its own best stars', () => {
  const { bestStars } = panelOf({ depth: 4 }, { deepest: 4, stars: [3, 1, 2] });
  expect(bestStars).toEqual([3, 1, 2, 0, 0, 0, 0, 0, 0, 0]);
});

test.each([
  [[], ['aim']],
  [['rope'], ['aim']],
  [
    ['rope', 'stone'],
    ['aim', 'throw'],
  ],
])('with %j in the pack, the buttons are %j', (gear, buttons) => {
  expect(buttonsFor(panelOf({ gear }), false)).toEqual(buttons);
});
