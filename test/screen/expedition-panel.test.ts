import { starIcons, torchIcons } from '../../lambda/alexa/apl/expedition-panel';
import { buttonsFor } from '../../lambda/alexa/apl/tray';
import { NO_EXPEDITION_SCORES } from '../../lambda/dialog/expedition/scores';
import { labels } from '../../lambda/languages/en/labels';
import { pictureOf } from '../../lambda/screen';
import { position } from '../games/expedition/fixtures';

function panelOf(changes, scores = NO_EXPEDITION_SCORES, overrides = {}) {
  const known = { ...position(changes).known, ...overrides };
  const view = { game: 'expedition', phase: 'exploring', known, aim: null, scores };
  return pictureOf(view, { notebook: false }).panel;
}

test('a torch is drawn lit for each one left, and a star for each one earned', () => {
  expect(torchIcons(panelOf({ torches: 1 }))).toEqual(['torch', 'spent-torch', 'spent-torch']);
  const helped = panelOf({ outcome: 'cleared', aided: true, rescued: true, visited: [1] });
  expect(starIcons(helped)).toEqual(['star', 'star', 'lost-star']);
});

test('each depth shows its own best stars', () => {
  const { bestStars } = panelOf(
    { depth: 4 },
    { ...NO_EXPEDITION_SCORES, deepest: 4, stars: [3, 1, 2] },
  );
  expect(bestStars).toEqual([3, 1, 2, 0, 0, 0, 0, 0, 0, 0]);
});

test.each([
  [[], ['explore', 'aim']],
  [['rope'], ['explore', 'aim']],
  [
    ['rope', 'stone'],
    ['explore', 'aim', 'throw'],
  ],
])('with %j in the pack, the buttons are %j', (gear, buttons) => {
  expect(buttonsFor(panelOf({ gear }), false)).toEqual(buttons);
});

test.each([
  [{ seeking: true }, 'Sheep: still missing'],
  [{ seeking: true, hearsThing: true }, 'Sheep: heard here'],
  [{ rescued: true }, 'Sheep: rescued!'],
  [{ rescued: true, outcome: 'cleared' }, 'Sheep: rescued!'],
  [{ rescued: true, outcome: 'fell' }, 'Sheep: left behind'],
  [{ seeking: true, hearsThing: true, outcome: 'cleared' }, 'Sheep: left behind'],
  [{ depth: 11, seeking: true }, 'Spoon: still missing'],
  [{}, null],
])('with %j, the search reads %j', (known, words) => {
  const { search } = panelOf({ depth: 4 }, NO_EXPEDITION_SCORES, known);
  expect(search && labels.search(search)).toBe(words);
});

test('help or a guess takes the second star, and a hard level is named', () => {
  const stars = [{}, { aided: true }, { guessed: true }].map((each) => panelOf(each).isClean);
  expect(stars).toEqual([true, false, false]);
  expect(labels.title(panelOf({ hard: true }))).toBe('The hard descent');
  expect(labels.title(panelOf({}))).toBe(labels.games.expedition);
});

test.each([
  [{ kind: 'claims', isOdd: false, above: 8 }, 'His cave is even or above 8, but not both'],
  [{ kind: 'calls', above: 3, below: null }, 'His cave is above 3'],
  [{ kind: 'calls', above: 0, below: 20 }, 'His cave is below 20'],
  [{ kind: 'calls', above: 3, below: 9 }, 'His cave is above 3 and below 9'],
])('the riddle %j reads %j', (riddle, words) => {
  expect(labels.riddle(riddle)).toBe(words);
});

test('only a full pack can be kept as it is', () => {
  const buttonsWith = (gear) =>
    buttonsFor({ ...panelOf({ outcome: 'cleared', gear }), phase: 'choosing' }, false);
  expect(buttonsWith(['rope', 'rope']).sort()).toEqual(['arrow', 'stone']);
  expect(buttonsWith(['rope', 'rope', 'rope']).sort()).toEqual(['arrow', 'keep', 'stone']);
});
