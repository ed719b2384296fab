import { viewOf } from '../../lambda/dialog/view';
import { advise } from '../../lambda/games/contest/advice';
import { parseSession } from '../../lambda/storage/session';
import { inContest } from '../support/contest';
import { atDepth } from '../support/expedition';
import { createPlayer, inCave } from '../support/player';
import { contextWith, screenFor, VIEWPORTS } from './apl-viewports';

const withScreen = (viewport = VIEWPORTS.large) => ({ screen: { aplVersion: '1.4', viewport } });
const shownTo = (player) => player.last.response.response.directives[0];
const touch = (player, ...args) => player.touch(shownTo(player).token, args);

const buttonsOn = (player) =>
  shownTo(player)
    .datasources.map.pieces.filter(([kind]) => kind === -2)
    .map(([, x, y, width, height, , value]) => ({ x, y, width, height, value }));
const answersOn = (player) =>
  buttonsOn(player)
    .map(({ value }) => value)
    .filter((value) => typeof value === 'string');

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('the take-back is shown exactly when there is something to take back', async () => {
  const player = createPlayer(withScreen());
  await player.launch();
  await player.say('what do I know');
  expect(answersOn(player)).toEqual([]);
  await player.say('sounds off', 'help');
  expect(answersOn(player)).toEqual(['undo']);
  await touch(player, 'answer', 'undo');
  expect(player.attributes.player.sounds).toBe(true);
});

test.each(Object.entries(VIEWPORTS))(
  'on the %s screen it keeps one place, which nothing else takes',
  async (_, viewport) => {
    const player = createPlayer({ seed: 3, ...withScreen(viewport) });
    const seen = [];
    await player.launch();
    seen.push(...buttonsOn(player));
    const hunt = ['12', 'hint', 'yes', 'what do I know', 'hint', 'yes'];
    const dungeon = ['large dungeon', ...Array(6).fill('explore')];
    for (const words of [...hunt, 'expedition', '5', '6', 'hint', 'yes', ...dungeon]) {
      await player.say(words);
      seen.push(...buttonsOn(player));
    }
    const undos = seen.filter(({ value }) => value === 'undo');
    expect(undos).toEqual(Array(18).fill(undos[0]));
    expect(seen.filter((each) => each.value !== 'undo' && overlap(each, undos[0]))).toEqual([]);
  },
);

test('a touch on a known pit asks first, and its Yes answers no later question', async () => {
  const player = await atDepth(6, { pits: [5], gear: ['stone'] }, withScreen());
  await player.say('throw the stone into 5');
  expect(await touch(player, 'move', 5)).toMatch(/Walk in anyway\?$/);
  expect(answersOn(player)).toEqual(['yes', 'no', 'undo']);
  const { token } = shownTo(player);
  await touch(player, 'answer', 'no');
  await player.say('erase my data');
  await player.touch(token, ['answer', 'yes']);
  expect(player.known).toMatchObject({ cave: 1, outcome: null });
  await touch(player, 'answer', 'no');
  await touch(player, 'move', 5);
  await touch(player, 'answer', 'yes');
  expect(player.known.outcome).toBe('fell');
});

test('Explore walks the quiet tunnels as far as the next warning', async () => {
  const player = await atDepth(2, { wumpuses: [14] }, withScreen());
  expect(answersOn(player)).toContain('explore');
  await touch(player, 'answer', 'explore');
  expect(player.known.warnings).toEqual(['smell']);
});

test('at a full pack, each piece names what it would replace, and the pack can be kept', async () => {
  const gear = ['rope', 'rope', 'rope'];
  const player = await atDepth(2, { wumpuses: [2], gear }, withScreen());
  await player.say('shoot 2');
  const shown = shownTo(player).datasources.map.pieces.flat();
  expect(shown).toEqual(expect.arrayContaining(['Stone, drops rope', 'Spare arrow, drops rope']));
  expect(answersOn(player)).toContain('keep');
  await touch(player, 'answer', 'keep');
  expect(player.known).toMatchObject({ depth: 3, gear });
});

