import { here } from '../../lambda/games/labyrinth/chart';
import { crossesEdge, neighbour } from '../../lambda/games/labyrinth/grid';
import { CAVE_SYSTEMS } from '../../lambda/games/wumpus/systems';
import { PALETTE } from '../../lambda/screen/artwork';
import {
  DENSEST,
  labyrinthView,
  dungeonWalk,
  exploredHunt,
  fullyCharted,
  wumpusView,
  newDungeon,
  recklessHunt,
  revealedView,
  standingAt,
} from '../screen/positions';
import { launchChromium } from '../support/chromium';
import { inContest } from '../support/contest';
import { atDepth, carefulWords, dealtDepth } from '../support/expedition';
import { inCave, inDungeon } from '../support/player';
import { openScreen } from './apl-renderer';
import { contextWith, screenFor, VIEWPORTS } from './apl-viewports';

let browser;
let screen;

beforeAll(async () => {
  browser = await launchChromium();
  screen = await openScreen(browser);
});
afterAll(() => browser?.close());
afterEach(() => expect(screen.warnings.splice(0)).toEqual([]));

const directiveFor = (viewport, view, question = 'Move or shoot?') =>
  screenFor(contextWith(viewport), {
    view,
    notebook: true,
    token: 't',
    question,
  });
const shownTo = (player) => player.last.response.response.directives[0];
const withScreen = (viewport) => ({ screen: { aplVersion: '1.4', viewport } });
const words = () => screen.page.locator('#view').innerText();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function clickOnText(text) {
  await screen.click(await centreOf(screen.page.getByText(String(text), { exact: true })));
  return screen.events();
}

/** The renderer gives this class to whatever can be touched. */
const touchable = () => screen.page.locator('.noSwipe:has(> div)');

async function clickFurthest(way) {
  const centres = await Promise.all((await touchable().all()).map(centreOf));
  const lead = ({ x, y }) => ({ north: -y, east: x, south: y, west: -x })[way];
  await screen.click(centres.sort((a, b) => lead(b) - lead(a))[0]);
  return screen.events();
}

const densest = labyrinthView(standingAt(fullyCharted(newDungeon(DENSEST, 1)), 465));
const walk = dungeonWalk(newDungeon({ rows: 8, wrapping: true, beholders: 10 }, 3), 3, 500);

describe.each(Object.entries(VIEWPORTS))('on the %s screen', (name, viewport) => {
  test('both games draw in every state with no warning', async () => {
    // Six screens and six cave systems: each screen shows one explored, and another revealed.
    const turn = Object.keys(VIEWPORTS).indexOf(name);
    const views = [
      wumpusView(exploredHunt(CAVE_SYSTEMS[turn], 3, 8), { aim: { count: 2, path: [7] } }),
      revealedView(recklessHunt(CAVE_SYSTEMS.at(turn - 1), 3).at(-1)),
      labyrinthView(walk.find(({ known }) => known.combat)),
      labyrinthView(walk.at(-1)),
      densest,
    ];
    for (const view of views) {
      await screen.show(directiveFor(viewport, view), viewport);
      expect(await words()).toContain('Move or shoot?');
      expect(await screen.page.locator('#view path').count()).toBeGreaterThan(30);
    }
  });

  test('an expedition draws with no warning, part of the way through a depth', async () => {
    const depth = 5 + Object.keys(VIEWPORTS).indexOf(name);
    const player = await dealtDepth(depth, 3, withScreen(viewport));
    for (let move = 0; move < 6; move++) await player.say(carefulWords(player.attributes));
    await screen.show(shownTo(player), viewport);
    expect(await words()).toContain(`Cave ${player.known.cave}`);
  });

  test("a contest shows everyone's gems, and is won by clicks", async () => {
    const position = { wumpuses: [3], gems: [21, 22, 23, 24], round: 4, turn: 3, helped: [1] };
    const player = await inContest(position, withScreen(viewport));
    for (const label of [2, 'Pass', 'Shoot', 3]) {
      await screen.show(shownTo(player), viewport);
      await player.touch(shownTo(player).token, (await clickOnText(label))[0]);
    }
    await screen.show(shownTo(player), viewport);
    expect(await words()).toMatch(/Hare wins!.*24.*22.*23.*25/s);
  });

  test('a click on a cave moves the player there, and a second does nothing', async () => {
    const player = await inCave(1, {}, withScreen(viewport));
    const { token } = shownTo(player);
    await screen.show(shownTo(player), viewport);
    const events = await clickOnText(8);
    expect(events).toEqual([['move', 8]]);
    await player.touch(token, events[0]);
    expect(player.known.cave).toBe(8);
    const { stakes } = player;
    await player.touch(token, ['move', 1]);
    expect(player.stakes).toEqual(stakes);
    await screen.show(shownTo(player), viewport);
    expect(await words()).toContain('Cave 8');
    expect(await clickOnText(8)).toEqual([]);
  });

  test('a death is taken back by a touch, and a second touch does nothing', async () => {
    const player = await inCave(1, { pits: [8, 19] }, withScreen(viewport));
    await screen.show(shownTo(player), viewport);
    expect(await touchable().count()).toBe(3);
    await player.touch(shownTo(player).token, ['move', 8]);
    const { token } = shownTo(player);
    await screen.show(shownTo(player), viewport);
    await screen.click(await centreOf(touchable().last()));
    const events = await screen.events();
    expect(events).toEqual([['answer', 'undo']]);
    for (let touches = 0; touches < 2; touches++) {
      await player.touch(token, events[0]);
      expect(player.known).toMatchObject({ cave: 1, outcome: null });
      expect(player.attributes.talk.offer).toBeNull();
    }
  });

  test('a click on each way out of a dungeon cave goes that way, round the edge too', async () => {
    const open = newDungeon(
      { rows: 12, wrapping: true, interconnectivity: 145, pits: 0, otyughs: 1, beholders: 0 },
      1,
    );
    const corner = standingAt(open, 0);
    const { settings } = corner.known;
    const { exits } = here(corner.known);
    expect(exits.filter((way) => crossesEdge(settings, 0, way))).toEqual(['north', 'west']);
    for (const way of exits) {
      const player = await inDungeon({ ...corner, aim: null, scored: false }, withScreen(viewport));
      // The button lies further east than any exit.
      player.attributes.talk.undo = null;
      await player.say('look');
      if (way === exits[0]) await screen.show(shownTo(player), viewport);
      const events = await clickFurthest(way);
      expect(events).toEqual([['go', way]]);
      await player.touch(shownTo(player).token, events[0]);
      expect([player.known.previous, player.known.position]).toEqual([
        0,
        neighbour(settings, 0, way),
      ]);
    }
  });
});

