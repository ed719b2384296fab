import { LESSONS, TIPS } from '../../lambda/dialog/player';
import { CONTEST_LESSONS } from '../../lambda/dialog/contest/state';
import { STARRED_DEPTHS } from '../../lambda/dialog/expedition/scores';
import {
  nextRound,
  sense as senseParty,
  start as startMatch,
} from '../../lambda/games/contest/rules';
import { caveCountOf } from '../../lambda/games/levels/map';
import { start } from '../../lambda/games/expedition/descent';
import { sense } from '../../lambda/games/expedition/memory';
import { VILLAGE_THINGS } from '../../lambda/games/expedition/things';
import { MOST_NAPS } from '../../lambda/games/wumpus/memory';
import { ALL_CAVES } from '../../lambda/games/wumpus/systems';
import { appended, EMPTY_JOURNAL } from '../../lambda/storage/journal';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { DENSEST, exploredHunt, fullyCharted, newDungeon, standingAt } from '../screen/positions';
import { createPlayer } from '../support/player';
import { unreliable } from '../support/unreliable-store';
import { VIEWPORTS } from './apl-viewports';

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
const dungeon = standingAt(fullyCharted(newDungeon(DENSEST, 1)), 465);

function largestHunt() {
  const { known, secret } = exploredHunt('dodecahedron', 1, 80);
  const nap = { smelled: [1, 2, 3], unsmelled: ALL_CAVES.slice(3), empty: ALL_CAVES, bumped: 20 };
  return {
    known: { ...known, naps: Array(MOST_NAPS).fill(nap) },
    secret: { ...secret, haunts: ALL_CAVES },
  };
}

function largestExpedition() {
  const dealt = start(9, 1);
  const { wumpuses, pits, bats } = dealt.secret;
  const free = ALL_CAVES.filter((cave) => ![...wumpuses, ...pits, ...bats].includes(cave));
  const { known, secret } = free.reduce(
    (game, cave) => sense({ ...game, known: { ...game.known, cave } }),
    dealt,
  );
  const found = { smell: wumpuses, draft: pits, bats };
  const probed = Object.values(found).flat();
  return { secret, known: { ...known, found, probed, gear: ['stone', 'rope', 'arrow'] } };
}

function largestContest() {
  const dealt = nextRound(nextRound(nextRound(startMatch(4, 1, [0, 1, 2, 3]))));
  const { wumpuses, pits, bats, map } = dealt.secret;
  const free = ALL_CAVES.slice(0, caveCountOf(map)).filter(
    (cave) => ![...wumpuses, ...pits, ...bats].includes(cave),
  );
  const { known, secret } = free.reduce(
    (game, cave) => senseParty({ ...game, known: { ...game.known, cave } }),
    dealt,
  );
  const found = { smell: wumpuses, draft: pits, bats };
  const played = { ...known, found, missed: free, gems: [20, 21, 22, 23] };
  return { secret, known: played, aim: null, explained: CONTEST_LESSONS };
}

function fullJournal(journal = EMPTY_JOURNAL) {
  const longer = appended(journal, [{ kind: 'dungeon', haul: journal.order.length }]);
  return longer ? fullJournal(longer) : journal;
}

/** Gives the present hunter every game, lesson and star, and returns a check of one turn. */
async function fillUp(player) {
  await player.say('expedition', 'enter the labyrinth');
  const { attributes } = player;
  const stars = Array(STARRED_DEPTHS).fill(3);
  player.edit({
    wumpus: { ...attributes.wumpus, ...largestHunt() },
    labyrinth: { ...attributes.labyrinth, ...structuredClone(dungeon) },
    expedition: largestExpedition(),
    contest: largestContest(),
    contestWins: [999, 999, 999, 999],
    player: { ...attributes.player, lessons: LESSONS, tips: TIPS },
    record: {
      ...attributes.record,
      lastDaily: { day: 21_915, how: 'out-of-arrows', hinted: false, turns: 999, par: 21 },
      expedition: { deepest: 999, stars, home: VILLAGE_THINGS, spoons: 999, hard: 999 },
    },
  });
  return async (words) => {
    await player.say(words);
    const { response } = player.last;
    expect([words, response.response.directives?.length]).toEqual([words, 1]);
    expect(bytesOf(response)).toBeLessThan(24_576);
  };
}

const unreachable = () => Promise.reject(new Error('down'));
const QUESTIONS = ['help', 'what do I know', 'more', 'the rules', 'hint', 'repeat', 'recap'];

test.each([
  ['round', 'with the store up'],
  ['large', 'in a long outage'],
])(
  'with all four games at their largest, on the %s screen %s, every response fits and has its picture',
  async (name, when) => {
    const isOutage = when.includes('outage');
    const store = isOutage
      ? { read: unreachable, write: unreachable, erase: unreachable }
      : undefined;
    const screen = { aplVersion: '1.4', viewport: VIEWPORTS[name] };
    const player = createPlayer({ screen, store, log: () => {} });
    await player.launch();
    const fits = await fillUp(player);
    const { link } = player.attributes;
    player.edit({
      link: isOutage ? { ...link, unsaved: { journal: fullJournal(), base: {} } } : null,
    });
    for (const game of ['play together', 'back to the hunt', 'expedition', 'enter the labyrinth']) {
      for (const words of [game, ...QUESTIONS]) await fits(words);
    }
    expect(player.attributes.contest.known.round).toBe(4);
    // The largest take-back holds one whole dungeon beside another.
    player.attributes.player.dungeon = dungeon.known.settings;
    for (const words of ['new dungeon', 'yes', ...QUESTIONS.slice(0, 4)]) await fits(words);
    expect(player.known.chart).not.toEqual(dungeon.known.chart);
    for (const words of ['undo', ...QUESTIONS.slice(0, 4)]) await fits(words);
    expect(player.known.chart).toEqual(dungeon.known.chart);
    player.known.outcome = 'fell';
    await fits('where was everything');
    expect(bytesOf(player.attributes)).toBeGreaterThan(isOutage ? 12_500 : 10_000);
    expect(bytesOf(player.attributes.expedition)).toBeLessThan(1200);
  },
);

test.each(['round', 'large'])(
  'a change between two hunters at their largest fits on the %s screen, and so does its take-back',
  async (name) => {
    const line = unreliable(createMemoryStore());
    const screen = { aplVersion: '1.4', viewport: VIEWPORTS[name] };
    const player = createPlayer({ screen, store: line.store, log: () => {} });
    await player.launch();
    await fillUp(player);
    await player.say('sounds off', "I'm Owl");
    const fits = await fillUp(player);
    for (const words of ['speak faster', "I'm Fox", ...QUESTIONS.slice(0, 4)]) await fits(words);
    line.mishap = () => 'down';
    for (const words of ['undo', ...QUESTIONS.slice(0, 4)]) await fits(words);
    expect(player.attributes).toMatchObject({ hunter: 'owl', contestWins: [999, 999, 999, 999] });
    expect(player.known.chart).toEqual(dungeon.known.chart);
    expect(bytesOf(player.attributes)).toBeGreaterThan(13_000);
  },
);