test('at a hard Lookout, the path is touched a cave at a time', async () => {
  const player = await atDepth(6, { wumpuses: [3], hard: true }, withScreen());
  await player.say('2', '1');
  await touch(player, 'answer', 'aim');
  for (const cave of [2, 3]) await touch(player, 'move', cave);
  await touch(player, 'answer', 'yes');
  expect(player.known).toMatchObject({ outcome: 'cleared', flight: [1, 2, 3] });
});

test('the riddle is on every screen, and both questions after the ending can be touched', async () => {
  for (const viewport of Object.values(VIEWPORTS)) {
    const riddle = { kind: 'claims', isOdd: true, above: 8 };
    const player = await atDepth(10, { wumpuses: [5], riddle }, withScreen(viewport));
    expect(JSON.stringify(shownTo(player))).toContain('odd or above 8, but not both');
    await player.say('shoot 5');
    for (const kind of ['count-stars', 'go-on']) {
      expect(player.attributes.talk.offer.kind).toBe(kind);
      expect(answersOn(player)).toEqual(expect.arrayContaining(['yes', 'no']));
      await touch(player, 'answer', 'yes');
    }
    expect(player.attributes.talk.offer).toBeNull();
  }
});

test('a doubled No at an ending answers one question', async () => {
  const player = await inCave(1, { pits: [8, 19] }, withScreen());
  await player.say('8');
  const { token } = shownTo(player);
  await player.touch(token, ['answer', 'no']);
  await player.touch(token, ['answer', 'no']);
  expect(player.open).toBe(true);
});

test('a touch is never mended', async () => {
  const player = await inCave(4, {}, withScreen());
  await touch(player, 'move', 23);
  expect(player.known.cave).toBe(4);
});

/** Sends the arguments of the button with this value, which must be on the screen. */
function press(player, value, { datasources } = shownTo(player)) {
  const button = datasources.map.pieces.find((piece) => piece[0] === -2 && piece[6] === value);
  return touch(player, ...button.slice(5, 7));
}

test('a whole match of three is played by touch', async () => {
  const player = createPlayer({ seed: 2, ...withScreen() });
  await player.say('three of us want to play');
  const pressed = new Set();
  for (let turn = 0; turn < 80 && player.known.outcome === null; turn++) {
    const { known } = parseSession(player.attributes).state.contest;
    const { kind, cave } = known.asking === 'next-round' ? { kind: 'yes' } : advise(known);
    if (kind === 'shoot') await press(player, 'aim');
    await press(player, kind === 'yes' || kind === 'pass' ? kind : cave);
    pressed.add(kind);
  }
  expect(player.known).toMatchObject({ round: 3, outcome: 'won' });
  expect([...pressed]).toEqual(expect.arrayContaining(['shoot', 'pass', 'yes']));
  expect(JSON.stringify(shownTo(player))).toMatch(/wins!|a tie!/);
});

test('in a contest, a touched cave is a step or a shot as the question has it, once', async () => {
  const player = await inContest({ wumpuses: [3] }, withScreen());
  const { token } = shownTo(player);
  await press(player, 2);
  await player.touch(token, ['choose', 10]);
  expect(player.known).toMatchObject({ cave: 2, asking: 'shot', turn: 0, missed: [] });
  await press(player, 10);
  expect(player.known).toMatchObject({ cave: 2, turn: 1, missed: [10] });
  await press(player, 'undo');
  expect(player.known).toMatchObject({ asking: 'shot', turn: 0, gems: [1, 0] });
});

test.each([
  ['switch player', ['fox', 'owl', 'badger', 'hare'], 'owl', { hunter: 'owl' }],
  ['play together', [2, 3, 4], 3, { contest: { known: { gems: [0, 0, 0] } } }],
])('the question after "%s" has a button for each answer', async (words, all, value, state) => {
  const player = await inCave(1, {}, withScreen());
  await player.say(words);
  const { state: before, talk } = parseSession(player.attributes);
  const content = { view: viewOf(before), offer: talk.offer, token: 't', question: '?' };
  const shown = screenFor(contextWith(VIEWPORTS.round), content);
  const buttons = shown.datasources.map.pieces.filter((piece) => piece[0] === -2);
  expect(buttons.filter((piece) => piece[5] !== 'move').map((piece) => piece[6])).toEqual(all);
  await press(player, value, shown);
  expect(player.attributes).toMatchObject(state);
});