test('a depth can be cleared, and gear chosen, by touch alone', async () => {
  const { medium } = VIEWPORTS;
  const position = { wumpuses: [3], torches: 2, gear: ['stone'] };
  const player = await atDepth(6, position, withScreen(medium));
  for (const label of ['Throw', 5, 2, 1, 'Shoot', 'Cancel', 'Shoot', 3, 'Yes', 'Torch']) {
    await screen.show(shownTo(player), medium);
    const [event] = await clickOnText(label);
    await player.touch(shownTo(player).token, event);
  }
  expect(player.known).toMatchObject({ depth: 7, torches: 3, gear: [] });
});

test('Yes and No can be touched at the offer of a game, and at "lose after all?"', async () => {
  const { round } = VIEWPORTS;
  const player = await inCave(1, { pits: [8, 19] }, withScreen(round));
  const touch = async (label) => {
    await screen.show(shownTo(player), round);
    await player.touch(shownTo(player).token, (await clickOnText(label))[0]);
  };
  await player.say('8', 'undo', 'undo');
  await touch('No');
  expect([player.known.outcome, player.attributes.talk.offer]).toEqual([null, null]);
  await player.say('undo');
  await touch('Yes');
  expect(player.known.outcome).toBe('fell');
  await player.send('RulesIntent', { topic: 'labyrinth' });
  await touch('Yes');
  expect(player.attributes.playing).toBe('labyrinth');
});

test('a remote control can reach each exit, which is ringed, and choose it', async () => {
  const { television } = VIEWPORTS;
  const player = await inCave(1, {}, withScreen(television));
  await screen.show(shownTo(player), television);
  const rgb = PALETTE.bone
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16))
    .join(', ');
  const rings = screen.page.locator(`.noSwipe > [style*="border-color: rgb(${rgb})"]`);
  expect(await rings.count()).toBe(0);
  const chosen = [];
  // From cave 1, cave 5 is on the left, cave 2 on the right and cave 8 above them.
  for (const keys of [['ArrowDown', 'ArrowLeft', 'ArrowLeft'], ['ArrowRight'], ['ArrowUp']]) {
    for (const key of [...keys, 'Enter']) {
      await screen.page.keyboard.press(key);
      chosen.push(...(await screen.events()));
    }
    expect(await rings.count()).toBe(1);
  }
  expect(chosen).toEqual([5, 2, 8].map((cave) => ['move', cave]));
});

test.each(['<b>Bold</b> &amp; ${1+1} or #{2}?', '@viewportProfile', 'Qué "tal" \\ 🦇?'])(
  'the question %s is shown as text',
  async (question) => {
    await screen.show(
      directiveFor(VIEWPORTS.large, wumpusView(exploredHunt('torus', 1, 0)), question),
      VIEWPORTS.large,
    );
    expect(await words()).toContain(question);
  },
);

test('a broken document is noticed', async () => {
  const sound = JSON.stringify(directiveFor(VIEWPORTS.small, densest));
  await screen.show(
    JSON.parse(sound.replace('"source":"icon"', '"source":"lost"')),
    VIEWPORTS.small,
  );
  expect(screen.warnings.splice(0).join()).toContain('lost');
});
